/* A page, with its own header bar, on which a level is played or a replay watched. It keeps no
 * records: whoever embeds it does what they like with each try.
 *
 * Signals:
 *   try-ended (const HopReplay *, const HopState *)
 *       A try of at least one tick is over: won, dead, or abandoned (HOP_PLAYING). The replay's
 *       ticks count from the level's start, so that of a try begun part-way replays from the same
 *       state alone. Both last only for the call.
 *   leave ()
 *       The user asked to go back. The page has stopped, and has reported its last try.
 * Actions, for buttons inside it: play.retry, play.toggle (pause or resume) and page.back. */
#pragma once

#include "app/play/match.h"

#include <adwaita.h>

#define HOP_TYPE_PLAY_PAGE (hop_play_page_get_type())
G_DECLARE_FINAL_TYPE(HopPlayPage, hop_play_page, HOP, PLAY_PAGE, AdwBin)

/* Takes `match`, and the keyboard focus: show the page first. */
void hop_play_page_put_on(HopPlayPage *self, HopMatch *match);
/* nullptr once stopped. */
const HopMatch *hop_play_page_match(HopPlayPage *self);

void hop_play_page_pause(HopPlayPage *self);
/* Abandons what is under way, without `leave`. */
void hop_play_page_stop(HopPlayPage *self);

/* One more button for the screen after a win, until it is replaced; nullptr for none. */
void hop_play_page_set_won_button(HopPlayPage *self, GtkWidget *button);
/* Replaces, for good, the screen after a try. */
void hop_play_page_set_results(HopPlayPage *self, GtkWidget *results);
/* Something to show in the header bar. */
void hop_play_page_set_badge(HopPlayPage *self, GtkWidget *badge);

/* For devices that GTK does not report. False for a press that is left to the focused widget. */
bool hop_play_page_press(HopPlayPage *self, HopSource source, HopControl control);
void hop_play_page_release(HopPlayPage *self, HopSource source);
