/* How likely a person is to fail at a step of a route. */
#pragma once

#include "solver/jump/leap.h"

/* How much more a person errs in aiming at something that moves. */
constexpr int JUMP_MOVING_ERROR_PERCENT = 130;

/* Of getting to `moment` through the gates up to `gate`, as the height that the model's caution
 * would give up to avoid it. */
gint64 jump_risk(const JumpModel *model, JumpPool *pool, const JumpMoment *moment,
                 const JumpGate *gate);
