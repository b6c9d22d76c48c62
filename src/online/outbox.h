/* Runs on their way to a server. Each is a file until the server has had its say, so one that
 * could not be sent outlasts the program. Any thread may use these. */
#pragma once

#include <glib.h>

#define HOP_TYPE_LETTER G_VARIANT_TYPE("(sstay)")

/* A submission, as a GVariant of the table, the nickname, the seed and the replay's file. */
GVariant *hop_letter_new(const char *table, const char *nickname, guint64 seed, GBytes *replay);

/* The folder of the runs that wait for one server. `parent` is nullptr for the user's own. */
char *hop_outbox_folder(const char *parent, const char *address);

/* The same run under another nickname takes its place. */
bool hop_outbox_keep(const char *outbox, GVariant *letter, GError **error);
void hop_outbox_drop(const char *outbox, GVariant *letter);

/* An array of letters. */
GPtrArray *hop_outbox_list(const char *outbox);
