/* One step of the history: what it did to a level, kept so that it can be undone and redone. */
#pragma once

#include "engine/level.h"

typedef struct {
  guint index;
  HopObject object;
} HopIndexed;

/* Its parts apply in the order of its fields. */
typedef struct {
  GArray *added;      /* Of HopObject, appended to the level. */
  GArray *replaced;   /* Of HopIndexed: the version of each that is not in the level just now. */
  GArray *removed;    /* Of HopIndexed, by rising index. */
  HopLevel *settings; /* Likewise the other version of all but the objects, or nullptr. */

  char *label, *subject;
  GArray *selection_before, *selection_after;
} HopDelta;

/* Which parts of a level differ from when it was last looked at. */
typedef struct {
  GArray *indices; /* Of guint, perhaps with repeats. */
  guint from;      /* So does every object from here on; G_MAXUINT for none. */
  bool verdict;    /* False if only the level's texts differ. */
} HopTouched;

HopDelta *hop_delta_new(void);
void hop_delta_free(HopDelta *delta);
bool hop_delta_is_empty(const HopDelta *delta);
bool hop_delta_has_objects(const HopDelta *delta);

void hop_delta_undo(HopDelta *delta, HopLevel *level);
void hop_delta_redo(HopDelta *delta, HopLevel *level);

/* Adds what `delta` bears on, done or undone, to `touched`. */
void hop_delta_note(const HopDelta *delta, const HopLevel *level, HopTouched *touched);

/* Makes `earlier` do the work of both, and frees `later`, unless either adds or removes. */
bool hop_delta_merge(HopDelta *earlier, HopDelta *later);

/* Exchanges all but the objects. */
void hop_level_swap_settings(HopLevel *a, HopLevel *b);
