#include "format/write.h"
#include "records/records.h"
#include "support/cases.h"

#include <glib/gstdio.h>
#include <sqlite3.h>
#include <string.h>
#include <sys/wait.h>

constexpr int COINS = 20;
constexpr int WIN = 1000;

typedef struct {
  char *path, *fingerprint;
  HopRecords *records;
  HopLevel *level;
} Fixture;

/* The bird all but floats, through a coin every ten ticks, the first at tick 10. */
static HopLevel *coin_level(void) {
  HopLevel *level = level_from_text(
      "{\"format\": \"hopwright-level\", \"version\": 1, \"title\": \"Coins\", \"game\": \"flap\","
      " \"rules\": {\"gravity\": 0.001, \"max_fall\": 0.001, \"flap\": 0.001, \"speed\": 10},"
      " \"finish\": 3000, \"objects\": []}");
  for (int coin = 1; coin <= COINS; coin++)
    hop_level_add(level, HOP_KIND_COIN, HOP_PX(94 + 100 * coin), HOP_PX(200));
  return level;
}

static void set_up(Fixture *fixture, gconstpointer data) {
  fixture->path = g_build_filename(g_get_user_data_dir(), "hopwright", "records.sqlite", nullptr);
  fixture->records = hop_records_new(nullptr);
  fixture->level = coin_level();
  fixture->fingerprint = hop_level_fingerprint(fixture->level);
}

static void tear_down(Fixture *fixture, gconstpointer data) {
  hop_records_free(fixture->records);
  hop_level_free(fixture->level);
  g_free(fixture->fingerprint);
  g_free(fixture->path);
}

static void reopen(Fixture *fixture) {
  hop_records_free(fixture->records);
  fixture->records = hop_records_new(nullptr);
}

static HopReplay *run_of(gint64 ticks, int flaps) {
  HopReplay *replay = hop_replay_new(nullptr);
  replay->ticks = ticks;
  for (int flap = 0; flap < flaps; flap++)
    hop_replay_add(replay, flap, HOP_INPUT_FLAP);
  return replay;
}

static HopRecord *add_to(Fixture *fixture, const char *table, gint64 ticks, int flaps,
                         const char *nickname) {
  g_autoptr(GError) error = nullptr;
  g_autoptr(HopReplay) replay = run_of(ticks, flaps);
  HopRecord *record =
      hop_records_add(fixture->records, table, fixture->level, replay, nickname, &error);
  g_assert_no_error(error);
  return record;
}

static int place_of(Fixture *fixture, gint64 ticks, int flaps, const char *nickname) {
  g_autoptr(HopRecord) record = add_to(fixture, nullptr, ticks, flaps, nickname);
  g_assert_cmpint(record->id != 0, ==, record->place != 0);
  return record->place;
}

static void expect_names(Fixture *fixture, const char *expected) {
  g_autoptr(GError) error = nullptr;
  g_autofree char *table = hop_level_fingerprint(fixture->level);
  g_autoptr(GPtrArray) rows = hop_records_list(fixture->records, table, &error);
  g_assert_no_error(error);
  g_autoptr(GString) names = g_string_new(nullptr);
  for (guint row = 0; row < rows->len; row++) {
    g_assert_cmpint(((HopRecord *)rows->pdata[row])->place, ==, row + 1);
    g_string_append(names, ((HopRecord *)rows->pdata[row])->nickname);
  }
  g_assert_cmpstr(names->str, ==, expected);
}

static void run_sql(const Fixture *fixture, const char *sql) {
  sqlite3 *connection = nullptr;
  sqlite3_open(fixture->path, &connection);
  g_assert_cmpint(sqlite3_exec(connection, sql, nullptr, nullptr, nullptr), ==, SQLITE_OK);
  sqlite3_close(connection);
}

static void expect_contents(const char *path, GBytes *expected) {
  g_autoptr(GBytes) found = hop_load(path, nullptr, nullptr);
  g_assert_true(g_bytes_equal(found, expected));
}

static void test_ranking(Fixture *fixture, gconstpointer data) {
  g_assert_cmpint(place_of(fixture, 5, 0, "nothing"), ==, 0);
  g_assert_cmpint(place_of(fixture, 50, 0, "e"), ==, 1);
  g_assert_cmpint(place_of(fixture, 250, 0, "c"), ==, 1);
  g_assert_cmpint(place_of(fixture, 251, 0, "d"), ==, 2);
  g_assert_cmpint(place_of(fixture, WIN, 3, "b"), ==, 1);
  g_assert_cmpint(place_of(fixture, WIN, 2, "a"), ==, 1);
  reopen(fixture);
  expect_names(fixture, "abcde");
}

static void test_only_the_best_sixteen(Fixture *fixture, gconstpointer data) {
  for (int coins = 2; coins <= COINS; coins++)
    place_of(fixture, (gint64)coins * 10, 0, (char[]){(char)('a' + COINS - coins), '\0'});
  expect_names(fixture, "abcdefghijklmnop");
  g_assert_cmpint(place_of(fixture, 51, 0, "z"), ==, 0);
  g_assert_cmpint(place_of(fixture, 61, 0, "z"), ==, 16);
  expect_names(fixture, "abcdefghijklmnoz");
}

static void test_same_run_counts_once(Fixture *fixture, gconstpointer data) {
  g_autoptr(HopRecord) first = add_to(fixture, nullptr, WIN, 1, "a");
  g_autoptr(HopReplay) padded = run_of(WIN + 1, 1);
  hop_replay_add(padded, WIN - 1, HOP_INPUT_FLAP);
  g_autoptr(HopRecord) again =
      hop_records_add(fixture->records, nullptr, fixture->level, padded, "b", nullptr);
  g_assert_cmpint(again->id, ==, first->id);
  g_assert_cmpint(again->place, ==, 1);
  g_assert_cmpstr(again->nickname, ==, "a");
  expect_names(fixture, "a");
}

static void test_nicknames(Fixture *fixture, gconstpointer data) {
  const char *const cases[][2] = {
      {"');DROP TABLE x;", "');DROP TABLE x;"},
      {" \t<b>Ann\n\033 Lee ", "<b>Ann Lee"},
      {"абвгдеёжзийклмнопрст", "абвгдеёжзийклмно"},
      {"a\xff", "a\uFFFD"},
  };
  g_autoptr(HopRecord) record = add_to(fixture, nullptr, WIN, 0, nullptr);
  g_assert_cmpstr(record->nickname, ==, "");
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_assert_true(hop_records_rename(fixture->records, record->id, cases[i][0], nullptr));
    expect_names(fixture, cases[i][1]);
  }
}

static void test_tables_follow_play(Fixture *fixture, gconstpointer data) {
  place_of(fixture, WIN, 0, "a");
  fixture->level->text[HOP_TEXT_TITLE][0] = 'J';
  expect_names(fixture, "a");
  fixture->level->finish++;
  expect_names(fixture, "");

  g_autoptr(GError) error = nullptr;
  g_autoptr(HopReplay) replay = run_of(WIN, 0);
  replay->level = g_strdup(fixture->fingerprint);
  g_assert_null(hop_records_add(fixture->records, nullptr, fixture->level, replay, "b", &error));
  g_assert_error(error, HOP_RECORDS_ERROR, HOP_RECORDS_ERROR_WRONG_LEVEL);
}

static void test_medals(Fixture *fixture, gconstpointer data) {
  const struct {
    int finish;
    gint64 ticks;
    bool endless;
    HopMedal medal;
  } cases[] = {
      {3000, 250, false, HOP_MEDAL_NONE},   {1000, WIN, false, HOP_MEDAL_BRONZE},
      {1100, WIN, false, HOP_MEDAL_SILVER}, {2000, WIN, false, HOP_MEDAL_SILVER},
      {3000, WIN, false, HOP_MEDAL_GOLD},   {3000, 99, true, HOP_MEDAL_NONE},
      {3000, 100, true, HOP_MEDAL_BRONZE},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    fixture->level->finish = HOP_PX(cases[i].finish);
    g_autoptr(HopReplay) replay = run_of(cases[i].ticks, 0);
    g_assert_cmpint(hop_result_of_run(fixture->level, replay, cases[i].endless).medal, ==,
                    cases[i].medal);
  }
}

static void test_best_outlives_its_run(Fixture *fixture, gconstpointer data) {
  const char *table = "daily/flap/2030-01-01";
  for (int flaps = 0; flaps < HOP_TABLE_SIZE; flaps++)
    hop_record_free(add_to(fixture, table, 250, flaps, nullptr));
  fixture->level->finish = HOP_PX(1100);
  g_autoptr(HopRecord) win = add_to(fixture, table, WIN, 0, nullptr);
  g_assert_cmpint(win->place, ==, 0);
  place_of(fixture, 30, 0, nullptr);

  g_autoptr(GHashTable) bests = hop_records_bests(fixture->records, nullptr);
  g_assert_cmpuint(g_hash_table_size(bests), ==, 2);
  const HopBest *best = g_hash_table_lookup(bests, table);
  g_assert_cmpint(best->score, ==, COINS);
  g_assert_true(best->won);
  g_assert_cmpint(best->medal, ==, HOP_MEDAL_SILVER);
}

static void test_endless_keeps_its_level(Fixture *fixture, gconstpointer data) {
  g_autofree char *table = hop_table_endless(&hop_flap, &hop_flap.presets[1]);
  g_assert_cmpstr(table, ==, "endless/flap/arcade");
  g_autoptr(HopRecord) record = add_to(fixture, table, 120, 7, nullptr);
  reopen(fixture);
  g_autoptr(HopLevel) level = hop_records_find_level(fixture->records, record->level, nullptr);
  g_autoptr(HopReplay) replay = hop_records_replay(fixture->records, record->id, nullptr);
  g_assert_true(hop_replay_suits(replay, level, nullptr));
  g_assert_cmpstr(replay->level, ==, fixture->fingerprint);
  HopResult result = hop_result_of_run(level, replay, true);
  g_assert_cmpint(result.score, ==, 12);
  g_assert_cmpint(result.effort, ==, 7);

  fixture->level->finish++;
  for (int flaps = 0; flaps < HOP_TABLE_SIZE; flaps++)
    hop_record_free(add_to(fixture, table, 200, flaps, nullptr));
  g_autoptr(GError) error = nullptr;
  g_assert_null(hop_records_find_level(fixture->records, record->level, &error));
  g_assert_error(error, HOP_RECORDS_ERROR, HOP_RECORDS_ERROR_NOT_FOUND);
}

/* All start on no file, or all find the same damaged one. */
static void test_processes_lose_nothing(Fixture *fixture, gconstpointer damaged) {
  enum { PROCESSES = 4 };
  if (damaged != nullptr) {
    expect_names(fixture, "");
    reopen(fixture);
    g_file_set_contents(fixture->path, damaged, -1, nullptr);
  }
  for (int process = 0; process < PROCESSES; process++) {
    if (fork() != 0)
      continue;
    for (int run = process; run < HOP_TABLE_SIZE; run += PROCESSES)
      place_of(fixture, WIN, run, (char[]){(char)('a' + run), '\0'});
    _exit(0);
  }
  for (int status; wait(&status) > 0;)
    g_assert_cmpint(status, ==, 0);
  expect_names(fixture, "abcdefghijklmnop");
}

static void test_damage_is_set_aside(Fixture *fixture, gconstpointer data) {
  g_autoptr(HopRecords) other_window = hop_records_new(nullptr);
  /* The header, and then every page but the first. */
  const gsize damage_from[] = {0, 4096};
  for (gsize i = 0; i < G_N_ELEMENTS(damage_from); i++) {
    place_of(fixture, WIN, 0, "a");
    g_hash_table_unref(hop_records_bests(other_window, nullptr));
    reopen(fixture);
    g_autoptr(GByteArray) bytes = g_bytes_unref_to_array(hop_load(fixture->path, nullptr, nullptr));
    memset(bytes->data + damage_from[i], 'x', bytes->len - damage_from[i]);
    g_autoptr(GBytes) damaged = g_bytes_new(bytes->data, bytes->len);
    g_assert_true(hop_save(fixture->path, damaged, nullptr, nullptr, nullptr));

    g_assert_cmpint(place_of(fixture, 50, 0, "b"), ==, 1);
    g_autofree char *aside = hop_records_take_set_aside(fixture->records);
    g_assert_true(g_str_has_suffix(aside, i == 0 ? ".damaged" : ".damaged-2"));
    expect_contents(aside, damaged);
    g_assert_null(hop_records_take_set_aside(fixture->records));
    g_autoptr(HopReplay) replay = run_of(40, 0);
    hop_record_free(hop_records_add(other_window, nullptr, fixture->level, replay, "c", nullptr));
    expect_names(fixture, "bc");
  }
}

static void test_damaged_replay_spares_the_rest(Fixture *fixture, gconstpointer data) {
  g_autoptr(HopRecord) record = add_to(fixture, nullptr, WIN, 9, "a");
  run_sql(fixture, "UPDATE runs SET replay = substr(replay, 1, 40)");
  g_autoptr(GError) error = nullptr;
  g_assert_null(hop_records_replay(fixture->records, record->id, &error));
  g_assert_error(error, HOP_RECORDS_ERROR, HOP_RECORDS_ERROR_DAMAGED);
  expect_names(fixture, "a");
}

static void test_newer_file_is_untouched(Fixture *fixture, gconstpointer data) {
  place_of(fixture, WIN, 0, "a");
  run_sql(fixture, "DROP TABLE bests; PRAGMA user_version = 2");
  g_autoptr(GBytes) before = hop_load(fixture->path, nullptr, nullptr);
  g_autoptr(GError) error = nullptr;
  g_autoptr(HopReplay) replay = run_of(WIN, 1);
  g_assert_null(hop_records_add(fixture->records, nullptr, fixture->level, replay, "b", &error));
  g_assert_error(error, HOP_RECORDS_ERROR, HOP_RECORDS_ERROR_TOO_NEW);
  g_assert_null(hop_records_bests(fixture->records, nullptr));
  expect_contents(fixture->path, before);
}

static void test_unusable_path(Fixture *fixture, gconstpointer data) {
  g_mkdir_with_parents(fixture->path, 0700);
  g_autoptr(GError) error = nullptr;
  g_assert_null(hop_records_bests(fixture->records, &error));
  g_assert_error(error, HOP_RECORDS_ERROR, HOP_RECORDS_ERROR_FAILED);
  g_rmdir(fixture->path);
  g_assert_cmpint(place_of(fixture, WIN, 0, "a"), ==, 1);
}

static void add(const char *name, void (*test)(Fixture *, gconstpointer), const char *data) {
  g_autofree char *path = g_strconcat("/records/", name, nullptr);
  g_test_add(path, Fixture, data, set_up, test, tear_down);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, nullptr);
  add("ranking", test_ranking, nullptr);
  add("only-the-best-sixteen", test_only_the_best_sixteen, nullptr);
  add("same-run-counts-once", test_same_run_counts_once, nullptr);
  add("nicknames", test_nicknames, nullptr);
  add("tables-follow-play", test_tables_follow_play, nullptr);
  add("medals", test_medals, nullptr);
  add("best-outlives-its-run", test_best_outlives_its_run, nullptr);
  add("endless-keeps-its-level", test_endless_keeps_its_level, nullptr);
  add("processes-lose-nothing", test_processes_lose_nothing, nullptr);
  add("processes-find-damage-at-once", test_processes_lose_nothing, "This is not a database.");
  add("damage-is-set-aside", test_damage_is_set_aside, nullptr);
  add("damaged-replay-spares-the-rest", test_damaged_replay_spares_the_rest, nullptr);
  add("newer-file-is-untouched", test_newer_file_is_untouched, nullptr);
  add("unusable-path", test_unusable_path, nullptr);
  return g_test_run();
}
