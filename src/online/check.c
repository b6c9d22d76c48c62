#include "online/check.h"

#include "format/file.h"
#include "generate/endless.h"

#include <glib/gi18n.h>
#include <libsoup/soup.h>
#include <time.h>

constexpr int TICKS_BETWEEN_LOOKS = 128;

HopReplay *hop_check_read(GBytes *bytes, GError **error) {
  g_autoptr(HopFile) file = hop_file_read(bytes);
  const HopDiagnostic *fault = hop_diagnostics_first_error(file->diagnostics);
  if (fault != nullptr)
    hop_refuse(error, SOUP_STATUS_BAD_REQUEST, _("Line %u, column %u: %s"), fault->line,
               fault->column, fault->message);
  else if (file->replay == nullptr)
    hop_refuse(error, SOUP_STATUS_BAD_REQUEST, _("This is not a replay"));
  return g_steal_pointer(&file->replay);
}

static gint64 processor_ms(void) {
  struct timespec now;
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return (gint64)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

/* `dealer` is nullptr, or deals into `world`. */
static bool play_out(const HopWorld *world, HopEndless *dealer, const HopReplay *replay,
                     HopState *state, GError **error) {
  gint64 last_ms = processor_ms() + HOP_MAX_CHECK_MS;
  HopPlayback playback = hop_playback(world, replay, 0);
  for (gint64 done = 1; !hop_playback_is_over(&playback, state); done++) {
    if (done > HOP_MAX_RUN_TICKS)
      return hop_refuse(error, SOUP_STATUS_UNPROCESSABLE_ENTITY,
                        _("A run may last at most %d ticks"), HOP_MAX_RUN_TICKS);
    if (done % TICKS_BETWEEN_LOOKS == 0 && processor_ms() > last_ms)
      return hop_refuse(error, SOUP_STATUS_UNPROCESSABLE_ENTITY,
                        _("This run takes too much work to check"));
    if (dealer != nullptr)
      hop_endless_deal(dealer, state);
    hop_playback_step(&playback, state);
  }
  return true;
}

static bool suits(const HopVenue *venue, const HopReplay *replay, GError **error) {
  /* Without a name to compare, the level is not hashed again. */
  HopReplay unnamed = *replay;
  if (g_strcmp0(replay->level, venue->fingerprint) == 0)
    unnamed.level = nullptr;
  g_autoptr(GError) cause = nullptr;
  return hop_replay_suits(&unnamed, venue->level, &cause) ||
         hop_refuse(error, SOUP_STATUS_UNPROCESSABLE_ENTITY, "%s", cause->message);
}

bool hop_check_run(const HopVenue *venue, const char *table, const HopReplay *replay,
                   HopResult *result, GError **error) {
  g_auto(HopState) state = hop_state_begin(venue->world);
  if (!suits(venue, replay, error) || !play_out(venue->world, nullptr, replay, &state, error))
    return false;
  bool is_endless = hop_table_is_endless(table);
  *result = hop_result_at(venue->level, venue->world, &state, is_endless);
  return is_endless || state.outcome != HOP_PLAYING ||
         hop_refuse(error, SOUP_STATUS_UNPROCESSABLE_ENTITY,
                    _("This run stops before it is won or lost"));
}

HopVenue *hop_check_endless(const HopGame *game, const HopPreset *preset, guint64 seed,
                            const HopReplay *replay, HopResult *result, GError **error) {
  g_autoptr(HopEndless) dealer = hop_endless_new(game, preset, seed);
  const HopWorld *world = hop_endless_world(dealer);
  g_auto(HopState) state = hop_state_begin(world);
  if (!play_out(world, dealer, replay, &state, error))
    return nullptr;
  g_autoptr(HopVenue) venue = hop_venue_new(hop_endless_to_level(dealer));
  *result = hop_result_at(venue->level, world, &state, true);
  return suits(venue, replay, error) ? g_steal_pointer(&venue) : nullptr;
}
