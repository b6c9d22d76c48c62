/* Something that can be played for a record: a level, the level of a day, or an endless mode.
 * Cards, the level page and results treat all three alike. A contest never changes. */
#pragma once

#include "engine/replay.h"
#include "library/entry.h"

#define HOP_TYPE_CONTEST (hop_contest_get_type())
G_DECLARE_FINAL_TYPE(HopContest, hop_contest, HOP, CONTEST, GObject)

/* All text is plain, not markup. */
struct _HopContest {
  GObject parent;
  char *title, *subtitle;
  char *table;         /* Of records. nullptr for an entry that is a pack, or cannot be read. */
  const HopGame *game; /* The same. */

  /* One of these three is set. */
  HopEntry *entry;
  HopLevel *level; /* One that has no file. */
  const HopPreset *endless;

  HopEntry *pack; /* That holds `entry`, or nullptr. */
  guint number;   /* Of `level` in its game's endless series, or 0. */
};

HopContest *hop_contest_new_for_entry(HopEntry *entry, HopEntry *pack);
/* Takes `level`. */
HopContest *hop_contest_new_for_level(HopLevel *level);

GDate hop_today(void);

/* Lists of HopContest. */
GListModel *hop_contests_of_pack(HopEntry *pack);
GListModel *hop_contests_daily(const GDate *day);
GListModel *hop_contests_endless(void);

HopContest *hop_contest_new_in_series(const HopGame *game, guint number);

/* The next level of its pack or series, or nullptr. */
HopContest *hop_contest_next(HopContest *self);

/* The level in full; for an endless mode, a sample of what it deals. */
HopLevel *hop_contest_load(HopContest *self, GError **error);

/* Whether the replay names the contest's level, or none. */
bool hop_contest_suits(HopContest *self, const HopReplay *replay);
