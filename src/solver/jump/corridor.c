/* Where the player can be and still win: along the route, and in a range of a few views along all
 * the other ways that a short search finds through it. */
#include "solver/jump/canvas.h"
#include "solver/jump/jump.h"

constexpr int MOST_STOREYS = 24;
/* Another way counts as winning once it is this far above the range. */
constexpr int MARGIN_STOREYS = 3;
constexpr int SEARCH_ALLOWANCE = 150000;
/* Wins spread down from the goal in one pass; later ones carry them round loops. */
constexpr int PASSES = 3;

static void paint_route(JumpCanvas *canvas, const JumpTrail *trail, HopSpan feet) {
  for (guint index = jump_trail_below(trail, feet.low - canvas->field->most_rise);
       index + 1 < trail->legs->len; index++) {
    const JumpLeg *leg = jump_trail_leg(trail, index), *next = leg + 1;
    if (leg->moment.camera.low - canvas->field->world->rules.player_height > feet.high)
      return;
    jump_canvas_paint(canvas, &leg->moment, jump_trail_mark(trail, leg->mark),
                      next->mark - leg->mark + 1);
  }
}

typedef struct {
  JumpSearch *search;
  JumpLeap leap;
  JumpPool wins, scratch;
  JumpNode *node; /* That is leaping. */
  GArray *marks;
  JumpCanvas *canvas; /* nullptr until the last pass. */
} Survey;

static bool follow_back(gpointer data, const JumpMoment *moment, const JumpGate *gate) {
  Survey *survey = data;
  JumpNode *node = survey->node;
  JumpMark last = {moment->tick, moment->places};
  if (moment->cause != JUMP_CAUSE_GOAL)
    last.places = jump_search_wins(survey->search, &survey->scratch, moment);
  if (last.places.count == 0)
    return true;
  GArray *marks = survey->marks;
  jump_marks_of_leap(marks, &node->moment, gate, last);
  survey->leap.model->field->work->spent += marks->len;
  jump_marks_narrow(marks, &survey->scratch, &survey->leap.model->ring);
  JumpPlaces wins = g_array_index(marks, JumpMark, 0).places;
  if (!jump_places_contain(node->wins, wins))
    node->wins = jump_places_union(&survey->wins, node->wins, wins);
  if (survey->canvas != nullptr)
    jump_canvas_paint(survey->canvas, &node->moment, (JumpMark *)marks->data, marks->len);
  return true;
}

static int highest_first(gconstpointer a, gconstpointer b) {
  const JumpMoment *one = &(*(JumpNode *const *)a)->moment,
                   *other = &(*(JumpNode *const *)b)->moment;
  if (one->y != other->y)
    return one->y > other->y ? -1 : 1;
  return (one->tick < other->tick) - (one->tick > other->tick);
}

static void paint_other_ways(JumpCanvas *canvas, const JumpTrail *trail, HopSpan feet) {
  const JumpField *field = canvas->field;
  JumpModel model = jump_model_faithful(field, feet.high + MARGIN_STOREYS * field->storey);
  model.is_hasty = false;
  model.caution = 0;
  const JumpLeg *origin = jump_trail_leg(trail, jump_trail_below(trail, feet.low - field->storey));
  model.cycle = jump_model_full_cycle(&model, jump_model_range(&model, origin->moment.y));
  g_autoptr(JumpSearch) search = jump_search_from(&model, &origin->moment);
  gint64 deadline = field->work->spent + SEARCH_ALLOWANCE;
  while (jump_search_run(search, deadline, G_MAXUINT) == JUMP_REACHED)
    continue;

  g_autoptr(GPtrArray) nodes = jump_search_leapt(search);
  g_ptr_array_sort(nodes, highest_first);
  g_autoptr(GArray) marks = g_array_new(FALSE, FALSE, sizeof(JumpMark));
  Survey survey = {search, {&model, &survey.scratch, follow_back, &survey}, .marks = marks};
  for (int pass = 1; pass <= PASSES; pass++) {
    survey.canvas = pass == PASSES ? canvas : nullptr;
    for (guint index = 0; index < nodes->len; index++) {
      survey.node = nodes->pdata[index];
      jump_pool_empty(&survey.scratch);
      if (pass == PASSES || !jump_places_contain(survey.node->wins, survey.node->moment.places))
        jump_leap(&survey.leap, &survey.node->moment);
    }
  }
  jump_leap_clear(&survey.leap);
  jump_pool_clear(&survey.scratch);
  jump_pool_clear(&survey.wins);
}

void jump_corridor(gpointer self, HopSpan range, HopMilli grain, GArray *boxes) {
  const JumpSolver *solver = self;
  const JumpField *field = &solver->field;
  const HopWorld *world = field->world;
  HopPoint offset = {world->rules.player_width / 2, world->rules.player_height / 2};
  range.low = MAX(range.low, -world->rules.player_height);
  range.high = MIN(range.high, MAX(world->finish, world->start.y) + field->most_speed + offset.y);
  if (solver->verdict != HOP_BEATABLE || range.low > range.high)
    return;
  JumpModel model = jump_model_faithful(field, world->finish);
  g_auto(JumpCanvas) canvas = jump_canvas(&model, offset, range, grain);
  HopSpan feet = {range.low - offset.y, range.high - offset.y};
  paint_route(&canvas, solver->trail, feet);
  if (range.high - range.low <= MOST_STOREYS * field->storey)
    paint_other_ways(&canvas, solver->trail, feet);
  jump_canvas_boxes(&canvas, boxes);
}
