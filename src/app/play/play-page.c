#include "app/play/play-page.h"

#include "app/play/keys.h"
#include "app/play/match.h"
#include "app/play/scheme.h"
#include "app/play/stage.h"
#include "app/play/transport.h"
#include "app/widgets.h"

#include <glib/gi18n.h>

/* The press that came too late to save a run must not start the next. */
#define RETRY_GUARD_MS 400
#define SEEK_STEP_MS 2000

struct _HopPlayPage {
  AdwBin parent_instance;
  AdwWindowTitle *title;
  GtkButton *pause_button;
  HopStage *stage;
  GtkLabel *score, *hint, *prompt, *outcome, *final_score;
  GtkProgressBar *progress;
  GtkWidget *ready_card, *paused_card, *over_card;
  AdwBin *won_slot;
  HopTransport *transport;

  bool is_test_run;
  HopMatch *match;
  HopRun *run;
  bool is_reported;
  GtkWidget *card; /* The one on show, or NULL. */
};

G_DEFINE_FINAL_TYPE(HopPlayPage, hop_play_page, ADW_TYPE_BIN)

enum { PROP_TEST_RUN = 1 };
static guint try_ended_signal, leave_signal;

static bool is_watching(HopPlayPage *self) {
  return self->match->watched != NULL;
}

static bool has_menu(HopPlayPage *self) {
  return self->card != NULL && self->card != self->ready_card;
}

static GtkWidget *card_to_show(HopPlayPage *self) {
  if (is_watching(self))
    return NULL;
  switch (hop_run_phase(self->run)) {
  case HOP_RUN_READY:
    return self->ready_card;
  case HOP_RUN_PAUSED:
    return self->paused_card;
  case HOP_RUN_OVER:
    return hop_run_is_moving(self->run) ? NULL : self->over_card;
  default:
    return NULL;
  }
}

static void show_card(HopPlayPage *self, GtkWidget *card) {
  GtkWidget *old = self->card;
  if (card == old)
    return;
  self->card = card;
  if (card != NULL)
    gtk_widget_set_visible(card, TRUE);
  gtk_widget_grab_focus(GTK_WIDGET(self));
  if (old != NULL)
    gtk_widget_set_visible(old, FALSE);
}

static void refresh(HopPlayPage *self) {
  const HopState *state = hop_run_state(self->run);
  g_autofree char *score = hop_number_text(hop_score(self->match->world, state));
  gtk_label_set_label(self->score, score);
  gtk_progress_bar_set_fraction(self->progress, hop_match_progress(self->match, state));

  HopRunPhase phase = hop_run_phase(self->run);
  hop_show_play_or_pause(self->pause_button, phase != HOP_RUN_PAUSED);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "play.toggle",
                                is_watching(self) || phase == HOP_RUN_PLAYING ||
                                    phase == HOP_RUN_PAUSED);
  if (phase == HOP_RUN_OVER) {
    bool won = state->outcome == HOP_WON;
    gtk_label_set_label(self->outcome, hop_outcome_title(state->outcome));
    gtk_label_set_label(self->final_score, score);
    gtk_widget_set_visible(GTK_WIDGET(self->won_slot),
                           won && adw_bin_get_child(self->won_slot) != NULL);
  }
  if (is_watching(self))
    hop_transport_update(self->transport, self->run);
  show_card(self, card_to_show(self));
}

static void run_changed(HopPlayPage *self) {
  hop_stage_wake(self->stage);
  refresh(self);
}

static void report_try(HopPlayPage *self) {
  gint64 first_tick = self->match->from != NULL ? self->match->from->tick : 0;
  const HopState *state = hop_run_state(self->run);
  if (self->is_reported || is_watching(self) || state->tick == first_tick)
    return;
  self->is_reported = true;
  g_signal_emit(self, try_ended_signal, 0, hop_run_replay(self->run), state);
}

static void end_run(HopPlayPage *self) {
  if (self->run == NULL)
    return;
  report_try(self);
  hop_stage_show(self->stage, NULL, HOP_THEME_DAY);
  g_clear_pointer(&self->run, hop_run_free);
}

static void on_speed_changed(HopPlayPage *self) {
  if (self->run != NULL && is_watching(self))
    hop_run_set_speed(self->run, hop_transport_speed(self->transport));
}

static void begin_run(HopPlayPage *self) {
  end_run(self);
  self->run = hop_match_begin(self->match);
  self->is_reported = false;
  on_speed_changed(self);
  hop_hands_drop_latched(hop_stage_hands(self->stage));
  hop_stage_show(self->stage, self->run, hop_level_theme(self->match->level));
  refresh(self);
}

void hop_play_page_stop(HopPlayPage *self) {
  end_run(self);
  g_clear_pointer(&self->match, hop_match_free);
  hop_hands_release_all(hop_stage_hands(self->stage));
}

static void put_on(HopPlayPage *self, HopMatch *match) {
  hop_play_page_stop(self);
  self->match = match;
  const HopLevel *level = match->level;
  const char *role = self->is_test_run ? _("Test run") : level->text[HOP_TEXT_AUTHOR];
  adw_window_title_set_title(self->title, hop_title_text(level->text[HOP_TEXT_TITLE]));
  adw_window_title_set_subtitle(self->title, is_watching(self) ? _("Replay") : role);
  hop_label_show(self->hint, level->text[HOP_TEXT_HINT]);
  gtk_label_set_label(self->prompt, _(hop_schemes[level->game->id]->prompt));
  gtk_widget_set_visible(GTK_WIDGET(self->transport), is_watching(self));
  gtk_widget_set_visible(GTK_WIDGET(self->pause_button), !is_watching(self));
  begin_run(self);
  gtk_widget_grab_focus(GTK_WIDGET(self));
}

void hop_play_page_play(HopPlayPage *self, const HopLevel *level, const HopState *from) {
  put_on(self, hop_match_new(level, from));
}

void hop_play_page_watch(HopPlayPage *self, const HopLevel *level, const HopReplay *replay) {
  put_on(self, hop_match_new_watching(level, replay));
}

void hop_play_page_set_won_button(HopPlayPage *self, GtkWidget *button) {
  adw_bin_set_child(self->won_slot, button);
  if (self->run != NULL)
    refresh(self);
}

static void leave(HopPlayPage *self) {
  hop_play_page_stop(self);
  g_signal_emit(self, leave_signal, 0);
}

static void toggle(HopPlayPage *self) {
  HopRunPhase phase = hop_run_phase(self->run);
  if (phase == HOP_RUN_OVER && is_watching(self))
    begin_run(self);
  else if (phase == HOP_RUN_PLAYING)
    hop_run_pause(self->run);
  else
    hop_run_resume(self->run, hop_stage_hands(self->stage));
  run_changed(self);
}

static void on_seek(HopPlayPage *self, gint64 tick) {
  if (self->run == NULL)
    return;
  hop_run_seek(self->run, tick);
  run_changed(self);
}

static void steer_showing(HopPlayPage *self, HopControl control) {
  gint64 tick = hop_run_state(self->run)->tick;
  gint64 step = hop_rules_ticks(&self->match->world->rules, SEEK_STEP_MS);
  if (control == HOP_CONTROL_LEFT || control == HOP_CONTROL_RIGHT)
    on_seek(self, control == HOP_CONTROL_LEFT ? tick - step : tick + step);
  else if (control == HOP_CONTROL_UP)
    hop_transport_change_speed(self->transport);
  else if (control == HOP_CONTROL_ACTION || control == HOP_CONTROL_POINT)
    toggle(self);
}

static void steer_try(HopPlayPage *self, HopControl control) {
  bool is_over = hop_run_phase(self->run) == HOP_RUN_OVER;
  bool is_tap = control == HOP_CONTROL_ACTION || control == HOP_CONTROL_POINT;
  if (is_over && is_tap && hop_run_state(self->run)->outcome == HOP_DEAD &&
      hop_run_idle_ms(self->run) >= RETRY_GUARD_MS) {
    begin_run(self);
  } else if (hop_run_phase(self->run) == HOP_RUN_READY) {
    hop_run_start(self->run, hop_stage_hands(self->stage), control);
    run_changed(self);
  }
}

/* Acts on a fresh press, from any device. */
static void on_pressed(HopPlayPage *self, HopControl control) {
  bool pauses_first =
      !self->is_test_run && !is_watching(self) && hop_run_phase(self->run) == HOP_RUN_PLAYING;
  if (control == HOP_CONTROL_PAUSE || (control == HOP_CONTROL_BACK && pauses_first))
    toggle(self);
  else if (control == HOP_CONTROL_BACK)
    leave(self);
  else if (control == HOP_CONTROL_RETRY)
    begin_run(self);
  else if (is_watching(self))
    steer_showing(self, control);
  else
    steer_try(self, control);
}

static gboolean on_key_pressed(HopPlayPage *self, guint keyval, guint keycode,
                               GdkModifierType modifiers) {
  HopControl control = hop_key_control(keyval, keycode);
  if (self->run == NULL || control == HOP_CONTROL_NONE ||
      (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK)))
    return GDK_EVENT_PROPAGATE;
  GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(GTK_WIDGET(self)));
  if (GTK_IS_EDITABLE(focus) && control != HOP_CONTROL_BACK && control != HOP_CONTROL_ACTION)
    return GDK_EVENT_PROPAGATE;
  HopSource key = {HOP_SOURCE_KEY, keycode};
  if (!hop_hands_press(hop_stage_hands(self->stage), key, control, (HopPoint){0}))
    return GDK_EVENT_STOP;
  if (focus != GTK_WIDGET(self->stage) && control < HOP_CONTROL_PAUSE)
    return GDK_EVENT_PROPAGATE;
  on_pressed(self, control);
  return GDK_EVENT_STOP;
}

static void on_key_released(HopPlayPage *self, guint keyval, guint keycode) {
  hop_hands_release(hop_stage_hands(self->stage), (HopSource){HOP_SOURCE_KEY, keycode});
}

static void on_advanced(HopPlayPage *self, HopEvents events) {
  if (hop_run_phase(self->run) == HOP_RUN_OVER)
    report_try(self);
  if (self->run != NULL)
    refresh(self);
}

static void pause_try(HopPlayPage *self) {
  if (self->run == NULL || is_watching(self) || hop_run_phase(self->run) != HOP_RUN_PLAYING)
    return;
  hop_run_pause(self->run);
  hop_stage_wake(self->stage);
}

/* Whoever has the focus now will get the release of each key that is held. */
static void on_focus_lost(HopPlayPage *self) {
  hop_hands_release_all(hop_stage_hands(self->stage));
  pause_try(self);
}

static void on_stage_focus_changed(HopPlayPage *self) {
  if (!gtk_widget_has_focus(GTK_WIDGET(self->stage)))
    pause_try(self);
}

static void on_window_active_changed(HopPlayPage *self, GParamSpec *spec, GtkWindow *window) {
  if (!gtk_window_is_active(window))
    on_focus_lost(self);
}

static void root(GtkWidget *widget) {
  GTK_WIDGET_CLASS(hop_play_page_parent_class)->root(widget);
  g_signal_connect_swapped(gtk_widget_get_root(widget), "notify::is-active",
                           G_CALLBACK(on_window_active_changed), widget);
}

static void unroot(GtkWidget *widget) {
  g_signal_handlers_disconnect_by_data(gtk_widget_get_root(widget), widget);
  GTK_WIDGET_CLASS(hop_play_page_parent_class)->unroot(widget);
}

static gboolean grab_focus(GtkWidget *widget) {
  HopPlayPage *self = HOP_PLAY_PAGE(widget);
  return has_menu(self) ? gtk_widget_grab_focus(self->card) ||
                              gtk_widget_child_focus(self->card, GTK_DIR_TAB_FORWARD)
                        : gtk_widget_grab_focus(GTK_WIDGET(self->stage));
}

static void on_action(GtkWidget *widget, const char *name, GVariant *parameter) {
  HopPlayPage *self = HOP_PLAY_PAGE(widget);
  if (g_str_equal(name, "page.back"))
    leave(self);
  else if (self->run != NULL)
    on_pressed(self, g_str_equal(name, "play.retry") ? HOP_CONTROL_RETRY : HOP_CONTROL_PAUSE);
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec) {
  HOP_PLAY_PAGE(object)->is_test_run = g_value_get_boolean(value);
}

static void finalize(GObject *object) {
  HopPlayPage *self = HOP_PLAY_PAGE(object);
  g_clear_pointer(&self->run, hop_run_free);
  g_clear_pointer(&self->match, hop_match_free);
  G_OBJECT_CLASS(hop_play_page_parent_class)->finalize(object);
}

static void bind_template(GtkWidgetClass *class) {
  g_type_ensure(HOP_TYPE_STAGE);
  g_type_ensure(HOP_TYPE_TRANSPORT);
  gtk_widget_class_set_template_from_resource(class, HOP_RESOURCE("play/play-page.ui"));
  gtk_widget_class_bind_template_child(class, HopPlayPage, title);
  gtk_widget_class_bind_template_child(class, HopPlayPage, pause_button);
  gtk_widget_class_bind_template_child(class, HopPlayPage, stage);
  gtk_widget_class_bind_template_child(class, HopPlayPage, score);
  gtk_widget_class_bind_template_child(class, HopPlayPage, hint);
  gtk_widget_class_bind_template_child(class, HopPlayPage, prompt);
  gtk_widget_class_bind_template_child(class, HopPlayPage, outcome);
  gtk_widget_class_bind_template_child(class, HopPlayPage, final_score);
  gtk_widget_class_bind_template_child(class, HopPlayPage, progress);
  gtk_widget_class_bind_template_child(class, HopPlayPage, ready_card);
  gtk_widget_class_bind_template_child(class, HopPlayPage, paused_card);
  gtk_widget_class_bind_template_child(class, HopPlayPage, over_card);
  gtk_widget_class_bind_template_child(class, HopPlayPage, won_slot);
  gtk_widget_class_bind_template_child(class, HopPlayPage, transport);
  gtk_widget_class_bind_template_callback(class, on_advanced);
  gtk_widget_class_bind_template_callback(class, on_pressed);
  gtk_widget_class_bind_template_callback(class, on_key_pressed);
  gtk_widget_class_bind_template_callback(class, on_key_released);
  gtk_widget_class_bind_template_callback(class, on_focus_lost);
  gtk_widget_class_bind_template_callback(class, on_stage_focus_changed);
  gtk_widget_class_bind_template_callback(class, on_seek);
  gtk_widget_class_bind_template_callback(class, on_speed_changed);
}

static void hop_play_page_class_init(HopPlayPageClass *class) {
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  object_class->set_property = set_property;
  object_class->finalize = finalize;
  widget_class->root = root;
  widget_class->unroot = unroot;
  widget_class->grab_focus = grab_focus;
  g_object_class_install_property(object_class, PROP_TEST_RUN,
                                  g_param_spec_boolean("test-run", NULL, NULL, FALSE,
                                                       G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  try_ended_signal = g_signal_new("try-ended", HOP_TYPE_PLAY_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_POINTER);
  leave_signal = g_signal_new("leave", HOP_TYPE_PLAY_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 0);
  gtk_widget_class_install_action(widget_class, "play.retry", NULL, on_action);
  gtk_widget_class_install_action(widget_class, "play.toggle", NULL, on_action);
  gtk_widget_class_install_action(widget_class, "page.back", NULL, on_action);
  bind_template(widget_class);
}

static void hop_play_page_init(HopPlayPage *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
