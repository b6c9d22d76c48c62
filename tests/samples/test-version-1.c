/* What version 1 of each stored format looks like on users' disks. The samples must never be
 * changed to suit the code. tests/cli/share-codes.json has the share codes. */
#include "edit/draft.h"
#include "edit/stamps.h"
#include "format/write.h"
#include "records/records.h"
#include "support/ornate-level.h"

typedef struct {
  const char *name, *run;
  gint64 ticks, score;
} Sample;

/* In the order of the pack. */
static const Sample samples[] = {
    {"flap.hop.json", "flap-run.hop.json", 147, 2},
    {"jump.hop.json", "jump-run.hop.json", 177, 600},
    {"maze.hop.json", "maze-run.hop.json", 12, 1200},
};

static GBytes *load(const char *name) {
  g_autofree char *path = g_test_build_filename(G_TEST_DIST, "samples/version-1", name, nullptr);
  GBytes *bytes = hop_load(path, nullptr, nullptr);
  g_assert_nonnull(bytes);
  return bytes;
}

/* It is whole if nothing is said of it, and it is written again byte for byte. */
static HopFile *open_whole(const char *name) {
  g_autoptr(GBytes) bytes = load(name);
  HopFile *file = hop_file_read(bytes);
  g_assert_cmpuint(file->diagnostics->len, ==, 0);
  g_autoptr(GBytes) written = hop_file_write(file);
  g_assert_true(g_bytes_equal(bytes, written));
  return file;
}

/* Copies a sample to where the app keeps such a file. */
static void install(const char *name, const char *base, const char *place) {
  g_autofree char *path = g_build_filename(base, "hopwright", place, nullptr);
  g_autofree char *folder = g_path_get_dirname(path);
  g_assert_no_errno(g_mkdir_with_parents(folder, 0700));
  g_autoptr(GBytes) bytes = load(name);
  g_assert_true(hop_save(path, bytes, nullptr, nullptr, nullptr));
}

static void assert_plays(const Sample *sample, const HopLevel *level, const HopReplay *replay) {
  g_assert_nonnull(replay->level);
  g_assert_true(hop_replay_suits(replay, level, nullptr));
  HopResult result = hop_result_of_run(level, replay, false);
  g_assert_true(result.won);
  g_assert_cmpint(result.ticks, ==, sample->ticks);
  g_assert_cmpint(result.score, ==, sample->score);
}

static void test_levels_replays_and_pack(void) {
  g_autoptr(HopFile) pack = open_whole("pack.hop.json");
  g_assert_cmpuint(pack->pack->levels->len, ==, G_N_ELEMENTS(samples));
  for (guint index = 0; index < G_N_ELEMENTS(samples); index++) {
    g_autoptr(HopFile) level = open_whole(samples[index].name);
    g_autoptr(HopFile) run = open_whole(samples[index].run);
    assert_plays(&samples[index], level->level, run->replay);
    assert_saved_alike(level->level, pack->pack->levels->pdata[index]);
  }
}

static void assert_table(HopRecords *records, const char *table, const Sample *sample,
                         const HopLevel *level) {
  g_autoptr(GPtrArray) list = hop_records_list(records, table, nullptr);
  g_assert_cmpuint(list->len, ==, 1);
  const HopRecord *record = list->pdata[0];
  g_assert_cmpstr(record->nickname, ==, "Zoë");
  g_assert_cmpint(record->time, >, 0);
  g_autoptr(HopReplay) replay = hop_records_replay(records, record->id, nullptr);
  assert_plays(sample, level, replay);
  HopResult result = hop_result_of_run(level, replay, false);
  g_assert_true(record->result.won);
  g_assert_cmpint(record->result.score, ==, result.score);
  g_assert_cmpint(record->result.effort, ==, result.effort);
  g_assert_cmpint(record->result.ticks, ==, result.ticks);
  g_assert_cmpint(record->result.coins, ==, result.coins);
  g_assert_cmpint(record->result.medal, ==, result.medal);
}

static void test_records(void) {
  install("records.sqlite", g_get_user_data_dir(), "records.sqlite");
  g_autoptr(HopRecords) records = hop_records_new(nullptr);
  for (guint index = 0; index < G_N_ELEMENTS(samples); index++) {
    g_autoptr(HopFile) file = open_whole(samples[index].name);
    g_autofree char *fingerprint = hop_level_fingerprint(file->level);
    assert_table(records, fingerprint, &samples[index], file->level);

    GDate day = {};
    g_date_set_dmy(&day, 2, G_DATE_JANUARY, 2027);
    g_autofree char *daily = hop_table_daily(file->level->game, &day);
    g_autoptr(HopLevel) kept = hop_records_find_level(records, fingerprint, nullptr);
    assert_saved_alike(file->level, kept);
    assert_table(records, daily, &samples[index], kept);
  }
  g_assert_null(hop_records_take_set_aside(records));
}

static void test_draft(void) {
  install("jump.hop.json", g_get_user_state_dir(), "drafts/kept/level.hop.json");
  install("draft-origin", g_get_user_state_dir(), "drafts/kept/origin");
  g_autoptr(GPtrArray) strays = hop_strays_find();
  g_assert_cmpuint(strays->len, ==, 1);
  const HopStray *stray = strays->pdata[0];
  g_assert_cmpstr(stray->path, ==, "/levels/pack.hop.json");
  g_assert_true(hop_stamp_equal(stray->stamp, (HopStamp){11, 22, 33}));
  g_autoptr(HopFile) pack = open_whole("pack.hop.json");
  guint index;
  g_assert_cmpint(hop_slot_find(stray->slot, pack->pack, &index), ==, HOP_SLOT_INTACT);
  assert_saved_alike(stray->level, pack->pack->levels->pdata[index]);
}

static void test_stamp(void) {
  install("flap.hop.json", g_get_user_data_dir(), "stamps/flap/kept.hop.json");
  g_autoptr(GPtrArray) stamps = hop_stamps_list(&hop_flap);
  g_assert_cmpuint(stamps->len, ==, 1);
  g_autoptr(HopFile) file = open_whole("flap.hop.json");
  assert_saved_alike(((HopStampFile *)stamps->pdata[0])->level, file->level);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, nullptr);
  g_test_add_func("/version-1/levels-replays-and-pack", test_levels_replays_and_pack);
  g_test_add_func("/version-1/records", test_records);
  g_test_add_func("/version-1/draft", test_draft);
  g_test_add_func("/version-1/stamp", test_stamp);
  return g_test_run();
}
