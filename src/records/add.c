/* Putting runs into tables. */
#include "format/write.h"
#include "records/blob.h"
#include "records/database.h"

#include <glib/gi18n.h>

char *hop_nickname_clean(const char *nickname) {
  g_autofree char *valid = g_utf8_make_valid(nickname != nullptr ? nickname : "", -1);
  GString *clean = g_string_new(nullptr);
  guint length = 0;
  for (const char *at = valid; *at != '\0' && length < HOP_NICKNAME_LENGTH;
       at = g_utf8_next_char(at)) {
    gunichar character = g_utf8_get_char(at);
    bool is_blank = g_unichar_isspace(character) || g_unichar_iscntrl(character);
    if (is_blank && (length == 0 || clean->str[clean->len - 1] == ' '))
      continue;
    g_string_append_unichar(clean, is_blank ? ' ' : character);
    length++;
  }
  return g_strchomp(g_string_free(clean, FALSE));
}

/* The place of a run whose `id` is that given, or of a new one for G_MAXINT64. */
static int find_place(HopRecords *records, const char *table, const HopResult *result, gint64 id) {
  if (result->score == 0 && !result->won)
    return 0;
  HopQuery *ahead = hop_database_query(
      records,
      "SELECT count(*) FROM runs WHERE board = ? AND (-score, -won, effort, id) < (?,?,?,?)",
      "tiiii", table, -result->score, -(gint64)result->won, result->effort, id);
  gint64 place = hop_database_run(records, ahead) + 1;
  return place <= HOP_TABLE_SIZE ? (int)place : 0;
}

static void keep_level(HopRecords *records, const char *fingerprint, const HopLevel *level) {
  g_autoptr(GBytes) document = hop_level_write(level);
  g_autoptr(GBytes) blob = hop_blob_pack(document);
  hop_database_run(records, hop_database_query(records, "INSERT OR IGNORE INTO levels VALUES (?,?)",
                                               "tb", fingerprint, blob));
}

static void insert_run(HopRecords *records, const HopCandidate *run) {
  HopRecord *record = run->record;
  const HopResult *result = &record->result;
  g_autoptr(GBytes) blob = hop_blob_pack(run->replay);
  HopQuery *insert = hop_database_query(
      records, "INSERT INTO runs VALUES (NULL,?,?,?,?,?,?,?,?,?,?,?,?) RETURNING id",
      "tttiiiiiiitb", run->table, record->level, record->nickname, record->time, result->score,
      (gint64)result->won, result->effort, result->ticks, result->coins, (gint64)result->medal,
      run->digest, blob);
  record->id = hop_database_run(records, insert);
  if (run->level_to_keep != nullptr)
    keep_level(records, record->level, run->level_to_keep);
  HopQuery *trim = hop_database_query(records,
                                      "DELETE FROM runs WHERE id IN (SELECT id FROM runs"
                                      " WHERE board = ? " HOP_BY_RANK " LIMIT -1 OFFSET ?)",
                                      "ti", run->table, (gint64)HOP_TABLE_SIZE);
  hop_database_run(records, trim);
}

/* Writes nothing unless something is better, so that most runs cost no wait for the disk. */
static void raise_best(HopRecords *records, const char *table, const HopResult *result) {
  HopQuery *raise =
      hop_database_query(records,
                         "INSERT INTO bests VALUES (?1, ?2, ?3, ?4) ON CONFLICT DO UPDATE"
                         " SET score = max(score, ?2), won = max(won, ?3), medal = max(medal, ?4)"
                         " WHERE score < ?2 OR won < ?3 OR medal < ?4",
                         "tiii", table, result->score, (gint64)result->won, (gint64)result->medal);
  hop_database_run(records, raise);
}

static void enter(HopRecords *records, const HopCandidate *run) {
  HopRecord *record = run->record;
  g_autoptr(HopQuery) twin = hop_database_query(
      records, "SELECT id, time, nickname FROM runs WHERE board = ? AND digest = ?", "tt",
      run->table, run->digest);
  bool is_new = !hop_database_next(records, twin);
  record->id = is_new ? 0 : sqlite3_column_int64(twin, 0);
  if (!is_new) {
    record->time = sqlite3_column_int64(twin, 1);
    g_free(record->nickname);
    record->nickname = hop_query_text(twin, 2);
  }
  record->place =
      find_place(records, run->table, &record->result, is_new ? G_MAXINT64 : record->id);
  if (is_new && record->place != 0)
    insert_run(records, run);
  if (record->place != 0 || record->result.won)
    raise_best(records, run->table, &record->result);
}

typedef struct {
  HopCandidate *const *runs;
  guint count;
} Batch;

static void enter_all(HopRecords *records, gpointer data) {
  const Batch *batch = data;
  for (guint index = 0; index < batch->count; index++)
    enter(records, batch->runs[index]);
}

bool hop_records_enter(HopRecords *records, HopCandidate *const *runs, guint count,
                       GError **error) {
  return hop_database_transact(records, true, enter_all, &(Batch){runs, count}, error);
}

/* Only what counted, so that padding a replay does not make it another. */
static GBytes *write_played_part(const HopReplay *replay, const HopRecord *record) {
  g_autoptr(HopReplay) played = hop_replay_new(nullptr);
  played->level = g_strdup(record->level);
  played->ticks = record->result.ticks;
  for (guint place = 0; place < replay->inputs->len; place++) {
    HopTimedInput timed = g_array_index(replay->inputs, HopTimedInput, place);
    if (timed.tick < played->ticks)
      hop_replay_add(played, timed.tick, timed.input);
  }
  return hop_replay_write(played);
}

HopCandidate *hop_candidate_new(const char *table, const HopLevel *level, const char *fingerprint,
                                const HopReplay *replay, HopResult result, const char *nickname) {
  HopCandidate *run = g_new(HopCandidate, 1);
  run->record = g_new(HopRecord, 1);
  *run->record = (HopRecord){.nickname = hop_nickname_clean(nickname),
                             .level = g_strdup(fingerprint),
                             .time = g_get_real_time() / G_USEC_PER_SEC,
                             .result = result};
  run->table = g_strdup(table != nullptr ? table : fingerprint);
  run->level_to_keep = g_str_equal(run->table, fingerprint) ? nullptr : level;
  run->replay = write_played_part(replay, run->record);
  run->digest = g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, run->replay);
  return run;
}

void hop_candidate_free(HopCandidate *run) {
  g_clear_pointer(&run->record, hop_record_free);
  g_free(run->table);
  g_bytes_unref(run->replay);
  g_free(run->digest);
  g_free(run);
}

HopRecord *hop_records_add(HopRecords *records, const char *table, const HopLevel *level,
                           const HopReplay *replay, const char *nickname, GError **error) {
  g_autoptr(GError) unsuited = nullptr;
  if (!hop_replay_suits(replay, level, &unsuited)) {
    g_set_error_literal(error, HOP_RECORDS_ERROR, HOP_RECORDS_ERROR_WRONG_LEVEL, unsuited->message);
    return nullptr;
  }
  g_autofree char *fingerprint = hop_level_fingerprint(level);
  HopResult result = hop_result_of_run(level, replay, hop_table_is_endless(table));
  g_autoptr(HopCandidate) run =
      hop_candidate_new(table, level, fingerprint, replay, result, nickname);
  if (g_bytes_get_size(run->replay) > HOP_MAX_FILE_BYTES) {
    g_set_error(error, HOP_RECORDS_ERROR, HOP_RECORDS_ERROR_FAILED,
                _("This run has too many presses to be kept"));
    return nullptr;
  }
  return hop_records_enter(records, &run, 1, error) ? g_steal_pointer(&run->record) : nullptr;
}

typedef struct {
  gint64 id;
  const char *nickname;
} Naming;

static void name_run(HopRecords *records, gpointer data) {
  const Naming *naming = data;
  hop_database_run(records, hop_database_query(records, "UPDATE runs SET nickname = ? WHERE id = ?",
                                               "ti", naming->nickname, naming->id));
}

bool hop_records_rename(HopRecords *records, gint64 id, const char *nickname, GError **error) {
  g_autofree char *clean = hop_nickname_clean(nickname);
  return hop_database_transact(records, true, name_run, &(Naming){id, clean}, error);
}
