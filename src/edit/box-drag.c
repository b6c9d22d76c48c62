/* What a drag does in a level of boxes. */
#include "edit/tool-private.h"

#include "edit/commands.h"
#include "edit/finish.h"
#include "edit/placing.h"
#include "edit/riders.h"
#include "edit/selection.h"
#include "edit/settings.h"

#include <glib/gi18n.h>

static const char *label_for(const HopToolPicture *picture) {
  static const char *const by_role[] = {
      [HOP_HANDLE_SIZE] = N_("Resize"),
      [HOP_HANDLE_PATH] = N_("Set path"),
      [HOP_HANDLE_CLIMB] = N_("Set power"),
  };
  static const char *const by_target[] = {
      [HOP_TARGET_OBJECT] = N_("Move"),
      [HOP_TARGET_START] = N_("Move start"),
      [HOP_TARGET_FINISH] = N_("Move finish"),
      [HOP_TARGET_PLACE] = N_("Place"),
  };
  return _(picture->target == HOP_TARGET_HANDLE ? by_role[picture->handle.role]
                                                : by_target[picture->target]);
}

/* How far `box` goes for the pointer's travel, once snapped. An axis along which the pointer has
 * hardly gone stays as it is, so that sliding an object does not also pull it to the grid. */
static HopPoint snapped_travel(HopTool *tool, const HopPointer *pointer, HopBox box) {
  HopPoint by = {pointer->at.x - tool->press.at.x, pointer->at.y - tool->press.at.y};
  HopSnap snap = hop_box_snap(tool, pointer, false);
  HopGuide *guides = tool->picture.guides;
  guides[HOP_AXIS_X].shown = guides[HOP_AXIS_Y].shown = false;
  HopMilli wobble = pointer->free ? 0 : pointer->slack / 3;
  bool in_x = ABS(by.x) > wobble && !(pointer->extend && ABS(by.x) < ABS(by.y));
  bool in_y = ABS(by.y) > wobble && !(pointer->extend && ABS(by.x) >= ABS(by.y));
  box.x += in_x ? by.x : 0;
  box.y += in_y ? by.y : 0;
  return (HopPoint){in_x ? by.x + hop_snap_offset(&snap, box, HOP_AXIS_X, &guides[HOP_AXIS_X]) : 0,
                    in_y ? by.y + hop_snap_offset(&snap, box, HOP_AXIS_Y, &guides[HOP_AXIS_Y]) : 0};
}

static void drag_objects(HopTool *tool, const HopPointer *pointer) {
  HopDocument *document = tool->document;
  const HopLevel *level = hop_document_level(document);
  HopObject held = *hop_level_object(level, tool->picture.object);
  HopPoint by = snapped_travel(tool, pointer, held.box);
  if (hop_document_selection(document)->len > 1 || (by.x == 0 && by.y == 0)) {
    hop_edit_shift_selected(document, by);
    return;
  }
  if (held.move.period != 0 && hop_rider_is_carried(level, &held))
    held.move = (HopMove){};
  held.box.x += by.x;
  held.box.y += by.y;
  if (!pointer->free && hop_rider_settle(level, &held, hop_document_hidden(document)))
    tool->picture.guides[HOP_AXIS_Y].shown = false;
  hop_document_replace(document, tool->picture.object, &held);
}

static void drag_handle(HopTool *tool, const HopPointer *pointer) {
  const HopLevel *level = hop_document_level(tool->document);
  const HopHandle *handle = &tool->picture.handle;
  guint index = g_array_index(hop_document_selection(tool->document), guint, 0);
  const HopObject *object = hop_level_object(level, index);
  HopPoint to = hop_handle_anchor(handle, object, &level->rules);
  if (handle->role == HOP_HANDLE_PATH) {
    /* The path itself keeps to the grid, and vanishes when its end is brought home. */
    HopPoint middle = hop_box_middle(object->box);
    HopMilli grid = hop_box_snap(tool, pointer, false).grid;
    HopPoint path = {pointer->at.x - middle.x, pointer->at.y - middle.y};
    to.x = middle.x + (ABS(path.x) > pointer->slack ? hop_round_to(path.x, grid) : 0);
    to.y = middle.y + (ABS(path.y) > pointer->slack ? hop_round_to(path.y, grid) : 0);
  } else {
    HopPoint by = snapped_travel(tool, pointer, (HopBox){to.x, to.y});
    to = (HopPoint){to.x + by.x, to.y + by.y};
    tool->picture.guides[HOP_AXIS_X].shown &= handle->side_x != 0;
    tool->picture.guides[HOP_AXIS_Y].shown &= handle->side_y != 0;
  }
  HopObject changed = hop_handle_apply(handle, object, &level->rules, to);
  hop_document_replace(tool->document, index, &changed);
}

static void drag_start(HopTool *tool, const HopPointer *pointer) {
  const HopLevel *level = hop_document_level(tool->document);
  HopBox player = hop_level_start_box(level);
  HopPoint by = snapped_travel(tool, pointer, player);
  hop_edit_put_level_field(tool->document, HOP_LEVEL_START_X, player.x + by.x);
  hop_edit_put_level_field(tool->document, HOP_LEVEL_START_Y, player.y + by.y);
}

static void drag_finish(HopTool *tool, const HopPointer *pointer) {
  const HopLevel *level = hop_document_level(tool->document);
  HopAxis forward = level->game->forward;
  HopMilli finish = level->finish + hop_point_along(pointer->at, forward) -
                    hop_point_along(tool->press.at, forward);
  HopMilli following = hop_finish_after_objects(level);
  finish = !pointer->free && ABS(finish - following) <= pointer->slack
               ? following
               : hop_round_to(finish, hop_box_snap(tool, pointer, false).grid);
  hop_edit_put_level_field(tool->document, HOP_LEVEL_FINISH, finish);
}

static void drag_row(HopTool *tool, const HopPointer *pointer) {
  const HopLevel *level = hop_document_level(tool->document);
  GArray *preview = tool->picture.preview;
  HopPoint reach = {pointer->at.x - tool->press.at.x, pointer->at.y - tool->press.at.y};
  if (tool->stamp != nullptr) {
    hop_edit_add_selected(tool->document, preview, (HopPoint){});
    return;
  }
  if (pointer->extend)
    *(ABS(reach.x) < ABS(reach.y) ? &reach.x : &reach.y) = 0;
  g_autoptr(GArray) row =
      hop_place_row(level, &g_array_index(preview, HopObject, 0), reach, tool->grid);
  hop_edit_add_selected(tool->document, row, (HopPoint){});
}

static void drag_band(HopTool *tool, const HopPointer *pointer) {
  HopToolPicture *picture = &tool->picture;
  picture->has_band = true;
  picture->band = hop_boxes_unite((HopBox){tool->press.at.x, tool->press.at.y},
                                  (HopBox){pointer->at.x, pointer->at.y});
  g_autoptr(GArray) none = hop_indices_new();
  hop_select_area(tool->document, picture->band, pointer->tick,
                  tool->press.extend ? tool->selection_at_press : none);
}

void hop_box_drag(HopTool *tool, const HopPointer *pointer) {
  static void (*const drags[])(HopTool *, const HopPointer *) = {
      [HOP_TARGET_OBJECT] = drag_objects, [HOP_TARGET_HANDLE] = drag_handle,
      [HOP_TARGET_START] = drag_start,    [HOP_TARGET_FINISH] = drag_finish,
      [HOP_TARGET_PLACE] = drag_row,
  };
  if (tool->picture.target == HOP_TARGET_NOTHING)
    drag_band(tool, pointer);
  else
    hop_tool_redo_step(tool, label_for(&tool->picture), drags[tool->picture.target], pointer);
}
