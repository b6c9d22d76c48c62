#include "solver/hand.h"

#include <math.h>

gint64 hop_hand_error(HopHand *hand) {
  /* Box and Muller's normal deviate. */
  double radius = sqrt(-2 * log(1 - g_rand_double(hand->random)));
  return llround(hand->sigma * radius * cos(2 * G_PI * g_rand_double(hand->random)));
}
