/* What a request asks for, worked out from its first line. It needs no socket and no server. */
#pragma once

#include "online/protocol.h"

/* A series has no end, but the tables that a server keeps must. */
constexpr int HOP_MAX_SERIES_NUMBER = 10000;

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

  /* What a table's name says: `game` and one of the other three, or nothing for a fingerprint. */
  const HopGame *game;
  const HopPreset *endless;
  GDate day;
  guint number; /* In a series. */

  /* Of a submission. */
  char *nickname;
  guint64 seed;
} HopRequest;

/* `path` and `query` (which may be nullptr) are as sent, and may hold any bytes. nullptr with a
 * HOP_REFUSAL if they make no request of ours. */
HopRequest *hop_request_parse(const char *method, const char *path, const char *query,
                              GError **error);
void hop_request_free(HopRequest *request);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HopRequest, hop_request_free)
