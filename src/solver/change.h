/* How one level plays differently from the one before it. */
#pragma once

#include "engine/level.h"
#include "solver/spans.h"

typedef struct {
  /* The game, the rules, the start or a maze: nothing worked out before still holds. */
  bool is_total;
  /* On the forward axis, all that the changed objects sweep, before and after; it has no upper end
   * if the finish moved. `low` is above `high` if the levels play alike. */
  HopSpan span;
  /* The objects that had an index of `shifted_from` or more now have that plus `shift`. */
  gint shifted_from, shift;
} HopChange;

/* `before` may be nullptr. */
HopChange hop_change_between(const HopLevel *before, const HopLevel *after);
