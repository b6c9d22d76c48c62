#include "edit/tool-private.h"

#include "edit/habits.h"
#include "edit/placing.h"
#include "edit/selection.h"

#include <string.h>

HopTool *hop_tool_new(HopDocument *document) {
  HopTool *tool = g_new0(HopTool, 1);
  tool->document = g_object_ref(document);
  tool->kind = HOP_NO_KIND;
  tool->picture.preview = hop_objects_new(0);
  return tool;
}

static void forget_pointer(HopTool *tool) {
  tool->pressed = tool->dragging = false;
  tool->picture = (HopToolPicture){.preview = g_array_set_size(tool->picture.preview, 0)};
  g_clear_pointer(&tool->selection_at_press, g_array_unref);
  g_clear_pointer(&tool->neighbours, g_array_unref);
}

void hop_tool_free(HopTool *tool) {
  forget_pointer(tool);
  g_array_unref(tool->picture.preview);
  g_clear_pointer(&tool->stamp, g_array_unref);
  g_object_unref(tool->document);
  g_free(tool);
}

void hop_tool_hold_kind(HopTool *tool, HopKind kind) {
  hop_tool_cancel(tool);
  g_clear_pointer(&tool->stamp, g_array_unref);
  tool->kind = kind;
}

void hop_tool_hold_stamp(HopTool *tool, GArray *objects) {
  hop_tool_hold_kind(tool, HOP_NO_KIND);
  tool->stamp = g_array_ref(objects);
}

HopKind hop_tool_kind(const HopTool *tool) {
  return tool->kind;
}

bool hop_tool_is_placing(const HopTool *tool) {
  return tool->kind != HOP_NO_KIND || tool->stamp != NULL;
}

void hop_tool_set_snapping(HopTool *tool, HopMilli grid, bool to_neighbours) {
  tool->grid = grid;
  tool->snaps_to_neighbours = to_neighbours;
}

bool hop_tool_is_pressed(const HopTool *tool) {
  return tool->pressed;
}

const HopToolPicture *hop_tool_picture(const HopTool *tool) {
  return &tool->picture;
}

HopSnap hop_tool_snap(HopTool *tool, const HopPointer *pointer, bool with_selected) {
  if (tool->neighbours == NULL ||
      memcmp(&tool->neighbours_area, &pointer->visible, sizeof(HopBox)) != 0) {
    g_clear_pointer(&tool->neighbours, g_array_unref);
    tool->neighbours = hop_snap_neighbours(tool->document, pointer->visible, with_selected);
    tool->neighbours_area = pointer->visible;
  }
  return (HopSnap){
      .grid = pointer->free ? HOP_PX(1) : MAX(tool->grid, HOP_PX(1)),
      .slack = pointer->free || !tool->snaps_to_neighbours ? -1 : pointer->slack * 2 / 3,
      .neighbours = tool->neighbours,
  };
}

HopHandles hop_tool_handles(const HopTool *tool, HopMilli slack, gint64 tick) {
  const HopLevel *level = hop_document_level(tool->document);
  const GArray *selection = hop_document_selection(tool->document);
  HopHandles offered = {0};
  if (selection->len != 1)
    return offered;
  const HopObject *object = hop_level_object(level, g_array_index(selection, guint, 0));
  if (tick >= 0 && object->move.period != 0)
    return offered;
  HopHandles handles = hop_handles_of(object, &level->rules, slack);
  /* While placing, handles that hug the object would be in the way of its next neighbour. */
  for (guint place = 0; place < handles.count; place++) {
    if (!hop_tool_is_placing(tool) || handles.all[place].role == HOP_HANDLE_CLIMB)
      offered.all[offered.count++] = handles.all[place];
  }
  return offered;
}

static bool aim_at_handle(HopTool *tool, const HopPointer *pointer) {
  HopHandles handles = hop_tool_handles(tool, pointer->slack, pointer->tick);
  HopMilli nearest = pointer->slack + 1;
  for (guint place = 0; place < handles.count; place++) {
    HopPoint at = handles.all[place].at;
    HopMilli distance = MAX(ABS(at.x - pointer->at.x), ABS(at.y - pointer->at.y));
    if (distance < nearest) {
      nearest = distance;
      tool->picture.handle = handles.all[place];
    }
  }
  return nearest <= pointer->slack;
}

static void make_preview(HopTool *tool, const HopPointer *pointer) {
  const HopLevel *level = hop_document_level(tool->document);
  GArray *preview = tool->picture.preview;
  if (tool->stamp == NULL) {
    HopObject object = hop_object_for_level(level, tool->kind, pointer->at);
    g_array_append_val(preview, object);
  }
  for (guint place = 0; tool->stamp != NULL && place < tool->stamp->len; place++) {
    HopObject object = hop_object_copy(&g_array_index(tool->stamp, HopObject, place));
    g_array_append_val(preview, object);
  }
  hop_place_around(level, preview, pointer->at);
  HopSnap snap = hop_tool_snap(tool, pointer, true);
  hop_place_neatly(tool->document, preview, &snap, !pointer->free, tool->picture.guides);
}

static HopTarget find_target(HopTool *tool, const HopPointer *pointer) {
  const HopLevel *level = hop_document_level(tool->document);
  if (aim_at_handle(tool, pointer))
    return HOP_TARGET_HANDLE;

  bool placing = hop_tool_is_placing(tool);
  gint object =
      hop_pick(tool->document, pointer->at, placing ? 0 : pointer->slack / 2, pointer->tick);
  tool->picture.object = object;
  /* Nobody wants a twin on top of an object: a press on one of the held kind picks it up. */
  if (placing) {
    bool on_twin = object != HOP_NO_OBJECT && hop_level_object(level, object)->kind == tool->kind;
    return on_twin ? HOP_TARGET_OBJECT : HOP_TARGET_PLACE;
  }
  if (object != HOP_NO_OBJECT)
    return HOP_TARGET_OBJECT;

  HopBox player = hop_level_start_box(level);
  if (hop_boxes_touch(hop_box_grow(player, pointer->slack), (HopBox){pointer->at.x, pointer->at.y}))
    return HOP_TARGET_START;
  HopMilli past_finish = hop_point_along(pointer->at, level->game->forward) - level->finish;
  return past_finish >= -pointer->slack && past_finish <= 3 * pointer->slack ? HOP_TARGET_FINISH
                                                                             : HOP_TARGET_NOTHING;
}

static void aim(HopTool *tool, const HopPointer *pointer) {
  forget_pointer(tool);
  tool->picture.target = find_target(tool, pointer);
  if (tool->picture.target == HOP_TARGET_PLACE)
    make_preview(tool, pointer);
}

static void start_dragging(HopTool *tool) {
  tool->dragging = true;
  hop_drag_begin(tool);
}

void hop_tool_press(HopTool *tool, const HopPointer *pointer) {
  hop_tool_cancel(tool);
  aim(tool, pointer);
  HopDocument *document = tool->document;
  HopToolPicture *picture = &tool->picture;
  tool->pressed = true;
  tool->press = *pointer;
  tool->selection_at_press = g_array_ref((GArray *)hop_document_selection(document));

  if (picture->target == HOP_TARGET_PLACE) {
    start_dragging(tool);
    hop_drag_to(tool, pointer);
  } else if (picture->target == HOP_TARGET_OBJECT) {
    if (!hop_document_is_selected(document, picture->object))
      (pointer->extend ? hop_select_toggle : hop_select_one)(document, picture->object);
  } else if (picture->target != HOP_TARGET_HANDLE && !pointer->extend) {
    hop_select_none(document);
  }
}

void hop_tool_move(HopTool *tool, const HopPointer *pointer) {
  if (!tool->pressed) {
    aim(tool, pointer);
    return;
  }
  /* A click with an unsteady hand is still a click. */
  HopMilli travel =
      MAX(ABS(pointer->at.x - tool->press.at.x), ABS(pointer->at.y - tool->press.at.y));
  if (!tool->dragging && travel > pointer->slack / 2)
    start_dragging(tool);
  if (tool->dragging)
    hop_drag_to(tool, pointer);
}

/* A press leaves a selected object selected, in case a drag follows. None did. */
static void finish_click(HopTool *tool) {
  bool was_selected = hop_document_selection(tool->document) == tool->selection_at_press;
  if (tool->picture.target == HOP_TARGET_OBJECT && was_selected)
    (tool->press.extend ? hop_select_toggle : hop_select_one)(tool->document, tool->picture.object);
}

void hop_tool_release(HopTool *tool) {
  if (!tool->pressed)
    return;
  if (!tool->dragging)
    finish_click(tool);
  forget_pointer(tool);
  if (hop_document_is_mid_step(tool->document))
    hop_document_commit(tool->document, NULL);
}

void hop_tool_cancel(HopTool *tool) {
  bool was_pressed = tool->pressed;
  forget_pointer(tool);
  if (was_pressed && hop_document_is_mid_step(tool->document))
    hop_document_cancel(tool->document);
}
