/* Puts a HopService on the network, and limits what each client can take of it. */
#pragma once

#include "online/service.h"

constexpr int HOP_MAX_CONNECTIONS = 512;
constexpr int HOP_MAX_CONNECTIONS_EACH = 64;
constexpr int HOP_READS_PER_SUBMISSION = 10;

typedef struct {
  guint rate;      /* Submissions a minute from each client. 0 is no limit. */
  guint timeout_s; /* To send a request in. The answer may take ten times as long. */
  bool trusts_proxy;
} HopHttpOptions;

typedef struct HopHttp HopHttp;

HopHttp *hop_http_new(HopService *service, HopHttpOptions options);
/* Runs the main context until the requests that have arrived are answered. */
void hop_http_free(HopHttp *http);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HopHttp, hop_http_free)

/* Returns the server's address for a client. With port 0, the system chooses one. */
char *hop_http_listen(HopHttp *http, GInetAddress *address, guint16 port, GError **error);
