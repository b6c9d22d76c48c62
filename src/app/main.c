#include "app/application.h"
#include "app/read-ahead.h"
#include "app/toolkit.h"
#include "engine/program.h"

int main(int argc, char **argv) {
  hop_program_start();
  g_set_application_name("Hopwright");
  hop_toolkit_prepare();
  hop_read_ahead(argv + 1);

  g_autoptr(HopApplication) application = hop_application_new();
  return g_application_run(G_APPLICATION(application), argc, argv);
}
