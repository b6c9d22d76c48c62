#include "solver/jump/risk.h"

constexpr int STEP_MS = 50;
/* For the attention that any shot takes. */
constexpr int SHOT_RISK = 10;

/* For a chance that lasts 0, 50, 100... ms: thousandths of -log(1 - the share who miss it), which
 * add up along a route. */
static const int risks[] = {3000, 1300, 670, 355, 180, 86, 38, 15, 5, 2, 0};

static gint64 risk_of_room(const HopRules *rules, gint64 ticks, int error_percent) {
  gint64 room_ms = ticks * rules->tick_ms / 1000 * 100 / error_percent;
  gsize step = room_ms / STEP_MS;
  if (step + 1 >= G_N_ELEMENTS(risks))
    return 0;
  return risks[step] - (risks[step] - risks[step + 1]) * (room_ms % STEP_MS) / STEP_MS;
}

/* The fewest cells at any gate looked at that lead on to `moment`. */
static gint64 bottleneck(const JumpModel *model, JumpPool *pool, const JumpMoment *moment,
                         const JumpGate *gate) {
  gint64 least = G_MAXINT32, tick = moment->tick;
  JumpPlaces places = moment->places;
  for (guint count = 0; gate != nullptr; gate = gate->earlier) {
    if (count++ % model->gates_per_look != 0)
      continue;
    places = jump_places_widen(pool, &model->ring, places, tick - gate->tick);
    places = jump_places_common(pool, places, gate->places);
    tick = gate->tick;
    gint64 room = jump_places_room(&model->ring, places);
    least = MIN(least, room);
    model->field->work->spent += places.count;
  }
  return least;
}

gint64 jump_risk(const JumpModel *model, JumpPool *pool, const JumpMoment *moment,
                 const JumpGate *gate) {
  const HopRules *rules = &model->field->world->rules;
  if (model->caution == 0)
    return 0;
  gint64 at_end = risk_of_room(rules, jump_places_room(&model->ring, moment->places),
                               moment->object_moves ? JUMP_MOVING_ERROR_PERCENT : 100);
  gint64 on_way = risk_of_room(rules, bottleneck(model, pool, moment, gate), 100);
  gint64 risk = MAX(at_end, on_way);
  /* A shot from close by is easily too late. */
  if (moment->cause == JUMP_CAUSE_SHOT)
    risk += SHOT_RISK + risk_of_room(rules, 4 * (moment->shot->hits_at - moment->tick), 100);
  if (model->whim != 0)
    risk = risk * (1 + jump_hash(model->whim, moment->object) % 16) / 8;
  return model->caution * risk / 1000;
}
