#include "edit/desk.h"
#include "support/physics.h"

#include "edit/commands.h"
#include "edit/maze/commands.h"
#include "edit/patch.h"
#include "edit/settings.h"
#include "format/write.h"
#include "support/random-level.h"

#include <string.h>

constexpr int COMMANDS = 10000;
constexpr int MOST_OBJECTS = 120;

static int below(GRand *random, int limit) {
  return g_rand_int_range(random, 0, limit);
}

static HopKind random_kind(GRand *random, const HopGame *game) {
  HopKind kind = below(random, PHYSICS_KIND_COUNT);
  return hop_game_has_kind(game, kind) ? kind : HOP_KIND_PLATFORM;
}

/* Mostly modest, and sometimes at the end of the range. */
static gint64 random_value(GRand *random, const HopField *field) {
  if (below(random, 20) == 0)
    return g_rand_boolean(random) ? field->min : field->max;
  gint64 value = below(random, hop_field_is_whole(field) ? 300 : 40000);
  return CLAMP(value, field->min, field->max);
}

static void use_pointer(GRand *random, Desk *desk) {
  int x = below(random, 700), y = below(random, 700);
  if (desk->level->objects->len > 0 && g_rand_boolean(random)) {
    HopBox box = desk_object(desk, below(random, (int)desk->level->objects->len))->box;
    x = (int)(MIN(box.x + box.width * below(random, 3) / 2, HOP_MAX_COORDINATE) / 1000);
    y = (int)(MIN(box.y + box.height * below(random, 3) / 2, HOP_MAX_COORDINATE) / 1000);
  }
  desk->shift = below(random, 4) == 0;
  desk->control = below(random, 4) == 0;
  hop_tool_hold(desk->tool, hop_palette_grip(desk->level, below(random, 24)));
  if (below(random, 3) == 0)
    desk_click(desk, x, y);
  else
    desk_drag(desk, x, y, x + below(random, 300) - 150, y + below(random, 300) - 150);
}

static void edit_objects(GRand *random, Desk *desk) {
  HopDocument *document = desk->document;
  HopObjectField field = below(random, HOP_OBJECT_FIELD_COUNT);
  HopAxis axis = below(random, 2);
  switch (below(random, 11)) {
  case 0:
    hop_edit_delete(document);
    break;
  case 1:
    hop_edit_duplicate(document);
    break;
  case 2:
    hop_edit_set_field(document, field, random_value(random, &hop_object_fields[field]));
    break;
  case 3:
    hop_edit_set_kind(document, random_kind(random, desk->level->game));
    break;
  case 4:
    hop_edit_set_moving(document, g_rand_boolean(random));
    break;
  case 5:
    hop_edit_set_note(document, g_rand_boolean(random) ? "a \"note\"\n" : "");
    break;
  case 6:
    hop_edit_align(document, axis, below(random, HOP_EDGE_COUNT));
    break;
  case 7:
    hop_edit_distribute(document, axis);
    break;
  case 8:
    hop_edit_mirror(document, axis);
    break;
  default:
    hop_edit_nudge(document, hop_point_on(axis, HOP_PX(below(random, 21) - 10), 0));
  }
}

static void edit_settings(GRand *random, Desk *desk) {
  static const char *const texts[] = {"", "Ünïcode ╱╲", "<b>&</b>"};
  const HopGame *game = desk->level->game;
  HopRule rule = below(random, PHYSICS_RULE_COUNT);
  HopLevelField field = below(random, HOP_LEVEL_FIELD_COUNT);
  int which = below(random, 6);
  if (which == 0)
    hop_edit_set_text(desk->document, below(random, HOP_TEXT_COUNT), texts[below(random, 3)]);
  else if (which == 1)
    hop_edit_set_preset(desk->document, &game->presets[below(random, (int)game->preset_count)]);
  else if (which == 2)
    hop_edit_set_level_field(desk->document, field, random_value(random, &hop_level_fields[field]));
  else if (which == 3 && (game->rules & HOP_BIT(rule)))
    hop_edit_set_rule(desk->document, rule, random_value(random, &hop_rule_fields[rule]));
  else
    hop_edit_reset_rule(desk->document, rule);
}

static void do_something(GRand *random, Desk *desk) {
  HopDocument *document = desk->document;
  int roll = below(random, 100);
  if (desk->level->objects->len > MOST_OBJECTS) {
    hop_select_neighbour(document, 1, true);
    hop_select_alike(document);
    hop_edit_delete(document);
  } else if (roll < 42) {
    use_pointer(random, desk);
  } else if (roll < 82) {
    edit_objects(random, desk);
  } else if (roll < 92) {
    edit_settings(random, desk);
  } else if (roll < 96) {
    hop_select_neighbour(document, g_rand_boolean(random) ? 1 : -1, g_rand_boolean(random));
  } else if (hop_document_position(document) > 0) {
    desk_undo(desk);
  }
}

static void do_something_to_a_maze(GRand *random, Desk *desk) {
  HopDocument *document = desk->document;
  int roll = below(random, 100), x = below(random, 700), y = -below(random, 450);
  if (desk->level->walls->columns > 40) {
    hop_maze_resize(document, 1 + below(random, 20), 1 + below(random, 12));
  } else if (roll < 70) {
    hop_tool_hold(desk->tool, hop_palette_grip(desk->level, below(random, 16)));
    desk_drag(desk, x, y, x + below(random, 200) - 100, y + below(random, 200) - 100);
  } else if (roll < 75) {
    hop_maze_fill(document, below(random, 100));
  } else if (roll < 78 && hop_document_position(document) > 0) {
    desk_undo(desk);
  } else if (!hop_has_selection(document)) {
    hop_select_neighbour(document, 1, false);
  } else if (roll < 84) {
    hop_maze_erase(document);
  } else if (roll < 88) {
    hop_maze_duplicate(document);
  } else if (roll < 94) {
    hop_maze_mirror(document, below(random, 2));
  } else {
    g_autoptr(HopLevel) clip = hop_maze_clip(document);
    hop_maze_paste(document, clip, &(HopPoint){HOP_PX(x), HOP_PX(y)}, (HopBox){}, 0);
  }
}

static void keep_in_step(HopDocument *document, const HopTouched *touched, gpointer copy) {
  hop_patch_spend(hop_patch_new(hop_document_level(document), touched), copy);
}

/* The level opens again as it is, and the copy that patches have kept equals it. */
static void assert_sound(const Desk *desk, const HopLevel *copy) {
  g_autoptr(GBytes) bytes = hop_level_write(desk->level), copied = hop_level_write(copy);
  g_assert_true(g_bytes_equal(bytes, copied));
  g_autoptr(HopFile) file = hop_file_read(bytes);
  const HopDiagnostic *error = hop_diagnostics_first_error(file->diagnostics);
  g_assert_cmpstr(error != nullptr ? error->message : nullptr, ==, nullptr);
}

static void test_random_commands(gconstpointer game) {
  g_autoptr(GRand) random = g_rand_new_with_seed(41);
  g_auto(Desk) desk =
      game == &hop_maze ? desk_new(game) : desk_with(random_level(random, game, 30));
  g_autoptr(HopLevel) copy = hop_level_copy(desk.level);
  g_signal_connect(desk.document, "changed", G_CALLBACK(keep_in_step), copy);
  g_autofree char *first = desk_text(&desk);
  for (int command = 0; command < COMMANDS; command++) {
    (game == &hop_maze ? do_something_to_a_maze : do_something)(random, &desk);
    if (command % 10 == 0)
      assert_sound(&desk, copy);
  }
  g_autofree char *last = desk_text(&desk);
  guint steps = hop_document_position(desk.document);
  g_assert_cmpuint(steps, >, COMMANDS / 5);

  while (hop_document_position(desk.document) > 0)
    desk_undo(&desk);
  g_autofree char *undone = desk_text(&desk);
  g_assert_cmpstr(undone, ==, first);
  g_assert_false(hop_document_is_modified(desk.document));
  assert_sound(&desk, copy);

  hop_document_seek(desk.document, steps);
  g_autofree char *redone = desk_text(&desk);
  g_assert_cmpstr(redone, ==, last);
  assert_sound(&desk, copy);
}

static void test_modified_is_a_place_in_the_history(void) {
  g_auto(Desk) desk = desk_new(&hop_flap);
  desk_add(&desk, HOP_KIND_PIPE, 400, 100);
  hop_edit_nudge(desk.document, (HopPoint){HOP_PX(1), 0});
  hop_document_set_saved(desk.document, true);
  hop_edit_nudge(desk.document, (HopPoint){HOP_PX(1), 0});
  g_assert_true(hop_document_is_modified(desk.document));
  desk_undo(&desk);
  g_assert_false(hop_document_is_modified(desk.document));
  assert_corner(desk_object(&desk, 0), 401, 100);

  /* Another edit in place of the saved one reaches the same position, but not the same level. */
  desk_undo(&desk);
  hop_edit_nudge(desk.document, (HopPoint){0, HOP_PX(5)});
  g_assert_true(hop_document_is_modified(desk.document));
}

static void test_a_run_of_nudges_is_one_step(void) {
  g_auto(Desk) desk = desk_new(&hop_flap);
  desk_add(&desk, HOP_KIND_PIPE, 400, 100);
  for (int press = 0; press < 30; press++)
    hop_edit_nudge(desk.document, (HopPoint){HOP_PX(1), 0});
  g_assert_cmpuint(hop_document_step(desk.document, 1)->replaced->len, ==, 1);
  hop_document_end_run(desk.document);
  hop_edit_nudge(desk.document, (HopPoint){HOP_PX(1), 0});
  g_assert_cmpuint(hop_document_step_count(desk.document), ==, 3);
  desk_undo(&desk);
  assert_corner(desk_object(&desk, 0), 430, 100);
  desk_undo(&desk);
  assert_corner(desk_object(&desk, 0), 400, 100);
}

static void test_an_edit_that_changes_nothing_is_no_step(void) {
  g_auto(Desk) desk = desk_new(&hop_flap);
  desk_add(&desk, HOP_KIND_PIPE, 400, 100);
  hop_edit_set_field(desk.document, HOP_OBJECT_X, HOP_PX(400));
  hop_edit_set_text(desk.document, HOP_TEXT_AUTHOR, "");
  hop_edit_set_rule(desk.document, HOP_RULE_GRAVITY, desk.level->rules.gravity);
  desk_click(&desk, 420, 150);
  g_assert_cmpuint(hop_document_step_count(desk.document), ==, 1);
}

static void test_undo_brings_back_order_and_selection(void) {
  g_auto(Desk) desk = desk_new(&hop_jump);
  for (int step = 1; step <= 4; step++)
    desk_add(&desk, HOP_KIND_PLATFORM, 100, step * 100);
  hop_select_one(desk.document, 0);
  hop_select_toggle(desk.document, 2);
  hop_edit_delete(desk.document);
  assert_corner(desk_object(&desk, 1), 100, 400);
  desk_undo(&desk);
  assert_corner(desk_object(&desk, 2), 100, 300);
  g_assert_true(hop_document_is_selected(desk.document, 2));
  g_assert_cmpuint(desk_selected(&desk), ==, 2);
}

static void note_reason(char **noted, const char *reason) {
  *noted = g_strdup(reason);
}

static void test_an_invalid_edit_is_refused(void) {
  g_auto(Desk) desk = desk_new(&hop_flap);
  g_autofree char *reason = nullptr;
  g_signal_connect_swapped(desk.document, "refused", G_CALLBACK(note_reason), &reason);
  g_autofree char *before = desk_text(&desk);
  hop_edit_set_rule(desk.document, HOP_RULE_FLAP, HOP_PX(25));
  g_autofree char *after = desk_text(&desk);
  g_assert_cmpstr(after, ==, before);
  g_assert_nonnull(strstr(reason, "25"));
  g_assert_false(hop_document_is_modified(desk.document));
}

static void test_allow_stays_within_its_limit(void) {
  for (gint object = HOP_NO_OBJECT; object <= 0; object++) {
    g_auto(Desk) desk = desk_new(&hop_flap);
    desk_add(&desk, HOP_KIND_HOLE, 300, 100);
    for (int code = 0; code <= HOP_MAX_ALLOWED_CODES; code++)
      hop_edit_allow(desk.document, &(HopFinding){.code = "past-finish", .object = object});
    g_assert_cmpuint(hop_document_step_count(desk.document), ==, 1 + HOP_MAX_ALLOWED_CODES);
    g_autoptr(GBytes) bytes = hop_level_write(desk.level);
    g_autoptr(HopFile) file = hop_file_read(bytes);
    g_assert_nonnull(file->level);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, nullptr);
  g_test_add_data_func("/history/random/flap", &hop_flap, test_random_commands);
  g_test_add_data_func("/history/random/jump", &hop_jump, test_random_commands);
  g_test_add_data_func("/history/random/maze", &hop_maze, test_random_commands);
  g_test_add_func("/history/modified", test_modified_is_a_place_in_the_history);
  g_test_add_func("/history/run", test_a_run_of_nudges_is_one_step);
  g_test_add_func("/history/no-change", test_an_edit_that_changes_nothing_is_no_step);
  g_test_add_func("/history/delete", test_undo_brings_back_order_and_selection);
  g_test_add_func("/history/refused", test_an_invalid_edit_is_refused);
  g_test_add_func("/history/allow-limit", test_allow_stays_within_its_limit);
  return g_test_run();
}
