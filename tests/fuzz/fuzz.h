/* Targets that give any bytes to one of our readers, and abort if a promise is broken. libFuzzer
 * runs them in build-aux/fuzz, and test-kept.c runs them over inputs/NAME. */
#pragma once

#include "format/file.h"

typedef struct {
  const char *name;
  /* True if the reader accepted the input. */
  bool (*run)(GBytes *input);
} FuzzTarget;

/* Ends with an empty one. */
extern const FuzzTarget fuzz_targets[];

bool fuzz_file(GBytes *input);
bool fuzz_objects(GBytes *input);
bool fuzz_share(GBytes *input);
bool fuzz_tiled(GBytes *input);
bool fuzz_maze_text(GBytes *input);
bool fuzz_request(GBytes *input);
bool fuzz_answer(GBytes *input);

/* Takes a level that a reader accepted on through the writers, the solver and the renderer. */
void fuzz_use_level(const HopLevel *level);
/* Plays the start of a replay, and draws where it got to. */
void fuzz_use_replay(const HopLevel *level, const HopReplay *replay);

/* A small, beatable level. It lasts as long as the program. */
const HopLevel *fuzz_sample_level(HopGameId game);

/* A temporary folder, which is removed at exit. */
const char *fuzz_folder(void);

/* Returns what comes before the first `separator`, and leaves `rest` with what follows it. */
GBytes *fuzz_split(GBytes **rest, char separator);
/* Up to the first NUL. */
char *fuzz_text(GBytes *bytes);

/* Every diagnostic can be shown, and there is an error unless the input was accepted. */
void fuzz_check_diagnostics(const GArray *diagnostics, bool is_accepted);
void fuzz_check_error(const GError *error, bool is_accepted);
