/* Our client and our server, in one process, for every game and mode. */
#include "format/write.h"
#include "generate/generate.h"
#include "library/store.h"
#include "online/await.h"
#include "online/dealer.h"
#include "online/http.h"
#include "online/runs.h"

typedef struct {
  HopService *service;
  HopHttp *http;
  HopClient *client;
  HopLevel *levels[HOP_GAME_COUNT];
} Fixture;

static void set_up(Fixture *fixture, gconstpointer data) {
  g_autofree char *folder = g_build_filename(g_get_user_data_dir(), "served", nullptr);
  for (HopGameId id = 0; id < HOP_GAME_COUNT; id++) {
    fixture->levels[id] = hop_generate(hop_games[id], 5, 0, 2);
    g_autoptr(GBytes) bytes = hop_level_write(fixture->levels[id]);
    g_free(hop_store(folder, "level", bytes, nullptr));
  }
  fixture->service = hop_service_new(folder, g_get_user_state_dir(), nullptr);
  fixture->http = hop_http_new(fixture->service, (HopHttpOptions){.timeout_s = 60});
  g_autoptr(GInetAddress) loopback = g_inet_address_new_loopback(G_SOCKET_FAMILY_IPV4);
  g_autofree char *address = hop_http_listen(fixture->http, loopback, 0, nullptr);
  fixture->client = hop_client_new(address, nullptr, nullptr);
}

static void tear_down(Fixture *fixture, gconstpointer data) {
  g_autoptr(GPtrArray) waiting = hop_outbox_list(fixture->client->outbox);
  g_assert_cmpuint(waiting->len, ==, 0);
  hop_client_unref(fixture->client);
  hop_http_free(fixture->http);
  hop_service_free(fixture->service);
  for (HopGameId id = 0; id < HOP_GAME_COUNT; id++)
    hop_level_free(fixture->levels[id]);
}

static HopRecord *submit(Fixture *fixture, const char *table, guint64 seed, const HopReplay *replay,
                         GError **error) {
  g_autoptr(GBytes) bytes = hop_replay_write(replay);
  g_autoptr(GVariant) letter = hop_letter_new(table, "A&b=c+d", seed, bytes);
  hop_client_submit(fixture->client, letter, await_then());
  return await(error);
}

static void assert_refused(Fixture *fixture, const char *table, guint64 seed,
                           const HopReplay *replay, int status) {
  g_autoptr(GError) error = nullptr;
  g_assert_null(submit(fixture, table, seed, replay, &error));
  g_assert_error(error, HOP_REFUSAL, status);
}

/* The run is scored as it is here, counts once, and comes back as a ghost. */
static void assert_taken(Fixture *fixture, const char *table, guint64 seed, const HopLevel *level,
                         const HopReplay *replay) {
  bool is_endless = hop_table_is_endless(table);
  HopResult expected = hop_result_of_run(level, replay, is_endless);
  g_autoptr(GError) error = nullptr;
  for (int time = 0; time < 2; time++) {
    g_autoptr(HopRecord) record = submit(fixture, table, seed, replay, &error);
    g_assert_no_error(error);
    g_assert_cmpint(record->place, ==, 1);
  }
  hop_client_table(fixture->client, table, await_then());
  g_autoptr(GPtrArray) records = await(nullptr);
  g_assert_cmpuint(records->len, ==, 1);
  HopRecord *record = records->pdata[0];
  g_assert_cmpstr(record->nickname, ==, "A&b=c+d");
  g_assert_cmpint(record->result.score, ==, expected.score);
  g_assert_cmpint(record->result.medal, ==, expected.medal);

  hop_client_ghost(fixture->client, table, record, is_endless ? nullptr : hop_level_copy(level),
                   await_then());
  g_autoptr(HopGhost) ghost = await(&error);
  g_assert_no_error(error);
  g_assert_cmpstr(ghost->replay->level, ==, replay->level);

  record->result.score++;
  hop_client_ghost(fixture->client, table, record, nullptr, await_then());
  g_assert_null(await(&error));
  g_assert_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA);
}

static void test_levels(Fixture *fixture, gconstpointer data) {
  hop_client_list(fixture->client, await_then());
  g_autoptr(GPtrArray) offers = await(nullptr);
  g_assert_cmpuint(offers->len, ==, HOP_GAME_COUNT);
  for (guint index = 0; index < offers->len; index++) {
    const HopOffer *offer = offers->pdata[index];
    hop_client_download(fixture->client, offer, g_get_user_cache_dir(), await_then());
    g_autoptr(HopEntry) entry = await(nullptr);
    g_autoptr(HopLevel) level = hop_entry_load(entry, nullptr);
    g_assert_true(level->game == offer->game);
    g_autoptr(HopReplay) replay = winning_run(level);
    assert_taken(fixture, offer->levels->pdata[0], 0, level, replay);

    const HopOffer *other = offers->pdata[(index + 1) % offers->len];
    assert_refused(fixture, other->levels->pdata[0], 0, replay, 422);
    assert_refused(fixture, offer->id, 0, replay, 404);
    replay->ticks--;
    assert_refused(fixture, offer->levels->pdata[0], 0, replay, 422);
  }
}

static void test_endless(Fixture *fixture, gconstpointer data) {
  for (HopGameId id = 0; id <= HOP_GAME_JUMP; id++) {
    const HopGame *game = hop_games[id];
    for (guint index = 0; index < game->preset_count; index++) {
      const guint64 seed = G_MAXUINT64 - index;
      g_autofree char *table = hop_table_endless(game, &game->presets[index]);
      g_autoptr(HopLevel) dealt = nullptr;
      g_autoptr(HopReplay) replay = endless_run(game, &game->presets[index], seed, 700, &dealt);
      if (index == 0) /* Some presets deal the same for every seed. */
        assert_refused(fixture, table, 1, replay, 422);
      assert_taken(fixture, table, seed, dealt, replay);
    }
  }
}

static void test_series(Fixture *fixture, gconstpointer data) {
  static const guint numbers[] = {1, HOP_MAX_SERIES_NUMBER};
  g_autofree char *other = hop_table_series(&hop_maze, 2);
  for (gsize index = 0; index < G_N_ELEMENTS(numbers); index++) {
    g_autofree char *table = hop_table_series(&hop_maze, numbers[index]);
    g_autoptr(HopLevel) level = hop_generate_series(&hop_maze, numbers[index]);
    g_autoptr(HopReplay) replay = winning_run(level);
    assert_refused(fixture, other, 0, replay, 422);
    assert_taken(fixture, table, 0, level, replay);
  }
}

static void test_daily(Fixture *fixture, gconstpointer data) {
  static const int ages[] = {0, 3, -3, HOP_DAYS_OPEN + 2};
  for (HopGameId id = 0; id < HOP_GAME_COUNT; id++) {
    for (gsize index = 0; index < G_N_ELEMENTS(ages); index++) {
      GDate day = {};
      g_date_set_time_t(&day, time(nullptr));
      g_date_set_julian(&day, g_date_get_julian(&day) - ages[index]);
      g_autofree char *table = hop_table_daily(hop_games[id], &day);
      g_autoptr(HopLevel) level = hop_generate_daily(hop_games[id], &day);
      g_autoptr(HopReplay) replay = winning_run(level);
      if (ages[index] >= 0 && ages[index] <= HOP_DAYS_OPEN)
        assert_taken(fixture, table, 0, level, replay);
      else
        assert_refused(fixture, table, 0, replay, 403);
    }
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, nullptr);
  g_test_add("/service/levels", Fixture, nullptr, set_up, test_levels, tear_down);
  g_test_add("/service/endless", Fixture, nullptr, set_up, test_endless, tear_down);
  g_test_add("/service/series", Fixture, nullptr, set_up, test_series, tear_down);
  g_test_add("/service/daily", Fixture, nullptr, set_up, test_daily, tear_down);
  return g_test_run();
}
