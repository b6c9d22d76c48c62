/* Moving the workspace's view. Lengths given as doubles are on the screen. */
#pragma once

#include "app/editor/workspace.h"

static inline HopMilli hop_view_length(const HopView *view, double on_screen) {
  return MAX((HopMilli)(on_screen / view->zoom * 1000), 1);
}

static inline HopBox hop_view_box(const HopView *view) {
  HopPoint corner = hop_view_point(view, 0, view->height);
  return (HopBox){corner.x, corner.y, hop_view_length(view, view->width),
                  hop_view_length(view, view->height)};
}

/* The first size shows the start of the level; later ones keep what is shown. */
void hop_viewport_resize(HopWorkspace *workspace, int width, int height);

void hop_viewport_pan(HopWorkspace *workspace, double right, double down);
/* The point of the canvas at `x`, `y` stays where it is. */
void hop_viewport_zoom(HopWorkspace *workspace, double zoom, double x, double y);
void hop_viewport_fit(HopWorkspace *workspace, HopBox box);
/* The zoom at which the field just fits across the canvas, about the middle of the view. */
void hop_viewport_fit_field(HopWorkspace *workspace);
/* Puts `position` on the forward axis in the middle of the canvas. */
void hop_viewport_go_to(HopWorkspace *workspace, HopMilli position);
/* Brings the box to the middle, unless it is in plain view already. */
void hop_viewport_reveal(HopWorkspace *workspace, HopBox box);
/* Scrolls no further than is needed to keep the box away from the edges. */
void hop_viewport_follow(HopWorkspace *workspace, HopBox box);
