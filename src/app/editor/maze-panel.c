/* The sidebar's first page for a maze: its par, its grid, and the selected block. */
#include "app/editor/panels.h"

#include "app/editor/rows.h"
#include "app/editor/viewport.h"
#include "app/widgets.h"
#include "edit/maze/commands.h"
#include "edit/settings.h"

#include <glib/gi18n.h>

#define HOP_TYPE_MAZE_PANEL hop_maze_panel_get_type()
G_DECLARE_FINAL_TYPE(HopMazePanel, hop_maze_panel, HOP, MAZE_PANEL, GtkBox)

struct _HopMazePanel {
  GtkBox parent_instance;
  HopWorkspace *workspace;
  GtkLabel *par, *block;
  GtkBox *flip_rows, *grid_rows, *seed_rows;
  HopNumberRow *flips, *columns, *rows, *seed;
  gint64 seed_value;
};

G_DEFINE_FINAL_TYPE(HopMazePanel, hop_maze_panel, GTK_TYPE_BOX)

static const HopField columns_field = {nullptr, N_("Columns"), 0, HOP_UNIT_NUMBER,
                                       1,       HOP_MAX_CELLS};
static const HopField rows_field = {nullptr, N_("Rows"), 0, HOP_UNIT_NUMBER, 1, HOP_MAX_CELLS};
static const HopField seed_field = {nullptr, N_("Seed"), 0, HOP_UNIT_NUMBER, 0, 999999};

static void refresh(HopMazePanel *self) {
  const HopLevel *level = self->workspace->level;
  hop_number_row_show(self->flips, &level->rules.flips);
  hop_number_row_show(self->columns, &(gint64){level->walls->columns});
  hop_number_row_show(self->rows, &(gint64){level->walls->rows});
  hop_number_row_show(self->seed, &self->seed_value);
  HopBlock block = hop_block_selected(self->workspace->document);
  g_autofree char *text = g_strdup_printf(_("%d × %d cells are selected, from column %d, row %d."),
                                          block.columns, block.rows, block.column, block.row);
  hop_label_show(self->block, block.columns > 0 ? text : nullptr);
}

static void show_par(HopMazePanel *self) {
  const HopJudgement *judgement = hop_adviser_judgement(self->workspace->adviser);
  g_autofree char *par = g_strdup_printf(_("Par %d"), (int)judgement->par);
  const char *known = judgement->par != HOP_NO_PAR ? par : _("No Way Through");
  hop_label_show(self->par, judgement->known ? known : _("Checking…"));
}

static void on_entered(HopMazePanel *self, gint64 value, HopNumberRow *row) {
  HopDocument *document = self->workspace->document;
  const HopWalls *walls = self->workspace->level->walls;
  if (row == self->flips) {
    hop_edit_set_rule(document, HOP_RULE_FLIPS, value);
  } else if (row == self->seed) {
    self->seed_value = value;
    hop_maze_fill(document, value);
  } else {
    hop_maze_resize(document, row == self->columns ? (int)value : walls->columns,
                    row == self->rows ? (int)value : walls->rows);
    hop_viewport_fit_field(self->workspace);
  }
}

static void fill_at_random(HopMazePanel *self) {
  on_entered(self, g_random_int_range(0, (gint32)seed_field.max), self->seed);
}

static HopNumberRow *add_row(HopMazePanel *self, GtkBox *parent, const HopField *field) {
  return hop_number_row_add(parent, self->workspace, field, G_CALLBACK(on_entered), self);
}

GtkWidget *hop_maze_panel_new(HopWorkspace *workspace) {
  HopMazePanel *self = g_object_new(HOP_TYPE_MAZE_PANEL, nullptr);
  self->workspace = hop_workspace_hold(workspace, self);
  self->flips = add_row(self, self->flip_rows, &hop_rule_fields[HOP_RULE_FLIPS]);
  self->columns = add_row(self, self->grid_rows, &columns_field);
  self->rows = add_row(self, self->grid_rows, &rows_field);
  self->seed = add_row(self, self->seed_rows, &seed_field);
  hop_follow(workspace->document, "changed", G_CALLBACK(refresh), self);
  hop_follow(workspace->document, "selection-changed", G_CALLBACK(refresh), self);
  hop_follow(workspace, "proof-changed", G_CALLBACK(show_par), self);
  refresh(self);
  show_par(self);
  return GTK_WIDGET(self);
}

static void hop_maze_panel_class_init(HopMazePanelClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, HOP_RESOURCE("editor/maze-panel.ui"));
  gtk_widget_class_bind_template_child(widget_class, HopMazePanel, par);
  gtk_widget_class_bind_template_child(widget_class, HopMazePanel, block);
  gtk_widget_class_bind_template_child(widget_class, HopMazePanel, flip_rows);
  gtk_widget_class_bind_template_child(widget_class, HopMazePanel, grid_rows);
  gtk_widget_class_bind_template_child(widget_class, HopMazePanel, seed_rows);
  gtk_widget_class_bind_template_callback(widget_class, fill_at_random);
}

static void hop_maze_panel_init(HopMazePanel *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
