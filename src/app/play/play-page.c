#include "app/play/play-page.h"

#include "app/devices.h"
#include "app/play/keys.h"
#include "app/play/scheme.h"
#include "app/play/stage.h"
#include "app/play/transport.h"
#include "app/play/turn-bar.h"
#include "app/preferences.h"
#include "app/widgets.h"

#include <glib/gi18n.h>

struct _HopPlayPage {
  AdwBin parent_instance;
  AdwWindowTitle *title;
  GtkButton *pause_button, *corner_pause_button;
  HopStage *stage;
  GtkLabel *score, *hint, *prompt, *outcome, *final_score;
  GtkProgressBar *progress;
  GtkWidget *header, *corner, *mute, *ready_card, *paused_card;
  AdwBin *over_card, *won_slot, *badge_slot;
  HopTransport *transport;
  HopTurnBar *turn_bar;

  bool has_own_results;
  HopMatch *match;
  GtkWidget *card; /* The one on show, or nullptr. */
};

G_DEFINE_FINAL_TYPE(HopPlayPage, hop_play_page, ADW_TYPE_BIN)

static guint try_ended_signal, leave_signal;

/* Such a game has a bar of its own, and nothing over its stage. */
static bool takes_turns(HopPlayPage *self) {
  return self->match->level->game->takes_turns;
}

static GtkWidget *card_to_show(HopPlayPage *self) {
  if (hop_match_is_watched(self->match))
    return nullptr;
  switch (hop_run_phase(self->match->run)) {
  case HOP_RUN_READY:
    return takes_turns(self) ? nullptr : self->ready_card;
  case HOP_RUN_PAUSED:
    return self->paused_card;
  case HOP_RUN_OVER:
    return hop_run_is_moving(self->match->run) ? nullptr : GTK_WIDGET(self->over_card);
  default:
    return nullptr;
  }
}

static void show_card(HopPlayPage *self, GtkWidget *card) {
  GtkWidget *old = self->card;
  if (card == old)
    return;
  self->card = card;
  if (card != nullptr)
    gtk_widget_set_visible(card, TRUE);
  if (gtk_widget_get_mapped(GTK_WIDGET(self)))
    gtk_widget_grab_focus(GTK_WIDGET(self));
  if (old != nullptr)
    gtk_widget_set_visible(old, FALSE);
}

static void show_outcome(HopPlayPage *self, const char *score) {
  HopOutcome outcome = hop_run_state(self->match->run)->outcome;
  gtk_label_set_label(self->outcome, hop_outcome_title(outcome));
  gtk_label_set_label(self->final_score, score);
  gtk_widget_set_visible(GTK_WIDGET(self->won_slot),
                         outcome == HOP_WON && adw_bin_get_child(self->won_slot) != nullptr);
}

static void refresh(HopPlayPage *self) {
  HopRunPhase phase = hop_run_phase(self->match->run);
  bool is_watched = hop_match_is_watched(self->match);
  g_autofree char *score = hop_number_text(hop_match_score(self->match));
  gtk_label_set_label(self->score, score);
  gtk_progress_bar_set_fraction(self->progress, hop_match_progress(self->match));
  hop_show_play_or_pause(self->pause_button, phase != HOP_RUN_PAUSED);
  hop_show_play_or_pause(self->corner_pause_button, phase != HOP_RUN_PAUSED);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "play.toggle",
                                is_watched || phase == HOP_RUN_PLAYING || phase == HOP_RUN_PAUSED);
  hop_sound_set_music(hop_speaker(), phase == HOP_RUN_PLAYING);
  if (phase == HOP_RUN_OVER && !self->has_own_results)
    show_outcome(self, score);
  if (is_watched)
    hop_transport_update(self->transport, self->match->run);
  if (takes_turns(self))
    hop_turn_bar_update(self->turn_bar, self->match->run);
  show_card(self, card_to_show(self));
  gtk_widget_set_visible(GTK_WIDGET(self->score),
                         !takes_turns(self) && self->card != GTK_WIDGET(self->over_card));
}

static void report_try(HopPlayPage *self) {
  HopRun *run = self->match->run;
  if (hop_match_take_try(self->match))
    g_signal_emit(self, try_ended_signal, 0, hop_run_replay(run), hop_run_state(run));
}

static void on_speed_changed(HopPlayPage *self) {
  if (self->match != nullptr && hop_match_is_watched(self->match))
    hop_run_set_speed(self->match->run, hop_transport_speed(self->transport));
}

static void begin_run(HopPlayPage *self) {
  report_try(self);
  hop_match_begin(self->match);
  on_speed_changed(self);
  hop_hands_drop_latched(hop_stage_hands(self->stage));
  hop_stage_show(self->stage, self->match->run, hop_level_theme(self->match->level));
  refresh(self);
}

void hop_play_page_stop(HopPlayPage *self) {
  if (self->match == nullptr)
    return;
  report_try(self);
  hop_stage_show(self->stage, nullptr, HOP_THEME_DAY);
  g_clear_pointer(&self->match, hop_match_free);
  hop_sound_set_music(hop_speaker(), false);
}

void hop_play_page_put_on(HopPlayPage *self, HopMatch *match) {
  hop_play_page_stop(self);
  self->match = match;
  const HopLevel *level = match->level;
  bool is_watched = hop_match_is_watched(match);
  g_autofree char *title = hop_brief_text(hop_title_text(level->text[HOP_TEXT_TITLE]));
  adw_window_title_set_title(self->title, title);
  adw_window_title_set_subtitle(self->title, match->caption);
  hop_label_show(self->hint, level->text[HOP_TEXT_HINT]);
  gtk_label_set_label(self->prompt, _(hop_schemes[level->game->id]->prompt));
  /* Out of the way of what comes from above. */
  gtk_widget_set_halign(GTK_WIDGET(self->score),
                        level->game->forward == HOP_AXIS_Y ? GTK_ALIGN_START : GTK_ALIGN_CENTER);
  gtk_widget_set_visible(GTK_WIDGET(self->transport), is_watched);
  gtk_widget_set_visible(GTK_WIDGET(self->pause_button), !is_watched);
  gtk_widget_set_visible(GTK_WIDGET(self->progress),
                         !hop_match_is_endless(match) && !takes_turns(self));
  gtk_widget_set_visible(GTK_WIDGET(self->turn_bar), takes_turns(self));
  if (takes_turns(self))
    hop_turn_bar_show(self->turn_bar, level, match->world);
  begin_run(self);
  gtk_widget_grab_focus(GTK_WIDGET(self));
}

const HopMatch *hop_play_page_match(HopPlayPage *self) {
  return self->match;
}

void hop_play_page_set_won_button(HopPlayPage *self, GtkWidget *button) {
  adw_bin_set_child(self->won_slot, button);
  if (self->match != nullptr)
    refresh(self);
}

void hop_play_page_set_results(HopPlayPage *self, GtkWidget *results) {
  self->has_own_results = true;
  adw_bin_set_child(self->over_card, results);
}

void hop_play_page_set_badge(HopPlayPage *self, GtkWidget *badge) {
  adw_bin_set_child(self->badge_slot, badge);
}

static void leave(HopPlayPage *self) {
  hop_play_page_stop(self);
  g_signal_emit(self, leave_signal, 0);
}

static void on_seek(HopPlayPage *self, gint64 tick) {
  hop_run_seek(self->match->run, tick);
  hop_stage_wake(self->stage);
}

/* Acts on a fresh press, from any device. */
static void on_pressed(HopPlayPage *self, HopControl control) {
  bool was_paused = hop_run_phase(self->match->run) == HOP_RUN_PAUSED;
  HopWish wish = hop_match_press(self->match, hop_stage_hands(self->stage), control);
  if (was_paused != (hop_run_phase(self->match->run) == HOP_RUN_PAUSED))
    hop_sound_play_cue(hop_speaker(), was_paused ? HOP_CUE_SELECT : HOP_CUE_BACK);
  if (wish == HOP_WISH_LEAVE) {
    leave(self);
    return;
  }
  if (wish == HOP_WISH_RETRY)
    begin_run(self);
  else if (wish == HOP_WISH_SPEED)
    hop_transport_change_speed(self->transport);
  hop_stage_wake(self->stage);
  refresh(self);
}

bool hop_play_page_press(HopPlayPage *self, HopSource source, HopControl control) {
  GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(GTK_WIDGET(self)));
  bool is_on_stage = focus == GTK_WIDGET(self->stage);
  if (self->match == nullptr || control == HOP_CONTROL_NONE)
    return is_on_stage && source.kind == HOP_SOURCE_PAD;
  /* A key that is still down from play must not work the card that follows. */
  if (!hop_hands_press(hop_stage_hands(self->stage), source, control, (HopPoint){}))
    return true;
  if (is_on_stage || control >= HOP_CONTROL_PAUSE)
    on_pressed(self, control);
  else if (control == HOP_CONTROL_ACTION && GTK_IS_BUTTON(focus))
    g_signal_emit_by_name(focus, "clicked"); /* Left to itself, it waits a quarter second. */
  else
    return false;
  return true;
}

void hop_play_page_release(HopPlayPage *self, HopSource source) {
  hop_hands_release(hop_stage_hands(self->stage), source);
}

static gboolean on_key_pressed(HopPlayPage *self, guint keyval, guint keycode,
                               GdkModifierType modifiers) {
  HopControl control = hop_key_control(keyval, keycode);
  GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(GTK_WIDGET(self)));
  bool is_typing =
      GTK_IS_EDITABLE(focus) && control != HOP_CONTROL_BACK && control != HOP_CONTROL_ACTION;
  if (is_typing || (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK)))
    return GDK_EVENT_PROPAGATE;
  return hop_play_page_press(self, (HopSource){HOP_SOURCE_KEY, keycode}, control);
}

static void on_turn_bar_pressed(HopPlayPage *self, HopControl control) {
  HopSource source = {HOP_SOURCE_BUTTON};
  hop_hands_press(hop_stage_hands(self->stage), source, control, (HopPoint){});
  hop_play_page_release(self, source);
  on_pressed(self, control);
}

static void on_key_released(HopPlayPage *self, guint keyval, guint keycode) {
  hop_play_page_release(self, (HopSource){HOP_SOURCE_KEY, keycode});
}

static void on_advanced(HopPlayPage *self, HopEvents events) {
  hop_sound_play_events(hop_speaker(), events);
  if (hop_run_phase(self->match->run) == HOP_RUN_OVER)
    report_try(self);
  if (self->match != nullptr)
    refresh(self);
}

/* The card follows in the next frame, as the focus may be in the middle of a move. */
void hop_play_page_pause(HopPlayPage *self) {
  if (self->match == nullptr || hop_run_phase(self->match->run) != HOP_RUN_PLAYING)
    return;
  hop_run_pause(self->match->run);
  hop_sound_set_music(hop_speaker(), false);
  hop_stage_wake(self->stage);
}

static void on_stage_focus_changed(HopPlayPage *self) {
  if (!gtk_widget_has_focus(GTK_WIDGET(self->stage)) && self->match != nullptr &&
      !hop_match_is_watched(self->match))
    hop_play_page_pause(self);
}

/* Whoever has the focus now will get the release of each key that is held. */
static void on_focus_lost(HopPlayPage *self) {
  hop_hands_release_all(hop_stage_hands(self->stage));
  hop_play_page_pause(self);
}

static void on_window_active_changed(HopPlayPage *self, GParamSpec *spec, GtkWindow *window) {
  if (!gtk_window_is_active(window))
    on_focus_lost(self);
}

static void on_full_screen_changed(HopPlayPage *self, GParamSpec *spec, GtkWindow *window) {
  gtk_widget_set_visible(self->header, !gtk_window_is_fullscreen(window));
  gtk_widget_set_visible(self->corner, gtk_window_is_fullscreen(window));
}

static void map(GtkWidget *widget) {
  GtkRoot *window = gtk_widget_get_root(widget);
  on_full_screen_changed(HOP_PLAY_PAGE(widget), nullptr, GTK_WINDOW(window));
  GTK_WIDGET_CLASS(hop_play_page_parent_class)->map(widget);
  g_signal_connect_swapped(window, "notify::is-active", G_CALLBACK(on_window_active_changed),
                           widget);
  g_signal_connect_swapped(window, "notify::fullscreened", G_CALLBACK(on_full_screen_changed),
                           widget);
}

static void unmap(GtkWidget *widget) {
  g_signal_handlers_disconnect_by_data(gtk_widget_get_root(widget), widget);
  on_focus_lost(HOP_PLAY_PAGE(widget));
  GTK_WIDGET_CLASS(hop_play_page_parent_class)->unmap(widget);
}

static gboolean grab_focus(GtkWidget *widget) {
  HopPlayPage *self = HOP_PLAY_PAGE(widget);
  bool has_buttons = self->card != nullptr && self->card != self->ready_card;
  return hop_focus_first(has_buttons ? self->card : GTK_WIDGET(self->stage));
}

static void on_action(GtkWidget *widget, const char *name, GVariant *parameter) {
  HopPlayPage *self = HOP_PLAY_PAGE(widget);
  if (g_str_equal(name, "page.back"))
    leave(self);
  else if (self->match != nullptr)
    on_pressed(self, g_str_equal(name, "play.retry") ? HOP_CONTROL_RETRY : HOP_CONTROL_PAUSE);
}

static void finalize(GObject *object) {
  g_clear_pointer(&HOP_PLAY_PAGE(object)->match, hop_match_free);
  G_OBJECT_CLASS(hop_play_page_parent_class)->finalize(object);
}

static void bind_template(GtkWidgetClass *widget_class) {
  g_type_ensure(HOP_TYPE_STAGE);
  g_type_ensure(HOP_TYPE_TRANSPORT);
  g_type_ensure(HOP_TYPE_TURN_BAR);
  gtk_widget_class_set_template_from_resource(widget_class, HOP_RESOURCE("play/play-page.ui"));
  gtk_widget_class_bind_template_child(widget_class, HopPlayPage, title);
  gtk_widget_class_bind_template_child(widget_class, HopPlayPage, pause_button);
  gtk_widget_class_bind_template_child(widget_class, HopPlayPage, corner_pause_button);
  gtk_widget_class_bind_template_child(widget_class, HopPlayPage, stage);
  gtk_widget_class_bind_template_child(widget_class, HopPlayPage, score);
  gtk_widget_class_bind_template_child(widget_class, HopPlayPage, hint);
  gtk_widget_class_bind_template_child(widget_class, HopPlayPage, prompt);
  gtk_widget_class_bind_template_child(widget_class, HopPlayPage, outcome);
  gtk_widget_class_bind_template_child(widget_class, HopPlayPage, final_score);
  gtk_widget_class_bind_template_child(widget_class, HopPlayPage, progress);
  gtk_widget_class_bind_template_child(widget_class, HopPlayPage, header);
  gtk_widget_class_bind_template_child(widget_class, HopPlayPage, corner);
  gtk_widget_class_bind_template_child(widget_class, HopPlayPage, mute);
  gtk_widget_class_bind_template_child(widget_class, HopPlayPage, ready_card);
  gtk_widget_class_bind_template_child(widget_class, HopPlayPage, paused_card);
  gtk_widget_class_bind_template_child(widget_class, HopPlayPage, over_card);
  gtk_widget_class_bind_template_child(widget_class, HopPlayPage, won_slot);
  gtk_widget_class_bind_template_child(widget_class, HopPlayPage, badge_slot);
  gtk_widget_class_bind_template_child(widget_class, HopPlayPage, transport);
  gtk_widget_class_bind_template_child(widget_class, HopPlayPage, turn_bar);
  gtk_widget_class_bind_template_callback(widget_class, on_turn_bar_pressed);
  gtk_widget_class_bind_template_callback(widget_class, on_advanced);
  gtk_widget_class_bind_template_callback(widget_class, on_pressed);
  gtk_widget_class_bind_template_callback(widget_class, on_key_pressed);
  gtk_widget_class_bind_template_callback(widget_class, on_key_released);
  gtk_widget_class_bind_template_callback(widget_class, on_focus_lost);
  gtk_widget_class_bind_template_callback(widget_class, on_stage_focus_changed);
  gtk_widget_class_bind_template_callback(widget_class, on_seek);
  gtk_widget_class_bind_template_callback(widget_class, on_speed_changed);
  gtk_widget_class_bind_template_callback(widget_class, hop_preferences_present);
}

static void hop_play_page_class_init(HopPlayPageClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = finalize;
  widget_class->map = map;
  widget_class->unmap = unmap;
  widget_class->grab_focus = grab_focus;
  try_ended_signal = g_signal_new("try-ended", HOP_TYPE_PLAY_PAGE, G_SIGNAL_RUN_LAST, 0, nullptr,
                                  nullptr, nullptr, G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_POINTER);
  leave_signal = g_signal_new("leave", HOP_TYPE_PLAY_PAGE, G_SIGNAL_RUN_LAST, 0, nullptr, nullptr,
                              nullptr, G_TYPE_NONE, 0);
  gtk_widget_class_install_action(widget_class, "play.retry", nullptr, on_action);
  gtk_widget_class_install_action(widget_class, "play.toggle", nullptr, on_action);
  gtk_widget_class_install_action(widget_class, "page.back", nullptr, on_action);
  bind_template(widget_class);
}

static void show_muted(GtkToggleButton *button) {
  gtk_button_set_icon_name(GTK_BUTTON(button), gtk_toggle_button_get_active(button)
                                                   ? "audio-volume-muted-symbolic"
                                                   : "audio-volume-high-symbolic");
}

static void hop_play_page_init(HopPlayPage *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  g_signal_connect(self->mute, "toggled", G_CALLBACK(show_muted), nullptr);
  g_settings_bind(hop_settings(), "muted", self->mute, "active", G_SETTINGS_BIND_DEFAULT);
}
