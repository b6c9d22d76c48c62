/* Proves that a goal cannot be reached, by searching all of a generous model. */
#pragma once

#include "solver/jump/search.h"

/* A `from` that stands for the level's own start. */
constexpr gint64 JUMP_FROM_START = G_MININT64;

/* JUMP_EXHAUSTED proves that no run which gets as high as `from` goes on to the model's goal, and
 * then `extent` is the most that one can do. Any other outcome proves nothing. */
JumpOutcome jump_refute(JumpModel model, HopMilli from, gint64 deadline, JumpExtent *extent);
