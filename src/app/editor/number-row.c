#include "app/editor/rows.h"

#include "app/widgets.h"
#include "edit/typed.h"

#include <glib/gi18n.h>
#include <locale.h>

struct _HopNumberRow {
  GtkBox parent_instance;
  GtkLabel *label, *unit;
  GtkWidget *entry, *reset;
  const HopField *field;
  HopWorkspace *workspace;
  bool is_mixed;
  gint64 value;
};

G_DEFINE_FINAL_TYPE(HopNumberRow, hop_number_row, GTK_TYPE_BOX)

enum { ENTERED, RESET, SIGNAL_COUNT };
static guint signals[SIGNAL_COUNT];

static const struct {
  const char *label;
  gint64 step;
} units[] = {
    [HOP_UNIT_PIXELS] = {N_("px"), 1000},
    [HOP_UNIT_SPEED] = {N_("px/tick"), 100},
    [HOP_UNIT_ACCELERATION] = {N_("px/tick²"), 10},
    [HOP_UNIT_MILLISECONDS] = {N_("ms"), 1000},
    [HOP_UNIT_TICKS] = {N_("ticks"), 1},
    [HOP_UNIT_NUMBER] = {nullptr, 1},
};

static HopMilliText shown_text(HopNumberRow *self) {
  HopMilliText shown =
      self->is_mixed ? (HopMilliText){""} : hop_field_text(self->field, self->value);
  if (*localeconv()->decimal_point == ',')
    g_strdelimit(shown.text, ".", ',');
  return shown;
}

static bool has_typed_text(HopNumberRow *self) {
  return !g_str_equal(gtk_editable_get_text(GTK_EDITABLE(self->entry)), shown_text(self).text);
}

static void restore_text(HopNumberRow *self) {
  gtk_widget_remove_css_class(self->entry, "error");
  if (has_typed_text(self)) {
    gtk_editable_set_text(GTK_EDITABLE(self->entry), shown_text(self).text);
    gtk_editable_set_position(GTK_EDITABLE(self->entry), -1);
  }
}

void hop_number_row_show(HopNumberRow *self, const gint64 *value) {
  if (self->is_mixed != (value == nullptr)) {
    gtk_entry_set_placeholder_text(GTK_ENTRY(self->entry), value == nullptr ? _("Mixed") : "");
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->entry), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   value == nullptr ? _("Mixed") : "", -1);
  }
  self->is_mixed = value == nullptr;
  self->value = value != nullptr ? *value : 0;
  restore_text(self);
}

void hop_number_row_offer_reset(HopNumberRow *self, bool offered) {
  gtk_widget_set_visible(self->reset, offered);
}

const HopField *hop_number_row_field(HopNumberRow *self) {
  return self->field;
}

static void take_typed_text(HopNumberRow *self) {
  if (!has_typed_text(self))
    return;
  gint64 value;
  g_autofree char *fault =
      hop_field_parse_typed(self->field, gtk_editable_get_text(GTK_EDITABLE(self->entry)), &value);
  if (fault != nullptr) {
    gtk_widget_add_css_class(self->entry, "error");
    hop_toast(GTK_WIDGET(self), "%s", fault);
    return;
  }
  g_signal_emit(self, signals[ENTERED], 0, value);
  hop_document_end_run(self->workspace->document);
  restore_text(self);
}

static void on_focus_left(HopNumberRow *self) {
  take_typed_text(self);
  restore_text(self);
  hop_document_end_run(self->workspace->document);
}

static gboolean on_key(HopNumberRow *self, guint keyval, guint keycode, GdkModifierType held) {
  if (keyval == GDK_KEY_Escape) {
    restore_text(self);
    return GDK_EVENT_PROPAGATE;
  }
  if ((keyval != GDK_KEY_Up && keyval != GDK_KEY_Down) || self->is_mixed)
    return GDK_EVENT_PROPAGATE;
  take_typed_text(self);
  gint64 step = units[self->field->unit].step * (held & GDK_SHIFT_MASK ? 10 : 1);
  gint64 value = self->value + (keyval == GDK_KEY_Up ? step : -step);
  g_signal_emit(self, signals[ENTERED], 0, CLAMP(value, self->field->min, self->field->max));
  return GDK_EVENT_STOP;
}

static void on_reset(HopNumberRow *self) {
  gtk_widget_grab_focus(self->entry);
  g_signal_emit(self, signals[RESET], 0);
}

HopNumberRow *hop_number_row_add(GtkBox *parent, HopWorkspace *workspace, const HopField *field,
                                 GCallback entered, gpointer holder) {
  HopNumberRow *self = g_object_new(HOP_TYPE_NUMBER_ROW, nullptr);
  self->workspace = hop_workspace_hold(workspace, self);
  self->field = field;
  gtk_label_set_text(self->label, _(field->label));
  const char *unit = units[field->unit].label;
  hop_label_show(self->unit, unit != nullptr ? _(unit) : nullptr);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->entry), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 _(field->label), -1);
  g_autofree char *reset = g_strdup_printf(_("Reset “%s”"), _(field->label));
  hop_widget_name(self->reset, reset);
  restore_text(self);
  hop_follow(self, "entered", entered, holder);
  gtk_box_append(parent, GTK_WIDGET(self));
  return self;
}

static void hop_number_row_class_init(HopNumberRowClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, HOP_RESOURCE("editor/number-row.ui"));
  gtk_widget_class_bind_template_child(widget_class, HopNumberRow, label);
  gtk_widget_class_bind_template_child(widget_class, HopNumberRow, unit);
  gtk_widget_class_bind_template_child(widget_class, HopNumberRow, entry);
  gtk_widget_class_bind_template_child(widget_class, HopNumberRow, reset);
  gtk_widget_class_bind_template_callback(widget_class, take_typed_text);
  gtk_widget_class_bind_template_callback(widget_class, on_focus_left);
  gtk_widget_class_bind_template_callback(widget_class, on_key);
  gtk_widget_class_bind_template_callback(widget_class, on_reset);
  static const char *const names[SIGNAL_COUNT] = {"entered", "reset"};
  for (int which = 0; which < SIGNAL_COUNT; which++)
    signals[which] = g_signal_new(names[which], HOP_TYPE_NUMBER_ROW, G_SIGNAL_RUN_LAST, 0, nullptr,
                                  nullptr, nullptr, G_TYPE_NONE, which == ENTERED, G_TYPE_INT64);
}

static void hop_number_row_init(HopNumberRow *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
