/* The selection, and the level's share code, travel through the system's clipboard as text. */
#include "app/editor/editor-private.h"

#include "app/dialogs.h"
#include "app/editor/viewport.h"
#include "app/widgets.h"
#include "edit/maze/commands.h"
#include "format/maze-text.h"
#include "format/share.h"

#include <glib/gi18n.h>
#include <string.h>

void hop_editor_copy(HopEditor *self, int is_cut) {
  HopWorkspace *workspace = self->workspace;
  g_autoptr(HopLevel) clip = workspace->craft->clip(workspace->document);
  g_autofree char *text = workspace->craft->write_clip(clip);
  gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(self)), text);
  if (is_cut)
    workspace->craft->erase(workspace->document);
}

void hop_editor_copy_share_code(HopEditor *self, int argument) {
  g_autoptr(GError) error = nullptr;
  g_autofree char *code = hop_share_encode(self->workspace->level, &error);
  if (code == nullptr) {
    hop_alert(GTK_WIDGET(self), _("Not Copied"), error->message);
    return;
  }
  gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(self)), code);
  guint length = strlen(code);
  hop_toast(GTK_WIDGET(self),
            ngettext("Copied a share code of %u character", "Copied a share code of %u characters",
                     length),
            length);
}

static void paste(HopWorkspace *workspace, const HopLevel *clip) {
  hop_tool_release(workspace->tool);
  hop_workspace_pick(workspace, HOP_GRIP_SELECT);
  HopBox before = workspace->craft->home(workspace->level);
  workspace->craft->paste(workspace->document, clip, workspace->has_aim ? &workspace->aim : nullptr,
                          hop_view_box(&workspace->view), workspace->grid);
  HopBox after = workspace->craft->home(workspace->level);
  if (after.width != before.width || after.height != before.height)
    hop_viewport_fit_field(workspace);
}

static void on_text(GObject *clipboard, GAsyncResult *result, gpointer data) {
  g_autoptr(HopEditor) self = data;
  g_autofree char *read = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, nullptr);
  if (gtk_widget_get_root(GTK_WIDGET(self)) == nullptr)
    return;
  const char *text = read != nullptr ? read : "";
  HopWorkspace *workspace = self->workspace;
  g_autoptr(GError) error = nullptr;
  g_autoptr(HopLevel) clip = workspace->craft->read_clip(text, workspace->level, &error);
  if (clip != nullptr) {
    paste(workspace, clip);
    return;
  }
  /* Lines of walls make a maze, whatever is being edited. */
  g_autoptr(HopWalls) walls = hop_walls_from_text(text, -1, nullptr);
  g_autoptr(HopLevel) maze = walls != nullptr ? hop_maze_new(walls) : nullptr;
  if (maze != nullptr && !hop_maze_is_blank(maze))
    g_signal_emit_by_name(self, "level-pasted", g_steal_pointer(&maze));
  else
    hop_toast(GTK_WIDGET(self), _("Not pasted: %s"), error->message);
}

void hop_editor_paste(HopEditor *self, int argument) {
  gdk_clipboard_read_text_async(gtk_widget_get_clipboard(GTK_WIDGET(self)), nullptr, on_text,
                                g_object_ref(self));
}
