#include "app/editor/generated.h"

#include "app/dialogs.h"
#include "app/editor/rows.h"
#include "app/widgets.h"
#include "generate/generate.h"
#include "solver/rating.h"

#include <glib/gi18n.h>

constexpr int DEFAULT_LENGTH = 20;
constexpr int GREATEST_SEED = 999999;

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

static void limit_length(GtkDropDown *game, GParamSpec *property, GtkSpinButton *length) {
  gtk_spin_button_set_range(length, 1,
                            hop_generate_max_length(hop_games[gtk_drop_down_get_selected(game)]));
}

static GtkWidget *spin_new(int value, int least, int most) {
  GtkWidget *spin = gtk_spin_button_new_with_range(least, most, 1);
  gtk_spin_button_set_value(GTK_SPIN_BUTTON(spin), value);
  return spin;
}

void hop_ask_to_generate(GtkWidget *widget, HopLevelMade made) {
  const char *games[HOP_GAME_COUNT + 1] = {};
  for (int game = 0; game < HOP_GAME_COUNT; game++)
    games[game] = _(hop_games[game]->label);
  GtkBox *rows = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 6));
  Form *form = g_new(Form, 1);
  form->made = made;
  form->game = hop_row_add(rows, _("Game"), gtk_drop_down_new_from_strings(games));
  form->stars =
      hop_row_add(rows, _("Stars"), spin_new(HOP_GENERATE_DEFAULT_STARS, 1, HOP_MAX_STARS));
  form->length =
      hop_row_add(rows, _("Obstacles"), spin_new(DEFAULT_LENGTH, 1, HOP_GENERATE_MAX_LENGTH));
  form->seed = hop_row_add(rows, _("Seed"),
                           spin_new(g_random_int_range(0, GREATEST_SEED), 0, GREATEST_SEED));
  g_signal_connect_object(form->game, "notify::selected", G_CALLBACK(limit_length), form->length,
                          0);

  AdwMessageDialog *question =
      hop_question_new(widget, _("New from Generated"), _("A beatable level to make your own."));
  adw_message_dialog_set_extra_child(question, GTK_WIDGET(rows));
  hop_question_add(question, "generate", _("_Generate"), ADW_RESPONSE_SUGGESTED);
  g_object_set_data_full(G_OBJECT(question), "form", form, g_free);
  hop_follow(question, "response::generate", G_CALLBACK(generate), widget);
  gtk_window_present(GTK_WINDOW(question));
}
