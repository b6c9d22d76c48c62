#include "app/editor/editor-private.h"

#include "app/editor/actions.h"
#include "app/editor/menus.h"
#include "app/editor/overview.h"
#include "app/editor/panels.h"
#include "app/widgets.h"

#include <glib/gi18n.h>
#include <math.h>

G_DEFINE_FINAL_TYPE(HopEditor, hop_editor, ADW_TYPE_BIN)

static void show_title(HopEditor *self) {
  const HopLevel *level = self->workspace->level;
  const char *path = hop_origin_path(self->origin);
  g_autofree char *name = path != nullptr ? g_filename_display_basename(path) : nullptr;
  if (hop_origin_slot(self->origin) != nullptr) {
    g_autofree char *pack = name;
    name = g_strdup_printf(_("In the pack %s"), pack);
  }
  g_autofree char *title =
      g_strconcat(hop_document_is_modified(self->workspace->document) ? "• " : "",
                  hop_title_text(level->text[HOP_TEXT_TITLE]), nullptr);
  g_strdelimit(title, "\r\n", ' ');
  adw_window_title_set_title(self->title, title);
  adw_window_title_set_subtitle(self->title, name != nullptr ? name : _("Not saved yet"));
  gtk_widget_set_visible(self->empty_hint, self->workspace->craft->is_blank(level));

  GtkRoot *window = gtk_widget_get_root(GTK_WIDGET(self));
  if (window != nullptr && g_strcmp0(title, gtk_window_get_title(GTK_WINDOW(window))) != 0)
    gtk_window_set_title(GTK_WINDOW(window), title);
}

static void show_zoom(HopEditor *self) {
  double percent = self->workspace->view.zoom * 100;
  g_autofree char *text = g_strdup_printf(percent < 1 ? _("%.1g%%") : _("%.0f%%"), percent);
  if (!g_str_equal(text, gtk_label_get_text(self->zoom_label)))
    gtk_label_set_text(self->zoom_label, text);
}

/* The zoom is first known during layout, when labels may not change. */
static gboolean show_zoom_in_frame(GtkWidget *widget, GdkFrameClock *clock, gpointer data) {
  show_zoom(HOP_EDITOR(widget));
  return G_SOURCE_REMOVE;
}

static void on_view_changed(HopEditor *self) {
  gtk_widget_add_tick_callback(GTK_WIDGET(self), show_zoom_in_frame, nullptr, nullptr);
}

/* Each page of the sidebar is made when it is first shown, so that a level opens sooner. */
static void fill_panel(HopEditor *self) {
  static const struct {
    const char *name;
    GtkWidget *(*make)(HopWorkspace *workspace);
  } panels[] = {
      {"level", hop_level_panel_new},
      {"objects", hop_object_list_new},
      {"history", hop_history_list_new},
  };
  const char *shown = gtk_stack_get_visible_child_name(self->panels);
  for (gsize place = 0; place < G_N_ELEMENTS(panels); place++) {
    GtkScrolledWindow *slot =
        GTK_SCROLLED_WINDOW(gtk_stack_get_child_by_name(self->panels, panels[place].name));
    if (g_strcmp0(shown, panels[place].name) == 0 && gtk_scrolled_window_get_child(slot) == nullptr)
      gtk_scrolled_window_set_child(slot, panels[place].make(self->workspace));
  }
}

static void show_selection_panel(HopEditor *self) {
  bool has_selection = hop_document_selection(self->workspace->document)->len > 0;
  GtkWidget *page =
      gtk_stack_get_child_by_name(self->selection_panels, has_selection ? "some" : "none");
  if (has_selection && gtk_scrolled_window_get_child(GTK_SCROLLED_WINDOW(page)) == nullptr)
    gtk_scrolled_window_set_child(GTK_SCROLLED_WINDOW(page), hop_inspector_new(self->workspace));
  GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(GTK_WIDGET(self)));
  if (!has_selection && focus != nullptr &&
      gtk_widget_is_ancestor(focus, GTK_WIDGET(self->selection_panels)))
    gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
  hop_stack_show(self->selection_panels, page);
}

static void open_context_menu(HopEditor *self, int x, int y) {
  if (self->context_menu == nullptr) {
    g_autoptr(GMenuModel) model = hop_context_menu_new();
    self->context_menu = gtk_popover_menu_new_from_model(model);
    gtk_widget_set_parent(self->context_menu, GTK_WIDGET(self->canvas));
    gtk_widget_set_halign(self->context_menu, GTK_ALIGN_START);
    gtk_popover_set_has_arrow(GTK_POPOVER(self->context_menu), FALSE);
  }
  gtk_popover_set_pointing_to(GTK_POPOVER(self->context_menu), &(GdkRectangle){x, y, 1, 1});
  gtk_popover_popup(GTK_POPOVER(self->context_menu));
}

static void fill_menu(GtkMenuButton *button, gpointer data) {
  HopEditor *self = data;
  g_autoptr(GMenuModel) model =
      button == self->main_menu ? hop_main_menu_new() : hop_view_menu_new();
  if (button == self->main_menu || gtk_menu_button_get_menu_model(button) == nullptr)
    gtk_menu_button_set_menu_model(button, model);
}

static void on_refused(HopEditor *self, const char *reason) {
  hop_toast(GTK_WIDGET(self), _("Not changed: %s"), reason);
}

static void add_course_panels(HopEditor *self) {
  HopWorkspace *workspace = self->workspace;
  bool is_upright = workspace->level->game->forward == HOP_AXIS_Y;
  GtkOrientation orientation = is_upright ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL;
  gtk_orientable_set_orientation(GTK_ORIENTABLE(self->canvas_box), orientation);
  gtk_box_append(self->canvas_box, hop_overview_new(workspace));
  hop_follow(workspace->document, "selection-changed", G_CALLBACK(show_selection_panel), self);
}

/* A grid has no length to give an overview of, and its objects no numbers to inspect. */
static void add_grid_panels(HopEditor *self) {
  GtkWidget *page = gtk_stack_get_child_by_name(self->selection_panels, "some");
  gtk_scrolled_window_set_child(GTK_SCROLLED_WINDOW(page), hop_maze_panel_new(self->workspace));
  hop_stack_show(self->selection_panels, page);
  gtk_stack_page_set_title(gtk_stack_get_page(self->panels, GTK_WIDGET(self->selection_panels)),
                           _(self->workspace->level->game->label));
  gtk_label_set_text(GTK_LABEL(self->empty_hint),
                     _("Pick Weave and wiggle the pointer, paint walls one by one, or paste lines "
                       "of ╱ and ╲. F5 plays."));
}

static void add_panels(HopEditor *self) {
  HopWorkspace *workspace = self->workspace;
  hop_edit_canvas_bind(self->canvas, workspace);
  (workspace->craft->is_grid ? add_grid_panels : add_course_panels)(self);
  gtk_scrolled_window_set_child(self->palette_slot, hop_palette_new(workspace));
  gtk_box_prepend(self->bottom_bar, hop_timeline_new(workspace));
  gtk_box_append(self->sidebar, hop_problems_new(workspace));
  adw_header_bar_pack_end(self->header, hop_badge_new(workspace));
  gtk_menu_button_set_create_popup_func(self->main_menu, fill_menu, self, nullptr);
  gtk_menu_button_set_create_popup_func(self->view_menu, fill_menu, self, nullptr);
  g_settings_bind(workspace->settings, "show-inspector", self->sidebar, "visible",
                  G_SETTINGS_BIND_GET | G_SETTINGS_BIND_NO_SENSITIVITY);
}

/* A long level's proof would take the processor from the first frame. */
static gboolean start_proof(gpointer self) {
  hop_adviser_start(HOP_EDITOR(self)->workspace->adviser);
  return G_SOURCE_REMOVE;
}

static HopEditor *make(HopLevel *level, const char *path, HopStamp stamp, GVariant *slot,
                       HopStray *stray) {
  HopEditor *self = g_object_new(HOP_TYPE_EDITOR, nullptr);
  g_autoptr(HopWorkspace) workspace = hop_workspace_new(level);
  HopDocument *document = workspace->document;
  self->workspace = hop_workspace_hold(workspace, self);
  if (stray != nullptr)
    hop_document_set_saved(document, false);
  self->origin = hop_origin_new(path, stamp);
  hop_origin_set_slot(self->origin, slot);
  self->draft = hop_draft_new(document, self->origin, stray);

  add_panels(self);
  hop_editor_add_actions(self);
  hop_editor_follow_adviser(self);
  hop_editor_follow_file(self);
  hop_follow(document, "changed", G_CALLBACK(show_title), self);
  hop_follow(document, "refused", G_CALLBACK(on_refused), self);
  hop_follow(workspace, "view-changed", G_CALLBACK(on_view_changed), self);
  hop_follow(self->panels, "notify::visible-child", G_CALLBACK(fill_panel), self);
  hop_follow(self->canvas, "menu-wanted", G_CALLBACK(open_context_menu), self);
  hop_follow(self, "map", G_CALLBACK(show_title), self);
  hop_after_first_frame(self, start_proof);
  return self;
}

HopEditor *hop_editor_new(HopLevel *level) {
  return make(level, nullptr, (HopStamp){}, nullptr, nullptr);
}

HopEditor *hop_editor_new_from_file(const char *path, HopFile *file, guint index) {
  if (file->level != nullptr)
    return make(g_steal_pointer(&file->level), path, file->stamp, nullptr, nullptr);
  g_autoptr(GVariant) slot = hop_slot_new(file->pack, index);
  return make(hop_level_copy(hop_file_level(file, index)), path, file->stamp, slot, nullptr);
}

HopEditor *hop_editor_new_imported(HopLevel *level) {
  HopEditor *self = hop_editor_new(level);
  hop_document_set_saved(self->workspace->document, false);
  return self;
}

HopEditor *hop_editor_new_from_stray(HopStray *stray) {
  return make(g_steal_pointer(&stray->level), stray->path, stray->stamp, stray->slot, stray);
}

const char *hop_editor_path(HopEditor *self) {
  return hop_origin_path(self->origin);
}

bool hop_editor_gives_way_to(HopEditor *self, const HopStray *stray) {
  return stray->path != nullptr && g_strcmp0(stray->path, hop_editor_path(self)) == 0 &&
         !hop_document_is_modified(self->workspace->document);
}

void hop_editor_discard(HopEditor *self) {
  hop_draft_discard(self->draft);
}

static gboolean grab_focus(GtkWidget *widget) {
  return gtk_widget_grab_focus(GTK_WIDGET(HOP_EDITOR(widget)->canvas));
}

static void dispose(GObject *object) {
  HopEditor *self = HOP_EDITOR(object);
  g_clear_pointer(&self->context_menu, gtk_widget_unparent);
  g_clear_weak_pointer(&self->reload_question);
  g_clear_object(&self->draft);
  g_clear_object(&self->origin);
  g_clear_object(&self->actions);
  g_clear_pointer(&self->winning_inputs, g_array_unref);
  hop_state_clear(&self->try_start);
  G_OBJECT_CLASS(hop_editor_parent_class)->dispose(object);
}

static void hop_editor_class_init(HopEditorClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = dispose;
  widget_class->grab_focus = grab_focus;
  g_type_ensure(HOP_TYPE_EDIT_CANVAS);
  gtk_widget_class_set_template_from_resource(widget_class, HOP_RESOURCE("editor/editor.ui"));
  gtk_widget_class_bind_template_child(widget_class, HopEditor, pages);
  gtk_widget_class_bind_template_child(widget_class, HopEditor, edit_page);
  gtk_widget_class_bind_template_child(widget_class, HopEditor, header);
  gtk_widget_class_bind_template_child(widget_class, HopEditor, title);
  gtk_widget_class_bind_template_child(widget_class, HopEditor, main_menu);
  gtk_widget_class_bind_template_child(widget_class, HopEditor, view_menu);
  gtk_widget_class_bind_template_child(widget_class, HopEditor, palette_slot);
  gtk_widget_class_bind_template_child(widget_class, HopEditor, canvas_box);
  gtk_widget_class_bind_template_child(widget_class, HopEditor, bottom_bar);
  gtk_widget_class_bind_template_child(widget_class, HopEditor, sidebar);
  gtk_widget_class_bind_template_child(widget_class, HopEditor, canvas);
  gtk_widget_class_bind_template_child(widget_class, HopEditor, empty_hint);
  gtk_widget_class_bind_template_child(widget_class, HopEditor, zoom_label);
  gtk_widget_class_bind_template_child(widget_class, HopEditor, panels);
  gtk_widget_class_bind_template_child(widget_class, HopEditor, selection_panels);
  g_signal_new("may-leave", HOP_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, nullptr, nullptr, nullptr,
               G_TYPE_NONE, 0);
  g_signal_new("level-pasted", HOP_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, nullptr, nullptr, nullptr,
               G_TYPE_NONE, 1, G_TYPE_POINTER);
  g_signal_new("reloaded", HOP_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, nullptr, nullptr, nullptr,
               G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void hop_editor_init(HopEditor *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
