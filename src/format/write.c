#include "format/write.h"

#include "format/course.h"

#include <glib/gi18n.h>

constexpr int USUAL_OBJECT_BYTES = 80;

/* A key that had no effect when it was read may have one now that the object is of another kind,
 * and writing the old one too would make a duplicate. */
void hop_write_object_unknown(HopWriter *writer, const HopKindInfo *info,
                              const HopUnknown *unknown) {
  const char *superseded[3] = {}, **next = superseded;
  if (info->kind != nullptr)
    *next++ = "kind";
  if (info->has_power)
    *next = hop_object_fields[HOP_OBJECT_POWER].key;
  hop_writer_unknown(writer, unknown, superseded);
}

static void write_object(GString *out, const HopObject *object, const HopGame *game,
                         const HopWalls *walls) {
  static const HopNotes no_notes;
  const HopNotes *notes = object->notes != nullptr ? object->notes : &no_notes;
  const HopKindInfo *info = &hop_kinds[object->kind];
  HopWriter writer = hop_writer_open(out, '{', HOP_ON_ONE_LINE);
  hop_writer_word(&writer, "type", info->type);
  if (info->kind != nullptr && !info->is_default_kind)
    hop_writer_word(&writer, "kind", info->kind);
  hop_course_formats[game->id]->write_object(&writer, object, game, walls);
  hop_writer_string(&writer, "note", notes->note);
  hop_writer_strings(&writer, "allow", notes->allow);
  hop_write_object_unknown(&writer, info, notes->unknown);
  hop_writer_close(&writer);
}

void hop_write_objects(GString *out, int indent, const GArray *objects, const HopGame *game,
                       const HopWalls *walls) {
  HopWriter list = hop_writer_open(out, '[', indent);
  for (guint index = 0; index < objects->len; index++)
    write_object(hop_writer_item(&list), &g_array_index(objects, HopObject, index), game, walls);
  hop_writer_close(&list);
}

void hop_write_inputs(HopWriter *writer, const char *key, const GArray *inputs) {
  HopWriter list = hop_writer_open(hop_writer_key(writer, key), '[', HOP_ON_ONE_LINE);
  for (guint place = 0; place < inputs->len; place++) {
    HopTimedInput timed = g_array_index(inputs, HopTimedInput, place);
    HopWriter pair = hop_writer_open(hop_writer_item(&list), '[', HOP_ON_ONE_LINE);
    hop_writer_integer(&pair, nullptr, timed.tick);
    hop_writer_word(&pair, nullptr, hop_input_keys[timed.input]);
    hop_writer_close(&pair);
  }
  hop_writer_close(&list);
}

static HopWriter open_document(GString *out, int indent, HopFileKind kind) {
  HopWriter writer = hop_writer_open(out, '{', indent);
  hop_writer_word(&writer, "format", hop_format_keys[kind]);
  hop_writer_integer(&writer, "version", HOP_FORMAT_VERSION);
  return writer;
}

static void close_with_unknown(HopWriter *writer, const HopUnknown *unknown) {
  hop_writer_unknown(writer, unknown, nullptr);
  hop_writer_close(writer);
}

static GBytes *end_file(GString *out) {
  return g_string_free_to_bytes(g_string_append_c(out, '\n'));
}

static void write_texts(HopWriter *writer, char *const *texts) {
  for (int text = 0; text < HOP_TEXT_COUNT; text++)
    hop_writer_string(writer, hop_text_fields[text].key, texts[text]);
}

static void write_rules(HopWriter *writer, const HopLevel *level) {
  HopWriter rules = hop_writer_open(hop_writer_key(writer, "rules"), '{', HOP_ON_ONE_LINE);
  if (!level->game->takes_turns) /* A preset is of physics. */
    hop_writer_word(&rules, "preset", level->preset->key);
  for (int rule = 0; rule < HOP_RULE_COUNT; rule++) {
    if (level->overrides & level->game->rules & HOP_BIT(rule))
      hop_writer_field(&rules, &hop_rule_fields[rule], &level->rules);
  }
  close_with_unknown(&rules, level->unknown_in_rules);
}

static void write_level(GString *out, int indent, const HopLevel *level) {
  HopWriter writer = open_document(out, indent, HOP_FILE_LEVEL);
  write_texts(&writer, level->text);
  hop_writer_word(&writer, "game", level->game->key);
  write_rules(&writer, level);
  hop_writer_strings(&writer, "allow", level->allow);
  hop_course_formats[level->game->id]->write(&writer, level);
  if (level->proof != nullptr)
    hop_write_inputs(&writer, "proof", level->proof);
  close_with_unknown(&writer, level->unknown);
}

GBytes *hop_level_write(const HopLevel *level) {
  GString *out = g_string_sized_new((gsize)level->objects->len * USUAL_OBJECT_BYTES);
  write_level(out, 0, level);
  return end_file(out);
}

GBytes *hop_pack_write(const HopPack *pack) {
  HopWriter writer = open_document(g_string_new(nullptr), 0, HOP_FILE_PACK);
  write_texts(&writer, pack->text);
  HopWriter levels = hop_writer_open(hop_writer_key(&writer, "levels"), '[', 1);
  for (guint index = 0; index < pack->levels->len; index++)
    write_level(hop_writer_item(&levels), 2, g_ptr_array_index(pack->levels, index));
  hop_writer_close(&levels);
  close_with_unknown(&writer, pack->unknown);
  return end_file(writer.out);
}

GBytes *hop_pack_write_checked(const HopPack *pack, GError **error) {
  if (pack->levels->len <= HOP_MAX_PACK_LEVELS)
    return hop_pack_write(pack);
  g_set_error(error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE,
              _("A pack may have at most %d levels"), HOP_MAX_PACK_LEVELS);
  return nullptr;
}

GBytes *hop_replay_write(const HopReplay *replay) {
  HopWriter writer = open_document(g_string_new(nullptr), 0, HOP_FILE_REPLAY);
  hop_writer_string(&writer, "level", replay->level);
  if (replay->ticks != HOP_DEFAULT_TICKS)
    hop_writer_integer(&writer, "ticks", replay->ticks);
  hop_write_inputs(&writer, "inputs", replay->inputs);
  close_with_unknown(&writer, replay->unknown);
  return end_file(writer.out);
}

GBytes *hop_file_write(const HopFile *file) {
  if (file->level != nullptr)
    return hop_level_write(file->level);
  if (file->pack != nullptr)
    return hop_pack_write(file->pack);
  return file->replay != nullptr ? hop_replay_write(file->replay) : nullptr;
}

char *hop_objects_write(const GArray *objects, const HopGame *game) {
  GString *out = g_string_new(nullptr);
  hop_write_objects(out, 0, objects, game, nullptr);
  return g_string_free(g_string_append_c(out, '\n'), FALSE);
}
