#include "edit/stamps.h"

#include "format/write.h"

static char *stamps_folder(const HopGame *game) {
  return g_build_filename(g_get_user_data_dir(), "hopwright", "stamps", game->key, nullptr);
}

static void stamp_file_free(gpointer data) {
  HopStampFile *stamp = data;
  g_free(stamp->path);
  hop_level_free(stamp->level);
  g_free(stamp);
}

static int by_name(gconstpointer a, gconstpointer b) {
  return g_utf8_collate((*(HopStampFile *const *)a)->level->text[HOP_TEXT_TITLE],
                        (*(HopStampFile *const *)b)->level->text[HOP_TEXT_TITLE]);
}

GPtrArray *hop_stamps_list(const HopGame *game) {
  GPtrArray *stamps = g_ptr_array_new_with_free_func(stamp_file_free);
  g_autofree char *folder = stamps_folder(game);
  g_autoptr(GDir) listing = g_dir_open(folder, 0, nullptr);
  for (const char *name; listing != nullptr && (name = g_dir_read_name(listing)) != nullptr;) {
    g_autofree char *path = g_build_filename(folder, name, nullptr);
    g_autoptr(HopFile) file = hop_file_load(path, nullptr);
    if (file == nullptr || file->level == nullptr || file->level->game != game ||
        (file->level->objects->len == 0 && file->level->walls == nullptr))
      continue;
    HopStampFile stamp = {g_steal_pointer(&path), g_steal_pointer(&file->level)};
    g_ptr_array_add(stamps, g_memdup2(&stamp, sizeof stamp));
  }
  g_ptr_array_sort(stamps, by_name);
  return stamps;
}

bool hop_stamps_add(const char *name, const HopLevel *clip, GError **error) {
  g_autoptr(HopLevel) level = hop_level_copy(clip);
  g_free(level->text[HOP_TEXT_TITLE]);
  level->text[HOP_TEXT_TITLE] = g_strdup(name);

  g_autofree char *folder = stamps_folder(clip->game);
  g_autofree char *id = g_uuid_string_random();
  g_autofree char *path = g_strconcat(folder, G_DIR_SEPARATOR_S, id, HOP_FILE_SUFFIX, nullptr);
  g_autoptr(GBytes) bytes = hop_level_write(level);
  /* If there is no folder to be had, the save says so. */
  g_mkdir_with_parents(folder, 0700);
  return hop_save_document(path, bytes, nullptr, nullptr, error);
}
