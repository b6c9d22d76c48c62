#include "app/widgets.h"

#include <glib/gi18n.h>

void hop_toast(GtkWidget *widget, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *text = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  g_autofree char *valid = g_utf8_make_valid(text, -1);
  g_autofree char *markup = g_markup_escape_text(valid, -1);
  GtkWidget *overlay = gtk_widget_get_ancestor(widget, ADW_TYPE_TOAST_OVERLAY);
  adw_toast_overlay_add_toast(ADW_TOAST_OVERLAY(overlay), adw_toast_new(markup));
}

void hop_stack_show(GtkStack *stack, gpointer page) {
  gtk_widget_set_visible(page, TRUE);
  gtk_stack_set_visible_child(stack, page);
  for (GtkWidget *child = gtk_widget_get_first_child(GTK_WIDGET(stack)); child != nullptr;
       child = gtk_widget_get_next_sibling(child))
    gtk_widget_set_visible(child, child == page);
}

bool hop_focus_first(gpointer widget) {
  if (!gtk_widget_get_visible(widget))
    return false;
  if (gtk_widget_grab_focus(widget))
    return true;
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child != nullptr;
       child = gtk_widget_get_next_sibling(child))
    if (hop_focus_first(child))
      return true;
  return false;
}

/* For a visible widget, even in no window, GTK asks the display server where the pointer is. */
void hop_set_tooltip(GtkWidget *widget, const char *text) {
  bool hides = gtk_widget_get_root(widget) == nullptr && gtk_widget_get_visible(widget);
  if (hides)
    gtk_widget_set_visible(widget, FALSE);
  gtk_widget_set_tooltip_text(widget, text);
  if (hides)
    gtk_widget_set_visible(widget, TRUE);
}

void hop_widget_name(GtkWidget *widget, const char *name) {
  hop_set_tooltip(widget, name);
  gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void hop_label_show(GtkLabel *label, const char *text) {
  g_autofree char *brief = hop_brief_text(text);
  gtk_label_set_text(label, brief);
  gtk_widget_set_visible(GTK_WIDGET(label), *brief != '\0');
}

void hop_show_play_or_pause(GtkButton *button, bool is_playing) {
  const char *icon = is_playing ? "media-playback-pause-symbolic" : "media-playback-start-symbolic";
  if (g_strcmp0(icon, gtk_button_get_icon_name(button)) == 0)
    return;
  gtk_button_set_icon_name(button, icon);
  hop_widget_name(GTK_WIDGET(button), is_playing ? _("Pause") : C_("a replay", "Play"));
}

bool hop_may_animate(GtkWidget *widget) {
  gboolean animate;
  g_object_get(gtk_widget_get_settings(widget), "gtk-enable-animations", &animate, nullptr);
  return animate;
}

/* A tick is the start of a frame, so what is idle comes after its end. */
static gboolean on_first_frame(GtkWidget *widget, GdkFrameClock *clock, gpointer callback) {
  g_autoptr(GSource) idle = g_idle_source_new();
  g_source_set_closure(idle, g_cclosure_new_object(G_CALLBACK(callback), G_OBJECT(widget)));
  g_source_attach(idle, nullptr);
  return G_SOURCE_REMOVE;
}

void hop_after_first_frame(gpointer widget, GSourceFunc callback) {
  gtk_widget_add_tick_callback(widget, on_first_frame, (gpointer)callback, nullptr);
}
