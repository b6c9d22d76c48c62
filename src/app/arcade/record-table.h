/* A contest's best runs, each with buttons to race, watch and export it. */
#pragma once

#include "app/arcade/catalog.h"

#include <gtk/gtk.h>

#define HOP_TYPE_RECORD_TABLE (hop_record_table_get_type())
G_DECLARE_FINAL_TYPE(HopRecordTable, hop_record_table, HOP, RECORD_TABLE, GtkBox)

/* `fresh` is the id of a record to pick out, or 0. */
void hop_record_table_show(HopRecordTable *self, HopCatalog *catalog, HopContest *contest,
                           gint64 fresh);
