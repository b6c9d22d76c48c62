/* What the pointer does on the canvas: it selects, drags and places. One gesture is one step of
 * the history. The canvas feeds it positions in the level, and draws its HopToolPicture. */
#pragma once

#include "edit/handles.h"
#include "edit/snap.h"

/* How near, in pixels on the screen, counts as on something. */
constexpr int HOP_SLACK_PIXELS = 8;

typedef enum {
  HOP_BRUSH_SELECT,
  HOP_BRUSH_OBJECT,
  HOP_BRUSH_RISING,
  HOP_BRUSH_FALLING,
  HOP_BRUSH_OPEN,
  HOP_BRUSH_TURN,
  HOP_BRUSH_WEAVE,
  HOP_BRUSH_START,
  HOP_BRUSH_GOAL,
} HopBrush;

/* What the tool holds: an entry of the palette. */
typedef struct {
  HopBrush brush;
  HopKind kind; /* HOP_NO_KIND except for HOP_BRUSH_OBJECT. */
} HopGrip;

#define HOP_GRIP_SELECT ((HopGrip){HOP_BRUSH_SELECT, HOP_NO_KIND})
#define HOP_GRIP_OBJECT(kind) ((HopGrip){HOP_BRUSH_OBJECT, kind})

typedef struct {
  HopPoint at;
  HopMilli slack; /* The length in the level of HOP_SLACK_PIXELS. */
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
  HOP_TARGET_GOAL,
  HOP_TARGET_BLOCK,
} HopTarget;

typedef struct {
  HopTarget target; /* What a press would act on, or is acting on. */
  gint object;      /* For HOP_TARGET_OBJECT. */
  HopHandle handle; /* For HOP_TARGET_HANDLE. */
  GArray *preview;  /* Of HopObject: what a click would place. */
  bool has_spot;
  HopBox spot;  /* The cells or the side that a click would act on. */
  HopWall wall; /* What it would lay there. */
  bool has_band;
  HopBox band;
  HopGuide guides[2]; /* By HopAxis. */
} HopToolPicture;

typedef struct HopTool HopTool;

HopTool *hop_tool_new(HopDocument *document);
void hop_tool_free(HopTool *tool);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HopTool, hop_tool_free)

void hop_tool_hold(HopTool *tool, HopGrip grip);
/* A click places a copy of the clip. */
void hop_tool_hold_stamp(HopTool *tool, const HopLevel *clip);
HopGrip hop_tool_grip(const HopTool *tool);
bool hop_tool_is_placing(const HopTool *tool);

void hop_tool_set_snapping(HopTool *tool, HopMilli grid, bool to_neighbours);

void hop_tool_press(HopTool *tool, const HopPointer *pointer);
/* With or without the button down. */
void hop_tool_move(HopTool *tool, const HopPointer *pointer);
void hop_tool_release(HopTool *tool);
/* Undoes a gesture that is under way, and forgets the pointer. */
void hop_tool_cancel(HopTool *tool);
bool hop_tool_is_pressed(const HopTool *tool);

const HopToolPicture *hop_tool_picture(const HopTool *tool);
/* Those of a lone object that can be dragged just now. */
HopHandles hop_tool_handles(const HopTool *tool, HopMilli slack, gint64 tick);
