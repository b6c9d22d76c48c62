/* The one thread that writes the server's records. All the runs that arrive during one commit go
 * into the next, so the disk's speed does not limit their number. */
#pragma once

#include "records/records.h"

typedef struct HopClerk HopClerk;

/* Called on the clerk's thread. Unless there is an error, the run's record has its place, and is on
 * disk if that is not 0. */
typedef void (*HopEntered)(gpointer data, const GError *error);

HopClerk *hop_clerk_new(const char *path, HopEntered entered);
/* Finishes what has been handed in. */
void hop_clerk_free(HopClerk *clerk);

/* From any thread. `run` must last until `entered` is called with `data`. */
void hop_clerk_hand_in(HopClerk *clerk, HopCandidate *run, gpointer data);

/* Says in the log if damaged records have been set aside. */
void hop_log_damage(HopRecords *records);
