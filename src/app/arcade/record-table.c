#include "app/arcade/record-table.h"

#include "app/arcade/record-row.h"
#include "app/widgets.h"

struct _HopRecordTable {
  GtkBox parent_instance;
  GtkWidget *nothing;
  GtkBox *list;
  GtkWidget *rows[HOP_TABLE_SIZE]; /* Made as needed, and kept, so that the focus stays put. */
};

G_DEFINE_FINAL_TYPE(HopRecordTable, hop_record_table, GTK_TYPE_BOX)

static void show_row(HopRecordTable *self, guint index, const HopRecord *record, bool is_fresh) {
  if (self->rows[index] == nullptr) {
    self->rows[index] = g_object_new(HOP_TYPE_RECORD_ROW, nullptr);
    gtk_box_append(self->list, self->rows[index]);
  }
  hop_record_row_show(HOP_RECORD_ROW(self->rows[index]), record);
  gtk_widget_set_css_classes(self->rows[index],
                             (const char *[]){"record", is_fresh ? "fresh" : nullptr, nullptr});
}

const HopRecord *hop_record_chosen(const GPtrArray *records, GVariant *parameter,
                                   HopRecordUse *use) {
  guint index;
  g_variant_get(parameter, HOP_USE_RECORD_TYPE, &index, use);
  return records->pdata[index];
}

void hop_record_table_show(HopRecordTable *self, const GPtrArray *records, gint64 fresh) {
  gtk_widget_set_visible(self->nothing, records->len == 0);
  for (guint index = 0; index < HOP_TABLE_SIZE; index++) {
    const HopRecord *record = index < records->len ? records->pdata[index] : nullptr;
    if (record != nullptr)
      show_row(self, index, record, record->id == fresh);
    if (self->rows[index] != nullptr)
      gtk_widget_set_visible(self->rows[index], record != nullptr);
  }
}

static void hop_record_table_class_init(HopRecordTableClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, HOP_RESOURCE("arcade/record-table.ui"));
  gtk_widget_class_bind_template_child(widget_class, HopRecordTable, nothing);
  gtk_widget_class_bind_template_child(widget_class, HopRecordTable, list);
}

static void hop_record_table_init(HopRecordTable *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
