#include "library/previews.h"

#include "library/cache.h"

/* Each pool is one thread, so the painter and the solver each have one user. */
struct HopPreviews {
  char *folder;
  GThreadPool *quick, *slow;
  HopPainter *painter;
  HopSolver *solver;
  bool is_pruned; /* The slow thread's. */

  GMutex lock; /* Guards the rest. */
  bool is_closing;
  GCancellable *solving;
};

typedef struct {
  void (*serve)(HopPreviews *previews, GTask *task);
  int width, height;
} Request;

static cairo_status_t read_bytes(void *rest, unsigned char *data, unsigned int size) {
  return g_input_stream_read(rest, data, size, nullptr, nullptr) == size ? CAIRO_STATUS_SUCCESS
                                                                         : CAIRO_STATUS_READ_ERROR;
}

static cairo_status_t write_bytes(void *array, const unsigned char *data, unsigned int size) {
  g_byte_array_append(array, data, size);
  return CAIRO_STATUS_SUCCESS;
}

static cairo_surface_t *recall_picture(const HopPreviews *previews, const char *name) {
  g_autoptr(GBytes) png = hop_cache_read(previews->folder, name);
  if (png == nullptr)
    return nullptr;
  g_autoptr(GInputStream) stream = g_memory_input_stream_new_from_bytes(png);
  cairo_surface_t *picture = cairo_image_surface_create_from_png_stream(read_bytes, stream);
  if (cairo_surface_status(picture) != CAIRO_STATUS_SUCCESS)
    g_clear_pointer(&picture, cairo_surface_destroy);
  return picture;
}

static void keep_picture(const HopPreviews *previews, const char *name, cairo_surface_t *picture) {
  g_autoptr(GByteArray) png = g_byte_array_new();
  if (cairo_surface_write_to_png_stream(picture, write_bytes, png) == CAIRO_STATUS_SUCCESS)
    hop_cache_write(previews->folder, name, png->data, png->len);
}

static char *picture_name(const char *fingerprint, HopThemeId theme, const Request *request) {
  return g_strdup_printf("%s-%s-%dx%d.png", fingerprint, hop_theme_choices[theme].key,
                         request->width, request->height);
}

/* nullptr if it has failed the task. */
static HopLevel *load_level(GTask *task) {
  GError *error = nullptr;
  HopLevel *level = hop_entry_load(g_task_get_source_object(task), &error);
  if (level == nullptr)
    g_task_return_error(task, error);
  return level;
}

static void draw(HopPreviews *previews, GTask *task) {
  const HopEntry *entry = g_task_get_source_object(task);
  const Request *request = g_task_get_task_data(task);
  g_autofree char *name = picture_name(entry->fingerprint, entry->theme, request);
  cairo_surface_t *picture = recall_picture(previews, name);
  if (picture == nullptr) {
    g_autoptr(HopLevel) level = load_level(task);
    if (level == nullptr)
      return;
    picture = cairo_image_surface_create(CAIRO_FORMAT_RGB24, request->width, request->height);
    cairo_t *cr = cairo_create(picture);
    hop_paint_thumbnail(previews->painter, cr, level, request->width, request->height);
    cairo_destroy(cr);
    if (hop_level_theme(level) == entry->theme)
      keep_picture(previews, name, picture);
  }
  g_task_return_pointer(task, picture, (GDestroyNotify)cairo_surface_destroy);
}

/* A judgement is kept, and passed back, as one digit: the stars, or 0 for impossible. Undecided is
 * not kept, since a `proof` can settle it without changing the fingerprint. */
constexpr int UNDECIDED_DIGIT = HOP_MAX_STARS + 1;

static char *verdict_name(GTask *task) {
  return g_strconcat(HOP_ENTRY(g_task_get_source_object(task))->fingerprint, ".stars", nullptr);
}

static bool recall_verdict(const HopPreviews *previews, GTask *task) {
  g_autofree char *name = verdict_name(task);
  g_autoptr(GBytes) kept = hop_cache_read(previews->folder, name);
  if (kept == nullptr || g_bytes_get_size(kept) != 1)
    return false;
  int digit = g_ascii_digit_value(*(const char *)g_bytes_get_data(kept, nullptr));
  if (digit < 0 || digit > HOP_MAX_STARS)
    return false;
  g_task_return_int(task, digit);
  return true;
}

static void stop_solving(GCancellable *request, gpointer solving) {
  g_cancellable_cancel(solving);
}

/* Fires when the task is cancelled or the previews close. */
static GCancellable *begin_solving(HopPreviews *previews) {
  g_mutex_lock(&previews->lock);
  if (!previews->is_closing)
    g_cancellable_reset(previews->solving);
  g_mutex_unlock(&previews->lock);
  return previews->solving;
}

static int solve(HopSolver *solver, const HopLevel *level, GCancellable *cancellable) {
  if (hop_solver_solve(solver, level, HOP_DEFAULT_BUDGET, cancellable) == HOP_IMPOSSIBLE)
    return 0;
  g_autoptr(HopRating) rating = hop_solver_rate(solver);
  return rating != nullptr ? rating->stars : UNDECIDED_DIGIT;
}

static void return_cancelled(GTask *task) {
  g_task_return_new_error(task, G_IO_ERROR, G_IO_ERROR_CANCELLED, "The library was closed");
}

static void judge_afresh(HopPreviews *previews, GTask *task) {
  if (!previews->is_pruned)
    hop_cache_prune(previews->folder);
  previews->is_pruned = true;
  if (recall_verdict(previews, task))
    return;
  g_autoptr(HopLevel) level = load_level(task);
  if (level == nullptr)
    return;

  GCancellable *solving = begin_solving(previews), *request = g_task_get_cancellable(task);
  gulong link = request != nullptr
                    ? g_cancellable_connect(request, G_CALLBACK(stop_solving), solving, nullptr)
                    : 0;
  int digit = solve(previews->solver, level, solving);
  g_cancellable_disconnect(request, link);
  if (g_cancellable_is_cancelled(solving)) {
    return_cancelled(task);
    return;
  }
  g_autofree char *name = verdict_name(task);
  if (digit != UNDECIDED_DIGIT)
    hop_cache_write(previews->folder, name, (char[]){(char)('0' + digit)}, 1);
  g_task_return_int(task, digit);
}

static void judge(HopPreviews *previews, GTask *task) {
  if (recall_verdict(previews, task))
    return;
  ((Request *)g_task_get_task_data(task))->serve = judge_afresh;
  g_thread_pool_push(previews->slow, g_object_ref(task), nullptr);
}

static bool is_closing(HopPreviews *previews) {
  g_mutex_lock(&previews->lock);
  bool closing = previews->is_closing;
  g_mutex_unlock(&previews->lock);
  return closing;
}

static void serve(gpointer data, gpointer previews) {
  g_autoptr(GTask) task = data;
  if (is_closing(previews))
    return_cancelled(task);
  else if (!g_task_return_error_if_cancelled(task))
    ((Request *)g_task_get_task_data(task))->serve(previews, task);
}

HopPreviews *hop_previews_new(const char *cache_folder) {
  HopPreviews *previews = g_new0(HopPreviews, 1);
  g_mutex_init(&previews->lock);
  previews->folder = hop_cache_folder(cache_folder);
  previews->painter = hop_painter_new();
  previews->solver = hop_solver_new();
  previews->solving = g_cancellable_new();
  previews->quick = g_thread_pool_new(serve, previews, 1, FALSE, nullptr);
  previews->slow = g_thread_pool_new(serve, previews, 1, FALSE, nullptr);
  return previews;
}

void hop_previews_free(HopPreviews *previews) {
  g_mutex_lock(&previews->lock);
  previews->is_closing = true;
  g_cancellable_cancel(previews->solving);
  g_mutex_unlock(&previews->lock);
  g_thread_pool_free(previews->quick, FALSE, TRUE);
  g_thread_pool_free(previews->slow, FALSE, TRUE);
  g_object_unref(previews->solving);
  hop_solver_free(previews->solver);
  hop_painter_free(previews->painter);
  g_mutex_clear(&previews->lock);
  g_free(previews->folder);
  g_free(previews);
}

static void ask(HopPreviews *previews, HopEntry *entry, Request request, GCancellable *cancellable,
                GAsyncReadyCallback callback, gpointer data) {
  g_return_if_fail(entry->fingerprint != nullptr);
  GTask *task = g_task_new(entry, cancellable, callback, data);
  g_task_set_task_data(task, g_memdup2(&request, sizeof request), g_free);
  g_thread_pool_push(previews->quick, task, nullptr);
}

void hop_previews_draw(HopPreviews *previews, HopEntry *entry, int width, int height,
                       GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data) {
  ask(previews, entry, (Request){draw, width, height}, cancellable, callback, data);
}

cairo_surface_t *hop_previews_draw_finish(GAsyncResult *result, GError **error) {
  return g_task_propagate_pointer(G_TASK(result), error);
}

void hop_previews_judge(HopPreviews *previews, HopEntry *entry, GCancellable *cancellable,
                        GAsyncReadyCallback callback, gpointer data) {
  ask(previews, entry, (Request){judge}, cancellable, callback, data);
}

bool hop_previews_judge_finish(GAsyncResult *result, HopJudgement *judgement, GError **error) {
  int digit = (int)g_task_propagate_int(G_TASK(result), error);
  if (digit == UNDECIDED_DIGIT)
    *judgement = (HopJudgement){HOP_UNDECIDED};
  else if (digit >= 0)
    *judgement = (HopJudgement){digit > 0 ? HOP_BEATABLE : HOP_IMPOSSIBLE, digit};
  return digit >= 0;
}
