#include "app/editor/panels.h"

#include "app/dialogs.h"
#include "app/editor/viewport.h"
#include "app/widgets.h"
#include "edit/selection.h"
#include "edit/settings.h"

#include <glib/gi18n.h>

/* Rows are filled again at every step of a drag, so only so many are shown until asked for. */
constexpr int ROWS_AT_A_TIME = 12;

#define HOP_TYPE_PROBLEMS hop_problems_get_type()
G_DECLARE_FINAL_TYPE(HopProblems, hop_problems, HOP, PROBLEMS, GtkBox)

typedef struct {
  GtkWidget *row;
  GtkImage *icon;
  GtkLabel *message;
  GtkButton *button;
} Row;

struct _HopProblems {
  GtkBox parent_instance;
  HopWorkspace *workspace;
  GtkLabel *heading;
  GtkListBox *list;
  GtkWidget *more;
  GArray *rows; /* Of Row. */
  guint wanted;
};

G_DEFINE_FINAL_TYPE(HopProblems, hop_problems, GTK_TYPE_BOX)

void hop_problems_go_to(HopWorkspace *workspace, const HopFinding *finding) {
  if (finding->object != HOP_NO_OBJECT)
    hop_select_one(workspace->document, finding->object);
  hop_viewport_reveal(workspace, (HopBox){finding->at.x, finding->at.y});
}

static const HopFinding *finding_of(HopProblems *self, GtkListBoxRow *row) {
  return hop_workspace_finding(self->workspace, gtk_list_box_row_get_index(row));
}

static void on_row_activated(HopProblems *self, GtkListBoxRow *row) {
  const HopFinding *finding = finding_of(self, row);
  if (finding != nullptr)
    hop_problems_go_to(self->workspace, finding);
}

static void on_button_clicked(HopProblems *self, GtkWidget *button) {
  const HopFinding *finding =
      finding_of(self, GTK_LIST_BOX_ROW(gtk_widget_get_ancestor(button, GTK_TYPE_LIST_BOX_ROW)));
  if (finding == nullptr)
    return;
  gtk_widget_activate_action(button, "edit.focus-canvas", nullptr);
  hop_problems_go_to(self->workspace, finding);
  if (finding->severity == HOP_SEVERITY_ERROR)
    hop_adviser_repair(self->workspace->adviser, finding);
  else
    hop_edit_allow(self->workspace->document, finding);
}

static void add_row(HopProblems *self) {
  g_autoptr(GtkBuilder) parts =
      gtk_builder_new_from_resource(HOP_RESOURCE("editor/problem-row.ui"));
  Row row = {GTK_WIDGET(gtk_builder_get_object(parts, "row")),
             GTK_IMAGE(gtk_builder_get_object(parts, "icon")),
             GTK_LABEL(gtk_builder_get_object(parts, "message")),
             GTK_BUTTON(gtk_builder_get_object(parts, "button"))};
  hop_follow(row.button, "clicked", G_CALLBACK(on_button_clicked), self);
  gtk_list_box_append(self->list, row.row);
  g_array_append_val(self->rows, row);
}

static void fill_row(const Row *row, const HopFinding *finding) {
  g_autofree char *sentence = hop_sentence(finding->message);
  if (g_str_equal(sentence, gtk_label_get_text(row->message)))
    return;
  bool is_error = finding->severity == HOP_SEVERITY_ERROR;
  gtk_label_set_text(row->message, sentence);
  gtk_accessible_update_property(GTK_ACCESSIBLE(row->row), GTK_ACCESSIBLE_PROPERTY_LABEL, sentence,
                                 -1);
  gtk_image_set_from_icon_name(row->icon,
                               is_error ? "dialog-error-symbolic" : "dialog-warning-symbolic");
  gtk_widget_set_css_classes(GTK_WIDGET(row->icon),
                             (const char *[]){is_error ? "error" : "warning", nullptr});
  gtk_button_set_label(row->button, is_error ? _("Fix") : _("Allow"));
  gtk_widget_set_tooltip_text(GTK_WIDGET(row->button),
                              is_error ? _("Make the smallest change that opens this place")
                                       : _("This is meant: stop warning about it"));
}

static void refresh(HopProblems *self) {
  /* While a slow verdict is under way the list keeps its place, greyed, to spare a jump. */
  gtk_widget_set_sensitive(GTK_WIDGET(self), !self->workspace->checking);
  const GArray *findings = self->workspace->findings;
  if (findings == nullptr)
    return;
  guint shown = MIN(findings->len, self->wanted);
  while (self->rows->len < shown)
    add_row(self);
  for (guint place = 0; place < self->rows->len; place++) {
    const Row *row = &g_array_index(self->rows, Row, place);
    gtk_widget_set_visible(row->row, place < shown);
    if (place < shown)
      fill_row(row, &g_array_index(findings, HopFinding, place));
  }
  g_autofree char *heading =
      g_strdup_printf(ngettext("%u problem", "%u problems", findings->len), findings->len);
  hop_label_show(self->heading, heading);
  gtk_widget_set_visible(self->more, shown < findings->len);
  gtk_widget_set_visible(GTK_WIDGET(self), shown > 0);
}

static void show_more(HopProblems *self) {
  self->wanted *= 3;
  refresh(self);
}

GtkWidget *hop_problems_new(HopWorkspace *workspace) {
  HopProblems *self = g_object_new(HOP_TYPE_PROBLEMS, nullptr);
  self->workspace = hop_workspace_hold(workspace, self);
  hop_follow(workspace, "proof-changed", G_CALLBACK(refresh), self);
  return GTK_WIDGET(self);
}

static void finalize(GObject *object) {
  g_array_unref(HOP_PROBLEMS(object)->rows);
  G_OBJECT_CLASS(hop_problems_parent_class)->finalize(object);
}

static void hop_problems_class_init(HopProblemsClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = finalize;
  gtk_widget_class_set_template_from_resource(widget_class, HOP_RESOURCE("editor/problems.ui"));
  gtk_widget_class_bind_template_child(widget_class, HopProblems, heading);
  gtk_widget_class_bind_template_child(widget_class, HopProblems, list);
  gtk_widget_class_bind_template_child(widget_class, HopProblems, more);
  gtk_widget_class_bind_template_callback(widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback(widget_class, show_more);
}

static void hop_problems_init(HopProblems *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  self->rows = g_array_new(FALSE, FALSE, sizeof(Row));
  self->wanted = ROWS_AT_A_TIME;
}
