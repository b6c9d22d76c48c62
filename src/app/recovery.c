#include "app/recovery.h"

#include "app/dialogs.h"
#include "app/widgets.h"

#include <glib/gi18n.h>

static void offer_first(HopWindow *window, GPtrArray *strays);

static void on_answered(HopWindow *window, const char *response, GObject *question) {
  g_autoptr(GPtrArray) strays = g_object_steal_data(question, "strays");
  HopStray *stray = g_ptr_array_index(strays, 0);
  if (g_str_equal(response, "recover"))
    hop_window_recover(window, stray);
  else if (g_str_equal(response, "discard"))
    hop_stray_discard(stray);
  g_ptr_array_remove_index(strays, 0);
  offer_first(window, strays);
}

static void offer_first(HopWindow *window, GPtrArray *strays) {
  if (strays->len == 0)
    return;
  const HopStray *stray = g_ptr_array_index(strays, 0);
  g_autofree char *when = g_date_time_format(stray->written, "%x %R");
  g_autofree char *body =
      g_strdup_printf(_("Hopwright ended before “%s” was saved. There is a draft from %s."),
                      hop_title_text(stray->level->text[HOP_TEXT_TITLE]), when);
  AdwMessageDialog *question = hop_question_new(GTK_WIDGET(window), _("Recover Your Work?"), body);
  adw_message_dialog_set_response_label(question, "close", _("_Later"));
  hop_question_add(question, "discard", _("_Discard"), ADW_RESPONSE_DESTRUCTIVE);
  hop_question_add(question, "recover", _("_Recover"), ADW_RESPONSE_SUGGESTED);
  g_object_set_data_full(G_OBJECT(question), "strays", g_ptr_array_ref(strays),
                         (GDestroyNotify)g_ptr_array_unref);
  g_signal_connect_object(question, "response", G_CALLBACK(on_answered), window, G_CONNECT_SWAPPED);
  gtk_window_present(GTK_WINDOW(question));
}

void hop_offer_recovery(HopWindow *window) {
  g_autoptr(GPtrArray) strays = hop_strays_find();
  offer_first(window, strays);
}
