/* Prints data/hopwright.schema.json from the engine's tables. `meson compile update-schema` saves
 * it. For ease of reading, the JSON here has ' in place of ". */
#include "format/course.h"

#include <stdio.h>

#define REF(name) "{'$ref': '#/$defs/" name "'}"

static GString *schema;

/* Appends to the schema. A comma before a closing bracket does no harm. */
#define add(...) g_string_append_printf(schema, __VA_ARGS__)

/* One of the words, in any letter case. Takes the array. */
static void add_words(GPtrArray *taken) {
  g_autoptr(GPtrArray) words = taken;
  add("{'type': 'string', 'examples': [");
  for (guint index = 0; index < words->len; index++)
    add("'%s',", (const char *)words->pdata[index]);
  add("], 'pattern': '^(");
  for (guint index = 0; index < words->len; index++) {
    add("%s", index > 0 ? "|" : "");
    for (const char *at = words->pdata[index]; *at != '\0'; at++) {
      if (g_ascii_isalpha(*at))
        add("[%c%c]", *at, g_ascii_toupper(*at));
      else
        add("%c", *at);
    }
  }
  add(")$'},");
}

static void add_word(const char *key, const char *word) {
  GPtrArray *words = g_ptr_array_new();
  g_ptr_array_add(words, (gpointer)word);
  add("'%s': ", key);
  add_words(words);
}

/* For prose, which may have quotes of either kind. */
static void add_prose(const char *key, const char *text) {
  add("'%s': '", key);
  for (; *text != '\0'; text++) {
    if (*text == '\'' || *text == '"' || *text == '\\')
      add("\\u%04x", *text);
    else
      add("%c", *text);
  }
  add("',");
}

static void add_field(const HopField *field) {
  add("'%s': ", field->key);
  if (field->unit == HOP_UNIT_CHOICE) {
    GPtrArray *words = g_ptr_array_new();
    for (int choice = 0; choice <= field->max; choice++)
      g_ptr_array_add(words, (gpointer)field->choices[choice].key);
    add_words(words);
    return;
  }
  add("{");
  add_prose("title", field->label);
  add("'type': '%s', 'minimum': %s, 'maximum': %s},",
      hop_field_is_whole(field) ? "integer" : "number", hop_field_text(field, field->min).text,
      hop_field_text(field, field->max).text);
}

static void add_fields(const HopField *fields, int first, int last) {
  for (int field = first; field <= last; field++)
    add_field(&fields[field]);
}

/* Opens a schema that applies where `key` is `word`. The caller closes it with "}},". */
static void begin_case(const char *key, const char *word) {
  add("{'if': {'required': ['%s'], 'properties': {", key);
  add_word(key, word);
  add("}}, 'then': {");
}

static void add_texts(guint wanted) {
  for (int text = 0; text < HOP_TEXT_COUNT; text++) {
    if (wanted & HOP_BIT(text))
      add("'%s': {'type': 'string'},", hop_text_fields[text].key);
  }
}

static void add_inputs(const char *key, guint wanted) {
  add("'%s': {'type': 'array', 'items': {'type': 'array', 'minItems': 2, 'maxItems': 2, "
      "'prefixItems': [" REF("tick") ",",
      key);
  GPtrArray *words = g_ptr_array_new();
  for (int input = 0; input < HOP_INPUT_COUNT; input++) {
    if (wanted & HOP_BIT(input))
      g_ptr_array_add(words, (gpointer)hop_input_keys[input]);
  }
  add_words(words);
  add("]}},");
}

static const char *name_of(const HopKindInfo *info) {
  return info->kind != nullptr ? info->kind : info->type;
}

static void add_kind(const HopKindInfo *info) {
  add("'%s': {", name_of(info));
  add_prose("description", info->help);
  add("'required': ['type', %s], 'properties': {",
      info->kind != nullptr && !info->is_default_kind ? "'kind'" : "");
  add_word("type", info->type);
  if (info->kind != nullptr)
    add_word("kind", info->kind);
  if (info->has_power)
    add_field(&hop_object_fields[HOP_OBJECT_POWER]);
  add("}},");
}

static void add_object(void) {
  add("'object': {'type': 'object', 'required': ['x', 'y'], 'properties': {");
  add_fields(hop_object_fields, HOP_OBJECT_X, HOP_OBJECT_HEIGHT);
  add("'move': {'type': 'object', 'required': ['period'], 'properties': {");
  add_fields(hop_object_fields, HOP_OBJECT_MOVE_DX, HOP_OBJECT_MOVE_PHASE);
  add("}}, 'note': {'type': 'string'}, 'allow': " REF("allow") "}},");
  for (HopKind kind = 0; kind < HOP_KIND_COUNT; kind++)
    add_kind(&hop_kinds[kind]);
}

static void add_rules(const HopGame *game) {
  add("'rules': {'type': 'object', 'properties': {'preset': ");
  GPtrArray *presets = g_ptr_array_new();
  for (guint preset = 0; preset < game->preset_count; preset++)
    g_ptr_array_add(presets, (gpointer)game->presets[preset].key);
  add_words(presets);
  for (int rule = 0; rule < HOP_RULE_COUNT; rule++) {
    if (game->rules & HOP_BIT(rule))
      add_field(&hop_rule_fields[rule]);
  }
  add("}},");
}

static void add_box_course(const HopGame *game) {
  add("'required': ['objects'], 'properties': {");
  add("'start': {'type': 'object', 'required': ['x', 'y'], 'properties': {");
  add_fields(hop_level_fields, HOP_LEVEL_START_X, HOP_LEVEL_START_Y);
  add("}},");
  add_field(&hop_level_fields[HOP_LEVEL_FINISH]);
  add("'objects': {'items': {'$ref': '#/$defs/object', 'anyOf': [");
  for (HopKind kind = 0; kind < HOP_KIND_COUNT; kind++) {
    if (hop_game_has_kind(game, kind))
      add(REF("%s") ",", name_of(&hop_kinds[kind]));
  }
  add("]}},");
}

static void add_place(HopPlaceField last) {
  add("{'type': 'object', 'required': [");
  for (HopPlaceField field = 0; field <= last; field++)
    add("'%s',", hop_place_fields[field].key);
  add("], 'properties': {");
  add_fields(hop_place_fields, 0, last);
  add("}},");
}

static void add_maze_course(const HopGame *game) {
  add("'required': ['walls'], 'properties': {'start': ");
  add_place(HOP_PLACE_SIDE);
  add("'finish': ");
  add_place(HOP_PLACE_SIDE);
  add("'walls': {'type': 'array', 'minItems': 1, 'maxItems': %d, 'items': {'type': 'string', "
      "'minLength': 1, 'maxLength': %d, 'pattern': '^[╱╲/\\\\\\\\ ]*$'}},",
      HOP_MAX_CELLS, HOP_MAX_CELLS);
  add("'objects': {'items': {'anyOf': [");
  for (HopKind kind = 0; kind < HOP_KIND_COUNT; kind++) {
    if (hop_game_has_kind(game, kind)) {
      add("{'properties': {'note': {'type': 'string'}, 'allow': " REF("allow") "},");
      add("'allOf': [" REF("%s") ",", name_of(&hop_kinds[kind]));
      add_place(hop_place_last_field(kind));
      add("]},");
    }
  }
  add("]}},");
}

/* Each leaves its properties open. */
static void (*const add_course[HOP_GAME_COUNT])(const HopGame *game) = {
    [HOP_GAME_FLAP] = add_box_course,
    [HOP_GAME_JUMP] = add_box_course,
    [HOP_GAME_MAZE] = add_maze_course,
};

static void add_game(const HopGame *game) {
  begin_case("game", game->key);
  add_course[game->id](game);
  add_rules(game);
  add_inputs("proof", game->inputs);
  add("}}},");
}

/* Leaves its properties open. */
static void begin_document(HopFileKind kind, const char *required) {
  add("'%s': {'type': 'object', 'required': ['format', 'version', %s], 'properties': {",
      hop_format_keys[kind], required);
  add_word("format", hop_format_keys[kind]);
  add("'version': {'const': %d},", HOP_FORMAT_VERSION);
}

static void add_level(void) {
  begin_document(HOP_FILE_LEVEL, "'title', 'game', 'finish'");
  add_texts(G_MAXUINT);
  GPtrArray *games = g_ptr_array_new();
  for (int game = 0; game < HOP_GAME_COUNT; game++)
    g_ptr_array_add(games, (gpointer)hop_games[game]->key);
  add("'game': ");
  add_words(games);
  add("'allow': " REF("allow") ", 'objects': {'type': 'array', 'maxItems': %d}}, 'allOf': [",
      HOP_MAX_OBJECTS);
  for (int game = 0; game < HOP_GAME_COUNT; game++)
    add_game(hop_games[game]);
  add("]},");
}

static void add_pack_and_replay(void) {
  begin_document(HOP_FILE_PACK, "'title', 'levels'");
  add_texts(HOP_PACK_TEXTS);
  add("'levels': {'type': 'array', 'maxItems': %d, 'items': " REF("%s") "}}},", HOP_MAX_PACK_LEVELS,
      hop_format_keys[HOP_FILE_LEVEL]);

  begin_document(HOP_FILE_REPLAY, "'inputs'");
  add("'level': {'type': 'string', 'pattern': '^[0-9a-fA-F]{64}$'}, 'ticks': " REF("tick") ",");
  add_inputs("inputs", G_MAXUINT);
  add("}},");
}

int main(void) {
  schema = g_string_new(nullptr);
  add("{'$schema': 'https://json-schema.org/draft/2020-12/schema', "
      "'title': 'A Hopwright level, pack or replay', 'type': 'object', 'required': ['format'], "
      "'properties': {'format': ");
  GPtrArray *formats = g_ptr_array_new();
  for (int kind = 0; kind < HOP_FILE_OTHER; kind++)
    g_ptr_array_add(formats, (gpointer)hop_format_keys[kind]);
  add_words(formats);
  add("}, 'allOf': [");
  for (int kind = 0; kind < HOP_FILE_OTHER; kind++) {
    begin_case("format", hop_format_keys[kind]);
    add("'$ref': '#/$defs/%s'}},", hop_format_keys[kind]);
  }
  add("], '$defs': {");
  add_level();
  add_pack_and_replay();
  add_object();
  add("'tick': {'type': 'integer', 'minimum': 0, 'maximum': %d},", HOP_MAX_TICKS);
  add("'allow': {'type': 'array', 'maxItems': %d, 'items': {'type': 'string'}}}}",
      HOP_MAX_ALLOWED_CODES);

  g_autoptr(json_object) parsed = json_tokener_parse(g_strdelimit(schema->str, "'", '"'));
  g_assert(parsed != nullptr);
  puts(json_object_to_json_string_ext(parsed, JSON_C_TO_STRING_PRETTY | JSON_C_TO_STRING_SPACED |
                                                  JSON_C_TO_STRING_NOSLASHESCAPE));
  g_string_free(schema, TRUE);
  return 0;
}
