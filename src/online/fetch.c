#include "online/fetch.h"

#include "online/answer.h"

#include <glib/gi18n.h>
#include <libsoup/soup.h>

constexpr int SILENCE_S = 20;
constexpr int CHUNK_BYTES = 65536;

gpointer hop_fetch_nonsense(GError **error) {
  g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                      _("The server’s answer makes no sense to Hopwright"));
  return nullptr;
}

static GBytes *read_at_most(GInputStream *stream, gsize limit, GCancellable *cancellable,
                            GError **error) {
  g_autoptr(GByteArray) all = g_byte_array_new();
  while (all->len <= limit) {
    guint8 chunk[CHUNK_BYTES];
    gssize count = g_input_stream_read(stream, chunk, sizeof chunk, cancellable, error);
    if (count <= 0)
      return count == 0 ? g_byte_array_free_to_bytes(g_steal_pointer(&all)) : nullptr;
    g_byte_array_append(all, chunk, count);
  }
  g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE,
                      _("The server’s answer is too large"));
  return nullptr;
}

bool hop_is_this_computer(GUri *uri) {
  g_autoptr(GInetAddress) host = g_inet_address_new_from_string(g_uri_get_host(uri));
  return host != nullptr ? g_inet_address_get_is_loopback(host)
                         : g_ascii_strcasecmp(g_uri_get_host(uri), "localhost") == 0;
}

/* The system's proxy could not reach a server on this computer. */
static SoupSession *session_for(GUri *uri) {
  SoupSession *session = soup_session_new_with_options("timeout", SILENCE_S, "user-agent",
                                                       "Hopwright/" HOP_VERSION, nullptr);
  if (hop_is_this_computer(uri))
    soup_session_set_proxy_resolver(session, nullptr);
  return session;
}

/* Only our own server's word is a HOP_REFUSAL: a proxy's error page says nothing of the request. */
static void explain_status(SoupMessage *message, GBytes *answer, GError **error) {
  int status = soup_message_get_status(message);
  g_autofree char *reason = hop_read_refusal(answer);
  if (reason != nullptr)
    hop_refuse(error, status, "%s", reason);
  else
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_FAILED,
                _("No Hopwright server answered at this address (HTTP status %d)"), status);
}

GBytes *hop_fetch(const char *address, const char *path, GBytes *body, gsize limit,
                  GCancellable *cancellable, GError **error) {
  g_autofree char *url = g_strconcat(address, path, nullptr);
  g_autoptr(SoupMessage) message = soup_message_new(body != nullptr ? "POST" : "GET", url);
  soup_message_add_flags(message, SOUP_MESSAGE_NO_REDIRECT);
  if (body != nullptr)
    soup_message_set_request_body_from_bytes(message, "application/json", body);
  g_autoptr(SoupSession) session = session_for(soup_message_get_uri(message));
  g_autoptr(GInputStream) stream = soup_session_send(session, message, cancellable, error);
  if (stream == nullptr)
    return nullptr;
  g_autoptr(GBytes) answer = read_at_most(stream, limit, cancellable, error);

  /* Closing reads on to the end of the answer, unless it is cancelled. */
  g_autoptr(GCancellable) at_once = g_cancellable_new();
  if (answer == nullptr)
    g_cancellable_cancel(at_once);
  g_input_stream_close(stream, at_once, nullptr);

  if (answer == nullptr || soup_message_get_status(message) == SOUP_STATUS_OK)
    return g_steal_pointer(&answer);
  explain_status(message, answer, error);
  return nullptr;
}
