/* What a card shows of a level, a pack or a file that cannot be read. An entry never changes (a
 * changed file gets a new one) and holds its level only if there is no file, so any thread may read
 * any number. */
#pragma once

#include "format/file.h"
#include "render/painter.h"

#define HOP_TYPE_ENTRY (hop_entry_get_type())
G_DECLARE_FINAL_TYPE(HopEntry, hop_entry, HOP, ENTRY, GObject)

/* All text is plain, not markup. */
struct _HopEntry {
  GObject parent;
  char *path;    /* The file, or the resource of what is built in; else empty. */
  bool built_in; /* It cannot be changed or removed. */
  guint number;  /* A level's place in its pack, from 1; 0 outside a pack. */
  char *title;   /* The file's name if it has none. */
  char *author;  /* May be empty. */

  /* Exactly one of these three is set. */
  char *problem;     /* Why the file cannot be read. */
  GPtrArray *levels; /* Of HopEntry: what a pack holds, in order. */
  char *fingerprint; /* A level's. */

  const HopGame *game; /* A level's, like `theme`. */
  HopThemeId theme;

  /* Private. */
  HopStamp stamp;
  char *search_text;
  HopLevel *level;
};

/* Reads a file that need not be in the library. What goes wrong is the entry's `problem`. */
HopEntry *hop_entry_new_for_file(const char *path);
/* The same, for a file that has been read. */
HopEntry *hop_entry_describe(const char *path, const HopFile *file);
/* Takes a level that has no file, such as that of a share code. */
HopEntry *hop_entry_new_for_level(HopLevel *level);

/* Reads a level's entry in full. It fails if the level's play has changed since it was listed. */
HopLevel *hop_entry_load(HopEntry *entry, GError **error);

/* Whether every word of `query` is in the title or the author, whatever the case and accents. A
 * pack matches if any of its levels does. */
bool hop_entry_matches(HopEntry *entry, const char *query);
