/* Best runs, each with buttons to race, watch and export it. They work the action HOP_USE_RECORD of
 * a widget that holds the table. */
#pragma once

#include "app/arcade/flows.h"
#include "records/records.h"

#include <gtk/gtk.h>

#define HOP_TYPE_RECORD_TABLE (hop_record_table_get_type())
G_DECLARE_FINAL_TYPE(HopRecordTable, hop_record_table, HOP, RECORD_TABLE, GtkBox)

#define HOP_USE_RECORD "records.use"
#define HOP_USE_RECORD_TYPE "(uu)"

/* `records` is an array of HopRecord, and `fresh` the id of one to pick out, or 0. */
void hop_record_table_show(HopRecordTable *self, const GPtrArray *records, gint64 fresh);

/* What the action's parameter asks for, of the records on show. */
const HopRecord *hop_record_chosen(const GPtrArray *records, GVariant *parameter,
                                   HopRecordUse *use);
