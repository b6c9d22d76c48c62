/* The readers of our own texts. */
#include "engine/maze.h"
#include "format/maze-text.h"
#include "format/write.h"
#include "fuzz/fuzz.h"

bool fuzz_file(GBytes *input) {
  g_autoptr(HopFile) file = hop_file_read(input);
  g_autoptr(GBytes) written = hop_file_write(file);
  fuzz_check_diagnostics(file->diagnostics, written != nullptr);
  for (guint index = 0; index < hop_file_level_count(file); index++) {
    if (hop_file_level(file, index) != nullptr)
      fuzz_use_level(hop_file_level(file, index));
  }
  if (written == nullptr)
    return false;

  g_autoptr(HopFile) again = hop_file_read(written);
  g_autoptr(GBytes) rewritten = hop_file_write(again);
  g_assert_nonnull(rewritten);
  g_assert_true(g_bytes_equal(written, rewritten));
  for (HopGameId game = 0; file->replay != nullptr && game < HOP_GAME_COUNT; game++) {
    if (hop_replay_suits(file->replay, fuzz_sample_level(game), nullptr))
      fuzz_use_replay(fuzz_sample_level(game), file->replay);
  }
  return true;
}

static bool paste(const char *text, const HopLevel *target) {
  g_autoptr(GArray) diagnostics = nullptr;
  g_autoptr(GArray) objects = hop_objects_read(text, target, &diagnostics);
  fuzz_check_diagnostics(diagnostics, objects != nullptr);
  if (objects == nullptr)
    return false;
  g_autofree char *written = hop_objects_write(objects, target->game);
  g_autoptr(GArray) again = hop_objects_read(written, target, nullptr);
  g_assert_nonnull(again);
  g_autofree char *rewritten = hop_objects_write(again, target->game);
  g_assert_cmpstr(written, ==, rewritten);

  g_autoptr(HopLevel) level = hop_level_copy(target);
  g_array_unref(level->objects);
  level->objects = g_steal_pointer(&objects);
  fuzz_use_level(level);
  return true;
}

bool fuzz_objects(GBytes *input) {
  g_autofree char *text = fuzz_text(input);
  bool is_accepted = false;
  for (HopGameId game = 0; game < HOP_GAME_COUNT; game++)
    is_accepted |= paste(text, fuzz_sample_level(game));
  return is_accepted;
}

bool fuzz_maze_text(GBytes *input) {
  g_autoptr(GArray) diagnostics = nullptr;
  g_autoptr(HopWalls) walls = hop_walls_read_text(input, &diagnostics);
  fuzz_check_diagnostics(diagnostics, walls != nullptr);
  if (walls == nullptr)
    return false;
  g_autofree char *written = hop_walls_to_text(walls);
  g_autoptr(HopWalls) again = hop_walls_from_text(written, -1, nullptr);
  g_assert_true(hop_walls_equal(walls, again));

  g_autoptr(HopLevel) level = hop_maze_new(walls);
  fuzz_use_level(level);
  return true;
}
