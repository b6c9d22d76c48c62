/* Editing flap and jump, whose levels are boxes along a course. */
#include "edit/craft.h"

#include "edit/commands.h"
#include "edit/habits.h"
#include "edit/placing.h"
#include "edit/selection.h"
#include "edit/tool-private.h"
#include "format/write.h"

#include <glib/gi18n.h>
#include <string.h>

constexpr int LONG_NUDGE = 10;
/* More than a handle's reach, so that Enter does not pick up what it has just placed. */
constexpr HopMilli LEAST_GAP = HOP_PX(16);

/* What a player sees, and a little more of a level that climbs. */
static HopBox home(const HopLevel *level) {
  const HopRules *rules = &level->rules;
  return (HopBox){0, 0, rules->width,
                  level->game->forward == HOP_AXIS_Y ? rules->height * 4 / 3 : rules->height};
}

static bool is_blank(const HopLevel *level) {
  return level->objects->len == 0;
}

static char *locate(const HopLevel *level, const HopObject *object) {
  return g_strdup_printf(_("x %s, y %s"), hop_milli_text(object->box.x).text,
                         hop_milli_text(object->box.y).text);
}

static HopMilli key_step(const HopTool *tool, bool is_fine) {
  return is_fine ? HOP_PX(1) : tool->grid;
}

static HopPoint stride(const HopTool *tool) {
  const HopLevel *level = hop_document_level(tool->document);
  const GArray *placed = hop_document_selection(tool->document);
  if (placed->len == 0)
    return (HopPoint){};
  HopSpan span = hop_box_span(hop_bounds_of(level, placed), level->game->forward);
  HopKind kind = hop_level_object(level, g_array_index(placed, guint, 0))->kind;
  HopMilli distance = MAX(hop_habits[level->game->id].stride(&level->rules, kind),
                          span.high - span.low + LEAST_GAP);
  return hop_point_on(level->game->forward, hop_round_to(distance, tool->grid), 0);
}

static bool nudge(HopTool *tool, const HopPointer *keys, int right, int up) {
  if (hop_document_selection(tool->document)->len == 0)
    return false;
  HopMilli step = key_step(tool, keys->free) * (keys->extend ? LONG_NUDGE : 1);
  hop_edit_nudge(tool->document, (HopPoint){step * right, step * up});
  return true;
}

static HopLevel *clip_of(const HopLevel *source, GArray *objects) {
  HopLevel *clip = hop_clip_new(source);
  g_array_unref(clip->objects);
  clip->objects = objects;
  return clip;
}

static HopLevel *clip(HopDocument *document) {
  return clip_of(hop_document_level(document), hop_edit_copy(document));
}

static char *write_clip(const HopLevel *clip) {
  return hop_objects_write(clip->objects, clip->game);
}

static HopLevel *read_clip(const char *text, const HopLevel *target, GError **error) {
  g_autoptr(GArray) diagnostics = nullptr;
  g_autoptr(GArray) objects = hop_objects_read(text, target, &diagnostics);
  if (objects != nullptr && objects->len > 0)
    return clip_of(target, g_steal_pointer(&objects));
  bool is_meant_as_json = objects == nullptr && strchr(text, '{') != nullptr;
  g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                      is_meant_as_json ? hop_diagnostics_first_error(diagnostics)->message
                                       : _("the clipboard holds no objects"));
  return nullptr;
}

static void paste(HopDocument *document, const HopLevel *clip, const HopPoint *pointer,
                  HopBox visible, HopMilli grid) {
  g_autoptr(HopLevel) placed = hop_level_copy(clip);
  hop_place_pasted(document, placed->objects, pointer, visible, grid);
  hop_edit_insert(document, _("Paste"), placed->objects, (HopPoint){});
}

const HopCraft hop_box_craft = {
    .bounds = hop_level_bounds,
    .home = home,
    .is_blank = is_blank,
    .locate = locate,
    .aim = hop_box_aim,
    .press = hop_box_press,
    .drag = hop_box_drag,
    .click = hop_box_click,
    .key_step = key_step,
    .stride = stride,
    .select_all = hop_select_all,
    .nudge = nudge,
    .erase = hop_edit_delete,
    .duplicate = hop_edit_duplicate,
    .mirror = hop_edit_mirror,
    .clip = clip,
    .write_clip = write_clip,
    .read_clip = read_clip,
    .paste = paste,
};
