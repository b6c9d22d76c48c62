#include "app/application.h"

#include "app/window.h"

struct _HopApplication {
  AdwApplication parent_instance;
};

G_DEFINE_FINAL_TYPE(HopApplication, hop_application, ADW_TYPE_APPLICATION)

static void activate(GApplication *application) {
  gtk_window_present(GTK_WINDOW(hop_window_new(GTK_APPLICATION(application))));
}

static void open_files(GApplication *application, GFile **files, int count, const char *hint) {
  for (int place = 0; place < count; place++) {
    HopWindow *window = hop_window_new(GTK_APPLICATION(application));
    hop_window_open(window, files[place]);
    gtk_window_present(GTK_WINDOW(window));
  }
}

static void hop_application_class_init(HopApplicationClass *class) {
  G_APPLICATION_CLASS(class)->activate = activate;
  G_APPLICATION_CLASS(class)->open = open_files;
}

static void hop_application_init(HopApplication *self) {}

HopApplication *hop_application_new(void) {
  return g_object_new(HOP_TYPE_APPLICATION, "application-id", HOP_APP_ID, "flags",
                      G_APPLICATION_NON_UNIQUE | G_APPLICATION_HANDLES_OPEN, NULL);
}
