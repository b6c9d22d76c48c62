#include "app/import-report.h"

#include "app/dialogs.h"
#include "app/widgets.h"
#include "format/diagnostic.h"

#include <glib/gi18n.h>

constexpr int LIST_WIDTH = 460;
constexpr int LIST_HEIGHT = 300;
constexpr int WARNING_HEIGHT = 54;

static GtkWidget *list_new(const GArray *warnings) {
  g_autoptr(GString) text = g_string_new(nullptr);
  for (guint index = 0; index < warnings->len; index++) {
    const HopDiagnostic *warning = &g_array_index(warnings, HopDiagnostic, index);
    g_autofree char *message = hop_terminal_text(warning->message);
    g_string_append(text, index > 0 ? "\n\n" : "");
    g_string_append_printf(text, _("Line %u: %s"), warning->line, message);
  }
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text->str, "wrap", TRUE, "wrap-mode",
                                  PANGO_WRAP_WORD_CHAR, "xalign", 0.0, "yalign", 0.0, nullptr);
  return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", label, "hscrollbar-policy",
                      GTK_POLICY_NEVER, "min-content-height",
                      MIN((int)warnings->len * WARNING_HEIGHT, LIST_HEIGHT), "width-request",
                      LIST_WIDTH, nullptr);
}

void hop_report_import(GtkWidget *page, const char *path, const GArray *warnings) {
  g_autofree char *name = g_filename_display_basename(path);
  if (warnings->len == 0) {
    hop_toast(page, _("Imported “%s”"), name);
    return;
  }
  g_autofree char *body = g_strdup_printf(_("Not all of “%s” has a meaning in a level."), name);
  /* At start-up the window is not up yet, and a dialog needs it. */
  gtk_window_present(GTK_WINDOW(gtk_widget_get_root(page)));
  AdwMessageDialog *report = hop_question_new(page, _("Map Imported"), body);
  adw_message_dialog_set_response_label(report, "close", _("_Close"));
  adw_message_dialog_set_extra_child(report, list_new(warnings));
  gtk_window_present(GTK_WINDOW(report));
}
