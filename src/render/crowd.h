/* Gathers the objects in view, in any order, and draws them by layer and then in file order. */
#pragma once

#include "render/objects.h"

typedef struct {
  const HopCanvas *canvas;
  const HopGame *game;
  const HopRules *rules;
  HopManner manner;
  HopBox seen;    /* The window, and a margin for what sticks out of a box. */
  HopSpan reach;  /* Across the way forward, how far pipes run. */
  HopRect ring;   /* The window between the field's sides. */
  bool is_packed; /* Whether there has been too much to draw as pictures. */
  double cost;    /* Of the pieces so far, in pixels. */
  GArray *pieces; /* Of HopPiece. */
  GArray *blocks; /* Of HopBlock, of which `block_count` are in use. */
  guint block_count;
} HopCrowd;

HopCrowd hop_crowd_begin(const HopCanvas *canvas, const HopGame *game, const HopRules *rules);

/* Whether an object that stays within `sweep` is worth adding. */
static inline bool hop_crowd_may_see(const HopCrowd *crowd, HopBox sweep) {
  HopAxis forward = crowd->game->forward;
  return hop_spans_touch(hop_box_span(sweep, forward), hop_box_span(crowd->seen, forward));
}

/* `piece` gives all but the place. */
void hop_crowd_add(HopCrowd *crowd, HopBox box, HopPiece *piece);

/* Draws, and frees the crowd's memory. */
void hop_crowd_finish(HopCrowd *crowd);
