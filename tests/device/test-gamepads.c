#include "device/gamepads.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <string.h>

static char *script_path;

static void note(HopPadButton button, bool pressed, gpointer log) {
  static const char *const names[HOP_PAD_BUTTON_COUNT] = {
      "left", "right", "up", "down", "a", "b", "x", "y", "l", "r", "back", "start", "pad"};
  g_string_append_printf(log, "%c%s ", pressed ? '+' : '-', names[button]);
}

/* Has the virtual pad obey `script`, which ends with every pad unplugged. */
static void expect(const char *script, const char *expected) {
  g_autoptr(GString) log = g_string_new(nullptr);
  HopGamepads *gamepads = hop_gamepads_new(note, log);
  FILE *file = fopen(script_path, "a");
  g_assert(file != nullptr);
  fputs(script, file);
  fclose(file);
  while (!g_str_has_suffix(log->str, "-pad "))
    g_main_context_iteration(nullptr, TRUE);
  g_assert_cmpstr(log->str, ==, expected);

  struct sigaction action;
  sigaction(SIGINT, nullptr, &action);
  g_assert_true(action.sa_handler == SIG_DFL);
  sigaction(SIGTERM, nullptr, &action);
  g_assert_true(action.sa_handler == SIG_DFL);
  hop_gamepads_free(gamepads);
}

static void test_buttons(void) {
  expect("attach\ndown a\nup a\ndown b\ndown x\ndown y\ndown start\ndown back\n"
         "up b\nup x\nup y\nup start\nup back\ndown guide\n"
         "down leftshoulder\nup leftshoulder\ndown dpup\nup dpup\ndetach\n",
         "+pad +a -a +b +x +y +start +back -b -x -y -start -back +l -l +up -up -pad ");
}

static void test_stick(void) {
  expect("attach\naxis leftx 0\naxis leftx -12000\naxis leftx -20000\naxis leftx -12000\n"
         "axis leftx -20000\naxis leftx 32000\naxis leftx 0\n"
         "axis lefty 32000\naxis lefty 0\ndetach\n",
         "+pad +left -left +right -right +down -down -pad ");
}

static void test_stick_and_cross_are_one(void) {
  expect("attach\naxis leftx 0\naxis leftx -32000\ndown dpleft\naxis leftx 0\ndown a\nup dpleft\n"
         "up a\ndetach\n",
         "+pad +left +a -left -a -pad ");
}

static void test_unplugging_releases(void) {
  expect("attach\ndown a\nattach\ndown a\ndown dpright\ndetach\ndown b\nup b\ndetach\n",
         "+pad +a +right -right +b -b -a -pad ");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, nullptr);
  signal(SIGINT, SIG_DFL);
  g_close(g_file_open_tmp(nullptr, &script_path, nullptr), nullptr);
  g_setenv("HOP_TEST_PAD", script_path, TRUE);
  g_test_add_func("/gamepads/buttons", test_buttons);
  g_test_add_func("/gamepads/stick", test_stick);
  g_test_add_func("/gamepads/stick-and-cross-are-one", test_stick_and_cross_are_one);
  g_test_add_func("/gamepads/unplugging-releases", test_unplugging_releases);
  int status = g_test_run();
  g_remove(script_path);
  g_free(script_path);
  return status;
}
