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
  for (GtkWidget *child = gtk_widget_get_first_child(GTK_WIDGET(stack)); child != NULL;
       child = gtk_widget_get_next_sibling(child))
    gtk_widget_set_visible(child, child == page);
}

void hop_widget_name(GtkWidget *widget, const char *name) {
  gtk_widget_set_tooltip_text(widget, name);
  gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void hop_label_show(GtkLabel *label, const char *text) {
  gtk_label_set_text(label, text != NULL ? text : "");
  gtk_widget_set_visible(GTK_WIDGET(label), text != NULL && *text != '\0');
}

void hop_show_play_or_pause(GtkButton *button, bool is_playing) {
  const char *icon = is_playing ? "media-playback-pause-symbolic" : "media-playback-start-symbolic";
  if (g_strcmp0(icon, gtk_button_get_icon_name(button)) == 0)
    return;
  gtk_button_set_icon_name(button, icon);
  hop_widget_name(GTK_WIDGET(button), is_playing ? _("Pause") : _("Play"));
}

char *hop_number_text(gint64 number) {
  return g_strdup_printf("%" G_GINT64_FORMAT, number);
}

char *hop_duration_text(const HopRules *rules, gint64 ticks) {
  gint64 seconds = ticks * rules->tick_ms / G_USEC_PER_SEC;
  return g_strdup_printf("%" G_GINT64_FORMAT ":%02d", seconds / 60, (int)(seconds % 60));
}

const char *hop_title_text(const char *title) {
  return *title != '\0' ? title : _("Untitled");
}

const char *hop_outcome_title(HopOutcome outcome) {
  return outcome == HOP_WON ? _("You Made It!") : _("Game Over");
}
