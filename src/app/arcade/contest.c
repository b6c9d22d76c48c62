#include "app/arcade/contest.h"

#include "app/words.h"
#include "generate/endless.h"
#include "generate/generate.h"
#include "records/result.h"

#include <glib/gi18n.h>

constexpr int SAMPLE_SEED = 1;

G_DEFINE_FINAL_TYPE(HopContest, hop_contest, G_TYPE_OBJECT)

static void finalize(GObject *object) {
  HopContest *self = HOP_CONTEST(object);
  g_free(self->title);
  g_free(self->subtitle);
  g_free(self->table);
  g_clear_object(&self->entry);
  g_clear_pointer(&self->level, hop_level_free);
  g_clear_object(&self->pack);
  G_OBJECT_CLASS(hop_contest_parent_class)->finalize(object);
}

static void hop_contest_class_init(HopContestClass *class) {
  G_OBJECT_CLASS(class)->finalize = finalize;
}

static void hop_contest_init(HopContest *self) {}

/* Takes its strings. */
static HopContest *contest_new(const HopGame *game, char *title, char *subtitle, char *table) {
  HopContest *self = g_object_new(HOP_TYPE_CONTEST, nullptr);
  self->game = game;
  self->title = title;
  self->subtitle = subtitle;
  self->table = table;
  return self;
}

HopContest *hop_contest_new_for_entry(HopEntry *entry, HopEntry *pack) {
  HopContest *self = contest_new(entry->game, hop_brief_text(entry->title),
                                 hop_brief_text(entry->author), g_strdup(entry->fingerprint));
  self->entry = g_object_ref(entry);
  g_set_object(&self->pack, pack);
  return self;
}

HopContest *hop_contest_new_for_level(HopLevel *level) {
  HopContest *self =
      contest_new(level->game, hop_brief_text(hop_title_text(level->text[HOP_TEXT_TITLE])),
                  hop_brief_text(level->text[HOP_TEXT_AUTHOR]), hop_level_fingerprint(level));
  self->level = level;
  return self;
}

GDate hop_today(void) {
  GDate today = {};
  g_date_set_time_t(&today, time(nullptr));
  return today;
}

static void append(GListStore *list, HopContest *contest) {
  g_list_store_append(list, contest);
  g_object_unref(contest);
}

GListModel *hop_contests_of_pack(HopEntry *pack) {
  GListStore *list = g_list_store_new(HOP_TYPE_CONTEST);
  for (guint index = 0; index < pack->levels->len; index++)
    append(list, hop_contest_new_for_entry(pack->levels->pdata[index], pack));
  return G_LIST_MODEL(list);
}

GListModel *hop_contests_daily(const GDate *day) {
  GListStore *list = g_list_store_new(HOP_TYPE_CONTEST);
  char date[128] = "";
  /* Translators: a day without its year, in the notation of strftime. */
  g_date_strftime(date, sizeof date, _("%A, %B %-d"), day);
  for (HopGameId id = 0; id < HOP_GAME_COUNT; id++) {
    const HopGame *game = hop_games[id];
    /* Translators: %s is the name of a game. */
    HopContest *contest = contest_new(game, g_strdup_printf(_("Daily %s"), _(game->label)),
                                      g_strdup(date), hop_table_daily(game, day));
    contest->level = hop_generate_daily(game, day);
    append(list, contest);
  }
  return G_LIST_MODEL(list);
}

GListModel *hop_contests_endless(void) {
  GListStore *list = g_list_store_new(HOP_TYPE_CONTEST);
  for (HopGameId id = 0; id < HOP_GAME_COUNT; id++) {
    const HopGame *game = hop_games[id];
    if (game->takes_turns)
      continue;
    for (const HopPreset *preset = game->presets; preset < game->presets + game->preset_count;
         preset++) {
      /* Translators: a preset of rules, and then a game, as in "Classic Flap". */
      char *title = g_strdup_printf(_("%1$s %2$s"), _(preset->label), _(game->label));
      HopContest *contest = contest_new(game, title, nullptr, hop_table_endless(game, preset));
      contest->endless = preset;
      append(list, contest);
    }
  }
  return G_LIST_MODEL(list);
}

HopContest *hop_contest_new_in_series(const HopGame *game, guint number) {
  HopLevel *level = hop_generate_series(game, number);
  HopContest *self = contest_new(game, g_strdup(level->text[HOP_TEXT_TITLE]), nullptr,
                                 hop_table_series(game, number));
  self->level = level;
  self->number = number;
  return self;
}

HopContest *hop_contest_next(HopContest *self) {
  if (self->number != 0)
    return hop_contest_new_in_series(self->game, self->number + 1);
  if (self->pack == nullptr || self->entry->number >= self->pack->levels->len)
    return nullptr;
  return hop_contest_new_for_entry(self->pack->levels->pdata[self->entry->number], self->pack);
}

HopLevel *hop_contest_load(HopContest *self, GError **error) {
  if (self->entry != nullptr)
    return hop_entry_load(self->entry, error);
  if (self->level != nullptr)
    return hop_level_copy(self->level);
  g_autoptr(HopEndless) endless = hop_endless_new(self->game, self->endless, SAMPLE_SEED);
  return hop_endless_to_level(endless);
}

bool hop_contest_suits(HopContest *self, const HopReplay *replay) {
  if (self->endless != nullptr)
    return false;
  g_autofree char *generated =
      self->level != nullptr ? hop_level_fingerprint(self->level) : nullptr;
  return replay->level == nullptr ||
         g_strcmp0(replay->level, generated != nullptr ? generated : self->table) == 0;
}
