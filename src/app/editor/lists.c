/* The list of objects, and that of the history. */
#include "app/editor/panels.h"

#include "app/editor/index-list.h"
#include "app/editor/viewport.h"

#include <glib/gi18n.h>

static guint count_objects(HopWorkspace *workspace) {
  return workspace->level->objects->len;
}

static HopRowText describe_object(HopWorkspace *workspace, guint index) {
  const HopObject *object = hop_level_object(workspace->level, index);
  const char *label = _(hop_kinds[object->kind].label);
  guint barred =
      hop_document_hidden(workspace->document) | hop_document_locked(workspace->document);
  return (HopRowText){
      object->move.period != 0 ? g_strdup_printf(_("%s, moving"), label) : g_strdup(label),
      workspace->craft->locate(workspace->level, object),
      barred & HOP_BIT(object->kind),
  };
}

static void get_selected_objects(HopWorkspace *workspace, GtkBitset *rows) {
  const GArray *selection = hop_document_selection(workspace->document);
  for (guint place = 0; place < selection->len; place++)
    gtk_bitset_add(rows, g_array_index(selection, guint, place));
}

static void select_objects(HopWorkspace *workspace, const GtkBitset *rows, const GtkBitset *newly) {
  GArray *indices = hop_indices_new();
  GtkBitsetIter iterator;
  guint index;
  for (bool more = gtk_bitset_iter_init_first(&iterator, rows, &index); more;
       more = gtk_bitset_iter_next(&iterator, &index))
    g_array_append_val(indices, index);
  hop_document_select(workspace->document, indices);
  if (gtk_bitset_get_size(newly) == 1)
    hop_viewport_reveal(workspace,
                        hop_level_object(workspace->level, gtk_bitset_get_minimum(newly))->box);
}

GtkWidget *hop_object_list_new(HopWorkspace *workspace) {
  static const HopIndexSource source = {N_("Objects"), count_objects, describe_object,
                                        get_selected_objects, select_objects};
  return hop_index_list_new(workspace, &source);
}

/* Row n is the level after n steps. */
static guint count_positions(HopWorkspace *workspace) {
  return hop_document_step_count(workspace->document) + 1;
}

static HopRowText describe_position(HopWorkspace *workspace, guint position) {
  if (position == 0)
    return (HopRowText){g_strdup(_("As opened")), g_strdup("")};
  const HopDelta *step = hop_document_step(workspace->document, position - 1);
  return (HopRowText){g_strdup(step->label),
                      g_strdup(step->subject != nullptr ? step->subject : ""),
                      position > hop_document_position(workspace->document)};
}

static void get_position(HopWorkspace *workspace, GtkBitset *rows) {
  gtk_bitset_add(rows, hop_document_position(workspace->document));
}

static void go_to_position(HopWorkspace *workspace, const GtkBitset *rows, const GtkBitset *newly) {
  if (gtk_bitset_get_size(newly) == 1)
    hop_document_seek(workspace->document, gtk_bitset_get_minimum(newly));
}

GtkWidget *hop_history_list_new(HopWorkspace *workspace) {
  static const HopIndexSource source = {N_("History"), count_positions, describe_position,
                                        get_position, go_to_position};
  return hop_index_list_new(workspace, &source);
}
