/* The places on a lone selected object that can be dragged. */
#pragma once

#include "edit/document.h"

typedef enum {
  HOP_HANDLE_SIZE,  /* Of a pipe, its opening. */
  HOP_HANDLE_PATH,  /* Where its movement turns; beside a still object, to be pulled out. */
  HOP_HANDLE_CLIMB, /* Where its launch or flight ends. */
} HopHandleRole;

typedef struct {
  HopHandleRole role;
  int side_x, side_y; /* For a size: -1, 0 or 1 for the edge that it moves on each axis. */
  HopPoint at;
} HopHandle;

constexpr int HOP_MOST_HANDLES = 10;

typedef struct {
  guint count;
  HopHandle all[HOP_MOST_HANDLES];
} HopHandles;

/* `slack` is a handle's radius: size handles stand that far out, so that they hide nothing. */
HopHandles hop_handles_of(const HopObject *object, const HopRules *rules, HopMilli slack);

/* The point of the object that the handle stands for. */
HopPoint hop_handle_anchor(const HopHandle *handle, const HopObject *object, const HopRules *rules);

/* The object with that point moved to `to`. It shares the notes of `object`. */
HopObject hop_handle_apply(const HopHandle *handle, const HopObject *object, const HopRules *rules,
                           HopPoint to);
