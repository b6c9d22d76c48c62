#include "render/maze/mosaic.h"

#include "render/art/art.h"

#include <string.h>

/* A vector file with more cells than this holds them as an image. */
constexpr int MOST_VECTOR_CELLS = 40000;
constexpr int LARGEST_TILE = 1024;
constexpr int TILE_FORMS = 5;
constexpr int HUES = 16;
constexpr int LANES = 4;

/* How the pixels along one axis fall into cells. */
typedef struct {
  int cell, within;
} Sample;

typedef struct {
  const HopMosaic *mosaic;
  const HopWalls *board;
  const HopCorridors *corridors;
  HopCell bare;
  int size;             /* Of a tile. */
  const guint32 *tiles; /* The forms, one under another. */
  guint32 floors[2 * HUES];
  int count;        /* Of the columns in view. What follows counts from the first of them. */
  Sample *across;   /* For each pixel of a line. */
  guint32 *form_of; /* For the row of cells in hand. */
  guint32
      *floor_of; /* For its upright sides, and then its tops or bottoms, whichever are nearer. */
} Loom;

typedef guint32 Pixels __attribute__((vector_size(LANES * sizeof(guint32))));
typedef guint16 Channels __attribute__((vector_size(sizeof(Pixels))));

/* Cairo's OVER, for premultiplied pixels on opaque ones. */
static inline Pixels over_all(Pixels top, Pixels under) {
  Pixels clear = 256 - (top >> 24);
  Channels factor = (Channels)(clear | clear << 16), channels = (Channels)under;
  return top + (Pixels)((channels & 0xff) * factor >> 8) +
         (Pixels)((channels >> 8) * factor & 0xff00);
}

static inline guint32 over(guint32 top, guint32 under) {
  return over_all((Pixels){top}, (Pixels){under})[0];
}

/* Pastels from cream to lilac where the flips reach, and greyed elsewhere. Red is the route's. */
static void mix_floors(HopPalette palette, guint32 *floors) {
  HopRgba gravel = hop_rgba(palette, HOP_GRAVEL), shade = hop_rgba(palette, HOP_OUTSIDE);
  for (int hue = 0; hue < HUES; hue++, floors += 2) {
    double angle = HOP_TURN * (0.13 + 0.7 * hue / HUES);
    double depth = hue % 2 == 0 ? 0.14 : 0.22, light = 1 - depth;
    HopRgba pure = {light + depth * cos(angle), light + depth * cos(angle - HOP_TURN / 3),
                    light + depth * cos(angle + HOP_TURN / 3)};
    floors[0] = hop_rgba_pixel(hop_rgba_mix(hop_rgba_mix(gravel, shade, 0.85), pure, 0.14));
    floors[1] =
        hop_rgba_pixel(hop_rgba_mix(gravel, pure, hop_styles[palette.theme].is_dark ? 0.38 : 0.9));
  }
}

static inline guint32 floor_of_site(const Loom *loom, guint32 site) {
  return loom->floors[(site / 2 * 0x9e3779b1 >> 28) * 2 + site % 2];
}

static HopPose pose_of(HopTile tile) {
  return (HopPose){.variant = tile & HOP_TILE_WALL, .action = (tile & HOP_TILE_TURNED) != 0};
}

static inline guint32 form_of(HopTile tile) {
  return (tile & HOP_TILE_WALL) + (tile & HOP_TILE_TURNED ? 2 : 0);
}

static HopCanvas canvas_on(const HopCanvas *canvas, cairo_surface_t *image) {
  return (HopCanvas){
      canvas->painter,
      cairo_create(image),
      canvas->palette,
      {0, 0, cairo_image_surface_get_width(image), cairo_image_surface_get_height(image)},
      .sizes = canvas->sizes};
}

static cairo_surface_t *draw_forms(const HopCanvas *canvas, int size) {
  cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, size, TILE_FORMS * size);
  HopCanvas sheet = canvas_on(canvas, image);
  for (int form = 0; form < TILE_FORMS; form++) {
    HopPose pose = pose_of(form > 2 ? (form - 2) | HOP_TILE_TURNED : form);
    hop_canvas_put(&sheet, &hop_art_tile, pose, (HopRect){0, form * size, size, size}, 1);
  }
  cairo_destroy(sheet.cr);
  cairo_surface_flush(image);
  return image;
}

static Sample sample(double pixel, double origin, double cell, int count, int size) {
  double place = CLAMP((pixel + 0.5 - origin) / cell, 0, count - 1e-6);
  return (Sample){(int)place, (int)((place - floor(place)) * size)};
}

/* The floors at one side of `count` cells, from the first in view of a row. */
static void take_floors(const Loom *loom, int row, HopSide side, int count, guint32 *floors) {
  if (loom->corridors == nullptr)
    return;
  HopCell first = {loom->mosaic->first.column, row};
  const guint32 *sites =
      loom->corridors->sites + hop_site_number(loom->board->columns, hop_site_of(first, side));
  for (int place = 0; place < count; place++)
    floors[place] = floor_of_site(loom, sites[place]);
}

static void take_row(const Loom *loom, int row) {
  int first = loom->mosaic->first.column, count = loom->count;
  guint32 area = loom->size * loom->size, *forms = loom->form_of;
  const HopTile *tiles = loom->board->row[row]->tiles + first;
  for (int place = 0; place < count; place++)
    forms[place] = form_of(tiles[place]) * area;
  if (row == loom->bare.row && loom->bare.column >= first && loom->bare.column < first + count)
    forms[loom->bare.column - first] = 0;
  take_floors(loom, row, HOP_SIDE_LEFT, count + 1, loom->floor_of);
}

/* A pixel's floor is that of the nearest side. */
static void weave_line(const Loom *loom, int within, guint32 *pixels) {
  int size = loom->size, margin = MIN(within, size - 1 - within),
      width = (int)loom->mosaic->rect.width;
  guint16 side_of[LARGEST_TILE] = {}; /* From a cell's left side to that one, in `floor_of`. */
  for (int x = 0; x < size; x++)
    side_of[x] = x <= margin ? 0 : size - x <= margin ? 1 : loom->count + 1;
  const guint32 *line = loom->tiles + (gsize)within * size, *forms = loom->form_of;
  const guint32 *floors = loom->floor_of;
  const Sample *across = loom->across;
  for (int x = 0; x < width; x += LANES) {
    Pixels tops, unders;
    Sample at = across[x], last = across[x + LANES - 1];
    if (last.cell == at.cell && last.within == at.within + LANES - 1 &&
        side_of[last.within] == side_of[at.within]) {
      memcpy(&tops, line + forms[at.cell] + at.within, sizeof tops);
      unders = (Pixels){} + floors[at.cell + side_of[at.within]];
    } else {
#pragma GCC unroll 4
      for (int lane = 0; lane < LANES; lane++) {
        at = across[x + lane];
        tops[lane] = line[forms[at.cell] + at.within];
        unders[lane] = floors[at.cell + side_of[at.within]];
      }
    }
    Pixels woven = over_all(tops, unders);
    if (x + LANES <= width)
      memcpy(pixels + x, &woven, sizeof woven);
    else
      memcpy(pixels + x, &woven, (width - x) * sizeof *pixels);
  }
}

static void weave(Loom *loom, HopRect grid) {
  const HopMosaic *mosaic = loom->mosaic;
  const HopWalls *board = loom->board;
  double cell = grid.width / board->columns;
  int width = (int)mosaic->rect.width;
  loom->size = (int)CLAMP(ceil(cell - 0.01), 1, LARGEST_TILE);
  cairo_surface_t *forms = draw_forms(mosaic->canvas, loom->size);
  loom->tiles = (const guint32 *)cairo_image_surface_get_data(forms);
  g_autofree Sample *across = loom->across = g_new0(Sample, width + LANES);
  int count = loom->count = mosaic->last.column - mosaic->first.column + 1;
  g_autofree guint32 *scratch = loom->form_of = g_new0(guint32, 3 * count + 1);
  loom->floor_of = scratch + count;
  guint32 gravel = hop_rgba_pixel(hop_rgba(mosaic->canvas->palette, HOP_GRAVEL));
  for (int place = 0; place <= 2 * count; place++)
    loom->floor_of[place] = gravel;
  for (int x = 0; x < width + LANES; x++) {
    across[x] =
        sample(mosaic->rect.x + MIN(x, width - 1), grid.x, cell, board->columns, loom->size);
    across[x].cell -= mosaic->first.column;
  }

  guint32 *pixels = (guint32 *)cairo_image_surface_get_data(mosaic->image);
  for (int y = 0, row = -1, edge = -1; y < mosaic->rect.height; y++, pixels += width) {
    Sample down = sample(mosaic->rect.y + y, grid.y, cell, board->rows, loom->size);
    if (down.cell != row)
      take_row(loom, row = down.cell);
    /* One row's bottom is the next one's top. */
    bool is_low = 2 * down.within >= loom->size;
    if (loom->size > 1 && row + is_low != edge) {
      edge = row + is_low;
      take_floors(loom, row, is_low ? HOP_SIDE_BOTTOM : HOP_SIDE_TOP, count,
                  loom->floor_of + count + 1);
    }
    weave_line(loom, down.within, pixels);
  }
  cairo_surface_destroy(forms);
}

static void put_tiles(const HopMosaic *mosaic, const HopWalls *board) {
  hop_canvas_fill(mosaic->canvas, mosaic->rect, HOP_GRAVEL);
  for (HopCell cell = mosaic->first; cell.row <= mosaic->last.row; cell.row++) {
    for (cell.column = mosaic->first.column; cell.column <= mosaic->last.column; cell.column++) {
      hop_canvas_put(mosaic->canvas, &hop_art_tile, pose_of(hop_walls_tile(board, cell)),
                     hop_canvas_rect(mosaic->canvas, hop_cell_box(cell)), 1);
    }
  }
}

HopMosaic hop_mosaic_begin(const HopCanvas *canvas, const HopWalls *board,
                           const HopCorridors *corridors, HopCell bare) {
  HopRect grid = hop_canvas_rect(canvas, hop_walls_box(board));
  HopRect rect = hop_rect_meet(canvas->window, grid);
  HopMosaic mosaic = {canvas, {0, 0}, {-1, -1}, rect};
  if (rect.width == 0 || rect.height == 0)
    return mosaic;
  double cell = grid.width / board->columns;
  mosaic.first = (HopCell){sample(rect.x, grid.x, cell, board->columns, 1).cell,
                           sample(rect.y, grid.y, cell, board->rows, 1).cell};
  mosaic.last = (HopCell){sample(rect.x + rect.width - 1, grid.x, cell, board->columns, 1).cell,
                          sample(rect.y + rect.height - 1, grid.y, cell, board->rows, 1).cell};
  if (canvas->is_vector_file && rect.width * rect.height <= MOST_VECTOR_CELLS * cell * cell) {
    put_tiles(&mosaic, board);
    return mosaic;
  }
  mosaic.image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)rect.width, (int)rect.height);
  bool fit = corridors != nullptr && corridors->columns == board->columns &&
             corridors->rows == board->rows;
  Loom loom = {&mosaic, board, fit ? corridors : nullptr, bare};
  mix_floors(canvas->palette, loom.floors);
  weave(&loom, grid);
  return mosaic;
}

void hop_mosaic_finish(HopMosaic *mosaic) {
  if (mosaic->image == nullptr)
    return;
  cairo_t *cr = mosaic->canvas->cr;
  cairo_surface_mark_dirty(mosaic->image);
  cairo_save(cr);
  cairo_set_source_surface(cr, mosaic->image, mosaic->rect.x, mosaic->rect.y);
  cairo_paint(cr);
  cairo_restore(cr);
  g_clear_pointer(&mosaic->image, cairo_surface_destroy);
}

HopRubberStamp hop_mosaic_stamp(const HopMosaic *mosaic, const HopPicture *picture, HopMilli size) {
  HopRubberStamp stamp = {mosaic, picture, fmax(round(hop_canvas_length(mosaic->canvas, size)), 1)};
  if (mosaic->image == nullptr)
    return stamp;
  int margin = (int)round(picture->overhang * stamp.size / picture->width);
  stamp.side = (int)stamp.size + 2 * margin;
  stamp.sprite = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, stamp.side, stamp.side);
  HopCanvas sheet = canvas_on(mosaic->canvas, stamp.sprite);
  hop_canvas_put(&sheet, picture, (HopPose){}, (HopRect){margin, margin, stamp.size, stamp.size},
                 1);
  cairo_destroy(sheet.cr);
  cairo_surface_flush(stamp.sprite);
  stamp.from = (const guint32 *)cairo_image_surface_get_data(stamp.sprite);
  stamp.to = (guint32 *)cairo_image_surface_get_data(mosaic->image);
  return stamp;
}

void hop_rubber_stamp_press(const HopRubberStamp *stamp, HopPoint middle) {
  const HopCanvas *canvas = stamp->mosaic->canvas;
  double x = hop_canvas_x(canvas, middle.x), y = hop_canvas_y(canvas, middle.y), size = stamp->size;
  if (stamp->sprite == nullptr) {
    hop_canvas_put(canvas, stamp->picture, (HopPose){},
                   (HopRect){x - size / 2, y - size / 2, size, size}, 1);
    return;
  }
  HopRect rect = stamp->mosaic->rect;
  int side = stamp->side, width = (int)rect.width;
  int left = (int)(x - rect.x + side / 2.0 + 0.5) - side,
      top = (int)(y - rect.y + side / 2.0 + 0.5) - side;
  int right = MIN(left + side, width), bottom = MIN(top + side, (int)rect.height);
  for (int row = MAX(top, 0); row < bottom; row++) {
    const guint32 *from = stamp->from + (gsize)(row - top) * side;
    guint32 *to = stamp->to + (gsize)row * width;
    int column = MAX(left, 0);
    for (Pixels tops, unders; column + LANES <= right; column += LANES) {
      memcpy(&tops, from + (column - left), sizeof tops);
      memcpy(&unders, to + column, sizeof unders);
      unders = over_all(tops, unders);
      memcpy(to + column, &unders, sizeof unders);
    }
    for (; column < right; column++)
      to[column] = over(from[column - left], to[column]);
  }
}

void hop_rubber_stamp_clear(HopRubberStamp *stamp) {
  g_clear_pointer(&stamp->sprite, cairo_surface_destroy);
}
