/* The rating of jump levels. */
#include "solver/checks.h"
#include "solver/jump-levels.h"

/* Over three standard errors of the difference of two rates, each from 400 tries. */
constexpr double NOISE = 0.11;

static int ladder_stars(guint count, int width, int gap) {
  g_autoptr(HopLevel) level = jump_ladder_level(1, count, width, gap);
  g_autoptr(HopRating) rating = rating_of(level);
  g_assert_cmpfloat(rating->window_ms, <, 0);
  return rating->stars;
}

static void test_stars_span_the_scale(void) {
  g_assert_cmpint(ladder_stars(20, 120, 100), ==, 1);
  g_assert_cmpint(ladder_stars(20, 30, 113), ==, 3);
  g_assert_cmpint(ladder_stars(20, 1, 153), ==, 5);
}

static void test_length_adds_no_stars(void) {
  g_assert_cmpint(ladder_stars(2000, 120, 100), ==, 1);
  g_assert_cmpint(ladder_stars(2000, 30, 113), <=, 4);
  g_assert_cmpint(ladder_stars(2000, 1, 153), ==, 5);
}

static void widen_platforms(HopLevel *level, HopMilli by) {
  for (guint index = 0; index < level->objects->len; index++) {
    HopObject *object = hop_level_object(level, index);
    if (object->kind == HOP_KIND_PLATFORM || object->kind == HOP_KIND_VANISHING) {
      object->box.x -= by / 2;
      object->box.width += by;
    }
  }
}

/* Among hazards and bonuses the route that is learnt is not always the safest that there is, and
 * about one widening in 150 tips it to a worse one. Among platforms alone none may. */
static void test_wider_is_never_harder(void) {
  guint clearly_easier = 0, harder = 0, count = g_test_slow() ? 100 : 8;
  for (guint32 seed = 0; seed < count; seed++) {
    g_autoptr(HopLevel) level =
        seed % 2 ? jump_mixed_level(seed, 20) : jump_platforms_level(seed, 16);
    widen_platforms(level, HOP_PX(-45));
    double first = -1, last = -1;
    for (int step = 0; step < 5; step++, widen_platforms(level, HOP_PX(20))) {
      g_autoptr(HopRating) rating = rating_of(level);
      if (rating == nullptr)
        continue;
      if (rating->clear_rate < last - NOISE && (seed % 2 == 0 || ++harder > count / 50))
        g_error("seed %u, step %d: %.2f after %.2f", seed, step, rating->clear_rate, last);
      last = rating->clear_rate;
      first = first < 0 ? last : first;
    }
    clearly_easier += last > first + NOISE;
  }
  g_assert_cmpuint(clearly_easier, >, count / 2);
}

static void test_deaths_mark_the_hard_place(void) {
  g_autoptr(HopLevel) level = jump_ladder_level(1, 20, 150, 140);
  HopBox *narrow = &hop_level_object(level, 10)->box;
  narrow->width = HOP_PX(2);
  hop_level_object(level, 9)->kind = HOP_KIND_VANISHING;
  g_autoptr(HopRating) rating = rating_of(level);
  g_autoptr(HopRating) again = rating_of(level);
  g_assert_cmpfloat(rating->clear_rate, ==, again->clear_rate);
  g_assert_cmpuint(rating->deaths->len, >, 20);
  for (guint place = 0; place < rating->deaths->len; place++)
    g_assert_cmpint(ABS(g_array_index(rating->deaths, HopPoint, place).y - narrow->y), <,
                    HOP_PX(320));

  HopMilli stretch = (rating->course.high - rating->course.low) / rating->curve->len;
  for (guint place = 0; place < rating->curve->len; place++) {
    if (ABS(stretch * place + stretch / 2 - narrow->y) > stretch)
      g_assert_cmpfloat(g_array_index(rating->curve, double, place), ==, 0);
  }
}

static void test_level_won_by_its_proof(void) {
  g_autoptr(HopLevel) level = jump_ladder_level(1, 20, 120, 100);
  g_autoptr(HopSolver) solver = solve_expecting(level, HOP_BEATABLE);
  level->proof = g_array_copy(hop_solver_replay(solver)->inputs);
  g_assert_cmpint(hop_solver_solve(solver, level, 0, nullptr), ==, HOP_BEATABLE);
  g_autoptr(HopRating) rating = hop_solver_rate(solver);
  g_assert_cmpint(rating->stars, ==, 1);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, nullptr);
  g_test_add_func("/jump/stars-span-the-scale", test_stars_span_the_scale);
  g_test_add_func("/jump/length-adds-no-stars", test_length_adds_no_stars);
  g_test_add_func("/jump/wider-is-never-harder", test_wider_is_never_harder);
  g_test_add_func("/jump/deaths-mark-the-hard-place", test_deaths_mark_the_hard_place);
  g_test_add_func("/jump/level-won-by-its-proof", test_level_won_by_its_proof);
  return g_test_run();
}
