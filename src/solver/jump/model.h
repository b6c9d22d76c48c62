/* The game as one search sees it.
 *
 * A faithful model gives the player nothing that the game does not, so a route in it is real. A
 * generous one gives all that the game does, so what cannot be done in it cannot be done. It
 * leaves things unknown, and settles every doubt in the player's favour: an object that may be
 * there can be used, and only one that must be there is in the way. */
#pragma once

#include "solver/jump/moment.h"
#include "solver/work.h"

constexpr guint JUMP_ALL = G_MAXUINT;
/* The cycle of moving objects that never all come round together. */
constexpr int JUMP_ENDLESS_CYCLE = 0;

/* What every search of one level starts from. */
typedef struct {
  const HopWorld *world;
  HopWork *work;
  JumpRing ring;       /* The exact one. */
  HopBody ground;      /* As a platform. */
  HopMilli hop;        /* The rise from a platform, but never nothing. */
  HopMilli storey;     /* The scale on which searches look ahead and back: a hop or a few. */
  HopMilli most_rise;  /* From any launch. */
  HopMilli most_speed; /* Upward, of the player by any means. */
  bool has_monsters, has_shields;
} JumpField;

JumpField jump_field_survey(const HopWorld *world, HopWork *work);

typedef struct {
  const JumpField *field;
  bool is_faithful;
  JumpRing ring;
  HopMilli goal;         /* The height to be reached; no more than the finish. */
  const HopBody *errand; /* To be touched on the way there, or nullptr. */
  const HopBody *absent; /* A hazard to leave out, or nullptr. */
  /* Ticks a cycle apart count as the same. In a generous model an object whose period does not
   * divide it is blurred: at any tick it may be anywhere on its path. */
  gint64 cycle;
  guint memory; /* How many used platforms and monsters are remembered, or JUMP_ALL. */
  /* Shots are tried at every so many ticks, or with 0 never. In a generous model without shots,
   * any monster may have been shot. */
  gint64 shot_interval;

  /* Faithful models only. */
  guint most_runs; /* Kept of a set of places. */
  bool is_hasty;   /* Whether to pass over moments much like one that was tried. */
  gint64 caution;  /* The height worth giving up to avoid a hop that two people in three miss. */
  guint gates_per_look; /* Risk is judged at one in so many. */
  guint32 whim;         /* Unless 0, seeds likes and dislikes of objects, for a different route. */

  /* Generous models only. */
  /* Whether to know only roughly the camera, the time left to a shield, and who takes a bonus at
   * what height. Far fewer moments then differ. */
  bool is_loose;
  HopMilli doubt_below; /* What reaches down to here may have been used before the search began. */
} JumpModel;

/* The faithful model of least effort, which never waits for anything that moves. */
JumpModel jump_model_faithful(const JumpField *field, HopMilli goal);

/* The most generous model, which is the quickest to search, for the task of a faithful one. */
JumpModel jump_model_generous(const JumpModel *faithful);

/* The heights of all that a run from `low` can meet, or shoot, before the goal. */
HopSpan jump_model_range(const JumpModel *model, HopMilli low);

/* Twice in the rise of a hop, and twice as often for each degree of `fineness`. */
static inline gint64 jump_shot_interval(const HopRules *rules, guint fineness) {
  return MAX(rules->bounce / rules->rise_gravity >> (fineness + 1), 1);
}

/* Whether the kind has any bearing on a win. */
static inline bool jump_kind_matters(HopKind kind) {
  HopTouch touch = hop_kinds[kind].touch;
  return hop_kind_holds(kind) || (touch != HOP_TOUCH_NOTHING && touch != HOP_TOUCH_COIN);
}

static inline bool jump_kind_launches(HopKind kind) {
  return hop_kind_holds(kind) || hop_kinds[kind].touch == HOP_TOUCH_FLIGHT;
}

/* Whether the kind, if it matters, serves only once. */
static inline bool jump_kind_is_used_up(HopKind kind) {
  return hop_kinds[kind].landing == HOP_LAND_BOUNCE_ONCE ||
         hop_kinds[kind].touch == HOP_TOUCH_FIGHT || hop_kind_is_bonus(kind);
}

static inline bool jump_body_moves(const HopBody *body) {
  return body->move.period != 0 && (body->move.dx != 0 || body->move.dy != 0);
}

static inline bool jump_model_blurs(const JumpModel *model, const HopBody *body) {
  return !model->is_faithful && jump_body_moves(body) && model->cycle % body->move.period != 0;
}

/* A box that the body may touch at `tick`, and one that it must, whose size can be negative. */
HopBox jump_model_may(const JumpModel *model, const HopBody *body, gint64 tick);
HopBox jump_model_must(const JumpModel *model, const HopBody *body, gint64 tick);

/* The body of the level's object `index`. */
const HopBody *jump_body_of(const HopWorld *world, const HopLevel *level, gint index);

/* The heights of the feet from which `body` can launch the player, and the most that it reaches. */
HopSpan jump_launch_heights(const HopRules *rules, const HopBody *body);
HopMilli jump_launch_apex(const HopRules *rules, const HopBody *body);
/* Every launch that `body` may give at `tick` in a generous model, with the camera as low as it can
 * be. */
JumpMoment jump_model_launch(const JumpModel *model, JumpPool *pool, const HopBody *body,
                             gint64 tick);

/* A player who is put with the middle of the feet near `feet`, at rest, as a run begins. */
HopState jump_state_dropped(const JumpField *field, HopPoint feet);
/* The same, just launched from the middle of `body`. */
HopState jump_state_launched(const JumpField *field, const HopBody *body);

/* The least cycle for all that moves in `range`, which may be JUMP_ENDLESS_CYCLE. */
gint64 jump_model_full_cycle(const JumpModel *model, HopSpan range);
/* A cycle of at most `most` ticks for as much of that as fits, nearest to `focus` first, leaving
 * out the first `skipped` periods. */
gint64 jump_model_near_cycle(const JumpModel *model, HopSpan range, HopMilli focus, gint64 most,
                             guint skipped);
