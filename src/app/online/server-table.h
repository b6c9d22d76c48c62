/* The server's best runs of a contest. It asks for them only while it is on show. */
#pragma once

#include "app/arcade/contest.h"

#include <gtk/gtk.h>

#define HOP_TYPE_SERVER_TABLE (hop_server_table_get_type())
G_DECLARE_FINAL_TYPE(HopServerTable, hop_server_table, HOP, SERVER_TABLE, GtkBox)

/* `fresh` is the id of a record to pick out, or 0. */
void hop_server_table_show(HopServerTable *self, HopContest *contest, gint64 fresh);
