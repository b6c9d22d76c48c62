/* Both ends of the protocol, with no socket. */
#include "format/write.h"
#include "fuzz/fuzz.h"
#include "library/store.h"
#include "online/answer.h"
#include "online/service.h"

#include <json.h>
#include <libsoup/soup.h>
#include <stdlib.h>

static HopService *service;

static void stop_service(void) {
  hop_service_free(service);
}

static void start_service(void) {
  g_autofree char *folder = g_build_filename(fuzz_folder(), "served", nullptr);
  g_autofree char *data_folder = g_build_filename(fuzz_folder(), "data", nullptr);
  for (HopGameId game = 0; game < HOP_GAME_COUNT; game++) {
    g_autoptr(GBytes) bytes = hop_level_write(fuzz_sample_level(game));
    g_free(hop_store(folder, "level", bytes, nullptr));
  }
  service = hop_service_new(folder, data_folder, nullptr);
  g_assert_nonnull(service);
  g_assert_cmpint(atexit(stop_service), ==, 0);
}

/* In a path, a game's key after "@" stands for the fingerprint of its level. */
static char *next_word(GBytes **rest, char separator) {
  g_autoptr(GBytes) bytes = fuzz_split(rest, separator);
  g_autofree char *text = fuzz_text(bytes);
  GString *word = g_string_new(text);
  for (HopGameId game = 0; game < HOP_GAME_COUNT; game++) {
    g_autofree char *mark = g_strconcat("@", hop_games[game]->key, nullptr);
    if (strstr(word->str, mark) != nullptr) {
      g_autofree char *fingerprint = hop_level_fingerprint(fuzz_sample_level(game));
      g_string_replace(word, mark, fingerprint, 1);
    }
  }
  return g_string_free(word, FALSE);
}

static void on_answered(GObject *source, GAsyncResult *result, gpointer data) {
  *(GAsyncResult **)data = g_object_ref(result);
}

static GBytes *ask(HopRequest *request, GBytes *body, GError **error) {
  if (service == nullptr)
    start_service();
  g_autoptr(GAsyncResult) result = nullptr;
  hop_service_answer(service, request, body, on_answered, &result);
  while (result == nullptr)
    g_main_context_iteration(nullptr, TRUE);
  return hop_service_finish(result, error);
}

static void assert_is_json(GBytes *answer) {
  g_autofree char *text = fuzz_text(answer);
  g_assert_true(g_utf8_validate(text, g_bytes_get_size(answer), nullptr));
  json_object *parsed = json_tokener_parse(text);
  g_assert_nonnull(parsed);
  json_object_put(parsed);
}

/* An input is "METHOD PATH QUERY", a line break, and the body. */
bool fuzz_request(GBytes *input) {
  g_autoptr(GBytes) body = g_bytes_ref(input);
  g_autoptr(GBytes) line = fuzz_split(&body, '\n');
  g_autofree char *method = next_word(&line, ' ');
  g_autofree char *path = next_word(&line, ' ');
  g_autofree char *query = fuzz_text(line);
  g_autoptr(GError) error = nullptr;
  HopRequest *request = hop_request_parse(method, path, *query != '\0' ? query : nullptr, &error);
  g_autoptr(GBytes) answer = request != nullptr ? ask(request, body, &error) : nullptr;
  fuzz_check_error(error, answer != nullptr);
  if (error != nullptr) {
    g_assert_true(error->domain == HOP_REFUSAL && SOUP_STATUS_IS_CLIENT_ERROR(error->code));
    answer = hop_write_refusal(error->message);
  }
  assert_is_json(answer);
  return error == nullptr;
}

bool fuzz_answer(GBytes *input) {
  g_autoptr(GPtrArray) offers = hop_read_offers(input);
  g_autoptr(GPtrArray) table = hop_read_table(input);
  g_autoptr(HopRecord) record = hop_read_record(input);
  g_autofree char *refusal = hop_read_refusal(input);
  GBytes *written[] = {
      offers != nullptr ? hop_write_offers(offers) : nullptr,
      table != nullptr ? hop_write_table(table) : nullptr,
      record != nullptr ? hop_write_record(record) : nullptr,
      refusal != nullptr ? hop_write_refusal(refusal) : nullptr,
  };
  bool is_accepted = false;
  for (gsize index = 0; index < G_N_ELEMENTS(written); index++) {
    if (written[index] != nullptr) {
      assert_is_json(written[index]);
      g_bytes_unref(written[index]);
      is_accepted = true;
    }
  }
  return is_accepted;
}
