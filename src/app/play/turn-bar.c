#include "app/play/turn-bar.h"

#include "app/play/scheme.h"
#include "app/widgets.h"
#include "solver/maze/route.h"

#include <glib/gi18n.h>

struct _HopTurnBar {
  AdwBin parent_instance;
  GtkWidget *undo, *hint;
  GtkLabel *flips, *par, *coins, *advice, *remark;
  guint coin_count;
};

G_DEFINE_FINAL_TYPE(HopTurnBar, hop_turn_bar, ADW_TYPE_BIN)

static guint pressed_signal;

static const char *const remarks[HOP_REMARK_COUNT] = {
    [HOP_REMARK_AIMING] =
        N_("Click the lit wall again, or press Space, to turn it and go through."),
    [HOP_REMARK_NO_FLIPS] = N_("No flips are left. Undo takes one back."),
    [HOP_REMARK_PINNED] = N_("That wall is pinned, and cannot be turned."),
    [HOP_REMARK_NO_WALL] = N_("No wall here can be turned."),
    [HOP_REMARK_HINT_TURN] = N_("Turn the lit wall: click it, or press Space."),
    [HOP_REMARK_HINT_WALK] = N_("The way is open: follow the arrows."),
    [HOP_REMARK_HINT_UNDO] = N_("The flips that are left cannot reach the finish. Undo one."),
    [HOP_REMARK_HINT_HOPELESS] = N_("This maze cannot be finished with the flips that it allows."),
};

static void add_coins(gpointer site, gpointer count, gpointer total) {
  *(guint *)total += GPOINTER_TO_UINT(count);
}

void hop_turn_bar_show(HopTurnBar *self, const HopLevel *level, const HopWorld *world) {
  g_auto(HopState) first = hop_state_begin(world);
  g_auto(HopMazeRoute) route = hop_maze_route(world, &first);
  /* Translators: the fewest flips that finish a maze. */
  g_autofree char *par = g_strdup_printf(_("Par %d"), (int)route.cost);
  hop_label_show(self->par, route.ways != nullptr ? par : nullptr);
  hop_label_show(self->advice, level->text[HOP_TEXT_HINT]);
  self->coin_count = 0;
  g_hash_table_foreach(world->coins, add_coins, &self->coin_count);
}

void hop_turn_bar_update(HopTurnBar *self, const HopRun *run) {
  const HopWorld *world = hop_run_frame(run).world;
  const HopState *state = hop_run_state(run);
  const HopWalker *walker = hop_run_walker(run);
  /* Translators: flips spent, and flips allowed. */
  g_autofree char *flips =
      g_strdup_printf(_("Flips %d of %d"), state->flips, (int)world->rules.flips);
  g_autofree char *coins =
      g_strdup_printf(_("Coins %d of %u"), (int)state->coins, self->coin_count);
  gtk_label_set_label(self->flips, flips);
  hop_label_show(self->coins, self->coin_count > 0 ? coins : nullptr);

  const char *remark = walker != nullptr ? remarks[hop_walker_remark(walker)] : nullptr;
  gtk_label_set_label(self->remark,
                      _(remark != nullptr ? remark : hop_schemes[world->game->id]->prompt));
  bool is_open = hop_run_phase(run) == HOP_RUN_READY || hop_run_phase(run) == HOP_RUN_PLAYING;
  gtk_widget_set_visible(GTK_WIDGET(self->remark), walker != nullptr);
  gtk_widget_set_visible(self->undo, walker != nullptr);
  gtk_widget_set_visible(self->hint, walker != nullptr);
  gtk_widget_set_sensitive(self->undo, is_open && state->steps > 0);
  gtk_widget_set_sensitive(self->hint, is_open);
}

static void on_clicked(HopTurnBar *self, GtkWidget *button) {
  g_signal_emit(self, pressed_signal, 0,
                button == self->undo ? HOP_CONTROL_UNDO : HOP_CONTROL_HINT);
}

static void hop_turn_bar_class_init(HopTurnBarClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, HOP_RESOURCE("play/turn-bar.ui"));
  gtk_widget_class_bind_template_child(widget_class, HopTurnBar, undo);
  gtk_widget_class_bind_template_child(widget_class, HopTurnBar, hint);
  gtk_widget_class_bind_template_child(widget_class, HopTurnBar, flips);
  gtk_widget_class_bind_template_child(widget_class, HopTurnBar, par);
  gtk_widget_class_bind_template_child(widget_class, HopTurnBar, coins);
  gtk_widget_class_bind_template_child(widget_class, HopTurnBar, advice);
  gtk_widget_class_bind_template_child(widget_class, HopTurnBar, remark);
  gtk_widget_class_bind_template_callback(widget_class, on_clicked);
  pressed_signal = g_signal_new("pressed", HOP_TYPE_TURN_BAR, G_SIGNAL_RUN_LAST, 0, nullptr,
                                nullptr, nullptr, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void hop_turn_bar_init(HopTurnBar *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
