/* Flies one moment on, by the rules of a model, until none of its places is left. Those that land,
 * touch or shoot part from it as new moments. */
#pragma once

#include "solver/jump/model.h"

/* A leap whose pool outgrows this stops short. */
constexpr gsize JUMP_MOST_POOL_SIZE = (gsize)96 << 20;

/* Where those who flew on could be, at a tick when others parted from them or died. From one gate
 * to the next there is nothing to meet. */
typedef struct JumpGate {
  const struct JumpGate *earlier; /* In the same leap, or nullptr. */
  gint64 tick;
  JumpPlaces places;
} JumpGate;

/* Is given each new moment and the last gate before it, both of which live in the leap's pool.
 * Returns whether to go on. */
typedef bool (*JumpVisit)(gpointer data, const JumpMoment *moment, const JumpGate *gate);

/* Zeroed but for its first four members, it is ready. */
typedef struct {
  const JumpModel *model;
  JumpPool *pool;
  JumpVisit visit;
  gpointer data;

  /* How the last leap went. */
  HopMilli highest;      /* That the feet got to, alive. */
  const HopBody *killer; /* What took the last of its places, if a hazard did. */
  const JumpGate *gate;  /* Its last. */
  JumpMoment now;        /* Its places are as at `widened_at`. */

  /* For the files that carry it out. */
  gint64 widened_at;
  bool is_over;
  bool is_near; /* To something that can be touched, so that no tick may be skipped. */
  HopBookmark bookmark;
  GArray *contacts;
} JumpLeap;

void jump_leap(JumpLeap *leap, const JumpMoment *from);
void jump_leap_clear(JumpLeap *leap);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(JumpLeap, jump_leap_clear)
