#include "edit/adviser-job.h"

#include "edit/settings.h"

/* A rating takes far longer than a verdict, so it waits for the hand to rest. */
constexpr int RATING_DELAY_MS = 120;

/* One thread with its own copy of the level, doing jobs in order. */
typedef struct {
  GThreadPool *thread;
  HopBench bench;
} Worker;

struct _HopAdviser {
  GObject parent_instance;
  HopDocument *document;
  Worker quick, slow;        /* Two, so that a rating never holds up a verdict or an overlay. */
  GCancellable *cancellable; /* Of all work on the level as it stands. */
  guint rating_timer;

  HopJudgement judgement;
  HopSketchOrder order;
  HopSketch sketch;
  bool sketch_is_current, sketch_is_under_way, order_is_new;
};

G_DEFINE_FINAL_TYPE(HopAdviser, hop_adviser, G_TYPE_OBJECT)

enum { JUDGED, SKETCHED, REPAIRED, FOUND_START, SIGNAL_COUNT };
static guint signals[SIGNAL_COUNT];

typedef struct {
  HopAdviser *adviser; /* Alive for as long as the job is not cancelled. */
  HopJob *job;
} Errand;

static gboolean deliver(gpointer data) {
  g_autofree Errand *errand = data;
  if (!g_cancellable_is_cancelled(errand->job->cancellable))
    errand->job->deliver(errand->adviser, errand->job);
  hop_job_free(errand->job);
  return G_SOURCE_REMOVE;
}

static void work(gpointer data, gpointer bench_data) {
  Errand *errand = data;
  HopJob *job = errand->job;
  HopBench *bench = bench_data;
  if (job->patch != nullptr)
    hop_patch_spend(g_steal_pointer(&job->patch), bench->level);
  if (job->work != nullptr && !g_cancellable_is_cancelled(job->cancellable)) {
    job->work(job, bench);
    g_idle_add_full(G_PRIORITY_DEFAULT, deliver, errand, nullptr);
  } else {
    hop_job_free(job);
    g_free(errand);
  }
}

static void hand_over(HopAdviser *self, Worker *worker, HopJob job) {
  job.cancellable = g_object_ref(self->cancellable);
  Errand errand = {self, g_memdup2(&job, sizeof job)};
  g_thread_pool_push(worker->thread, g_memdup2(&errand, sizeof errand), nullptr);
}

static void take_rating(HopAdviser *self, HopJob *job) {
  gsize count;
  g_autofree HopFinding *warnings = g_array_steal(job->judgement.findings, &count);
  g_array_append_vals(self->judgement.findings, warnings, count);
  self->judgement.rating = g_steal_pointer(&job->judgement.rating);
  g_signal_emit(self, signals[JUDGED], 0);
}

static void start_rating(gpointer data) {
  HopAdviser *self = data;
  self->rating_timer = 0;
  hand_over(self, &self->slow, (HopJob){hop_job_rate, take_rating});
}

static void take_judgement(HopAdviser *self, HopJob *job) {
  self->judgement = job->judgement;
  job->judgement = (HopJudgement){};
  if (self->judgement.verdict == HOP_BEATABLE)
    self->rating_timer = g_timeout_add_once(RATING_DELAY_MS, start_rating, self);
  g_signal_emit(self, signals[JUDGED], 0);
}

static void start_sketch(HopAdviser *self);

static void take_sketch(HopAdviser *self, HopJob *job) {
  hop_sketch_clear(&self->sketch);
  self->sketch = job->sketch;
  job->sketch = (HopSketch){};
  self->sketch_is_current = true;
  self->sketch_is_under_way = false;
  if (self->order_is_new)
    start_sketch(self);
  g_signal_emit(self, signals[SKETCHED], 0);
}

/* One at a time, so that scrolling does not queue up views that are already gone. */
static void start_sketch(HopAdviser *self) {
  self->order_is_new = false;
  self->sketch_is_under_way = true;
  hand_over(self, &self->quick, (HopJob){hop_job_sketch, take_sketch, .order = self->order});
}

static void cancel_work(HopAdviser *self) {
  g_cancellable_cancel(self->cancellable);
  g_clear_object(&self->cancellable);
  g_clear_handle_id(&self->rating_timer, g_source_remove);
  hop_judgement_clear(&self->judgement);
  self->sketch_is_current = false;
}

static void start_over(HopAdviser *self, const HopTouched *touched) {
  if (!touched->verdict)
    return;
  cancel_work(self);
  self->cancellable = g_cancellable_new();
  const HopLevel *level = hop_document_level(self->document);
  hand_over(self, &self->quick,
            (HopJob){hop_job_judge, take_judgement, .patch = hop_patch_new(level, touched)});
  hand_over(self, &self->slow, (HopJob){.patch = hop_patch_new(level, touched)});
  start_sketch(self);
  g_signal_emit(self, signals[JUDGED], 0);
}

static void worker_start(Worker *worker, const HopGame *game) {
  worker->bench = (HopBench){hop_level_new(game), hop_solver_new()};
  worker->thread = g_thread_pool_new(work, &worker->bench, 0, FALSE, nullptr);
}

static void worker_stop(Worker *worker) {
  g_thread_pool_free(worker->thread, FALSE, TRUE);
  hop_level_free(worker->bench.level);
  hop_solver_free(worker->bench.solver);
}

HopAdviser *hop_adviser_new(HopDocument *document) {
  HopAdviser *self = g_object_new(HOP_TYPE_ADVISER, nullptr);
  self->document = g_object_ref(document);
  self->order = (HopSketchOrder){.reach_from = HOP_NO_OBJECT, .ghost_tick = -1};
  worker_start(&self->quick, hop_document_level(document)->game);
  worker_start(&self->slow, hop_document_level(document)->game);
  g_signal_connect_swapped(document, "changed", G_CALLBACK(start_over), self);
  g_autoptr(GArray) none = hop_indices_new();
  start_over(self, &(HopTouched){.indices = none, .from = 0, .verdict = true});
  return self;
}

void hop_adviser_start(HopAdviser *self) {
  g_thread_pool_set_max_threads(self->quick.thread, 1, nullptr);
  g_thread_pool_set_max_threads(self->slow.thread, 1, nullptr);
}

static void dispose(GObject *object) {
  HopAdviser *self = HOP_ADVISER(object);
  if (self->document != nullptr) {
    g_signal_handlers_disconnect_by_data(self->document, self);
    g_clear_object(&self->document);
    cancel_work(self);
    hop_adviser_start(self); /* The threads free what was cancelled. */
    worker_stop(&self->quick);
    worker_stop(&self->slow);
    hop_sketch_clear(&self->sketch);
  }
  G_OBJECT_CLASS(hop_adviser_parent_class)->dispose(object);
}

static guint new_signal(const char *name, guint parameter_count, GType parameter) {
  return g_signal_new(name, HOP_TYPE_ADVISER, G_SIGNAL_RUN_LAST, 0, nullptr, nullptr, nullptr,
                      G_TYPE_NONE, parameter_count, parameter);
}

static void hop_adviser_class_init(HopAdviserClass *class) {
  G_OBJECT_CLASS(class)->dispose = dispose;
  signals[JUDGED] = new_signal("judged", 0, G_TYPE_NONE);
  signals[SKETCHED] = new_signal("sketched", 0, G_TYPE_NONE);
  signals[REPAIRED] = new_signal("repaired", 1, G_TYPE_BOOLEAN);
  signals[FOUND_START] = new_signal("found-start", 1, G_TYPE_POINTER);
}

static void hop_adviser_init(HopAdviser *self) {}

const HopJudgement *hop_adviser_judgement(HopAdviser *self) {
  return &self->judgement;
}

static bool same_order(const HopSketchOrder *a, const HopSketchOrder *b) {
  return a->range.low == b->range.low && a->range.high == b->range.high && a->grain == b->grain &&
         a->corridor == b->corridor && a->route == b->route && a->reach_from == b->reach_from &&
         a->ghost_tick == b->ghost_tick;
}

void hop_adviser_order(HopAdviser *self, HopSketchOrder order) {
  if (same_order(&order, &self->order))
    return;
  self->order = order;
  self->order_is_new = true;
  if (!self->sketch_is_under_way)
    start_sketch(self);
}

const HopSketch *hop_adviser_sketch(HopAdviser *self) {
  return &self->sketch;
}

bool hop_adviser_sketch_is_current(HopAdviser *self) {
  return self->sketch_is_current;
}

static void take_repair(HopAdviser *self, HopJob *job) {
  if (hop_document_is_mid_step(self->document))
    return;
  if (job->repairs != nullptr)
    hop_edit_repair(self->document, job->repairs);
  g_signal_emit(self, signals[REPAIRED], 0, job->repairs != nullptr);
}

void hop_adviser_repair(HopAdviser *self, const HopFinding *place) {
  HopFinding copy = *place;
  copy.message = g_strdup(place->message);
  hand_over(self, &self->quick, (HopJob){hop_job_repair, take_repair, .place = copy});
}

static void take_start(HopAdviser *self, HopJob *job) {
  g_signal_emit(self, signals[FOUND_START], 0, job->has_state ? &job->state : nullptr);
}

void hop_adviser_find_start(HopAdviser *self, HopPoint point) {
  hand_over(self, &self->quick, (HopJob){hop_job_find_start, take_start, .point = point});
}
