/* A list of any length whose rows are known by their index alone, and are made as they show. */
#pragma once

#include "app/editor/workspace.h"

#include <gtk/gtk.h>

typedef struct {
  char *title, *detail; /* The list frees them. */
  bool is_dim;
} HopRowText;

typedef struct {
  const char *name; /* Untranslated. */
  guint (*count)(HopWorkspace *workspace);
  HopRowText (*describe)(HopWorkspace *workspace, guint index);
  /* Adds the selected rows. */
  void (*get_selection)(HopWorkspace *workspace, GtkBitset *rows);
  /* `newly` are those among `rows` that the user has just pointed at. */
  void (*set_selection)(HopWorkspace *workspace, const GtkBitset *rows, const GtkBitset *newly);
} HopIndexSource;

GtkWidget *hop_index_list_new(HopWorkspace *workspace, const HopIndexSource *source);
