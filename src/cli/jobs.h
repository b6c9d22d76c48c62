/* Work on every core, with results in a fixed order. */
#pragma once

#include <glib.h>

/* Calls `work` with each index below `count`, on other threads, and `deliver` on this one with each
 * result in turn; a result is never nullptr. Meanwhile a terminal shows how far it has come. */
void cli_run_jobs(guint count, gpointer (*work)(guint index, gpointer data),
                  void (*deliver)(gpointer result, gpointer data), gpointer data);
