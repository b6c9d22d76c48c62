/* Text that more than one page shows. All of it is translated, and plain. */
#pragma once

#include "engine/state.h"

char *hop_number_text(gint64 number);
char *hop_best_text(gint64 score);
/* Minutes and seconds. */
char *hop_duration_text(const HopRules *rules, gint64 ticks);
char *hop_new_level_text(const HopGame *game);
/* The start of a designer's text, which may be any length, as one paragraph. nullptr gives "". */
char *hop_brief_text(const char *text);
/* A level's title, or a stand-in for an empty one. */
const char *hop_title_text(const char *title);
/* The same for a nickname. */
const char *hop_nickname_text(const char *nickname);
const char *hop_outcome_title(HopOutcome outcome);
