/* A level as its designer wrote it. To play one, make a HopWorld of it. */
#pragma once

#include "engine/object.h"
#include "engine/walls.h"

constexpr int HOP_NO_OBJECT = -1;

typedef enum {
  HOP_TEXT_TITLE,
  HOP_TEXT_AUTHOR,
  HOP_TEXT_DESCRIPTION,
  HOP_TEXT_HINT,
  HOP_TEXT_THEME,
  HOP_TEXT_NOTE,
  HOP_TEXT_COUNT,
} HopText;

extern const HopChoice hop_text_fields[HOP_TEXT_COUNT];

struct HopLevel {
  const HopGame *game;
  const HopPreset *preset;
  HopRules rules;  /* In force. Change them with hop_level_set_rule() and its kin. */
  guint overrides; /* HOP_BIT of each rule that the level sets itself. */
  HopPoint start;
  HopMilli finish;
  HopPoint goal;   /* A maze has this in place of `finish`. */
  HopWalls *walls; /* nullptr except in a maze. */
  GArray *objects; /* Of HopObject, in file order. */

  char *text[HOP_TEXT_COUNT]; /* nullptr where absent; the title never is. */
  GStrv allow;
  GArray *proof; /* Of HopTimedInput, or nullptr. Shared, so replace it rather than change it. */
  HopUnknown *unknown, *unknown_in_rules, *unknown_in_start, *unknown_in_finish;
};

typedef enum {
  HOP_LEVEL_START_X,
  HOP_LEVEL_START_Y,
  HOP_LEVEL_FINISH,
  HOP_LEVEL_FIELD_COUNT,
} HopLevelField;

/* Describes HopLevel. */
extern const HopField hop_level_fields[HOP_LEVEL_FIELD_COUNT];

/* An empty level with an empty title, the default preset, and a finish one view from the start. */
HopLevel *hop_level_new(const HopGame *game);
HopLevel *hop_level_copy(const HopLevel *level);
HopLevel *hop_level_copy_without_objects(const HopLevel *level);
void hop_level_free(HopLevel *level);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HopLevel, hop_level_free)

/* Keeps the level's overrides, and its start. */
void hop_level_set_preset(HopLevel *level, const HopPreset *preset);
void hop_level_set_rule(HopLevel *level, HopRule rule, gint64 value);
void hop_level_reset_rule(HopLevel *level, HopRule rule);

/* Appends a still object of the default size. The pointer lasts until the next is added. */
HopObject *hop_level_add(HopLevel *level, HopKind kind, HopMilli x, HopMilli y);

static inline HopObject *hop_level_object(const HopLevel *level, guint index) {
  return &g_array_index(level->objects, HopObject, index);
}

static inline HopBox hop_level_start_box(const HopLevel *level) {
  return (HopBox){level->start.x, level->start.y, level->rules.player_width,
                  level->rules.player_height};
}

/* SHA-256, in lower-case hex, of all that affects play. docs/level-format.md defines the bytes. */
char *hop_level_fingerprint(const HopLevel *level);
