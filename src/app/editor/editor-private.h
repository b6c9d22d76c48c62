#pragma once

#include "app/editor/canvas.h"
#include "app/editor/editor.h"
#include "app/play/play-page.h"

struct _HopEditor {
  AdwBin parent_instance;
  HopWorkspace *workspace;
  HopOrigin *origin;
  HopDraft *draft;
  GSimpleActionGroup *actions;

  GtkStack *pages;
  GtkWidget *edit_page;
  AdwHeaderBar *header;
  AdwWindowTitle *title;
  GtkMenuButton *main_menu, *view_menu;
  GtkScrolledWindow *palette_slot;
  GtkBox *canvas_box, *bottom_bar, *sidebar;
  HopEditCanvas *canvas;
  GtkWidget *empty_hint;
  GtkLabel *zoom_label;
  GtkStack *panels, *selection_panels;
  GtkWidget *context_menu;
  guint next_problem;

  HopPlayPage *play_page; /* Made when first needed. */
  HopState try_start;
  bool try_is_whole;
  GArray *winning_inputs;

  bool exports_view, exports_route;

  bool leaves_after_save;
  bool was_overtaken; /* And has not dealt with it yet. */
  AdwMessageDialog *reload_question;
};

/* The commands' work, where it takes more than a line. `argument` is from their table. */

void hop_editor_copy(HopEditor *self, int is_cut);
void hop_editor_paste(HopEditor *self, int argument);

typedef enum { HOP_RUN_FROM_START, HOP_RUN_FROM_AIM, HOP_RUN_SOLUTION } HopTestRun;
void hop_editor_test(HopEditor *self, int which);
void hop_editor_follow_adviser(HopEditor *self);

void hop_editor_save(HopEditor *self, int asks_for_name);
void hop_editor_follow_file(HopEditor *self);
/* Deals with a change on disk, if there is one and the designer is not busy. */
void hop_editor_catch_up(HopEditor *self);
/* A path in the folder of the level's file or else the library's, named like the level. */
char *hop_editor_suggest_path(HopEditor *self, const char *suffix);

void hop_editor_export_picture(HopEditor *self, int argument);
void hop_editor_export_tiled(HopEditor *self, int argument);
void hop_editor_copy_share_code(HopEditor *self, int argument);
