/* Reading tables, and what their runs keep. */
#include "records/blob.h"
#include "records/database.h"

#include <glib/gi18n.h>

void hop_record_free(HopRecord *record) {
  g_free(record->nickname);
  g_free(record->level);
  g_free(record);
}

static HopMedal medal_in(HopQuery *query, int column) {
  int medal = sqlite3_column_int(query, column);
  return CLAMP(medal, HOP_MEDAL_NONE, HOP_MEDAL_GOLD);
}

typedef struct {
  const char *table;
  GPtrArray *rows;
} Listing;

static void list_runs(HopRecords *records, gpointer data) {
  const Listing *listing = data;
  g_ptr_array_set_size(listing->rows, 0);
  g_autoptr(HopQuery) query =
      hop_database_query(records,
                         "SELECT id, nickname, level, time, score, won, effort, ticks, coins, medal"
                         " FROM runs WHERE board = ? " HOP_BY_RANK,
                         "t", listing->table);
  while (hop_database_next(records, query)) {
    HopRecord record = {
        .id = sqlite3_column_int64(query, 0),
        .place = (int)listing->rows->len + 1,
        .nickname = hop_query_text(query, 1),
        .level = hop_query_text(query, 2),
        .time = sqlite3_column_int64(query, 3),
        .result = {sqlite3_column_int64(query, 4), sqlite3_column_int(query, 5),
                   sqlite3_column_int64(query, 6), sqlite3_column_int64(query, 7),
                   sqlite3_column_int64(query, 8), medal_in(query, 9)},
    };
    g_ptr_array_add(listing->rows, g_memdup2(&record, sizeof record));
  }
}

GPtrArray *hop_records_list(HopRecords *records, const char *table, GError **error) {
  g_autoptr(GPtrArray) rows = g_ptr_array_new_with_free_func((GDestroyNotify)hop_record_free);
  return hop_database_transact(records, false, list_runs, &(Listing){table, rows}, error)
             ? g_steal_pointer(&rows)
             : nullptr;
}

static void list_bests(HopRecords *records, gpointer bests) {
  g_hash_table_remove_all(bests);
  g_autoptr(HopQuery) query =
      hop_database_query(records, "SELECT board, score, won, medal FROM bests", "");
  while (hop_database_next(records, query)) {
    HopBest best = {sqlite3_column_int64(query, 1), sqlite3_column_int(query, 2),
                    medal_in(query, 3)};
    g_hash_table_insert(bests, hop_query_text(query, 0), g_memdup2(&best, sizeof best));
  }
}

GHashTable *hop_records_bests(HopRecords *records, GError **error) {
  g_autoptr(GHashTable) bests = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  return hop_database_transact(records, false, list_bests, bests, error) ? g_steal_pointer(&bests)
                                                                         : nullptr;
}

typedef struct {
  const char *sql, *key;
  GBytes *blob;
} Fetch;

static void fetch_blob(HopRecords *records, gpointer data) {
  Fetch *fetch = data;
  g_clear_pointer(&fetch->blob, g_bytes_unref);
  g_autoptr(HopQuery) query = hop_database_query(records, fetch->sql, "t", fetch->key);
  if (hop_database_next(records, query)) {
    gconstpointer blob = sqlite3_column_blob(query, 0);
    fetch->blob = g_bytes_new(blob, sqlite3_column_bytes(query, 0));
  }
}

/* One blob that is damaged does not condemn the rest of the file. */
static HopFile *fetch_file(HopRecords *records, Fetch fetch, HopFileKind kind, const char *missing,
                           GError **error) {
  bool fetched = hop_database_transact(records, false, fetch_blob, &fetch, error);
  g_autoptr(GBytes) blob = fetch.blob;
  if (!fetched)
    return nullptr;
  if (blob == nullptr) {
    g_set_error_literal(error, HOP_RECORDS_ERROR, HOP_RECORDS_ERROR_NOT_FOUND, missing);
    return nullptr;
  }
  g_autoptr(HopFile) file = hop_blob_read(blob);
  if (file != nullptr && file->kind == kind &&
      hop_diagnostics_first_error(file->diagnostics) == nullptr)
    return g_steal_pointer(&file);
  g_set_error(error, HOP_RECORDS_ERROR, HOP_RECORDS_ERROR_DAMAGED, _("This record is damaged"));
  return nullptr;
}

HopReplay *hop_records_replay(HopRecords *records, gint64 id, GError **error) {
  g_autofree char *key = g_strdup_printf("%" G_GINT64_FORMAT, id);
  g_autoptr(HopFile) file =
      fetch_file(records, (Fetch){"SELECT replay FROM runs WHERE id = ?", key}, HOP_FILE_REPLAY,
                 _("This record is no longer in its table"), error);
  return file != nullptr ? g_steal_pointer(&file->replay) : nullptr;
}

HopLevel *hop_records_find_level(HopRecords *records, const char *fingerprint, GError **error) {
  g_autoptr(HopFile) file =
      fetch_file(records, (Fetch){"SELECT level FROM levels WHERE fingerprint = ?", fingerprint},
                 HOP_FILE_LEVEL, _("No record was set on this level"), error);
  return file != nullptr ? g_steal_pointer(&file->level) : nullptr;
}
