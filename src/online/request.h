/* What a request asks for, worked out from its first line. It needs no socket and no server. */
#pragma once

#include "online/protocol.h"

typedef enum {
  HOP_ASK_FILES,
  HOP_ASK_FILE,
  HOP_ASK_LEVEL,
  HOP_ASK_TABLE,
  HOP_ASK_REPLAY,
  HOP_ASK_TO_SUBMIT,
} HopAsk;

typedef struct {
  HopAsk ask;
  char *name;    /* A file's id, a level's fingerprint, or the name of a table. */
  gint64 record; /* Whose replay is wanted. */

  /* What the name of an endless or a daily table says. `game` is NULL for a level's table. */
  const HopGame *game;
  const HopPreset *endless;
  GDate day;

  /* Of a submission. */
  char *nickname;
  guint64 seed;
} HopRequest;

/* `path` and `query` (which may be NULL) are as sent, and may hold any bytes. NULL with a
 * HOP_REFUSAL if they make no request of ours. */
HopRequest *hop_request_parse(const char *method, const char *path, const char *query,
                              GError **error);
void hop_request_free(HopRequest *request);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HopRequest, hop_request_free)
