#include "app/editor/actions.h"

#include "app/editor/command-palette.h"
#include "app/editor/editor-private.h"
#include "app/editor/panels.h"
#include "app/editor/stamp-shelf.h"
#include "app/editor/viewport.h"
#include "edit/selection.h"

#include <glib/gi18n.h>

constexpr double ZOOM_STEP = 1.4;

static HopDocument *document_of(HopEditor *editor) {
  return editor->workspace->document;
}

static void step_in_history(HopEditor *editor, int step) {
  HopDocument *document = document_of(editor);
  hop_document_seek(document, hop_document_position(document) + step);
  gint lone = hop_workspace_lone_object(editor->workspace);
  if (lone != HOP_NO_OBJECT)
    hop_viewport_reveal(editor->workspace, hop_level_object(editor->workspace->level, lone)->box);
}

static void delete_selected(HopEditor *editor, int argument) {
  editor->workspace->craft->erase(document_of(editor));
}

static void duplicate(HopEditor *editor, int argument) {
  editor->workspace->craft->duplicate(document_of(editor));
  hop_viewport_reveal(editor->workspace, hop_selection_bounds(document_of(editor)));
}

static void save_stamp(HopEditor *editor, int argument) {
  hop_stamp_shelf_offer_to_save(editor->workspace, GTK_WIDGET(editor));
}

static void use_select_tool(HopEditor *editor, int argument) {
  hop_workspace_pick(editor->workspace, HOP_GRIP_SELECT);
  gtk_widget_grab_focus(GTK_WIDGET(editor));
}

/* Each press of Escape lets go of one more thing. */
static void back_out(HopEditor *editor, int argument) {
  if (!gtk_widget_is_focus(GTK_WIDGET(editor->canvas)))
    gtk_widget_grab_focus(GTK_WIDGET(editor));
  else if (hop_tool_is_placing(editor->workspace->tool))
    use_select_tool(editor, 0);
  else
    hop_select_none(document_of(editor));
}

static void select_many(HopEditor *editor, int only_alike) {
  hop_workspace_pick(editor->workspace, HOP_GRIP_SELECT);
  (only_alike ? hop_select_alike : editor->workspace->craft->select_all)(document_of(editor));
}

/* A step of 2 or -2 keeps what is selected. */
static void select_neighbour(HopEditor *editor, int step) {
  hop_workspace_pick(editor->workspace, HOP_GRIP_SELECT);
  gint next = hop_select_neighbour(document_of(editor), step > 0 ? 1 : -1, ABS(step) > 1);
  if (next != HOP_NO_OBJECT)
    hop_viewport_reveal(editor->workspace, hop_level_object(editor->workspace->level, next)->box);
}

#define ALIGN(axis, edge) (HOP_AXIS_##axis * HOP_EDGE_COUNT + HOP_EDGE_##edge)

static void align(HopEditor *editor, int how) {
  hop_edit_align(document_of(editor), how / HOP_EDGE_COUNT, how % HOP_EDGE_COUNT);
}

static void distribute(HopEditor *editor, int axis) {
  hop_edit_distribute(document_of(editor), axis);
}

static void mirror(HopEditor *editor, int axis) {
  editor->workspace->craft->mirror(document_of(editor), axis);
}

static void zoom(HopEditor *editor, int step) {
  HopWorkspace *workspace = editor->workspace;
  const HopView *view = &workspace->view;
  HopPoint about = workspace->has_aim ? workspace->aim : hop_box_middle(hop_view_box(view));
  hop_viewport_zoom(workspace, step > 0 ? view->zoom * ZOOM_STEP : view->zoom / ZOOM_STEP,
                    hop_view_x(view, about.x), hop_view_y(view, about.y));
}

static void fit_field(HopEditor *editor, int argument) {
  hop_viewport_fit_field(editor->workspace);
}

static void fit(HopEditor *editor, int only_selection) {
  HopWorkspace *workspace = editor->workspace;
  hop_viewport_fit(workspace, only_selection ? hop_selection_bounds(workspace->document)
                                             : hop_workspace_bounds(workspace));
}

static void go_to_end(HopEditor *editor, int is_finish) {
  const HopLevel *level = editor->workspace->level;
  if (editor->workspace->craft->is_grid) {
    HopPoint end = is_finish ? level->goal : level->start;
    hop_viewport_reveal(editor->workspace, (HopBox){end.x, end.y});
    return;
  }
  HopAxis forward = level->game->forward;
  HopSpan seen = hop_box_span(hop_view_box(&editor->workspace->view), forward);
  HopMilli inset = (seen.high - seen.low) / 3;
  hop_viewport_go_to(editor->workspace, is_finish ? level->finish - inset
                                                  : hop_point_along(level->start, forward) + inset);
}

static void go_to_next_problem(HopEditor *editor, int argument) {
  if (hop_workspace_finding(editor->workspace, editor->next_problem) == nullptr)
    editor->next_problem = 0;
  const HopFinding *finding = hop_workspace_finding(editor->workspace, editor->next_problem++);
  if (finding != nullptr) {
    hop_workspace_pick(editor->workspace, HOP_GRIP_SELECT);
    hop_problems_go_to(editor->workspace, finding);
  }
}

/* That of the selected object, or else the first. */
static void fix_problem(HopEditor *editor, int argument) {
  HopWorkspace *workspace = editor->workspace;
  const HopFinding *chosen = nullptr, *finding;
  for (guint place = 0; (finding = hop_workspace_finding(workspace, place)) != nullptr &&
                        finding->severity == HOP_SEVERITY_ERROR;
       place++) {
    if (chosen == nullptr || finding->object == hop_workspace_lone_object(workspace))
      chosen = finding;
  }
  if (chosen != nullptr) {
    hop_problems_go_to(workspace, chosen);
    hop_adviser_repair(workspace->adviser, chosen);
  }
}

static void show_panel(HopEditor *editor, int place) {
  g_autoptr(GtkSelectionModel) pages = gtk_stack_get_pages(editor->panels);
  g_settings_set_boolean(editor->workspace->settings, "show-inspector", TRUE);
  gtk_selection_model_select_item(pages, place, TRUE);
  gtk_widget_grab_focus(GTK_WIDGET(editor));
  gtk_widget_child_focus(gtk_stack_get_visible_child(editor->panels), GTK_DIR_TAB_FORWARD);
}

static void open_command_palette(HopEditor *editor, int argument) {
  hop_command_palette_present(editor);
}

const char *const hop_command_groups[HOP_GROUP_COUNT] = {
    N_("Files"), N_("Play and Proof"),        N_("Editing"), N_("Selecting"), N_("Arranging"),
    N_("View"),  N_("Overlays and Snapping"),
};

/* clang-format off */
const HopCommand hop_commands[] = {
  {HOP_GROUP_FILE, "win.new-level::flap", N_("New Flap Level"), "<Control>n"},
  {HOP_GROUP_FILE, "win.new-level::jump", N_("New Jump Level"), "<Control><Shift>n"},
  {HOP_GROUP_FILE, "win.new-level::maze", N_("New Maze Level")},
  {HOP_GROUP_FILE, "win.new-generated", N_("New from Generated…")},
  {HOP_GROUP_FILE, "app.new-window", N_("New Window")},
  {HOP_GROUP_FILE, "win.open", N_("Open…"), "<Control>o"},
  {HOP_GROUP_FILE, "edit.save", N_("Save"), "<Control>s", hop_editor_save, false},
  {HOP_GROUP_FILE, "edit.save-as", N_("Save As…"), "<Control><Shift>s", hop_editor_save, true},
  {HOP_GROUP_FILE, "edit.export-picture", N_("Export Picture…"), nullptr, hop_editor_export_picture},
  {HOP_GROUP_FILE, "edit.export-tiled", N_("Export to Tiled…"), nullptr, hop_editor_export_tiled},
  {HOP_GROUP_FILE, "edit.share", N_("Copy Share Code"), "<Control><Shift>c", hop_editor_copy_share_code},
  {HOP_GROUP_FILE, "win.library", N_("Back to the Library")},
  {HOP_GROUP_FILE, "edit.commands", N_("Find a Command…"), "<Control>k|<Control><Shift>p", open_command_palette},
  {HOP_GROUP_FILE, "win.show-help-overlay", N_("Keyboard Shortcuts"), "<Control>question"},
  {HOP_GROUP_FILE, "app.about", N_("About Hopwright")},
  {HOP_GROUP_FILE, "window.close", N_("Close Window"), "<Control>w"},
  {HOP_GROUP_FILE, "app.quit", N_("Quit"), "<Control>q"},

  {HOP_GROUP_PLAY, "edit.play", N_("Play"), "F5", hop_editor_test, HOP_RUN_FROM_START},
  {HOP_GROUP_PLAY, "edit.play-here", N_("Play from Here"), "<Shift>F5", hop_editor_test, HOP_RUN_FROM_AIM},
  {HOP_GROUP_PLAY, "edit.watch", N_("Watch the Solution"), "<Control>F5", hop_editor_test, HOP_RUN_SOLUTION, HOP_NEEDS_SOLUTION},
  {HOP_GROUP_PLAY, "edit.next-problem", N_("Go to Next Problem"), "F8", go_to_next_problem, 0, HOP_NEEDS_PROBLEM},
  {HOP_GROUP_PLAY, "edit.fix", N_("Fix Problem"), "<Control>F8", fix_problem, 0, HOP_NEEDS_ERROR},

  {HOP_GROUP_EDIT, "edit.undo", N_("Undo"), "<Control>z", step_in_history, -1, HOP_NEEDS_PAST},
  {HOP_GROUP_EDIT, "edit.redo", N_("Redo"), "<Control><Shift>z|<Control>y", step_in_history, 1, HOP_NEEDS_FUTURE},
  {HOP_GROUP_EDIT, "edit.cut", N_("Cut"), "<Control>x", hop_editor_copy, true, HOP_NEEDS_SELECTION},
  {HOP_GROUP_EDIT, "edit.copy", N_("Copy"), "<Control>c", hop_editor_copy, false, HOP_NEEDS_SELECTION},
  {HOP_GROUP_EDIT, "edit.paste", N_("Paste"), "<Control>v", hop_editor_paste},
  {HOP_GROUP_EDIT, "edit.duplicate", N_("Duplicate"), "<Control>d", duplicate, 0, HOP_NEEDS_SELECTION},
  {HOP_GROUP_EDIT, "edit.delete", N_("Delete"), "Delete|BackSpace|KP_Delete", delete_selected, 0, HOP_NEEDS_SELECTION},
  {HOP_GROUP_EDIT, "edit.save-stamp", N_("Save as Stamp…"), nullptr, save_stamp, 0, HOP_NEEDS_SELECTION},

  {HOP_GROUP_SELECT, "edit.select-tool", N_("Select Tool"), "v", use_select_tool},
  {HOP_GROUP_SELECT, "edit.back-out", N_("Stop Placing, or Select None"), "Escape", back_out},
  {HOP_GROUP_SELECT, "edit.select-all", N_("Select All"), "<Control>a", select_many, false},
  {HOP_GROUP_SELECT, "edit.select-alike", N_("Select Alike"), "<Control><Shift>a", select_many, true, HOP_NEEDS_ONE},
  {HOP_GROUP_SELECT, "edit.select-next", N_("Select Next Object"), "Page_Down", select_neighbour, 1},
  {HOP_GROUP_SELECT, "edit.select-previous", N_("Select Previous Object"), "Page_Up", select_neighbour, -1},
  {HOP_GROUP_SELECT, "edit.add-next", N_("Select Next Object Too"), "<Shift>Page_Down", select_neighbour, 2},
  {HOP_GROUP_SELECT, "edit.add-previous", N_("Select Previous Object Too"), "<Shift>Page_Up", select_neighbour, -2},

  {HOP_GROUP_ARRANGE, "edit.align-left", N_("Align Left Edges"), nullptr, align, ALIGN(X, LOW), HOP_NEEDS_TWO},
  {HOP_GROUP_ARRANGE, "edit.align-centre", N_("Align in a Column"), nullptr, align, ALIGN(X, MIDDLE), HOP_NEEDS_TWO},
  {HOP_GROUP_ARRANGE, "edit.align-right", N_("Align Right Edges"), nullptr, align, ALIGN(X, HIGH), HOP_NEEDS_TWO},
  {HOP_GROUP_ARRANGE, "edit.align-top", N_("Align Tops"), nullptr, align, ALIGN(Y, HIGH), HOP_NEEDS_TWO},
  {HOP_GROUP_ARRANGE, "edit.align-middle", N_("Align in a Row"), nullptr, align, ALIGN(Y, MIDDLE), HOP_NEEDS_TWO},
  {HOP_GROUP_ARRANGE, "edit.align-bottom", N_("Align Bottoms"), nullptr, align, ALIGN(Y, LOW), HOP_NEEDS_TWO},
  {HOP_GROUP_ARRANGE, "edit.distribute-x", N_("Distribute Across"), nullptr, distribute, HOP_AXIS_X, HOP_NEEDS_THREE},
  {HOP_GROUP_ARRANGE, "edit.distribute-y", N_("Distribute Upward"), nullptr, distribute, HOP_AXIS_Y, HOP_NEEDS_THREE},
  {HOP_GROUP_ARRANGE, "edit.mirror-x", N_("Mirror Left to Right"), "m", mirror, HOP_AXIS_X, HOP_NEEDS_SELECTION},
  {HOP_GROUP_ARRANGE, "edit.mirror-y", N_("Mirror Top to Bottom"), "<Shift>m", mirror, HOP_AXIS_Y, HOP_NEEDS_SELECTION},

  {HOP_GROUP_VIEW, "edit.zoom-in", N_("Zoom In"), "<Control>plus|<Control>equal|<Control>KP_Add", zoom, 1},
  {HOP_GROUP_VIEW, "edit.zoom-out", N_("Zoom Out"), "<Control>minus|<Control>KP_Subtract", zoom, -1},
  {HOP_GROUP_VIEW, "edit.fit-field", N_("Normal Zoom"), "<Control>0|<Control>KP_0", fit_field},
  {HOP_GROUP_VIEW, "edit.fit-level", N_("Fit the Level"), "f", fit, false},
  {HOP_GROUP_VIEW, "edit.fit-selection", N_("Fit the Selection"), "<Shift>f", fit, true, HOP_NEEDS_SELECTION},
  {HOP_GROUP_VIEW, "edit.go-to-start", N_("Go to the Start"), "Home", go_to_end, false},
  {HOP_GROUP_VIEW, "edit.go-to-finish", N_("Go to the Finish"), "End", go_to_end, true},
  {HOP_GROUP_VIEW, "edit.show-inspector", N_("Sidebar"), "F9"},
  {HOP_GROUP_VIEW, "edit.inspect", N_("Edit the Selection’s Numbers"), "<Alt>1|<Alt>Return", show_panel, 0},
  {HOP_GROUP_VIEW, "edit.level-settings", N_("Level Settings"), "<Alt>2", show_panel, 1},
  {HOP_GROUP_VIEW, "edit.object-list", N_("List of Objects"), "<Alt>3", show_panel, 2},
  {HOP_GROUP_VIEW, "edit.history", N_("History"), "<Alt>4", show_panel, 3},

  {HOP_GROUP_OVERLAYS, "edit.show-corridor", N_("Show Corridor"), "c"},
  {HOP_GROUP_OVERLAYS, "edit.show-route", N_("Show Route"), "r"},
  {HOP_GROUP_OVERLAYS, "edit.show-reach", N_("Show Reach of Selection"), "e"},
  {HOP_GROUP_OVERLAYS, "edit.show-deaths", N_("Show Where Players Die"), "d"},
  {HOP_GROUP_OVERLAYS, "edit.show-trail", N_("Show My Last Try"), "t"},
  {HOP_GROUP_OVERLAYS, "edit.show-hit-boxes", N_("Show Hit Boxes"), "h"},
  {HOP_GROUP_OVERLAYS, "edit.show-rulers", N_("Show Rulers")},
  {HOP_GROUP_OVERLAYS, "edit.show-grid", N_("Show Grid"), "g"},
  {HOP_GROUP_OVERLAYS, "edit.snap-to-neighbours", N_("Snap to Neighbours"), "n"},
  {HOP_GROUP_OVERLAYS, "edit.grid(1)", N_("No Grid")},
  {HOP_GROUP_OVERLAYS, "edit.grid(5)", N_("5-Pixel Grid")},
  {HOP_GROUP_OVERLAYS, "edit.grid(10)", N_("10-Pixel Grid")},
  {HOP_GROUP_OVERLAYS, "edit.grid(20)", N_("20-Pixel Grid")},
};
/* clang-format on */

const gsize hop_command_count = G_N_ELEMENTS(hop_commands);
