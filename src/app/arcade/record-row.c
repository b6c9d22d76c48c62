#include "app/arcade/record-row.h"

#include "app/arcade/badges.h"
#include "app/arcade/record-table.h"
#include "app/widgets.h"

#include <glib/gi18n.h>

struct _HopRecordRow {
  GtkBox parent_instance;
  GtkLabel *place, *nickname, *score;
  GtkDrawingArea *medal;
  GtkWidget *race, *watch, *export;
  guint index;
};

G_DEFINE_FINAL_TYPE(HopRecordRow, hop_record_row, GTK_TYPE_BOX)

void hop_record_row_show(HopRecordRow *self, const HopRecord *record) {
  self->index = record->place - 1;
  g_autofree char *place = hop_number_text(record->place);
  g_autofree char *score = hop_number_text(record->result.score);
  gtk_label_set_text(self->place, place);
  gtk_label_set_text(self->nickname, hop_nickname_text(record->nickname));
  gtk_label_set_text(self->score, score);
  hop_show_medal(self->medal, record->result.medal);

  g_autofree char *race = g_strdup_printf(_("Race the Ghost of Run %d"), record->place);
  g_autofree char *watch = g_strdup_printf(_("Watch Run %d"), record->place);
  g_autofree char *export = g_strdup_printf(_("Export Run %d"), record->place);
  hop_widget_name(self->race, race);
  hop_widget_name(self->watch, watch);
  hop_widget_name(self->export, export);
}

static void on_clicked(HopRecordRow *self, GtkWidget *button) {
  HopRecordUse use = button == self->race    ? HOP_RECORD_RACE
                     : button == self->watch ? HOP_RECORD_WATCH
                                             : HOP_RECORD_EXPORT;
  gtk_widget_activate_action(button, HOP_USE_RECORD, HOP_USE_RECORD_TYPE, self->index, use);
}

static void hop_record_row_class_init(HopRecordRowClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, HOP_RESOURCE("arcade/record-row.ui"));
  gtk_widget_class_bind_template_child(widget_class, HopRecordRow, place);
  gtk_widget_class_bind_template_child(widget_class, HopRecordRow, nickname);
  gtk_widget_class_bind_template_child(widget_class, HopRecordRow, score);
  gtk_widget_class_bind_template_child(widget_class, HopRecordRow, medal);
  gtk_widget_class_bind_template_child(widget_class, HopRecordRow, race);
  gtk_widget_class_bind_template_child(widget_class, HopRecordRow, watch);
  gtk_widget_class_bind_template_child(widget_class, HopRecordRow, export);
  gtk_widget_class_bind_template_callback(widget_class, on_clicked);
}

static void hop_record_row_init(HopRecordRow *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
