/* Which level of a pack is being edited. Levels have no ids, and the pack may be rearranged in the
 * meantime, so a slot knows its level, and all the others, by their contents. */
#pragma once

#include "format/file.h"

/* The level's index, and a digest of each level of the pack. */
#define HOP_SLOT_TYPE "(uat)"

typedef enum {
  HOP_SLOT_INTACT,  /* The level is as it was, though it may have moved. */
  HOP_SLOT_CHANGED, /* One that the pack did not have has taken its place. */
  HOP_SLOT_GONE,
} HopSlotState;

GVariant *hop_slot_new(const HopPack *pack, guint index);

/* `index` gets where the level is now; for one that is gone, where to put it back. */
HopSlotState hop_slot_find(GVariant *slot, const HopPack *pack, guint *index);
