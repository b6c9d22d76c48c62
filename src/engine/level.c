#include "engine/level.h"

#include <glib/gi18n.h>

const HopChoice hop_text_fields[HOP_TEXT_COUNT] = {
    {"title", N_("Title")}, {"author", N_("Author")}, {"description", N_("Description")},
    {"hint", N_("Hint")},   {"theme", N_("Theme")},   {"note", N_("Note")},
};

#define COORDINATE(key, member, label) \
  {key, label, offsetof(HopLevel, member), HOP_UNIT_PIXELS, -HOP_MAX_COORDINATE, HOP_MAX_COORDINATE}

const HopField hop_level_fields[HOP_LEVEL_FIELD_COUNT] = {
    COORDINATE("x", start.x, N_("Start X")),
    COORDINATE("y", start.y, N_("Start Y")),
    {"finish", N_("Finish"), offsetof(HopLevel, finish), HOP_UNIT_PIXELS, 1, HOP_MAX_COORDINATE},
};

HopLevel *hop_level_new(const HopGame *game) {
  HopLevel *level = g_new0(HopLevel, 1);
  level->game = game;
  hop_level_set_preset(level, &game->presets[0]);
  level->start = level->preset->start;
  level->finish = hop_point_along(level->start, game->forward) +
                  hop_rules_view_size(&level->rules, game->forward);
  level->objects = hop_objects_new(0);
  level->text[HOP_TEXT_TITLE] = g_strdup("");
  if (game->furnish != nullptr)
    game->furnish(level);
  return level;
}

HopLevel *hop_level_copy_without_objects(const HopLevel *level) {
  HopLevel *copy = g_memdup2(level, sizeof *level);
  copy->objects = hop_objects_new(0);
  for (int text = 0; text < HOP_TEXT_COUNT; text++)
    copy->text[text] = g_strdup(level->text[text]);
  copy->allow = g_strdupv(level->allow);
  if (level->proof != nullptr)
    g_array_ref(level->proof);
  if (level->walls != nullptr)
    hop_walls_ref(level->walls);
  copy->unknown = g_strdup(level->unknown);
  copy->unknown_in_rules = g_strdup(level->unknown_in_rules);
  copy->unknown_in_start = g_strdup(level->unknown_in_start);
  copy->unknown_in_finish = g_strdup(level->unknown_in_finish);
  return copy;
}

HopLevel *hop_level_copy(const HopLevel *level) {
  HopLevel *copy = hop_level_copy_without_objects(level);
  g_array_set_size(copy->objects, level->objects->len);
  for (guint index = 0; index < level->objects->len; index++)
    *hop_level_object(copy, index) = hop_object_copy(hop_level_object(level, index));
  return copy;
}

void hop_level_free(HopLevel *level) {
  g_array_unref(level->objects);
  for (int text = 0; text < HOP_TEXT_COUNT; text++)
    g_free(level->text[text]);
  g_strfreev(level->allow);
  g_clear_pointer(&level->proof, g_array_unref);
  g_free(level->unknown);
  g_free(level->unknown_in_rules);
  g_free(level->unknown_in_start);
  g_free(level->unknown_in_finish);
  g_clear_pointer(&level->walls, hop_walls_unref);
  g_free(level);
}

void hop_level_set_preset(HopLevel *level, const HopPreset *preset) {
  HopRules rules = preset->rules;
  for (int rule = 0; rule < HOP_RULE_COUNT; rule++) {
    const HopField *field = &hop_rule_fields[rule];
    if (level->overrides & HOP_BIT(rule))
      hop_field_set(field, &rules, hop_field_get(field, &level->rules));
  }
  if (rules.rise_gravity == 0)
    rules.rise_gravity = rules.gravity;
  level->preset = preset;
  level->rules = rules;
}

void hop_level_set_rule(HopLevel *level, HopRule rule, gint64 value) {
  hop_field_set(&hop_rule_fields[rule], &level->rules, value);
  level->overrides |= HOP_BIT(rule);
  hop_level_set_preset(level, level->preset);
}

void hop_level_reset_rule(HopLevel *level, HopRule rule) {
  level->overrides &= ~HOP_BIT(rule);
  hop_level_set_preset(level, level->preset);
}

HopObject *hop_level_add(HopLevel *level, HopKind kind, HopMilli x, HopMilli y) {
  HopObject object = hop_object_make(level->game, kind, x, y);
  g_array_append_val(level->objects, object);
  return hop_level_object(level, level->objects->len - 1);
}
