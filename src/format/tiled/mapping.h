/* The names that both directions use. */
#pragma once

#include "engine/kind.h"

#define HOP_TILED_START "start"
#define HOP_TILED_FINISH "finish"
/* A property that holds, as a JSON object, the keys that no other property can. */
#define HOP_TILED_EXTRA "extra"

static inline const char *hop_tiled_class(HopKind kind) {
  const HopKindInfo *info = &hop_kinds[kind];
  return info->kind != nullptr && !info->is_default_kind ? info->kind : info->type;
}
