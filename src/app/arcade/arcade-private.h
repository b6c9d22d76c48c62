/* What the parts of the arcade share: arcade.c has its pages, arcade-play.c its runs and records,
 * arcade-files.c what comes from and goes to files, and arcade-sharing.c its codes and packs. */
#pragma once

#include "app/arcade/arcade.h"
#include "app/arcade/flows.h"
#include "app/arcade/level-page.h"
#include "app/arcade/library-page.h"
#include "app/arcade/results.h"
#include "app/arcade/verdict.h"
#include "app/dialogs.h"
#include "app/faults-page.h"
#include "app/play/play-page.h"
#include "app/widgets.h"

struct _HopArcade {
  AdwBin parent_instance;
  GtkStack *pages;
  GtkWidget *pack_page, *badge, *add_button;
  AdwBin *pack_slot;
  HopVerdictView *verdict;
  HopLibraryPage *library;

  /* nullptr until first wanted, so that the library shows sooner. */
  HopPlayPage *play;
  HopLevelPage *level_page;
  HopResults *results;
  HopFaultsPage *faults;
  GtkWidget *help;

  HopCatalog *catalog;
  GPtrArray *trail;    /* The pages that led to the one on show, which is last. */
  HopContest *current; /* The last to be played or looked at, or nullptr. */
  HopLevel *played;    /* The level on the play page. */

  HopEntry *pack;      /* On the pack page, or nullptr. */
  bool awaits_library; /* To install that pack. */

  HopReplay *visiting; /* A friend's replay that waits for its level. */
  char *visitor;       /* Its file's name. */
  char *visitor_path;  /* Until the level has been looked for. */
};

HopArcade *hop_arcade_of(GtkWidget *inside);

/* Goes on to a page, or back to it if it is on the trail. */
void hop_arcade_show(HopArcade *self, gpointer page);
/* Makes `play`, `level_page` and `results`, unless they have been made. */
void hop_arcade_make_level_pages(HopArcade *self);
/* Makes `contest` the one that the level page and the play page are about. */
void hop_arcade_turn_to(HopArcade *self, HopContest *contest);
void hop_arcade_show_pack(HopArcade *self, HopEntry *pack);
void hop_arcade_show_faults(HopArcade *self, const char *path, const HopFile *file);

/* nullptr, once the player has been told why. */
HopLevel *hop_arcade_load(HopArcade *self, HopContest *contest);

/* Races or watches a replay of the contest's level, by the player called `nickname`. */
void hop_arcade_meet(HopArcade *self, HopContest *contest, const HopReplay *replay,
                     const char *nickname, HopRecordUse use);
void hop_arcade_on_try_ended(HopArcade *self, const HopReplay *replay, const HopState *state);

/* Takes `replay`. */
void hop_arcade_export(HopArcade *self, HopContest *contest, HopReplay *replay);
/* Looks for the level of a replay that has been waiting for the library to be read. */
void hop_arcade_greet_visitor(HopArcade *self);

AdwMessageDialog *hop_arcade_ask(HopArcade *self, const char *heading, const char *body,
                                 GCallback on_response);
/* Gives `holder` a reference to `object`, as its data under `key`. */
void hop_arcade_keep(gpointer holder, const char *key, gpointer object);
/* Plays a level that has come from outside. `pack` may be nullptr. */
void hop_arcade_open_level(HopArcade *self, HopEntry *entry, HopEntry *pack);

/* The actions arcade.paste and arcade.new-pack. */
void hop_arcade_paste(GtkWidget *arcade, const char *name, GVariant *parameter);
void hop_arcade_new_pack(GtkWidget *arcade, const char *name, GVariant *parameter);
/* Puts a pack on the pack page, without going there. */
void hop_arcade_set_pack(HopArcade *self, HopEntry *pack);
/* Copies that pack into the library, if it is not there. */
void hop_arcade_install_pack(HopArcade *self);
/* Brings the pack page up to date, once the library has been read. */
void hop_arcade_follow_pack(HopArcade *self);
