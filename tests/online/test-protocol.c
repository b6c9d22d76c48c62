/* Requests, answers and limits, without a socket. */
#include "online/answer.h"
#include "online/check.h"
#include "online/request.h"
#include "online/throttle.h"
#include "support/cases.h"

#include <string.h>

#define DIGEST "0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef"
#define AWKWARD "<b>\"'\\../&\xe2\x98\x83"

static void test_refused_requests(void) {
  static const struct {
    const char *method, *path, *query;
    int status;
  } cases[] = {
      {"GET", "/", nullptr, 404},
      {"GET", "/v1/files/", nullptr, 404},
      {"GET", "/v1/files/../records.sqlite", nullptr, 404},
      {"GET", "/v1/files/" DIGEST "0", nullptr, 404},
      {"GET", "/v1/replays/0", nullptr, 404},
      {"GET", "/v1/replays/99999999999999999999", nullptr, 404},
      {"GET", "/v1/tables/endless/flap/easy", nullptr, 404},
      {"GET", "/v1/tables/daily/flap/2027-02-30", nullptr, 404},
      {"GET", "/v1/tables/daily/flap/20270201", nullptr, 404},
      {"GET", "/v1/tables/daily/flap/0000-01-01", nullptr, 404},
      {"GET", "/v1/tables/endless/maze/classic", nullptr, 404},
      {"GET", "/v1/tables/series/flap/1", nullptr, 404},
      {"GET", "/v1/tables/series/maze/0", nullptr, 404},
      {"GET", "/v1/tables/series/maze/01", nullptr, 404},
      {"GET", "/v1/tables/series/maze/10001", nullptr, 404},
      {"DELETE", "/v1/tables/" DIGEST, nullptr, 405},
      {"POST", "/v1/files", "nickname=a", 405},
      {"POST", "/v1/tables/" DIGEST, nullptr, 400},
      {"POST", "/v1/tables/" DIGEST, "nickname=%20%0A", 400},
      {"POST", "/v1/tables/" DIGEST, "nickname=%ff", 400},
      {"POST", "/v1/tables/" DIGEST, "nickname=a%00b", 400},
      {"POST", "/v1/tables/endless/flap/classic", "nickname=a", 400},
      {"POST", "/v1/tables/endless/flap/classic", "nickname=a&seed=-1", 400},
  };
  for (gsize index = 0; index < G_N_ELEMENTS(cases); index++) {
    g_autoptr(GError) error = nullptr;
    g_test_message("%s?%s", cases[index].path, cases[index].query);
    g_assert_null(
        hop_request_parse(cases[index].method, cases[index].path, cases[index].query, &error));
    g_assert_error(error, HOP_REFUSAL, cases[index].status);
  }
}

static void test_submission(void) {
  g_autoptr(HopRequest) request =
      hop_request_parse("POST", "/v1/tables/endless/flap/arcade",
                        "nickname=+Zo%C3%AB%1B%3C%2F&seed=18446744073709551615&score=9", nullptr);
  g_assert_cmpint(request->ask, ==, HOP_ASK_TO_SUBMIT);
  g_assert_true(request->game == &hop_flap);
  g_assert_cmpstr(request->endless->key, ==, "arcade");
  g_assert_cmpstr(request->nickname, ==, "Zoë </");
  g_assert_cmpuint(request->seed, ==, G_MAXUINT64);
}

static GBytes *sample_table(guint count) {
  HopRecord record = {7, 1, AWKWARD, DIGEST, 1800000000, {12, true, 30, 900, 2, HOP_MEDAL_SILVER}};
  g_autoptr(GPtrArray) records = g_ptr_array_new_with_free_func(g_free);
  for (; records->len < count; record.place++)
    g_ptr_array_add(records, g_memdup2(&record, sizeof record));
  return hop_write_table(records);
}

static GBytes *sample_offers(void) {
  g_autoptr(GPtrArray) levels = g_ptr_array_new();
  while (levels->len < 40)
    g_ptr_array_add(levels, DIGEST);
  g_autoptr(GPtrArray) offers = g_ptr_array_new();
  HopOffer offer = {DIGEST, AWKWARD "\n\x1b", "", true, &hop_jump, levels};
  g_ptr_array_add(offers, &offer);
  return hop_write_offers(offers);
}

static void test_round_trips(void) {
  g_autoptr(GBytes) table = sample_table(HOP_TABLE_SIZE),
                    too_long = sample_table(HOP_TABLE_SIZE + 1);
  g_autoptr(GPtrArray) records = hop_read_table(table);
  g_assert_cmpstr(((HopRecord *)records->pdata[0])->nickname, ==, AWKWARD);
  g_autoptr(GBytes) table_again = hop_write_table(records);
  g_assert_true(g_bytes_equal(table, table_again));
  g_assert_null(hop_read_table(too_long));

  g_autoptr(GBytes) listing = sample_offers();
  g_autoptr(GPtrArray) offers = hop_read_offers(listing);
  g_autoptr(GBytes) listing_again = hop_write_offers(offers);
  g_assert_true(g_bytes_equal(listing, listing_again));
  g_assert_null(hop_read_table(listing));
  g_assert_null(hop_read_offers(table));
}

static GString *damage(GRand *random, const char *text, gsize length) {
  static const char bytes[] = "{}[]\",:\\/%&=-.e019tn \xff";
  GString *damaged = g_string_new_len(text, length);
  for (int count = g_rand_int_range(random, 1, 4); count > 0; count--) {
    gsize at = g_rand_int_range(random, 0, damaged->len);
    g_string_erase(damaged, at, g_rand_boolean(random));
    g_string_insert_c(damaged, at, bytes[g_rand_int_range(random, 0, sizeof bytes)]);
  }
  return damaged;
}

static GBytes *damage_bytes(GRand *random, GBytes *bytes) {
  return g_string_free_to_bytes(
      damage(random, g_bytes_get_data(bytes, nullptr), g_bytes_get_size(bytes)));
}

static void test_damage(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  g_autoptr(GBytes) table = sample_table(2), listing = sample_offers();
  const char *good_path = "/v1/tables/daily/jump/2027-01-31", *good_query = "nickname=%41da&seed=5";
  for (int round = 0; round < 3000; round++) {
    g_autoptr(GBytes) bad_table = damage_bytes(random, table);
    g_autoptr(GPtrArray) records = hop_read_table(bad_table);
    for (guint index = 0; records != nullptr && index < records->len; index++) {
      const HopRecord *record = records->pdata[index];
      g_assert_true(hop_is_digest(record->level) && g_utf8_validate(record->nickname, -1, nullptr));
    }
    g_autoptr(GBytes) bad_listing = damage_bytes(random, listing);
    g_autoptr(GPtrArray) offers = hop_read_offers(bad_listing);
    for (guint index = 0; offers != nullptr && index < offers->len; index++)
      g_assert_true(hop_is_digest(((HopOffer *)offers->pdata[index])->id));

    g_autoptr(GString) path = damage(random, good_path, strlen(good_path));
    g_autoptr(GString) query = damage(random, good_query, strlen(good_query));
    g_autoptr(GError) error = nullptr;
    g_autoptr(HopRequest) request =
        hop_request_parse("POST", round % 2 ? path->str : good_path, query->str, &error);
    g_assert_true(request != nullptr ? g_date_valid(&request->day) : error->domain == HOP_REFUSAL);
  }
}

static void assert_run_refused(HopLevel *level, const char *words) {
  g_autoptr(HopVenue) venue = hop_venue_new(level);
  g_autoptr(HopReplay) replay = hop_replay_new(nullptr);
  replay->ticks = HOP_MAX_TICKS;
  g_autoptr(GError) error = nullptr;
  g_assert_false(hop_check_run(venue, nullptr, replay, &(HopResult){}, &error));
  g_assert_error(error, HOP_REFUSAL, 422);
  g_assert_nonnull(strstr(error->message, words));
}

static void test_run_limits(void) {
  HopLevel *bounces_for_ever = hop_level_new(&hop_jump);
  HopLevel *crowded = hop_level_copy(bounces_for_ever);
  while (crowded->objects->len < HOP_MAX_OBJECTS)
    hop_level_add(crowded, HOP_KIND_COIN, 0, HOP_PX(120));
  assert_run_refused(bounces_for_ever, "ticks");
  assert_run_refused(crowded, "work");
}

static void test_throttle(void) {
  g_autoptr(HopThrottle) throttle = hop_throttle_new(3), unlimited = hop_throttle_new(0);
  for (int count = 0; count < 3; count++)
    g_assert_cmpuint(hop_throttle_admit(throttle, "a", 0), ==, 0);
  g_assert_cmpuint(hop_throttle_admit(throttle, "a", 0), ==, 20);
  g_assert_cmpuint(hop_throttle_admit(throttle, "b", 0), ==, 0);
  g_assert_cmpuint(hop_throttle_admit(throttle, "a", 19 * G_TIME_SPAN_SECOND + 1), ==, 1);
  g_assert_cmpuint(hop_throttle_admit(throttle, "a", 20 * G_TIME_SPAN_SECOND), ==, 0);
  g_assert_cmpuint(hop_throttle_admit(throttle, "a", 20 * G_TIME_SPAN_SECOND), ==, 20);
  for (int count = 0; count < 4; count++)
    g_assert_cmpuint(hop_throttle_admit(throttle, "a", G_TIME_SPAN_HOUR) > 0, ==, count == 3);
  for (int count = 0; count < 100; count++)
    g_assert_cmpuint(hop_throttle_admit(unlimited, "a", 0), ==, 0);
}

static void test_client_keys(void) {
  static const char *const cases[][2] = {
      {nullptr, "127.0.0.1"},
      {"nonsense", "127.0.0.1"},
      {"192.0.2.1, 192.0.2.2 ", "192.0.2.2"},
      {"::ffff:192.0.2.3", "192.0.2.3"},
      {"2001:db8:1:2:3:4:5:6", "2001:db8:1:2::"},
  };
  g_autoptr(GInetAddress) peer = g_inet_address_new_loopback(G_SOCKET_FAMILY_IPV4);
  for (gsize index = 0; index < G_N_ELEMENTS(cases); index++) {
    g_autofree char *key = hop_throttle_key(peer, cases[index][0]);
    g_assert_cmpstr(key, ==, cases[index][1]);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, nullptr);
  g_test_add_func("/protocol/refused-requests", test_refused_requests);
  g_test_add_func("/protocol/submission", test_submission);
  g_test_add_func("/protocol/round-trips", test_round_trips);
  g_test_add_func("/protocol/damage", test_damage);
  g_test_add_func("/protocol/run-limits", test_run_limits);
  g_test_add_func("/protocol/throttle", test_throttle);
  g_test_add_func("/protocol/client-keys", test_client_keys);
  return g_test_run();
}
