#include "edit/maze/commands.h"

#include "edit/commands.h"
#include "edit/craft.h"
#include "edit/selection.h"
#include "format/file.h"
#include "format/maze-text.h"
#include "generate/maze.h"

#include <glib/gi18n.h>
#include <string.h>

void hop_maze_put_size(HopDocument *document, int columns, int rows) {
  const HopLevel *level = hop_document_level(document);
  hop_maze_put_walls(document, hop_walls_resized(level->walls, CLAMP(columns, 1, HOP_MAX_CELLS),
                                                 CLAMP(rows, 1, HOP_MAX_CELLS)));
  GArray *outside = hop_indices_new();
  for (guint index = 0; index < level->objects->len; index++) {
    if (!hop_maze_holds(level->walls, hop_level_object(level, index)))
      g_array_append_val(outside, index);
  }
  hop_document_select(document, outside);
  hop_document_remove_selected(document);
}

void hop_maze_resize(HopDocument *document, int columns, int rows) {
  hop_document_begin(document, _("Resize grid"));
  hop_maze_put_size(document, columns, rows);
  hop_document_commit(document, nullptr);
}

/* The selected block, or else the least that holds the selected objects. */
static HopBlock block_in_hand(HopDocument *document) {
  const HopWalls *walls = hop_document_level(document)->walls;
  HopBox box = hop_box_grow(hop_selection_bounds(document), -1);
  return hop_block_between(hop_cell_near(walls, (HopPoint){box.x, box.y}),
                           hop_cell_near(walls, (HopPoint){box.x + box.width, hop_box_top(box)}));
}

static void replace_in_step(HopDocument *document, const char *label, HopBlock cleared,
                            const HopLevel *clip, HopCell at) {
  hop_document_begin(document, label);
  hop_block_replace(document, cleared, clip, at);
  hop_document_commit(document, nullptr);
}

void hop_maze_fill(HopDocument *document, guint64 seed) {
  const HopLevel *level = hop_document_level(document);
  HopBlock block = hop_block_selected(document);
  if (block.columns == 0)
    block = hop_block_whole(level->walls);
  g_autoptr(HopWalls) random = hop_walls_from_seed(block.columns, block.rows, seed);
  HopWalls *walls = hop_walls_ref(level->walls);
  hop_block_copy_cells(&walls, (HopCell){block.column, block.row}, random, hop_block_whole(random));
  hop_document_begin(document, _("Fill"));
  hop_maze_put_walls(document, walls);
  hop_document_commit(document, nullptr);
}

void hop_maze_erase(HopDocument *document) {
  HopBlock block = hop_block_selected(document);
  if (block.columns == 0)
    hop_edit_delete(document);
  else
    replace_in_step(document, _("Delete"), block, nullptr, (HopCell){});
}

HopLevel *hop_maze_clip(HopDocument *document) {
  return hop_block_copy(hop_document_level(document), block_in_hand(document));
}

void hop_maze_duplicate(HopDocument *document) {
  HopBlock block = block_in_hand(document);
  g_autoptr(HopLevel) clip = hop_maze_clip(document);
  HopCell beside = {MIN(block.column + block.columns, HOP_MAX_CELLS - 1), block.row};
  replace_in_step(document, _("Duplicate"), (HopBlock){}, clip, beside);
}

void hop_maze_mirror(HopDocument *document, HopAxis axis) {
  HopBlock block = block_in_hand(document);
  g_autoptr(HopLevel) clip = hop_maze_clip(document);
  g_autoptr(HopWalls) before = hop_walls_ref(clip->walls);
  for (int row = 0; row < block.rows; row++) {
    HopTile *tiles = hop_walls_edit_row(&clip->walls, row);
    for (int column = 0; column < block.columns; column++) {
      HopCell image = axis == HOP_AXIS_X ? (HopCell){block.columns - 1 - column, row}
                                         : (HopCell){column, block.rows - 1 - row};
      tiles[column] = hop_wall_turned(hop_walls_get(before, image));
    }
  }
  HopSpan whole = hop_box_span(hop_walls_box(before), axis);
  for (guint index = 0; index < clip->objects->len; index++) {
    HopBox *box = &hop_level_object(clip, index)->box;
    *(axis == HOP_AXIS_X ? &box->x : &box->y) =
        whole.low + whole.high - hop_box_span(*box, axis).high;
  }
  replace_in_step(document, _("Mirror"), block, clip, (HopCell){block.column, block.row});
}

static HopLevel *read_level_clip(const char *text, GError **error) {
  g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
  g_autoptr(HopFile) file = hop_file_read(bytes);
  if (file->level != nullptr && file->level->walls != nullptr)
    return g_steal_pointer(&file->level);
  g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                      file->kind == HOP_FILE_LEVEL && file->level == nullptr
                          ? hop_diagnostics_first_error(file->diagnostics)->message
                          : _("the clipboard holds no maze"));
  return nullptr;
}

HopLevel *hop_maze_read_clip(const char *text, const HopLevel *target, GError **error) {
  if (strchr(text, '{') != nullptr)
    return read_level_clip(text, error);
  g_autoptr(HopWalls) walls = hop_walls_from_text(text, -1, error);
  return walls != nullptr ? hop_maze_new(walls) : nullptr;
}

bool hop_maze_is_blank(const HopLevel *level) {
  for (int row = 0; row < level->walls->rows; row++) {
    for (int column = 0; column < level->walls->columns; column++) {
      if (hop_walls_get(level->walls, (HopCell){column, row}) != HOP_WALL_NONE)
        return false;
    }
  }
  return level->objects->len == 0;
}

void hop_maze_paste(HopDocument *document, const HopLevel *clip, const HopPoint *pointer,
                    HopBox visible, HopMilli grid) {
  const HopLevel *level = hop_document_level(document);
  HopBlock selected = hop_block_selected(document);
  HopCell at = {selected.column, selected.row};
  bool is_the_maze = hop_maze_is_blank(level) && selected.columns == 0;
  if (!is_the_maze && (pointer != nullptr || selected.columns == 0))
    at = hop_block_corner_for(level->walls, clip,
                              pointer != nullptr ? *pointer : hop_box_middle(visible));

  hop_document_begin(document, _("Paste"));
  if (is_the_maze) {
    hop_maze_put_walls(document, hop_walls_ref(clip->walls));
    hop_document_edit_settings(document)->start = clip->start;
    hop_document_edit_settings(document)->goal = clip->goal;
  }
  hop_block_replace(document, (HopBlock){}, clip, at);
  hop_document_commit(document, nullptr);
}
