#include "render/export.h"

#include "render/game-look.h"
#include "render/route.h"

#include <cairo-svg.h>
#include <gio/gio.h>
#include <glib/gi18n.h>
#include <png.h>
#include <string.h>

/* In pixels of the picture. A field thinner or thicker than these is scaled. */
constexpr int THINNEST_FIELD = 300;
constexpr int THICKEST_FIELD = 960;
constexpr int STRIP_LENGTH = 3000;
constexpr int LONGEST_SIDE = 30000;
constexpr int STRIP_GAP = 8;

typedef cairo_surface_t Surface;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Surface, cairo_surface_destroy)

static const char *const extensions[HOP_EXPORT_FORMAT_COUNT] = {"png", "svg"};

bool hop_export_format_of(const char *name, HopExportFormat *format) {
  const char *dot = strrchr(name, '.');
  for (*format = 0; dot != nullptr && *format < HOP_EXPORT_FORMAT_COUNT; (*format)++) {
    if (g_ascii_strcasecmp(dot + 1, extensions[*format]) == 0)
      return true;
  }
  return false;
}

/* False for a game whose levels wrap into strips. */
static bool find_whole(const HopLevel *level, HopBox *whole) {
  const HopStaging *staging = hop_game_looks[level->game->id]->staging;
  if (staging->whole == nullptr)
    return false;
  *whole = staging->whole(level);
  return true;
}

HopSpan hop_export_whole_range(const HopLevel *level) {
  HopBox whole;
  if (find_whole(level, &whole))
    return hop_box_span(whole, HOP_AXIS_X);
  HopAxis forward = level->game->forward;
  HopMilli margin = (HopMilli)(HOP_APRON * (double)level->rules.height);
  HopSpan start = hop_box_span(hop_level_start_box(level), forward);
  return (HopSpan){MIN(start.low, 0) - margin, MAX(start.high, level->finish) + 2 * margin};
}

static HopMilli field_thickness(const HopLevel *level) {
  return hop_rules_view_size(&level->rules, hop_other_axis(level->game->forward));
}

bool hop_export_check_range(const HopLevel *level, HopSpan range, GError **error) {
  HopMilli longest = HOP_EXPORT_LONGEST * field_thickness(level);
  if (range.high <= range.low) {
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
                _("The range from %s to %s is empty"), hop_milli_text(range.low).text,
                hop_milli_text(range.high).text);
    return false;
  }
  if (range.high - range.low > longest) {
    g_set_error(
        error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
        _("A picture holds at most %s pixels of this level, not %s. Choose a shorter range."),
        hop_milli_text(longest).text, hop_milli_text(range.high - range.low).text);
    return false;
  }
  return true;
}

/* The strips lie under one another if the game runs across, and side by side if it runs up. */
typedef struct {
  bool runs_across;
  double zoom;
  HopSpan along, across;
  int strips, length, thickness;
} Sheet;

/* The field, with its ground and ceiling, and as much of an open sky as has objects in it. */
static HopSpan span_across(const HopLevel *level, HopSpan range) {
  const HopRules *rules = &level->rules;
  if (level->game->forward == HOP_AXIS_Y)
    return (HopSpan){0, rules->width};
  HopMilli top = rules->height;
  for (guint index = 0; index < level->objects->len; index++) {
    HopBox box = hop_level_object(level, index)->box;
    if (hop_spans_touch(hop_box_span(box, HOP_AXIS_X), range))
      top = MAX(top, hop_box_top(box));
  }
  HopMilli lintel = (HopMilli)(HOP_LINTEL * (double)rules->height);
  HopMilli reach = hop_game_looks[level->game->id]->reach(rules).high;
  return (HopSpan){(HopMilli)(-HOP_APRON * (double)rules->height), MIN(top, reach - 1) + lintel};
}

static Sheet lay_out_whole(HopSpan range, HopSpan across) {
  double length = (double)(range.high - range.low) / 1000;
  double thickness = (double)(across.high - across.low) / 1000;
  double zoom =
      fmin(sqrt(HOP_EXPORT_PIXELS / (length * thickness)), LONGEST_SIDE / fmax(length, thickness));
  zoom = fmin(zoom, 1);
  return (Sheet){
      true, zoom, range, across, 1, MAX((int)(length * zoom), 1), MAX((int)(thickness * zoom), 1)};
}

static Sheet lay_out(const HopLevel *level, HopSpan range) {
  HopBox all;
  if (find_whole(level, &all))
    return lay_out_whole(range, hop_box_span(all, HOP_AXIS_Y));
  Sheet sheet = {level->game->forward == HOP_AXIS_X, .along = range,
                 .across = span_across(level, range)};
  double field = (double)field_thickness(level) / 1000;
  double length = (double)(range.high - range.low) / 1000;
  double thickness = (double)(sheet.across.high - sheet.across.low) / 1000;
  sheet.zoom = CLAMP(field, THINNEST_FIELD, THICKEST_FIELD) / field;
  for (;; sheet.zoom *= 0.95) {
    sheet.thickness = (int)round(thickness * sheet.zoom);
    double pitch = sheet.thickness + STRIP_GAP, whole = length * sheet.zoom;
    sheet.strips = (int)ceil(whole / fmax(STRIP_LENGTH, sqrt(whole * pitch)));
    sheet.length = (int)ceil(whole / sheet.strips);
    if (pitch * sheet.strips * sheet.length <= HOP_EXPORT_PIXELS)
      return sheet;
  }
}

static void paint_sheet(cairo_t *cr, const HopLevel *level, const HopExport *request,
                        const Sheet *sheet) {
  g_autoptr(HopPainter) painter = hop_painter_new();
  /* In a maze the route may come back from anywhere. */
  HopBox whole;
  HopSpan traced = find_whole(level, &whole) ? hop_box_span(whole, HOP_AXIS_X) : sheet->along;
  g_autoptr(GArray) points = hop_trace_route(level, request->route, traced, sheet->zoom);
  hop_painter_set_scale(painter, request->format == HOP_EXPORT_SVG ? 0 : 1);
  hop_set_rgba(cr, hop_rgba((HopPalette){hop_level_theme(level)}, HOP_INK));
  cairo_paint(cr);
  for (int strip = 0; strip < sheet->strips; strip++) {
    double along = (double)sheet->along.low / 1000 + strip * (sheet->length / sheet->zoom);
    double across = (double)sheet->across.low / 1000,
           offset = strip * (sheet->thickness + STRIP_GAP);
    HopScene scene = {level,
                      {across, along, sheet->zoom, sheet->thickness, sheet->length},
                      -1,
                      .is_picture = true};
    if (sheet->runs_across)
      scene.view = (HopView){along, across, sheet->zoom, sheet->length, sheet->thickness};
    cairo_save(cr);
    cairo_translate(cr, sheet->runs_across ? 0 : offset, sheet->runs_across ? offset : 0);
    cairo_rectangle(cr, 0, 0, scene.view.width, scene.view.height);
    cairo_clip(cr);
    hop_paint_level(painter, cr, &scene);
    hop_paint_route(cr, &scene, points);
    cairo_restore(cr);
  }
}

static bool fail(GError **error, const char *cause) {
  g_set_error(error, G_IO_ERROR, G_IO_ERROR_FAILED, _("Cannot draw the picture: %s"), cause);
  return false;
}

static bool check(cairo_status_t status, GError **error) {
  return status == CAIRO_STATUS_SUCCESS || fail(error, cairo_status_to_string(status));
}

static bool paint_on(cairo_surface_t *surface, const HopLevel *level, const HopExport *request,
                     const Sheet *sheet, GError **error) {
  cairo_t *cr = cairo_create(surface);
  paint_sheet(cr, level, request, sheet);
  bool is_painted = check(cairo_status(cr), error);
  cairo_destroy(cr);
  return is_painted;
}

static cairo_status_t append(void *bytes, const unsigned char *data, unsigned length) {
  g_byte_array_append(bytes, data, length);
  return CAIRO_STATUS_SUCCESS;
}

/* Spoils the image, whose pixels are packed where they lie. Cairo's own writer tries every filter
 * on every row, which takes five times as long to save a tenth of the bytes. */
static GBytes *write_png(cairo_surface_t *image, GError **error) {
  png_image png = {.version = PNG_IMAGE_VERSION,
                   .width = cairo_image_surface_get_width(image),
                   .height = cairo_image_surface_get_height(image),
                   .format = PNG_FORMAT_RGB,
                   .flags = PNG_IMAGE_FLAG_FAST};
  cairo_surface_flush(image);
  guint8 *packed = cairo_image_surface_get_data(image);
  const guint32 *pixels = (const void *)packed;
  for (gsize place = 0; place < (gsize)png.width * png.height; place++) {
    guint32 pixel = pixels[place];
    packed[3 * place] = pixel >> 16;
    packed[3 * place + 1] = pixel >> 8;
    packed[3 * place + 2] = pixel;
  }
  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
  g_autofree void *file = g_malloc(size);
  if (!png_image_write_to_memory(&png, file, &size, false, packed, 0, nullptr)) {
    fail(error, png.message);
    return nullptr;
  }
  return g_bytes_new(file, size);
}

GBytes *hop_export(const HopLevel *level, const HopExport *request, GError **error) {
  if (!hop_export_check_range(level, request->range, error))
    return nullptr;
  Sheet sheet = lay_out(level, request->range);
  int stack = sheet.strips * (sheet.thickness + STRIP_GAP) - STRIP_GAP;
  int width = sheet.runs_across ? sheet.length : stack;
  int height = sheet.runs_across ? stack : sheet.length;

  if (request->format == HOP_EXPORT_PNG) {
    g_autoptr(Surface) image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
    return paint_on(image, level, request, &sheet, error) ? write_png(image, error) : nullptr;
  }
  g_autoptr(GByteArray) bytes = g_byte_array_new();
  g_autoptr(Surface) svg = cairo_svg_surface_create_for_stream(append, bytes, width, height);
  cairo_svg_surface_set_document_unit(svg, CAIRO_SVG_UNIT_PX);
  if (!paint_on(svg, level, request, &sheet, error))
    return nullptr;
  cairo_surface_finish(svg);
  return check(cairo_surface_status(svg), error)
             ? g_byte_array_free_to_bytes(g_steal_pointer(&bytes))
             : nullptr;
}
