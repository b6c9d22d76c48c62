/* The editor and the user's file: saving, leaving, and changes made by other programs. */
#include "app/editor/editor-private.h"

#include "app/dialogs.h"
#include "app/editor/recent.h"
#include "app/widgets.h"
#include "format/file.h"
#include "library/library.h"

#include <glib/gi18n.h>
#include <string.h>

static char *file_name(HopEditor *self) {
  return g_filename_display_basename(hop_origin_path(self->origin));
}

char *hop_editor_suggest_path(HopEditor *self, const char *suffix) {
  const char *path = hop_origin_path(self->origin);
  if (path != nullptr && hop_origin_slot(self->origin) == nullptr) {
    const char *ending = g_str_has_suffix(path, HOP_FILE_SUFFIX) ? HOP_FILE_SUFFIX
                         : g_str_has_suffix(path, ".json")       ? ".json"
                                                                 : "";
    return g_strdup_printf("%.*s%s", (int)(strlen(path) - strlen(ending)), path, suffix);
  }
  g_autofree char *folder = hop_library_default_folder();
  g_autofree char *stem = hop_file_stem(self->workspace->level->text[HOP_TEXT_TITLE]);
  g_mkdir_with_parents(folder, 0700);
  return g_strconcat(folder, G_DIR_SEPARATOR_S, stem, suffix, nullptr);
}

static void save_to(gpointer data, const char *path);

static void save_as(HopEditor *self) {
  g_autofree char *suggested = hop_editor_suggest_path(self, HOP_FILE_SUFFIX);
  hop_choose_file_to_write(GTK_WIDGET(self), _("Save Level"), suggested, HOP_FILE_SUFFIX, save_to);
}

static void overwrite(HopEditor *self) {
  g_autofree char *path = g_strdup(hop_origin_path(self->origin));
  save_to(self, path);
}

static void ask_to_overwrite(HopEditor *self) {
  g_autofree char *name = file_name(self);
  g_autofree char *body = g_strdup_printf(
      _("Another program has changed “%s” since you opened it. Saving here loses those changes."),
      name);
  AdwMessageDialog *question = hop_question_new(GTK_WIDGET(self), _("Save Over Changes?"), body);
  hop_question_add(question, "overwrite", _("Save An_yway"), ADW_RESPONSE_DESTRUCTIVE);
  hop_question_add(question, "save-as", _("Save _As…"), ADW_RESPONSE_SUGGESTED);
  hop_follow(question, "response::overwrite", G_CALLBACK(overwrite), self);
  hop_follow(question, "response::save-as", G_CALLBACK(save_as), self);
  gtk_window_present(GTK_WINDOW(question));
}

static void let_leave(HopEditor *self) {
  g_signal_emit_by_name(self, "may-leave");
}

/* With no path, to the file that the level came from. */
static void save_to(gpointer data, const char *path) {
  HopEditor *self = data;
  g_autoptr(GError) error = nullptr;
  if (hop_origin_save(self->origin, self->workspace->document, path, &error)) {
    if (hop_origin_slot(self->origin) == nullptr)
      hop_recent_add(hop_origin_path(self->origin));
    if (self->leaves_after_save)
      let_leave(self);
  } else if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG)) {
    ask_to_overwrite(self);
  } else {
    hop_alert(GTK_WIDGET(self), _("Not Saved"), error->message);
  }
}

static void save(HopEditor *self, bool asks_for_name, bool leaves) {
  self->leaves_after_save = leaves;
  if (asks_for_name || hop_origin_path(self->origin) == nullptr)
    save_as(self);
  else
    save_to(self, nullptr);
}

void hop_editor_save(HopEditor *self, int asks_for_name) {
  save(self, asks_for_name, false);
}

static void save_and_leave(HopEditor *self) {
  save(self, false, true);
}

void hop_editor_ask_to_leave(HopEditor *self) {
  /* These end a drag, and take a number that is half typed. */
  hop_tool_release(self->workspace->tool);
  gtk_widget_grab_focus(GTK_WIDGET(self));
  if (!hop_document_is_modified(self->workspace->document)) {
    let_leave(self);
    return;
  }
  g_autofree char *body =
      g_strdup_printf(_("“%s” has changes that will be lost unless you save them."),
                      hop_title_text(self->workspace->level->text[HOP_TEXT_TITLE]));
  AdwMessageDialog *question = hop_question_new(GTK_WIDGET(self), _("Save Changes?"), body);
  hop_question_add(question, "discard", _("_Discard"), ADW_RESPONSE_DESTRUCTIVE);
  hop_question_add(question, "save", _("_Save"), ADW_RESPONSE_SUGGESTED);
  hop_follow(question, "response::discard", G_CALLBACK(let_leave), self);
  hop_follow(question, "response::save", G_CALLBACK(save_and_leave), self);
  gtk_window_present(GTK_WINDOW(question));
}

/* What cannot be read whole is not read at all: the editor keeps what it has. */
static void reload(HopEditor *self) {
  const char *path = hop_origin_path(self->origin);
  g_autofree char *name = file_name(self);
  g_autoptr(GError) error = nullptr;
  g_autoptr(HopFile) file = hop_file_load(path, &error);
  const HopDiagnostic *fault =
      file != nullptr ? hop_diagnostics_first_error(file->diagnostics) : nullptr;
  gint index = file != nullptr && fault == nullptr ? hop_origin_find_level(self->origin, file)
                                                   : HOP_NO_LEVEL;
  if (file == nullptr) {
    hop_toast(GTK_WIDGET(self), "%s", error->message);
  } else if (fault != nullptr) {
    hop_toast(GTK_WIDGET(self), _("“%s” changed, but has an error on line %u: %s"), name,
              fault->line, fault->message);
  } else if (index == HOP_NO_LEVEL) {
    hop_toast(GTK_WIDGET(self), _("“%s” no longer holds this level; save to keep it"), name);
    hop_document_set_saved(self->workspace->document, false);
  } else {
    HopEditor *fresh = hop_editor_new_from_file(path, file, index);
    if (fresh->workspace->level->game == self->workspace->level->game)
      fresh->workspace->view = self->workspace->view;
    hop_toast(GTK_WIDGET(self), _("Reloaded “%s”, which changed on disk"), name);
    g_signal_emit_by_name(self, "reloaded", fresh);
  }
}

static void ask_to_reload(HopEditor *self) {
  g_autofree char *name = file_name(self);
  g_autofree char *body = g_strdup_printf(
      _("Another program has changed “%s”. Reloading it loses your unsaved changes."), name);
  AdwMessageDialog *question = hop_question_new(GTK_WIDGET(self), _("Reload the File?"), body);
  adw_message_dialog_set_response_label(question, "close", _("_Keep Mine"));
  hop_question_add(question, "reload", _("_Reload"), ADW_RESPONSE_DESTRUCTIVE);
  hop_follow(question, "response::reload", G_CALLBACK(reload), self);
  g_set_weak_pointer(&self->reload_question, question);
  gtk_window_present(GTK_WINDOW(question));
}

void hop_editor_catch_up(HopEditor *self) {
  HopDocument *document = self->workspace->document;
  if (!self->was_overtaken || gtk_stack_get_visible_child(self->pages) != self->edit_page)
    return;
  self->was_overtaken = false;
  hop_tool_release(self->workspace->tool);
  if (hop_stamp_equal(hop_stamp(hop_origin_path(self->origin)), (HopStamp){})) {
    g_autofree char *name = file_name(self);
    hop_toast(GTK_WIDGET(self), _("“%s” is gone from the disk; save to keep it"), name);
    hop_document_set_saved(document, false);
  } else if (!hop_document_is_modified(document)) {
    reload(self);
  } else if (self->reload_question == nullptr) {
    /* Undoing would no longer lead back to what the file holds. */
    hop_document_set_saved(document, false);
    ask_to_reload(self);
  }
}

static void on_overtaken(HopEditor *self) {
  self->was_overtaken = true;
  hop_editor_catch_up(self);
}

static void on_draft_failed(HopEditor *self, const char *reason) {
  hop_toast(GTK_WIDGET(self), _("No draft is being kept, so save often: %s"), reason);
}

void hop_editor_follow_file(HopEditor *self) {
  hop_follow(self->origin, "overtaken", G_CALLBACK(on_overtaken), self);
  hop_follow(self->draft, "failed", G_CALLBACK(on_draft_failed), self);
}
