#include "app/editor/stamp-shelf.h"

#include "app/dialogs.h"
#include "app/widgets.h"
#include "edit/stamps.h"

#include <glib/gi18n.h>

#define HOP_TYPE_STAMP_SHELF hop_stamp_shelf_get_type()
G_DECLARE_FINAL_TYPE(HopStampShelf, hop_stamp_shelf, HOP, STAMP_SHELF, GtkBox)

struct _HopStampShelf {
  GtkBox parent_instance;
  HopWorkspace *workspace;
  GPtrArray *stamps;
};

G_DEFINE_FINAL_TYPE(HopStampShelf, hop_stamp_shelf, GTK_TYPE_BOX)

static const HopStampFile *stamp_of(GtkWidget *button) {
  return g_object_get_data(G_OBJECT(gtk_widget_get_parent(button)), "stamp");
}

static void on_picked(HopStampShelf *self, GtkWidget *button) {
  hop_workspace_pick_stamp(self->workspace, stamp_of(button)->level);
  gtk_widget_activate_action(button, "edit.focus-canvas", nullptr);
}

static void refresh(HopStampShelf *self);

static void on_removed(HopStampShelf *self, GtkWidget *button) {
  const HopStampFile *stamp = stamp_of(button);
  g_autoptr(GFile) file = g_file_new_for_path(stamp->path);
  g_autoptr(GError) error = nullptr;
  if (g_file_trash(file, nullptr, &error))
    hop_toast(button, _("“%s” is in the trash"), stamp->level->text[HOP_TEXT_TITLE]);
  else
    hop_toast(button, "%s", error->message);
  gtk_widget_activate_action(button, "edit.focus-canvas", nullptr);
  refresh(self);
}

static void add_row(HopStampShelf *self, HopStampFile *stamp) {
  const char *title = hop_title_text(stamp->level->text[HOP_TEXT_TITLE]);
  g_autoptr(GtkBuilder) parts = gtk_builder_new_from_resource(HOP_RESOURCE("editor/stamp-row.ui"));
  GObject *row = gtk_builder_get_object(parts, "row");
  GtkWidget *pick = GTK_WIDGET(gtk_builder_get_object(parts, "pick"));
  GtkWidget *remove = GTK_WIDGET(gtk_builder_get_object(parts, "remove"));
  g_autofree char *removal = g_strdup_printf(_("Remove “%s”"), title);
  gtk_label_set_text(GTK_LABEL(gtk_builder_get_object(parts, "label")), title);
  hop_widget_name(pick, title);
  hop_widget_name(remove, removal);
  hop_follow(pick, "clicked", G_CALLBACK(on_picked), self);
  hop_follow(remove, "clicked", G_CALLBACK(on_removed), self);
  g_object_set_data(row, "stamp", stamp);
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(row));
}

static void refresh(HopStampShelf *self) {
  GtkWidget *heading = gtk_widget_get_first_child(GTK_WIDGET(self));
  for (GtkWidget *row; (row = gtk_widget_get_next_sibling(heading)) != nullptr;)
    gtk_box_remove(GTK_BOX(self), row);
  g_clear_pointer(&self->stamps, g_ptr_array_unref);
  self->stamps = hop_stamps_list(self->workspace->level->game);
  for (guint place = 0; place < self->stamps->len; place++)
    add_row(self, g_ptr_array_index(self->stamps, place));
  gtk_widget_set_visible(GTK_WIDGET(self), self->stamps->len > 0);
}

GtkWidget *hop_stamp_shelf_new(HopWorkspace *workspace) {
  HopStampShelf *self =
      g_object_new(HOP_TYPE_STAMP_SHELF, "orientation", GTK_ORIENTATION_VERTICAL, nullptr);
  self->workspace = hop_workspace_hold(workspace, self);
  GtkWidget *heading = g_object_new(GTK_TYPE_LABEL, "label", _("Stamps"), "xalign", 0.0, nullptr);
  gtk_widget_add_css_class(heading, "heading");
  gtk_box_append(GTK_BOX(self), heading);
  hop_follow(workspace, "stamp-saved", G_CALLBACK(refresh), self);
  refresh(self);
  return GTK_WIDGET(self);
}

static void on_named(GtkWidget *editor, const char *response, AdwMessageDialog *dialog) {
  HopWorkspace *workspace = g_object_get_data(G_OBJECT(dialog), "workspace");
  g_autoptr(HopLevel) clip = workspace->craft->clip(workspace->document);
  g_autoptr(GError) error = nullptr;
  if (hop_stamps_add(hop_question_typed(dialog), clip, &error))
    g_signal_emit_by_name(workspace, "stamp-saved");
  else
    hop_toast(editor, "%s", error->message);
}

void hop_stamp_shelf_offer_to_save(HopWorkspace *workspace, GtkWidget *editor) {
  AdwMessageDialog *dialog = hop_question_new(
      editor, _("Save as Stamp"), _("It will be under the palette in every level of this game."));
  gtk_entry_set_placeholder_text(hop_question_add_entry(dialog, _("Name")), _("Name"));
  hop_question_add(dialog, "save", _("_Save"), ADW_RESPONSE_SUGGESTED);
  hop_workspace_hold(workspace, dialog);
  hop_follow(dialog, "response::save", G_CALLBACK(on_named), editor);
  gtk_window_present(GTK_WINDOW(dialog));
}

static void finalize(GObject *object) {
  g_ptr_array_unref(HOP_STAMP_SHELF(object)->stamps);
  G_OBJECT_CLASS(hop_stamp_shelf_parent_class)->finalize(object);
}

static void hop_stamp_shelf_class_init(HopStampShelfClass *class) {
  G_OBJECT_CLASS(class)->finalize = finalize;
}

static void hop_stamp_shelf_init(HopStampShelf *self) {}
