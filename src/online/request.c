#include "online/request.h"

#include <glib/gi18n.h>
#include <libsoup/soup.h>
#include <string.h>

void hop_request_free(HopRequest *request) {
  g_free(request->name);
  g_free(request->nickname);
  g_free(request);
}

static bool read_day(const char *text, GDate *day) {
  g_autofree char *noon = g_strconcat(text, "T12:00:00Z", nullptr);
  g_autoptr(GDateTime) time =
      g_str_is_ascii(noon) ? g_date_time_new_from_iso8601(noon, nullptr) : nullptr;
  if (time != nullptr)
    g_date_set_dmy(day, g_date_time_get_day_of_month(time), g_date_time_get_month(time),
                   g_date_time_get_year(time));
  return time != nullptr;
}

/* Takes `name`. */
static bool is_named(const HopRequest *request, char *name) {
  g_autofree char *owned = name;
  return g_str_equal(request->name, owned);
}

/* By comparison with the names that we write, so that each table has exactly one. `last` is the
 * part of the name after its last slash. */
static bool read_mode(HopRequest *request, const HopGame *game, const char *last) {
  if (read_day(last, &request->day) && is_named(request, hop_table_daily(game, &request->day)))
    return true;
  if (game->takes_turns) {
    guint64 number = 0;
    g_ascii_string_to_unsigned(last, 10, 1, HOP_MAX_SERIES_NUMBER, &number, nullptr);
    request->number = number != 0 && is_named(request, hop_table_series(game, number)) ? number : 0;
    return request->number != 0;
  }
  for (guint index = 0; index < game->preset_count; index++) {
    if (is_named(request, hop_table_endless(game, &game->presets[index])))
      request->endless = &game->presets[index];
  }
  return request->endless != nullptr;
}

static bool read_table(HopRequest *request) {
  const char *slash = strrchr(request->name, '/');
  for (HopGameId id = 0; slash != nullptr && id < HOP_GAME_COUNT; id++) {
    if (read_mode(request, hop_games[id], slash + 1)) {
      request->game = hop_games[id];
      return true;
    }
  }
  return hop_is_digest(request->name);
}

static bool read_digest(HopRequest *request) {
  return hop_is_digest(request->name);
}

static bool read_record(HopRequest *request) {
  return g_ascii_string_to_signed(request->name, 10, 1, G_MAXINT64, &request->record, nullptr);
}

static bool read_path(HopRequest *request, const char *path) {
  static const struct {
    const char *prefix;
    HopAsk ask;
    bool (*read_name)(HopRequest *request);
  } routes[] = {
      {HOP_PATH_FILES "/", HOP_ASK_FILE, read_digest},
      {HOP_PATH_LEVELS "/", HOP_ASK_LEVEL, read_digest},
      {HOP_PATH_TABLES "/", HOP_ASK_TABLE, read_table},
      {HOP_PATH_REPLAYS "/", HOP_ASK_REPLAY, read_record},
  };
  for (gsize index = 0; index < G_N_ELEMENTS(routes); index++) {
    if (g_str_has_prefix(path, routes[index].prefix)) {
      request->ask = routes[index].ask;
      request->name = g_strdup(path + strlen(routes[index].prefix));
      return routes[index].read_name(request);
    }
  }
  request->ask = HOP_ASK_FILES;
  return g_str_equal(path, HOP_PATH_FILES);
}

static bool read_submission(HopRequest *request, const char *query, GError **error) {
  request->ask = HOP_ASK_TO_SUBMIT;
  g_autoptr(GHashTable) values =
      g_uri_parse_params(query != nullptr ? query : "", -1, "&", G_URI_PARAMS_WWW_FORM, nullptr);
  if (values == nullptr)
    return hop_refuse(error, SOUP_STATUS_BAD_REQUEST, _("The query must be percent-encoded UTF-8"));
  request->nickname = hop_nickname_clean(g_hash_table_lookup(values, "nickname"));
  if (*request->nickname == '\0')
    return hop_refuse(error, SOUP_STATUS_BAD_REQUEST, _("A run needs a “nickname”"));
  const char *seed = g_hash_table_lookup(values, "seed");
  if (request->endless != nullptr &&
      (seed == nullptr ||
       !g_ascii_string_to_unsigned(seed, 10, 0, G_MAXUINT64, &request->seed, nullptr)))
    return hop_refuse(error, SOUP_STATUS_BAD_REQUEST,
                      _("An endless run needs its “seed”, a whole number"));
  return true;
}

static bool read_request(HopRequest *request, const char *method, const char *path,
                         const char *query, GError **error) {
  if (!read_path(request, path))
    return hop_refuse(error, SOUP_STATUS_NOT_FOUND,
                      _("There is nothing at this address. The levels are listed at %s"),
                      HOP_PATH_FILES);
  if (request->ask == HOP_ASK_TABLE && g_str_equal(method, "POST"))
    return read_submission(request, query, error);
  return g_str_equal(method, "GET") || g_str_equal(method, "HEAD") ||
         hop_refuse(error, SOUP_STATUS_METHOD_NOT_ALLOWED,
                    _("Use GET to read, and POST to submit a run to a table"));
}

HopRequest *hop_request_parse(const char *method, const char *path, const char *query,
                              GError **error) {
  g_autoptr(HopRequest) request = g_new0(HopRequest, 1);
  return read_request(request, method, path, query, error) ? g_steal_pointer(&request) : nullptr;
}
