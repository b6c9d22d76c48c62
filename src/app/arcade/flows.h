/* Where the arcade's pages and cards can send the player. `from` is any widget in the arcade. */
#pragma once

#include "app/arcade/contest.h"

#include <gtk/gtk.h>

/* Plays a level; opens a pack; or shows what is wrong with a file. */
void hop_go_play(GtkWidget *from, HopContest *contest);
/* The level's page, with its records. */
void hop_go_to_details(GtkWidget *from, HopContest *contest);
/* Edits the player's own level in place, and any other as a copy. */
void hop_go_edit(GtkWidget *from, HopContest *contest);
void hop_go_edit_copy(GtkWidget *from, HopContest *contest);

typedef enum { HOP_RECORD_RACE, HOP_RECORD_WATCH, HOP_RECORD_EXPORT } HopRecordUse;

void hop_go_use_record(GtkWidget *from, HopContest *contest, gint64 record, const char *nickname,
                       HopRecordUse use);
/* The same for a replay of `course`, which it takes. */
void hop_go_use_replay(GtkWidget *from, HopContest *course, HopReplay *replay, const char *nickname,
                       HopRecordUse use);

/* A level. */
void hop_go_add_to_library(GtkWidget *from, HopEntry *entry);
/* The pack that is on show. */
void hop_go_install_pack(GtkWidget *from);

/* These take the entry of a whole file. With nullptr, the first makes a new pack. */
void hop_go_edit_pack(GtkWidget *from, HopEntry *entry);
void hop_go_export_pack(GtkWidget *from, HopEntry *pack);
void hop_go_remove_from_library(GtkWidget *from, HopEntry *entry);
