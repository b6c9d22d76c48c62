#include "format/write.h"
#include "generate/generate.h"
#include "library/cache.h"
#include "library/previews.h"

#include <glib/gstdio.h>
#include <utime.h>

static HopEntry *entry_for(const HopLevel *level) {
  g_mkdir_with_parents(g_get_user_data_dir(), 0700);
  g_autofree char *path = g_build_filename(g_get_user_data_dir(), "level", nullptr);
  g_autoptr(GBytes) bytes = hop_level_write(level);
  g_assert_true(hop_save(path, bytes, nullptr, nullptr, nullptr));
  return hop_entry_new_for_file(path);
}

static void keep_result(GObject *entry, GAsyncResult *result, gpointer kept) {
  *(GAsyncResult **)kept = g_object_ref(result);
}

static void await(GAsyncResult **result) {
  while (*result == nullptr)
    g_main_context_iteration(nullptr, TRUE);
}

/* Each of these two starts afresh, so all that it remembers is on disk. */
static bool judge(HopEntry *entry, HopJudgement *judgement) {
  g_autoptr(HopPreviews) previews = hop_previews_new(nullptr);
  g_autoptr(GAsyncResult) result = nullptr;
  hop_previews_judge(previews, entry, nullptr, keep_result, &result);
  await(&result);
  return hop_previews_judge_finish(result, judgement, nullptr);
}

/* A digest of the pixels, or nullptr. */
static char *draw(HopEntry *entry, int width) {
  g_autoptr(HopPreviews) previews = hop_previews_new(nullptr);
  g_autoptr(GAsyncResult) result = nullptr;
  hop_previews_draw(previews, entry, width, 60, nullptr, keep_result, &result);
  await(&result);
  cairo_surface_t *picture = hop_previews_draw_finish(result, nullptr);
  if (picture == nullptr)
    return nullptr;
  g_assert_cmpint(cairo_image_surface_get_width(picture), ==, width);
  char *digest = g_compute_checksum_for_data(G_CHECKSUM_MD5, cairo_image_surface_get_data(picture),
                                             (gsize)cairo_image_surface_get_stride(picture) * 60);
  cairo_surface_destroy(picture);
  return digest;
}

static void test_verdicts_are_kept(void) {
  g_autoptr(HopLevel) level = hop_generate(&hop_flap, 1, 12, 4);
  g_autoptr(HopSolver) solver = hop_solver_new();
  hop_solver_solve(solver, level, HOP_DEFAULT_BUDGET, nullptr);
  g_autoptr(HopRating) rating = hop_solver_rate(solver);
  const HopJudgement expected[] = {{HOP_BEATABLE, rating->stars}, {HOP_IMPOSSIBLE, 0}};
  for (gsize i = 0; i < G_N_ELEMENTS(expected); i++) {
    g_autoptr(HopEntry) entry = entry_for(level);
    for (int round = 0; round < 2; round++) {
      HopJudgement judgement;
      g_assert_true(judge(entry, &judgement));
      g_assert_cmpint(judgement.verdict, ==, expected[i].verdict);
      g_assert_cmpint(judgement.stars, ==, expected[i].stars);
      g_unlink(entry->path);
    }
    hop_level_add(level, HOP_KIND_PIPE, HOP_PX(300), HOP_PX(200))->box.height = HOP_PX(10);
  }
}

static void test_thumbnails_are_kept(void) {
  g_autoptr(HopLevel) level = hop_generate(&hop_jump, 1, 20, 1);
  g_free(level->text[HOP_TEXT_THEME]);
  level->text[HOP_TEXT_THEME] = g_strdup("mono");
  g_autoptr(HopEntry) entry = entry_for(level);
  g_autofree char *first = draw(entry, 100);
  g_assert_nonnull(first);
  g_unlink(entry->path);
  g_autofree char *again = draw(entry, 100);
  g_assert_cmpstr(again, ==, first);
  g_assert_null(draw(entry, 101));

  g_clear_pointer(&level->text[HOP_TEXT_THEME], g_free);
  g_autoptr(HopEntry) recoloured = entry_for(level);
  g_autofree char *other = draw(recoloured, 100);
  g_assert_nonnull(other);
  g_assert_cmpstr(other, !=, first);

  g_autofree char *folder = hop_cache_folder(nullptr);
  g_autoptr(GDir) cache = g_dir_open(folder, 0, nullptr);
  for (const char *name; (name = g_dir_read_name(cache));)
    hop_cache_write(folder, name, "\x89PNG", 4);
  g_autofree char *mended = draw(recoloured, 100);
  g_assert_cmpstr(mended, ==, other);
}

static void test_cancelling(void) {
  g_autoptr(HopLevel) level = hop_generate(&hop_flap, 1, 20000, 3);
  g_autoptr(HopEntry) entry = entry_for(level);
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  g_autoptr(GAsyncResult) cancelled = nullptr, abandoned = nullptr, drawn = nullptr;
  HopPreviews *previews = hop_previews_new(nullptr);
  hop_previews_judge(previews, entry, cancellable, keep_result, &cancelled);
  hop_previews_judge(previews, entry, nullptr, keep_result, &abandoned);
  hop_previews_draw(previews, entry, 10, 10, nullptr, keep_result, &drawn);
  await(&drawn);
  g_cancellable_cancel(cancellable);
  await(&cancelled);
  hop_previews_free(previews);
  await(&abandoned);

  /* Half an answer is neither given nor kept. */
  HopJudgement judgement;
  g_assert_false(hop_previews_judge_finish(cancelled, &judgement, nullptr));
  g_assert_false(hop_previews_judge_finish(abandoned, &judgement, nullptr));
  g_unlink(entry->path);
  g_assert_false(judge(entry, &judgement));
}

static void test_old_files_are_pruned(void) {
  g_autofree char *folder = hop_cache_folder(nullptr),
                  *old = g_build_filename(folder, "old", nullptr);
  hop_cache_write(folder, "old", "1", 1);
  hop_cache_write(folder, "new", "1", 1);
  g_utime(old, &(struct utimbuf){});
  hop_cache_prune(folder);
  g_assert_null(hop_cache_read(folder, "old"));
  g_autoptr(GBytes) kept = hop_cache_read(folder, "new");
  g_assert_nonnull(kept);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, nullptr);
  g_test_add_func("/previews/verdicts-are-kept", test_verdicts_are_kept);
  g_test_add_func("/previews/thumbnails-are-kept", test_thumbnails_are_kept);
  g_test_add_func("/previews/cancelling", test_cancelling);
  g_test_add_func("/previews/old-files-are-pruned", test_old_files_are_pruned);
  return g_test_run();
}
