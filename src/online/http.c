/* libsoup speaks HTTP, but we accept the connections: its own listener has no deadline and no
 * limit, and stops for good when descriptors run out. A connection carries one request. */
#include "online/http.h"

#include "online/answer.h"
#include "online/throttle.h"

#include <glib/gi18n.h>
#include <libsoup/soup.h>

constexpr int ANSWER_PATIENCE = 10;
constexpr int LAST_CALL_MS = 3000;
constexpr int DISCARD_BYTES = 65536;
#define JSON_TYPE "application/json"

struct HopHttp {
  HopService *service;
  HopHttpOptions options;
  GSocketService *listener;
  SoupServer *soup;
  HopThrottle *reads, *submissions;
  GPtrArray *calls;
  bool is_closing;
};

/* A connection, from when it is accepted until it is closed. */
typedef struct {
  HopHttp *http;
  GSocketConnection *connection;
  GInetSocketAddress *peer;
  char *client;
  guint deadline;
  HopRequest *request; /* Between its headers and its body. */
  bool is_being_answered, is_turned_away;
} Call;

static Call *call_of(SoupServerMessage *message) {
  return g_object_get_data(G_OBJECT(soup_server_message_get_remote_address(message)), "call");
}

/* Whoever is reading or writing then fails, and ends the call. */
static gboolean hang_up(gpointer data) {
  Call *call = data;
  call->deadline = 0;
  g_socket_shutdown(g_socket_connection_get_socket(call->connection), TRUE, TRUE, nullptr);
  return G_SOURCE_REMOVE;
}

static void allow(Call *call, guint ms) {
  g_clear_handle_id(&call->deadline, g_source_remove);
  call->deadline = g_timeout_add(ms, hang_up, call);
}

static void end_call(Call *call) {
  HopHttp *http = call->http;
  g_ptr_array_remove_fast(http->calls, call);
  if (!http->is_closing)
    g_socket_service_start(http->listener);
  g_clear_handle_id(&call->deadline, g_source_remove);
  g_clear_pointer(&call->request, hop_request_free);
  g_io_stream_close(G_IO_STREAM(call->connection), nullptr, nullptr);
  g_object_unref(call->connection);
  g_object_unref(call->peer);
  g_free(call->client);
  g_free(call);
}

/* Refusing on the headers alone */

static void discard(Call *call);

static void on_discarded(GObject *stream, GAsyncResult *result, gpointer call) {
  g_autoptr(GBytes) bytes =
      g_input_stream_read_bytes_finish(G_INPUT_STREAM(stream), result, nullptr);
  if (bytes != nullptr && g_bytes_get_size(bytes) > 0)
    discard(call);
  else
    end_call(call);
}

/* To close on unread bytes would reset the connection before the client has read why. */
static void discard(Call *call) {
  g_input_stream_read_bytes_async(g_io_stream_get_input_stream(G_IO_STREAM(call->connection)),
                                  DISCARD_BYTES, G_PRIORITY_DEFAULT, nullptr, on_discarded, call);
}

/* libsoup would read the whole body before it answered. */
static void turn_away(Call *call, SoupServerMessage *message, const GError *refusal, guint wait_s) {
  call->is_turned_away = true;
  g_object_unref(soup_server_message_steal_connection(message));
  g_autoptr(GBytes) body = hop_write_refusal(refusal->message);
  gsize size;
  const char *json = g_bytes_get_data(body, &size);
  g_autoptr(GString) answer = g_string_new(nullptr);
  g_string_printf(answer,
                  "HTTP/1.1 %d %s\r\nConnection: close\r\nContent-Type: " JSON_TYPE
                  "\r\nContent-Length: %zu\r\n",
                  refusal->code,
                  wait_s > 0 ? "Too Many Requests" : soup_status_get_phrase(refusal->code), size);
  if (wait_s > 0)
    g_string_append_printf(answer, "Retry-After: %u\r\n", wait_s);
  g_string_append_len(g_string_append(answer, "\r\n"), json, size);

  /* So little always fits into a socket that nothing has been written to. */
  GSocket *socket = g_socket_connection_get_socket(call->connection);
  g_socket_send_with_blocking(socket, answer->str, answer->len, FALSE, nullptr, nullptr);
  g_socket_shutdown(socket, FALSE, TRUE, nullptr);
  allow(call, LAST_CALL_MS);
  discard(call);
}

static guint time_to_wait(const Call *call, SoupServerMessage *message) {
  const HopHttp *http = call->http;
  SoupMessageHeaders *headers = soup_server_message_get_request_headers(message);
  g_autofree char *client = hop_throttle_key(
      g_inet_socket_address_get_address(call->peer),
      http->options.trusts_proxy ? soup_message_headers_get_list(headers, "X-Forwarded-For")
                                 : nullptr);
  bool submits = soup_server_message_get_method(message) == SOUP_METHOD_POST;
  return hop_throttle_admit(submits ? http->submissions : http->reads, client,
                            g_get_monotonic_time());
}

static bool admit(Call *call, SoupServerMessage *message, guint wait_s, GError **error) {
  SoupMessageHeaders *headers = soup_server_message_get_request_headers(message);
  if (wait_s > 0)
    return hop_refuse(error, HOP_STATUS_TOO_MANY_REQUESTS,
                      ngettext("Too many requests: try again in %u second",
                               "Too many requests: try again in %u seconds", wait_s),
                      wait_s);
  if (soup_message_headers_get_encoding(headers) == SOUP_ENCODING_CHUNKED)
    return hop_refuse(error, SOUP_STATUS_LENGTH_REQUIRED, _("A body needs a Content-Length"));
  if (soup_message_headers_get_content_length(headers) > (goffset)HOP_MAX_BODY_BYTES)
    return hop_refuse(error, SOUP_STATUS_REQUEST_ENTITY_TOO_LARGE,
                      _("A replay may be at most %d MiB"), HOP_MAX_BODY_MIB);
  /* libsoup would copy the answer once for each range. */
  soup_message_headers_remove(headers, "Range");
  GUri *uri = soup_server_message_get_uri(message);
  call->request = hop_request_parse(soup_server_message_get_method(message), g_uri_get_path(uri),
                                    g_uri_get_query(uri), error);
  return call->request != nullptr;
}

static void on_headers(SoupServerMessage *message, Call *call) {
  guint wait_s = time_to_wait(call, message);
  g_autoptr(GError) refusal = nullptr;
  if (!admit(call, message, wait_s, &refusal))
    turn_away(call, message, refusal, wait_s);
}

/* Answering */

static void on_answered(GObject *source, GAsyncResult *result, gpointer data) {
  g_autoptr(SoupServerMessage) message = data;
  g_autoptr(GError) refusal = nullptr;
  g_autoptr(GBytes) answer = hop_service_finish(result, &refusal);
  if (answer == nullptr)
    answer = hop_write_refusal(refusal->message);
  soup_server_message_set_status(message, refusal != nullptr ? refusal->code : SOUP_STATUS_OK,
                                 nullptr);
  SoupMessageHeaders *headers = soup_server_message_get_response_headers(message);
  soup_message_headers_replace(headers, "Content-Type", JSON_TYPE);
  soup_message_headers_replace(headers, "X-Content-Type-Options", "nosniff");
  soup_message_headers_replace(headers, "Connection", "close");
  soup_message_body_append_bytes(soup_server_message_get_response_body(message), answer);
  soup_server_message_unpause(message);
}

/* A paused message does no I/O, so its call lasts until it is answered. */
static void on_request(SoupServer *soup, SoupServerMessage *message, const char *path,
                       GHashTable *query, gpointer data) {
  HopHttp *http = data;
  Call *call = call_of(message);
  call->is_being_answered = true;
  if (!http->is_closing)
    allow(call, http->options.timeout_s * 1000 * ANSWER_PATIENCE);
  soup_server_message_pause(message);
  g_autoptr(GBytes) body = soup_message_body_flatten(soup_server_message_get_request_body(message));
  hop_service_answer(http->service, g_steal_pointer(&call->request), body, on_answered,
                     g_object_ref(message));
}

static void on_disconnected(Call *call) {
  if (!call->is_turned_away)
    end_call(call);
}

/* Accepting */

static void on_started(SoupServer *soup, SoupServerMessage *message) {
  g_signal_connect(message, "got-headers", G_CALLBACK(on_headers), call_of(message));
  g_signal_connect_swapped(message, "disconnected", G_CALLBACK(on_disconnected), call_of(message));
}

static guint count_calls(const HopHttp *http, const char *client) {
  guint count = 0;
  for (guint index = 0; index < http->calls->len; index++)
    count += g_str_equal(((Call *)http->calls->pdata[index])->client, client);
  return count;
}

static gboolean on_incoming(HopHttp *http, GSocketConnection *connection) {
  g_autoptr(GSocketAddress) local = g_socket_connection_get_local_address(connection, nullptr);
  g_autoptr(GSocketAddress) remote = g_socket_connection_get_remote_address(connection, nullptr);
  if (local == nullptr || remote == nullptr)
    return TRUE;
  GInetSocketAddress *peer = G_INET_SOCKET_ADDRESS(remote);
  g_autofree char *client = hop_throttle_key(g_inet_socket_address_get_address(peer), nullptr);
  if (!http->options.trusts_proxy && count_calls(http, client) >= HOP_MAX_CONNECTIONS_EACH)
    return TRUE;

  Call *call = g_new(Call, 1);
  *call = (Call){http, g_object_ref(connection), g_object_ref(peer), g_steal_pointer(&client)};
  g_object_set_data(G_OBJECT(peer), "call", call);
  allow(call, http->options.timeout_s * 1000);
  g_ptr_array_add(http->calls, call);
  if (http->calls->len >= HOP_MAX_CONNECTIONS)
    g_socket_service_stop(http->listener);
  soup_server_accept_iostream(http->soup, G_IO_STREAM(connection), local, remote, nullptr);
  return TRUE;
}

HopHttp *hop_http_new(HopService *service, HopHttpOptions options) {
  HopHttp *http = g_new(HopHttp, 1);
  *http = (HopHttp){service,
                    options,
                    g_socket_service_new(),
                    soup_server_new("raw-paths", TRUE, nullptr),
                    hop_throttle_new(options.rate * HOP_READS_PER_SUBMISSION),
                    hop_throttle_new(options.rate),
                    g_ptr_array_new()};
  g_socket_listener_set_backlog(G_SOCKET_LISTENER(http->listener), HOP_MAX_CONNECTIONS);
  g_signal_connect_swapped(http->listener, "incoming", G_CALLBACK(on_incoming), http);
  g_signal_connect(http->soup, "request-started", G_CALLBACK(on_started), nullptr);
  soup_server_add_handler(http->soup, nullptr, on_request, http, nullptr);
  return http;
}

char *hop_http_listen(HopHttp *http, GInetAddress *address, guint16 port, GError **error) {
  g_autoptr(GSocketAddress) wanted = g_inet_socket_address_new(address, port);
  g_autoptr(GSocketAddress) bound = nullptr;
  if (!g_socket_listener_add_address(G_SOCKET_LISTENER(http->listener), wanted,
                                     G_SOCKET_TYPE_STREAM, G_SOCKET_PROTOCOL_TCP, nullptr, &bound,
                                     error))
    return nullptr;
  g_autofree char *host = g_inet_address_to_string(address);
  return g_uri_join(G_URI_FLAGS_NONE, "http", nullptr, host,
                    g_inet_socket_address_get_port(G_INET_SOCKET_ADDRESS(bound)), "", nullptr,
                    nullptr);
}

void hop_http_free(HopHttp *http) {
  http->is_closing = true;
  g_signal_handlers_disconnect_by_data(http->listener, http);
  g_socket_service_stop(http->listener);
  g_socket_listener_close(G_SOCKET_LISTENER(http->listener));
  for (guint index = 0; index < http->calls->len; index++) {
    Call *call = http->calls->pdata[index];
    allow(call, call->is_being_answered ? LAST_CALL_MS : 0);
  }
  while (http->calls->len > 0 || g_main_context_pending(nullptr))
    g_main_context_iteration(nullptr, TRUE);
  g_object_unref(http->listener);
  g_object_unref(http->soup);
  hop_throttle_free(http->reads);
  hop_throttle_free(http->submissions);
  g_ptr_array_unref(http->calls);
  g_free(http);
}
