#include "format/read.h"
#include "format/syntax.h"

#include <glib/gi18n.h>
#include <string.h>

#define FORMAT_PREFIX "hopwright-"

typedef struct {
  HopLevelMap map;
  const HopLevel *level; /* nullptr if it is invalid. */
} Entry;

struct HopFileIndex {
  HopSource *source;
  GArray *entries;
  HopPack *faulty_pack; /* Keeps its valid levels for hop_file_level(). */
};

static Entry *entry_at(const HopFile *file, guint index) {
  return &g_array_index(file->index->entries, Entry, index);
}

static void entry_clear(gpointer entry) {
  g_array_unref(((Entry *)entry)->map.objects);
}

static Entry *add_entry(HopFile *file, const HopJson *value) {
  Entry entry = {{{value->at, value->end},
                  value->parent != nullptr ? (gint)value->index : -1,
                  g_array_new(FALSE, FALSE, sizeof(HopExtent))}};
  g_array_append_val(file->index->entries, entry);
  return entry_at(file, file->index->entries->len - 1);
}

static void read_packed_level(HopFile *file, const HopJson *value) {
  HopSource *source = file->index->source;
  Entry *entry = add_entry(file, value);
  HopJsonRecord record;
  if (!hop_json_record_begin(&record, source, value))
    return;
  HopFileKind kind = hop_read_header(&record);
  if (kind == HOP_FILE_LEVEL) {
    HopLevel *level = hop_read_level(&record, &entry->map);
    g_ptr_array_add(file->pack->levels, level);
    entry->level = level;
    return;
  }
  if (kind != HOP_FILE_OTHER)
    hop_source_error(source, "unknown-value", hop_json_record_peek(&record, "format"),
                     _("a pack can hold only levels"));
  hop_json_record_abandon(&record);
}

static void read_pack(HopFile *file, HopJsonRecord *record) {
  HopSource *source = record->source;
  file->pack = hop_pack_new();
  hop_read_texts(record, HOP_PACK_TEXTS, file->pack->text);
  const HopJson *list = hop_json_record_require(record, "levels");
  if (hop_value_is(source, list, json_type_array)) {
    source->depth_in_level = -2;
    g_auto(HopJsonCursor) cursor = hop_json_open(source, list);
    for (HopJson item; !hop_source_is_hopeless(source) && hop_json_next(&cursor, &item);) {
      if (item.index == HOP_MAX_PACK_LEVELS) {
        hop_source_error(source, "limit", &item, _("a pack may have at most %d levels"),
                         HOP_MAX_PACK_LEVELS);
        break;
      }
      read_packed_level(file, &item);
    }
    source->depth_in_level = 0;
  }
  file->pack->unknown = hop_json_record_end(record);
}

/* What a file that cannot be read says it is, if it has a format at all. */
static HopFileKind claimed_kind(const char *format) {
  if (format == nullptr || g_ascii_strncasecmp(format, FORMAT_PREFIX, strlen(FORMAT_PREFIX)) != 0)
    return HOP_FILE_OTHER;
  for (HopFileKind kind = 0; kind < HOP_FILE_OTHER; kind++) {
    if (g_ascii_strcasecmp(format, hop_format_keys[kind]) == 0)
      return kind;
  }
  return HOP_FILE_LEVEL;
}

static HopFileKind kind_of_unsound_text(const char *text) {
  const char *start = strstr(text, "\"" FORMAT_PREFIX);
  g_autofree char *format =
      start != nullptr ? g_strndup(start + 1, strcspn(start + 1, "\"")) : nullptr;
  return claimed_kind(format);
}

static void read_document(HopFile *file, const HopJson *root) {
  HopJsonRecord record;
  if (!hop_json_record_begin(&record, file->index->source, root))
    return;
  const HopJson *format = hop_json_record_peek(&record, "format");
  file->kind = hop_read_header(&record);
  switch (file->kind) {
  case HOP_FILE_LEVEL:
    file->level = hop_read_level(&record, &add_entry(file, root)->map);
    entry_at(file, 0)->level = file->level;
    break;
  case HOP_FILE_PACK:
    read_pack(file, &record);
    break;
  case HOP_FILE_REPLAY:
    file->replay = hop_read_replay(&record);
    break;
  default:
    file->kind = claimed_kind(format != nullptr ? hop_json_string(format) : nullptr);
    hop_json_record_abandon(&record);
  }
}

static gint level_of(const HopFile *file, const HopDiagnostic *diagnostic) {
  static const char prefix[] = "/levels/";
  guint count = hop_file_level_count(file);
  if (file->kind != HOP_FILE_PACK)
    return count > 0 ? 0 : HOP_NO_LEVEL;
  if (!g_str_has_prefix(diagnostic->pointer, prefix))
    return HOP_NO_LEVEL;
  guint64 index = g_ascii_strtoull(diagnostic->pointer + strlen(prefix), nullptr, 10);
  return index < count ? (gint)index : HOP_NO_LEVEL;
}

static void arrange_diagnostics(HopFile *file) {
  hop_source_sort(file->index->source);
  for (guint place = 0; place < file->diagnostics->len; place++) {
    HopDiagnostic *diagnostic = &g_array_index(file->diagnostics, HopDiagnostic, place);
    diagnostic->level = level_of(file, diagnostic);
  }
}

static void withhold_what_is_invalid(HopFile *file) {
  bool spoils_all = false;
  for (guint place = 0; place < file->diagnostics->len; place++) {
    const HopDiagnostic *diagnostic = &g_array_index(file->diagnostics, HopDiagnostic, place);
    if (diagnostic->severity != HOP_SEVERITY_ERROR)
      continue;
    if (diagnostic->level == HOP_NO_LEVEL)
      spoils_all = true;
    else
      entry_at(file, diagnostic->level)->level = nullptr;
  }
  for (guint index = 0; spoils_all && index < hop_file_level_count(file); index++)
    entry_at(file, index)->level = nullptr;
  g_clear_pointer(&file->level, hop_level_free);
  g_clear_pointer(&file->replay, hop_replay_free);
  file->index->faulty_pack = g_steal_pointer(&file->pack);
}

HopFile *hop_file_read(GBytes *bytes) {
  HopSource *source = hop_source_new(bytes);
  HopFile *file = g_new0(HopFile, 1);
  file->kind = HOP_FILE_OTHER;
  file->bytes = g_bytes_ref(bytes);
  file->diagnostics = source->diagnostics;
  file->index = g_new0(HopFileIndex, 1);
  file->index->source = source;
  file->index->entries = g_array_new(FALSE, FALSE, sizeof(Entry));
  g_array_set_clear_func(file->index->entries, entry_clear);

  HopJson root;
  if (hop_syntax_check(source, &root))
    read_document(file, &root);
  else
    file->kind = kind_of_unsound_text(source->text);
  arrange_diagnostics(file);
  if (hop_source_errors(source) > 0)
    withhold_what_is_invalid(file);
  return file;
}

HopFile *hop_file_load(const char *path, GError **error) {
  HopStamp stamp;
  g_autoptr(GBytes) bytes = hop_load(path, &stamp, error);
  if (bytes == nullptr)
    return nullptr;
  HopFile *file = hop_file_read(bytes);
  file->stamp = stamp;
  return file;
}

void hop_file_free(HopFile *file) {
  g_clear_pointer(&file->level, hop_level_free);
  g_clear_pointer(&file->pack, hop_pack_free);
  g_clear_pointer(&file->replay, hop_replay_free);
  g_clear_pointer(&file->index->faulty_pack, hop_pack_free);
  g_array_unref(file->index->entries);
  hop_source_free(file->index->source);
  g_free(file->index);
  g_bytes_unref(file->bytes);
  g_free(file);
}

guint hop_file_level_count(const HopFile *file) {
  return file->index->entries->len;
}

const HopLevel *hop_file_level(const HopFile *file, guint index) {
  return entry_at(file, index)->level;
}

void hop_file_add_findings(HopFile *file, guint index, const GArray *findings) {
  if (findings->len == 0)
    return;
  hop_report_findings(file->index->source, &entry_at(file, index)->map, findings);
  arrange_diagnostics(file);
}
