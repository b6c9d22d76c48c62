/* The timing window and the simulated players of flap. */
#include "solver/checks.h"
#include "solver/flap-levels.h"
#include "solver/flap/lane.h"

#include <math.h>

static HopRating *rate_pipes(guint32 seed, guint count, int gap) {
  g_autoptr(HopLevel) level = flap_pipes_level(seed, count, gap);
  return rating_of(level);
}

typedef struct {
  const HopWorld *world;
  gint64 window;
  GHashTable *known; /* Whether a flap wins, by tick and height. */
} Oracle;

/* The window's definition, played out in the engine: whether the glide from `from` wins by itself,
 * or comes to `window` ticks in a row on each of which a flap leads to such a glide again. */
static bool glide_wins(Oracle *oracle, const HopState *from, bool flaps_first) {
  g_auto(HopState) state = {};
  hop_state_assign(&state, from);
  if (flaps_first) {
    hop_apply(oracle->world, &state, HOP_INPUT_FLAP);
    hop_step(oracle->world, &state);
  }
  for (gint64 run = 0; state.outcome == HOP_PLAYING; hop_step(oracle->world, &state)) {
    gpointer key = GSIZE_TO_POINTER(state.y * 1024 + state.tick), wins;
    if (!g_hash_table_lookup_extended(oracle->known, key, nullptr, &wins)) {
      wins = GINT_TO_POINTER(glide_wins(oracle, &state, true));
      g_hash_table_insert(oracle->known, key, wins);
    }
    run = wins != nullptr ? run + 1 : 0;
    if (run == oracle->window)
      return true;
  }
  return state.outcome == HOP_WON;
}

static bool window_holds(const HopLevel *level, gint64 window) {
  g_autoptr(HopWorld) world = hop_world_new(level);
  g_autoptr(GHashTable) known = g_hash_table_new(nullptr, nullptr);
  g_auto(HopState) start = hop_state_begin(world);
  return glide_wins(&(Oracle){world, window, known}, &start, false);
}

static void test_window_against_its_definition(void) {
  for (guint32 seed = 0; seed < 8; seed++) {
    g_autoptr(HopLevel) level = flap_pipes_level(seed, 3, 68 + 6 * (int)seed);
    /* Whole pixels, so that the heights to try are few. */
    hop_level_set_preset(level, &hop_flap.presets[1]);
    hop_level_set_rule(level, HOP_RULE_RISE_GRAVITY, HOP_PX(1));
    hop_level_set_rule(level, HOP_RULE_SPEED, HOP_PX(4 + seed % 3));
    hop_level_set_rule(level, HOP_RULE_CEILING, HOP_CEILING_DEADLY);
    hop_level_add(level, HOP_KIND_HOLE, HOP_PX(210), HOP_PX(190));
    g_autoptr(HopRating) rating = rating_of(level);
    gint64 window = llround(rating->window_ms * 1000 / (double)level->rules.tick_ms);
    g_assert_true(window_holds(level, window));
    g_assert_false(window_holds(level, window + 1));
  }
}

/* Whether a lane wins, which it may only if an exact table does. */
static bool check_lane(const HopLevel *level, HopTerms terms) {
  g_autoptr(HopWorld) world = hop_world_new(level);
  HopWork work = hop_work(G_MAXINT64, nullptr);
  g_auto(HopCourse) course = {};
  hop_course_set(&course, world, &work);
  bool wins = hop_lane_wins_from(&course, terms) == terms.ticks.low;
  if (wins)
    g_assert_true(hop_table_fill_once(&course, terms).wins);
  else
    g_assert_cmpint(work.spent, ==, 0);
  return wins;
}

static void test_lane_claims_no_more_than_a_table(void) {
  guint rounds = g_test_slow() ? 30000 : 3000, wins = 0;
  for (guint32 seed = 0; seed < rounds; seed++) {
    g_autoptr(HopLevel) level = flap_small_level(seed);
    HopSpan ticks = seed % 5 == 0 ? (HopSpan){6, 14 + seed % 40} : HOP_WHOLE_COURSE;
    wins += check_lane(level, (HopTerms){HOP_LEAN_EXACT, HOP_BARRIERS_STOP, ticks,
                                         .window = 1 + seed % 3, .rest = seed % 7});
  }
  g_assert_cmpuint(wins, >, rounds / 20);
}

static void test_lane_settles_ordinary_levels(void) {
  const HopTerms terms = {HOP_LEAN_HARSH, HOP_BARRIERS_STOP, HOP_WHOLE_COURSE, .window = 2};
  guint mixed_wins = 0;
  for (guint32 seed = 0; seed < 20; seed++) {
    g_autoptr(HopLevel) pipes = flap_pipes_level(seed, 30, 80 + 3 * (int)seed);
    g_assert_true(check_lane(pipes, terms));
    /* A platform may lie right across the way. */
    g_autoptr(HopLevel) mixed = flap_mixed_level(seed, 16, 110);
    mixed_wins += check_lane(mixed, terms);
  }
  g_test_message("%u of 20 mixed levels", mixed_wins);
  g_assert_cmpuint(mixed_wins, >=, 10);
}

/* The longer level is measured in parts, by lanes and tables in turn. */
static void test_window_is_that_of_the_hardest_place(void) {
  g_autoptr(HopLevel) alone = flap_empty_level(1000);
  flap_add_pipe(alone, 500, 150, 70);
  g_autoptr(HopRating) expected = rating_of(alone);
  g_autoptr(HopLevel) level = flap_empty_level(45000);
  for (int index = 0; index < 100; index++)
    flap_add_pipe(level, 500 + 440 * index, 150, index == 40 ? 70 : index % 9 == 0 ? 80 : 140);
  g_autoptr(HopRating) rating = rating_of(level);
  g_assert_cmpfloat(rating->window_ms, ==, expected->window_ms);
}

/* The wall is passed only by one who takes the shield in the later half of its ticks. */
static void test_players_take_a_shield_late(void) {
  g_autoptr(HopLevel) level = flap_empty_level(1600);
  hop_level_add(level, HOP_KIND_SHIELD, HOP_PX(300), HOP_PX(200));
  flap_add_pipe(level, 900, 150, 1);
  g_autoptr(HopRating) rating = rating_of(level);
  g_assert_cmpfloat(rating->clear_rate, >, 0.1);
}

static void test_stars(void) {
  const int gaps[] = {150, 110, 66}, fewest[] = {1, 2, 5}, most[] = {1, 3, 5};
  for (gsize place = 0; place < G_N_ELEMENTS(gaps); place++) {
    for (guint count = 10; count <= 100; count *= 10) {
      g_autoptr(HopRating) rating = rate_pipes(count, count, gaps[place]);
      g_assert_cmpint(rating->stars, >=, fewest[place]);
      g_assert_cmpint(rating->stars, <=, most[place]);
    }
  }
}

static void test_wider_is_never_harder(void) {
  for (guint32 seed = 0; seed < (g_test_slow() ? 20 : 2); seed++) {
    HopRating narrower = {.stars = HOP_MAX_STARS};
    for (int gap = 80; gap <= 180; gap += 20) {
      g_autoptr(HopLevel) level = (seed % 2 ? flap_mixed_level : flap_pipes_level)(seed, 8, gap);
      g_autoptr(HopRating) rating = rating_of(level);
      g_assert_cmpint(rating->stars, <=, narrower.stars);
      g_assert_cmpfloat(rating->window_ms, >=, narrower.window_ms);
      g_assert_cmpfloat(rating->clear_rate, >=, narrower.clear_rate - 0.05);
      narrower = *rating;
    }
  }
}

/* The part of the course where the curve peaks. */
static HopSpan hardest_stretch(const HopRating *rating) {
  const double *curve = (gconstpointer)rating->curve->data;
  guint peak = 0;
  for (guint place = 0; place < rating->curve->len; place++)
    peak = curve[place] > curve[peak] ? place : peak;
  HopMilli length = (rating->course.high - rating->course.low) / MAX(rating->curve->len, 1);
  return (HopSpan){rating->course.low + peak * length, rating->course.low + (peak + 1) * length};
}

/* The longer level is rated on samples. */
static void test_deaths_are_at_the_hard_place(void) {
  for (guint count = 20; count <= 800; count *= 40) {
    g_autoptr(HopLevel) level = flap_pipes_level(7, count, 170);
    HopBox *pipe = &hop_level_object(level, count * 2 / 3)->box;
    pipe->y += HOP_PX(50);
    pipe->height = HOP_PX(66);
    g_autoptr(HopRating) rating = rating_of(level);
    g_assert_cmpint(rating->stars, >=, 2);
    g_assert_true(hop_spans_touch(hardest_stretch(rating),
                                  hop_box_span(hop_box_grow(*pipe, HOP_PX(34)), HOP_AXIS_X)));
    guint near = 0;
    for (guint place = 0; place < rating->deaths->len; place++)
      near += ABS(g_array_index(rating->deaths, HopPoint, place).x - pipe->x) < HOP_PX(90);
    g_assert_cmpuint(near, >, rating->deaths->len / 4);
  }
}

static void test_rating_repeats(void) {
  g_autoptr(HopLevel) level = flap_mixed_level(8, 12, 100);
  g_autoptr(HopRating) cold = rating_of(level);
  g_autoptr(HopLevel) other = hop_level_copy(level);
  hop_level_object(other, 0)->box.height = HOP_PX(10);
  g_autoptr(HopSolver) solver = solve_expecting(other, HOP_IMPOSSIBLE);
  g_assert_null(hop_solver_rate(solver));
  hop_solver_solve(solver, level, HOP_DEFAULT_BUDGET, nullptr);
  for (int time = 0; time < 2; time++) {
    g_autoptr(HopRating) again = hop_solver_rate(solver);
    g_assert_cmpuint(again->deaths->len, >, 0);
    g_assert_cmpmem(again->deaths->data, again->deaths->len * sizeof(HopPoint), cold->deaths->data,
                    cold->deaths->len * sizeof(HopPoint));
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, nullptr);
  g_test_add_func("/flap/window-against-its-definition", test_window_against_its_definition);
  g_test_add_func("/flap/lane-claims-no-more-than-a-table", test_lane_claims_no_more_than_a_table);
  g_test_add_func("/flap/lane-settles-ordinary-levels", test_lane_settles_ordinary_levels);
  g_test_add_func("/flap/window-is-that-of-the-hardest-place",
                  test_window_is_that_of_the_hardest_place);
  g_test_add_func("/flap/players-take-a-shield-late", test_players_take_a_shield_late);
  g_test_add_func("/flap/stars", test_stars);
  g_test_add_func("/flap/wider-is-never-harder", test_wider_is_never_harder);
  g_test_add_func("/flap/deaths-are-at-the-hard-place", test_deaths_are_at_the_hard_place);
  g_test_add_func("/flap/rating-repeats", test_rating_repeats);
  return g_test_run();
}
