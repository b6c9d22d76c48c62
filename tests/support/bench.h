/* What the benchmarks share. They report; only wrong results fail them. */
#pragma once

#include <glib.h>

/* The least processor time, in milliseconds, that one of `runs` calls took. */
double bench_best_ms(int runs, void (*work)(gpointer data), gpointer data);

/* Prints one row: the work, its time, and how many times under its target that is. */
void bench_report(const char *work, double ms, double target_ms);
