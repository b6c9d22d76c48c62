#include "format/read.h"

#include <glib/gi18n.h>
#include <string.h>

constexpr int FINGERPRINT_DIGITS = 64;

static const HopField tick_field = {"tick", nullptr, 0, HOP_UNIT_TICKS, 0, HOP_MAX_TICKS};
static const HopField ticks_field = {"ticks",        nullptr, offsetof(HopReplay, ticks),
                                     HOP_UNIT_TICKS, 0,       HOP_MAX_TICKS};

/* `last_tick` is that of the input before, and becomes this one's. */
static HopTimedInput read_input(HopSource *source, const HopJson *pair, const HopGame *game,
                                gint64 *last_tick) {
  g_auto(HopJsonCursor) cursor = hop_json_open(source, pair);
  gint64 tick = *last_tick;
  int input = 0;
  for (HopJson part; cursor.count <= 2 && hop_json_next(&cursor, &part);) {
    if (part.index == 0 && hop_value_field(source, &part, &tick_field, &tick) && tick < *last_tick)
      hop_source_error(source, "out-of-order", &part,
                       _("inputs must be in tick order, but tick %d follows tick %d"), (int)tick,
                       (int)*last_tick);
    if (part.index != 1)
      continue;
    input = hop_value_choice(source, &part, hop_input_keys, HOP_INPUT_COUNT);
    if (input >= 0 && game != nullptr && !(game->inputs & HOP_BIT(input)))
      hop_source_error(source, "wrong-game", &part, _("a “%s” level has no “%s” input"), game->key,
                       hop_input_keys[input]);
  }
  if (cursor.count != 2)
    hop_source_error(source, "wrong-type", pair,
                     _("an input must be a tick and a name, such as [0, \"flap\"]"));
  *last_tick = tick;
  return (HopTimedInput){(gint32)tick, MAX(input, 0)};
}

GArray *hop_read_inputs(HopSource *source, const HopJson *list, const HopGame *game) {
  if (!hop_value_is(source, list, json_type_array))
    return nullptr;
  GArray *inputs = g_array_new(FALSE, FALSE, sizeof(HopTimedInput));
  gint64 last_tick = 0;
  g_auto(HopJsonCursor) cursor = hop_json_open(source, list);
  for (HopJson pair; !hop_source_is_hopeless(source) && hop_json_next(&cursor, &pair);) {
    if (hop_value_is(source, &pair, json_type_array)) {
      HopTimedInput input = read_input(source, &pair, game, &last_tick);
      g_array_append_val(inputs, input);
    }
  }
  return inputs;
}

static char *read_fingerprint(HopSource *source, const HopJson *value) {
  const char *text = hop_value_string(source, value);
  if (text == nullptr)
    return nullptr;
  if (strlen(text) != FINGERPRINT_DIGITS ||
      strspn(text, "0123456789abcdefABCDEF") != FINGERPRINT_DIGITS)
    hop_source_error(source, "unknown-value", value,
                     _("“level” must be a level’s fingerprint, which is %d hexadecimal digits"),
                     FINGERPRINT_DIGITS);
  return g_ascii_strdown(text, -1);
}

HopReplay *hop_read_replay(HopJsonRecord *record) {
  HopSource *source = record->source;
  g_autoptr(GArray) inputs =
      hop_read_inputs(source, hop_json_record_require(record, "inputs"), nullptr);
  HopReplay *replay = hop_replay_new(inputs);
  replay->level = read_fingerprint(source, hop_json_record_take(record, "level"));
  hop_value_field(source, hop_json_record_take(record, ticks_field.key), &ticks_field, replay);
  replay->unknown = hop_json_record_end(record);
  return replay;
}

bool hop_replay_suits(const HopReplay *replay, const HopLevel *level, GError **error) {
  g_autofree char *fingerprint = replay->level != nullptr ? hop_level_fingerprint(level) : nullptr;
  if (g_strcmp0(replay->level, fingerprint) != 0) {
    g_set_error(
        error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
        _("This replay is not for “%s”: it names the fingerprint %s, and the level’s is %s"),
        hop_excerpt(level->text[HOP_TEXT_TITLE], -1).text, replay->level, fingerprint);
    return false;
  }
  for (guint place = 0; place < replay->inputs->len; place++) {
    HopTimedInput timed = g_array_index(replay->inputs, HopTimedInput, place);
    if (!(level->game->inputs & HOP_BIT(timed.input))) {
      g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                  _("This replay has “%s” at tick %d, and a “%s” level has no such input"),
                  hop_input_keys[timed.input], timed.tick, level->game->key);
      return false;
    }
  }
  return true;
}
