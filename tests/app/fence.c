/* Preloaded into the app, to keep random input inside it and its temporary home: a file chooser is
 * cancelled unseen, a link leads nowhere, and the server's address cannot be entered. */
#include <gtk/gtk.h>

/* It stands in for GTK's chooser, whose many leaks would hide the app's. */
typedef GtkNativeDialog Chooser;
typedef GtkNativeDialogClass ChooserClass;

static GType chooser_get_type(void);
G_DEFINE_TYPE_WITH_CODE(Chooser, chooser, GTK_TYPE_NATIVE_DIALOG,
                        G_IMPLEMENT_INTERFACE(GTK_TYPE_FILE_CHOOSER, nullptr))

static void ignore_property(GObject *object, guint id, GValue *value, GParamSpec *spec) {}

static void chooser_class_init(ChooserClass *class) {
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  object_class->get_property = ignore_property;
  object_class->set_property = (GObjectSetPropertyFunc)ignore_property;
  guint count;
  g_autofree GParamSpec **wanted = g_object_interface_list_properties(
      g_type_default_interface_ref(GTK_TYPE_FILE_CHOOSER), &count);
  for (guint index = 0; index < count; index++)
    g_object_class_override_property(object_class, index + 1, wanted[index]->name);
}

static void chooser_init(Chooser *self) {}

GtkFileChooserNative *gtk_file_chooser_native_new(const char *title, GtkWindow *parent,
                                                  GtkFileChooserAction action,
                                                  const char *accept_label,
                                                  const char *cancel_label) {
  return g_object_new(chooser_get_type(), nullptr);
}

void gtk_file_chooser_add_filter(GtkFileChooser *chooser, GtkFileFilter *filter) {}

void gtk_file_chooser_set_current_name(GtkFileChooser *chooser, const char *name) {}

gboolean gtk_file_chooser_set_current_folder(GtkFileChooser *chooser, GFile *file, GError **error) {
  return TRUE;
}

static gboolean cancel(gpointer chooser) {
  g_signal_emit_by_name(chooser, "response", GTK_RESPONSE_CANCEL);
  return G_SOURCE_REMOVE;
}

void gtk_native_dialog_show(GtkNativeDialog *self) {
  g_idle_add(cancel, self);
}

void g_app_info_launch_default_for_uri_async(const char *uri, GAppLaunchContext *context,
                                             GCancellable *cancellable,
                                             GAsyncReadyCallback callback, gpointer user_data) {
  g_autoptr(GTask) task = g_task_new(nullptr, cancellable, callback, user_data);
  g_task_return_boolean(task, TRUE);
}

/* Should the entry be renamed, the run ends here rather than at somebody's server. */
void g_socket_client_connect_async(GSocketClient *client, GSocketConnectable *connectable,
                                   GCancellable *cancellable, GAsyncReadyCallback callback,
                                   gpointer user_data) {
  g_error("random input has reached the network");
}

static gboolean on_map(GSignalInvocationHint *hint, guint count, const GValue *values,
                       gpointer data) {
  GtkWidget *widget = g_value_get_object(values);
  if (g_strcmp0(gtk_buildable_get_buildable_id(GTK_BUILDABLE(widget)), "address_entry") == 0)
    gtk_widget_set_sensitive(widget, FALSE);
  return TRUE;
}

static gboolean set_up(gpointer data) {
  g_type_class_unref(g_type_class_ref(GTK_TYPE_WIDGET));
  g_signal_add_emission_hook(g_signal_lookup("map", GTK_TYPE_WIDGET), 0, on_map, nullptr, nullptr);
  /* Something to paste. GTK 4.8 also leaks each read of an empty clipboard. */
  gdk_clipboard_set_text(gdk_display_get_clipboard(gdk_display_get_default()),
                         "{\"type\": \"spring\", \"x\": 0, \"y\": 0}");
  return G_SOURCE_REMOVE;
}

/* GTK 4.8 says this of its own menus, when one opens or closes under a held button. */
static GLogWriterOutput write_log(GLogLevelFlags level, const GLogField *fields, gsize count,
                                  gpointer data) {
  for (gsize index = 0; index < count; index++) {
    if (g_str_equal(fields[index].key, "MESSAGE") &&
        g_str_has_prefix(fields[index].value, "Broken accounting of active state"))
      return G_LOG_WRITER_HANDLED;
  }
  return g_log_writer_default(level, fields, count, data);
}

__attribute__((constructor)) static void begin(void) {
  g_log_set_writer_func(write_log, nullptr, nullptr);
  g_unsetenv("LD_PRELOAD");
  g_idle_add_full(G_PRIORITY_HIGH, set_up, nullptr, nullptr);
}
