#include "library/catalogue.h"

#include "library/cache.h"
#include "library/entry-private.h"

#include <string.h>

/* Title, author, fingerprint, game and theme. */
#define LEVEL_TYPE "(sssuu)"
/* Path, stamp, whether it is a pack, title, author and levels. */
#define FILE_TYPE "(ay(txx)bssa" LEVEL_TYPE ")"
constexpr int FINGERPRINT_LENGTH = 64;

static char *name_for(const char *folder) {
  g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, folder, -1);
  return g_strconcat(digest, ".catalogue", nullptr);
}

static HopEntry *read_level(const char *path, GVariant *levels, gsize index) {
  const char *title, *author, *fingerprint;
  guint game, theme;
  g_variant_get_child(levels, index, "(&s&s&suu)", &title, &author, &fingerprint, &game, &theme);
  if (game >= HOP_GAME_COUNT || theme >= HOP_THEME_COUNT ||
      strspn(fingerprint, "0123456789abcdef") != FINGERPRINT_LENGTH ||
      fingerprint[FINGERPRINT_LENGTH] != '\0')
    return nullptr;
  HopEntry *entry = hop_entry_new(path, title, author);
  entry->fingerprint = g_strdup(fingerprint);
  entry->game = hop_games[game];
  entry->theme = theme;
  return entry;
}

/* nullptr if it makes no sense. */
static HopEntry *read_file(GVariant *files, gsize place) {
  const char *path, *title, *author;
  HopStamp stamp;
  gboolean is_pack;
  g_autoptr(GVariant) levels = nullptr;
  g_variant_get_child(files, place, "(^&ay(txx)b&s&s@a" LEVEL_TYPE ")", &path, &stamp.inode,
                      &stamp.size, &stamp.modified_ns, &is_pack, &title, &author, &levels);
  gsize count = g_variant_n_children(levels);
  g_autoptr(HopEntry) entry = is_pack      ? hop_entry_new_pack(path, title, author)
                              : count == 1 ? read_level(path, levels, 0)
                                           : nullptr;
  for (gsize index = 0; is_pack && index < count; index++) {
    HopEntry *level = read_level(path, levels, index);
    if (level == nullptr)
      return nullptr;
    hop_entry_append(entry, level);
  }
  if (entry != nullptr)
    entry->stamp = stamp;
  return g_steal_pointer(&entry);
}

GPtrArray *hop_catalogue_read(const char *cache_folder, const char *folder) {
  GPtrArray *entries = g_ptr_array_new_with_free_func(g_object_unref);
  g_autofree char *name = name_for(folder);
  g_autoptr(GBytes) bytes = hop_cache_read(cache_folder, name);
  if (bytes == nullptr)
    return entries;
  g_autoptr(GVariant) files = g_variant_new_from_bytes(G_VARIANT_TYPE("a" FILE_TYPE), bytes, FALSE);
  gsize count = g_variant_is_normal_form(files) ? g_variant_n_children(files) : 0;
  for (gsize place = 0; place < count; place++) {
    HopEntry *entry = read_file(files, place);
    if (entry != nullptr)
      g_ptr_array_add(entries, entry);
  }
  return entries;
}

static void write_level(GVariantBuilder *levels, const HopEntry *level) {
  g_variant_builder_add(levels, LEVEL_TYPE, level->title, level->author, level->fingerprint,
                        (guint)level->game->id, (guint)level->theme);
}

static void write_file(GVariantBuilder *files, const HopEntry *entry) {
  GVariantBuilder levels;
  g_variant_builder_init(&levels, G_VARIANT_TYPE("a" LEVEL_TYPE));
  bool is_pack = entry->levels != nullptr;
  for (guint index = 0; index < (is_pack ? entry->levels->len : 1); index++)
    write_level(&levels, is_pack ? entry->levels->pdata[index] : entry);
  g_variant_builder_add(files, "(^ay(txx)bssa" LEVEL_TYPE ")", entry->path, entry->stamp.inode,
                        entry->stamp.size, entry->stamp.modified_ns, is_pack, entry->title,
                        entry->author, &levels);
}

void hop_catalogue_write(const char *cache_folder, const char *folder, const GPtrArray *entries) {
  GVariantBuilder builder;
  g_variant_builder_init(&builder, G_VARIANT_TYPE("a" FILE_TYPE));
  for (guint place = 0; place < entries->len; place++) {
    const HopEntry *entry = entries->pdata[place];
    if (entry->problem == nullptr)
      write_file(&builder, entry);
  }
  g_autoptr(GVariant) files = g_variant_ref_sink(g_variant_builder_end(&builder));
  g_autofree char *name = name_for(folder);
  hop_cache_write(cache_folder, name, g_variant_get_data(files), g_variant_get_size(files));
}
