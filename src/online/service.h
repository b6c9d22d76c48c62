/* Answers requests about a folder of levels, which it watches, and their records. It knows nothing
 * of sockets. It belongs to the main loop, and does all that can be slow on other threads. */
#pragma once

#include "online/request.h"

#include <gio/gio.h>

typedef struct HopService HopService;

/* Runs the main context until the folder has been read. The records go into `data_folder`. */
HopService *hop_service_new(const char *folder, const char *data_folder, GError **error);
/* Once every answer has been given. */
void hop_service_free(HopService *service);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HopService, hop_service_free)

/* Takes `request`. `body` may be any bytes. */
void hop_service_answer(HopService *service, HopRequest *request, GBytes *body,
                        GAsyncReadyCallback answered, gpointer data);
/* JSON, or nullptr with a HOP_REFUSAL. */
GBytes *hop_service_finish(GAsyncResult *result, GError **error);
