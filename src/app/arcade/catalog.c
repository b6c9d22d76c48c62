#include "app/arcade/catalog.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE(HopCatalog, hop_catalog, G_TYPE_OBJECT)

static guint records_changed_signal, trouble_signal;

static void finalize(GObject *object) {
  HopCatalog *self = HOP_CATALOG(object);
  hop_previews_free(self->previews);
  g_object_unref(self->library);
  hop_records_free(self->records);
  g_clear_pointer(&self->bests, g_hash_table_unref);
  g_free(self->last_trouble);
  G_OBJECT_CLASS(hop_catalog_parent_class)->finalize(object);
}

static void hop_catalog_class_init(HopCatalogClass *class) {
  G_OBJECT_CLASS(class)->finalize = finalize;
  records_changed_signal = g_signal_new("records-changed", HOP_TYPE_CATALOG, G_SIGNAL_RUN_LAST, 0,
                                        nullptr, nullptr, nullptr, G_TYPE_NONE, 0);
  trouble_signal = g_signal_new("trouble", HOP_TYPE_CATALOG, G_SIGNAL_RUN_LAST, 0, nullptr, nullptr,
                                nullptr, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void hop_catalog_init(HopCatalog *self) {
  self->library = hop_library_new(nullptr, nullptr);
  self->previews = hop_previews_new(nullptr);
  self->records = hop_records_new(nullptr);
}

HopCatalog *hop_catalog_new(void) {
  return g_object_new(HOP_TYPE_CATALOG, nullptr);
}

/* Follows every call on the records. `error` may be nullptr. */
static void tell_trouble(HopCatalog *self, const GError *error) {
  g_autofree char *set_aside = hop_records_take_set_aside(self->records);
  if (set_aside != nullptr) {
    g_autofree char *name = g_filename_display_basename(set_aside);
    g_autofree char *message =
        g_strdup_printf(_("The records were damaged, and have been set aside as %s."), name);
    g_signal_emit(self, trouble_signal, 0, message);
  }
  if (error != nullptr && g_strcmp0(error->message, self->last_trouble) != 0) {
    g_free(self->last_trouble);
    self->last_trouble = g_strdup(error->message);
    g_signal_emit(self, trouble_signal, 0, error->message);
  }
}

void hop_catalog_refresh(HopCatalog *self) {
  g_autoptr(GError) error = nullptr;
  g_clear_pointer(&self->bests, g_hash_table_unref);
  self->bests = hop_records_bests(self->records, &error);
  tell_trouble(self, error);
  g_signal_emit(self, records_changed_signal, 0);
}

const HopBest *hop_catalog_best(HopCatalog *self, const char *table) {
  return self->bests != nullptr && table != nullptr ? g_hash_table_lookup(self->bests, table)
                                                    : nullptr;
}

GPtrArray *hop_catalog_list(HopCatalog *self, const char *table) {
  g_autoptr(GError) error = nullptr;
  GPtrArray *list = hop_records_list(self->records, table, &error);
  tell_trouble(self, error);
  return list != nullptr ? list : g_ptr_array_new();
}

HopRecord *hop_catalog_add_record(HopCatalog *self, const char *table, const HopLevel *level,
                                  const HopReplay *replay, const char *nickname) {
  g_autofree char *fingerprint = hop_level_fingerprint(level);
  g_autoptr(GError) error = nullptr;
  HopRecord *record =
      hop_records_add(self->records, g_str_equal(table, fingerprint) ? nullptr : table, level,
                      replay, nickname, &error);
  tell_trouble(self, error);
  hop_catalog_refresh(self);
  return record;
}

void hop_catalog_rename(HopCatalog *self, gint64 record, const char *nickname) {
  g_autoptr(GError) error = nullptr;
  hop_records_rename(self->records, record, nickname, &error);
  tell_trouble(self, error);
  g_signal_emit(self, records_changed_signal, 0);
}

HopBest hop_catalog_best_or_zero(HopCatalog *self, const char *table) {
  const HopBest *best = hop_catalog_best(self, table);
  return best != nullptr ? *best : (HopBest){};
}

HopProgress hop_catalog_progress(HopCatalog *self, HopEntry *pack) {
  HopProgress progress = {.count = pack->levels->len};
  gint first_unwon = -1, first_without_gold = 0;
  for (gint index = (gint)progress.count - 1; index >= 0; index--) {
    HopBest best =
        hop_catalog_best_or_zero(self, HOP_ENTRY(pack->levels->pdata[index])->fingerprint);
    progress.won += best.won;
    if (!best.won)
      first_unwon = index;
    if (best.medal != HOP_MEDAL_GOLD)
      first_without_gold = index;
  }
  progress.next = first_unwon >= 0 ? first_unwon : first_without_gold;
  return progress;
}

char *hop_progress_text(HopProgress progress) {
  return g_strdup_printf(
      ngettext("%1$u of %2$u level won", "%1$u of %2$u levels won", progress.count), progress.won,
      progress.count);
}

static HopContest *find_in_records(HopCatalog *self, const HopReplay *replay, GError **error) {
  HopLevel *level = hop_records_find_level(self->records, replay->level, error);
  return level != nullptr ? hop_contest_new_for_level(level) : nullptr;
}

HopContest *hop_catalog_course_of(HopCatalog *self, HopContest *contest, const HopReplay *replay,
                                  GError **error) {
  if (hop_contest_suits(contest, replay))
    return g_object_ref(contest);
  return find_in_records(self, replay, error);
}

static HopContest *find_among_todays(const HopReplay *replay) {
  GDate today = hop_today();
  g_autoptr(GListModel) contests = hop_contests_daily(&today);
  for (guint index = 0; index < g_list_model_get_n_items(contests); index++) {
    g_autoptr(HopContest) contest = g_list_model_get_item(contests, index);
    if (hop_contest_suits(contest, replay))
      return g_steal_pointer(&contest);
  }
  return nullptr;
}

HopContest *hop_catalog_find(HopCatalog *self, const HopReplay *replay, HopContest *likely) {
  if (likely != nullptr && hop_contest_suits(likely, replay))
    return g_object_ref(likely);
  if (replay->level == nullptr)
    return nullptr;
  HopEntry *entry = hop_library_find(self->library, replay->level);
  HopContest *found =
      entry != nullptr ? hop_contest_new_for_entry(entry, nullptr) : find_among_todays(replay);
  return found != nullptr ? found : find_in_records(self, replay, nullptr);
}

bool hop_catalog_may_edit(HopCatalog *self, HopEntry *entry) {
  return entry != nullptr && hop_library_holds(self->library, entry);
}

bool hop_catalog_owns(HopCatalog *self, HopEntry *entry) {
  return hop_catalog_may_edit(self, entry) && entry->number == 0;
}

bool hop_catalog_lacks(HopCatalog *self, HopEntry *entry) {
  return entry != nullptr && !entry->built_in && !hop_library_holds(self->library, entry);
}

HopEntry *hop_catalog_add(HopCatalog *self, HopEntry *entry, GError **error) {
  g_autofree char *path = nullptr;
  if (entry->number == 0 && *entry->path != '\0') {
    path = hop_library_add_file(self->library, entry->path, error);
  } else {
    g_autoptr(HopLevel) level = hop_entry_load(entry, error);
    path = level != nullptr ? hop_library_add_level(self->library, level, error) : nullptr;
  }
  g_autoptr(HopEntry) added = path != nullptr ? hop_entry_new_for_file(path) : nullptr;
  if (added == nullptr || added->problem == nullptr)
    return g_steal_pointer(&added);
  g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, added->problem);
  return nullptr;
}
