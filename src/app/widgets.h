/* Small things that every page needs. */
#pragma once

#include "app/words.h"

#include <adwaita.h>

/* The resource path of a file under ui/. */
#define HOP_RESOURCE(file) ("/app/hopwright/Hopwright/" file)

/* Calls `handler(holder)` on a signal of `source` for as long as `holder` lives. */
static inline gulong hop_follow(gpointer source, const char *signal, GCallback handler,
                                gpointer holder) {
  return g_signal_connect_object(source, signal, handler, holder, G_CONNECT_SWAPPED);
}

/* Shows plain text in the toast overlay that holds `widget`. */
void hop_toast(GtkWidget *widget, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Shows one page and hides the rest, which GTK 4.8 would go on offering to screen readers. */
void hop_stack_show(GtkStack *stack, gpointer page);

/* Focuses the widget, or else the first within it that will have the focus. */
bool hop_focus_first(gpointer widget);

void hop_set_tooltip(GtkWidget *widget, const char *text);
/* Gives a control with no text its tooltip and its accessible name. */
void hop_widget_name(GtkWidget *widget, const char *name);
/* Sets plain text, made brief, and hides the label if there is none. */
void hop_label_show(GtkLabel *label, const char *text);
void hop_show_play_or_pause(GtkButton *button, bool is_playing);

/* Calls `callback` with the widget once it has been on the screen, for what would only put that
 * off. It returns G_SOURCE_REMOVE. */
void hop_after_first_frame(gpointer widget, GSourceFunc callback);

/* False if the system asks for reduced motion. */
bool hop_may_animate(GtkWidget *widget);
