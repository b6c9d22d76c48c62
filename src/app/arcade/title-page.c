#include "app/arcade/title-page.h"

#include "app/devices.h"
#include "render/painter.h"

#include <glib/gi18n.h>

constexpr int LINGER_MS = 500;
constexpr int WIDEST = 1100;

struct _HopTitlePage {
  GtkWidget parent_instance;
  gint64 began_us;
  double ms;
  guint ticking;
};

G_DEFINE_FINAL_TYPE(HopTitlePage, hop_title_page, GTK_TYPE_WIDGET)

static gboolean finish(GtkWidget *widget) {
  gtk_widget_activate_action(widget, "page.back", nullptr);
  return GDK_EVENT_STOP;
}

static gboolean on_frame(GtkWidget *widget, GdkFrameClock *clock, gpointer data) {
  HopTitlePage *self = HOP_TITLE_PAGE(widget);
  gint64 now_us = gdk_frame_clock_get_frame_time(clock);
  if (self->began_us == 0)
    self->began_us = now_us;
  self->ms = (double)(now_us - self->began_us) / 1000;
  gtk_widget_queue_draw(widget);
  if (self->ms > HOP_TITLE_MS + LINGER_MS)
    finish(widget);
  return G_SOURCE_CONTINUE;
}

static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  int room_x = gtk_widget_get_width(widget), room_y = gtk_widget_get_height(widget);
  int width = MIN(room_x * 9 / 10, WIDEST), height = MIN(room_y, width / 2);
  cairo_t *cr = gtk_snapshot_append_cairo(snapshot, &GRAPHENE_RECT_INIT(0, 0, room_x, room_y));
  cairo_translate(cr, (room_x - width) / 2.0, (room_y - height) / 2.0);
  hop_paint_title(cr, width, height, MIN(HOP_TITLE_PAGE(widget)->ms, HOP_TITLE_MS));
  cairo_destroy(cr);
}

static void map(GtkWidget *widget) {
  GTK_WIDGET_CLASS(hop_title_page_parent_class)->map(widget);
  HOP_TITLE_PAGE(widget)->ticking =
      gtk_widget_add_tick_callback(widget, on_frame, nullptr, nullptr);
  g_settings_set_boolean(hop_settings(), "title-seen", TRUE);
  hop_sound_play_cue(hop_speaker(), HOP_CUE_TITLE);
}

static void unmap(GtkWidget *widget) {
  gtk_widget_remove_tick_callback(widget, HOP_TITLE_PAGE(widget)->ticking);
  GTK_WIDGET_CLASS(hop_title_page_parent_class)->unmap(widget);
}

static void hop_title_page_class_init(HopTitlePageClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  widget_class->snapshot = snapshot;
  widget_class->map = map;
  widget_class->unmap = unmap;
  gtk_widget_class_set_css_name(widget_class, "titlepage");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_BUTTON);
  gtk_widget_class_set_activate_signal(
      widget_class, g_signal_new_class_handler(
                        "activate", HOP_TYPE_TITLE_PAGE, G_SIGNAL_RUN_LAST | G_SIGNAL_ACTION,
                        G_CALLBACK(finish), nullptr, nullptr, nullptr, G_TYPE_NONE, 0));
}

static void finish_on(GtkWidget *widget, gpointer controller, const char *signal) {
  g_signal_connect_swapped(controller, signal, G_CALLBACK(finish), widget);
  gtk_widget_add_controller(widget, controller);
}

static void hop_title_page_init(HopTitlePage *self) {
  GtkWidget *widget = GTK_WIDGET(self);
  gtk_widget_set_focusable(widget, TRUE);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 _("Skip the Title"), -1);
  finish_on(widget, gtk_event_controller_key_new(), "key-pressed");
  finish_on(widget, gtk_gesture_click_new(), "released");
}
