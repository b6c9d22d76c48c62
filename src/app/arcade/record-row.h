/* One line of a table of records. */
#pragma once

#include "records/records.h"

#include <gtk/gtk.h>

#define HOP_TYPE_RECORD_ROW (hop_record_row_get_type())
G_DECLARE_FINAL_TYPE(HopRecordRow, hop_record_row, HOP, RECORD_ROW, GtkBox)

void hop_record_row_show(HopRecordRow *self, const HopRecord *record);
