#include "app/arcade/arcade.h"

#include "app/faults-page.h"
#include "app/play/play-page.h"
#include "app/widgets.h"

struct _HopArcade {
  AdwBin parent_instance;
  GtkStack *pages;
  GtkWidget *library;
  HopPlayPage *play;
  HopFaultsPage *faults;
};

G_DEFINE_FINAL_TYPE(HopArcade, hop_arcade, ADW_TYPE_BIN)

static void show_library(HopArcade *self) {
  hop_stack_show(self->pages, self->library);
}

void hop_arcade_open(HopArcade *self, GFile *location) {
  g_autoptr(GError) error = NULL;
  g_autofree char *path = g_file_get_parse_name(location);
  g_autoptr(HopFile) file = hop_file_load(path, &error);
  if (file == NULL) {
    hop_toast(GTK_WIDGET(self), "%s", error->message);
  } else if (file->level != NULL) {
    hop_stack_show(self->pages, self->play);
    hop_play_page_play(self->play, file->level, NULL);
  } else {
    hop_stack_show(self->pages, self->faults);
    hop_faults_page_show(self->faults, path, file);
  }
}

static void hop_arcade_class_init(HopArcadeClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  g_type_ensure(HOP_TYPE_FAULTS_PAGE);
  g_type_ensure(HOP_TYPE_PLAY_PAGE);
  gtk_widget_class_set_template_from_resource(widget_class, HOP_RESOURCE("arcade/arcade.ui"));
  gtk_widget_class_bind_template_child(widget_class, HopArcade, pages);
  gtk_widget_class_bind_template_child(widget_class, HopArcade, library);
  gtk_widget_class_bind_template_child(widget_class, HopArcade, play);
  gtk_widget_class_bind_template_child(widget_class, HopArcade, faults);
  gtk_widget_class_bind_template_callback(widget_class, show_library);
  g_signal_new("edit-level", HOP_TYPE_ARCADE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
               1, G_TYPE_POINTER);
}

static void hop_arcade_init(HopArcade *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  show_library(self);
}
