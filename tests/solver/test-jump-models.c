/* The parts on which `impossible` rests: the sets of places, and the generosity of every model. */
#include "solver/checks.h"
#include "solver/jump-levels.h"
#include "solver/jump/refute.h"
#include "support/random-level.h"

/* A ring of up to 64 cells, so that a set is also a word of bits. */
typedef struct {
  JumpRing ring;
  JumpPool pool;
  GRand *random;
} Sets;

static guint64 bit(gint64 cell) {
  return G_GUINT64_CONSTANT(1) << cell;
}

static guint64 bits_of(JumpPlaces places) {
  guint64 bits = 0;
  for (guint index = 0; index < places.count; index++) {
    JumpRun run = places.runs[index];
    g_assert_cmpint(run.first, <=, run.last);
    g_assert_cmpint(run.first, >, index > 0 ? places.runs[index - 1].last + 1 : -1);
    for (gint64 cell = run.first; cell <= run.last; cell++)
      bits |= bit(cell);
  }
  return bits;
}

static JumpPlaces random_places(Sets *sets) {
  JumpPlaces places = {};
  for (int count = g_rand_int_range(sets->random, 0, 6); count > 0; count--) {
    gint64 first = g_rand_int_range(sets->random, 0, sets->ring.cells);
    gint64 last = first + g_rand_int_range(sets->random, 0, 12);
    JumpPlaces run = jump_places_run(&sets->pool, first, MIN(last, sets->ring.cells - 1));
    places = jump_places_union(&sets->pool, places, run);
  }
  return places;
}

static void check_sets(Sets *sets) {
  const JumpRing *ring = &sets->ring;
  JumpPlaces a = random_places(sets), b = random_places(sets);
  JumpArc arc = {g_rand_int_range(sets->random, -99, 99), g_rand_int_range(sets->random, -2, 70)};
  gint64 ticks = g_rand_int_range(sets->random, 0, 20);
  guint64 in_a = bits_of(a), in_b = bits_of(b), on_arc = 0, near = 0;
  for (gint64 cell = 0; cell < ring->cells; cell++) {
    g_assert_cmpint(jump_ring_cell(ring, jump_ring_x(ring, cell)), ==, cell);
    if (hop_mod(jump_ring_x(ring, cell) - arc.low, ring->width) <= arc.length)
      on_arc |= bit(cell);
    for (gint64 step = -ticks; (in_a & bit(cell)) && step <= ticks; step++)
      near |= bit(hop_mod(cell + step, ring->cells));
  }
  g_assert_cmphex(bits_of(jump_places_union(&sets->pool, a, b)), ==, in_a | in_b);
  g_assert_cmphex(bits_of(jump_places_common(&sets->pool, a, b)), ==, in_a & in_b);
  g_assert_cmpint(jump_places_contain(a, b), ==, (in_a & in_b) == in_b);
  g_assert_cmphex(bits_of(jump_places_within(&sets->pool, ring, a, arc)), ==, in_a & on_arc);
  g_assert_cmphex(bits_of(jump_places_without(&sets->pool, ring, a, arc)), ==, in_a & ~on_arc);
  g_assert_cmphex(bits_of(jump_places_widen(&sets->pool, ring, a, ticks)), ==, near);
}

static void test_sets_against_bits(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  for (int round = 0; round < 20000; round++) {
    HopWorld world = {.start.x = g_rand_int_range(random, -99, 99)};
    world.rules.width = g_rand_int_range(random, 1, 65);
    world.rules.speed = g_rand_int_range(random, 1, round % 4 ? 9 : 99);
    Sets sets = {jump_ring_exact(&world), .random = random};
    check_sets(&sets);
    jump_pool_clear(&sets.pool);
  }
}

static JumpModel random_generous_model(GRand *random, const JumpField *field, HopMilli focus) {
  static const guint memories[] = {0, 2, JUMP_ALL};
  JumpModel faithful = jump_model_faithful(field, field->world->finish);
  JumpModel model = jump_model_generous(&faithful);
  model.memory = memories[g_rand_int_range(random, 0, G_N_ELEMENTS(memories))];
  model.is_loose = g_rand_boolean(random);
  if (g_rand_boolean(random))
    model.ring = field->ring;
  model.cycle = jump_model_near_cycle(&model, jump_model_range(&model, 0), focus,
                                      g_rand_int_range(random, 1, 400), 0);
  return model;
}

/* Returns how many of the searches got to the finish, rather than run out of work. */
static guint check_generosity(GRand *random, const HopLevel *level) {
  g_autoptr(HopWorld) world = hop_world_new(level);
  guint finished = 0;
  for (int round = 0; round < 6; round++) {
    HopWork work = hop_work(300000, nullptr);
    JumpField field = jump_field_survey(world, &work);
    HopMilli from = g_rand_int_range(random, 0, (gint32)level->finish);
    JumpModel model = random_generous_model(random, &field, from);
    JumpExtent extent;
    JumpOutcome outcome =
        jump_refute(model, from > level->start.y ? from : JUMP_FROM_START, G_MAXINT64, &extent);
    g_assert_cmpint(outcome, !=, JUMP_EXHAUSTED);
    finished += outcome == JUMP_REACHED;
  }
  return finished;
}

/* A level that the engine has won must be won in every generous model, from every height. */
static void test_models_are_generous(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(2);
  guint count = g_test_slow() ? 40000 : 1500, finished = 0;
  for (guint32 seed = 0; seed < count; seed++) {
    g_autoptr(HopLevel) level = seed % 20 == 0   ? random_level(random, &hop_jump, 14)
                                : seed % 20 == 1 ? jump_mixed_level(seed, 16)
                                                 : jump_small_level(seed);
    if (verdict_of(level) == HOP_BEATABLE)
      finished += check_generosity(random, level);
  }
  g_assert_cmpuint(finished, >, 2 * (guint64)count);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, nullptr);
  g_test_add_func("/jump/sets-against-bits", test_sets_against_bits);
  g_test_add_func("/jump/models-are-generous", test_models_are_generous);
  return g_test_run();
}
