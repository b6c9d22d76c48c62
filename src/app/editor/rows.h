/* The labelled controls of the inspector. Each is given its value, and reports the user's alone. */
#pragma once

#include "app/editor/workspace.h"
#include "engine/field.h"

#include <adwaita.h>

/* A number. The steps that its arrow keys make are one in the history, until the user moves on.
 *
 * Signals:
 *   "entered" (gint64 value)
 *   "reset" */
#define HOP_TYPE_NUMBER_ROW hop_number_row_get_type()
G_DECLARE_FINAL_TYPE(HopNumberRow, hop_number_row, HOP, NUMBER_ROW, GtkBox)

HopNumberRow *hop_number_row_add(GtkBox *parent, HopWorkspace *workspace, const HopField *field,
                                 GCallback entered, gpointer holder);
const HopField *hop_number_row_field(HopNumberRow *self);
/* `value` is nullptr where the objects differ. */
void hop_number_row_show(HopNumberRow *self, const gint64 *value);
void hop_number_row_offer_reset(HopNumberRow *self, bool offered);

/* Puts the control beside its label, and returns it. */
GtkWidget *hop_row_add(GtkBox *parent, const char *label, GtkWidget *control);

/* One of a few. `labels` ends in nullptr, and is translated. Returns the row's GtkDropDown. */
GtkDropDown *hop_choice_row_add(GtkBox *parent, const char *label, const char *const *labels,
                                GCallback chosen, gpointer holder);
/* Without calling `chosen`. */
void hop_choice_show(GtkDropDown *choice, guint place);

/* Text of one line, or of several if `wraps`. `typed` gets `holder` and the returned object, a
 * text box, at each key. */
GObject *hop_text_row_add(GtkBox *parent, const char *label, bool wraps, GCallback typed,
                          gpointer holder);
char *hop_text_box_get(GObject *box);
/* Without calling `typed`. */
void hop_text_box_show(GObject *box, const char *text);
