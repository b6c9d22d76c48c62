/* Talks to a records server, of which nothing is trusted. Each call does all its work on another
 * thread, within limits of size and time, and ends with `done`, which calls hop_client_finish(). */
#pragma once

#include "library/entry.h"
#include "online/outbox.h"
#include "online/protocol.h"

typedef struct {
  char *address;
  char *outbox;
  guint patience_ms; /* For a whole call. One that brings a file gets ten times as long. */
} HopClient;

/* `typed` is an http or https address, perhaps with a path. Without a scheme it is https, or http
 * for this computer. `outbox_parent` is nullptr for the user's own. This touches no network. */
HopClient *hop_client_new(const char *typed, const char *outbox_parent, GError **error);
/* Calls that are under way go on. */
void hop_client_unref(HopClient *client);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HopClient, hop_client_unref)

typedef struct {
  GCancellable *cancellable; /* May be nullptr. */
  GAsyncReadyCallback done;
  gpointer data;
} HopThen;

/* What the call says that it gives, or nullptr. Once cancelled, a call ends in
 * G_IO_ERROR_CANCELLED.
 */
gpointer hop_client_finish(GAsyncResult *result, GError **error);

/* Gives an array of HopOffer. */
void hop_client_list(HopClient *client, HopThen then);

/* Stores a valid level or pack in `folder`, and gives its HopEntry. */
void hop_client_download(HopClient *client, const HopOffer *offer, const char *folder,
                         HopThen then);

/* Gives an array of HopRecord. */
void hop_client_table(HopClient *client, const char *table, HopThen then);

typedef struct {
  HopReplay *replay;
  HopLevel *level;
} HopGhost;

void hop_ghost_free(HopGhost *ghost);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HopGhost, hop_ghost_free)

/* Gives the HopGhost of a record, once it has been run here to the score that the table claims.
 * `level` is the table's, and is taken; for nullptr, the one that the run was dealt is fetched. */
void hop_client_ghost(HopClient *client, const char *table, const HopRecord *record,
                      HopLevel *level, HopThen then);

/* Gives the server's HopRecord. After an error the letter waits in the outbox, unless the error is
 * final. */
void hop_client_submit(HopClient *client, GVariant *letter, HopThen then);
/* Whether the server has said that it will never take the run. */
bool hop_client_error_is_final(const GError *error);
