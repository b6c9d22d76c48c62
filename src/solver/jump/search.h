/* Searches the moments of a model for its goal, the most promising first. */
#pragma once

#include "solver/jump/leap.h"

typedef struct JumpNode {
  JumpMoment moment;
  /* How it was come by, in a faithful model. */
  const struct JumpNode *parent;
  const JumpGate *gate;

  gint64 risk;            /* Of the landings so far, as a height. */
  gint64 phase;           /* The tick, within the model's cycle. */
  JumpPlaces met;         /* Its places, and those of the nodes before it that were just as good. */
  struct JumpNode *alike; /* The next that differs only in places, camera, shield or risk. */
  JumpPlaces wins; /* Those of its places known to lead to the goal; for the caller to fill in. */
  struct JumpNode *older; /* The node kept before it. */
  guint hash;
  bool is_hasty, is_done;
} JumpNode;

typedef enum { JUMP_GAVE_UP, JUMP_REACHED, JUMP_EXHAUSTED } JumpOutcome;

/* How far a search got. */
typedef struct {
  HopMilli highest;      /* That the feet got to. */
  const HopBody *killer; /* The hazard that kept them from getting higher, if one did. */
  HopMilli thwarted;     /* How high they would have got without that. */
  HopMilli stand;        /* The height of the highest landing, or G_MININT64. */
  gint foothold;         /* What that was on. */
} JumpExtent;

typedef struct JumpSearch JumpSearch;

JumpSearch *jump_search_new(const JumpModel *model);
/* A new search, with `origin` added. */
JumpSearch *jump_search_from(const JumpModel *model, const JumpMoment *origin);
void jump_search_free(JumpSearch *search);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(JumpSearch, jump_search_free)

/* Adds a moment to begin from. False if the search can hold no more. */
bool jump_search_add(JumpSearch *search, const JumpMoment *moment);

/* Gives up once the work spent has reached `deadline`, or after `patience` leaps in a row that get
 * no higher. It can be run again, for another way to the goal. */
JumpOutcome jump_search_run(JumpSearch *search, gint64 deadline, guint patience);

JumpExtent jump_search_extent(const JumpSearch *search);
/* The moment at the goal, if it was reached; else the one whose leap got highest, or nullptr. */
const JumpNode *jump_search_best(const JumpSearch *search);

/* Every JumpNode that has made its leap. */
GPtrArray *jump_search_leapt(const JumpSearch *search);
/* The places of `moment` that are among the `wins` of a node which it is as good as. */
JumpPlaces jump_search_wins(const JumpSearch *search, JumpPool *pool, const JumpMoment *moment);
