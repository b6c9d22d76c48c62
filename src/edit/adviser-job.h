/* The adviser's work, as it is done on another thread. */
#pragma once

#include "edit/adviser.h"
#include "edit/patch.h"

/* What one thread keeps from job to job. */
typedef struct {
  HopLevel *level;
  HopSolver *solver;
} HopBench;

typedef struct HopJob HopJob;

struct HopJob {
  void (*work)(HopJob *job, HopBench *bench);
  void (*deliver)(HopAdviser *adviser, HopJob *job); /* On the main thread, unless cancelled. */
  GCancellable *cancellable;

  HopPatch *patch; /* Applied even if the job is cancelled. */
  HopSketchOrder order;
  HopFinding place;
  HopPoint point;

  HopJudgement judgement;
  HopSketch sketch;
  GArray *repairs;
  bool has_state;
  HopState state;
};

void hop_job_free(HopJob *job);
void hop_judgement_clear(HopJudgement *judgement);
void hop_sketch_clear(HopSketch *sketch);

void hop_job_judge(HopJob *job, HopBench *bench);
void hop_job_rate(HopJob *job, HopBench *bench);
/* These follow a hop_job_judge() on the same bench. */
void hop_job_sketch(HopJob *job, HopBench *bench);
void hop_job_repair(HopJob *job, HopBench *bench);
void hop_job_find_start(HopJob *job, HopBench *bench);
