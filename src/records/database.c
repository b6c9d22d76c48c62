#include "records/database.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#define SCHEMA_VERSION 1
constexpr int BUSY_WAIT_MS = 10000;

/* `bests` outlives the runs that made it: a win may be pushed out by losses that scored more. */
static const char schema[] =
    "CREATE TABLE runs ("
    "  id INTEGER PRIMARY KEY AUTOINCREMENT, board TEXT NOT NULL, level TEXT NOT NULL,"
    "  nickname TEXT NOT NULL, time INTEGER NOT NULL, score INTEGER NOT NULL,"
    "  won INTEGER NOT NULL, effort INTEGER NOT NULL, ticks INTEGER NOT NULL,"
    "  coins INTEGER NOT NULL, medal INTEGER NOT NULL, digest TEXT NOT NULL, replay BLOB NOT NULL);"
    "CREATE INDEX runs_by_rank ON runs (board, score DESC, won DESC, effort, id);"
    "CREATE INDEX runs_by_level ON runs (level);"
    "CREATE TABLE levels (fingerprint TEXT PRIMARY KEY, level BLOB NOT NULL);"
    "CREATE TRIGGER drop_unused_level AFTER DELETE ON runs"
    "  WHEN NOT EXISTS (SELECT 1 FROM runs WHERE level = old.level)"
    "  BEGIN DELETE FROM levels WHERE fingerprint = old.level; END;"
    "CREATE TABLE bests ("
    "  board TEXT PRIMARY KEY, score INTEGER NOT NULL, won INTEGER NOT NULL,"
    "  medal INTEGER NOT NULL) WITHOUT ROWID;"
    "PRAGMA user_version = " G_STRINGIFY(SCHEMA_VERSION);

G_DEFINE_QUARK(hop_records_error, hop_records_error)

HopRecords *hop_records_new(const char *path) {
  HopRecords *records = g_new0(HopRecords, 1);
  records->path = path != nullptr ? g_canonicalize_filename(path, nullptr)
                                  : g_build_filename(g_get_user_data_dir(), "hopwright",
                                                     "records.sqlite", nullptr);
  return records;
}

HopRecords *hop_records_new_logged(const char *path) {
  HopRecords *records = hop_records_new(path);
  records->is_logged = true;
  return records;
}

void hop_records_free(HopRecords *records) {
  sqlite3_close(records->connection);
  g_free(records->path);
  g_free(records->set_aside);
  g_free(records);
}

char *hop_records_take_set_aside(HopRecords *records) {
  return g_steal_pointer(&records->set_aside);
}

static void fail(HopRecords *records, HopRecordsError code, const char *cause) {
  if (records->error != nullptr)
    return;
  g_autofree char *name = g_filename_display_name(records->path);
  g_set_error(&records->error, HOP_RECORDS_ERROR, code, _("Cannot use the records in “%s”: %s"),
              name, cause);
}

static bool check(HopRecords *records, int status) {
  if (status == SQLITE_CORRUPT || status == SQLITE_NOTADB)
    fail(records, HOP_RECORDS_ERROR_DAMAGED, sqlite3_errstr(status));
  else if (status != SQLITE_OK && status != SQLITE_ROW && status != SQLITE_DONE)
    fail(records, HOP_RECORDS_ERROR_FAILED, sqlite3_errmsg(records->connection));
  return records->error == nullptr;
}

/* Our SQL is fixed, so if it does not suit the file, the file is at fault. */
static bool check_sql(HopRecords *records, int status) {
  return check(records, status == SQLITE_ERROR ? SQLITE_CORRUPT : status);
}

static void execute(HopRecords *records, const char *sql) {
  if (records->error == nullptr)
    check_sql(records, sqlite3_exec(records->connection, sql, nullptr, nullptr, nullptr));
}

HopQuery *hop_database_query(HopRecords *records, const char *sql, const char *types, ...) {
  HopQuery *query = nullptr;
  if (records->error != nullptr ||
      !check_sql(records, sqlite3_prepare_v2(records->connection, sql, -1, &query, nullptr)))
    return nullptr;
  va_list arguments;
  va_start(arguments, types);
  for (int place = 1; *types != '\0'; types++, place++) {
    if (*types == 'i') {
      check(records, sqlite3_bind_int64(query, place, va_arg(arguments, gint64)));
    } else if (*types == 't') {
      check(records, sqlite3_bind_text(query, place, va_arg(arguments, const char *), -1, nullptr));
    } else {
      gsize size;
      gconstpointer blob = g_bytes_get_data(va_arg(arguments, GBytes *), &size);
      check(records, sqlite3_bind_blob64(query, place, blob, size, nullptr));
    }
  }
  va_end(arguments);
  return query;
}

bool hop_database_next(HopRecords *records, HopQuery *query) {
  if (records->error != nullptr)
    return false;
  int status = sqlite3_step(query);
  return check(records, status) && status == SQLITE_ROW;
}

gint64 hop_database_run(HopRecords *records, HopQuery *query) {
  gint64 number = hop_database_next(records, query) ? sqlite3_column_int64(query, 0) : 0;
  sqlite3_finalize(query);
  return number;
}

char *hop_query_text(HopQuery *query, int column) {
  const char *text = (const char *)sqlite3_column_text(query, column);
  return g_utf8_make_valid(text != nullptr ? text : "", -1);
}

static void disconnect(HopRecords *records) {
  sqlite3_close(g_steal_pointer(&records->connection));
}

/* Whether another program has set aside or removed the file that we have open. */
static bool has_moved(const HopRecords *records) {
  int moved = 0;
  sqlite3_file_control(records->connection, "main", SQLITE_FCNTL_HAS_MOVED, &moved);
  return moved;
}

static void connect_to_file(HopRecords *records) {
  if (records->connection != nullptr && !has_moved(records))
    return;
  disconnect(records);
  g_autofree char *folder = g_path_get_dirname(records->path);
  if (g_mkdir_with_parents(folder, 0700) != 0)
    fail(records, HOP_RECORDS_ERROR_FAILED, g_strerror(errno));
  else if (check(records, sqlite3_open(records->path, &records->connection)))
    sqlite3_busy_timeout(records->connection, BUSY_WAIT_MS);
  else
    disconnect(records);
  if (records->is_logged)
    execute(records, "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL");
}

static void begin(HopRecords *records, bool writes) {
  execute(records, writes ? "BEGIN IMMEDIATE" : "BEGIN");
  gint64 version =
      hop_database_run(records, hop_database_query(records, "PRAGMA user_version", ""));
  if (version > SCHEMA_VERSION) {
    fail(records, HOP_RECORDS_ERROR_TOO_NEW, _("a newer version of Hopwright wrote them"));
  } else if (version == 0 && writes) {
    execute(records, schema);
  } else if (version == 0) {
    /* A reader that went on to write would not wait its turn. */
    execute(records, "ROLLBACK");
    begin(records, true);
  }
}

/* A log that stayed behind would be taken for that of the new file. */
static void rename_log(const char *from, const char *to, const char *suffix) {
  g_autofree char *old_name = g_strconcat(from, suffix, nullptr);
  g_autofree char *new_name = g_strconcat(to, suffix, nullptr);
  g_rename(old_name, new_name);
}

static bool rename_damaged_file(HopRecords *records) {
  g_autofree char *aside = g_strconcat(records->path, ".damaged", nullptr);
  for (int number = 2; g_file_test(aside, G_FILE_TEST_EXISTS); number++) {
    g_free(aside);
    aside = g_strdup_printf("%s.damaged-%d", records->path, number);
  }
  rename_log(records->path, aside, "-wal");
  rename_log(records->path, aside, "-shm");
  if (g_rename(records->path, aside) != 0)
    return false;
  g_free(records->set_aside);
  records->set_aside = g_steal_pointer(&aside);
  return true;
}

/* Under a lock on the folder, or of two programs that find the damage at once the slower would set
 * aside the other's new file. */
static bool set_aside(HopRecords *records) {
  g_autofree char *folder = g_path_get_dirname(records->path);
  int lock = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (lock < 0)
    return false;
  bool is_gone = flock(lock, LOCK_EX) == 0 && (has_moved(records) || rename_damaged_file(records));
  close(lock);
  return is_gone;
}

static void try_once(HopRecords *records, bool writes, void (*work)(HopRecords *, gpointer),
                     gpointer data) {
  connect_to_file(records);
  begin(records, writes);
  work(records, data);
  execute(records, "COMMIT");
  if (records->connection != nullptr && !sqlite3_get_autocommit(records->connection))
    sqlite3_exec(records->connection, "ROLLBACK", nullptr, nullptr, nullptr);
}

bool hop_database_transact(HopRecords *records, bool writes,
                           void (*work)(HopRecords *records, gpointer data), gpointer data,
                           GError **error) {
  try_once(records, writes, work, data);
  bool is_damaged = g_error_matches(records->error, HOP_RECORDS_ERROR, HOP_RECORDS_ERROR_DAMAGED);
  if (records->error != nullptr && records->connection != nullptr &&
      (is_damaged ? set_aside(records) : has_moved(records))) {
    g_clear_error(&records->error);
    try_once(records, writes, work, data);
  }
  if (records->error == nullptr)
    return true;
  g_propagate_error(error, g_steal_pointer(&records->error));
  return false;
}
