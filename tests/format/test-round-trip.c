/* Nothing is lost, and a second save changes no byte. */
#include "format/write.h"
#include "support/cases.h"
#include "support/ornate-level.h"
#include "support/random-level.h"

#include <string.h>

constexpr int SEEDS = 300;

static const char example[] =
    "{\n"
    "  \"format\": \"hopwright-level\",\n"
    "  \"version\": 1,\n"
    "  \"title\": \"First flight\",\n"
    "  \"game\": \"flap\",\n"
    "  \"rules\": {\"preset\": \"classic\", \"gravity\": 0.3},\n"
    "  \"start\": {\"x\": 60, \"y\": 200},\n"
    "  \"finish\": 1400,\n"
    "  \"objects\": [\n"
    "    {\"type\": \"pipe\", \"x\": 400, \"y\": 150, \"width\": 52, \"height\": 110},\n"
    "    {\"type\": \"platform\", \"kind\": \"vanishing\", \"x\": 560, \"y\": 90},\n"
    "    {\"type\": \"platform\", \"x\": 700, \"y\": 60, "
    "\"move\": {\"dx\": 0, \"dy\": 80, \"period\": 240, \"phase\": 0}},\n"
    "    {\"type\": \"spring\", \"x\": 900, \"y\": 20},\n"
    "    {\"type\": \"bonus\", \"kind\": \"coin\", \"x\": 960, \"y\": 260}\n"
    "  ]\n"
    "}\n";

static const char untidy_example[] =
    "\xef\xbb\xbf\r\n{\"objects\":[{\"y\":1.5e2,\"x\":400.0,\"type\":\"Pipe\"} ,\r\n"
    "{\"type\":\"PLATFORM\",\"kind\":\"Vanishing\",\"x\":56E+1,\"y\":90.0004,\"width\":65},"
    "{\"type\":\"platform\",\"kind\":\"normal\",\"x\":700,\"y\":60,\t\"move\":{\"period\":2.4e2,"
    "\"dy\":80}},{\"type\":\"spring\",\"\\u0078\":900,\"y\":20},{\"type\":\"bonus\",\"kind\":"
    "\"COIN\",\"x\":960,\"y\":260}],\"finish\":1400,\"rules\":{\"gravity\":3e-1},\"game\":\"Flap\","
    "\"title\":\"First\\u0020flight\",\"version\":1.0,\"format\":\"Hopwright-Level\"}\r\n";

static char *text_of(GBytes *bytes) {
  g_autoptr(GBytes) owned = bytes;
  return g_strndup(g_bytes_get_data(owned, nullptr), g_bytes_get_size(owned));
}

static void assert_formats_as(const char *text, const char *expected) {
  g_autoptr(HopFile) file = file_from_text(text);
  g_assert_null(hop_diagnostics_first_error(file->diagnostics));
  g_autofree char *written = text_of(hop_file_write(file));
  g_assert_cmpstr(written, ==, expected);
}

static void test_example(void) {
  assert_formats_as(example, example);
  assert_formats_as(untidy_example, example);
}

/* Objects that differ only in their numbers share one parse. Digits in a text are not numbers. */
static void test_similar_objects(void) {
  static const char *const notes[] = {"1",    "2",   "-2",  "\\\"1", "\\\"2",
                                      "\\\\", "\\n", "\\t", "",      "3"};
  g_autoptr(GString) text = g_string_new(example);
  g_autoptr(GString) objects = g_string_new("\"objects\": [\n");
  for (guint index = 0; index < 10 * G_N_ELEMENTS(notes); index++) {
    g_string_append_printf(
        objects,
        "    {\"type\": \"hole\", \"x\": %d, \"y\": %u.5, \"note\": \"%s\", \"x-%u\": 1},\n",
        30 - (int)index, index, notes[index / 3 % G_N_ELEMENTS(notes)], index % 2);
  }
  g_string_replace(text, "\"objects\": [\n", objects->str, 1);
  assert_formats_as(text->str, text->str);
}

static HopLevel *level_with(const char *members) {
  g_autofree char *text =
      g_strdup_printf("{\"format\": \"hopwright-level\", \"version\": 1, \"title\": \"\", "
                      "\"game\": \"jump\", \"finish\": 9, \"objects\": [], %s}",
                      members);
  return level_from_text(text);
}

static void test_rounding(void) {
  static const struct {
    const char *text;
    HopMilli value;
  } numbers[] = {
      {"1.0005", 1001},
      {"-1.0005", -1001},
      {"1.00049999999999999999999", 1000},
      {"0.9995", 1000},
      {"5e-4", 1},
      {"5e-5", 0},
      {"-0", 0},
      {"0e999999999999999999999", 0},
      {"1e-999999999999999999999", 0},
      {"0.000000000000000000000012e24", 12000},
      {"12000000000000000000000000e-24", 12000},
      {"999999999.9995", HOP_MAX_COORDINATE},
  };
  for (gsize index = 0; index < G_N_ELEMENTS(numbers); index++) {
    g_autofree char *start =
        g_strdup_printf("\"start\": {\"x\": %s, \"y\": 0}", numbers[index].text);
    g_autoptr(HopLevel) level = level_with(start);
    g_assert_cmpint(level->start.x, ==, numbers[index].value);
  }
}

static void test_unknown_values_keep_their_text(void) {
  g_autoptr(HopLevel) level = level_with("\"x-b\":[1e999,-0,0.10,123456789012345678901234567890 ,{ "
                                         "},null],\n\"x-a\":\"\\u00e9\\/ ,:\"");
  g_assert_cmpstr(level->unknown, ==,
                  "\"x-b\": [1e999, -0, 0.10, 123456789012345678901234567890, {}, null], "
                  "\"x-a\": \"é/ ,:\"");
}

static void test_every_escaped_character(void) {
  for (gunichar first = 1; first <= 0x10ffff; first += 0x10000) {
    g_autoptr(GString) member = g_string_new("\"hint\": \"");
    g_autoptr(GString) expected = g_string_new(nullptr);
    for (gunichar character = first; character < first + 0x10000; character += 7) {
      if (!g_unichar_validate(character))
        continue;
      g_string_append_unichar(expected, character);
      if (character > 0xffff)
        g_string_append_printf(member, "\\u%04x\\u%04X", 0xd7c0 + (character >> 10),
                               0xdc00 + (character & 0x3ff));
      else
        g_string_append_printf(member, "\\u%04x", character);
    }
    g_autoptr(HopLevel) level = level_with(g_string_append_c(member, '"')->str);
    g_assert_true(strcmp(level->text[HOP_TEXT_HINT], expected->str) == 0);
  }
}

static void assert_same_codes(GStrv a, GStrv b) {
  g_assert_true(a == nullptr || b == nullptr ? a == b : g_strv_equal((void *)a, (void *)b));
}

static void assert_same_inputs(const GArray *a, const GArray *b) {
  g_assert_cmpint(a == nullptr, ==, b == nullptr);
  if (a != nullptr && b != nullptr)
    g_assert_cmpmem(a->data, a->len * sizeof(HopTimedInput), b->data,
                    b->len * sizeof(HopTimedInput));
}

static void assert_same_objects(const GArray *as, const GArray *bs) {
  g_assert_cmpuint(as->len, ==, bs->len);
  for (guint index = 0; index < as->len; index++) {
    const HopObject *a = &g_array_index(as, HopObject, index);
    const HopObject *b = &g_array_index(bs, HopObject, index);
    g_assert_true(hop_object_plays_like(a, b));
    g_assert_cmpint(a->notes == nullptr, ==, b->notes == nullptr);
    if (a->notes == nullptr || b->notes == nullptr)
      continue;
    g_assert_cmpstr(a->notes->note, ==, b->notes->note);
    g_assert_cmpstr(a->notes->unknown, ==, b->notes->unknown);
    g_assert_cmpstr(a->notes->unknown_in_move, ==, b->notes->unknown_in_move);
    assert_same_codes(a->notes->allow, b->notes->allow);
  }
}

static void assert_same_level(const HopLevel *a, const HopLevel *b) {
  g_assert_true(a->game == b->game && a->preset == b->preset && a->overrides == b->overrides);
  g_assert_true(hop_rules_equal(&a->rules, &b->rules));
  g_assert_true(a->start.x == b->start.x && a->start.y == b->start.y && a->finish == b->finish);
  for (int text = 0; text < HOP_TEXT_COUNT; text++)
    g_assert_cmpstr(a->text[text], ==, b->text[text]);
  g_assert_cmpstr(a->unknown, ==, b->unknown);
  g_assert_cmpstr(a->unknown_in_rules, ==, b->unknown_in_rules);
  g_assert_cmpstr(a->unknown_in_start, ==, b->unknown_in_start);
  assert_same_codes(a->allow, b->allow);
  assert_same_inputs(a->proof, b->proof);
  assert_same_objects(a->objects, b->objects);
}

static HopFile *read_back(GBytes *bytes) {
  g_autofree char *text = text_of(bytes);
  assert_formats_as(text, text);
  return file_from_text(text);
}

static void test_levels(void) {
  for (guint seed = 0; seed < SEEDS; seed++) {
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(HopLevel) level = ornate_level(random, hop_games[seed % HOP_GAME_COUNT]);
    g_autoptr(HopFile) file = read_back(hop_level_write(level));
    assert_same_level(level, file->level);

    g_autofree char *copied = hop_objects_write(level->objects, level->game);
    g_autoptr(GArray) pasted = hop_objects_read(copied, level, nullptr);
    assert_same_objects(level->objects, pasted);
  }
}

static void test_packs_and_replays(void) {
  for (guint seed = 0; seed < SEEDS / 10; seed++) {
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(HopPack) pack = hop_pack_new();
    pack->text[HOP_TEXT_AUTHOR] = odd_text(random);
    pack->unknown = maybe_unknown(random);
    for (guint index = 0; index <= seed % 4; index++)
      g_ptr_array_add(pack->levels, ornate_level(random, hop_games[seed % HOP_GAME_COUNT]));
    g_autoptr(HopFile) file = read_back(hop_pack_write(pack));
    g_assert_cmpstr(file->pack->text[HOP_TEXT_AUTHOR], ==, pack->text[HOP_TEXT_AUTHOR]);
    g_assert_cmpstr(file->pack->unknown, ==, pack->unknown);
    g_assert_cmpuint(hop_file_level_count(file), ==, pack->levels->len);
    for (guint index = 0; index < pack->levels->len; index++)
      assert_same_level(g_ptr_array_index(pack->levels, index), hop_file_level(file, index));

    g_autoptr(HopReplay) replay = random_replay(random, hop_file_level(file, 0), 500L * seed);
    replay->level = seed % 2 ? hop_level_fingerprint(hop_file_level(file, 0)) : nullptr;
    replay->ticks = seed % 3 ? replay->ticks : HOP_DEFAULT_TICKS;
    replay->unknown = maybe_unknown(random);
    g_autoptr(HopFile) run = read_back(hop_replay_write(replay));
    g_assert_cmpstr(run->replay->level, ==, replay->level);
    g_assert_cmpint(run->replay->ticks, ==, replay->ticks);
    g_assert_cmpstr(run->replay->unknown, ==, replay->unknown);
    assert_same_inputs(run->replay->inputs, replay->inputs);
  }
}

/* Damage may make a file invalid, but one that is still read must be written back stably. */
static void test_damaged_files(void) {
  static const char damage[] = "\"\\{}[],:0-.e/*#\n u\xff";
  guint survivors = 0;
  for (guint seed = 0; seed < SEEDS; seed++) {
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(HopLevel) level = ornate_level(random, hop_games[seed % HOP_GAME_COUNT]);
    g_autofree char *text = text_of(hop_level_write(level));
    gint32 length = (gint32)strlen(text);
    for (int blow = 0; blow < 10; blow++) {
      g_autofree char *copy = g_memdup2(text, length);
      for (int count = 0; count <= blow / 3; count++)
        copy[g_rand_int_range(random, 0, length)] =
            damage[g_rand_int_range(random, 0, sizeof damage)];
      g_autoptr(GBytes) bytes = g_bytes_new_static(copy, length);
      g_autoptr(HopFile) file = hop_file_read(bytes);
      g_assert_cmpint(file->level == nullptr, ==,
                      hop_diagnostics_first_error(file->diagnostics) != nullptr);
      if (file->level != nullptr) {
        hop_file_free(read_back(hop_file_write(file)));
        survivors++;
      }
    }
  }
  g_assert_cmpuint(survivors, >, 0);
}

static void test_key_that_gains_a_meaning(void) {
  g_autoptr(HopLevel) level = hop_level_new(&hop_jump);
  g_autoptr(GArray) coins = hop_objects_read(
      "{\"type\": \"bonus\", \"kind\": \"coin\", \"x\": 1, \"y\": 2, \"power\": \"?\", \"x-a\": 1}",
      level, nullptr);
  g_array_index(coins, HopObject, 0).kind = HOP_KIND_JETPACK;
  g_autofree char *text = hop_objects_write(coins, level->game);
  g_assert_cmpstr(
      text, ==,
      "[\n  {\"type\": \"bonus\", \"kind\": \"jetpack\", \"x\": 1, \"y\": 2, \"x-a\": 1}\n]\n");
}

static void assert_paste_fails(const char *text, const HopLevel *level, const char *code) {
  g_autoptr(GArray) diagnostics = nullptr;
  g_assert_null(hop_objects_read(text, level, &diagnostics));
  g_assert_cmpstr(hop_diagnostics_first_error(diagnostics)->code, ==, code);
}

static void test_pasting(void) {
  g_autoptr(HopLevel) level = level_from_text(example);
  g_autoptr(GArray) objects = hop_objects_read(example, level, nullptr);
  assert_same_objects(objects, level->objects);
  assert_paste_fails("some words", level, "syntax");
  assert_paste_fails("[{\"type\": \"bonus\", \"kind\": \"jetpack\", \"x\": 1, \"y\": 2}]", level,
                     "wrong-game");
  assert_paste_fails("{\"type\": \"spring\", \"x\": 1, \"y\": 2, \"power\": 25}", level,
                     "too-fast");
  assert_paste_fails(
      "{\"type\": \"hole\", \"x\": 1, \"y\": 2, \"x-a\": [[[[[[[[[[[[[[]]]]]]]]]]]]]]}", level,
      "limit");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, nullptr);
  g_test_add_func("/round-trip/example", test_example);
  g_test_add_func("/round-trip/similar-objects", test_similar_objects);
  g_test_add_func("/round-trip/rounding", test_rounding);
  g_test_add_func("/round-trip/unknown-values", test_unknown_values_keep_their_text);
  g_test_add_func("/round-trip/levels", test_levels);
  g_test_add_func("/round-trip/packs-and-replays", test_packs_and_replays);
  g_test_add_func("/round-trip/damaged-files", test_damaged_files);
  g_test_add_func("/round-trip/key-that-gains-a-meaning", test_key_that_gains_a_meaning);
  g_test_add_func("/round-trip/pasting", test_pasting);
  g_test_add_func("/round-trip/escaped-characters", test_every_escaped_character);
  return g_test_run();
}
