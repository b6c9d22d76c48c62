#include "online/client.h"

#include "format/file.h"
#include "library/store.h"
#include "online/answer.h"
#include "online/check.h"
#include "online/fetch.h"

#include <glib/gi18n.h>
#include <libsoup/soup.h>
#include <string.h>

constexpr int PATIENCE_MS = 30000;
constexpr int FILE_PATIENCE = 10;
constexpr int MAX_TABLE_BYTES = 65536;
/* A replay grows when it is written in canonical form. */
constexpr gsize MAX_REPLAY_BYTES = 4 * HOP_MAX_BODY_BYTES;

static GUri *parse_with(const char *scheme, const char *text) {
  g_autofree char *whole = g_strconcat(scheme, text, nullptr);
  return g_uri_parse(whole, SOUP_HTTP_URI_FLAGS, nullptr);
}

static const char *missing_scheme(const char *text) {
  if (strstr(text, "://") != nullptr)
    return "";
  g_autoptr(GUri) uri = parse_with("http://", text);
  return uri != nullptr && hop_is_this_computer(uri) ? "http://" : "https://";
}

static GUri *parse_address(const char *typed) {
  g_autofree char *text = g_strstrip(g_strdup(typed));
  g_autoptr(GUri) uri = parse_with(missing_scheme(text), text);
  bool is_plain =
      uri != nullptr && strpbrk(text, "@?# \t\r\n") == nullptr &&
      g_strv_contains((const char *[]){"http", "https", nullptr}, g_uri_get_scheme(uri)) &&
      g_uri_get_host(uri) != nullptr && *g_uri_get_host(uri) != '\0';
  return is_plain ? g_steal_pointer(&uri) : nullptr;
}

HopClient *hop_client_new(const char *typed, const char *outbox_parent, GError **error) {
  g_autoptr(GUri) uri = parse_address(typed);
  if (uri == nullptr) {
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
                        _("Enter an address that starts with http:// or https://"));
    return nullptr;
  }
  char *address = g_uri_to_string(uri);
  for (char *last = address + strlen(address) - 1; *last == '/'; last--)
    *last = '\0';
  HopClient *client = g_atomic_rc_box_new(HopClient);
  *client = (HopClient){address, hop_outbox_folder(outbox_parent, address), PATIENCE_MS};
  return client;
}

static void client_clear(gpointer data) {
  HopClient *client = data;
  g_free(client->address);
  g_free(client->outbox);
}

void hop_client_unref(HopClient *client) {
  g_atomic_rc_box_release_full(client, client_clear);
}

/* Errands */

typedef struct Errand Errand;
struct Errand {
  gpointer (*work)(Errand *errand, GError **error);
  GDestroyNotify free_result;
  bool brings_file;

  /* What the work needs. */
  char *name, *folder, *fingerprint;
  gint64 record, score;
  HopLevel *level;
  GVariant *letter;

  HopClient *client;
  GCancellable *stop; /* By the caller, or by the deadline. */
  GSource *deadline;
};

static void errand_free(gpointer data) {
  Errand *errand = data;
  g_free(errand->name);
  g_free(errand->folder);
  g_free(errand->fingerprint);
  g_clear_pointer(&errand->level, hop_level_free);
  g_clear_pointer(&errand->letter, g_variant_unref);
  hop_client_unref(errand->client);
  g_object_unref(errand->stop);
  g_source_destroy(errand->deadline);
  g_source_unref(errand->deadline);
  g_free(errand);
}

static gboolean on_deadline(gpointer stop) {
  g_cancellable_cancel(stop);
  return G_SOURCE_REMOVE;
}

static void on_cancelled(GCancellable *cancellable, gpointer stop) {
  g_cancellable_cancel(stop);
}

static void run_errand(GTask *task, gpointer source, gpointer data, GCancellable *cancellable) {
  Errand *errand = data;
  gulong link =
      cancellable == nullptr
          ? 0
          : g_cancellable_connect(cancellable, G_CALLBACK(on_cancelled), errand->stop, nullptr);
  g_autoptr(GError) error = nullptr;
  gpointer result = errand->work(errand, &error);
  g_cancellable_disconnect(cancellable, link);
  if (result != nullptr)
    g_task_return_pointer(task, result, errand->free_result);
  else if (g_cancellable_is_cancelled(errand->stop) ||
           g_error_matches(error, G_IO_ERROR, G_IO_ERROR_TIMED_OUT))
    g_task_return_new_error(task, G_IO_ERROR, G_IO_ERROR_TIMED_OUT, "%s",
                            _("The server took too long to answer"));
  else
    g_task_return_error(task, g_steal_pointer(&error));
}

static void begin(HopClient *client, Errand errand, HopThen then) {
  g_autoptr(GTask) task = g_task_new(nullptr, then.cancellable, then.done, then.data);
  errand.client = g_atomic_rc_box_acquire(client);
  errand.stop = g_cancellable_new();
  errand.deadline =
      g_timeout_source_new(client->patience_ms * (errand.brings_file ? FILE_PATIENCE : 1));
  g_source_set_callback(errand.deadline, on_deadline, g_object_ref(errand.stop), g_object_unref);
  g_source_attach(errand.deadline, g_task_get_context(task));
  g_task_set_task_data(task, g_memdup2(&errand, sizeof errand), errand_free);
  g_task_run_in_thread(task, run_errand);
}

gpointer hop_client_finish(GAsyncResult *result, GError **error) {
  return g_task_propagate_pointer(G_TASK(result), error);
}

static GBytes *get(const Errand *errand, const char *collection, const char *name, gsize limit,
                   GError **error) {
  g_autofree char *path = g_strjoin("/", collection, name, nullptr);
  return hop_fetch(errand->client->address, path, nullptr, limit, errand->stop, error);
}

/* `meaning` is what was read from an answer. */
static gpointer understood(gpointer meaning, GError **error) {
  return meaning != nullptr ? meaning : hop_fetch_nonsense(error);
}

/* The calls */

static gpointer list(Errand *errand, GError **error) {
  g_autoptr(GBytes) answer = get(errand, HOP_PATH_FILES, nullptr, HOP_MAX_FILE_BYTES, error);
  return answer != nullptr ? understood(hop_read_offers(answer), error) : nullptr;
}

void hop_client_list(HopClient *client, HopThen then) {
  begin(client, (Errand){list, (GDestroyNotify)g_ptr_array_unref}, then);
}

static gpointer download(Errand *errand, GError **error) {
  g_autoptr(GBytes) answer = get(errand, HOP_PATH_FILES, errand->name, HOP_MAX_FILE_BYTES, error);
  if (answer == nullptr)
    return nullptr;
  g_autofree char *id = g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, answer);
  g_autoptr(HopFile) file = g_str_equal(id, errand->name) ? hop_file_read(answer) : nullptr;
  if (file == nullptr || (file->level == nullptr && file->pack == nullptr))
    return hop_fetch_nonsense(error);
  char *const *texts = file->level != nullptr ? file->level->text : file->pack->text;
  g_autofree char *path = hop_store(errand->folder, texts[HOP_TEXT_TITLE], answer, error);
  return path != nullptr ? hop_entry_new_for_file(path) : nullptr;
}

void hop_client_download(HopClient *client, const HopOffer *offer, const char *folder,
                         HopThen then) {
  begin(client, (Errand){download, g_object_unref, true, g_strdup(offer->id), g_strdup(folder)},
        then);
}

static gpointer read_table(Errand *errand, GError **error) {
  g_autoptr(GBytes) answer = get(errand, HOP_PATH_TABLES, errand->name, MAX_TABLE_BYTES, error);
  return answer != nullptr ? understood(hop_read_table(answer), error) : nullptr;
}

void hop_client_table(HopClient *client, const char *table, HopThen then) {
  begin(client, (Errand){read_table, (GDestroyNotify)g_ptr_array_unref, .name = g_strdup(table)},
        then);
}

void hop_ghost_free(HopGhost *ghost) {
  g_clear_pointer(&ghost->replay, hop_replay_free);
  g_clear_pointer(&ghost->level, hop_level_free);
  g_free(ghost);
}

static HopVenue *find_venue(Errand *errand, GError **error) {
  if (errand->level != nullptr)
    return hop_venue_new(g_steal_pointer(&errand->level));
  g_autoptr(GBytes) answer =
      get(errand, HOP_PATH_LEVELS, errand->fingerprint, HOP_MAX_FILE_BYTES, error);
  if (answer == nullptr)
    return nullptr;
  g_autoptr(HopFile) file = hop_file_read(answer);
  return understood(file->level != nullptr ? hop_venue_new(g_steal_pointer(&file->level)) : nullptr,
                    error);
}

static gpointer summon(Errand *errand, GError **error) {
  g_autofree char *id = g_strdup_printf("%" G_GINT64_FORMAT, errand->record);
  g_autoptr(GBytes) answer = get(errand, HOP_PATH_REPLAYS, id, MAX_REPLAY_BYTES, error);
  g_autoptr(HopVenue) venue = answer != nullptr ? find_venue(errand, error) : nullptr;
  if (venue == nullptr)
    return nullptr;
  g_autoptr(HopReplay) replay = hop_check_read(answer, nullptr);
  HopResult result;
  if (replay == nullptr || !hop_check_run(venue, errand->name, replay, &result, nullptr) ||
      result.score != errand->score) {
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                        _("This run does not play as the server says"));
    return nullptr;
  }
  HopGhost ghost = {g_steal_pointer(&replay), hop_level_copy(venue->level)};
  return g_memdup2(&ghost, sizeof ghost);
}

void hop_client_ghost(HopClient *client, const char *table, const HopRecord *record,
                      HopLevel *level, HopThen then) {
  begin(client,
        (Errand){summon, (GDestroyNotify)hop_ghost_free, level == nullptr, g_strdup(table),
                 .fingerprint = g_strdup(record->level), .record = record->id,
                 .score = record->result.score, .level = level},
        then);
}

bool hop_client_error_is_final(const GError *error) {
  return error->domain == HOP_REFUSAL && SOUP_STATUS_IS_CLIENT_ERROR(error->code) &&
         error->code != HOP_STATUS_TOO_MANY_REQUESTS;
}

static HopRecord *post(const Errand *errand, GError **error) {
  const char *table, *nickname;
  guint64 seed;
  g_autoptr(GVariant) replay = nullptr;
  g_variant_get(errand->letter, "(&s&st@ay)", &table, &nickname, &seed, &replay);
  g_autofree char *safe_table = g_uri_escape_string(table, "/", FALSE);
  g_autofree char *safe_nickname = g_uri_escape_string(nickname, nullptr, FALSE);
  g_autofree char *path = g_strdup_printf(HOP_PATH_TABLES "/%s?nickname=%s&seed=%" G_GUINT64_FORMAT,
                                          safe_table, safe_nickname, seed);
  g_autoptr(GBytes) body = g_variant_get_data_as_bytes(replay);
  g_autoptr(GBytes) answer =
      hop_fetch(errand->client->address, path, body, MAX_TABLE_BYTES, errand->stop, error);
  return answer != nullptr ? understood(hop_read_record(answer), error) : nullptr;
}

static gpointer submit(Errand *errand, GError **error) {
  const char *outbox = errand->client->outbox;
  g_autoptr(GError) unkept = nullptr;
  hop_outbox_keep(outbox, errand->letter, &unkept);
  HopRecord *record = post(errand, error);
  if (record != nullptr || hop_client_error_is_final(*error))
    hop_outbox_drop(outbox, errand->letter);
  else if (unkept != nullptr)
    g_prefix_error(error, "%s. ", unkept->message);
  return record;
}

void hop_client_submit(HopClient *client, GVariant *letter, HopThen then) {
  begin(client, (Errand){submit, (GDestroyNotify)hop_record_free, .letter = g_variant_ref(letter)},
        then);
}
