/* Share codes, and packs as they come, change and go. */
#include "app/arcade/arcade-private.h"

#include "app/arcade/pack-editor.h"
#include "app/arcade/pack-view.h"
#include "format/share.h"
#include "library/packs.h"

#include <glib/gi18n.h>

static void on_pasted(GObject *clipboard, GAsyncResult *result, gpointer data) {
  g_autoptr(HopArcade) self = data;
  g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, nullptr);
  if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;
  g_autoptr(GError) error = nullptr;
  HopLevel *level = hop_share_decode(text != nullptr ? text : "", -1, &error);
  if (level == nullptr) {
    hop_alert(GTK_WIDGET(self), _("Nothing Was Pasted"), error->message);
    return;
  }
  g_autoptr(HopEntry) entry = hop_entry_new_for_level(level);
  hop_arcade_show(self, self->library);
  hop_arcade_open_level(self, entry, nullptr);
}

void hop_arcade_paste(GtkWidget *arcade, const char *name, GVariant *parameter) {
  gdk_clipboard_read_text_async(gtk_widget_get_clipboard(arcade), nullptr, on_pasted,
                                g_object_ref(arcade));
}

void hop_arcade_set_pack(HopArcade *self, HopEntry *pack) {
  g_set_object(&self->pack, pack);
  GtkWidget *view = GTK_WIDGET(hop_pack_view_new(self->catalog, pack));
  adw_bin_set_child(self->pack_slot, view);
  if (gtk_stack_get_visible_child(self->pages) == self->pack_page)
    hop_focus_first(view);
}

static void install(HopArcade *self, HopEntry *pack, HopEntry *replaced) {
  g_autoptr(GError) error = nullptr;
  g_autoptr(HopEntry) added = hop_catalog_add(self->catalog, pack, &error);
  if (added == nullptr) {
    hop_alert(GTK_WIDGET(self), _("Nothing Was Added"), error->message);
    return;
  }
  /* The old copy goes last, and to the trash: it may have been edited. */
  if (replaced != nullptr && !g_str_equal(replaced->path, added->path) &&
      !hop_library_remove(self->catalog->library, replaced, &error))
    hop_alert(GTK_WIDGET(self), _("Both Copies Were Kept"), error->message);
  else
    hop_toast(GTK_WIDGET(self), "%s", _("Added to My Levels"));
  if (self->pack == pack)
    hop_arcade_set_pack(self, added);
}

static void on_namesake_response(HopArcade *self, const char *response, GObject *question) {
  if (!g_str_equal(response, "close"))
    install(self, g_object_get_data(question, "pack"),
            g_str_equal(response, "replace") ? g_object_get_data(question, "namesake") : nullptr);
}

static void ask_about_namesake(HopArcade *self, HopEntry *pack, HopEntry *namesake) {
  g_autofree char *title = hop_brief_text(pack->title);
  g_autofree char *body = g_strdup_printf(
      _("You have another copy of “%s”. Replacing it moves it to the trash. Levels that have not "
        "changed keep their records either way."),
      title);
  AdwMessageDialog *question =
      hop_arcade_ask(self, _("Replace the Pack?"), body, G_CALLBACK(on_namesake_response));
  hop_arcade_keep(question, "pack", pack);
  hop_arcade_keep(question, "namesake", namesake);
  hop_question_add(question, "keep", _("_Keep Both"), ADW_RESPONSE_DEFAULT);
  hop_question_add(question, "replace", _("_Replace"), ADW_RESPONSE_SUGGESTED);
  gtk_window_present(GTK_WINDOW(question));
}

void hop_arcade_install_pack(HopArcade *self) {
  self->awaits_library = !hop_library_is_ready(self->catalog->library);
  if (self->awaits_library || !hop_catalog_lacks(self->catalog, self->pack))
    return;
  g_autoptr(HopEntry) pack = g_object_ref(self->pack);
  bool is_same;
  HopEntry *namesake = hop_library_find_namesake(self->catalog->library, pack, &is_same);
  if (is_same)
    hop_arcade_set_pack(self, namesake);
  else if (namesake != nullptr)
    ask_about_namesake(self, pack, namesake);
  else
    install(self, pack, nullptr);
}

void hop_arcade_follow_pack(HopArcade *self) {
  if (self->awaits_library)
    hop_arcade_install_pack(self);
  if (!hop_catalog_owns(self->catalog, self->pack) ||
      hop_stamp_equal(self->pack->stamp, hop_stamp(self->pack->path)))
    return;
  g_autoptr(HopEntry) now = hop_entry_new_for_file(self->pack->path);
  if (now->levels != nullptr)
    hop_arcade_set_pack(self, now);
}

static void on_pack_saved(HopArcade *self, const char *path) {
  g_autoptr(HopEntry) pack = hop_entry_new_for_file(path);
  if (pack->levels != nullptr)
    hop_arcade_show_pack(self, pack);
}

void hop_go_edit_pack(GtkWidget *from, HopEntry *entry) {
  HopArcade *self = hop_arcade_of(from);
  g_autoptr(GError) error = nullptr;
  HopPackEditor *editor = hop_pack_editor_new(self->catalog, entry, &error);
  if (editor == nullptr) {
    hop_alert(from, _("The Pack Cannot Be Read"), error->message);
    return;
  }
  g_signal_connect_object(editor, "saved", G_CALLBACK(on_pack_saved), self, G_CONNECT_SWAPPED);
  gtk_window_set_transient_for(GTK_WINDOW(editor), GTK_WINDOW(gtk_widget_get_root(from)));
  gtk_window_present(GTK_WINDOW(editor));
}

void hop_arcade_new_pack(GtkWidget *arcade, const char *name, GVariant *parameter) {
  hop_go_edit_pack(arcade, nullptr);
}

static void export_to(gpointer arcade, const char *path) {
  const HopEntry *pack = g_object_get_data(arcade, "exported-pack");
  g_autoptr(GError) error = nullptr;
  g_autoptr(GBytes) bytes = hop_load(pack->path, nullptr, &error);
  if (bytes != nullptr && hop_save_document(path, bytes, nullptr, nullptr, &error))
    hop_toast(arcade, "%s", _("Pack exported"));
  else
    hop_alert(arcade, _("The Pack Was Not Exported"), error->message);
}

void hop_go_export_pack(GtkWidget *from, HopEntry *pack) {
  HopArcade *self = hop_arcade_of(from);
  hop_arcade_keep(self, "exported-pack", pack);
  g_autofree char *stem = hop_file_stem(pack->title);
  g_autofree char *path =
      g_strconcat(g_get_home_dir(), G_DIR_SEPARATOR_S, stem, HOP_FILE_SUFFIX, nullptr);
  hop_choose_file_to_write(GTK_WIDGET(self), _("Export Pack"), path, HOP_FILE_SUFFIX, export_to);
}
