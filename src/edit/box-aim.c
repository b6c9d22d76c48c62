/* What the pointer is on in a level of boxes, and what a press there selects. */
#include "edit/tool-private.h"

#include "edit/craft.h"
#include "edit/habits.h"
#include "edit/placing.h"
#include "edit/selection.h"

#include <string.h>

HopSnap hop_box_snap(HopTool *tool, const HopPointer *pointer, bool with_selected) {
  if (tool->neighbours == nullptr ||
      memcmp(&tool->neighbours_area, &pointer->visible, sizeof(HopBox)) != 0) {
    g_clear_pointer(&tool->neighbours, g_array_unref);
    tool->neighbours = hop_snap_neighbours(tool->document, pointer->visible, with_selected);
    tool->neighbours_area = pointer->visible;
  }
  return (HopSnap){
      .grid = pointer->free ? HOP_PX(1) : tool->grid,
      .slack = pointer->free || !tool->snaps_to_neighbours ? -1 : pointer->slack * 2 / 3,
      .neighbours = tool->neighbours,
  };
}

HopHandles hop_tool_handles(const HopTool *tool, HopMilli slack, gint64 tick) {
  const HopLevel *level = hop_document_level(tool->document);
  const GArray *selection = hop_document_selection(tool->document);
  HopHandles offered = {};
  if (selection->len != 1 || hop_craft_of(level)->is_grid)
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
  if (tool->stamp == nullptr) {
    HopObject object = hop_object_for_level(level, tool->grip.kind, pointer->at);
    g_array_append_val(preview, object);
  }
  for (guint place = 0; tool->stamp != nullptr && place < tool->stamp->objects->len; place++) {
    HopObject object = hop_object_copy(hop_level_object(tool->stamp, place));
    g_array_append_val(preview, object);
  }
  hop_place_around(level, preview, pointer->at);
  HopSnap snap = hop_box_snap(tool, pointer, true);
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
    bool on_twin =
        object != HOP_NO_OBJECT && hop_level_object(level, object)->kind == tool->grip.kind;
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

void hop_box_aim(HopTool *tool, const HopPointer *pointer) {
  tool->picture.target = find_target(tool, pointer);
  if (tool->picture.target == HOP_TARGET_PLACE)
    make_preview(tool, pointer);
}

static void choose_object(HopTool *tool) {
  (tool->press.extend ? hop_select_toggle : hop_select_one)(tool->document, tool->picture.object);
}

bool hop_box_press(HopTool *tool) {
  HopTarget target = tool->picture.target;
  if (target == HOP_TARGET_PLACE)
    return true;
  if (target == HOP_TARGET_OBJECT &&
      !hop_document_is_selected(tool->document, tool->picture.object))
    choose_object(tool);
  else if (target != HOP_TARGET_OBJECT && target != HOP_TARGET_HANDLE && !tool->press.extend)
    hop_select_none(tool->document);
  return false;
}

/* A press leaves a selected object selected, in case a drag follows. None did. */
void hop_box_click(HopTool *tool) {
  if (tool->picture.target == HOP_TARGET_OBJECT &&
      hop_document_selection(tool->document) == tool->selection_at_press)
    choose_object(tool);
}
