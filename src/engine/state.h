/* One moment of a run, and the step to the next. The window, the CLI and the solver all play
 * through these few functions. */
#pragma once

#include "engine/site.h"
#include "engine/world.h"

typedef enum { HOP_PLAYING, HOP_WON, HOP_DEAD } HopOutcome;

extern const char *const hop_outcome_keys[];

constexpr HopMilli HOP_SHOT_SIZE = HOP_PX(8);
constexpr HopMilli HOP_SHOT_RISE = HOP_PX(12);
constexpr HopMilli HOP_SHOT_DRIFT = HOP_PX(4);

/* An object that was taken, killed or broken, that vanished, or a pipe that has scored. */
typedef struct {
  gint index;
  gint64 tick;
  HopMilli reaches; /* Its span.high: it is forgotten once that is out of sight and reach. */
} HopUsed;

/* A step through a maze that turned a wall or took a coin. */
typedef struct {
  gint32 tick;
  HopEvents events;
  HopSite from;
  HopWay way;
} HopFeat;

struct HopState {
  gint64 tick;
  HopOutcome outcome;
  HopMilli x, y, vy;
  HopMilli camera;
  int direction;       /* Held: -1, 0 or 1. */
  HopKind flight;      /* HOP_NO_KIND when not flying. */
  gint64 shield_until; /* The first tick without it. */
  struct {
    bool flying;
    HopMilli x, y, vx;
  } shot;

  HopMilli highest;
  gint64 pipes, coins, monsters, flaps;
  HopWalls *board;     /* A maze as it now stands, or nullptr. */
  gint32 flips, steps; /* Those made in it. */

  /* For pictures and reports only. */
  int facing;         /* -1 or 1. */
  gint64 launched_at; /* The tick of the last flap or landing; -1 before the first. */
  gint launched_by;   /* An object's index, or HOP_NO_OBJECT for a flap or the ground. */
  gint killed_by;     /* The same, or HOP_NO_OBJECT for the ground, the ceiling or a fall. */
  HopFeat feat;       /* The latest. */

  /* Only what is near, by index, so that a copy is cheap in a level of any size. */
  HopUsed *used;
  guint used_count, used_capacity;
  HopMilli first_to_forget;
  HopBookmark bookmark;
};

/* The state at tick 0. */
HopState hop_state_begin(const HopWorld *world);
/* `to` is a state, whose memory is used again, or zeroed. */
void hop_state_assign(HopState *to, const HopState *from);
void hop_state_clear(HopState *state);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(HopState, hop_state_clear)

/* nullptr while the object is whole. */
const HopUsed *hop_state_find_used(const HopState *state, gint index);
/* Marks the body as used up. False if it already was. */
bool hop_state_use(HopState *state, const HopBody *body);
/* Drops the record of what was used up wholly before `position` on the forward axis. */
void hop_state_forget_before(HopState *state, HopMilli position);

/* Applies one input of the current tick. One that the game lacks does nothing. */
static inline HopEvents hop_apply(const HopWorld *world, HopState *state, HopInput input) {
  return state->outcome == HOP_PLAYING ? world->game->apply(world, state, input) : 0;
}

/* Advances one tick, after its inputs. A run that has ended stays as it is. */
static inline HopEvents hop_step(const HopWorld *world, HopState *state) {
  return state->outcome == HOP_PLAYING ? world->game->step(world, state) : 0;
}

static inline gint64 hop_score(const HopWorld *world, const HopState *state) {
  return world->game->score(world, state);
}

/* Where a trace says that the player is. */
static inline HopPoint hop_trace_point(const HopWorld *world, const HopState *state) {
  return world->game->trace != nullptr ? world->game->trace(state) : (HopPoint){state->x, state->y};
}

static inline HopBox hop_player_box(const HopWorld *world, const HopState *state) {
  return (HopBox){state->x, state->y, world->rules.player_width, world->rules.player_height};
}

static inline bool hop_state_is_protected(const HopState *state) {
  return state->flight != HOP_NO_KIND || state->tick < state->shield_until;
}
