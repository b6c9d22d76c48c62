#include "edit/maze/brushes.h"

#include "edit/craft.h"
#include "edit/maze/commands.h"
#include "edit/selection.h"
#include "edit/tool-private.h"

#include <glib/gi18n.h>

/* A stroke is sampled this finely, so that a quick one leaves no gaps. */
constexpr HopMilli SAMPLE_SPACING = HOP_CELL / 4;
constexpr gint64 MOST_SAMPLES = (gint64)8 * HOP_MAX_CELLS;

static const HopLevel *level_of(const HopTool *tool) {
  return hop_document_level(tool->document);
}

bool hop_maze_aims_at_sites(const HopTool *tool) {
  return tool->grip.brush == HOP_BRUSH_START || tool->grip.brush == HOP_BRUSH_GOAL ||
         tool->grip.kind == HOP_KIND_COIN;
}

static bool is_on_grid(const HopTool *tool, HopPoint point) {
  HopBox grid = hop_walls_box(level_of(tool)->walls);
  HopMilli margin = hop_maze_aims_at_sites(tool) ? HOP_HALF_CELL : 0;
  return hop_boxes_touch(hop_box_grow(grid, margin), (HopBox){point.x, point.y});
}

/* The weave brush lays a rising wall from every other column of pixels on the screen. */
static HopWall wall_for(const HopTool *tool, HopPoint point, HopMilli slack) {
  const HopWalls *walls = level_of(tool)->walls;
  switch (tool->grip.brush) {
  case HOP_BRUSH_RISING:
    return HOP_WALL_RISING;
  case HOP_BRUSH_FALLING:
    return HOP_WALL_FALLING;
  case HOP_BRUSH_TURN:
    return hop_wall_turned(hop_walls_get(walls, hop_cell_near(walls, point)));
  case HOP_BRUSH_WEAVE:
    return point.x * HOP_SLACK_PIXELS / slack % 2 == 0 ? HOP_WALL_RISING : HOP_WALL_FALLING;
  default:
    return HOP_WALL_NONE;
  }
}

static HopObject object_for(const HopTool *tool, HopPoint point) {
  const HopWalls *walls = level_of(tool)->walls;
  return tool->grip.kind == HOP_KIND_PIN ? hop_maze_pin(hop_cell_near(walls, point))
                                         : hop_maze_coin(hop_site_near(walls, point));
}

static void aim_brush(HopTool *tool, const HopPointer *pointer) {
  HopToolPicture *picture = &tool->picture;
  const HopWalls *walls = level_of(tool)->walls;
  picture->target = HOP_TARGET_PLACE;
  picture->has_spot = is_on_grid(tool, pointer->at);
  if (!picture->has_spot)
    return;
  if (tool->stamp != nullptr) {
    HopCell corner = hop_block_corner_for(walls, tool->stamp, pointer->at);
    picture->spot = hop_block_box((HopBlock){corner.column, corner.row, tool->stamp->walls->columns,
                                             tool->stamp->walls->rows});
  } else if (hop_maze_aims_at_sites(tool)) {
    picture->spot = hop_maze_coin(hop_site_near(walls, pointer->at)).box;
  } else {
    picture->spot = hop_cell_box(hop_cell_near(walls, pointer->at));
    picture->wall = wall_for(tool, pointer->at, pointer->slack);
  }
  if (tool->grip.kind != HOP_NO_KIND) {
    HopObject object = object_for(tool, pointer->at);
    g_array_append_val(picture->preview, object);
  }
}

static bool is_near(HopPoint point, const HopPointer *pointer) {
  return MAX(ABS(point.x - pointer->at.x), ABS(point.y - pointer->at.y)) <=
         MAX(pointer->slack, HOP_CELL / 4);
}

static HopTarget target_of_selecting(HopTool *tool, const HopPointer *pointer) {
  const HopLevel *level = level_of(tool);
  HopToolPicture *picture = &tool->picture;
  bool on_start = is_near(level->start, pointer);
  if (on_start || is_near(level->goal, pointer)) {
    picture->has_spot = true;
    picture->spot = hop_maze_coin(hop_site_at(on_start ? level->start : level->goal)).box;
    return on_start ? HOP_TARGET_START : HOP_TARGET_GOAL;
  }
  HopBox grid = hop_walls_box(level->walls), at = {pointer->at.x, pointer->at.y};
  bool on_right = at.x >= grid.width, on_bottom = at.y <= grid.y;
  if ((on_right || on_bottom) && hop_boxes_touch(hop_box_grow(grid, 2 * pointer->slack), at)) {
    picture->handle = (HopHandle){HOP_HANDLE_SIZE, on_right, -on_bottom};
    return HOP_TARGET_HANDLE;
  }
  HopBox block = hop_document_block(tool->document);
  return block.width > 0 && hop_boxes_touch(block, at) && !pointer->extend ? HOP_TARGET_BLOCK
                                                                           : HOP_TARGET_NOTHING;
}

void hop_maze_aim(HopTool *tool, const HopPointer *pointer) {
  if (hop_tool_is_placing(tool))
    aim_brush(tool, pointer);
  else
    tool->picture.target = target_of_selecting(tool, pointer);
}

bool hop_maze_press(HopTool *tool) {
  if (tool->picture.target != HOP_TARGET_PLACE)
    return false;
  hop_select_none(tool->document);
  return true;
}

static void select_to(HopTool *tool, HopPoint to) {
  const HopWalls *walls = level_of(tool)->walls;
  hop_block_select(tool->document, hop_block_between(hop_cell_near(walls, tool->press.at),
                                                     hop_cell_near(walls, to)));
}

void hop_maze_click(HopTool *tool) {
  if (is_on_grid(tool, tool->press.at))
    select_to(tool, tool->press.at);
  else
    hop_select_none(tool->document);
}

static void extend_stroke(HopTool *tool, HopPoint to) {
  GArray *stroke = tool->stroke;
  HopPoint from = stroke->len > 0 ? tool->stroke_end : to;
  gint64 samples = MAX(ABS(to.x - from.x), ABS(to.y - from.y)) / SAMPLE_SPACING + 1;
  samples = MIN(samples, MOST_SAMPLES);
  for (gint64 sample = 1; sample <= samples; sample++) {
    HopPoint point = {from.x + (to.x - from.x) * sample / samples,
                      from.y + (to.y - from.y) * sample / samples};
    g_array_append_val(stroke, point);
  }
  tool->stroke_end = to;
}

static void paint_walls(HopTool *tool, const HopPointer *pointer) {
  HopWalls *walls = hop_walls_ref(level_of(tool)->walls);
  for (guint place = 0; place < tool->stroke->len; place++) {
    HopPoint point = g_array_index(tool->stroke, HopPoint, place);
    if (is_on_grid(tool, point))
      hop_walls_set(&walls, hop_cell_near(walls, point), wall_for(tool, point, pointer->slack));
  }
  hop_maze_put_walls(tool->document, walls);
}

static gpointer key_of(const HopObject *object) {
  HopPoint middle = hop_box_middle(object->box);
  return GINT_TO_POINTER(middle.x / HOP_HALF_CELL * 4 * HOP_MAX_CELLS - middle.y / HOP_HALF_CELL);
}

/* A stroke that begins on a pin or a coin takes them away; any other lays them. */
static void paint_objects(HopTool *tool, const HopPointer *pointer) {
  const HopLevel *level = level_of(tool);
  g_autoptr(GHashTable) present = g_hash_table_new(nullptr, nullptr),
                        crossed = g_hash_table_new(nullptr, nullptr);
  for (guint index = 0; index < level->objects->len; index++)
    g_hash_table_add(present, key_of(hop_level_object(level, index)));
  HopObject first = object_for(tool, tool->press.at);
  bool removes = g_hash_table_contains(present, key_of(&first));
  for (guint place = 0; place < tool->stroke->len; place++) {
    HopPoint point = g_array_index(tool->stroke, HopPoint, place);
    HopObject object = object_for(tool, point);
    if (is_on_grid(tool, point) && g_hash_table_add(removes ? crossed : present, key_of(&object)) &&
        !removes)
      hop_document_add(tool->document, &object);
  }
  GArray *gone = hop_indices_new();
  for (guint index = 0; index < level->objects->len; index++) {
    if (g_hash_table_contains(crossed, key_of(hop_level_object(level, index))))
      g_array_append_val(gone, index);
  }
  hop_document_select(tool->document, gone);
  hop_document_remove_selected(tool->document);
}

static void move_end(HopTool *tool, const HopPointer *pointer) {
  const HopLevel *level = level_of(tool);
  bool is_start = tool->grip.brush == HOP_BRUSH_START || tool->picture.target == HOP_TARGET_START;
  HopPoint to = hop_site_point(hop_site_near(level->walls, pointer->at));
  HopPoint from = is_start ? level->start : level->goal;
  if (to.x == from.x && to.y == from.y)
    return;
  HopLevel *edited = hop_document_edit_settings(tool->document);
  *(is_start ? &edited->start : &edited->goal) = to;
}

static int cells_in(HopMilli length) {
  return (int)CLAMP(hop_round_to(length, HOP_CELL) / HOP_CELL, -HOP_MAX_CELLS, HOP_MAX_CELLS);
}

static void resize_grid(HopTool *tool, const HopPointer *pointer) {
  const HopWalls *walls = level_of(tool)->walls;
  const HopHandle *handle = &tool->picture.handle;
  hop_maze_put_size(tool->document, handle->side_x != 0 ? cells_in(pointer->at.x) : walls->columns,
                    handle->side_y != 0 ? cells_in(-pointer->at.y) : walls->rows);
}

static void move_block(HopTool *tool, const HopPointer *pointer) {
  const HopLevel *level = level_of(tool);
  HopBlock block = hop_block_selected(tool->document);
  int column = block.column + cells_in(pointer->at.x - tool->press.at.x);
  int row = block.row + cells_in(tool->press.at.y - pointer->at.y);
  HopCell to = {CLAMP(column, 0, level->walls->columns - block.columns),
                CLAMP(row, 0, level->walls->rows - block.rows)};
  if (to.column == block.column && to.row == block.row)
    return;
  g_autoptr(HopLevel) clip = hop_block_copy(level, block);
  hop_block_replace(tool->document, block, clip, to);
}

static void lay_stamp(HopTool *tool, const HopPointer *pointer) {
  hop_block_replace(tool->document, (HopBlock){}, tool->stamp,
                    hop_block_corner_for(level_of(tool)->walls, tool->stamp, pointer->at));
}

typedef struct {
  const char *label;
  void (*apply)(HopTool *tool, const HopPointer *pointer);
} Gesture;

static Gesture gesture_of(const HopTool *tool) {
  HopTarget target = tool->picture.target;
  HopBrush brush = tool->grip.brush;
  if (target == HOP_TARGET_START || brush == HOP_BRUSH_START)
    return (Gesture){N_("Move start"), move_end};
  if (target == HOP_TARGET_GOAL || brush == HOP_BRUSH_GOAL)
    return (Gesture){N_("Move finish"), move_end};
  if (target == HOP_TARGET_HANDLE)
    return (Gesture){N_("Resize grid"), resize_grid};
  if (target == HOP_TARGET_BLOCK)
    return (Gesture){N_("Move"), move_block};
  if (tool->stamp != nullptr)
    return (Gesture){N_("Place"), lay_stamp};
  return (Gesture){hop_grip_label(tool->grip),
                   brush == HOP_BRUSH_OBJECT ? paint_objects : paint_walls};
}

void hop_maze_drag(HopTool *tool, const HopPointer *pointer) {
  if (tool->picture.target == HOP_TARGET_NOTHING) {
    select_to(tool, pointer->at);
    return;
  }
  Gesture gesture = gesture_of(tool);
  extend_stroke(tool, pointer->at);
  hop_tool_redo_step(tool, _(gesture.label), gesture.apply, pointer);
}
