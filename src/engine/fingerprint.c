/* Replays and records are keyed by these bytes, so they may never change. */
#include "engine/level.h"

#include <string.h>

static void add_word(GChecksum *sum, const char *word) {
  g_checksum_update(sum, (const guchar *)word, (gssize)strlen(word) + 1);
}

static void add_numbers(GChecksum *sum, gint64 *numbers, gsize count) {
  for (gsize i = 0; i < count; i++)
    numbers[i] = GINT64_TO_LE(numbers[i]);
  g_checksum_update(sum, (const guchar *)numbers, (gssize)(count * sizeof *numbers));
}

static void add_object(GChecksum *sum, const HopObject *object, const HopRules *rules) {
  const HopKindInfo *info = &hop_kinds[object->kind];
  HopBox box = object->box;
  HopMove move = {0};
  if (object->move.dx != 0 || object->move.dy != 0) {
    move = object->move;
    move.phase = hop_mod(move.phase, move.period);
  }
  gint64 numbers[] = {box.x,   box.y,   box.width,   box.height, hop_object_launch(object, rules),
                      move.dx, move.dy, move.period, move.phase};
  add_word(sum, info->type);
  add_word(sum, info->kind != NULL ? info->kind : "");
  add_numbers(sum, numbers, G_N_ELEMENTS(numbers));
}

char *hop_level_fingerprint(const HopLevel *level) {
  g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_SHA256);
  add_word(sum, "hopwright-level-1");
  add_word(sum, level->game->key);
  for (int rule = 0; rule < HOP_RULE_COUNT; rule++) {
    gint64 value = hop_field_get(&hop_rule_fields[rule], &level->rules);
    if (level->game->rules & HOP_BIT(rule))
      add_numbers(sum, &value, 1);
  }
  gint64 course[] = {level->start.x, level->start.y, level->finish};
  add_numbers(sum, course, G_N_ELEMENTS(course));
  for (guint index = 0; index < level->objects->len; index++)
    add_object(sum, hop_level_object(level, index), &level->rules);
  return g_strdup(g_checksum_get_string(sum));
}
