#include "edit/tool-private.h"

#include "edit/craft.h"

static const HopCraft *craft_of(const HopTool *tool) {
  return hop_craft_of(hop_document_level(tool->document));
}

HopTool *hop_tool_new(HopDocument *document) {
  HopTool *tool = g_new0(HopTool, 1);
  tool->document = g_object_ref(document);
  tool->grip = HOP_GRIP_SELECT;
  tool->grid = HOP_PX(1);
  tool->picture.preview = hop_objects_new(0);
  tool->stroke = g_array_new(FALSE, FALSE, sizeof(HopPoint));
  return tool;
}

static void forget_pointer(HopTool *tool) {
  tool->pressed = tool->dragging = false;
  tool->picture = (HopToolPicture){.preview = g_array_set_size(tool->picture.preview, 0)};
  g_clear_pointer(&tool->selection_at_press, g_array_unref);
  g_clear_pointer(&tool->neighbours, g_array_unref);
  g_array_set_size(tool->stroke, 0);
}

void hop_tool_free(HopTool *tool) {
  forget_pointer(tool);
  g_array_unref(tool->picture.preview);
  g_array_unref(tool->stroke);
  g_clear_pointer(&tool->stamp, hop_level_free);
  g_object_unref(tool->document);
  g_free(tool);
}

void hop_tool_hold(HopTool *tool, HopGrip grip) {
  hop_tool_cancel(tool);
  g_clear_pointer(&tool->stamp, hop_level_free);
  tool->grip = grip;
}

void hop_tool_hold_stamp(HopTool *tool, const HopLevel *clip) {
  hop_tool_hold(tool, HOP_GRIP_SELECT);
  tool->stamp = hop_level_copy(clip);
}

HopGrip hop_tool_grip(const HopTool *tool) {
  return tool->grip;
}

bool hop_tool_is_placing(const HopTool *tool) {
  return tool->grip.brush != HOP_BRUSH_SELECT || tool->stamp != nullptr;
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

static void aim(HopTool *tool, const HopPointer *pointer) {
  forget_pointer(tool);
  craft_of(tool)->aim(tool, pointer);
}

void hop_tool_press(HopTool *tool, const HopPointer *pointer) {
  hop_tool_cancel(tool);
  aim(tool, pointer);
  tool->pressed = true;
  tool->press = *pointer;
  tool->selection_at_press = g_array_ref((GArray *)hop_document_selection(tool->document));
  tool->dragging = craft_of(tool)->press(tool);
  if (tool->dragging)
    craft_of(tool)->drag(tool, pointer);
}

void hop_tool_move(HopTool *tool, const HopPointer *pointer) {
  if (!tool->pressed) {
    aim(tool, pointer);
    return;
  }
  /* A click with an unsteady hand is still a click. */
  HopMilli travel =
      MAX(ABS(pointer->at.x - tool->press.at.x), ABS(pointer->at.y - tool->press.at.y));
  tool->dragging |= travel > pointer->slack / 2;
  if (tool->dragging)
    craft_of(tool)->drag(tool, pointer);
}

void hop_tool_redo_step(HopTool *tool, const char *label,
                        void (*apply)(HopTool *tool, const HopPointer *pointer),
                        const HopPointer *pointer) {
  if (hop_document_is_mid_step(tool->document))
    hop_document_rewind(tool->document);
  else
    hop_document_begin(tool->document, label);
  apply(tool, pointer);
  hop_document_show(tool->document);
}

void hop_tool_release(HopTool *tool) {
  if (!tool->pressed)
    return;
  if (!tool->dragging)
    craft_of(tool)->click(tool);
  forget_pointer(tool);
  if (hop_document_is_mid_step(tool->document))
    hop_document_commit(tool->document, nullptr);
}

void hop_tool_cancel(HopTool *tool) {
  bool was_pressed = tool->pressed;
  forget_pointer(tool);
  if (was_pressed && hop_document_is_mid_step(tool->document))
    hop_document_cancel(tool->document);
}
