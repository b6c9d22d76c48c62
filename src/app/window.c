#include "app/window.h"

#include "app/arcade/arcade.h"
#include "app/dialogs.h"
#include "app/editor/recent.h"
#include "app/editor/welcome.h"
#include "app/faults-page.h"
#include "app/import-report.h"
#include "app/read-ahead.h"
#include "app/widgets.h"
#include "format/tiled.h"

#include <glib/gi18n.h>

/* What to do once the editor has been left. */
typedef struct {
  void (*go)(HopWindow *self);
  char *path;
  HopLevel *level;
} Errand;

struct _HopWindow {
  AdwApplicationWindow parent_instance;
  GtkStack *pages;
  /* Each is made when it is wanted. The faults cover whichever page asked for the file. */
  GtkWidget *arcade, *desk, *faults;
  Errand errand;
};

G_DEFINE_FINAL_TYPE(HopWindow, hop_window, ADW_TYPE_APPLICATION_WINDOW)

static HopEditor *editor_of(HopWindow *self) {
  return HOP_IS_EDITOR(self->desk) ? HOP_EDITOR(self->desk) : nullptr;
}

bool hop_window_is_editing(HopWindow *self) {
  return self->desk != nullptr || self->faults != nullptr;
}

const char *hop_window_path(HopWindow *self) {
  return editor_of(self) != nullptr ? hop_editor_path(editor_of(self)) : nullptr;
}

static void show(HopWindow *self, GtkWidget *page) {
  if (!HOP_IS_EDITOR(page))
    gtk_window_set_title(GTK_WINDOW(self), g_get_application_name());
  if (gtk_widget_get_parent(page) == nullptr)
    gtk_stack_add_child(self->pages, page);
  hop_stack_show(self->pages, page);
  if (!gtk_widget_grab_focus(page) && !HOP_IS_ARCADE(page))
    gtk_widget_child_focus(page, GTK_DIR_TAB_FORWARD);
}

static void remove_page(HopWindow *self, GtkWidget *page) {
  if (page != nullptr)
    gtk_stack_remove(self->pages, page);
}

static void show_arcade(HopWindow *self);

/* nullptr goes back to the arcade. */
static void set_desk(HopWindow *self, GtkWidget *desk) {
  GtkWidget *old = self->desk;
  if (editor_of(self) != nullptr)
    hop_editor_discard(editor_of(self));
  self->desk = desk;
  if (desk != nullptr)
    show(self, desk);
  else
    show_arcade(self);
  remove_page(self, old);
  remove_page(self, g_steal_pointer(&self->faults));
}

static void errand_clear(Errand *errand) {
  g_free(errand->path);
  g_clear_pointer(&errand->level, hop_level_free);
  *errand = (Errand){};
}

static void run_errand(HopWindow *self) {
  g_autoptr(HopWindow) alive = g_object_ref(self);
  alive->errand.go(alive);
  errand_clear(&alive->errand);
}

static void leave_editor_for(HopWindow *self, Errand errand) {
  errand_clear(&self->errand);
  self->errand = errand;
  if (editor_of(self) != nullptr)
    hop_editor_ask_to_leave(editor_of(self));
  else
    run_errand(self);
}

static void set_editor(HopWindow *self, HopEditor *editor) {
  g_signal_connect_swapped(editor, "may-leave", G_CALLBACK(run_errand), self);
  g_signal_connect_swapped(editor, "level-pasted", G_CALLBACK(hop_window_edit_level), self);
  g_signal_connect_swapped(editor, "reloaded", G_CALLBACK(set_editor), self);
  set_desk(self, GTK_WIDGET(editor));
}

static void edit_copy(HopWindow *self, const HopLevel *level) {
  hop_window_edit_level(self, hop_level_copy(level));
}

static void show_arcade(HopWindow *self) {
  if (self->arcade == nullptr) {
    self->arcade = g_object_new(HOP_TYPE_ARCADE, nullptr);
    g_signal_connect_swapped(self->arcade, "edit-level", G_CALLBACK(edit_copy), self);
  }
  show(self, self->arcade);
}

static void go_play(HopWindow *self) {
  set_desk(self, nullptr);
  if (self->errand.path != nullptr) {
    g_autoptr(GFile) file = g_file_new_for_path(self->errand.path);
    hop_arcade_open(HOP_ARCADE(self->arcade), file);
  }
}

void hop_window_play(HopWindow *self, const char *path) {
  if (path != nullptr && hop_is_tiled_name(path))
    hop_window_edit(self, path);
  else
    leave_editor_for(self, (Errand){go_play, g_strdup(path)});
}

static void go_edit_level(HopWindow *self) {
  set_editor(self, hop_editor_new(g_steal_pointer(&self->errand.level)));
}

void hop_window_edit_level(HopWindow *self, HopLevel *level) {
  leave_editor_for(self, (Errand){go_edit_level, .level = level});
}

/* Back to the page that asked for a file, or to the welcome page if none did. */
static void show_what_was(HopWindow *self) {
  if (self->desk == nullptr) {
    set_desk(self, self->arcade != nullptr ? nullptr : hop_welcome_new());
    return;
  }
  show(self, self->desk);
  remove_page(self, g_steal_pointer(&self->faults));
}

static void show_faults(HopWindow *self, const char *path, const HopFile *file) {
  if (self->faults == nullptr) {
    self->faults = g_object_new(HOP_TYPE_FAULTS_PAGE, nullptr);
    g_signal_connect_swapped(self->faults, "leave", G_CALLBACK(show_what_was), self);
  }
  show(self, self->faults);
  hop_faults_page_show(HOP_FAULTS_PAGE(self->faults), path, file);
}

static void edit_loaded(HopWindow *self, const char *path, HopFile *file, guint index) {
  if (file->level != nullptr)
    hop_recent_add(path);
  set_editor(self, hop_editor_new_from_file(path, file, index));
  if (file->diagnostics->len > 0) {
    const HopDiagnostic *first = &g_array_index(file->diagnostics, HopDiagnostic, 0);
    hop_toast(self->desk, _("Line %u: %s"), first->line, first->message);
  }
}

static void tell_not_opened(HopWindow *self, const GError *error) {
  show_what_was(self);
  gtk_window_present(GTK_WINDOW(self));
  hop_alert(GTK_WIDGET(self), _("Not Opened"), error->message);
}

static void go_import(HopWindow *self) {
  const char *path = self->errand.path;
  g_autoptr(GError) error = nullptr;
  g_autoptr(GBytes) bytes = hop_load(path, nullptr, &error);
  if (bytes == nullptr) {
    tell_not_opened(self, error);
    return;
  }
  g_autoptr(GArray) diagnostics = nullptr;
  HopLevel *level = hop_tiled_read(bytes, path, &diagnostics);
  if (level == nullptr) {
    show_faults(self, path, &(HopFile){.bytes = bytes, .diagnostics = diagnostics});
    return;
  }
  set_editor(self, hop_editor_new_imported(level));
  hop_report_import(self->desk, path, diagnostics);
}

/* The level that is open stays so until another has been read whole. */
static void go_edit(HopWindow *self) {
  if (self->errand.path == nullptr) {
    set_desk(self, hop_welcome_new());
    return;
  }
  guint number;
  g_autofree char *path = hop_split_level_name(self->errand.path, &number);
  g_autoptr(GError) error = nullptr;
  g_autoptr(HopFile) file = hop_file_take(path, &error);
  if (file != nullptr && hop_diagnostics_first_error(file->diagnostics) != nullptr) {
    show_faults(self, path, file);
    return;
  }
  gint index = file != nullptr ? hop_file_find_level(file, number, &error) : HOP_NO_LEVEL;
  /* A whole pack that is opened in a window already in use belongs in the library. */
  if (file != nullptr && file->pack != nullptr && number == 0 && self->desk != nullptr)
    go_play(self);
  else if (index != HOP_NO_LEVEL)
    edit_loaded(self, path, file, index);
  else
    tell_not_opened(self, error);
}

void hop_window_edit(HopWindow *self, const char *name) {
  bool is_map = name != nullptr && hop_is_tiled_name(name);
  leave_editor_for(self, (Errand){is_map ? go_import : go_edit, g_strdup(name)});
}

void hop_window_recover(HopWindow *self, HopStray *stray) {
  bool is_busy = editor_of(self) != nullptr && !hop_editor_gives_way_to(editor_of(self), stray);
  if (is_busy)
    self = hop_window_new(gtk_window_get_application(GTK_WINDOW(self)));
  set_editor(self, hop_editor_new_from_stray(stray));
  gtk_window_present(GTK_WINDOW(self));
}

static void go_away(HopWindow *self) {
  if (editor_of(self) != nullptr)
    hop_editor_discard(editor_of(self));
  hop_window_destroy_soon(GTK_WINDOW(self));
}

static gboolean close_request(GtkWindow *window) {
  HopWindow *self = HOP_WINDOW(window);
  if (editor_of(self) == nullptr)
    return GTK_WINDOW_CLASS(hop_window_parent_class)->close_request(window);
  leave_editor_for(self, (Errand){go_away});
  return GDK_EVENT_STOP;
}

HopWindow *hop_window_new(GtkApplication *application) {
  return g_object_new(HOP_TYPE_WINDOW, "application", application, nullptr);
}

static void finalize(GObject *object) {
  errand_clear(&HOP_WINDOW(object)->errand);
  G_OBJECT_CLASS(hop_window_parent_class)->finalize(object);
}

static void hop_window_class_init(HopWindowClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = finalize;
  GTK_WINDOW_CLASS(class)->close_request = close_request;
  gtk_widget_class_set_template_from_resource(widget_class, HOP_RESOURCE("window.ui"));
  gtk_widget_class_bind_template_child(widget_class, HopWindow, pages);
  /* F11 and the play page's button. */
  gtk_widget_class_install_property_action(widget_class, "window.full-screen", "fullscreened");
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_F11, 0, "window.full-screen", nullptr);
}

static gboolean set_icon(gpointer window) {
  gtk_window_set_default_icon_name(HOP_APP_ID);
  return G_SOURCE_REMOVE;
}

static void hop_window_init(HopWindow *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  hop_window_add_actions(self);
  hop_after_first_frame(self, set_icon);
}
