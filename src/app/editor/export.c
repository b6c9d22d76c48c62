/* The level as a picture, and as a Tiled map. */
#include "app/editor/editor-private.h"

#include "app/dialogs.h"
#include "app/editor/viewport.h"
#include "app/widgets.h"
#include "format/tiled.h"
#include "render/export.h"

#include <glib/gi18n.h>

static void tell_outcome(GtkWidget *editor, const char *path, const GError *error) {
  g_autofree char *name = g_filename_display_basename(path);
  if (error == nullptr)
    hop_toast(editor, _("Exported “%s”"), name);
  else
    hop_alert(editor, _("Not Exported"), error->message);
}

/* All that the other thread needs, so that editing can go on. */
typedef struct {
  char *path;
  HopLevel *level;
  HopReplay *route;
  HopExport request;
} Job;

static void job_free(gpointer data) {
  Job *job = data;
  g_free(job->path);
  hop_level_free(job->level);
  g_clear_pointer(&job->route, hop_replay_free);
  g_free(job);
}

static void draw_and_save(GTask *task, gpointer editor, gpointer data, GCancellable *cancellable) {
  const Job *job = data;
  GError *error = nullptr;
  g_autoptr(GBytes) bytes = hop_export(job->level, &job->request, &error);
  if (bytes != nullptr && hop_save(job->path, bytes, nullptr, nullptr, &error))
    g_task_return_boolean(task, TRUE);
  else
    g_task_return_error(task, error);
}

static void on_exported(GObject *editor, GAsyncResult *result, gpointer data) {
  const Job *job = g_task_get_task_data(G_TASK(result));
  g_autoptr(GError) error = nullptr;
  g_task_propagate_boolean(G_TASK(result), &error);
  g_application_release(g_application_get_default());
  if (gtk_widget_get_root(GTK_WIDGET(editor)) != nullptr)
    tell_outcome(GTK_WIDGET(editor), job->path, error);
}

static void export_picture_to(gpointer data, const char *path) {
  HopEditor *self = data;
  HopWorkspace *workspace = self->workspace;
  HopExport request = {
      .range = self->exports_view
                   ? hop_box_span(hop_view_box(&workspace->view), workspace->level->game->forward)
                   : hop_export_whole_range(workspace->level),
  };
  if (!hop_export_format_of(path, &request.format)) {
    hop_alert(GTK_WIDGET(self), _("Not Exported"), _("a picture’s name must end in .png or .svg"));
    return;
  }
  Job *job = g_new(Job, 1);
  *job = (Job){g_strdup(path), hop_level_copy(workspace->level), nullptr, request};
  const HopReplay *route = hop_adviser_judgement(workspace->adviser)->replay;
  if (self->exports_route && route != nullptr) {
    job->request.route = job->route = hop_replay_new(route->inputs);
    job->route->ticks = route->ticks;
  }
  g_application_hold(g_application_get_default());
  g_autoptr(GTask) task = g_task_new(self, nullptr, on_exported, nullptr);
  g_task_set_task_data(task, job, job_free);
  g_task_run_in_thread(task, draw_and_save);
}

static void choose_path(HopEditor *self, const char *response, AdwMessageDialog *question) {
  GtkWidget *options = adw_message_dialog_get_extra_child(question);
  self->exports_view =
      gtk_check_button_get_active(GTK_CHECK_BUTTON(gtk_widget_get_first_child(options)));
  self->exports_route =
      gtk_check_button_get_active(GTK_CHECK_BUTTON(gtk_widget_get_last_child(options)));
  g_autofree char *suggested = hop_editor_suggest_path(self, ".png");
  hop_choose_file_to_write(GTK_WIDGET(self), _("Export To"), suggested, ".png", export_picture_to);
}

void hop_editor_export_picture(HopEditor *self, int argument) {
  bool has_route = hop_adviser_judgement(self->workspace->adviser)->replay != nullptr;
  GtkWidget *options = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
  gtk_box_append(GTK_BOX(options),
                 g_object_new(GTK_TYPE_CHECK_BUTTON, "label", _("Only the part in view"), "active",
                              self->exports_view, nullptr));
  gtk_box_append(GTK_BOX(options),
                 g_object_new(GTK_TYPE_CHECK_BUTTON, "label", _("With the route"), "active",
                              self->exports_route && has_route, "sensitive", has_route, nullptr));
  AdwMessageDialog *question =
      hop_question_new(GTK_WIDGET(self), _("Export Picture"), _("End its name in .png or .svg."));
  adw_message_dialog_set_extra_child(question, options);
  hop_question_add(question, "export", _("_Export…"), ADW_RESPONSE_SUGGESTED);
  hop_follow(question, "response::export", G_CALLBACK(choose_path), self);
  gtk_window_present(GTK_WINDOW(question));
}

static void export_map_to(gpointer editor, const char *path) {
  g_autoptr(GError) error = nullptr;
  g_autoptr(GBytes) map = hop_tiled_write(HOP_EDITOR(editor)->workspace->level, &error);
  if (map != nullptr)
    hop_save_document(path, map, nullptr, nullptr, &error);
  tell_outcome(editor, path, error);
}

void hop_editor_export_tiled(HopEditor *self, int argument) {
  g_autoptr(GError) error = nullptr;
  if (!hop_tiled_suits(self->workspace->level->game, &error)) {
    hop_alert(GTK_WIDGET(self), _("Not Exported"), error->message);
    return;
  }
  g_autofree char *suggested = hop_editor_suggest_path(self, HOP_TILED_SUFFIX);
  hop_choose_file_to_write(GTK_WIDGET(self), _("Export to Tiled"), suggested, HOP_TILED_SUFFIX,
                           export_map_to);
}
