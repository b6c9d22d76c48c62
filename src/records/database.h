/* The SQLite file behind HopRecords: its schema, its transactions, and recovery from damage. */
#pragma once

#include "records/records.h"

#include <sqlite3.h>

struct HopRecords {
  char *path;
  sqlite3 *connection; /* nullptr until needed. */
  bool is_logged;
  char *set_aside;
  GError *error; /* The first of the transaction under way; all that follows it does nothing. */
};

#define HOP_BY_RANK "ORDER BY score DESC, won DESC, effort, id"

typedef sqlite3_stmt HopQuery;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HopQuery, sqlite3_finalize)

/* Calls `work` in a transaction, which is committed unless there was an error. If the file proves
 * damaged, `work` is called once more, on a new one. */
bool hop_database_transact(HopRecords *records, bool writes,
                           void (*work)(HopRecords *records, gpointer data), gpointer data,
                           GError **error);

/* `types` has a letter for each argument: i for gint64, t for text, b for GBytes. They are
 * borrowed while the query lasts. */
HopQuery *hop_database_query(HopRecords *records, const char *sql, const char *types, ...);
/* False when there are no more rows. */
bool hop_database_next(HopRecords *records, HopQuery *query);
/* Runs a query and frees it. Returns the first number that it gives, or 0. */
gint64 hop_database_run(HopRecords *records, HopQuery *query);

/* Valid UTF-8, whatever the file holds. */
char *hop_query_text(HopQuery *query, int column);
