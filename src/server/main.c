#include "engine/program.h"
#include "online/http.h"
#include "online/log.h"

#include <glib-unix.h>
#include <glib/gi18n.h>
#include <stdio.h>

#define DATA_FOLDER ".hopwright-server"
constexpr int MAX_RATE = 1000000;
constexpr int MAX_TIMEOUT_S = 3600;
constexpr int EXIT_TROUBLE = 2;

static struct {
  char *listen, *data;
  GStrv folders;
  int port, rate, timeout;
  gboolean trusts_proxy, wants_version;
} options = {.port = 8642, .rate = 30, .timeout = 30};

static const GOptionEntry entries[] = {
    {"listen", 'l', 0, G_OPTION_ARG_STRING, &options.listen,
     N_("The IP address to listen on (default: 127.0.0.1)"), N_("ADDRESS")},
    {"port", 'p', 0, G_OPTION_ARG_INT, &options.port,
     N_("The port, or 0 for any that is free (default: 8642)"), "N"},
    {"data", 0, 0, G_OPTION_ARG_FILENAME, &options.data,
     N_("Where to keep the records (default: FOLDER/.hopwright-server)"), N_("PATH")},
    {"rate", 0, 0, G_OPTION_ARG_INT, &options.rate,
     N_("Runs a minute from each client, or 0 for no limit (default: 30)"), "N"},
    {"timeout", 0, 0, G_OPTION_ARG_INT, &options.timeout,
     N_("How long a client may take to send a request (default: 30)"), N_("SECONDS")},
    {"trust-proxy", 0, 0, G_OPTION_ARG_NONE, &options.trusts_proxy,
     N_("Tell clients apart by the last address in X-Forwarded-For")},
    {"version", 0, 0, G_OPTION_ARG_NONE, &options.wants_version, N_("Show the version")},
    {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options.folders, nullptr,
     N_("FOLDER")},
    G_OPTION_ENTRY_NULL,
};

static bool misuse(GError **error, const char *message) {
  g_set_error_literal(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, message);
  return false;
}

static bool is_within(const char *option, int value, int least, int most, GError **error) {
  if (value >= least && value <= most)
    return true;
  g_autofree char *message = g_strdup_printf(_("%s must be from %d to %d"), option, least, most);
  return misuse(error, message);
}

static gboolean on_signal(gpointer is_stopping) {
  *(bool *)is_stopping = true;
  return G_SOURCE_CONTINUE;
}

static bool serve(const char *folder, GInetAddress *address, GError **error) {
  static bool is_stopping;
  g_unix_signal_add(SIGTERM, on_signal, &is_stopping);
  g_unix_signal_add(SIGINT, on_signal, &is_stopping);

  g_autofree char *usual_data = g_build_filename(folder, DATA_FOLDER, nullptr);
  g_autoptr(HopService) service =
      hop_service_new(folder, options.data != nullptr ? options.data : usual_data, error);
  if (service == nullptr)
    return false;
  g_autoptr(HopHttp) http =
      hop_http_new(service, (HopHttpOptions){options.rate, options.timeout, options.trusts_proxy});
  g_autofree char *url = hop_http_listen(http, address, options.port, error);
  if (url == nullptr)
    return false;
  /* Alone on standard output, for a script to read. */
  puts(url);
  fflush(stdout);
  while (!is_stopping)
    g_main_context_iteration(nullptr, TRUE);
  return true;
}

static bool run(char **words, GError **error) {
  g_autoptr(GOptionContext) context = g_option_context_new(nullptr);
  g_option_context_set_summary(context,
                               _("Serves a folder of Hopwright levels, and keeps their records."));
  g_option_context_add_main_entries(context, entries, GETTEXT_PACKAGE);
  g_auto(GStrv) unparsed = g_strdupv(words);
  if (!g_option_context_parse_strv(context, &unparsed, error))
    return false;
  if (options.wants_version)
    return puts("hopwright-server " HOP_VERSION) >= 0;
  if (options.folders == nullptr || g_strv_length(options.folders) != 1)
    return misuse(error, _("Name one folder of levels to serve. “--help” lists the options."));
  g_autoptr(GInetAddress) address = options.listen != nullptr
                                        ? g_inet_address_new_from_string(options.listen)
                                        : g_inet_address_new_loopback(G_SOCKET_FAMILY_IPV4);
  if (address == nullptr)
    return misuse(error, _("--listen takes an IP address, such as 127.0.0.1 or ::1"));
  return is_within("--port", options.port, 0, G_MAXUINT16, error) &&
         is_within("--rate", options.rate, 0, MAX_RATE, error) &&
         is_within("--timeout", options.timeout, 1, MAX_TIMEOUT_S, error) &&
         serve(options.folders[0], address, error);
}

int main(int argc, char **argv) {
  hop_program_start();
  /* A full disk or a closed log fails one write, not the server. */
  signal(SIGXFSZ, SIG_IGN);
  signal(SIGPIPE, SIG_IGN);

  g_autoptr(GError) error = nullptr;
  if (run(argv, &error))
    return EXIT_SUCCESS;
  if (error != nullptr)
    hop_log("hopwright-server: %s", error->message);
  return EXIT_TROUBLE;
}
