#include "solver/change.h"

static bool play_alike(const HopLevel *a, guint in_a, const HopLevel *b, guint in_b) {
  return hop_object_plays_like(hop_level_object(a, in_a), hop_level_object(b, in_b));
}

static void include(HopChange *change, const HopLevel *level, guint index) {
  HopBox sweep = hop_object_sweep(hop_level_object(level, index));
  change->span = hop_spans_hull(change->span, hop_box_span(sweep, level->game->forward));
}

HopChange hop_change_between(const HopLevel *before, const HopLevel *after) {
  if (before == nullptr || before->game != after->game || after->game->takes_turns ||
      !hop_rules_equal(&before->rules, &after->rules) || before->start.x != after->start.x ||
      before->start.y != after->start.y)
    return (HopChange){.is_total = true, .span = {G_MININT64, G_MAXINT64}};

  guint old_end = before->objects->len, new_end = after->objects->len;
  while (old_end > 0 && new_end > 0 && play_alike(before, old_end - 1, after, new_end - 1)) {
    old_end--;
    new_end--;
  }
  HopChange change = {false, HOP_NO_SPAN, (gint)old_end, (gint)new_end - (gint)old_end};
  for (guint index = 0; index < MAX(old_end, new_end); index++) {
    if (index < MIN(old_end, new_end) && play_alike(before, index, after, index))
      continue;
    if (index < old_end)
      include(&change, before, index);
    if (index < new_end)
      include(&change, after, index);
  }
  if (before->finish != after->finish)
    change.span =
        hop_spans_hull(change.span, (HopSpan){MIN(before->finish, after->finish), G_MAXINT64});
  return change;
}
