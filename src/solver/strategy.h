/* What the solver asks of each game. Private to src/solver. */
#pragma once

#include "solver/change.h"
#include "solver/hand.h"
#include "solver/solver.h"
#include "solver/work.h"

/* The level in hand. Its address lasts as long as the strategy; what it points to is replaced
 * before each solve(). */
typedef struct {
  const HopLevel *level;
  const HopWorld *world;
  const HopReplay *replay; /* The proven win, or nullptr. It may be the level's `proof`. */
  HopWork work;            /* Full again at each call, and at each call of opens(). */
  gint64 par;              /* solve() sets these two, in a game that has a par. */
  const HopReplay *best_route;
} HopPuzzle;

/* One way to try to open a place: the same step, taken a whole number of times. */
typedef struct {
  HopRepairTarget target;
  guint object;
  HopBox step; /* Added to HopRepair.box; a pixel long, as a rule. */
  gint64 most; /* The most steps worth taking. */
} HopNudge;

typedef struct {
  gpointer (*create)(HopPuzzle *puzzle);
  void (*destroy)(gpointer self);
  gint64 (*default_budget)(const HopLevel *level);

  /* `change` is since the last call, even one that was cancelled. To claim HOP_BEATABLE, fill the
   * empty `route`, of HopTimedInput, and set `ticks` to no less than its length; the engine then
   * has the last word. */
  HopVerdict (*solve)(gpointer self, const HopChange *change, GArray *route, gint64 *ticks);

  /* Called only for an impossible level. */
  void (*explain)(gpointer self, GArray *findings);
  /* Adds to `nudges` what might open a place that explain() named, the likeliest first. */
  void (*suggest)(gpointer self, const HopFinding *place, GArray *nudges);
  /* Whether the engine gets past `place` in `trial`, which is the level after one of the nudges
   * last suggested. */
  bool (*opens)(gpointer self, const HopFinding *place, const HopLevel *trial);

  /* Called only for a beatable level. */
  /* Whether it is certain that no winning run takes the bonus. Asked only of those that the replay
   * misses, in order along the level, all on one budget. */
  bool (*is_out_of_reach)(gpointer self, const HopBody *bonus);
  /* Whether it is certain that no run wins with `rest` ticks or more from each press to the next.
   * Asked only if the replay is too quick for a person; if nullptr, the replay alone decides. */
  bool (*needs_haste)(gpointer self, gint64 rest);
  /* The timing window in ticks, and where it is narrowest. nullptr in a game without one. Exact up
   * to `enough`, at which it may stop; if the budget runs out, that of the part measured, or 0. */
  gint64 (*window)(gpointer self, gint64 enough, HopPoint *narrowest);
  /* The win that simulated players have learnt, if that is not the replay. It may be nullptr, and
   * so may its result. */
  const HopReplay *(*lesson)(gpointer self);
  /* A simulated player takes over `state`, which that win passes through, and plays until the
   * run ends or its forward position reaches `until`. One who stops short of both has failed. */
  void (*play)(gpointer self, HopState *state, HopMilli until, HopHand *hand);

  /* A game without physics has these three in place of the members between explain() and here. */
  GArray *(*repair)(gpointer self, const HopFinding *place);
  void (*warn)(gpointer self, GArray *findings);
  /* Fills in all but the stars, which follow from the clear rate. */
  void (*rate)(gpointer self, HopRating *rating);

  /* Called whatever the verdict; see solver.h. The first two may be nullptr. */
  void (*corridor)(gpointer self, HopSpan range, HopMilli grain, GArray *boxes);
  void (*reach)(gpointer self, guint object, GArray *boxes);
  bool (*state_near)(gpointer self, HopPoint point, HopState *state);
} HopStrategy;

extern const HopStrategy hop_flap_strategy, hop_jump_strategy, hop_maze_strategy;
