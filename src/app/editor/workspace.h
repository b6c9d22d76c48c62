/* What the editor's widgets share: a document, and how it is being looked at.
 *
 * Signals:
 *   "redraw": something on the canvas differs
 *   "view-changed": the view or the time has moved
 *   "proof-changed": `checking`, `findings` or the adviser's judgement differs
 *   "tool-changed": another kind is held, or one was hidden or locked
 *   "stamp-saved" */
#pragma once

#include "edit/adviser.h"
#include "edit/craft.h"
#include "render/painter.h"

#define HOP_EDITOR_SCHEMA HOP_APP_ID ".Editor"

typedef enum {
  HOP_SHOW_CORRIDOR,
  HOP_SHOW_ROUTE,
  HOP_SHOW_REACH,
  HOP_SHOW_DEATHS,
  HOP_SHOW_TRAIL,
  HOP_SHOW_HIT_BOXES,
  HOP_SHOW_RULERS,
  HOP_SHOW_GRID,
  HOP_SHOW_COUNT,
} HopOverlay;

#define HOP_TYPE_WORKSPACE hop_workspace_get_type()
G_DECLARE_FINAL_TYPE(HopWorkspace, hop_workspace, HOP, WORKSPACE, GObject)

struct _HopWorkspace {
  GObject parent_instance;
  HopDocument *document;
  const HopLevel *level;
  const HopCraft *craft;
  HopTool *tool;
  HopAdviser *adviser;
  GSettings *settings;

  HopView view;        /* It is empty until the canvas has a size. */
  gint64 tick;         /* As HopScene's. */
  gint64 tick_in_view; /* The last tick whose ghost the view has followed. */
  bool shows[HOP_SHOW_COUNT];
  HopMilli grid;
  GArray *trail; /* Of the last try, or nullptr. */

  /* Most verdicts come within a frame, so the last is left on show for a moment after an edit. */
  bool checking;
  GArray *findings; /* Those on show, or nullptr. */
  guint grace_timer;

  bool has_aim; /* Whether the pointer, or the keyboard's stand-in for it, is on the canvas. */
  HopPoint aim;

  HopBox bounds;
  bool knows_bounds;
};

/* Takes the level. */
HopWorkspace *hop_workspace_new(HopLevel *level);

/* Keeps the workspace alive for as long as `holder` is, and returns it. */
HopWorkspace *hop_workspace_hold(HopWorkspace *self, gpointer holder);

void hop_workspace_redraw(HopWorkspace *self);
void hop_workspace_view_changed(HopWorkspace *self);
void hop_workspace_set_tick(HopWorkspace *self, gint64 tick);
void hop_workspace_pick(HopWorkspace *self, HopGrip grip);
void hop_workspace_pick_stamp(HopWorkspace *self, const HopLevel *clip);
void hop_workspace_set_masks(HopWorkspace *self, guint hidden, guint locked);

/* The selected object, if there is just one; or else HOP_NO_OBJECT. */
gint hop_workspace_lone_object(HopWorkspace *self);
/* The finding on show at `place`, unless an edit has overtaken it. */
const HopFinding *hop_workspace_finding(HopWorkspace *self, guint place);
/* The craft's bounds, remembered. */
HopBox hop_workspace_bounds(HopWorkspace *self);
