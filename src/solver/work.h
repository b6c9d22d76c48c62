/* A budget of work, counted so that every machine stops at the same point. One unit is about the
 * cost of one tick of the engine. */
#pragma once

#include <gio/gio.h>

typedef struct {
  gint64 budget, spent;
  GCancellable *cancellable; /* May be nullptr. */
  gint64 next_look;          /* When to ask `cancellable` again. */
  bool cancelled;
} HopWork;

static inline HopWork hop_work(gint64 budget, GCancellable *cancellable) {
  return (HopWork){budget, 0, cancellable, 0, g_cancellable_is_cancelled(cancellable)};
}

static inline bool hop_work_is_over(const HopWork *work) {
  return work->cancelled || work->spent > work->budget;
}

/* False once the budget is used up or the work is cancelled. */
static inline bool hop_work_spend(HopWork *work, gint64 units) {
  enum { UNITS_BETWEEN_LOOKS = 2048 };
  work->spent += units;
  if (work->spent >= work->next_look) {
    work->next_look = work->spent + UNITS_BETWEEN_LOOKS;
    work->cancelled = g_cancellable_is_cancelled(work->cancellable);
  }
  return !hop_work_is_over(work);
}

/* For a job that has met a limit of another kind, such as memory. */
static inline void hop_work_give_up(HopWork *work) {
  work->budget = -1;
}
