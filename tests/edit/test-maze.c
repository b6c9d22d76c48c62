#include "edit/desk.h"

#include "edit/adviser.h"
#include "edit/maze/commands.h"
#include "format/maze-text.h"

static Desk desk_of_walls(const char *text) {
  g_autoptr(HopWalls) walls = hop_walls_from_text(text, -1, nullptr);
  return desk_with(hop_maze_new(walls));
}

static void hold(Desk *desk, HopBrush brush) {
  hop_tool_hold(desk->tool, (HopGrip){brush, HOP_NO_KIND});
}

/* Through the middles of cells. */
static void stroke(Desk *desk, int column, int row, int to_column, int to_row) {
  desk_drag(desk, column * 40 + 20, -row * 40 - 20, to_column * 40 + 20, -to_row * 40 - 20);
}

static void assert_walls(const Desk *desk, const char *expected) {
  g_autofree char *text = hop_walls_to_text(desk->level->walls);
  g_assert_cmpstr(text, ==, expected);
}

static void assert_site(HopPoint point, int across, int down) {
  g_assert_cmpint(hop_site_at(point).across, ==, across);
  g_assert_cmpint(hop_site_at(point).down, ==, down);
}

static void test_painting(void) {
  g_auto(Desk) desk = desk_of_walls("╱╱╱╱\n╱╱╱╱");
  hold(&desk, HOP_BRUSH_FALLING);
  stroke(&desk, 1, 0, 9, 0);
  hold(&desk, HOP_BRUSH_OPEN);
  stroke(&desk, 2, 1, 2, 1);
  assert_walls(&desk, "╱╲╲╲\n╱╱ ╱\n");
  hold(&desk, HOP_BRUSH_TURN);
  stroke(&desk, 0, 1, 3, 1);
  assert_walls(&desk, "╱╲╲╲\n╲╲ ╲\n");
  stroke(&desk, 2, 1, 2, 1);
  g_assert_cmpuint(hop_document_step_count(desk.document), ==, 3);
  desk_undo(&desk);
  assert_walls(&desk, "╱╲╲╲\n╱╱ ╱\n");
}

static void test_the_weave_follows_the_pointers_x(void) {
  g_auto(Desk) desk = desk_of_walls("╱╱\n╱╱\n╲╲");
  hold(&desk, HOP_BRUSH_WEAVE);
  desk_drag(&desk, 21, -10, 21, -110);
  desk_drag(&desk, 62, -10, 62, -110);
  assert_walls(&desk, "╲╱\n╲╱\n╲╱\n");
}

static void test_pins_and_coins_go_on_and_off(void) {
  g_auto(Desk) desk = desk_of_walls("╱╱╱╱\n╱╱╱╱");
  hop_tool_hold(desk.tool, HOP_GRIP_OBJECT(HOP_KIND_PIN));
  stroke(&desk, 1, 0, 1, 0);
  stroke(&desk, 0, 0, 3, 0);
  g_assert_cmpuint(desk.level->objects->len, ==, 4);
  stroke(&desk, 0, 0, 2, 0);
  g_assert_cmpuint(desk.level->objects->len, ==, 1);
  g_assert_cmpint(hop_pin_cell(desk_object(&desk, 0)).column, ==, 3);

  hop_tool_hold(desk.tool, HOP_GRIP_OBJECT(HOP_KIND_COIN));
  desk_click(&desk, 62, -37);
  assert_site(hop_box_middle(desk_object(&desk, 1)->box), 3, 2);
  desk_click(&desk, 58, -44);
  g_assert_cmpuint(desk.level->objects->len, ==, 1);
}

static void test_start_finish_and_size(void) {
  g_auto(Desk) desk = desk_of_walls("╱╱╱╱\n╲╲╲╲");
  hold(&desk, HOP_BRUSH_START);
  desk_click(&desk, 100, -78);
  assert_site(desk.level->start, 5, 4);
  hop_tool_hold(desk.tool, HOP_GRIP_OBJECT(HOP_KIND_PIN));
  stroke(&desk, 3, 0, 3, 0);
  hold(&desk, HOP_BRUSH_SELECT);
  desk_drag(&desk, 160, -60, 158, -22);
  assert_site(desk.level->goal, 8, 1);

  desk_drag(&desk, 168, -88, 84, -125);
  assert_walls(&desk, "╱╱\n╲╲\n  \n");
  assert_site(desk.level->goal, 4, 1);
  g_assert_true(hop_walls_have_site(desk.level->walls, hop_site_at(desk.level->start)));
  g_assert_cmpuint(desk.level->objects->len, ==, 0);
  desk_undo(&desk);
  assert_walls(&desk, "╱╱╱╱\n╲╲╲╲\n");
  g_assert_cmpuint(desk.level->objects->len, ==, 1);
}

static void test_blocks(void) {
  g_auto(Desk) desk = desk_of_walls("╱ ╲╲\n╲╱╲╲\n╲╲╲╲");
  hop_tool_hold(desk.tool, HOP_GRIP_OBJECT(HOP_KIND_PIN));
  stroke(&desk, 0, 0, 0, 0);
  hold(&desk, HOP_BRUSH_SELECT);
  stroke(&desk, 1, 1, 0, 0);
  hop_maze_mirror(desk.document, HOP_AXIS_X);
  assert_walls(&desk, " ╲╲╲\n╲╱╲╲\n╲╲╲╲\n");
  g_assert_cmpint(hop_pin_cell(desk_object(&desk, 0)).column, ==, 1);

  stroke(&desk, 1, 1, 3, 2);
  assert_walls(&desk, "  ╲╲\n   ╲\n╲╲╲╱\n");
  g_assert_cmpint(hop_pin_cell(desk_object(&desk, 0)).column, ==, 3);

  g_autoptr(HopLevel) copied = hop_maze_clip(desk.document);
  g_autofree char *text = hop_maze_craft.write_clip(copied);
  hop_maze_erase(desk.document);
  g_assert_cmpuint(desk.level->objects->len, ==, 0);
  g_autoptr(HopLevel) clip = hop_maze_read_clip(text, desk.level, nullptr);
  hop_maze_paste(desk.document, clip, &(HopPoint){HOP_PX(20), -HOP_PX(20)}, (HopBox){}, 0);
  assert_walls(&desk, " ╲╲╲\n╲╱  \n╲╲  \n");
  g_assert_cmpuint(desk.level->objects->len, ==, 1);
}

static void test_pasted_lines_become_a_blank_maze(void) {
  g_auto(Desk) desk = desk_new(&hop_maze);
  g_autoptr(HopLevel) clip = hop_maze_read_clip("/\\\u200b/\r\n\\\r\n", desk.level, nullptr);
  hop_maze_paste(desk.document, clip, &(HopPoint){HOP_PX(300), -HOP_PX(200)}, (HopBox){}, 0);
  assert_walls(&desk, "╱╲╱\n╲  \n");
  assert_site(desk.level->goal, 6, 3);
  g_assert_cmpuint(hop_document_step_count(desk.document), ==, 1);

  hop_maze_duplicate(desk.document);
  assert_walls(&desk, "╱╲╱╱╲╱\n╲  ╲  \n");
}

static void test_a_seed_fills_the_block_or_all(void) {
  g_auto(Desk) desk = desk_new(&hop_maze);
  hop_block_select(desk.document, (HopBlock){1, 1, 2, 2});
  hop_maze_fill(desk.document, 5);
  g_assert_cmpint(hop_walls_get(desk.level->walls, (HopCell){2, 2}), !=, HOP_WALL_NONE);
  g_assert_cmpint(hop_walls_get(desk.level->walls, (HopCell){3, 2}), ==, HOP_WALL_NONE);
  hop_select_none(desk.document);
  hop_maze_fill(desk.document, 5);
  g_autofree char *first = desk_text(&desk);
  hop_maze_fill(desk.document, 6);
  g_autofree char *other = desk_text(&desk);
  hop_maze_fill(desk.document, 5);
  g_autofree char *again = desk_text(&desk);
  g_assert_cmpstr(other, !=, first);
  g_assert_cmpstr(again, ==, first);
}

static void test_par_and_fix(void) {
  g_auto(Desk) desk = desk_of_walls("╲╱\n╲╲");
  g_autoptr(HopAdviser) adviser = hop_adviser_new(desk.document);
  hop_adviser_start(adviser);
  const HopJudgement *judgement = hop_adviser_judgement(adviser);
  hop_tool_hold(desk.tool, HOP_GRIP_OBJECT(HOP_KIND_PIN));
  stroke(&desk, 0, 0, 1, 0);
  stroke(&desk, 0, 1, 1, 1);
  WAIT_UNTIL(judgement->known);
  g_assert_cmpint(judgement->verdict, ==, HOP_IMPOSSIBLE);
  g_assert_cmpint(judgement->par, ==, HOP_NO_PAR);
  hop_adviser_repair(adviser, &g_array_index(judgement->findings, HopFinding, 0));
  WAIT_UNTIL(hop_document_step_count(desk.document) == 3 && judgement->known);
  g_assert_cmpint(judgement->verdict, ==, HOP_BEATABLE);
  g_assert_cmpint(judgement->par, ==, desk.level->rules.flips);
}

static void test_a_coin_on_the_border_is_in_the_grid(void) {
  g_auto(Desk) desk = desk_of_walls("╱╱╱\n╱╱╱");
  HopObject coin = hop_maze_coin(hop_site_of((HopCell){2, 1}, HOP_SIDE_RIGHT));
  g_autofree char *place = hop_craft_of(desk.level)->locate(desk.level, &coin);
  g_assert_cmpstr(place, ==, "column 2, row 1");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, nullptr);
  g_test_add_func("/maze/paint", test_painting);
  g_test_add_func("/maze/weave", test_the_weave_follows_the_pointers_x);
  g_test_add_func("/maze/objects", test_pins_and_coins_go_on_and_off);
  g_test_add_func("/maze/border-coin", test_a_coin_on_the_border_is_in_the_grid);
  g_test_add_func("/maze/ends", test_start_finish_and_size);
  g_test_add_func("/maze/blocks", test_blocks);
  g_test_add_func("/maze/text", test_pasted_lines_become_a_blank_maze);
  g_test_add_func("/maze/fill", test_a_seed_fills_the_block_or_all);
  g_test_add_func("/maze/fix", test_par_and_fix);
  return g_test_run();
}
