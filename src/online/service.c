#include "online/service.h"

#include "format/write.h"
#include "library/library.h"
#include "online/answer.h"
#include "online/check.h"
#include "online/clerk.h"
#include "online/dealer.h"
#include "online/log.h"
#include "online/shelf.h"

#include <glib/gi18n.h>
#include <libsoup/soup.h>

struct HopService {
  HopLibrary *library;
  HopShelf *shelf;
  bool is_restocking, is_stale;

  char *records_path;
  HopRecords *tables; /* For the main loop. */
  HopVenueDealer *dealer;
  GThreadPool *checkers;
  HopClerk *clerk;
};

/* The data of a request's GTask. */
typedef struct {
  HopService *service;
  HopRequest *request;
  GBytes *body;
  HopVenue *venue; /* The level that it is about, once that is known. */
  HopCandidate *run;
} Job;

static void job_free(gpointer data) {
  Job *job = data;
  hop_request_free(job->request);
  g_bytes_unref(job->body);
  g_clear_pointer(&job->run, hop_candidate_free);
  g_clear_pointer(&job->venue, hop_venue_unref);
  g_free(job);
}

/* Takes `answer`, which is nullptr if there is an error. */
static void reply(GTask *task, GBytes *answer, const GError *error) {
  if (error == nullptr) {
    g_task_return_pointer(task, answer, (GDestroyNotify)g_bytes_unref);
  } else if (error->domain == HOP_REFUSAL) {
    g_task_return_error(task, g_error_copy(error));
  } else if (g_error_matches(error, HOP_RECORDS_ERROR, HOP_RECORDS_ERROR_NOT_FOUND)) {
    g_task_return_new_error(task, HOP_REFUSAL, SOUP_STATUS_NOT_FOUND, "%s", error->message);
  } else {
    /* The cause names the server's own files. */
    hop_log("%s", error->message);
    g_task_return_new_error(task, HOP_REFUSAL, SOUP_STATUS_SERVICE_UNAVAILABLE, "%s",
                            _("The server cannot use its records just now"));
  }
}

/* Submissions: from a checker to the clerk, each of which holds a reference to the task. */

static void on_entered(gpointer data, const GError *error) {
  g_autoptr(GTask) task = data;
  const Job *job = g_task_get_task_data(task);
  const HopRecord *record = job->run->record;
  if (error == nullptr && record->place != 0)
    hop_log(_("Place %d in %s: “%s” scored %d"), record->place, job->request->name,
            record->nickname, (int)record->result.score);
  reply(task, error == nullptr ? hop_write_record(record) : nullptr, error);
}

static bool play(Job *job, const HopReplay *replay, HopResult *result, GError **error) {
  const HopRequest *request = job->request;
  if (request->endless != nullptr) {
    job->venue =
        hop_check_endless(request->game, request->endless, request->seed, replay, result, error);
    return job->venue != nullptr;
  }
  if (request->game != nullptr)
    job->venue = hop_venue_deal(job->service->dealer, request, error);
  return job->venue != nullptr && hop_check_run(job->venue, request->name, replay, result, error);
}

static HopCandidate *check(Job *job, GError **error) {
  const HopRequest *request = job->request;
  g_autoptr(HopReplay) replay = hop_check_read(job->body, error);
  HopResult result;
  if (replay == nullptr || !play(job, replay, &result, error))
    return nullptr;
  return hop_candidate_new(request->name, job->venue->level, job->venue->fingerprint, replay,
                           result, request->nickname);
}

static void take_submission(gpointer data, gpointer unused) {
  g_autoptr(GTask) task = data;
  Job *job = g_task_get_task_data(task);
  g_autoptr(GError) error = nullptr;
  job->run = check(job, &error);
  if (job->run != nullptr) {
    hop_clerk_hand_in(job->service->clerk, job->run, g_steal_pointer(&task));
  } else {
    hop_log(_("Refused a run by “%s” for %s: %s"), job->request->nickname, job->request->name,
            error->message);
    reply(task, nullptr, error);
  }
}

/* Reading */

static GBytes *write_document(const Job *job, HopRecords *records, GError **error) {
  if (job->venue != nullptr)
    return hop_venue_write(job->venue);
  if (job->request->ask == HOP_ASK_LEVEL) {
    g_autoptr(HopLevel) level = hop_records_find_level(records, job->request->name, error);
    return level != nullptr ? hop_level_write(level) : nullptr;
  }
  g_autoptr(HopReplay) replay = hop_records_replay(records, job->request->record, error);
  return replay != nullptr ? hop_replay_write(replay) : nullptr;
}

static void send_document(GTask *task, gpointer source, gpointer data, GCancellable *cancellable) {
  const Job *job = data;
  g_autoptr(HopRecords) records = hop_records_new_logged(job->service->records_path);
  g_autoptr(GError) error = nullptr;
  GBytes *document = write_document(job, records, &error);
  hop_log_damage(records);
  reply(task, document, error);
}

static void send_table(HopService *service, GTask *task, const char *name) {
  g_autoptr(GError) error = nullptr;
  g_autoptr(GPtrArray) records = hop_records_list(service->tables, name, &error);
  hop_log_damage(service->tables);
  reply(task, records != nullptr ? hop_write_table(records) : nullptr, error);
}

static void send_from_shelf(GTask *task, GBytes *bytes) {
  if (bytes != nullptr)
    reply(task, g_bytes_ref(bytes), nullptr);
  else
    g_task_return_new_error(task, HOP_REFUSAL, SOUP_STATUS_NOT_FOUND, "%s",
                            _("The server does not have this level"));
}

void hop_service_answer(HopService *service, HopRequest *request, GBytes *body,
                        GAsyncReadyCallback answered, gpointer data) {
  g_autoptr(GTask) task = g_task_new(nullptr, nullptr, answered, data);
  HopVenue *venue =
      request->name != nullptr ? hop_shelf_venue(service->shelf, request->name) : nullptr;
  Job job = {service, request, g_bytes_ref(body),
             venue != nullptr ? hop_venue_ref(venue) : nullptr};
  g_task_set_task_data(task, g_memdup2(&job, sizeof job), job_free);

  if (request->ask == HOP_ASK_FILES)
    send_from_shelf(task, hop_shelf_listing(service->shelf));
  else if (request->ask == HOP_ASK_FILE)
    send_from_shelf(task, hop_shelf_file(service->shelf, request->name));
  else if (request->ask == HOP_ASK_LEVEL || request->ask == HOP_ASK_REPLAY)
    g_task_run_in_thread(task, send_document);
  else if (venue == nullptr && request->game == nullptr)
    send_from_shelf(task, nullptr);
  else if (request->ask == HOP_ASK_TABLE)
    send_table(service, task, request->name);
  else
    g_thread_pool_push(service->checkers, g_steal_pointer(&task), nullptr);
}

GBytes *hop_service_finish(GAsyncResult *result, GError **error) {
  return g_task_propagate_pointer(G_TASK(result), error);
}

/* Following the folder */

typedef struct {
  GPtrArray *entries;
  const HopShelf *before;
} Delivery;

static void restock(HopService *service);

static void make_shelf(GTask *task, gpointer source, gpointer data, GCancellable *cancellable) {
  const Delivery *delivery = data;
  g_autoptr(GPtrArray) entries = delivery->entries;
  g_task_return_pointer(task, hop_shelf_new(entries, delivery->before), nullptr);
}

static void on_shelf_made(GObject *source, GAsyncResult *result, gpointer data) {
  HopService *service = data;
  g_clear_pointer(&service->shelf, hop_shelf_free);
  service->shelf = g_task_propagate_pointer(G_TASK(result), nullptr);
  service->is_restocking = false;
  if (service->is_stale)
    restock(service);
}

static void restock(HopService *service) {
  service->is_stale = service->is_restocking;
  if (service->is_restocking)
    return;
  service->is_restocking = true;
  Delivery delivery = {g_ptr_array_new_with_free_func(g_object_unref), service->shelf};
  GListModel *files = hop_library_files(service->library);
  for (guint place = 0; place < g_list_model_get_n_items(files); place++)
    g_ptr_array_add(delivery.entries, g_list_model_get_item(files, place));
  g_autoptr(GTask) task = g_task_new(nullptr, nullptr, on_shelf_made, service);
  g_task_set_task_data(task, g_memdup2(&delivery, sizeof delivery), g_free);
  g_task_run_in_thread(task, make_shelf);
}

HopService *hop_service_new(const char *folder, const char *data_folder, GError **error) {
  g_autoptr(GDir) readable = g_dir_open(folder, 0, error);
  g_autofree char *path = g_build_filename(data_folder, "records.sqlite", nullptr);
  g_autoptr(HopRecords) records = hop_records_new_logged(path);
  /* Entering nothing shows now whether the records can be written. */
  if (readable == nullptr || !hop_records_enter(records, nullptr, 0, error))
    return nullptr;
  hop_log_damage(records);

  HopService *service = g_new0(HopService, 1);
  service->tables = g_steal_pointer(&records);
  service->clerk = hop_clerk_new(path, on_entered);
  service->records_path = g_steal_pointer(&path);
  service->dealer = hop_venue_dealer_new();
  service->checkers =
      g_thread_pool_new(take_submission, nullptr, (int)g_get_num_processors(), TRUE, nullptr);
  service->library = hop_library_new(folder, data_folder);
  g_signal_connect_swapped(service->library, "scanned", G_CALLBACK(restock), service);
  while (service->shelf == nullptr)
    g_main_context_iteration(nullptr, TRUE);
  return service;
}

void hop_service_free(HopService *service) {
  g_signal_handlers_disconnect_by_data(service->library, service);
  while (service->is_restocking)
    g_main_context_iteration(nullptr, TRUE);
  g_object_unref(service->library);
  hop_shelf_free(service->shelf);
  g_thread_pool_free(service->checkers, FALSE, TRUE);
  hop_venue_dealer_free(service->dealer);
  hop_clerk_free(service->clerk);
  hop_records_free(service->tables);
  g_free(service->records_path);
  g_free(service);
}
