#include "app/editor/generated.h"

#include "app/dialogs.h"
#include "generate/generate.h"
#include "solver/rating.h"

#include <glib/gi18n.h>

#define DEFAULT_LENGTH 20
#define GREATEST_SEED 999999

typedef struct {
  HopLevelMade made;
  GtkWidget *game, *stars, *length, *seed;
} Form;

static int number_in(GtkWidget *spin) {
  gtk_spin_button_update(GTK_SPIN_BUTTON(spin));
  return gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(spin));
}

static void generate(GtkWidget *widget, const char *response, GObject *question) {
  const Form *form = g_object_get_data(question, "form");
  const HopGame *game = hop_games[gtk_drop_down_get_selected(GTK_DROP_DOWN(form->game))];
  form->made(widget, hop_generate(game, number_in(form->seed), number_in(form->length),
                                  number_in(form->stars)));
}

static GtkWidget *add_row(GtkGrid *grid, int row, const char *label, GtkWidget *control) {
  gtk_grid_attach(
      grid, g_object_new(GTK_TYPE_LABEL, "label", label, "xalign", 0.0, "hexpand", TRUE, NULL), 0,
      row, 1, 1);
  gtk_grid_attach(grid, control, 1, row, 1, 1);
  gtk_accessible_update_property(GTK_ACCESSIBLE(control), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
  return control;
}

static GtkWidget *spin_new(int value, int least, int most) {
  GtkWidget *spin = gtk_spin_button_new_with_range(least, most, 1);
  gtk_spin_button_set_value(GTK_SPIN_BUTTON(spin), value);
  return spin;
}

void hop_ask_to_generate(GtkWidget *widget, HopLevelMade made) {
  const char *games[HOP_GAME_COUNT + 1] = {0};
  for (int game = 0; game < HOP_GAME_COUNT; game++)
    games[game] = _(hop_games[game]->label);
  GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 12, NULL);
  Form *form = g_new(Form, 1);
  form->made = made;
  form->game = add_row(grid, 0, _("Game"), gtk_drop_down_new_from_strings(games));
  form->stars =
      add_row(grid, 1, _("Stars"), spin_new(HOP_GENERATE_DEFAULT_STARS, 1, HOP_MAX_STARS));
  form->length =
      add_row(grid, 2, _("Obstacles"), spin_new(DEFAULT_LENGTH, 1, HOP_GENERATE_MAX_LENGTH));
  form->seed =
      add_row(grid, 3, _("Seed"), spin_new(g_random_int_range(0, GREATEST_SEED), 0, GREATEST_SEED));

  AdwMessageDialog *question =
      hop_question_new(widget, _("New from Generated"), _("A beatable level to make your own."));
  adw_message_dialog_set_extra_child(question, GTK_WIDGET(grid));
  hop_question_add(question, "generate", _("_Generate"), ADW_RESPONSE_SUGGESTED);
  g_object_set_data_full(G_OBJECT(question), "form", form, g_free);
  g_signal_connect_object(question, "response::generate", G_CALLBACK(generate), widget,
                          G_CONNECT_SWAPPED);
  gtk_window_present(GTK_WINDOW(question));
}
