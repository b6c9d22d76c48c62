/* The client, against mock servers on loopback that are slow, absent or nonsensical. */
#include "online/await.h"
#include "online/check.h"

#include <string.h>

#define OK "HTTP/1.1 200 OK\r\n"
#define TABLE "endless/jump/classic"

/* It says `opening`, then `refrain` (unless nullptr) every `pause_ms` until the client leaves. */
typedef struct {
  const char *opening, *refrain;
  guint pause_ms;
} Script;

typedef struct {
  Script script;
  GSocket *socket;
  GCancellable *closing;
  GThread *thread;
  HopClient *client;
  gint calls;
} Mock;

static gpointer act(gpointer data) {
  Mock *mock = data;
  for (GSocket *caller; (caller = g_socket_accept(mock->socket, mock->closing, nullptr));
       g_object_unref(caller)) {
    g_atomic_int_inc(&mock->calls);
    char request[4096];
    g_socket_receive(caller, request, sizeof request, mock->closing, nullptr);
    const char *words = mock->script.opening;
    while (words != nullptr &&
           g_socket_send(caller, words, strlen(words), mock->closing, nullptr) >= 0) {
      words = mock->script.refrain;
      g_usleep(mock->script.pause_ms * G_TIME_SPAN_MILLISECOND);
    }
    g_socket_shutdown(caller, FALSE, TRUE, nullptr);
    while (g_socket_receive(caller, request, sizeof request, mock->closing, nullptr) > 0) {
    }
  }
  return nullptr;
}

/* For a script with no opening, the port is held but refuses connections. */
static Mock *mock_new(Script script) {
  Mock *mock = g_new(Mock, 1);
  *mock = (Mock){script, g_socket_new(G_SOCKET_FAMILY_IPV4, G_SOCKET_TYPE_STREAM, 0, nullptr),
                 g_cancellable_new()};
  g_autoptr(GSocketAddress) any_port = g_inet_socket_address_new_from_string("127.0.0.1", 0);
  g_assert_true(g_socket_bind(mock->socket, any_port, FALSE, nullptr));
  g_assert_true(script.opening == nullptr || g_socket_listen(mock->socket, nullptr));
  g_autoptr(GSocketAddress) bound = g_socket_get_local_address(mock->socket, nullptr);
  g_autofree char *address = g_socket_connectable_to_string(G_SOCKET_CONNECTABLE(bound));
  mock->client = hop_client_new(address, nullptr, nullptr);
  mock->thread = g_thread_new("mock", act, mock);
  return mock;
}

static void mock_free(Mock *mock) {
  g_cancellable_cancel(mock->closing);
  g_thread_join(mock->thread);
  g_object_unref(mock->closing);
  g_object_unref(mock->socket);
  hop_client_unref(mock->client);
  g_free(mock);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Mock, mock_free)

static void assert_fails(int code) {
  g_autoptr(GError) error = nullptr;
  g_assert_null(await(&error));
  g_assert_error(error, G_IO_ERROR, code);
}

static GVariant *sample_letter(const char *nickname) {
  g_autoptr(GBytes) replay = g_bytes_new_static("{}", 2);
  return hop_letter_new(TABLE, nickname, 1, replay);
}

static guint count_waiting(const Mock *mock) {
  g_autoptr(GPtrArray) letters = hop_outbox_list(mock->client->outbox);
  return letters->len;
}

static void assert_every_call_fails(Mock *mock, int code) {
  g_autofree char *folder = g_build_filename(g_get_user_data_dir(), "levels", nullptr);
  hop_client_list(mock->client, await_then());
  assert_fails(code);
  hop_client_table(mock->client, TABLE, await_then());
  assert_fails(code);
  hop_client_download(mock->client, &(HopOffer){"0"}, folder, await_then());
  assert_fails(code);
  g_assert_false(g_file_test(folder, G_FILE_TEST_EXISTS));
  hop_client_ghost(mock->client, TABLE, &(HopRecord){1, .level = "0"}, nullptr, await_then());
  assert_fails(code);
  g_autoptr(GVariant) letter = sample_letter("Ada");
  hop_client_submit(mock->client, letter, await_then());
  assert_fails(code);
  g_assert_cmpuint(count_waiting(mock), ==, 1);
}

static void test_nonsense(void) {
  g_autofree char *flood = g_strnfill(65536, '[');
  const struct {
    Script script;
    int code;
  } cases[] = {
      {{nullptr}, G_IO_ERROR_CONNECTION_REFUSED},
      {{OK "\r\n"}, G_IO_ERROR_INVALID_DATA},
      {{OK "\r\n<html>\xff"}, G_IO_ERROR_INVALID_DATA},
      {{OK "\r\n{\"files\": [1], \"records\": [{}], \"id\": \"1\"}"}, G_IO_ERROR_INVALID_DATA},
      {{"HTTP/1.1 404 Not Found\r\n\r\n<html>"}, G_IO_ERROR_FAILED},
      {{"HTTP/1.1 302 Found\r\nLocation: /elsewhere\r\n\r\n"}, G_IO_ERROR_FAILED},
      {{OK "\r\n", flood}, G_IO_ERROR_MESSAGE_TOO_LARGE},
      {{OK "Content-Length: 999999999999999\r\n\r\n", flood}, G_IO_ERROR_MESSAGE_TOO_LARGE},
  };
  for (gsize index = 0; index < G_N_ELEMENTS(cases); index++) {
    g_test_message("case %zu", index);
    g_autoptr(Mock) mock = mock_new(cases[index].script);
    assert_every_call_fails(mock, cases[index].code);
    g_assert_cmpint(g_atomic_int_get(&mock->calls), <=, 6);
  }
}

static void test_slowness(void) {
  static const Script scripts[] = {
      {OK "\r\n", " ", 5},
      {OK, "X", 5},
      {"", "HTTP/1.1 100 Continue\r\n\r\n", 1},
  };
  for (gsize index = 0; index < G_N_ELEMENTS(scripts); index++) {
    g_autoptr(Mock) mock = mock_new(scripts[index]);
    mock->client->patience_ms = 30;
    assert_every_call_fails(mock, G_IO_ERROR_TIMED_OUT);
  }
}

static void test_cancelling(void) {
  g_autoptr(Mock) mock = mock_new((Script){OK "\r\n", " ", 5});
  mock->client->patience_ms = G_MAXINT;
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  HopThen then = await_then();
  then.cancellable = cancellable;
  hop_client_list(mock->client, then);
  while (g_atomic_int_get(&mock->calls) == 0)
    g_usleep(G_TIME_SPAN_MILLISECOND);
  g_cancellable_cancel(cancellable);
  assert_fails(G_IO_ERROR_CANCELLED);
}

static void test_ghost_without_end(void) {
  g_autoptr(Mock) mock =
      mock_new((Script){OK "\r\n{\"format\": \"hopwright-replay\", \"version\": 1, "
                           "\"ticks\": 1000000000, \"inputs\": []}"});
  hop_client_ghost(mock->client, TABLE, &(HopRecord){1}, hop_level_new(&hop_jump), await_then());
  assert_fails(G_IO_ERROR_INVALID_DATA);
}

static void test_outbox(void) {
  static const struct {
    int status;
    guint waiting;
  } cases[] = {{503, 1}, {429, 1}, {422, 0}};
  for (gsize index = 0; index < G_N_ELEMENTS(cases); index++) {
    g_autofree char *answer =
        g_strdup_printf("HTTP/1.1 %d No\r\n\r\n{\"error\": \"No\"}", cases[index].status);
    g_autoptr(Mock) mock = mock_new((Script){answer});
    g_autoptr(GVariant) earlier = sample_letter("Ada"), renamed = sample_letter("Bob");
    g_assert_true(hop_outbox_keep(mock->client->outbox, earlier, nullptr));
    g_autofree char *stray = g_build_filename(mock->client->outbox, "stray", nullptr);
    g_assert_true(g_file_set_contents(stray, "not a letter", -1, nullptr));

    hop_client_submit(mock->client, renamed, await_then());
    g_autoptr(GError) error = nullptr;
    g_assert_null(await(&error));
    g_assert_error(error, HOP_REFUSAL, cases[index].status);
    g_autoptr(GPtrArray) letters = hop_outbox_list(mock->client->outbox);
    g_assert_cmpuint(letters->len, ==, cases[index].waiting);
    g_assert_true(letters->len == 0 || g_variant_equal(letters->pdata[0], renamed));
  }
}

/* These are only read, never called. */
static void test_addresses(void) {
  static const char *const cases[][2] = {
      {" HTTP://example.org:8642/ ", "http://example.org:8642"},
      {"example.org/hop//", "https://example.org/hop"},
      {"localhost:8642", "http://localhost:8642"},
      {"[::1]:8642", "http://[::1]:8642"},
      {"localhost.example.org", "https://localhost.example.org"},
      {""},
      {"http://"},
      {"file:///levels"},
      {"ftp://example.org"},
      {"http://example.org/?a"},
      {"http://ada@example.org"},
      {"two words"},
  };
  for (gsize index = 0; index < G_N_ELEMENTS(cases); index++) {
    g_autoptr(HopClient) client = hop_client_new(cases[index][0], nullptr, nullptr);
    g_assert_cmpstr(client != nullptr ? client->address : nullptr, ==, cases[index][1]);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, nullptr);
  g_test_add_func("/client/nonsense", test_nonsense);
  g_test_add_func("/client/slowness", test_slowness);
  g_test_add_func("/client/cancelling", test_cancelling);
  g_test_add_func("/client/ghost-without-end", test_ghost_without_end);
  g_test_add_func("/client/outbox", test_outbox);
  g_test_add_func("/client/addresses", test_addresses);
  return g_test_run();
}
