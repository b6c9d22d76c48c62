/* Makes a client's call synchronous:
 *
 *   hop_client_list(client, await_then());
 *   g_autoptr(GPtrArray) offers = await(&error);
 */
#pragma once

#include "online/client.h"

HopThen await_then(void);
gpointer await(GError **error);
