#include "edit/finish.h"

#include "edit/habits.h"

#include <glib/gi18n.h>

constexpr int FIRST_FLIPS = 3;

static bool has_finish_line(const HopLevel *level) {
  return hop_habits[level->game->id].run_out != nullptr;
}

HopMilli hop_finish_after_objects(const HopLevel *level) {
  HopAxis forward = level->game->forward;
  HopMilli last = hop_point_along(level->start, forward);
  for (guint index = 0; index < level->objects->len; index++) {
    HopMilli end = hop_box_span(hop_object_sweep(hop_level_object(level, index)), forward).high;
    last = MAX(last, end);
  }
  HopMilli finish = last + hop_habits[level->game->id].run_out(&level->rules);
  const HopField *range = &hop_level_fields[HOP_LEVEL_FINISH];
  return CLAMP(finish, range->min, range->max);
}

bool hop_finish_follows(const HopLevel *level) {
  return has_finish_line(level) && level->finish == hop_finish_after_objects(level);
}

HopLevel *hop_level_new_for_editing(const HopGame *game) {
  HopLevel *level = hop_level_new(game);
  if (has_finish_line(level))
    level->finish = hop_finish_after_objects(level);
  if (game->rules & HOP_BIT(HOP_RULE_FLIPS))
    hop_level_set_rule(level, HOP_RULE_FLIPS, FIRST_FLIPS);
  g_free(level->text[HOP_TEXT_TITLE]);
  level->text[HOP_TEXT_TITLE] = g_strdup(_("Untitled"));
  return level;
}
