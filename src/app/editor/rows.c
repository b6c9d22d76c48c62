#include "app/editor/rows.h"

#include "app/widgets.h"

#define HANDLER "handler"

static void report_changes(gpointer control, const char *signal, GCallback handler,
                           gpointer holder) {
  gulong id = hop_follow(control, signal, handler, holder);
  g_object_set_data(control, HANDLER, GSIZE_TO_POINTER(id));
}

static gulong handler_of(gpointer control) {
  return GPOINTER_TO_SIZE(g_object_get_data(control, HANDLER));
}

static GtkWidget *add_row(GtkBox *parent, const char *label, GtkOrientation orientation,
                          GtkWidget *control) {
  GtkWidget *row = gtk_box_new(orientation, 4);
  gtk_box_append(GTK_BOX(row),
                 g_object_new(GTK_TYPE_LABEL, "label", label, "xalign", 0.0, "hexpand", TRUE,
                              "ellipsize", PANGO_ELLIPSIZE_END, nullptr));
  gtk_box_append(GTK_BOX(row), control);
  gtk_box_append(parent, row);
  gtk_accessible_update_property(GTK_ACCESSIBLE(control), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
  return control;
}

GtkWidget *hop_row_add(GtkBox *parent, const char *label, GtkWidget *control) {
  /* The focus goes to the button inside a drop-down, which has no name of its own. */
  if (GTK_IS_DROP_DOWN(control))
    gtk_accessible_update_property(GTK_ACCESSIBLE(gtk_widget_get_first_child(control)),
                                   GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
  return add_row(parent, label, GTK_ORIENTATION_HORIZONTAL, control);
}

GtkDropDown *hop_choice_row_add(GtkBox *parent, const char *label, const char *const *labels,
                                GCallback chosen, gpointer holder) {
  GtkWidget *choice = hop_row_add(parent, label, gtk_drop_down_new_from_strings(labels));
  report_changes(choice, "notify::selected", chosen, holder);
  return GTK_DROP_DOWN(choice);
}

void hop_choice_show(GtkDropDown *choice, guint place) {
  g_signal_handler_block(choice, handler_of(choice));
  gtk_drop_down_set_selected(choice, place);
  g_signal_handler_unblock(choice, handler_of(choice));
}

static gboolean resize(GtkWidget *widget, GdkFrameClock *clock, gpointer data) {
  gtk_widget_queue_resize(widget);
  return G_SOURCE_REMOVE;
}

static void resize_soon(GtkWidget *widget) {
  gtk_widget_add_tick_callback(widget, resize, nullptr, nullptr);
}

/* The document keeps the one history, so the boxes keep none. */
GObject *hop_text_row_add(GtkBox *parent, const char *label, bool wraps, GCallback typed,
                          gpointer holder) {
  GtkWidget *control = wraps ? g_object_new(GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR,
                                            "accepts-tab", FALSE, nullptr)
                             : gtk_entry_new();
  add_row(parent, label, GTK_ORIENTATION_VERTICAL, control);
  /* A text view outside a scrolled window does not ask for more room as its text wraps. */
  if (wraps)
    hop_follow(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(control)), "notify::upper",
               G_CALLBACK(resize_soon), control);
  gpointer box = wraps ? (gpointer)gtk_text_view_get_buffer(GTK_TEXT_VIEW(control)) : control;
  g_object_set(box, "enable-undo", FALSE, nullptr);
  report_changes(box, "changed", typed, holder);
  return box;
}

char *hop_text_box_get(GObject *box) {
  char *text;
  g_object_get(box, "text", &text, nullptr);
  return text;
}

void hop_text_box_show(GObject *box, const char *text) {
  g_autofree char *shown = hop_text_box_get(box);
  text = text != nullptr ? text : "";
  if (g_str_equal(shown, text))
    return;
  g_signal_handler_block(box, handler_of(box));
  g_object_set(box, "text", text, nullptr);
  g_signal_handler_unblock(box, handler_of(box));
}
