/* Playing the level from the editor, which waits as it was. */
#include "app/editor/editor-private.h"

#include "app/editor/viewport.h"
#include "app/widgets.h"
#include "edit/settings.h"
#include "edit/trail.h"

#include <glib/gi18n.h>

static void come_back(HopEditor *self) {
  hop_stack_show(self->pages, self->edit_page);
  gtk_widget_grab_focus(GTK_WIDGET(self));
  hop_editor_catch_up(self);
}

static void keep_proof(HopEditor *self) {
  hop_edit_set_proof(self->workspace->document, self->winning_inputs);
  hop_play_page_stop(self->play_page);
  come_back(self);
}

/* A proof runs on for a minute after its last input, which a long flight may outlast. */
static GArray *proof_of(const HopWorld *world, const HopReplay *replay) {
  GArray *inputs = g_array_copy(replay->inputs);
  g_autoptr(HopReplay) proof = hop_replay_new(inputs);
  if (hop_playback(world, proof, 0).end < replay->ticks)
    hop_replay_add(proof, replay->ticks, g_bit_nth_lsf(world->game->inputs, -1));
  return inputs;
}

static void offer_proof(HopEditor *self, const HopWorld *world, const HopReplay *replay) {
  g_clear_pointer(&self->winning_inputs, g_array_unref);
  self->winning_inputs = proof_of(world, replay);
  GtkWidget *button = gtk_button_new_with_label(_("Keep as Proof"));
  gtk_widget_add_css_class(button, "pill");
  hop_follow(button, "clicked", G_CALLBACK(keep_proof), self);
  hop_play_page_set_won_button(self->play_page, button);
}

static void on_try_ended(HopEditor *self, const HopReplay *replay, const HopState *end) {
  HopWorkspace *workspace = self->workspace;
  g_autoptr(HopWorld) world = hop_world_new(workspace->level);
  g_auto(HopState) state = hop_state_begin(world);
  if (!self->try_is_whole)
    hop_state_assign(&state, &self->try_start);
  g_clear_pointer(&workspace->trail, g_array_unref);
  workspace->trail = hop_trail_new(world, replay, &state, end->tick);

  const HopJudgement *judgement = hop_adviser_judgement(workspace->adviser);
  if (end->outcome == HOP_WON && self->try_is_whole && judgement->verdict == HOP_UNDECIDED)
    offer_proof(self, world, replay);
}

static void put_on(HopEditor *self, HopMatch *match) {
  if (self->play_page == nullptr) {
    self->play_page = g_object_new(HOP_TYPE_PLAY_PAGE, nullptr);
    gtk_stack_add_child(self->pages, GTK_WIDGET(self->play_page));
    hop_follow(self->play_page, "try-ended", G_CALLBACK(on_try_ended), self);
    hop_follow(self->play_page, "leave", G_CALLBACK(come_back), self);
  }
  hop_play_page_set_won_button(self->play_page, nullptr);
  hop_stack_show(self->pages, self->play_page);
  hop_play_page_put_on(self->play_page, match);
}

static void play_from(HopEditor *self, const HopState *state) {
  hop_tool_release(self->workspace->tool);
  self->try_is_whole = state == nullptr;
  if (state != nullptr)
    hop_state_assign(&self->try_start, state);
  HopMatch *match = hop_match_new(self->workspace->level, state);
  match->leaves_at_once = true;
  hop_match_set_caption(match, _("Test run"));
  put_on(self, match);
}

static void on_start_found(HopEditor *self, const HopState *state) {
  if (state != nullptr)
    play_from(self, state);
  else
    hop_toast(GTK_WIDGET(self), _("The level cannot be won from there; F5 plays from the start"));
}

void hop_editor_test(HopEditor *self, int which) {
  HopWorkspace *workspace = self->workspace;
  const HopReplay *solution = hop_adviser_judgement(workspace->adviser)->replay;
  if (which == HOP_RUN_FROM_START)
    play_from(self, nullptr);
  else if (which == HOP_RUN_FROM_AIM)
    hop_adviser_find_start(workspace->adviser,
                           workspace->has_aim ? workspace->aim
                                              : hop_box_middle(hop_view_box(&workspace->view)));
  else if (solution != nullptr)
    put_on(self, hop_match_new_watching(workspace->level, solution));
}

static void on_repaired(HopEditor *self, gboolean found) {
  if (!found)
    hop_toast(GTK_WIDGET(self), _("No single move or widening opens that place"));
}

void hop_editor_follow_adviser(HopEditor *self) {
  hop_follow(self->workspace->adviser, "found-start", G_CALLBACK(on_start_found), self);
  hop_follow(self->workspace->adviser, "repaired", G_CALLBACK(on_repaired), self);
}
