#include "generate/pilot.h"

#include "engine/world.h"

constexpr int REST_MS = 200;

/* The height that the pilot needs to stay level in: its body, a flap, and one tick's fall. */
static HopMilli hover_height(const HopRules *rules) {
  HopMilli height = rules->player_height + rules->flap;
  for (HopMilli vy = hop_rules_fall(rules, rules->flap); vy > 0; vy = hop_rules_fall(rules, vy))
    height += vy;
  return height;
}

bool hop_pilot_fly(HopPilot *pilot, const HopLevel *level, const HopObject *pipe, GArray *trail) {
  const HopRules *rules = &level->rules;
  const HopWorld field = {.game = level->game, .rules = *rules};
  HopMilli clearance = (pipe->box.height - hover_height(rules)) / 2;
  g_array_set_size(trail, 0);
  while (pilot->x <= pipe->box.x + pipe->box.width) {
    HopBox opening = hop_box_at_tick(pipe->box, &pipe->move, ++pilot->tick);
    if (pilot->y + hop_rules_fall(rules, pilot->vy) < opening.y + clearance &&
        pilot->tick >= pilot->rested_at) {
      pilot->vy = rules->flap;
      pilot->rested_at = pilot->tick + hop_rules_ticks(rules, REST_MS);
    }
    pilot->vy = hop_rules_fall(rules, pilot->vy);
    pilot->y += pilot->vy;
    pilot->x += rules->speed;

    HopBox body = {pilot->x, pilot->y, rules->player_width, rules->player_height};
    if (body.y <= 0 || hop_box_top(body) >= rules->height ||
        hop_world_harms(&field, pipe->kind, opening, body))
      return false;
    g_array_append_val(trail, body);
  }
  return true;
}

HopSpan hop_trail_heights(const GArray *trail, HopSpan across) {
  HopSpan heights = {G_MAXINT64, G_MININT64};
  for (guint tick = 0; tick < trail->len; tick++) {
    HopBox body = g_array_index(trail, HopBox, tick);
    if (hop_spans_touch(hop_box_span(body, HOP_AXIS_X), across))
      heights = (HopSpan){MIN(heights.low, body.y), MAX(heights.high, hop_box_top(body))};
  }
  return heights;
}
