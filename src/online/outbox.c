#include "online/outbox.h"

#include "format/disk.h"

#include <glib/gstdio.h>

GVariant *hop_letter_new(const char *table, const char *nickname, guint64 seed, GBytes *replay) {
  GVariant *file = g_variant_new_from_bytes(G_VARIANT_TYPE_BYTESTRING, replay, TRUE);
  return g_variant_ref_sink(g_variant_new("(sst@ay)", table, nickname, seed, file));
}

char *hop_outbox_folder(const char *parent, const char *address) {
  g_autofree char *own = g_build_filename(g_get_user_data_dir(), "hopwright", "outbox", nullptr);
  g_autofree char *name = g_compute_checksum_for_string(G_CHECKSUM_SHA256, address, -1);
  return g_build_filename(parent != nullptr ? parent : own, name, nullptr);
}

static char *path_of(const char *outbox, GVariant *letter) {
  g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_SHA256);
  g_autoptr(GVariant) table = g_variant_get_child_value(letter, 0);
  g_autoptr(GVariant) replay = g_variant_get_child_value(letter, 3);
  g_checksum_update(sum, (const guchar *)g_variant_get_string(table, nullptr), -1);
  g_checksum_update(sum, g_variant_get_data(replay), g_variant_get_size(replay));
  return g_build_filename(outbox, g_checksum_get_string(sum), nullptr);
}

bool hop_outbox_keep(const char *outbox, GVariant *letter, GError **error) {
  g_autofree char *path = path_of(outbox, letter);
  g_autoptr(GBytes) bytes = g_variant_get_data_as_bytes(letter);
  g_mkdir_with_parents(outbox, 0700);
  return hop_save(path, bytes, nullptr, nullptr, error);
}

void hop_outbox_drop(const char *outbox, GVariant *letter) {
  g_autofree char *path = path_of(outbox, letter);
  g_unlink(path);
}

GPtrArray *hop_outbox_list(const char *outbox) {
  GPtrArray *letters = g_ptr_array_new_with_free_func((GDestroyNotify)g_variant_unref);
  g_autoptr(GDir) listing = g_dir_open(outbox, 0, nullptr);
  for (const char *name; listing != nullptr && (name = g_dir_read_name(listing));) {
    g_autofree char *path = g_build_filename(outbox, name, nullptr);
    g_autoptr(GBytes) bytes = hop_load(path, nullptr, nullptr);
    if (bytes == nullptr)
      continue;
    g_autoptr(GVariant) letter =
        g_variant_ref_sink(g_variant_new_from_bytes(HOP_TYPE_LETTER, bytes, FALSE));
    /* A file that is damaged or half written does not match its name. */
    g_autofree char *expected = path_of(outbox, letter);
    if (g_str_equal(path, expected))
      g_ptr_array_add(letters, g_steal_pointer(&letter));
  }
  return letters;
}
