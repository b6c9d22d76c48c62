/* All that the arcade's pages show: the levels, their previews and the player's records.
 *
 * Signals:
 *   records-changed ()
 *   trouble (const char *)  Something about the records that the player should be told. The same
 *       trouble is told once. */
#pragma once

#include "app/arcade/contest.h"
#include "library/library.h"
#include "library/previews.h"
#include "records/records.h"

#define HOP_TYPE_CATALOG (hop_catalog_get_type())
G_DECLARE_FINAL_TYPE(HopCatalog, hop_catalog, HOP, CATALOG, GObject)

struct _HopCatalog {
  GObject parent;
  HopLibrary *library;
  HopPreviews *previews;
  HopRecords *records;

  /* Private. */
  GHashTable *bests;
  char *last_trouble;
};

/* On the user's own folders. It knows no best until the first refresh. */
HopCatalog *hop_catalog_new(void);

/* Reads the bests again, as another window may have added to them. */
void hop_catalog_refresh(HopCatalog *self);

/* nullptr if the table, which may be nullptr, has no record. */
const HopBest *hop_catalog_best(HopCatalog *self, const char *table);
HopBest hop_catalog_best_or_zero(HopCatalog *self, const char *table);

/* Of HopRecord, best first. Empty after trouble. */
GPtrArray *hop_catalog_list(HopCatalog *self, const char *table);
/* nullptr after trouble. */
HopRecord *hop_catalog_add_record(HopCatalog *self, const char *table, const HopLevel *level,
                                  const HopReplay *replay, const char *nickname);
void hop_catalog_rename(HopCatalog *self, gint64 record, const char *nickname);

typedef struct {
  guint won, count;
  guint next; /* The index of the first level not won; else not at gold; else 0. */
} HopProgress;

HopProgress hop_catalog_progress(HopCatalog *self, HopEntry *pack);
char *hop_progress_text(HopProgress progress);

/* The level that a replay was played on: `likely` (which may be nullptr) if that suits, or else one
 * of the library, the records or today. nullptr if there is none. */
HopContest *hop_catalog_find(HopCatalog *self, const HopReplay *replay, HopContest *likely);
/* The level of one of the contest's records: its own, or that which the run was dealt. */
HopContest *hop_catalog_course_of(HopCatalog *self, HopContest *contest, const HopReplay *replay,
                                  GError **error);

/* Whether the entry is a whole file of the player's own, and whether it is from outside the
 * library altogether. Both are false for nullptr. */
bool hop_catalog_owns(HopCatalog *self, HopEntry *entry);
bool hop_catalog_lacks(HopCatalog *self, HopEntry *entry);
/* Whether it is the player's own, in a pack or not. */
bool hop_catalog_may_edit(HopCatalog *self, HopEntry *entry);
/* Copies a file, or one level, into the library, and returns the copy's entry. */
HopEntry *hop_catalog_add(HopCatalog *self, HopEntry *entry, GError **error);
