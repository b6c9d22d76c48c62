/* The level as a share code, and as a Tiled map. */
#include "app/editor/editor-private.h"

#include "app/dialogs.h"
#include "app/widgets.h"
#include "format/share.h"
#include "format/tiled.h"

#include <glib/gi18n.h>
#include <string.h>

void hop_editor_copy_share_code(HopEditor *self, int argument) {
  g_autoptr(GError) error = NULL;
  g_autofree char *code = hop_share_encode(self->workspace->level, &error);
  if (code == NULL) {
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

static void export_to(gpointer data, const char *path) {
  HopEditor *self = data;
  g_autoptr(GError) error = NULL;
  g_autoptr(GBytes) map = hop_tiled_write(self->workspace->level, &error);
  if (map == NULL || !hop_save_document(path, map, NULL, NULL, &error)) {
    hop_alert(GTK_WIDGET(self), _("Not Exported"), error->message);
    return;
  }
  g_autofree char *name = g_filename_display_basename(path);
  hop_toast(GTK_WIDGET(self), _("Exported “%s”"), name);
}

void hop_editor_export_tiled(HopEditor *self, int argument) {
  g_autoptr(GError) error = NULL;
  if (!hop_tiled_suits(self->workspace->level->game, &error)) {
    hop_alert(GTK_WIDGET(self), _("Not Exported"), error->message);
    return;
  }
  g_autofree char *suggested = hop_editor_suggest_path(self, HOP_TILED_SUFFIX);
  hop_choose_file_to_write(GTK_WIDGET(self), _("Export to Tiled"), suggested, HOP_TILED_SUFFIX,
                           export_to);
}
