#include "app/arcade/badges.h"

#include "app/widgets.h"
#include "render/painter.h"
#include "solver/rating.h"

#include <glib/gi18n.h>
#include <math.h>

static const struct {
  const char *name;
  HopMetal metal;
} medals[HOP_MEDAL_COUNT] = {
    [HOP_MEDAL_BRONZE] = {N_("Bronze medal"), HOP_METAL_BRONZE},
    [HOP_MEDAL_SILVER] = {N_("Silver medal"), HOP_METAL_SILVER},
    [HOP_MEDAL_GOLD] = {N_("Gold medal"), HOP_METAL_GOLD},
};

static void trace_star(cairo_t *cr, double x, double y, double radius) {
  cairo_new_sub_path(cr);
  for (int corner = 0; corner < 10; corner++) {
    double reach = corner % 2 == 0 ? radius : radius * 0.5;
    cairo_line_to(cr, x + reach * sin(corner * G_PI / 5), y - reach * cos(corner * G_PI / 5));
  }
  cairo_close_path(cr);
}

static void fill_with_gold(cairo_t *cr) {
  cairo_set_source_rgb(cr, 1, 0.8, 0.24);
  cairo_fill_preserve(cr);
  cairo_set_source_rgb(cr, 0.8, 0.52, 0.05);
  cairo_set_line_width(cr, 1);
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke(cr);
}

static void draw_stars(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data) {
  double step = (double)width / HOP_MAX_STARS;
  for (int star = 0; star < HOP_MAX_STARS; star++) {
    trace_star(cr, (star + 0.5) * step, height / 2.0 + step * 0.04, step * 0.46);
    if (star < GPOINTER_TO_INT(data)) {
      fill_with_gold(cr);
    } else {
      cairo_set_source_rgba(cr, 0.5, 0.5, 0.5, 0.3);
      cairo_fill(cr);
    }
  }
}

void hop_show_stars(GtkDrawingArea *area, int stars) {
  g_autofree char *name = g_strdup_printf(
      ngettext("Difficulty: %d star", "Difficulty: %d stars", (gulong)stars), stars);
  hop_widget_name(GTK_WIDGET(area), name);
  gtk_widget_set_visible(GTK_WIDGET(area), stars > 0);
  gtk_drawing_area_set_draw_func(area, draw_stars, GINT_TO_POINTER(stars), nullptr);
}

/* Moves to the largest square in the middle, and returns its side. */
static int enter_square(cairo_t *cr, int width, int height) {
  int size = MIN(width, height);
  cairo_translate(cr, (width - size) / 2.0, (height - size) / 2.0);
  return size;
}

static void draw_medal(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data) {
  hop_paint_medal(cr, medals[GPOINTER_TO_INT(data)].metal, enter_square(cr, width, height));
}

void hop_show_medal(GtkDrawingArea *area, HopMedal medal) {
  gtk_widget_set_visible(GTK_WIDGET(area), medal != HOP_MEDAL_NONE);
  if (medal == HOP_MEDAL_NONE)
    return;
  hop_widget_name(GTK_WIDGET(area), _(medals[medal].name));
  gtk_drawing_area_set_draw_func(area, draw_medal, GINT_TO_POINTER(medal), nullptr);
}

typedef struct {
  const HopGame *game;
  HopKind kind;
} Object;

static void draw_object(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data) {
  const Object *object = data;
  hop_paint_icon(cr, object->game, object->kind, enter_square(cr, width, height));
}

void hop_show_object(GtkDrawingArea *area, const HopGame *game, HopKind kind) {
  const char *name = kind == HOP_NO_KIND ? game->label : hop_kinds[kind].label;
  gtk_accessible_update_property(GTK_ACCESSIBLE(area), GTK_ACCESSIBLE_PROPERTY_LABEL, _(name), -1);
  Object object = {game, kind};
  gtk_drawing_area_set_draw_func(area, draw_object, g_memdup2(&object, sizeof object), g_free);
}
