/* Replays that travel as files. A generated level exists nowhere else, so it goes along in a file
 * of its own, beside the replay. */
#pragma once

#include "app/arcade/contest.h"

/* Writes the replay to `path`. If the contest's level has no file, it is written too, and
 * `level_path` gets where to; otherwise nullptr. */
bool hop_replay_export(const char *path, const HopReplay *replay, HopContest *contest,
                       char **level_path, GError **error);

/* The level that went along with the replay at `path`, or nullptr. */
HopContest *hop_replay_find_companion(const char *path, const HopReplay *replay);

/* A file name to suggest for a replay of the contest. */
char *hop_replay_suggest_name(HopContest *contest);
