#include "edit/typed.h"
#include "engine/object.h"

#include <string.h>

static void test_numbers_as_people_type_them(void) {
  static const struct {
    const char *text;
    HopMilli value;
  } cases[] = {
      {"80,5", 80500}, {"80.5", 80500}, {"80,0", 80000},       {" +80 ", 80000},
      {"−3", -3000},   {",5", 500},     {"1 200,25", 1200250}, {"0,125", 125},
      {"1.200", 1200}, {"٨٠", 80000},   {"7.", 7000},          {"1.0005", 1001},
  };
  for (gsize place = 0; place < G_N_ELEMENTS(cases); place++) {
    gint64 value = 0;
    g_autofree char *fault =
        hop_field_parse_typed(&hop_object_fields[HOP_OBJECT_X], cases[place].text, &value);
    g_assert_cmpstr(fault, ==, nullptr);
    g_assert_cmpint(value, ==, cases[place].value);
  }
}

static void test_faults_are_named(void) {
  static const struct {
    HopObjectField field;
    const char *text, *said;
  } cases[] = {
      {HOP_OBJECT_X, "", "not a number"},
      {HOP_OBJECT_X, "12px", "not a number"},
      {HOP_OBJECT_X, "1,2.3", "not a number"},
      {HOP_OBJECT_X, "1,200", "could mean 1200 or 1.200"},
      {HOP_OBJECT_X, "99999999999999999999999", "from -1000000000 to 1000000000"},
      {HOP_OBJECT_WIDTH, "0", "from 0.001"},
      {HOP_OBJECT_MOVE_PERIOD, "2,5", "whole number"},
  };
  for (gsize place = 0; place < G_N_ELEMENTS(cases); place++) {
    gint64 value;
    g_autofree char *fault =
        hop_field_parse_typed(&hop_object_fields[cases[place].field], cases[place].text, &value);
    g_assert_nonnull(fault);
    g_assert_nonnull(strstr(fault, cases[place].said));
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, nullptr);
  g_test_add_func("/typed/numbers", test_numbers_as_people_type_them);
  g_test_add_func("/typed/faults", test_faults_are_named);
  return g_test_run();
}
