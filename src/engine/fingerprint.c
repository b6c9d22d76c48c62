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
  HopMove move = {};
  if (object->move.dx != 0 || object->move.dy != 0) {
    move = object->move;
    move.phase = hop_mod(move.phase, move.period);
  }
  gint64 numbers[] = {box.x,   box.y,   box.width,   box.height, hop_object_launch(object, rules),
                      move.dx, move.dy, move.period, move.phase};
  add_word(sum, info->type);
  add_word(sum, info->kind != nullptr ? info->kind : "");
  add_numbers(sum, numbers, G_N_ELEMENTS(numbers));
}

static void add_walls(GChecksum *sum, const HopWalls *walls, HopPoint goal) {
  gint64 numbers[] = {goal.x, goal.y, walls->columns, walls->rows};
  add_numbers(sum, numbers, G_N_ELEMENTS(numbers));
  guchar bytes[HOP_MAX_CELLS];
  for (int row = 0; row < walls->rows; row++) {
    for (int column = 0; column < walls->columns; column++)
      bytes[column] = hop_walls_get(walls, (HopCell){column, row});
    g_checksum_update(sum, bytes, walls->columns);
  }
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
  gint64 start[] = {level->start.x, level->start.y};
  add_numbers(sum, start, G_N_ELEMENTS(start));
  if (level->walls != nullptr)
    add_walls(sum, level->walls, level->goal);
  else
    add_numbers(sum, &(gint64){level->finish}, 1);
  for (guint index = 0; index < level->objects->len; index++)
    add_object(sum, hop_level_object(level, index), &level->rules);
  return g_strdup(g_checksum_get_string(sum));
}
