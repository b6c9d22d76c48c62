/* Whole levels, in order. */
#pragma once

#include "engine/level.h"

/* The texts that a pack may have. */
#define HOP_PACK_TEXTS                                                                  \
  (HOP_BIT(HOP_TEXT_TITLE) | HOP_BIT(HOP_TEXT_AUTHOR) | HOP_BIT(HOP_TEXT_DESCRIPTION) | \
   HOP_BIT(HOP_TEXT_NOTE))

typedef struct {
  char *text[HOP_TEXT_COUNT]; /* nullptr where absent; the title never is. */
  GPtrArray *levels;          /* Of HopLevel, which it owns. */
  HopUnknown *unknown;
} HopPack;

/* An empty pack with an empty title. */
HopPack *hop_pack_new(void);
void hop_pack_free(HopPack *pack);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HopPack, hop_pack_free)
