#include "edit/desk.h"

#include "edit/commands.h"
#include "edit/finish.h"
#include "format/write.h"

Desk desk_with(HopLevel *level) {
  HopDocument *document = hop_document_new(level);
  Desk desk = {document, level, hop_tool_new(document)};
  hop_tool_set_snapping(desk.tool, HOP_PX(10), true);
  return desk;
}

Desk desk_new(const HopGame *game) {
  return desk_with(hop_level_new_for_editing(game));
}

void desk_clear(Desk *desk) {
  hop_tool_free(desk->tool);
  g_object_unref(desk->document);
}

HopPointer desk_pointer(const Desk *desk, int x, int y) {
  HopBox visible = hop_box_grow((HopBox){HOP_PX(x), HOP_PX(y)}, HOP_PX(900));
  return (HopPointer){{HOP_PX(x), HOP_PX(y)}, HOP_PX(8), visible, -1, desk->shift, desk->control};
}

void desk_click(Desk *desk, int x, int y) {
  HopPointer pointer = desk_pointer(desk, x, y);
  hop_tool_press(desk->tool, &pointer);
  hop_tool_release(desk->tool);
}

void desk_drag(Desk *desk, int from_x, int from_y, int to_x, int to_y) {
  HopPointer pointer = desk_pointer(desk, from_x, from_y);
  hop_tool_press(desk->tool, &pointer);
  for (int third = 1; third <= 3; third++) {
    pointer = desk_pointer(desk, from_x + (to_x - from_x) * third / 3,
                           from_y + (to_y - from_y) * third / 3);
    hop_tool_move(desk->tool, &pointer);
  }
  hop_tool_release(desk->tool);
}

void desk_add(Desk *desk, HopKind kind, int x, int y) {
  g_autoptr(GArray) objects = hop_objects_new(1);
  HopObject object = hop_object_make(desk->level->game, kind, HOP_PX(x), HOP_PX(y));
  hop_edit_insert(desk->document, "Add", g_array_append_val(objects, object), (HopPoint){});
}

void desk_undo(Desk *desk) {
  hop_document_seek(desk->document, hop_document_position(desk->document) - 1);
}

const HopObject *desk_object(const Desk *desk, guint index) {
  g_assert_cmpuint(index, <, desk->level->objects->len);
  return hop_level_object(desk->level, index);
}

guint desk_selected(const Desk *desk) {
  return hop_document_selection(desk->document)->len;
}

char *desk_text(const Desk *desk) {
  g_autoptr(GBytes) bytes = hop_level_write(desk->level);
  return g_strndup(g_bytes_get_data(bytes, nullptr), g_bytes_get_size(bytes));
}
