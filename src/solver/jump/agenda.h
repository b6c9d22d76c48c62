/* The order in which a search tries things. They come in kinds, and a kind loses some priority
 * each time that one of it is taken, so that no kind, however promising, can crowd out the rest. */
#pragma once

#include <glib.h>

typedef struct JumpAgenda JumpAgenda;

/* `fatigue` is the priority lost. */
JumpAgenda *jump_agenda_new(gint64 fatigue);
void jump_agenda_free(JumpAgenda *agenda);

/* About how much memory it takes. */
gsize jump_agenda_size(const JumpAgenda *agenda);

/* `kind` is any hash. Of equals, the first in is the first out. */
void jump_agenda_add(JumpAgenda *agenda, gpointer item, guint kind, gint64 priority);
/* The item of highest priority, or nullptr. */
gpointer jump_agenda_take(JumpAgenda *agenda);
