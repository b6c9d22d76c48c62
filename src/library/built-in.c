#include "levels-resource.h"
#include "library/entry-private.h"
#include "library/library.h"

#include <glib/gi18n.h>
#include <string.h>

#define LEVELS_PATH "/app/hopwright/Hopwright/levels/"

static const char *const pack_titles[HOP_GAME_COUNT] = {
    [HOP_GAME_FLAP] = N_("Flight School"),
    [HOP_GAME_JUMP] = N_("The Long Way Up"),
    [HOP_GAME_MAZE] = N_("Loose Threads"),
};

static int compare_names(const void *a, const void *b) {
  return strcmp(*(char *const *)a, *(char *const *)b);
}

static void translate(char **text) {
  g_autofree char *original = *text;
  *text = g_strdup(_(original));
}

HopFile *hop_built_in_read(const char *path) {
  g_autoptr(GBytes) bytes = g_resource_lookup_data(hop_levels_get_resource(), path, 0, nullptr);
  HopFile *file = hop_file_read(bytes);
  translate(&file->level->text[HOP_TEXT_TITLE]);
  translate(&file->level->text[HOP_TEXT_HINT]);
  return file;
}

static HopEntry *read_pack(const HopGame *game) {
  g_autofree char *folder = g_strconcat(LEVELS_PATH, game->key, nullptr);
  g_auto(GStrv) names =
      g_resource_enumerate_children(hop_levels_get_resource(), folder, 0, nullptr);
  qsort(names, g_strv_length(names), sizeof *names, compare_names);

  HopEntry *pack = hop_entry_new_pack(folder, _(pack_titles[game->id]), nullptr);
  pack->built_in = true;
  for (char **name = names; *name != nullptr; name++) {
    g_autofree char *path = g_build_path("/", folder, *name, nullptr);
    g_autoptr(HopFile) file = hop_built_in_read(path);
    hop_entry_append(pack, hop_entry_describe(path, file));
  }
  return pack;
}

static gpointer read_packs(gpointer unused) {
  GListStore *packs = g_list_store_new(HOP_TYPE_ENTRY);
  for (int game = 0; game < HOP_GAME_COUNT; game++) {
    g_autoptr(HopEntry) pack = read_pack(hop_games[game]);
    g_list_store_append(packs, pack);
  }
  return packs;
}

GListModel *hop_built_in_packs(void) {
  static GOnce once = G_ONCE_INIT;
  return g_once(&once, read_packs, nullptr);
}
