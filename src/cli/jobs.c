#include "cli/jobs.h"

#include <glib/gi18n.h>
#include <stdio.h>
#include <unistd.h>

constexpr GTimeSpan PROGRESS_INTERVAL = G_TIME_SPAN_SECOND / 10;

typedef struct {
  gpointer (*work)(guint index, gpointer data);
  gpointer data;
  guint count;

  GMutex lock; /* Guards the rest. */
  GCond changed;
  gpointer *results;
  guint done;
} Jobs;

static void run_job(gpointer slot, gpointer data) {
  Jobs *jobs = data;
  gpointer result = jobs->work((gpointer *)slot - jobs->results, jobs->data);
  g_mutex_lock(&jobs->lock);
  *(gpointer *)slot = result;
  jobs->done++;
  g_cond_signal(&jobs->changed);
  g_mutex_unlock(&jobs->lock);
}

/* Leaves no trace of the progress line. */
static gpointer wait_for(Jobs *jobs, guint index, bool shows_progress) {
  g_mutex_lock(&jobs->lock);
  bool is_shown = false;
  for (gint64 due = g_get_monotonic_time(); jobs->results[index] == nullptr;) {
    if (g_cond_wait_until(&jobs->changed, &jobs->lock, due))
      continue;
    due += PROGRESS_INTERVAL;
    if (shows_progress) {
      fflush(stdout);
      fprintf(stderr, ngettext("%u of %u file", "%u of %u files", jobs->count), jobs->done,
              jobs->count);
      fputs("\r", stderr);
      is_shown = true;
    }
  }
  g_mutex_unlock(&jobs->lock);
  if (is_shown)
    fputs("\033[K", stderr);
  return jobs->results[index];
}

void cli_run_jobs(guint count, gpointer (*work)(guint index, gpointer data),
                  void (*deliver)(gpointer result, gpointer data), gpointer data) {
  if (count == 1) {
    deliver(work(0, data), data);
    return;
  }
  Jobs jobs = {work, data, count, .results = g_new0(gpointer, count)};
  g_mutex_init(&jobs.lock);
  g_cond_init(&jobs.changed);
  GThreadPool *pool =
      g_thread_pool_new(run_job, &jobs, (gint)g_get_num_processors(), TRUE, nullptr);
  for (guint index = 0; index < count; index++)
    g_thread_pool_push(pool, &jobs.results[index], nullptr);
  bool shows_progress = isatty(STDERR_FILENO) && g_strcmp0(g_getenv("TERM"), "dumb") != 0;
  for (guint index = 0; index < count; index++)
    deliver(wait_for(&jobs, index, shows_progress), data);
  g_thread_pool_free(pool, FALSE, TRUE);
  g_mutex_clear(&jobs.lock);
  g_cond_clear(&jobs.changed);
  g_free(jobs.results);
}
