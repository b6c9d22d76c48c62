/* What comes from files, and goes to them. */
#include "app/arcade/arcade-private.h"

#include "app/arcade/replay-files.h"

#include <glib/gi18n.h>

AdwMessageDialog *hop_arcade_ask(HopArcade *self, const char *heading, const char *body,
                                 GCallback on_response) {
  AdwMessageDialog *dialog = hop_question_new(GTK_WIDGET(self), heading, body);
  g_signal_connect_object(dialog, "response", on_response, self, G_CONNECT_SWAPPED);
  return dialog;
}

void hop_arcade_keep(gpointer holder, const char *key, gpointer object) {
  g_object_set_data_full(holder, key, g_object_ref(object), g_object_unref);
}

static void on_visitor_response(HopArcade *self, const char *response, GObject *dialog) {
  if (!g_str_equal(response, "close"))
    hop_arcade_meet(self, g_object_get_data(dialog, "contest"), g_object_get_data(dialog, "replay"),
                    g_object_get_data(dialog, "visitor"),
                    g_str_equal(response, "race") ? HOP_RECORD_RACE : HOP_RECORD_WATCH);
}

static void offer_visitor(HopArcade *self, HopContest *contest) {
  g_autofree char *body =
      g_strdup_printf(_("“%1$s” is a run of “%2$s”."), self->visitor, contest->title);
  hop_go_to_details(GTK_WIDGET(self), contest);
  AdwMessageDialog *dialog =
      hop_arcade_ask(self, _("Watch or Race?"), body, G_CALLBACK(on_visitor_response));
  hop_arcade_keep(dialog, "contest", contest);
  g_object_set_data_full(G_OBJECT(dialog), "replay", g_steal_pointer(&self->visiting),
                         (GDestroyNotify)hop_replay_free);
  g_object_set_data_full(G_OBJECT(dialog), "visitor", g_steal_pointer(&self->visitor), g_free);
  hop_question_add(dialog, "race", _("Race"), ADW_RESPONSE_DEFAULT);
  hop_question_add(dialog, "watch", _("Watch"), ADW_RESPONSE_SUGGESTED);
  gtk_window_present(GTK_WINDOW(dialog));
}

static void on_missing_response(HopArcade *self, const char *response) {
  if (g_str_equal(response, "open"))
    gtk_widget_activate_action(GTK_WIDGET(self), "win.open", nullptr);
  else
    g_clear_pointer(&self->visiting, hop_replay_free);
}

static void ask_for_level(HopArcade *self) {
  g_autofree char *body = g_strdup_printf(
      _("A replay holds only what was pressed. Open the level on which “%s” was played."),
      self->visitor);
  AdwMessageDialog *dialog =
      hop_arcade_ask(self, _("Which Level?"), body, G_CALLBACK(on_missing_response));
  hop_question_add(dialog, "open", _("Open the Level…"), ADW_RESPONSE_SUGGESTED);
  gtk_window_present(GTK_WINDOW(dialog));
}

void hop_arcade_greet_visitor(HopArcade *self) {
  if (self->visiting == nullptr || self->visitor_path == nullptr ||
      !hop_library_is_ready(self->catalog->library))
    return;
  g_autofree char *path = g_steal_pointer(&self->visitor_path);
  g_autoptr(HopContest) contest = hop_catalog_find(self->catalog, self->visiting, self->current);
  if (contest == nullptr)
    contest = hop_replay_find_companion(path, self->visiting);
  if (contest != nullptr)
    offer_visitor(self, contest);
  else
    ask_for_level(self);
}

/* It may have to wait for the library to be read. */
static void open_replay(HopArcade *self, const char *path, HopReplay *replay) {
  g_clear_pointer(&self->visiting, hop_replay_free);
  g_free(self->visitor);
  g_free(self->visitor_path);
  self->visiting = replay;
  self->visitor = g_filename_display_basename(path);
  self->visitor_path = g_strdup(path);
  hop_arcade_greet_visitor(self);
}

void hop_arcade_open_level(HopArcade *self, HopEntry *entry, HopEntry *pack) {
  g_autoptr(HopContest) contest = hop_contest_new_for_entry(entry, pack);
  if (self->visiting != nullptr && hop_contest_suits(contest, self->visiting)) {
    offer_visitor(self, contest);
    return;
  }
  if (self->visiting != nullptr)
    hop_toast(GTK_WIDGET(self), _("“%s” was played on another level"), self->visitor);
  g_clear_pointer(&self->visiting, hop_replay_free);
  hop_arcade_make_level_pages(self);
  g_ptr_array_add(self->trail, self->level_page);
  hop_go_play(GTK_WIDGET(self), contest);
}

static void open_pack(HopArcade *self, HopEntry *pack, guint number) {
  hop_arcade_show_pack(self, pack);
  for (guint index = 0; index < pack->levels->len; index++) {
    HopEntry *entry = pack->levels->pdata[index];
    if (entry->number == number ||
        (self->visiting != nullptr && g_strcmp0(self->visiting->level, entry->fingerprint) == 0)) {
      hop_arcade_open_level(self, entry, pack);
      return;
    }
  }
  hop_arcade_install_pack(self);
}

static bool open_path(HopArcade *self, const char *path, guint number, GError **error) {
  g_autoptr(HopFile) file = hop_file_load(path, error);
  if (file == nullptr)
    return false;
  if (hop_diagnostics_first_error(file->diagnostics) != nullptr) {
    hop_arcade_show_faults(self, path, file);
    return true;
  }
  if (number != 0 && hop_file_find_level(file, number, error) == HOP_NO_LEVEL)
    return false;
  if (file->replay != nullptr) {
    open_replay(self, path, g_steal_pointer(&file->replay));
    return true;
  }
  g_autoptr(HopEntry) entry = hop_entry_describe(path, file);
  if (entry->problem != nullptr) {
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, entry->problem);
    return false;
  }
  hop_arcade_show(self, self->library);
  if (entry->levels != nullptr)
    open_pack(self, entry, number);
  else
    hop_arcade_open_level(self, entry, nullptr);
  return true;
}

void hop_arcade_open(HopArcade *self, GFile *file) {
  /* What has no path goes by its address, for the error that follows. */
  g_autofree char *name =
      g_file_peek_path(file) != nullptr ? g_file_get_path(file) : g_file_get_uri(file);
  guint number;
  g_autofree char *path = hop_split_level_name(name, &number);
  g_autoptr(GError) error = nullptr;
  if (!open_path(self, path, number, &error)) {
    /* At start-up the window is not up yet, and a dialog needs it. */
    gtk_window_present(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self))));
    hop_alert(GTK_WIDGET(self), _("The File Cannot Be Opened"), error->message);
  }
}

void hop_go_install_pack(GtkWidget *from) {
  hop_arcade_install_pack(hop_arcade_of(from));
}

void hop_go_add_to_library(GtkWidget *from, HopEntry *entry) {
  HopArcade *self = hop_arcade_of(from);
  g_autoptr(GError) error = nullptr;
  g_autoptr(HopEntry) added = hop_catalog_add(self->catalog, entry, &error);
  if (added == nullptr) {
    hop_alert(from, _("Nothing Was Added"), error->message);
    return;
  }
  hop_toast(from, "%s", _("Added to My Levels"));
  g_autoptr(HopContest) contest = hop_contest_new_for_entry(added, nullptr);
  hop_arcade_turn_to(self, contest);
  gtk_widget_grab_focus(GTK_WIDGET(self));
}

static void on_remove_response(HopArcade *self, const char *response, GObject *dialog) {
  g_autoptr(GError) error = nullptr;
  if (!g_str_equal(response, "remove"))
    return;
  if (hop_library_remove(self->catalog->library, g_object_get_data(dialog, "entry"), &error))
    hop_arcade_show(self, self->library);
  else
    hop_alert(GTK_WIDGET(self), _("Nothing Was Removed"), error->message);
}

void hop_go_remove_from_library(GtkWidget *from, HopEntry *entry) {
  g_autofree char *title = hop_brief_text(entry->title);
  g_autofree char *body =
      g_strdup_printf(_("“%s” will go to the trash. Its records are kept."), title);
  AdwMessageDialog *dialog = hop_arcade_ask(hop_arcade_of(from), _("Remove from My Levels?"), body,
                                            G_CALLBACK(on_remove_response));
  hop_arcade_keep(dialog, "entry", entry);
  hop_question_add(dialog, "remove", _("Move to Trash"), ADW_RESPONSE_DESTRUCTIVE);
  gtk_window_present(GTK_WINDOW(dialog));
}

static void on_export_chosen(gpointer data, const char *path) {
  HopArcade *self = data;
  g_autoptr(GError) error = nullptr;
  g_autofree char *level_path = nullptr;
  if (!hop_replay_export(path, g_object_get_data(data, "exported-replay"),
                         g_object_get_data(data, "exported-contest"), &level_path, &error)) {
    hop_alert(GTK_WIDGET(self), _("The Replay Was Not Exported"), error->message);
  } else if (level_path != nullptr) {
    g_autofree char *name = g_filename_display_basename(level_path);
    hop_toast(GTK_WIDGET(self), _("Replay exported. Send its level, %s, along with it."), name);
  } else {
    hop_toast(GTK_WIDGET(self), "%s", _("Replay exported"));
  }
}

void hop_arcade_export(HopArcade *self, HopContest *contest, HopReplay *replay) {
  hop_arcade_keep(self, "exported-contest", contest);
  g_object_set_data_full(G_OBJECT(self), "exported-replay", replay,
                         (GDestroyNotify)hop_replay_free);
  g_autofree char *name = hop_replay_suggest_name(contest);
  g_autofree char *path = g_build_filename(g_get_home_dir(), name, nullptr);
  hop_choose_file_to_write(GTK_WIDGET(self), _("Export Replay"), path, HOP_FILE_SUFFIX,
                           on_export_chosen);
}
