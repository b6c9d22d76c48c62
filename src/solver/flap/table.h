/* For every tick, the heights from which a flap at that tick still wins. They are worked out from
 * the finish backward: a flap wins if the glide after it survives until another flap does.
 *
 * A barrier is a tick from which nobody wins, at whatever height and speed. The ticks before one
 * take it for their finish, so that one pass finds every place that cannot be passed. */
#pragma once

#include "solver/flap/heights.h"

typedef enum { HOP_BARRIERS_IGNORE, HOP_BARRIERS_STOP, HOP_BARRIERS_GO_ON } HopBarriers;

typedef struct {
  HopLean lean;
  HopBarriers barriers;
  HopSpan ticks; /* To be alive at the last is to win. Cut off at the end of the course. */
  gint64 window; /* A flap counts only if it would win on each of this many ticks in a row. */
  guint detail;  /* Unless exact, the most bands that a row keeps; 0 for plenty. */
  gint64 rest;   /* The fewest ticks from one flap to the next. */
} HopTerms;

#define HOP_WHOLE_COURSE ((HopSpan){0, G_MAXINT64})

typedef struct HopTable HopTable;

/* Empty until filled. */
HopTable *hop_table_new(HopCourse *course, HopTerms terms);
void hop_table_free(HopTable *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HopTable, hop_table_free)

/* To be called whenever the course is set anew, with the ticks at which it differs. */
void hop_table_note_change(HopTable *table, HopSpan ticks);

typedef struct {
  bool is_complete; /* False if the budget ran out; nothing else then holds. */
  bool wins;        /* There is no barrier, and somebody wins from the first tick. */
  bool leaned;      /* The sets may differ from the exact ones, in the way of the lean. */
  gint64 barrier;   /* The earliest found, or -1. */
} HopFilling;

/* Works out what is missing or out of date. What is kept is charged at what it once cost. */
HopFilling hop_table_fill(HopTable *table);

/* For a table that is of no further use. */
HopFilling hop_table_fill_once(HopCourse *course, HopTerms terms);

/* The rest is about a table that was filled to its first tick. */

const HopTerms *hop_table_terms(const HopTable *table);
/* The tick that is to be reached. */
gint64 hop_table_goal(const HopTable *table);

/* The same as the filling's `leaned`, but also for the questions that were asked since. */
bool hop_table_has_leaned(const HopTable *table);

/* The ticks outside of which nothing has changed since the last call. */
HopSpan hop_table_take_changes(HopTable *table);

/* Of gint64, in order. */
GArray *hop_table_list_barriers(const HopTable *table);

/* For a `tick` before the goal. Lasts until the next call. */
HopRow hop_table_row(HopTable *table, const HopMode *mode, gint64 tick);

/* Adds to `won` those of the heights from the flyer's up to `high` that win. */
void hop_table_winners(HopTable *table, const HopFlyer *flyer, HopMilli high, HopHeights *won);

/* Finds somebody who wins from `tick` and takes `wanted`, which may be nullptr. At tick 0 that is
 * the player at the start. Later it is one at any height, with any speed and shield that the level
 * before might give, who has used nothing up. */
bool hop_table_find_winner(HopTable *table, gint64 tick, const HopBody *wanted, HopFlyer *winner);

/* Whether hop_table_find_winner() covers every player that there can be at `tick`. */
bool hop_table_covers_everyone(HopTable *table, gint64 tick);

/* Frees what is cheap to work out again and concerns only ticks outside of `ticks`, if there is
 * much of it. */
void hop_table_tidy(HopTable *table, HopSpan ticks);
