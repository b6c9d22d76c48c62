#include "app/dialogs.h"

#include "app/widgets.h"

#include <glib/gi18n.h>
#include <string.h>

static GtkWindow *window_of(GtkWidget *widget) {
  return GTK_WINDOW(gtk_widget_get_root(widget));
}

static AdwMessageDialog *message_new(GtkWidget *widget, const char *heading, const char *body,
                                     const char *way_out) {
  g_autofree char *valid = g_utf8_make_valid(body, -1);
  GtkWidget *widget_of_dialog = adw_message_dialog_new(window_of(widget), heading, valid);
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(widget_of_dialog);
  gtk_window_set_title(GTK_WINDOW(dialog), heading);
  adw_message_dialog_add_response(dialog, "close", way_out);
  adw_message_dialog_set_default_response(dialog, "close");
  return dialog;
}

AdwMessageDialog *hop_question_new(GtkWidget *widget, const char *heading, const char *body) {
  return message_new(widget, heading, body, _("_Cancel"));
}

void hop_question_add(AdwMessageDialog *question, const char *id, const char *label,
                      AdwResponseAppearance appearance) {
  adw_message_dialog_add_response(question, id, label);
  adw_message_dialog_set_response_appearance(question, id, appearance);
  if (appearance == ADW_RESPONSE_SUGGESTED)
    adw_message_dialog_set_default_response(question, id);
}

GtkEntry *hop_question_add_entry(AdwMessageDialog *question, const char *name) {
  GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "activates-default", TRUE, nullptr);
  gtk_accessible_update_property(GTK_ACCESSIBLE(entry), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  adw_message_dialog_set_extra_child(question, entry);
  g_signal_connect_object(question, "show", G_CALLBACK(gtk_widget_grab_focus), entry,
                          G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  return GTK_ENTRY(entry);
}

const char *hop_question_typed(AdwMessageDialog *question) {
  return gtk_editable_get_text(GTK_EDITABLE(adw_message_dialog_get_extra_child(question)));
}

static gboolean destroy(gpointer window) {
  gtk_window_destroy(window);
  return G_SOURCE_REMOVE;
}

void hop_window_destroy_soon(GtkWindow *window) {
  g_idle_add_full(G_PRIORITY_HIGH, destroy, g_object_ref(window), g_object_unref);
}

void hop_alert(GtkWidget *widget, const char *heading, const char *body) {
  g_autofree char *sentence = hop_sentence(body);
  gtk_window_present(GTK_WINDOW(message_new(widget, heading, sentence, _("_Close"))));
}

char *hop_sentence(const char *message) {
  g_autofree char *valid = g_utf8_make_valid(message, -1);
  if (*valid == '\0')
    return g_steal_pointer(&valid);
  GString *sentence =
      g_string_append_unichar(g_string_new(nullptr), g_unichar_totitle(g_utf8_get_char(valid)));
  return g_string_free(g_string_append(sentence, g_utf8_next_char(valid)), FALSE);
}

typedef struct {
  GWeakRef widget;
  HopPathChosen chosen;
  const char *suffix;
  char *path;
} Choice;

static void finish(Choice *choice, bool accepted) {
  g_autoptr(GtkWidget) widget = g_weak_ref_get(&choice->widget);
  if (accepted && widget != nullptr && gtk_widget_get_root(widget) != nullptr)
    choice->chosen(widget, choice->path);
  g_weak_ref_clear(&choice->widget);
  g_free(choice->path);
  g_free(choice);
}

static void on_replace_answered(Choice *choice, const char *response) {
  finish(choice, g_str_equal(response, "replace"));
}

/* The chooser asked about the name as typed, not about that with the suffix. */
static void ask_to_replace(Choice *choice, GtkWidget *widget) {
  g_autofree char *name = g_filename_display_basename(choice->path);
  g_autofree char *body = g_strdup_printf(_("There is already a file named “%s” there."), name);
  AdwMessageDialog *question = hop_question_new(widget, _("Replace the File?"), body);
  hop_question_add(question, "replace", _("_Replace"), ADW_RESPONSE_DESTRUCTIVE);
  g_signal_connect_swapped(question, "response", G_CALLBACK(on_replace_answered), choice);
  gtk_window_present(GTK_WINDOW(question));
}

static void on_chosen(GtkNativeDialog *native, int response, Choice *choice) {
  g_autoptr(GtkNativeDialog) chooser = native;
  g_autoptr(GtkWidget) widget = g_weak_ref_get(&choice->widget);
  g_autoptr(GFile) file = response == GTK_RESPONSE_ACCEPT
                              ? gtk_file_chooser_get_file(GTK_FILE_CHOOSER(chooser))
                              : nullptr;
  const char *path = file != nullptr && widget != nullptr ? g_file_peek_path(file) : nullptr;
  if (file != nullptr && widget != nullptr && path == nullptr)
    hop_toast(widget, _("Hopwright works with files on this computer only"));
  bool lacks_suffix =
      path != nullptr && choice->suffix != nullptr &&
      !g_regex_match_simple("\\.[a-z]{3,4}$", path, G_REGEX_RAW | G_REGEX_CASELESS, 0);
  choice->path = g_strconcat(path, lacks_suffix ? choice->suffix : "", nullptr);
  if (lacks_suffix && g_file_test(choice->path, G_FILE_TEST_EXISTS))
    ask_to_replace(choice, widget);
  else
    finish(choice, path != nullptr);
}

static void show_chooser(GtkFileChooserNative *chooser, GtkWidget *widget, const char *near,
                         const char *suffix, HopPathChosen chosen) {
  if (near != nullptr) {
    g_autofree char *path = g_path_get_dirname(near);
    g_autoptr(GFile) folder = g_file_new_for_path(path);
    gtk_file_chooser_set_current_folder(GTK_FILE_CHOOSER(chooser), folder, nullptr);
  }
  Choice *choice = g_new0(Choice, 1);
  g_weak_ref_init(&choice->widget, widget);
  choice->chosen = chosen;
  choice->suffix = suffix;
  g_signal_connect(chooser, "response", G_CALLBACK(on_chosen), choice);
  gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(chooser), TRUE);
  gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}

static void add_filter(GtkFileChooserNative *chooser, const char *name, const char *pattern) {
  g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();
  gtk_file_filter_set_name(filter, name);
  gtk_file_filter_add_pattern(filter, pattern);
  gtk_file_chooser_add_filter(GTK_FILE_CHOOSER(chooser), filter);
}

void hop_choose_file_to_open(GtkWidget *widget, const char *near, HopPathChosen chosen) {
  GtkFileChooserNative *chooser = gtk_file_chooser_native_new(
      _("Open"), window_of(widget), GTK_FILE_CHOOSER_ACTION_OPEN, nullptr, nullptr);
  add_filter(chooser, _("Hopwright files"), "*.[jJ][sS][oO][nN]");
  add_filter(chooser, _("Tiled maps"), "*.[tT][mM][jJ]");
  add_filter(chooser, _("All files"), "*");
  show_chooser(chooser, widget, near, nullptr, chosen);
}

void hop_choose_file_to_write(GtkWidget *widget, const char *title, const char *suggested,
                              const char *suffix, HopPathChosen chosen) {
  GtkFileChooserNative *chooser = gtk_file_chooser_native_new(
      title, window_of(widget), GTK_FILE_CHOOSER_ACTION_SAVE, nullptr, nullptr);
  g_autofree char *name = g_filename_display_basename(suggested);
  /* The chooser would select half of a double suffix along with the name, to be typed over. */
  if (g_str_has_suffix(name, suffix) && strrchr(suffix, '.') != suffix)
    name[strlen(name) - strlen(suffix)] = '\0';
  gtk_file_chooser_set_current_name(GTK_FILE_CHOOSER(chooser), name);
  show_chooser(chooser, widget, suggested, suffix, chosen);
}
