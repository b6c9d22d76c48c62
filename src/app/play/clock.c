#include "app/play/clock.h"

HopClock hop_clock_new(HopMilli tick_ms) {
  return (HopClock){.tick_us = tick_ms};
}

gint64 hop_clock_frame(HopClock *clock, gint64 now_us) {
  gint64 elapsed_us = clock->running ? now_us - clock->last_frame_us : 0;
  clock->running = true;
  clock->last_frame_us = now_us;
  return CLAMP(elapsed_us, 0, HOP_LONGEST_FRAME_US);
}

void hop_clock_stop(HopClock *clock) {
  clock->running = false;
}

gint64 hop_clock_spend(HopClock *clock, gint64 elapsed_us) {
  gint64 total_us = clock->carried_us + elapsed_us;
  clock->carried_us = total_us % clock->tick_us;
  return total_us / clock->tick_us;
}

double hop_clock_blend(const HopClock *clock) {
  return (double)clock->carried_us / (double)clock->tick_us;
}
