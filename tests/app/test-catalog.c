/* What a run amounts to, and where a replay's level is found. */
#include "app/arcade/replay-files.h"
#include "app/arcade/summary.h"
#include "solver/solver.h"

static HopCatalog *ready_catalog(void) {
  HopCatalog *catalog = hop_catalog_new();
  while (!hop_library_is_ready(catalog->library))
    g_main_context_iteration(nullptr, TRUE);
  return catalog;
}

/* One flap at the start takes one coin and wins. A second flap takes the other coin too. */
static HopContest *two_coins(void) {
  HopLevel *level = hop_level_new(&hop_flap);
  level->finish = HOP_PX(140);
  hop_level_add(level, HOP_KIND_COIN, HOP_PX(100), HOP_PX(225));
  hop_level_add(level, HOP_KIND_COIN, HOP_PX(130), HOP_PX(290));
  return hop_contest_new_for_level(level);
}

static HopSummary *enter_flaps(HopCatalog *catalog, HopContest *contest, int flaps) {
  g_autoptr(HopReplay) replay = hop_replay_new(nullptr);
  for (gint64 flap = 0; flap < flaps; flap++)
    hop_replay_add(replay, flap * 18, HOP_INPUT_FLAP);
  return hop_enter_run(catalog, contest, contest->level, replay, "Ann");
}

static void test_feats_and_goals(void) {
  g_autoptr(HopCatalog) catalog = ready_catalog();
  g_autoptr(HopContest) contest = two_coins();
  g_autoptr(HopSummary) first = enter_flaps(catalog, contest, 1);
  g_assert_cmpstr(first->feats, ==, "New best · First win");
  g_assert_cmpstr(first->goal, ==, "Win with all 2 coins for gold");
  g_autoptr(HopSummary) better = enter_flaps(catalog, contest, 2);
  g_assert_cmpstr(better->feats, ==, "New best · Every coin");
  g_assert_cmpint(better->place, ==, 1);
  g_autoptr(HopSummary) worse = enter_flaps(catalog, contest, 0);
  g_assert_cmpstr(worse->feats, ==, "");
  g_assert_null(worse->goal);
  g_assert_cmpint(worse->best, ==, 2);
}

static void test_progress_leads_to_the_first_level_not_won(void) {
  g_autoptr(HopCatalog) catalog = ready_catalog();
  g_autoptr(HopEntry) pack = g_list_model_get_item(hop_built_in_packs(), 0);
  g_autoptr(HopContest) contest = hop_contest_new_for_entry(pack->levels->pdata[0], pack);
  g_autoptr(HopLevel) level = hop_contest_load(contest, nullptr);
  g_autoptr(HopSolver) solver = hop_solver_new();
  hop_solver_solve(solver, level, HOP_DEFAULT_BUDGET, nullptr);
  g_assert_cmpuint(hop_catalog_progress(catalog, pack).next, ==, 0);
  hop_summary_free(hop_enter_run(catalog, contest, level, hop_solver_replay(solver), nullptr));
  HopProgress progress = hop_catalog_progress(catalog, pack);
  g_assert_cmpuint(progress.won, ==, 1);
  g_assert_cmpuint(progress.next, ==, 1);
  g_autoptr(HopContest) next = hop_contest_next(contest);
  g_assert_true(next->entry == pack->levels->pdata[1]);
}

static void test_a_replay_finds_its_level(void) {
  g_autoptr(HopCatalog) catalog = ready_catalog();
  g_autoptr(HopContest) stranger = two_coins();
  GDate today = hop_today();
  g_autoptr(GListModel) daily = hop_contests_daily(&today);
  g_autoptr(HopContest) todays = g_list_model_get_item(daily, 1);
  g_autoptr(HopReplay) replay = hop_replay_new(nullptr);
  g_assert_null(hop_catalog_find(catalog, replay, nullptr));
  replay->level = hop_level_fingerprint(todays->level);
  g_autoptr(HopContest) found = hop_catalog_find(catalog, replay, stranger);
  g_assert_cmpstr(found->table, ==, todays->table);

  g_free(replay->level);
  replay->level = g_strdup(stranger->table);
  g_assert_null(hop_catalog_find(catalog, replay, todays));
  g_autofree char *path = g_build_filename(g_get_user_data_dir(), "run.json", nullptr);
  g_autofree char *level_path = nullptr;
  g_assert_null(hop_replay_find_companion(path, replay));
  g_assert_true(hop_replay_export(path, replay, stranger, &level_path, nullptr));
  g_autoptr(HopContest) companion = hop_replay_find_companion(path, replay);
  g_assert_cmpstr(companion->entry->path, ==, level_path);
}

static void test_a_title_is_no_path(void) {
  HopLevel *level = hop_level_new(&hop_flap);
  g_free(level->text[HOP_TEXT_TITLE]);
  level->text[HOP_TEXT_TITLE] = g_strdup("../up/é");
  g_autoptr(HopContest) contest = hop_contest_new_for_level(level);
  g_autofree char *name = hop_replay_suggest_name(contest);
  g_assert_cmpstr(name, ==, "Replay of ..-up-é.hop.json");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, nullptr);
  g_test_add_func("/catalog/feats-and-goals", test_feats_and_goals);
  g_test_add_func("/catalog/progress", test_progress_leads_to_the_first_level_not_won);
  g_test_add_func("/catalog/a-replay-finds-its-level", test_a_replay_finds_its_level);
  g_test_add_func("/catalog/a-title-is-no-path", test_a_title_is_no_path);
  return g_test_run();
}
