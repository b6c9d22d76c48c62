#include "app/arcade/replay-files.h"

#include "format/write.h"

#include <glib/gi18n.h>

constexpr int LONGEST_STEM = 48;

/* Named by its fingerprint, so that all the replays of one level share it. */
static char *companion_path(const char *path, const HopReplay *replay) {
  g_autofree char *folder = g_path_get_dirname(path);
  g_autofree char *name = g_strdup_printf("level-%.12s" HOP_FILE_SUFFIX, replay->level);
  return g_build_filename(folder, name, nullptr);
}

bool hop_replay_export(const char *path, const HopReplay *replay, HopContest *contest,
                       char **level_path, GError **error) {
  *level_path = nullptr;
  g_autoptr(GBytes) bytes = hop_replay_write(replay);
  if (!hop_save_document(path, bytes, nullptr, nullptr, error))
    return false;
  if (contest->level == nullptr)
    return true;
  *level_path = companion_path(path, replay);
  g_autoptr(GBytes) level = hop_level_write(contest->level);
  return g_file_test(*level_path, G_FILE_TEST_EXISTS) ||
         hop_save_document(*level_path, level, nullptr, nullptr, error);
}

HopContest *hop_replay_find_companion(const char *path, const HopReplay *replay) {
  if (replay->level == nullptr)
    return nullptr;
  g_autofree char *level_path = companion_path(path, replay);
  g_autoptr(HopEntry) entry = hop_entry_new_for_file(level_path);
  return g_strcmp0(entry->fingerprint, replay->level) == 0
             ? hop_contest_new_for_entry(entry, nullptr)
             : nullptr;
}

char *hop_replay_suggest_name(HopContest *contest) {
  glong length = MIN(g_utf8_strlen(contest->title, -1), LONGEST_STEM);
  g_autofree char *title = g_utf8_substring(contest->title, 0, length);
  /* Translators: part of a file's name. %s is a level's title. */
  g_autofree char *stem = g_strdup_printf(_("Replay of %s"), title);
  return g_strconcat(g_strdelimit(stem, "/\n\r\t", '-'), HOP_FILE_SUFFIX, nullptr);
}
