/* What the records server and its clients agree on. docs/server.md is the manual. */
#pragma once

#include "records/records.h"

#define HOP_PATH_FILES "/v1/files"
#define HOP_PATH_LEVELS "/v1/levels"
#define HOP_PATH_TABLES "/v1/tables"
#define HOP_PATH_REPLAYS "/v1/replays"

constexpr int HOP_MAX_BODY_MIB = 1;
constexpr gsize HOP_MAX_BODY_BYTES = (gsize)HOP_MAX_BODY_MIB << 20;
constexpr int HOP_MAX_OFFERS = 10000;
/* In characters, of a title or an author in the list of files. The rest is cut. */
constexpr int HOP_MAX_LISTED_TEXT = 200;

/* A request that the server does not grant. The code is the HTTP status. */
#define HOP_REFUSAL (hop_refusal_quark())
GQuark hop_refusal_quark(void);

/* libsoup has no name for it. */
constexpr int HOP_STATUS_TOO_MANY_REQUESTS = 429;

/* Sets such an error, and returns false. */
bool hop_refuse(GError **error, int status, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* Whether the text is a SHA-256 in lower-case hex, as a fingerprint and a file's id are. */
bool hop_is_digest(const char *text);

/* A level or a pack that a server offers. All text is plain, not markup. */
typedef struct {
  char *id; /* The SHA-256 of its bytes. */
  char *title, *author;
  bool is_pack;
  const HopGame *game; /* nullptr unless all its levels are of one game that we know. */
  GPtrArray *levels;   /* Their fingerprints. */
} HopOffer;

HopOffer *hop_offer_new(void);
void hop_offer_free(HopOffer *offer);

/* At most HOP_MAX_LISTED_TEXT characters of valid UTF-8. nullptr gives an empty text. */
char *hop_listed_text(const char *text);
