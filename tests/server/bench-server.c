/* The real server on loopback, under submissions from many clients while one more reads tables.
 * Times are by the clock, and the clients share the processors with the server. */
#include "format/write.h"
#include "generate/generate.h"
#include "library/store.h"
#include "online/answer.h"
#include "online/runs.h"
#include "support/bench.h"

#include <signal.h>
#include <string.h>
#include <sys/resource.h>

constexpr int CLIENTS = 32;
constexpr int COURSES = 40;
constexpr int VARIANTS = 100;
constexpr int MOST_SECONDS = 20;
constexpr int RUN_MS = 60000;
constexpr int READ_PAUSE_US = 2000;

typedef struct {
  char *table;
  guint64 seed;
  HopReplay *replay;
  gint64 score;
} Course;

typedef struct {
  GSocketAddress *server;
  Course courses[COURSES];
  GPtrArray *requests; /* Of GString. */
  gint next, placed, taken, is_over;
  gint64 deadline;
  GArray *read_ms;
} Load;

/* The body of the answer, which must be a success. */
static GBytes *exchange(const Load *load, const GString *request) {
  g_autoptr(GSocket) socket = g_socket_new(G_SOCKET_FAMILY_IPV4, G_SOCKET_TYPE_STREAM, 0, nullptr);
  g_socket_set_timeout(socket, MOST_SECONDS);
  g_assert_true(g_socket_connect(socket, load->server, nullptr, nullptr));
  for (gssize sent = 0, count; sent < (gssize)request->len; sent += count) {
    count = g_socket_send(socket, request->str + sent, request->len - sent, nullptr, nullptr);
    g_assert_cmpint(count, >, 0);
  }
  char answer[8192];
  gsize size = 0;
  for (gssize count; (count = g_socket_receive(socket, answer + size, sizeof answer - 1 - size,
                                               nullptr, nullptr)) > 0;)
    size += count;
  answer[size] = '\0';
  g_assert_true(g_str_has_prefix(answer, "HTTP/1.1 200 "));
  const char *body = strstr(answer, "\r\n\r\n");
  return g_bytes_new(body, answer + size - body);
}

static gpointer keep_submitting(gpointer data) {
  Load *load = data;
  for (guint index; (index = g_atomic_int_add(&load->next, 1)) < load->requests->len &&
                    g_get_monotonic_time() < load->deadline;) {
    g_autoptr(GBytes) answer = exchange(load, load->requests->pdata[index]);
    g_autoptr(HopRecord) record = hop_read_record(answer);
    g_assert_cmpint(record->result.score, ==, load->courses[index % COURSES].score);
    g_atomic_int_add(&load->placed, record->place != 0);
    g_atomic_int_inc(&load->taken);
  }
  return nullptr;
}

static gpointer keep_reading(gpointer data) {
  Load *load = data;
  g_autoptr(GString) request = g_string_new(nullptr);
  do {
    g_string_printf(request, "GET " HOP_PATH_TABLES "/%s HTTP/1.1\r\nHost: localhost\r\n\r\n",
                    load->courses[load->read_ms->len % COURSES].table);
    gint64 start = g_get_monotonic_time();
    g_bytes_unref(exchange(load, request));
    double ms = (double)(g_get_monotonic_time() - start) / 1e3;
    g_array_append_val(load->read_ms, ms);
    g_usleep(READ_PAUSE_US);
  } while (!g_atomic_int_get(&load->is_over));
  return nullptr;
}

static gint64 ticks_of_a_run(const HopGame *game) {
  g_autoptr(HopLevel) level = hop_level_new(game);
  return hop_rules_ticks(&level->rules, RUN_MS);
}

static Course level_course(const HopGame *game, guint64 seed, const char *folder) {
  for (guint length = 20;; length += length / 8) {
    g_autoptr(HopLevel) level = hop_generate(game, seed, length, 3);
    g_autoptr(HopReplay) replay = winning_run(level);
    if (replay->ticks < ticks_of_a_run(game))
      continue;
    g_autoptr(GBytes) bytes = hop_level_write(level);
    g_free(hop_store(folder, level->text[HOP_TEXT_TITLE], bytes, nullptr));
    gint64 score = hop_result_of_run(level, replay, false).score;
    return (Course){hop_level_fingerprint(level), 0, g_steal_pointer(&replay), score};
  }
}

static Course endless_course(const HopGame *game, guint64 seed, const char *folder) {
  g_autoptr(HopLevel) dealt = nullptr;
  HopReplay *replay = endless_run(game, game->presets, seed, ticks_of_a_run(game), &dealt);
  return (Course){hop_table_endless(game, game->presets), seed, replay,
                  hop_result_of_run(dealt, replay, true).score};
}

static void free_string(gpointer string) {
  g_string_free(string, TRUE);
}

/* No two are alike, and each has fewer presses than the last, so many earn a place. */
static GPtrArray *write_requests(const Course *courses) {
  GPtrArray *requests = g_ptr_array_new_with_free_func(free_string);
  for (guint index = 0; index < COURSES * VARIANTS; index++) {
    const Course *course = &courses[index % COURSES];
    g_autoptr(GBytes) body = write_variant(course->replay, VARIANTS - 1 - index / COURSES);
    gsize size;
    const char *json = g_bytes_get_data(body, &size);
    GString *request = g_string_new(nullptr);
    g_string_printf(request,
                    "POST " HOP_PATH_TABLES "/%s?nickname=Bench&seed=%" G_GUINT64_FORMAT
                    " HTTP/1.1\r\nHost: localhost\r\nContent-Length: %zu\r\n\r\n",
                    course->table, course->seed, size);
    g_ptr_array_add(requests, g_string_append_len(request, json, size));
  }
  return requests;
}

static GSubprocess *start_server(const char *program, const char *folder,
                                 GSocketAddress **address) {
  GSubprocess *server =
      g_subprocess_new(G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_SILENCE, nullptr,
                       program, "--port=0", "--rate=0", folder, nullptr);
  g_autoptr(GDataInputStream) output =
      g_data_input_stream_new(g_subprocess_get_stdout_pipe(server));
  g_autofree char *line = g_data_input_stream_read_line(output, nullptr, nullptr, nullptr);
  g_autoptr(GUri) uri = g_uri_parse(line, G_URI_FLAGS_NONE, nullptr);
  *address = g_inet_socket_address_new_from_string(g_uri_get_host(uri), g_uri_get_port(uri));
  return server;
}

/* In milliseconds. */
static double apply(Load *load) {
  gint64 start = g_get_monotonic_time();
  load->deadline = start + MOST_SECONDS * G_TIME_SPAN_SECOND;
  GThread *reader = g_thread_new("reader", keep_reading, load), *clients[CLIENTS];
  for (int index = 0; index < CLIENTS; index++)
    clients[index] = g_thread_new("client", keep_submitting, load);
  for (int index = 0; index < CLIENTS; index++)
    g_thread_join(clients[index]);
  double ms = (double)(g_get_monotonic_time() - start) / 1e3;
  g_atomic_int_set(&load->is_over, true);
  g_thread_join(reader);
  return ms;
}

static double children_ms(void) {
  struct rusage usage;
  getrusage(RUSAGE_CHILDREN, &usage);
  return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1e3 +
         (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e3;
}

static int compare_times(gconstpointer a, gconstpointer b) {
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void measure(const char *program,
                    Course (*make_course)(const HopGame *, guint64, const char *)) {
  const char *folder = g_get_user_data_dir();
  g_mkdir_with_parents(folder, 0700);
  Load load = {.read_ms = g_array_new(FALSE, FALSE, sizeof(double))};
  for (int index = 0; index < COURSES; index++)
    load.courses[index] = make_course(index % 2 ? &hop_jump : &hop_flap, 100 + index, folder);
  load.requests = write_requests(load.courses);

  double earlier_ms = children_ms();
  g_autoptr(GSubprocess) server = start_server(program, folder, &load.server);
  double ms = apply(&load);
  g_subprocess_send_signal(server, SIGTERM);
  g_assert_true(g_subprocess_wait_check(server, nullptr, nullptr));

  g_array_sort(load.read_ms, compare_times);
  const double *reads = (double *)load.read_ms->data;
  g_print("%d one-minute runs, of which %d earned a place; %u reads\n", load.taken, load.placed,
          load.read_ms->len);
  bench_report("1,000 runs, checked and answered", ms * 1000 / load.taken, 1000);
  bench_report("  the server's processor time for them",
               (children_ms() - earlier_ms) * 1000 / load.taken, 1000);
  bench_report("a read under that load: median", reads[load.read_ms->len / 2], 50);
  bench_report("  99th percentile", reads[load.read_ms->len * 99 / 100], 50);
  bench_report("  slowest", reads[load.read_ms->len - 1], 50);

  for (int index = 0; index < COURSES; index++) {
    g_free(load.courses[index].table);
    hop_replay_free(load.courses[index].replay);
  }
  g_ptr_array_unref(load.requests);
  g_array_unref(load.read_ms);
  g_object_unref(load.server);
}

static void bench_levels(gconstpointer program) {
  measure(program, level_course);
}

static void bench_endless(gconstpointer program) {
  measure(program, endless_course);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, nullptr);
  g_assert_cmpint(argc, ==, 2);
  g_test_add_data_func("/server/levels", argv[1], bench_levels);
  g_test_add_data_func("/server/endless", argv[1], bench_endless);
  return g_test_run();
}
