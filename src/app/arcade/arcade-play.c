/* Runs, and the records that they set. */
#include "app/arcade/arcade-private.h"

#include "app/devices.h"

#include <glib/gi18n.h>

/* Takes `level` and `match`. */
static void put_on(HopArcade *self, HopContest *contest, HopLevel *level, HopMatch *match) {
  hop_arcade_make_level_pages(self);
  hop_play_page_stop(self->play);
  hop_arcade_turn_to(self, contest);
  g_clear_pointer(&self->played, hop_level_free);
  self->played = level;
  hop_arcade_show(self, self->play);
  hop_play_page_put_on(self->play, match);
}

void hop_go_play(GtkWidget *from, HopContest *contest) {
  HopArcade *self = hop_arcade_of(from);
  HopEntry *entry = contest->entry;
  if (entry != nullptr && entry->levels != nullptr) {
    hop_arcade_show_pack(self, entry);
  } else if (entry != nullptr && entry->problem != nullptr) {
    g_autoptr(GFile) file = g_file_new_for_path(entry->path);
    hop_arcade_open(self, file);
  } else {
    HopLevel *level = hop_arcade_load(self, contest);
    if (level != nullptr)
      put_on(self, contest, level,
             contest->endless != nullptr ? hop_match_new_endless(level)
                                         : hop_match_new(level, nullptr));
  }
}

void hop_arcade_meet(HopArcade *self, HopContest *contest, const HopReplay *replay,
                     const char *nickname, HopRecordUse use) {
  HopLevel *level = hop_arcade_load(self, contest);
  if (level == nullptr)
    return;
  bool races = use == HOP_RECORD_RACE;
  HopMatch *match =
      races ? hop_match_new_racing(level, replay) : hop_match_new_watching(level, replay);
  g_autofree char *caption = g_strdup_printf(races ? _("Racing %s") : _("Replay: %s"), nickname);
  hop_match_set_caption(match, caption);
  put_on(self, contest, level, match);
}

void hop_go_use_replay(GtkWidget *from, HopContest *course, HopReplay *replay, const char *nickname,
                       HopRecordUse use) {
  g_autoptr(HopReplay) owned = replay;
  if (use == HOP_RECORD_EXPORT)
    hop_arcade_export(hop_arcade_of(from), course, g_steal_pointer(&owned));
  else
    hop_arcade_meet(hop_arcade_of(from), course, owned, nickname, use);
}

void hop_go_use_record(GtkWidget *from, HopContest *contest, gint64 record, const char *nickname,
                       HopRecordUse use) {
  HopArcade *self = hop_arcade_of(from);
  g_autoptr(GError) error = nullptr;
  g_autoptr(HopReplay) replay = hop_records_replay(self->catalog->records, record, &error);
  g_autoptr(HopContest) course =
      replay != nullptr ? hop_catalog_course_of(self->catalog, contest, replay, &error) : nullptr;
  if (course == nullptr)
    hop_alert(from, _("The Replay Cannot Be Read"), error->message);
  else
    hop_go_use_replay(from, course, g_steal_pointer(&replay), nickname, use);
}

/* An endless run has no finish to reach, so it counts even if it is abandoned. */
void hop_arcade_on_try_ended(HopArcade *self, const HopReplay *replay, const HopState *state) {
  const HopMatch *match = hop_play_page_match(self->play);
  if (state->outcome == HOP_PLAYING && !hop_match_is_endless(match))
    return;
  g_autoptr(HopLevel) dealt = hop_match_is_endless(match) ? hop_match_dealt(match) : nullptr;
  g_autofree char *nickname = g_settings_get_string(hop_settings(), "nickname");
  const HopLevel *level = dealt != nullptr ? dealt : self->played;
  g_autoptr(HopSummary) summary =
      hop_enter_run(self->catalog, self->current, level, replay, nickname);
  hop_results_show(self->results, self->current, summary);
  hop_results_offer_run(self->results, level, replay, match->seed);
}
