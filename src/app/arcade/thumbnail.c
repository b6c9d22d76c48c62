#include "app/arcade/thumbnail.h"

#include <math.h>

/* Pictures are made in steps of width, so that few are cached and a resize redraws few. */
constexpr int WIDTH_STEP = 16;

struct _HopThumbnail {
  GtkWidget parent_instance;
  HopCatalog *catalog;
  HopContest *contest;
  int width, height;
  GCancellable *fetching;
  GdkTexture *texture;
  bool is_current; /* Otherwise a texture of another size stands in. */
};

G_DEFINE_FINAL_TYPE(HopThumbnail, hop_thumbnail, GTK_TYPE_WIDGET)

static void take_surface(HopThumbnail *self, cairo_surface_t *surface) {
  cairo_surface_flush(surface);
  int height = cairo_image_surface_get_height(surface);
  gsize stride = cairo_image_surface_get_stride(surface);
  g_autoptr(GBytes) pixels =
      g_bytes_new_with_free_func(cairo_image_surface_get_data(surface), stride * height,
                                 (GDestroyNotify)cairo_surface_destroy, surface);
  g_clear_object(&self->texture);
  self->texture = gdk_memory_texture_new(cairo_image_surface_get_width(surface), height,
                                         GDK_MEMORY_DEFAULT, pixels, stride);
  self->is_current = true;
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void on_drawn(GObject *entry, GAsyncResult *result, gpointer self) {
  cairo_surface_t *surface = hop_previews_draw_finish(result, nullptr);
  if (surface != nullptr)
    take_surface(self, surface);
}

/* For a generated level, which is small and has no file to be cached by. */
static void draw_now(HopThumbnail *self, int width, int height) {
  g_autoptr(HopLevel) level = hop_contest_load(self->contest, nullptr);
  g_autoptr(HopPainter) painter = hop_painter_new();
  cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
  cairo_t *cr = cairo_create(surface);
  hop_paint_thumbnail(painter, cr, level, width, height);
  cairo_destroy(cr);
  take_surface(self, surface);
}

static void stop_fetching(HopThumbnail *self) {
  g_cancellable_cancel(self->fetching);
  g_clear_object(&self->fetching);
}

static void fetch(HopThumbnail *self) {
  stop_fetching(self);
  if (self->contest == nullptr || self->width == 0 || !gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;
  int scale = gtk_widget_get_scale_factor(GTK_WIDGET(self));
  HopEntry *entry = self->contest->entry;
  if (entry == nullptr) {
    draw_now(self, self->width * scale, self->height * scale);
    return;
  }
  if (entry->levels != nullptr && entry->levels->len > 0)
    entry = entry->levels->pdata[0];
  if (entry->fingerprint == nullptr)
    return;
  self->fetching = g_cancellable_new();
  hop_previews_draw(self->catalog->previews, entry, self->width * scale, self->height * scale,
                    self->fetching, on_drawn, self);
}

void hop_thumbnail_show(HopThumbnail *self, HopCatalog *catalog, HopContest *contest) {
  g_set_object(&self->catalog, catalog);
  g_set_object(&self->contest, contest);
  g_clear_object(&self->texture);
  self->is_current = false;
  fetch(self);
}

static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  HopThumbnail *self = HOP_THUMBNAIL(widget);
  if (self->texture == nullptr)
    return;
  double width = gtk_widget_get_width(widget);
  graphene_rect_t place =
      GRAPHENE_RECT_INIT(floor((width - self->width) / 2), 0, self->width, self->height);
  gtk_snapshot_append_texture(snapshot, self->texture, &place);
}

static void size_allocate(GtkWidget *widget, int width, int height, int baseline) {
  HopThumbnail *self = HOP_THUMBNAIL(widget);
  width = (width + WIDTH_STEP - 1) / WIDTH_STEP * WIDTH_STEP;
  if (width == self->width && height == self->height)
    return;
  self->width = width;
  self->height = height;
  self->is_current = false;
  fetch(self);
}

static void map(GtkWidget *widget) {
  GTK_WIDGET_CLASS(hop_thumbnail_parent_class)->map(widget);
  if (!HOP_THUMBNAIL(widget)->is_current)
    fetch(HOP_THUMBNAIL(widget));
}

static void unmap(GtkWidget *widget) {
  stop_fetching(HOP_THUMBNAIL(widget));
  GTK_WIDGET_CLASS(hop_thumbnail_parent_class)->unmap(widget);
}

static void dispose(GObject *object) {
  HopThumbnail *self = HOP_THUMBNAIL(object);
  g_clear_object(&self->catalog);
  g_clear_object(&self->contest);
  g_clear_object(&self->texture);
  G_OBJECT_CLASS(hop_thumbnail_parent_class)->dispose(object);
}

static void hop_thumbnail_class_init(HopThumbnailClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = dispose;
  widget_class->snapshot = snapshot;
  widget_class->size_allocate = size_allocate;
  widget_class->map = map;
  widget_class->unmap = unmap;
  gtk_widget_class_set_css_name(widget_class, "thumbnail");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void hop_thumbnail_init(HopThumbnail *self) {
  gtk_widget_set_overflow(GTK_WIDGET(self), GTK_OVERFLOW_HIDDEN);
  g_signal_connect(self, "notify::scale-factor", G_CALLBACK(fetch), nullptr);
}
