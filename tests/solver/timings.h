/* The benchmark rows that every game has. */
#pragma once

#include "solver/properties.h"

/* The processor time, in milliseconds, of a verdict from cold, which must be `expected`. */
double time_verdict(const HopLevel *level, HopVerdict expected, int runs);
/* The same for a verdict and a rating. */
double time_rating(const HopLevel *level, int runs);
/* The same for the verdicts, errors and warnings of `count` levels. */
double time_validation(LevelMaker make, guint count);

/* Changes the level a little; `turn` counts from 0. */
typedef void (*LevelEdit)(HopLevel *level, guint turn, gpointer data);

/* Reports the median and the worst time of a verdict and its errors after one edit. */
void report_edits(const char *name, HopLevel *level, LevelEdit edit, gpointer data,
                  double target_ms);

/* Reports a verdict on `whole` against ten on `tenth`, and the peak memory of the process. */
void report_growth(const char *name, const HopLevel *tenth, const HopLevel *whole);
