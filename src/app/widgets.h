/* Small things that every page needs. */
#pragma once

#include "engine/state.h"

#include <adwaita.h>

/* The resource path of a file under ui/. */
#define HOP_RESOURCE(file) ("/app/hopwright/Hopwright/" file)

/* Shows plain text in the toast overlay that holds `widget`. */
void hop_toast(GtkWidget *widget, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Shows one page and hides the rest, which GTK 4.8 would go on offering to screen readers. */
void hop_stack_show(GtkStack *stack, gpointer page);

/* Gives a control with no text its tooltip and its accessible name. */
void hop_widget_name(GtkWidget *widget, const char *name);
/* Sets plain text, and hides the label if there is none. */
void hop_label_show(GtkLabel *label, const char *text);
void hop_show_play_or_pause(GtkButton *button, bool is_playing);

char *hop_number_text(gint64 number);
/* Minutes and seconds. */
char *hop_duration_text(const HopRules *rules, gint64 ticks);
/* A level's title, or a stand-in for an empty one. */
const char *hop_title_text(const char *title);
const char *hop_outcome_title(HopOutcome outcome);
