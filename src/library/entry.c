#include "library/entry-private.h"
#include "library/store.h"

#include <glib/gi18n.h>
#include <string.h>

G_DEFINE_FINAL_TYPE(HopEntry, hop_entry, G_TYPE_OBJECT)

static void finalize(GObject *object) {
  HopEntry *entry = HOP_ENTRY(object);
  g_free(entry->path);
  g_free(entry->title);
  g_free(entry->author);
  g_free(entry->problem);
  g_clear_pointer(&entry->levels, g_ptr_array_unref);
  g_free(entry->fingerprint);
  g_free(entry->search_text);
  g_clear_pointer(&entry->level, hop_level_free);
  G_OBJECT_CLASS(hop_entry_parent_class)->finalize(object);
}

static void hop_entry_class_init(HopEntryClass *class) {
  G_OBJECT_CLASS(class)->finalize = finalize;
}

static void hop_entry_init(HopEntry *entry) {}

/* Without case or accents, and with every kind of space made a plain one. */
static char *fold(const char *text) {
  g_autofree char *valid = g_utf8_make_valid(text, -1);
  g_autofree char *caseless = g_utf8_casefold(valid, -1);
  g_autofree char *apart = g_utf8_normalize(caseless, -1, G_NORMALIZE_ALL);
  GString *folded = g_string_new(nullptr);
  for (const char *at = apart; *at != '\0'; at = g_utf8_next_char(at)) {
    gunichar character = g_utf8_get_char(at);
    if (g_unichar_type(character) != G_UNICODE_NON_SPACING_MARK)
      g_string_append_unichar(folded, g_unichar_isspace(character) ? ' ' : character);
  }
  return g_string_free(folded, FALSE);
}

HopEntry *hop_entry_new(const char *path, const char *title, const char *author) {
  HopEntry *entry = g_object_new(HOP_TYPE_ENTRY, nullptr);
  entry->path = g_strdup(path);
  entry->title = title[0] != '\0' || path[0] == '\0' ? g_strdup(title) : hop_file_title(path);
  entry->author = g_strdup(author != nullptr ? author : "");
  g_autofree char *both = g_strjoin(" ", entry->title, entry->author, nullptr);
  entry->search_text = fold(both);
  return entry;
}

HopEntry *hop_entry_new_pack(const char *path, const char *title, const char *author) {
  HopEntry *pack = hop_entry_new(path, title, author);
  pack->levels = g_ptr_array_new_with_free_func(g_object_unref);
  return pack;
}

HopEntry *hop_entry_new_problem(const char *path, const char *problem) {
  HopEntry *entry = hop_entry_new(path, "", nullptr);
  entry->problem = g_strdup(problem);
  return entry;
}

void hop_entry_append(HopEntry *pack, HopEntry *level) {
  g_ptr_array_add(pack->levels, level);
  level->number = pack->levels->len;
  level->built_in = pack->built_in;
}

static HopEntry *describe_level(const char *path, const HopLevel *level) {
  HopEntry *entry = hop_entry_new(path, level->text[HOP_TEXT_TITLE], level->text[HOP_TEXT_AUTHOR]);
  entry->fingerprint = hop_level_fingerprint(level);
  entry->game = level->game;
  entry->theme = hop_level_theme(level);
  return entry;
}

static HopEntry *describe(const char *path, const HopFile *file) {
  if (file->level != nullptr)
    return describe_level(path, file->level);
  if (file->pack != nullptr) {
    HopEntry *pack = hop_entry_new_pack(path, file->pack->text[HOP_TEXT_TITLE],
                                        file->pack->text[HOP_TEXT_AUTHOR]);
    for (guint index = 0; index < file->pack->levels->len; index++)
      hop_entry_append(pack, describe_level(path, file->pack->levels->pdata[index]));
    return pack;
  }
  const HopDiagnostic *fault = hop_diagnostics_first_error(file->diagnostics);
  g_autofree char *problem =
      fault != nullptr
          ? g_strdup_printf(_("Line %u, column %u: %s"), fault->line, fault->column, fault->message)
          : g_strdup(_("This is a replay, not a level or a pack"));
  return hop_entry_new_problem(path, problem);
}

HopEntry *hop_entry_describe(const char *path, const HopFile *file) {
  HopEntry *entry = describe(path, file);
  entry->stamp = file->stamp;
  return entry;
}

HopEntry *hop_entry_new_for_file(const char *path) {
  g_autoptr(GError) error = nullptr;
  g_autoptr(HopFile) file = hop_file_load(path, &error);
  return file != nullptr ? hop_entry_describe(path, file)
                         : hop_entry_new_problem(path, error->message);
}

HopEntry *hop_entry_new_for_level(HopLevel *level) {
  HopEntry *entry = describe_level("", level);
  entry->level = level;
  return entry;
}

HopLevel *hop_entry_load(HopEntry *entry, GError **error) {
  g_return_val_if_fail(entry->fingerprint != nullptr, nullptr);
  if (entry->level != nullptr)
    return hop_level_copy(entry->level);
  g_autoptr(HopFile) file =
      entry->built_in ? hop_built_in_read(entry->path) : hop_file_load(entry->path, error);
  if (file == nullptr)
    return nullptr;
  gint index = hop_file_find_level(file, entry->built_in ? 0 : entry->number, error);
  if (index == HOP_NO_LEVEL)
    return nullptr;
  const HopLevel *level = hop_file_level(file, index);
  g_autofree char *fingerprint = hop_level_fingerprint(level);
  if (g_str_equal(fingerprint, entry->fingerprint))
    return hop_level_copy(level);
  g_set_error(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG, _("“%s” has just been changed"),
              entry->title);
  return nullptr;
}

static bool has_words(const HopEntry *entry, char **words) {
  char **word = words;
  while (*word != nullptr && strstr(entry->search_text, *word) != nullptr)
    word++;
  bool found = *word == nullptr;
  for (guint index = 0; !found && entry->levels != nullptr && index < entry->levels->len; index++)
    found = has_words(entry->levels->pdata[index], words);
  return found;
}

bool hop_entry_matches(HopEntry *entry, const char *query) {
  g_autofree char *folded = fold(query);
  g_auto(GStrv) words = g_strsplit(folded, " ", -1);
  return has_words(entry, words);
}
