#include "library/packs.h"

#include "format/write.h"
#include "library/entry-private.h"

#include <glib/gi18n.h>
#include <stdlib.h>

HopEntry *hop_library_find_namesake(HopLibrary *library, HopEntry *pack, bool *is_same) {
  g_autoptr(GBytes) bytes = hop_load(pack->path, nullptr, nullptr);
  GListModel *files = hop_library_files(library);
  HopEntry *found = nullptr;
  *is_same = false;
  for (guint place = 0; !*is_same && place < g_list_model_get_n_items(files); place++) {
    g_autoptr(HopEntry) held = g_list_model_get_item(files, place);
    if (held->levels == nullptr || !g_str_equal(held->title, pack->title) ||
        !g_str_equal(held->author, pack->author))
      continue;
    *is_same = bytes != nullptr && hop_is_stored_at(held->path, bytes);
    if (*is_same || found == nullptr || held->stamp.modified_ns > found->stamp.modified_ns)
      found = held;
  }
  return found;
}

HopPack *hop_entry_load_pack(HopEntry *entry, HopStamp *stamp, GError **error) {
  g_autoptr(HopFile) file = hop_file_load(entry->path, error);
  if (file == nullptr)
    return nullptr;
  if (file->pack == nullptr) {
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG, _("“%s” has just been changed"),
                entry->title);
  }
  *stamp = file->stamp;
  return g_steal_pointer(&file->pack);
}

static bool leads_out(HopLibrary *library, const char *path) {
  g_autofree char *folder = realpath(hop_library_folder(library), nullptr);
  g_autofree char *target = realpath(path, nullptr);
  g_autofree char *prefix = g_strconcat(folder, G_DIR_SEPARATOR_S, nullptr);
  return prefix == nullptr || target == nullptr || !g_str_has_prefix(target, prefix);
}

char *hop_library_save_pack(HopLibrary *library, const HopPack *pack, const char *path,
                            const HopStamp *expected, GError **error) {
  g_autoptr(GBytes) bytes = hop_pack_write_checked(pack, error);
  if (bytes == nullptr)
    return nullptr;
  if (path == nullptr)
    return hop_store(hop_library_folder(library), pack->text[HOP_TEXT_TITLE], bytes, error);
  if (leads_out(library, path)) {
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                _("The pack’s file is gone, or is a link that leads out of the library"));
    return nullptr;
  }
  return hop_save_document(path, bytes, expected, nullptr, error) ? g_strdup(path) : nullptr;
}
