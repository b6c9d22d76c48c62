/* Loaded into the app with LD_PRELOAD by the window's benchmark. For each game, thumbnail or editor
 * that the app draws, it prints which, the monotonic time, and the thread's processor time. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <gtk/gtk.h>

static double seconds(clockid_t clock) {
  struct timespec now;
  clock_gettime(clock, &now);
  return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static gboolean print_note(gpointer what) {
  g_printerr("%s %f %f\n", (char *)what, seconds(CLOCK_MONOTONIC),
             seconds(CLOCK_THREAD_CPUTIME_ID));
  return G_SOURCE_REMOVE;
}

/* Not before GTK has rendered the frame and put it on the screen. */
static void note(const char *what) {
  g_idle_add_full(G_PRIORITY_HIGH, print_note, (gpointer)what, nullptr);
}

cairo_t *gtk_snapshot_append_cairo(GtkSnapshot *snapshot, const graphene_rect_t *bounds) {
  cairo_t *(*real)(GtkSnapshot *, const graphene_rect_t *) = dlsym(RTLD_NEXT, __func__);
  note("canvas");
  return real(snapshot, bounds);
}

void gtk_snapshot_append_texture(GtkSnapshot *snapshot, GdkTexture *texture,
                                 const graphene_rect_t *bounds) {
  void (*real)(GtkSnapshot *, GdkTexture *, const graphene_rect_t *) = dlsym(RTLD_NEXT, __func__);
  note("thumbnail");
  real(snapshot, texture, bounds);
}

/* The rulers are the last of the editor's canvas to be drawn. */
PangoLayout *gtk_widget_create_pango_layout(GtkWidget *widget, const char *text) {
  PangoLayout *(*real)(GtkWidget *, const char *) = dlsym(RTLD_NEXT, __func__);
  note("editor");
  return real(widget, text);
}
