/* The numbers of the selected objects. */
#include "app/editor/panels.h"

#include "app/editor/rows.h"
#include "app/widgets.h"
#include "edit/commands.h"
#include "edit/habits.h"

#include <glib/gi18n.h>

#define HOP_TYPE_INSPECTOR hop_inspector_get_type()
G_DECLARE_FINAL_TYPE(HopInspector, hop_inspector, HOP, INSPECTOR, GtkBox)

struct _HopInspector {
  GtkBox parent_instance;
  HopWorkspace *workspace;
  GtkWidget *arrange;
  GtkLabel *heading, *help, *climb;
  GtkBox *box_rows, *move_rows, *note_rows;
  GtkCheckButton *moving;
  GtkDropDown *kind;
  GObject *note;
  HopNumberRow *numbers[HOP_OBJECT_FIELD_COUNT];
  bool is_refreshing;
};

G_DEFINE_FINAL_TYPE(HopInspector, hop_inspector, GTK_TYPE_BOX)

static const HopObject *selected(HopInspector *self, guint place) {
  const GArray *selection = hop_document_selection(self->workspace->document);
  return place < selection->len
             ? hop_level_object(self->workspace->level, g_array_index(selection, guint, place))
             : nullptr;
}

static const char *note_of(const HopObject *object) {
  return object->notes != nullptr ? object->notes->note : nullptr;
}

/* What the selected objects have in common, found in one pass. */
typedef struct {
  guint present, mixed; /* HOP_BIT of each HopObjectField. */
  gint64 values[HOP_OBJECT_FIELD_COUNT];
  bool kinds_differ, notes_differ, some_are_still;
} Summary;

static Summary summarise(HopInspector *self) {
  Summary summary = {};
  const HopObject *first = selected(self, 0), *object;
  for (guint place = 0; (object = selected(self, place)) != nullptr; place++) {
    summary.kinds_differ |= object->kind != first->kind;
    summary.notes_differ |= g_strcmp0(note_of(object), note_of(first)) != 0;
    summary.some_are_still |= object->move.period == 0;
    for (int field = 0; field < HOP_OBJECT_FIELD_COUNT; field++) {
      if ((summary.mixed & HOP_BIT(field)) || !hop_object_has_field(object, field))
        continue;
      gint64 value = hop_object_field_value(object, field, &self->workspace->level->rules);
      if ((summary.present & HOP_BIT(field)) && value != summary.values[field])
        summary.mixed |= HOP_BIT(field);
      summary.present |= HOP_BIT(field);
      summary.values[field] = value;
    }
  }
  return summary;
}

static guint place_of_kind(const HopGame *game, HopKind kind) {
  guint place = 0;
  while (hop_game_kind(game, place) != kind)
    place++;
  return place;
}

static void show_heading(HopInspector *self, const Summary *summary) {
  const HopObject *first = selected(self, 0);
  guint count = hop_document_selection(self->workspace->document)->len;
  g_autofree char *counted = g_strdup_printf(ngettext("%u object", "%u objects", count), count);
  hop_label_show(self->heading, count > 1 ? counted : _(hop_kinds[first->kind].label));
  hop_label_show(self->help, summary->kinds_differ ? nullptr : _(hop_kinds[first->kind].help));
  gtk_widget_set_visible(self->arrange, count > 1);

  bool has_one_climb = !summary->kinds_differ && hop_kinds[first->kind].has_power &&
                       !(summary->mixed & HOP_BIT(HOP_OBJECT_POWER));
  HopMilli climb = hop_object_climb(first, &self->workspace->level->rules);
  g_autofree char *climbs = g_strdup_printf(_("Lifts the player %s px"),
                                            hop_milli_text(hop_round_to(climb, HOP_PX(1))).text);
  hop_label_show(self->climb, has_one_climb ? climbs : nullptr);
}

static void refresh(HopInspector *self) {
  const HopObject *first = selected(self, 0);
  if (first == nullptr)
    return;
  Summary summary = summarise(self);
  show_heading(self, &summary);
  /* The place after the last kind reads "Mixed". */
  hop_choice_show(self->kind, place_of_kind(self->workspace->level->game,
                                            summary.kinds_differ ? HOP_NO_KIND : first->kind));
  for (int field = 0; field < HOP_OBJECT_FIELD_COUNT; field++) {
    gtk_widget_set_visible(GTK_WIDGET(self->numbers[field]), summary.present & HOP_BIT(field));
    hop_number_row_show(self->numbers[field],
                        summary.mixed & HOP_BIT(field) ? nullptr : &summary.values[field]);
  }
  bool some_move = summary.present & HOP_BIT(HOP_OBJECT_MOVE_PERIOD);
  self->is_refreshing = true;
  gtk_check_button_set_active(self->moving, some_move && !summary.some_are_still);
  gtk_check_button_set_inconsistent(self->moving, some_move && summary.some_are_still);
  self->is_refreshing = false;
  /* One box cannot show several notes, and typing in it would replace them all unseen. */
  gtk_widget_set_visible(GTK_WIDGET(self->note_rows), !summary.notes_differ);
  hop_text_box_show(self->note, note_of(first));
}

static void on_number_entered(HopInspector *self, gint64 value, HopNumberRow *row) {
  hop_edit_set_field(self->workspace->document, hop_number_row_field(row) - hop_object_fields,
                     value);
}

static void on_kind_chosen(HopInspector *self) {
  HopKind kind =
      hop_game_kind(self->workspace->level->game, gtk_drop_down_get_selected(self->kind));
  if (kind != HOP_NO_KIND)
    hop_edit_set_kind(self->workspace->document, kind);
  else
    refresh(self);
}

static void on_moving_toggled(HopInspector *self) {
  if (!self->is_refreshing)
    hop_edit_set_moving(self->workspace->document, gtk_check_button_get_active(self->moving));
}

static void on_note_typed(HopInspector *self) {
  g_autofree char *note = hop_text_box_get(self->note);
  hop_edit_set_note(self->workspace->document, note);
}

static void add_rows(HopInspector *self) {
  const char *labels[HOP_KIND_COUNT + 2] = {};
  guint count = 0;
  for (HopKind kind; (kind = hop_game_kind(self->workspace->level->game, count)) != HOP_NO_KIND;)
    labels[count++] = _(hop_kinds[kind].label);
  labels[count] = _("Mixed");
  self->kind =
      hop_choice_row_add(self->box_rows, _("Type"), labels, G_CALLBACK(on_kind_chosen), self);

  for (int field = 0; field < HOP_OBJECT_FIELD_COUNT; field++)
    self->numbers[field] = hop_number_row_add(
        field < HOP_OBJECT_MOVE_DX ? self->box_rows : self->move_rows, self->workspace,
        &hop_object_fields[field], G_CALLBACK(on_number_entered), self);
  self->note = hop_text_row_add(self->note_rows, _("Note"), true, G_CALLBACK(on_note_typed), self);
}

GtkWidget *hop_inspector_new(HopWorkspace *workspace) {
  HopInspector *self = g_object_new(HOP_TYPE_INSPECTOR, nullptr);
  self->workspace = hop_workspace_hold(workspace, self);
  add_rows(self);
  hop_follow(workspace->document, "changed", G_CALLBACK(refresh), self);
  hop_follow(workspace->document, "selection-changed", G_CALLBACK(refresh), self);
  refresh(self);
  return GTK_WIDGET(self);
}

static void hop_inspector_class_init(HopInspectorClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, HOP_RESOURCE("editor/inspector.ui"));
  gtk_widget_class_bind_template_child(widget_class, HopInspector, heading);
  gtk_widget_class_bind_template_child(widget_class, HopInspector, help);
  gtk_widget_class_bind_template_child(widget_class, HopInspector, climb);
  gtk_widget_class_bind_template_child(widget_class, HopInspector, arrange);
  gtk_widget_class_bind_template_child(widget_class, HopInspector, box_rows);
  gtk_widget_class_bind_template_child(widget_class, HopInspector, move_rows);
  gtk_widget_class_bind_template_child(widget_class, HopInspector, note_rows);
  gtk_widget_class_bind_template_child(widget_class, HopInspector, moving);
  gtk_widget_class_bind_template_callback(widget_class, on_moving_toggled);
}

static void hop_inspector_init(HopInspector *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
