#include "app/arcade/summary.h"

#include <glib/gi18n.h>

void hop_summary_free(HopSummary *summary) {
  g_free(summary->feats);
  g_free(summary->goal);
  g_free(summary);
}

static char *next_goal(HopContest *contest, HopMedal held, guint coins) {
  if (held == HOP_MEDAL_GOLD)
    return nullptr;
  if (contest->endless != nullptr) {
    int score = (int)hop_medal_endless_score(contest->game, held + 1);
    return g_strdup_printf(_("Score %d for the next medal"), score);
  }
  if (held == HOP_MEDAL_NONE)
    return g_strdup(_("Reach the finish for a medal"));
  return g_strdup_printf(
      ngettext("Win with the %u coin for gold", "Win with all %u coins for gold", coins), coins);
}

static char *list_feats(HopCatalog *catalog, HopContest *contest, HopBest before,
                        const HopSummary *summary) {
  g_autoptr(GStrvBuilder) feats = g_strv_builder_new();
  const HopResult *result = &summary->result;
  bool is_first_win = result->won && !before.won;
  if (summary->is_new_best)
    g_strv_builder_add(feats, _("New best"));
  if (is_first_win)
    g_strv_builder_add(feats, _("First win"));
  if (result->won && summary->coins > 0 && result->coins == summary->coins)
    g_strv_builder_add(feats, _("Every coin"));
  if (is_first_win && contest->pack != nullptr) {
    HopProgress progress = hop_catalog_progress(catalog, contest->pack);
    if (progress.won == progress.count)
      g_strv_builder_add(feats, _("Pack complete"));
  }
  g_auto(GStrv) list = g_strv_builder_end(feats);
  return g_strjoinv(" · ", list);
}

HopSummary *hop_enter_run(HopCatalog *catalog, HopContest *contest, const HopLevel *level,
                          const HopReplay *replay, const char *nickname) {
  hop_catalog_refresh(catalog);
  HopBest before = hop_catalog_best_or_zero(catalog, contest->table);
  g_autoptr(HopRecord) record =
      hop_catalog_add_record(catalog, contest->table, level, replay, nickname);

  bool endless = contest->endless != nullptr;
  HopSummary *summary = g_new0(HopSummary, 1);
  summary->result = record != nullptr ? record->result : hop_result_of_run(level, replay, endless);
  summary->record = record != nullptr ? record->id : 0;
  summary->place = record != nullptr ? record->place : 0;
  summary->best = MAX(before.score, summary->result.score);
  summary->is_new_best = summary->result.score > before.score;
  summary->coins = endless ? 0 : hop_level_count_coins(level);
  summary->goal = next_goal(contest, MAX(before.medal, summary->result.medal), summary->coins);
  summary->feats = list_feats(catalog, contest, before, summary);
  return summary;
}
