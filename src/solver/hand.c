#include "solver/hand.h"

#include <math.h>

constexpr double SIGMA_MS = 45.0;

HopHand hop_hand(const HopRules *rules, GRand *random) {
  return (HopHand){random, SIGMA_MS * 1000 / (double)rules->tick_ms, hop_hand_recovery(rules)};
}

gint64 hop_hand_recovery(const HopRules *rules) {
  return hop_rules_ticks(rules, 1000 / HOP_HUMAN_PRESSES_PER_SECOND);
}

gint64 hop_hand_error(HopHand *hand) {
  /* Box and Muller's normal deviate. */
  double radius = sqrt(-2 * log(1 - g_rand_double(hand->random)));
  return llround(hand->sigma * radius * cos(2 * G_PI * g_rand_double(hand->random)));
}
