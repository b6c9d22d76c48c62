#include "engine/check.h"

#include "engine/maze.h"

#include <glib/gi18n.h>
#include <string.h>

/* "/rules/KEY", which lasts as a finding's pointer must. */
static const char *rule_pointer(HopRule rule) {
  g_autofree char *pointer = g_strconcat("/rules/", hop_rule_fields[rule].key, nullptr);
  return g_intern_string(pointer);
}

static HopRule size_rule(HopAxis axis) {
  return axis == HOP_AXIS_X ? HOP_RULE_PLAYER_WIDTH : HOP_RULE_PLAYER_HEIGHT;
}

static void check_speed(const HopLevel *level, GArray *findings, gint object, const char *pointer,
                        const char *key, HopMilli speed, HopAxis axis) {
  HopMilli limit = hop_rules_player_size(&level->rules, axis);
  if (speed <= limit)
    return;
  HopPoint at = object == HOP_NO_OBJECT ? level->start : (HopPoint){};
  hop_findings_add(
      findings, level, (HopFinding){HOP_SEVERITY_ERROR, "too-fast", object, pointer, at},
      _("“%s” gives a speed of %s pixels a tick, which is more than “%s” (%s)"), key,
      hop_milli_text(speed).text, hop_rule_fields[size_rule(axis)].key, hop_milli_text(limit).text);
}

/* Rounded up. With a period of one tick the object never leaves its place. */
static HopMilli move_speed(HopMilli distance, gint64 period) {
  return period > 1 ? (2 * ABS(distance) + period - 1) / period : 0;
}

void hop_check_object_speeds(const HopLevel *level, guint index, GArray *findings) {
  const HopObject *object = hop_level_object(level, index);
  HopMilli power = object->power != 0 ? object->power : hop_kinds[object->kind].flight_speed;
  HopMove move = object->move;
  check_speed(level, findings, index, "/power", "power", power, HOP_AXIS_Y);
  check_speed(level, findings, index, "/move", "move", move_speed(move.dx, move.period),
              HOP_AXIS_X);
  check_speed(level, findings, index, "/move", "move", move_speed(move.dy, move.period),
              HOP_AXIS_Y);
}

void hop_check_speeds(const HopLevel *level, GArray *findings) {
  for (HopRule rule = 0; rule < HOP_RULE_COUNT; rule++) {
    const HopField *field = &hop_rule_fields[rule];
    if (field->unit != HOP_UNIT_SPEED || !(level->game->rules & HOP_BIT(rule)))
      continue;
    HopRule culprit = level->overrides & HOP_BIT(rule) ? rule : size_rule(field->axis);
    check_speed(level, findings, HOP_NO_OBJECT, rule_pointer(culprit), field->key,
                hop_field_get(field, &level->rules), field->axis);
  }
  for (guint index = 0; index < level->objects->len; index++)
    hop_check_object_speeds(level, index, findings);
}

static void warn(const HopLevel *level, GArray *findings, const char *code, gint object,
                 const char *message) {
  hop_findings_add(findings, level, (HopFinding){HOP_SEVERITY_WARNING, code, object}, "%s",
                   message);
}

static void warn_of_start(const HopLevel *level, GArray *findings, const char *code,
                          const char *pointer, const char *message) {
  hop_findings_add(findings, level,
                   (HopFinding){HOP_SEVERITY_WARNING, code, HOP_NO_OBJECT, pointer, level->start},
                   "%s", message);
}

static HopMilli field_top(const HopLevel *level) {
  bool has_ceiling =
      (level->game->rules & HOP_BIT(HOP_RULE_CEILING)) && level->rules.ceiling != HOP_CEILING_OPEN;
  return has_ceiling ? level->rules.height : G_MAXINT64;
}

/* Why a box is wholly outside the field, or nullptr if it is not. */
static const char *how_outside(const HopLevel *level, HopBox box) {
  if (hop_box_top(box) < 0)
    return _("this object is below the ground");
  if (box.y > field_top(level))
    return _("this object is above the ceiling");
  if (!level->game->ring)
    return box.x + box.width < level->start.x ? _("this object is behind the start") : nullptr;
  if (box.x + box.width < 0 || box.x > level->rules.width)
    return _("this object is beyond the side of the field, and wraps round into it");
  return nullptr;
}

static void check_start(const HopLevel *level, GArray *findings) {
  HopPoint start = level->start;
  bool is_off_ring = level->game->ring && (start.x < 0 || start.x >= level->rules.width);
  if (start.y < 0 || start.y + level->rules.player_height > field_top(level) || is_off_ring)
    warn_of_start(level, findings, "outside-field", "/start", _("the start is outside the field"));
  if (hop_point_along(start, level->game->forward) >= level->finish)
    warn_of_start(level, findings, "past-finish", "/finish",
                  _("the start is already at or past the finish"));
}

static int compare_objects(gconstpointer a, gconstpointer b, gpointer level) {
  const HopObject *first = hop_level_object(level, *(const guint *)a);
  const HopObject *second = hop_level_object(level, *(const guint *)b);
  int order = memcmp(&first->box, &second->box, sizeof first->box);
  if (order == 0)
    order = memcmp(&first->move, &second->move, sizeof first->move);
  return order != 0 ? order : first->kind - second->kind;
}

/* For each object, whether an earlier one of its kind has the same box and movement. */
static bool *find_twins(const HopLevel *level) {
  guint count = level->objects->len;
  g_autofree guint *order = g_new(guint, count);
  for (guint index = 0; index < count; index++)
    order[index] = index;
  g_qsort_with_data(order, (gint)count, sizeof *order, compare_objects, (gpointer)level);
  bool *is_twin = g_new0(bool, count);
  for (guint place = 1; place < count; place++)
    is_twin[order[place]] = compare_objects(&order[place - 1], &order[place], (gpointer)level) == 0;
  return is_twin;
}

static void check_box(const HopLevel *level, gint index, GArray *findings) {
  const HopObject *object = hop_level_object(level, index);
  HopBox sweep = hop_object_sweep(object);
  const char *outside = how_outside(level, sweep);
  if (outside != nullptr)
    warn(level, findings, "outside-field", index, outside);
  if (hop_box_span(sweep, level->game->forward).low > level->finish)
    warn(level, findings, "past-finish", index, _("this object is past the finish"));
  if (hop_kind_is_hazard(object->kind) &&
      hop_world_harms(&(HopWorld){.game = level->game, .rules = level->rules}, object->kind,
                      hop_box_at_tick(object->box, &object->move, 0), hop_level_start_box(level)))
    warn(level, findings, "start-in-hazard", index, _("the player starts inside this hazard"));
}

static void check_maze_start(const HopLevel *level, GArray *findings) {
  if (level->start.x == level->goal.x && level->start.y == level->goal.y)
    warn_of_start(level, findings, "past-finish", "/finish", _("the start is at the finish"));
}

static void check_maze_object(const HopLevel *level, gint index, GArray *findings) {
  if (!hop_maze_holds(level->walls, hop_level_object(level, index)))
    warn(level, findings, "outside-field", index, _("this object is outside the grid"));
}

static const struct {
  void (*start)(const HopLevel *level, GArray *findings);
  void (*object)(const HopLevel *level, gint index, GArray *findings);
} place_checks[HOP_GAME_COUNT] = {
    [HOP_GAME_FLAP] = {check_start, check_box},
    [HOP_GAME_JUMP] = {check_start, check_box},
    [HOP_GAME_MAZE] = {check_maze_start, check_maze_object},
};

void hop_check_design(const HopLevel *level, GArray *findings) {
  place_checks[level->game->id].start(level, findings);
  g_autofree bool *is_twin = find_twins(level);
  for (gint index = 0; index < (gint)level->objects->len; index++) {
    place_checks[level->game->id].object(level, index, findings);
    if (is_twin[index])
      warn(level, findings, "stacked-twins", index,
           _("this object lies exactly on another of its kind"));
  }
}
