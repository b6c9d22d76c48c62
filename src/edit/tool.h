/* What the pointer does on the canvas: it selects, drags and places. One gesture is one step of
 * the history. The canvas feeds it positions in the level, and draws its HopToolPicture. */
#pragma once

#include "edit/handles.h"
#include "edit/snap.h"

typedef struct {
  HopPoint at;
  HopMilli slack; /* The length in the level of a few pixels on screen. */
  HopBox visible;
  gint64 tick; /* As HopScene's. */
  bool extend; /* Add to the selection; while dragging, keep to one axis. */
  bool free;   /* Suspend snapping. */
} HopPointer;

typedef enum {
  HOP_TARGET_NOTHING,
  HOP_TARGET_OBJECT,
  HOP_TARGET_HANDLE,
  HOP_TARGET_START,
  HOP_TARGET_FINISH,
  HOP_TARGET_PLACE,
} HopTarget;

typedef struct {
  HopTarget target; /* What a press would act on, or is acting on. */
  gint object;      /* For HOP_TARGET_OBJECT. */
  HopHandle handle; /* For HOP_TARGET_HANDLE. */
  GArray *preview;  /* Of HopObject: what a click would place. */
  bool has_band;
  HopBox band;
  HopGuide guides[2]; /* By HopAxis. */
} HopToolPicture;

typedef struct HopTool HopTool;

HopTool *hop_tool_new(HopDocument *document);
void hop_tool_free(HopTool *tool);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HopTool, hop_tool_free)

/* A click places one of `kind`, and a drag a row; with HOP_NO_KIND the tool selects. */
void hop_tool_hold_kind(HopTool *tool, HopKind kind);
/* A click places copies of these objects. */
void hop_tool_hold_stamp(HopTool *tool, GArray *objects);
HopKind hop_tool_kind(const HopTool *tool);
bool hop_tool_is_placing(const HopTool *tool);

/* A grid of 0 is none. */
void hop_tool_set_snapping(HopTool *tool, HopMilli grid, bool to_neighbours);

void hop_tool_press(HopTool *tool, const HopPointer *pointer);
/* With or without the button down. */
void hop_tool_move(HopTool *tool, const HopPointer *pointer);
void hop_tool_release(HopTool *tool);
/* Undoes a gesture that is under way, and forgets the pointer. */
void hop_tool_cancel(HopTool *tool);
bool hop_tool_is_pressed(const HopTool *tool);

const HopToolPicture *hop_tool_picture(const HopTool *tool);
/* Those that can be dragged just now. */
HopHandles hop_tool_handles(const HopTool *tool, HopMilli slack, gint64 tick);
