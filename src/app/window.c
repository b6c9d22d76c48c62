#include "app/window.h"

#include "app/arcade/arcade.h"
#include "app/widgets.h"

struct _HopWindow {
  AdwApplicationWindow parent_instance;
  GtkStack *pages;
  HopArcade *arcade;
};

G_DEFINE_FINAL_TYPE(HopWindow, hop_window, ADW_TYPE_APPLICATION_WINDOW)

HopWindow *hop_window_new(GtkApplication *application) {
  return g_object_new(HOP_TYPE_WINDOW, "application", application, NULL);
}

void hop_window_open(HopWindow *self, GFile *file) {
  hop_stack_show(self->pages, self->arcade);
  hop_arcade_open(self->arcade, file);
}

static void hop_window_class_init(HopWindowClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  g_type_ensure(HOP_TYPE_ARCADE);
  gtk_widget_class_set_template_from_resource(widget_class, HOP_RESOURCE("window.ui"));
  gtk_widget_class_bind_template_child(widget_class, HopWindow, pages);
  gtk_widget_class_bind_template_child(widget_class, HopWindow, arcade);
  /* F11 and the play page's button. */
  gtk_widget_class_install_property_action(widget_class, "window.full-screen", "fullscreened");
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_F11, 0, "window.full-screen", NULL);
}

static void hop_window_init(HopWindow *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
