/* The table of object types. */
#pragma once

#include "engine/game.h"

typedef enum {
  HOP_NO_KIND = -1,
  HOP_KIND_PIPE,
  HOP_KIND_PLATFORM,
  HOP_KIND_VANISHING,
  HOP_KIND_BREAKING,
  HOP_KIND_SPRING,
  HOP_KIND_MONSTER,
  HOP_KIND_HOLE,
  HOP_KIND_COIN,
  HOP_KIND_SHIELD,
  HOP_KIND_PROPELLER,
  HOP_KIND_JETPACK,
  HOP_KIND_PIN,
  HOP_KIND_COUNT,
} HopKind;

/* What happens when the player's feet come down on the object's top. */
typedef enum {
  HOP_LAND_NOTHING,
  HOP_LAND_BOUNCE,
  HOP_LAND_BOUNCE_ONCE,
  HOP_LAND_BREAK,
  HOP_LAND_SPRING,
  HOP_LAND_STOMP,
} HopLanding;

/* What happens when the player touches the object. */
typedef enum {
  HOP_TOUCH_NOTHING,
  HOP_TOUCH_OPENING, /* Kills beside the box, which is the safe part. */
  HOP_TOUCH_KILL,
  HOP_TOUCH_FIGHT, /* Kills, or dies if the player is protected. Can be shot. */
  HOP_TOUCH_COIN,
  HOP_TOUCH_SHIELD,
  HOP_TOUCH_FLIGHT,
} HopTouch;

typedef struct {
  const char *type;
  const char *kind;     /* nullptr for a type that has no kinds. */
  bool is_default_kind; /* Whether `kind` may be left out. */
  const char *label;    /* Untranslated, like `help`. */
  const char *help;
  HopPoint size[HOP_GAME_COUNT]; /* The default; zero in a game that lacks the object. */
  HopLanding landing;
  HopTouch touch;
  bool has_power;
  HopMilli flight_speed, flight_gravity;
  bool settles; /* In the editor it comes to rest on the platform beneath. */
} HopKindInfo;

extern const HopKindInfo hop_kinds[HOP_KIND_COUNT];

constexpr int HOP_SHIELD_MS = 5000;
/* A flight ends when it has slowed to less than this. */
constexpr HopMilli HOP_FLIGHT_END_SPEED = HOP_PX(2);

static inline bool hop_game_has_kind(const HopGame *game, HopKind kind) {
  return hop_kinds[kind].size[game->id].x != 0;
}

/* The game's kinds in order, counted from 0; HOP_NO_KIND past the last. */
static inline HopKind hop_game_kind(const HopGame *game, guint place) {
  for (HopKind kind = 0; kind < HOP_KIND_COUNT; kind++) {
    if (hop_game_has_kind(game, kind) && place-- == 0)
      return kind;
  }
  return HOP_NO_KIND;
}

static inline bool hop_kind_is_bonus(HopKind kind) {
  return hop_kinds[kind].touch >= HOP_TOUCH_COIN;
}

static inline bool hop_kind_is_hazard(HopKind kind) {
  return hop_kinds[kind].touch != HOP_TOUCH_NOTHING && !hop_kind_is_bonus(kind);
}

static inline bool hop_kind_holds(HopKind kind) {
  return hop_kinds[kind].landing != HOP_LAND_NOTHING && hop_kinds[kind].landing != HOP_LAND_BREAK;
}
