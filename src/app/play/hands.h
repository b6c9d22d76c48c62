/* What the player's hands are doing, on any device. Presses are latched until a tick takes them,
 * since a press and its release can both fall between two ticks. */
#pragma once

#include "engine/units.h"

typedef enum {
  HOP_CONTROL_NONE,
  HOP_CONTROL_LEFT,
  HOP_CONTROL_RIGHT,
  HOP_CONTROL_UP,
  HOP_CONTROL_DOWN,
  HOP_CONTROL_UP_LEFT,
  HOP_CONTROL_UP_RIGHT,
  HOP_CONTROL_ACTION,
  HOP_CONTROL_UNDO,
  HOP_CONTROL_HINT,
  HOP_CONTROL_POINT,  /* A finger, or the pointer's main button. */
  HOP_CONTROL_POINT2, /* A further finger, or another button. */
  /* These work the page, not the game. */
  HOP_CONTROL_PAUSE,
  HOP_CONTROL_RETRY,
  HOP_CONTROL_BACK,
  HOP_CONTROL_COUNT,
} HopControl;

typedef enum { HOP_SOURCE_KEY, HOP_SOURCE_BUTTON, HOP_SOURCE_FINGER, HOP_SOURCE_PAD } HopSourceKind;

/* One key, button or finger. */
typedef struct {
  HopSourceKind kind;
  guintptr id;
} HopSource;

typedef struct {
  HopSource source;
  HopControl control;
  HopPoint at; /* Of a pointer or finger: see hop_frame_point(). */
  HopPoint began_at;
} HopPress;

/* More than two hands can do at once, or within one tick. */
constexpr int HOP_MAX_PRESSES = 16;

/* Starts zeroed. Both lists run from the oldest. */
typedef struct {
  HopPress held[HOP_MAX_PRESSES], latched[HOP_MAX_PRESSES];
  guint held_count, latched_count;
} HopHands;

/* False for a source that is down already, as when a key repeats. */
bool hop_hands_press(HopHands *hands, HopSource source, HopControl control, HopPoint at);
void hop_hands_move(HopHands *hands, HopSource source, HopPoint at);
void hop_hands_release(HopHands *hands, HopSource source);
void hop_hands_release_all(HopHands *hands);
void hop_hands_drop_latched(HopHands *hands);

/* Takes the oldest latched press of any of `controls` (HOP_BIT of each). False if there is none. */
bool hop_hands_take(HopHands *hands, guint controls, HopPress *press);
