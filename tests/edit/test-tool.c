#include "edit/desk.h"

#include "edit/commands.h"
#include "edit/finish.h"
#include "edit/habits.h"
#include "edit/placing.h"
#include "engine/state.h"

static void test_a_click_places_what_the_preview_showed(void) {
  g_auto(Desk) desk = desk_new(&hop_flap);
  hop_tool_hold(desk.tool, HOP_GRIP_OBJECT(HOP_KIND_PIPE));
  HopPointer pointer = desk_pointer(&desk, 428, 207);
  hop_tool_move(desk.tool, &pointer);
  assert_corner(&g_array_index(hop_tool_picture(desk.tool)->preview, HopObject, 0), 400, 150);
  g_assert_cmpuint(desk.level->objects->len, ==, 0);
  desk_click(&desk, 428, 207);
  assert_corner(desk_object(&desk, 0), 400, 150);

  desk_click(&desk, 428, 207);
  g_assert_cmpuint(desk.level->objects->len, ==, 1);
}

static void test_a_drag_lays_a_row_in_one_step(void) {
  g_auto(Desk) desk = desk_new(&hop_flap);
  hop_tool_hold(desk.tool, HOP_GRIP_OBJECT(HOP_KIND_COIN));
  desk_drag(&desk, 212, 112, 382, 197);
  g_assert_cmpuint(desk.level->objects->len, ==, 5);
  assert_corner(desk_object(&desk, 4), 360, 180);
  g_assert_cmpuint(desk_selected(&desk), ==, 5);
  g_assert_cmpuint(hop_document_step_count(desk.document), ==, 1);

  hop_tool_hold(desk.tool, HOP_GRIP_OBJECT(HOP_KIND_PIPE));
  desk_drag(&desk, 900, 50, 910, 400);
  g_assert_cmpuint(desk.level->objects->len, ==, 6);
}

static void test_selecting(void) {
  g_auto(Desk) desk = desk_new(&hop_flap);
  desk_add(&desk, HOP_KIND_COIN, 410, 200);
  desk_add(&desk, HOP_KIND_PIPE, 400, 150);
  desk_add(&desk, HOP_KIND_COIN, 600, 200);
  desk_click(&desk, 420, 210);
  g_assert_true(hop_document_is_selected(desk.document, 0));
  desk.shift = true;
  desk_click(&desk, 420, 380);
  g_assert_true(hop_document_is_selected(desk.document, 1));
  desk_click(&desk, 420, 210);
  g_assert_false(hop_document_is_selected(desk.document, 0));
  desk_drag(&desk, 550, 150, 700, 300);
  g_assert_cmpuint(desk_selected(&desk), ==, 2);

  desk.shift = false;
  desk_click(&desk, 610, 210);
  g_assert_cmpuint(desk_selected(&desk), ==, 1);
  hop_select_alike(desk.document);
  g_assert_true(hop_document_is_selected(desk.document, 0));
  desk_click(&desk, 200, 50);
  g_assert_cmpuint(desk_selected(&desk), ==, 0);
  g_assert_cmpint(hop_select_neighbour(desk.document, 1, false), ==, 1);
  g_assert_cmpint(hop_select_neighbour(desk.document, 1, false), ==, 0);
  g_assert_cmpint(hop_select_neighbour(desk.document, -1, false), ==, 1);
}

static void test_hidden_and_locked_kinds_are_out_of_reach(void) {
  g_auto(Desk) desk = desk_new(&hop_jump);
  desk_add(&desk, HOP_KIND_HOLE, 100, 300);
  desk_add(&desk, HOP_KIND_COIN, 100, 500);
  desk_add(&desk, HOP_KIND_PLATFORM, 100, 100);
  hop_document_set_masks(desk.document, HOP_BIT(HOP_KIND_HOLE), HOP_BIT(HOP_KIND_PLATFORM));
  g_assert_cmpuint(desk_selected(&desk), ==, 0);
  desk_click(&desk, 110, 110);
  g_assert_cmpuint(desk_selected(&desk), ==, 0);
  hop_select_all(desk.document);
  hop_edit_delete(desk.document);
  g_assert_cmpuint(desk.level->objects->len, ==, 2);
}

static void test_an_object_is_picked_across_the_seam(void) {
  g_auto(Desk) desk = desk_new(&hop_jump);
  desk_add(&desk, HOP_KIND_PLATFORM, 300, 100);
  g_assert_cmpint(hop_pick(desk.document, (HopPoint){HOP_PX(20), HOP_PX(108)}, 0, -1), ==, 0);
  g_assert_cmpint(hop_pick(desk.document, (HopPoint){HOP_PX(60), HOP_PX(108)}, 0, -1), ==, -1);
}

static void test_snapping(void) {
  g_auto(Desk) desk = desk_new(&hop_jump);
  desk_add(&desk, HOP_KIND_PLATFORM, 203, 300);
  desk_add(&desk, HOP_KIND_PLATFORM, 20, 103);
  desk_drag(&desk, 50, 110, 93, 111);
  assert_corner(desk_object(&desk, 1), 60, 103);
  desk_drag(&desk, 90, 110, 236, 144);
  assert_corner(desk_object(&desk, 1), 203, 140);
  desk.control = true;
  desk_drag(&desk, 230, 147, 231, 200);
  assert_corner(desk_object(&desk, 1), 204, 193);
  desk.shift = true;
  desk_drag(&desk, 230, 200, 130, 230);
  assert_corner(desk_object(&desk, 1), 104, 193);
}

static void test_a_cancelled_drag_leaves_no_trace(void) {
  g_auto(Desk) desk = desk_new(&hop_flap);
  desk_add(&desk, HOP_KIND_PIPE, 400, 150);
  g_autofree char *before = desk_text(&desk);
  HopPointer from = desk_pointer(&desk, 420, 200), to = desk_pointer(&desk, 620, 100);
  hop_tool_press(desk.tool, &from);
  hop_tool_move(desk.tool, &to);
  assert_corner(desk_object(&desk, 0), 600, 50);
  hop_tool_cancel(desk.tool);
  g_autofree char *after = desk_text(&desk);
  g_assert_cmpstr(after, ==, before);
  g_assert_cmpuint(hop_document_step_count(desk.document), ==, 1);
}

static void test_a_spring_settles_and_rides(void) {
  g_auto(Desk) desk = desk_new(&hop_jump);
  desk_add(&desk, HOP_KIND_PLATFORM, 100, 100);
  hop_tool_hold(desk.tool, HOP_GRIP_OBJECT(HOP_KIND_SPRING));
  desk_click(&desk, 119, 135);
  assert_corner(desk_object(&desk, 1), 110, 116);

  hop_tool_hold(desk.tool, HOP_GRIP_SELECT);
  desk_drag(&desk, 155, 105, 205, 205);
  assert_corner(desk_object(&desk, 1), 160, 216);
  hop_edit_set_moving(desk.document, true);
  g_assert_cmpint(desk_object(&desk, 1)->move.dx, ==, HOP_PX(64));

  desk_drag(&desk, 169, 222, 29, 422);
  g_assert_cmpint(desk_object(&desk, 1)->move.period, ==, 0);
  assert_corner(desk_object(&desk, 0), 150, 200);
}

static void test_handles(void) {
  g_auto(Desk) desk = desk_new(&hop_flap);
  desk_add(&desk, HOP_KIND_PIPE, 400, 150);
  desk_drag(&desk, 426, 265, 430, 305);
  g_assert_cmpint(desk_object(&desk, 0)->box.height, ==, HOP_PX(150));
  g_assert_cmpint(desk_object(&desk, 0)->box.width, ==, HOP_PX(52));
  desk_drag(&desk, 395, 145, 375, 125);
  assert_corner(desk_object(&desk, 0), 380, 130);
  g_assert_cmpint(hop_box_top(desk_object(&desk, 0)->box), ==, HOP_PX(300));

  desk_drag(&desk, 484, 215, 418, 295);
  HopMove move = desk_object(&desk, 0)->move;
  g_assert_cmpmem(&move, sizeof move, (&(HopMove){0, HOP_PX(80), 180, 0}), sizeof move);
  desk_drag(&desk, 416, 295, 417, 216);
  g_assert_cmpint(desk_object(&desk, 0)->move.period, ==, 0);
}

static HopMilli top_of_flight(const HopLevel *level) {
  g_autoptr(HopWorld) world = hop_world_new(level);
  g_auto(HopState) state = hop_state_begin(world);
  while (!(hop_step(world, &state) & HOP_EVENT_FLIGHT))
    g_assert_cmpint(state.tick, <, 100);
  HopMilli from = state.y;
  world->finish = HOP_MAX_COORDINATE;
  while (state.flight != HOP_NO_KIND)
    hop_step(world, &state);
  return state.y - from;
}

static void test_a_flight_ends_where_its_handle_is_dragged(void) {
  g_auto(Desk) desk = desk_new(&hop_jump);
  hop_tool_hold(desk.tool, HOP_GRIP_OBJECT(HOP_KIND_JETPACK));
  desk_click(&desk, 162, 112);
  HopMilli climb = hop_object_climb(desk_object(&desk, 0), &desk.level->rules);
  g_assert_cmpint(climb, ==, top_of_flight(desk.level));
  g_assert_cmpint(climb, <, 2 * desk.level->rules.height);

  desk_drag(&desk, 162, 124 + (int)(climb / 1000), 162, 2124);
  g_assert_cmpint(ABS(top_of_flight(desk.level) - HOP_PX(2000)), <, HOP_PX(20));
}

static void test_the_finish_follows_until_it_is_dragged(void) {
  g_auto(Desk) desk = desk_new(&hop_flap);
  desk_add(&desk, HOP_KIND_PIPE, 400, 150);
  g_assert_cmpint(desk.level->finish, ==, HOP_PX(692));
  desk_drag(&desk, 692, 50, 903, 50);
  g_assert_cmpint(desk.level->finish, ==, HOP_PX(900));
  desk_add(&desk, HOP_KIND_PIPE, 500, 150);
  g_assert_cmpint(desk.level->finish, ==, HOP_PX(900));
  desk_drag(&desk, 900, 50, 795, 50);
  hop_select_one(desk.document, 1);
  hop_edit_delete(desk.document);
  g_assert_cmpint(desk.level->finish, ==, HOP_PX(692));

  desk_drag(&desk, 70, 210, 90, 110);
  g_assert_cmpint(desk.level->start.y, ==, HOP_PX(100));
}

static void test_arranging(void) {
  g_auto(Desk) desk = desk_new(&hop_jump);
  desk_add(&desk, HOP_KIND_PLATFORM, 10, 100);
  desk_add(&desk, HOP_KIND_PLATFORM, 200, 500);
  desk_add(&desk, HOP_KIND_PLATFORM, 90, 130);
  desk_add(&desk, HOP_KIND_SPRING, 95, 146);
  hop_select_all(desk.document);
  hop_edit_distribute(desk.document, HOP_AXIS_Y);
  assert_corner(desk_object(&desk, 2), 90, 300);
  assert_corner(desk_object(&desk, 3), 95, 316);
  hop_edit_mirror(desk.document, HOP_AXIS_X);
  assert_corner(desk_object(&desk, 0), 200, 100);
  assert_corner(desk_object(&desk, 3), 162, 316);
  hop_edit_mirror(desk.document, HOP_AXIS_Y);
  assert_corner(desk_object(&desk, 0), 200, 500);
  assert_corner(desk_object(&desk, 3), 162, 316);
  hop_edit_align(desk.document, HOP_AXIS_X, HOP_EDGE_LOW);
  assert_corner(desk_object(&desk, 0), 10, 500);
  assert_corner(desk_object(&desk, 3), 52, 316);
}

static void test_copies_never_land_on_their_twins(void) {
  g_auto(Desk) desk = desk_new(&hop_flap);
  desk_add(&desk, HOP_KIND_PIPE, 400, 150);
  g_autoptr(GArray) copied = hop_edit_copy(desk.document);
  hop_edit_duplicate(desk.document);
  assert_corner(desk_object(&desk, 1), 620, 150);

  const HopObject *pasted = &g_array_index(copied, HopObject, 0);
  HopBox here = {0, 0, HOP_PX(800), HOP_PX(500)}, far = {HOP_PX(5000), 0, HOP_PX(852), HOP_PX(500)};
  hop_place_pasted(desk.document, copied, nullptr, here, HOP_PX(10));
  assert_corner(pasted, 430, 150);
  hop_place_pasted(desk.document, copied, nullptr, far, HOP_PX(10));
  assert_corner(pasted, 5400, 150);
  hop_place_pasted(desk.document, copied, &(HopPoint){HOP_PX(126), HOP_PX(85)}, here, HOP_PX(10));
  assert_corner(pasted, 100, 30);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, nullptr);
  g_test_add_func("/tool/place", test_a_click_places_what_the_preview_showed);
  g_test_add_func("/tool/row", test_a_drag_lays_a_row_in_one_step);
  g_test_add_func("/tool/select", test_selecting);
  g_test_add_func("/tool/masks", test_hidden_and_locked_kinds_are_out_of_reach);
  g_test_add_func("/tool/seam", test_an_object_is_picked_across_the_seam);
  g_test_add_func("/tool/snap", test_snapping);
  g_test_add_func("/tool/cancel", test_a_cancelled_drag_leaves_no_trace);
  g_test_add_func("/tool/riders", test_a_spring_settles_and_rides);
  g_test_add_func("/tool/handles", test_handles);
  g_test_add_func("/tool/flight", test_a_flight_ends_where_its_handle_is_dragged);
  g_test_add_func("/tool/finish", test_the_finish_follows_until_it_is_dragged);
  g_test_add_func("/tool/arrange", test_arranging);
  g_test_add_func("/tool/copies", test_copies_never_land_on_their_twins);
  return g_test_run();
}
