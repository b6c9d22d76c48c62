/* The timing of a simulated player. */
#pragma once

#include "engine/rules.h"

/* The most presses a second that a person keeps up. */
constexpr int HOP_HUMAN_PRESSES_PER_SECOND = 8;

/* And the narrowest timing window that one can be asked to hit. */
constexpr int HOP_HUMAN_WINDOW_MS = 30;

typedef struct {
  GRand *random;
  double sigma;    /* Of the error of a press, in ticks. */
  gint64 recovery; /* The fewest ticks from one press to the next. */
} HopHand;

/* Borrows `random`. */
HopHand hop_hand(const HopRules *rules, GRand *random);

/* The `recovery` of a hand under these rules. */
gint64 hop_hand_recovery(const HopRules *rules);

/* How many ticks late the next press is; negative if early. */
gint64 hop_hand_error(HopHand *hand);
