/* The best runs of each table, with their replays, in an SQLite file.
 *
 * A HopRecords belongs to one thread at a time; any number may share a file, in any processes. A
 * call that meets a damaged file renames it and goes on with a new one. */
#pragma once

#include "records/result.h"

constexpr int HOP_TABLE_SIZE = 16;
constexpr int HOP_NICKNAME_LENGTH = 16; /* In characters. */

#define HOP_RECORDS_ERROR (hop_records_error_quark())
GQuark hop_records_error_quark(void);

typedef enum {
  HOP_RECORDS_ERROR_FAILED,
  HOP_RECORDS_ERROR_DAMAGED,
  HOP_RECORDS_ERROR_TOO_NEW,     /* A later version wrote the file, which is left as it is. */
  HOP_RECORDS_ERROR_WRONG_LEVEL, /* The replay names another level. */
  HOP_RECORDS_ERROR_NOT_FOUND,
} HopRecordsError;

typedef struct {
  gint64 id;      /* Never used again in the file. 0 for a run that earned no place. */
  int place;      /* From 1 to HOP_TABLE_SIZE, or 0. */
  char *nickname; /* Plain text; empty until named. */
  char *level;    /* The fingerprint. */
  gint64 time;    /* Seconds since 1970. */
  HopResult result;
} HopRecord;

void hop_record_free(HopRecord *record);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HopRecord, hop_record_free)

typedef struct HopRecords HopRecords;

/* The file is opened, and made with its folder, on first use. nullptr is the user's own. */
HopRecords *hop_records_new(const char *path);
/* The same with a write-ahead log beside the file, so that reading never waits for writing. */
HopRecords *hop_records_new_logged(const char *path);
void hop_records_free(HopRecords *records);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HopRecords, hop_records_free)

/* Where a damaged file was moved to since the last call, to tell the user; otherwise nullptr. */
char *hop_records_take_set_aside(HopRecords *records);

/* Runs the replay and, if it earns a place, has it on disk on return. Call it for every finished
 * run, since a win without a place still counts as progress. `table` is nullptr for the level's
 * own; any other table keeps the level too. `nickname` may be nullptr. A run that is already in the
 * table counts once, and a lost run that scored nothing earns no place. */
HopRecord *hop_records_add(HopRecords *records, const char *table, const HopLevel *level,
                           const HopReplay *replay, const char *nickname, GError **error);

/* hop_records_add() in two steps, for a server: it runs replays on many threads, and has them
 * share one wait for the disk. */
typedef struct {
  HopRecord *record;

  /* Private. */
  char *table, *digest;
  const HopLevel *level_to_keep;
  GBytes *replay;
} HopCandidate;

/* `level` must outlast it. */
HopCandidate *hop_candidate_new(const char *table, const HopLevel *level, const char *fingerprint,
                                const HopReplay *replay, HopResult result, const char *nickname);
void hop_candidate_free(HopCandidate *run);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HopCandidate, hop_candidate_free)
/* Enters all or none, and gives each record its id and place. */
bool hop_records_enter(HopRecords *records, HopCandidate *const *runs, guint count, GError **error);

/* A nickname as it is kept: trimmed, rid of control characters, and cut to HOP_NICKNAME_LENGTH. */
char *hop_nickname_clean(const char *nickname);
bool hop_records_rename(HopRecords *records, gint64 id, const char *nickname, GError **error);

/* Of HopRecord, best first: by score, then a win, then less effort, then the earlier. */
GPtrArray *hop_records_list(HopRecords *records, const char *table, GError **error);

/* The best that any run of a table did on each count. */
typedef struct {
  gint64 score;
  bool won;
  HopMedal medal;
} HopBest;

/* From the name of each table that has a record to its HopBest, in one query. */
GHashTable *hop_records_bests(HopRecords *records, GError **error);

/* A record's replay, with `level` and `ticks` filled in. */
HopReplay *hop_records_replay(HopRecords *records, gint64 id, GError **error);

/* The level that an endless or daily record was played on. */
HopLevel *hop_records_find_level(HopRecords *records, const char *fingerprint, GError **error);
