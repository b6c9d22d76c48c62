/* What makes each game itself. Other layers keep a table of their own, indexed by HopGameId. */
#pragma once

#include "engine/rules.h"

typedef struct HopLevel HopLevel;
typedef struct HopWorld HopWorld;
typedef struct HopState HopState;

typedef enum { HOP_GAME_FLAP, HOP_GAME_JUMP, HOP_GAME_MAZE, HOP_GAME_COUNT } HopGameId;

typedef enum {
  HOP_INPUT_FLAP,
  HOP_INPUT_LEFT,
  HOP_INPUT_RIGHT,
  HOP_INPUT_STOP,
  HOP_INPUT_SHOOT,
  HOP_INPUT_SHOOT_LEFT,
  HOP_INPUT_SHOOT_RIGHT,
  HOP_INPUT_NE,
  HOP_INPUT_SE,
  HOP_INPUT_SW,
  HOP_INPUT_NW,
  HOP_INPUT_COUNT,
} HopInput;

/* What happened in a tick, for sound and effects. */
typedef enum {
  HOP_EVENT_FLAP = 1 << 0,
  HOP_EVENT_BOUNCE = 1 << 1,
  HOP_EVENT_SPRING = 1 << 2,
  HOP_EVENT_VANISH = 1 << 3,
  HOP_EVENT_BREAK = 1 << 4,
  HOP_EVENT_PIPE_PASSED = 1 << 5,
  HOP_EVENT_COIN = 1 << 6,
  HOP_EVENT_SHIELD = 1 << 7,
  HOP_EVENT_FLIGHT = 1 << 8,
  HOP_EVENT_SHOT = 1 << 9,
  HOP_EVENT_MONSTER_KILLED = 1 << 10,
  HOP_EVENT_DIED = 1 << 11,
  HOP_EVENT_WON = 1 << 12,
  HOP_EVENT_STEP = 1 << 13,
  HOP_EVENT_TURN = 1 << 14,
} HopEvent;

typedef guint HopEvents;

typedef struct {
  HopGameId id;
  const char *key;
  const char *label;        /* Untranslated. */
  HopAxis forward;          /* The axis on which `finish` lies. */
  bool ring;                /* Whether x wraps at the rules' width. */
  bool takes_turns;         /* Whether it has no clock: each input is one tick. */
  guint rules;              /* HOP_BIT of each HopRule that the game has. */
  guint inputs;             /* HOP_BIT of each HopInput that it takes. */
  const HopPreset *presets; /* The first is the default. */
  guint preset_count;

  /* Gives a new level what it has beside a start and a finish line. May be nullptr. */
  void (*furnish)(HopLevel *level);
  /* Puts a level into a world in its own way, or is nullptr to have the objects shelved. */
  void (*arrange)(HopWorld *world, const HopLevel *level);

  void (*begin)(const HopWorld *world, HopState *state);
  HopEvents (*apply)(const HopWorld *world, HopState *state, HopInput input);
  HopEvents (*step)(const HopWorld *world, HopState *state);
  gint64 (*score)(const HopWorld *world, const HopState *state);
  /* Of two runs with one score and one outcome, that of less effort is the better. */
  gint64 (*effort)(const HopState *state);
  /* The place that a trace gives, or nullptr for x and y. */
  HopPoint (*trace)(const HopState *state);
} HopGame;

extern const HopGame hop_flap, hop_jump, hop_maze;
extern const HopGame *const hop_games[HOP_GAME_COUNT];
extern const char *const hop_input_keys[HOP_INPUT_COUNT];
