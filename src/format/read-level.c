#include "engine/check.h"
#include "format/course.h"

#include <glib/gi18n.h>

void hop_read_texts(HopJsonRecord *record, guint wanted, char **texts) {
  for (HopText which = 0; which < HOP_TEXT_COUNT; which++) {
    if (!(wanted & HOP_BIT(which)))
      continue;
    const char *key = hop_text_fields[which].key;
    const char *text = hop_value_string(record->source, which == HOP_TEXT_TITLE
                                                            ? hop_json_record_require(record, key)
                                                            : hop_json_record_take(record, key));
    if (text != nullptr) {
      g_free(texts[which]);
      texts[which] = g_strdup(text);
    }
  }
}

static int read_game(HopJsonRecord *record) {
  const char *keys[HOP_GAME_COUNT];
  for (int game = 0; game < HOP_GAME_COUNT; game++)
    keys[game] = hop_games[game]->key;
  return hop_value_choice(record->source, hop_json_record_require(record, "game"), keys,
                          HOP_GAME_COUNT);
}

static void read_preset(HopLevelReader *reader, const HopJson *value) {
  const HopGame *game = reader->level->game;
  g_autofree const char **keys = g_new(const char *, game->preset_count);
  for (guint preset = 0; preset < game->preset_count; preset++)
    keys[preset] = game->presets[preset].key;
  int preset = hop_value_choice(reader->source, value, keys, game->preset_count);
  if (preset >= 0)
    hop_level_set_preset(reader->level, &game->presets[preset]);
}

static void read_rule(HopLevelReader *reader, HopJsonRecord *rules, HopRule rule) {
  const HopField *field = &hop_rule_fields[rule];
  const HopGame *game = reader->level->game;
  if (game->rules & HOP_BIT(rule)) {
    HopRules given;
    if (hop_value_field(reader->source, hop_json_record_take(rules, field->key), field, &given))
      hop_level_set_rule(reader->level, rule, hop_field_get(field, &given));
    return;
  }
  const HopJson *value = hop_json_record_pass_over(rules, field->key);
  if (value != nullptr && reader->knows_game) {
    hop_source_report(reader->source, HOP_SEVERITY_WARNING, "no-effect", value, value->key_at,
                      _("“%s” is kept, but has no effect: “%s” levels have no such rule"),
                      field->key, game->key);
  }
}

static void read_rules(HopLevelReader *reader, const HopJson *value) {
  HopJsonRecord rules;
  if (!hop_json_record_begin(&rules, reader->source, value))
    return;
  const HopJson *preset = hop_json_record_take(&rules, "preset");
  read_preset(reader, reader->knows_game ? preset : nullptr);
  for (HopRule rule = 0; rule < HOP_RULE_COUNT; rule++)
    read_rule(reader, &rules, rule);
  reader->level->unknown_in_rules = hop_json_record_end(&rules);
}

HopLevel *hop_read_level(HopJsonRecord *record, HopLevelMap *map) {
  HopSource *source = record->source;
  int game = read_game(record);
  HopLevel *level = hop_level_new(hop_games[MAX(game, 0)]);
  HopLevelReader reader = {source, level, map, .knows_game = game >= 0};
  hop_read_texts(record, HOP_BIT(HOP_TEXT_COUNT) - 1, level->text);

  guint errors_before = hop_source_errors(source);
  read_rules(&reader, hop_json_record_take(record, "rules"));
  bool knows_rules = reader.knows_game && hop_source_errors(source) == errors_before;

  hop_course_formats[level->game->id]->read(&reader, record);
  level->allow = hop_value_codes(source, hop_json_record_take(record, "allow"));
  level->proof = hop_read_inputs(source, hop_json_record_take(record, "proof"),
                                 reader.knows_game ? level->game : nullptr);
  record->inner = (HopInnerKeys){"rules", hop_rule_fields, HOP_RULE_COUNT};
  level->unknown = hop_json_record_end(record);

  if (knows_rules) {
    g_autoptr(GArray) findings = hop_findings_new();
    hop_check_speeds(level, findings);
    hop_report_findings(source, map, findings);
  }
  return level;
}
