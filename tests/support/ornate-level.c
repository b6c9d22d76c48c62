#include "support/ornate-level.h"

#include "format/write.h"
#include "support/random-level.h"

char *odd_text(GRand *random) {
  static const char *const pieces[] = {"\"",   "\\",      "/",  "\n", "\r", "\t",   "\001",
                                       "\177", "}",       "]",  ", ", "é",  "日本", "🐦",
                                       "שלום", "\\u0041", "//", "%s", " "};
  GString *text = g_string_new(nullptr);
  /* Now and then long enough that what holds it is parsed in pieces. */
  int count = g_rand_int_range(random, 0, 40) == 0 ? 2000 : g_rand_int_range(random, 0, 8);
  while (count-- > 0)
    g_string_append(text, pieces[g_rand_int_range(random, 0, G_N_ELEMENTS(pieces))]);
  return g_string_free(text, FALSE);
}

static void append_members(GString *out, GRand *random, int depth, bool has_keys) {
  static const char *const words[] = {"null", "true", "false", "-0.0", "1E+400", "7", "[]", "{}"};
  for (int index = g_rand_int_range(random, 1, 4); index > 0; index--) {
    g_autofree char *text = odd_text(random);
    if (has_keys) {
      g_autofree char *key = g_strdup_printf("extra%d%s", index, text);
      hop_append_json_string(out, key);
      g_string_append(out, ": ");
    }
    int shape = g_rand_int_range(random, 0, depth < 4 ? 4 : 2);
    if (shape == 0) {
      g_string_append(out, words[g_rand_int_range(random, 0, G_N_ELEMENTS(words))]);
    } else if (shape == 1) {
      hop_append_json_string(out, text);
    } else {
      append_members(g_string_append_c(out, shape == 2 ? '{' : '['), random, depth + 1, shape == 2);
      g_string_append_c(out, shape == 2 ? '}' : ']');
    }
    g_string_append(out, index > 1 ? ", " : "");
  }
}

HopUnknown *maybe_unknown(GRand *random) {
  if (g_rand_boolean(random))
    return nullptr;
  GString *out = g_string_new(nullptr);
  append_members(out, random, 0, true);
  return g_string_free(out, FALSE);
}

static GStrv maybe_codes(GRand *random) {
  return g_rand_boolean(random) ? nullptr
                                : g_strsplit(g_rand_boolean(random) ? "" : "a b-c", " ", -1);
}

HopLevel *ornate_level(GRand *random, const HopGame *game) {
  HopLevel *level = random_level(random, game, g_rand_int_range(random, 0, 30));
  for (HopRule rule = 0; rule < HOP_RULE_COUNT; rule++) {
    const HopField *field = &hop_rule_fields[rule];
    gint64 value = hop_field_get(field, &level->rules) + (field->unit == HOP_UNIT_SPEED ? -1 : 1);
    if ((level->game->rules & HOP_BIT(rule)) && g_rand_boolean(random))
      hop_level_set_rule(level, rule, MIN(value, field->max));
  }
  for (int text = 0; text < HOP_TEXT_COUNT; text++) {
    g_free(level->text[text]);
    level->text[text] =
        text == HOP_TEXT_TITLE || g_rand_boolean(random) ? odd_text(random) : nullptr;
  }
  if (level->walls != nullptr)
    level->unknown_in_finish = maybe_unknown(random);
  else
    level->start.x -= g_rand_int_range(random, 0, 200000);
  level->allow = maybe_codes(random);
  level->unknown = maybe_unknown(random);
  level->unknown_in_rules = maybe_unknown(random);
  level->unknown_in_start = maybe_unknown(random);
  g_autoptr(HopReplay) proof = random_replay(random, level, g_rand_int_range(random, 0, 9000));
  level->proof = g_rand_boolean(random) ? g_array_ref(proof->inputs) : nullptr;
  for (guint index = 0; index < level->objects->len; index += 2) {
    HopObject *object = hop_level_object(level, index);
    object->notes = hop_notes_copy(nullptr);
    *object->notes = (HopNotes){odd_text(random), maybe_codes(random), maybe_unknown(random),
                                object->move.period != 0 ? maybe_unknown(random) : nullptr};
  }
  return level;
}

void assert_saved_alike(const HopLevel *a, const HopLevel *b) {
  g_autoptr(GBytes) first = hop_level_write(a);
  g_autoptr(GBytes) second = hop_level_write(b);
  g_assert_cmpstr(g_bytes_get_data(first, nullptr), ==, g_bytes_get_data(second, nullptr));
}
