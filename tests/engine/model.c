#include "model.h"

Model model_begin(const HopLevel *level) {
  return (Model){level,
                 level->game == &hop_jump,
                 g_new0(bool, level->objects->len + 1),
                 .x = level->start.x,
                 .y = level->start.y,
                 .highest = level->start.y};
}

void model_clear(Model *model) {
  g_free(model->gone);
}

static gint64 wrap(gint64 value, gint64 size) {
  return (value % size + size) % size;
}

static HopKind kind_of(const Model *model, guint index) {
  return hop_level_object(model->level, index)->kind;
}

static HopBox box_at(const Model *model, guint index, gint64 tick) {
  HopObject object = *hop_level_object(model->level, index);
  gint64 period = object.move.period;
  if (period > 0) {
    gint64 p = wrap(tick + object.move.phase, period);
    object.box.x += object.move.dx * 2 * MIN(p, period - p) / period;
    object.box.y += object.move.dy * 2 * MIN(p, period - p) / period;
  }
  return object.box;
}

static HopBox player(const Model *model) {
  const HopRules *rules = &model->level->rules;
  return (HopBox){model->x, model->y, rules->player_width, rules->player_height};
}

static bool meet(HopMilli a, HopMilli a_size, HopMilli b, HopMilli b_size) {
  return a <= b + b_size && b <= a + a_size;
}

static bool meet_in_x(const Model *model, HopBox a, HopBox b) {
  if (!model->is_jump)
    return meet(a.x, a.width, b.x, b.width);
  HopMilli ring = model->level->rules.width;
  for (HopMilli turn = -ring; turn <= ring; turn += ring) {
    if (meet(wrap(a.x, ring) + turn, a.width, wrap(b.x, ring), b.width))
      return true;
  }
  return false;
}

static bool touch(const Model *model, HopBox a, HopBox b) {
  return meet(a.y, a.height, b.y, b.height) && meet_in_x(model, a, b);
}

static bool is_in_play(const Model *model, HopBox box) {
  return !model->is_jump || box.y + box.height >= model->camera;
}

void model_press(Model *model, HopInput input) {
  const HopRules *rules = &model->level->rules;
  int way = (input == HOP_INPUT_RIGHT || input == HOP_INPUT_SHOOT_RIGHT) -
            (input == HOP_INPUT_LEFT || input == HOP_INPUT_SHOOT_LEFT);
  if (input == HOP_INPUT_FLAP) {
    model->vy = MAX(model->vy, rules->flap);
  } else if (input <= HOP_INPUT_STOP) {
    model->direction = way;
  } else if (!model->has_shot) {
    model->has_shot = true;
    model->shot = (HopBox){model->x + rules->player_width / 2 - 4000,
                           model->y + rules->player_height, 8000, 8000};
    model->shot_vx = 4000L * way;
  }
}

static void kill_monster(Model *model, guint index) {
  model->gone[index] = true;
  model->prizes += model->is_jump;
}

static void move_shot(Model *model) {
  model->shot.x += model->shot_vx;
  model->shot.y += 12000;
  gint victim = -1;
  for (guint index = 0; index < model->level->objects->len; index++) {
    HopBox box = box_at(model, index, model->tick);
    if (kind_of(model, index) == HOP_KIND_MONSTER && !model->gone[index] &&
        touch(model, model->shot, box) &&
        (victim < 0 || box.y < box_at(model, victim, model->tick).y))
      victim = (gint)index;
  }
  if (victim >= 0)
    kill_monster(model, victim);
  model->has_shot = victim < 0 && model->shot.y + 8000 < model->camera + model->level->rules.height;
}

static void land(Model *model, HopMilli feet_before) {
  const HopRules *rules = &model->level->rules;
  bool on_ground = model->is_jump && model->camera <= 0 && feet_before >= 0 && model->y <= 0;
  HopMilli best_top = on_ground ? 0 : G_MININT64, best_launch = rules->bounce;
  gint best = -1;
  for (guint index = 0; index < model->level->objects->len; index++) {
    const HopObject *object = hop_level_object(model->level, index);
    bool is_platform = object->kind == HOP_KIND_PLATFORM || object->kind == HOP_KIND_VANISHING;
    HopBox before = box_at(model, index, model->tick - 1), now = box_at(model, index, model->tick);
    HopMilli top = now.y + now.height;
    if (!(is_platform || object->kind == HOP_KIND_SPRING || object->kind == HOP_KIND_MONSTER) ||
        model->gone[index] || !is_in_play(model, now) || !meet_in_x(model, player(model), now) ||
        feet_before < before.y + before.height || model->y > top)
      continue;
    if (object->kind == HOP_KIND_MONSTER)
      kill_monster(model, index);
    HopMilli launch = object->power ? object->power : is_platform ? rules->bounce : rules->spring;
    if (top > best_top || (top == best_top && launch > best_launch)) {
      best = (gint)index;
      best_top = top;
      best_launch = launch;
    }
  }
  if (best_top == G_MININT64)
    return;
  model->y = best_top;
  model->vy = best_launch;
  if (best >= 0 && kind_of(model, best) == HOP_KIND_VANISHING)
    model->gone[best] = true;
}

static void take_bonuses(Model *model) {
  HopMilli tick_ms = model->level->rules.tick_ms;
  for (guint index = 0; index < model->level->objects->len; index++) {
    const HopObject *object = hop_level_object(model->level, index);
    if (object->kind < HOP_KIND_COIN || model->gone[index] ||
        !touch(model, player(model), box_at(model, index, model->tick)))
      continue;
    model->gone[index] = true;
    if (object->kind == HOP_KIND_COIN) {
      model->prizes++;
    } else if (object->kind == HOP_KIND_SHIELD) {
      model->shield_ticks_left = 5000000 / tick_ms + (5000000 % tick_ms != 0);
    } else {
      bool is_jetpack = object->kind == HOP_KIND_JETPACK;
      model->vy = object->power ? object->power : is_jetpack ? 15000 : 10000;
      model->flight_gravity = is_jetpack ? 8 : 10;
    }
  }
}

static bool hits_pipe(const Model *model, HopBox pipe) {
  HopBox body = player(model);
  if (!model->is_jump) {
    return meet(body.x, body.width, pipe.x, pipe.width) &&
           !(body.y > pipe.y && body.y + body.height < pipe.y + pipe.height);
  }
  HopMilli ring = model->level->rules.width;
  HopBox wall = {pipe.x + pipe.width, pipe.y, ring - pipe.width, pipe.height};
  return wall.width > 0 && touch(model, body, wall);
}

static void meet_hazards(Model *model) {
  bool is_protected = model->shield_ticks_left > 0 || model->flight_gravity != 0;
  for (guint index = 0; index < model->level->objects->len; index++) {
    HopKind kind = kind_of(model, index);
    HopBox box = box_at(model, index, model->tick);
    bool is_solid = kind == HOP_KIND_HOLE || (kind == HOP_KIND_MONSTER && !model->gone[index]);
    bool harms = kind == HOP_KIND_PIPE ? hits_pipe(model, box)
                                       : is_solid && touch(model, player(model), box);
    if (harms && is_in_play(model, box) && !is_protected)
      model->outcome = HOP_DEAD;
    else if (harms && is_in_play(model, box) && kind == HOP_KIND_MONSTER)
      kill_monster(model, index);
    if (kind == HOP_KIND_PIPE && !model->is_jump && !model->gone[index] &&
        box.x + box.width < model->x) {
      model->gone[index] = true;
      model->prizes++;
    }
  }
}

static void fall(Model *model) {
  const HopRules *rules = &model->level->rules;
  if (model->flight_gravity == 0) {
    model->vy =
        MAX(model->vy - (model->vy > 0 ? rules->rise_gravity : rules->gravity), -rules->max_fall);
    return;
  }
  model->vy -= model->flight_gravity;
  if (model->vy < 2000)
    model->vy = model->flight_gravity = 0;
}

void model_step(Model *model) {
  const HopRules *rules = &model->level->rules;
  HopMilli feet_before = model->y;
  fall(model);
  model->y += model->vy;
  model->x = model->is_jump ? wrap(model->x + model->direction * rules->speed, rules->width)
                            : model->x + rules->speed;
  model->tick++;
  model->shield_ticks_left--;
  if (model->has_shot)
    move_shot(model);
  if (model->flight_gravity == 0)
    land(model, feet_before);
  HopMilli head = model->y + rules->player_height;
  if (!model->is_jump && rules->ceiling == HOP_CEILING_SOLID && head > rules->height) {
    model->y = rules->height - rules->player_height;
    model->vy = 0;
  }
  take_bonuses(model);
  meet_hazards(model);
  model->highest = MAX(model->highest, model->y);
  if (model->is_jump)
    model->camera = MAX(model->camera, model->y - rules->height / 2);
  if (model->is_jump
          ? head < model->camera
          : model->y <= 0 || (rules->ceiling == HOP_CEILING_DEADLY && head >= rules->height))
    model->outcome = HOP_DEAD;
  if (model->outcome == HOP_PLAYING &&
      (model->is_jump ? model->y : model->x) >= model->level->finish)
    model->outcome = HOP_WON;
}

gint64 model_score(const Model *model) {
  return model->is_jump ? MIN(model->highest, model->level->finish) / 1000 + 100 * model->prizes
                        : model->prizes;
}
