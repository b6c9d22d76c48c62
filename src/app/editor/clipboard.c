/* Objects travel through the system's clipboard as JSON text. */
#include "app/editor/editor-private.h"

#include "app/editor/viewport.h"
#include "app/widgets.h"
#include "edit/commands.h"
#include "edit/placing.h"
#include "format/write.h"

#include <glib/gi18n.h>
#include <string.h>

void hop_editor_copy(HopEditor *self, int is_cut) {
  g_autoptr(GArray) objects = hop_edit_copy(self->workspace->document);
  g_autofree char *text = hop_objects_write(objects, self->workspace->level->game);
  gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(self)), text);
  if (is_cut)
    hop_edit_delete(self->workspace->document);
}

static void on_text(GObject *clipboard, GAsyncResult *result, gpointer data) {
  g_autoptr(HopEditor) self = data;
  g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
  if (gtk_widget_get_root(GTK_WIDGET(self)) == NULL)
    return;
  HopWorkspace *workspace = self->workspace;
  g_autoptr(GArray) diagnostics = NULL;
  g_autoptr(GArray) objects =
      text != NULL ? hop_objects_read(text, workspace->level, &diagnostics) : NULL;
  if (objects == NULL && text != NULL && strchr(text, '{') != NULL) {
    hop_toast(GTK_WIDGET(self), _("Not pasted: %s"),
              hop_diagnostics_first_error(diagnostics)->message);
    return;
  }
  if (objects == NULL || objects->len == 0) {
    hop_toast(GTK_WIDGET(self), _("The clipboard holds no objects"));
    return;
  }
  hop_tool_release(workspace->tool);
  hop_workspace_hold_kind(workspace, HOP_NO_KIND);
  hop_place_pasted(workspace->document, objects, workspace->has_aim ? &workspace->aim : NULL,
                   hop_view_box(&workspace->view), workspace->grid);
  hop_edit_insert(workspace->document, _("Paste"), objects, (HopPoint){0});
}

void hop_editor_paste(HopEditor *self, int argument) {
  gdk_clipboard_read_text_async(gtk_widget_get_clipboard(GTK_WIDGET(self)), NULL, on_text,
                                g_object_ref(self));
}
