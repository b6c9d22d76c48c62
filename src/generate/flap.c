/* Deals pipes in short motifs. Each pipe is made easier until the pilot gets through it; then
 * bonuses go on the pilot's trail, and hazards clear of it. */
#include "generate/pilot.h"
#include "generate/track.h"

constexpr int RUN_OUT = 130;
constexpr int COIN_SPACING = 44;

/* What a preset's pipes are like. A pair runs from no heat to full heat. */
typedef struct {
  gint64 first_x, width;
  gint64 opening[2], distance[2], step[2];
  gint64 lowest, highest; /* Of an opening's bottom, and of its top. */
  bool plain;             /* Nothing but still pipes, all of one size. */
} Style;

/* In the order of hop_flap's presets. */
static const Style styles[] = {
    {460, 52, {175, 76}, {260, 200}, {60, 130}, 40, 385},
    {420, 52, {100, 100}, {260, 120}, {15, 163}, 97, 360, .plain = true},
    {225, 14, {40, 40}, {165, 165}, {0, 0}, 52, 92, .plain = true},
};

typedef enum { WANDER, ONWARD, ZIGZAG } Heading;

/* The open air before a pipe, and the pipe. */
typedef struct {
  gint64 from, to;
  gint64 from_y, to_y; /* The middles of the openings on either side. */
  const HopObject *pipe;
  GArray *trail;
} Leg;

typedef struct {
  int least_heat;
  int pipes;
  Heading heading;
  int step_percent, distance_percent;
  int more_opening, more_width;
  bool sways;
  void (*furnish)(HopTrack *track, const Leg *leg);
} Motif;

typedef struct {
  HopPilot pilot;
  const Motif *motif;
  int pipes_left;
  int direction;
  gint64 x, y; /* The last pipe's left side, and the middle of its opening. */
  gint64 width;
} Flap;

/* As near to `y` as the pilot's trail lets it be. */
static void add_bonus(HopTrack *track, const Leg *leg, HopKind kind, gint64 x, gint64 y) {
  HopObject bonus = hop_track_object(track, kind, x, y);
  HopSpan body = hop_trail_heights(leg->trail, hop_box_span(bonus.box, HOP_AXIS_X));
  gint64 size = hop_whole_pixels(bonus.box.height);
  bonus.box.y = HOP_PX(
      CLAMP(y - size / 2, hop_whole_pixels(body.low) - size + 4, hop_whole_pixels(body.high) - 4));
  hop_track_add_extra(track, bonus);
}

/* The way from one opening to the next, which most of the change comes early in. */
static gint64 way_at(const Leg *leg, gint64 x) {
  gint64 left = leg->to - x, all = leg->to - leg->from;
  return leg->to_y + (leg->from_y - leg->to_y) * left * left / (all * all);
}

static void add_coin_line(HopTrack *track, const Leg *leg, gint64 count) {
  gint64 x = (leg->from + leg->to - (count - 1) * COIN_SPACING) / 2;
  for (; count > 0; count--, x += COIN_SPACING)
    add_bonus(track, leg, HOP_KIND_COIN, x, way_at(leg, x));
}

static void add_stray_coin(HopTrack *track, const Leg *leg) {
  if (hop_track_chance(track, 50))
    add_coin_line(track, leg, 1);
}

static void add_coins_inside(HopTrack *track, const Leg *leg) {
  gint64 width = hop_whole_pixels(leg->pipe->box.width);
  add_bonus(track, leg, HOP_KIND_COIN, leg->to + width / 4, leg->to_y);
  add_bonus(track, leg, HOP_KIND_COIN, leg->to + width * 3 / 4, leg->to_y);
}

static HopSpan heights_near(const Leg *leg, HopBox box, gint64 margin) {
  HopSpan near = {box.x - HOP_PX(margin), box.x + box.width + HOP_PX(margin)};
  HopSpan body = hop_trail_heights(leg->trail, near);
  return (HopSpan){hop_whole_pixels(body.low) - margin, hop_whole_pixels(body.high) + margin};
}

/* Coins, over something to bounce on. */
static void add_meadow(HopTrack *track, const Leg *leg) {
  add_coin_line(track, leg, 4);
  gint64 middle = (leg->from + leg->to) / 2;
  HopObject platform = hop_track_object(track, HOP_KIND_PLATFORM, middle, 0);
  gint64 top = heights_near(leg, platform.box, 30).low - 12;
  if (top < 30)
    return;
  platform.box.y = HOP_PX(top) - platform.box.height;
  hop_track_add_extra(track, platform);
  if (leg->to_y > top + 120)
    hop_track_add_extra(track, hop_track_object(track, HOP_KIND_SPRING, middle, top));
}

static void add_guard(HopTrack *track, const Leg *leg, HopKind kind) {
  HopObject guard = hop_track_object(track, kind, (leg->from + leg->to) / 2 + 20, 0);
  HopSpan way = heights_near(leg, guard.box, hop_track_scale(track, 50, 12));
  gint64 height = hop_whole_pixels(guard.box.height), bob = kind == HOP_KIND_MONSTER ? 24 : 0;
  bool fits_below = way.low - height - bob > 0;
  bool fits_above = HOP_PX(way.high + height + bob) < track->level->rules.height;
  bool below = fits_below && (!fits_above || hop_track_chance(track, 50));
  guard.box.y = HOP_PX(below ? way.low - height - bob : way.high);
  if (bob != 0)
    guard.move = (HopMove){0, HOP_PX(bob), 120, hop_track_roll(track, 0, 119)};
  if (fits_below || fits_above)
    hop_track_add_extra(track, guard);
  add_coin_line(track, leg, 1);
}

static void add_monster(HopTrack *track, const Leg *leg) {
  add_guard(track, leg, HOP_KIND_MONSTER);
}

static void add_hole(HopTrack *track, const Leg *leg) {
  add_guard(track, leg, HOP_KIND_HOLE);
}

static void add_shield(HopTrack *track, const Leg *leg) {
  gint64 middle = (leg->from + leg->to) / 2;
  add_bonus(track, leg, HOP_KIND_SHIELD, middle, way_at(leg, middle));
}

/* The first three suit a plain style. */
constexpr int PLAIN_MOTIFS = 3;
static const Motif motifs[] = {
    {0, 4, WANDER, 100, 100, .furnish = add_stray_coin},
    {0, 4, ONWARD, 55, 85, .furnish = add_stray_coin},
    {200, 4, ZIGZAG, 90, 105, .furnish = add_stray_coin},
    {0, 1, WANDER, 100, 160, .furnish = add_meadow},
    {0, 2, WANDER, 50, 100, 12, 80, .furnish = add_coins_inside},
    {250, 3, WANDER, 40, 105, 10, .sways = true},
    {300, 2, ZIGZAG, 70, 140, .furnish = add_monster},
    {400, 2, WANDER, 80, 140, .furnish = add_hole},
    {450, 1, WANDER, 60, 110, .furnish = add_shield},
};

static const Style *style_of(const HopTrack *track) {
  return &styles[track->level->preset - hop_flap.presets];
}

static void choose_motif(HopTrack *track, Flap *flap) {
  guint count = style_of(track)->plain ? PLAIN_MOTIFS : G_N_ELEMENTS(motifs), allowed = 0;
  for (guint motif = 0; motif < count; motif++) {
    /* Nobody needs a rest at the start. */
    bool is_rest = motifs[motif].pipes == 1;
    if (motifs[motif].least_heat <= track->heat && !(is_rest && track->dealt < 4))
      allowed |= HOP_BIT(motif);
  }
  flap->motif = &motifs[hop_track_pick_motif(track, allowed)];
  flap->pipes_left = flap->motif->pipes;
  flap->direction = HOP_PX(flap->y) * 2 < track->level->rules.height ? 1 : -1;
}

static gint64 opening_of(const HopTrack *track, const Flap *flap) {
  const gint64 *opening = style_of(track)->opening;
  return hop_track_scale(track, opening[0], opening[1]) + flap->motif->more_opening;
}

static gint64 choose_step(HopTrack *track, Flap *flap) {
  const Style *style = style_of(track);
  gint64 most = hop_track_scale(track, style->step[0], style->step[1]);
  gint64 step = most * flap->motif->step_percent / 100;
  if (flap->motif->heading == WANDER) {
    step = hop_track_roll(track, step / 4, step);
    flap->direction = hop_track_chance(track, 50) ? 1 : -1;
  }
  /* Turn back rather than creep along the edge. */
  gint64 room = flap->direction > 0 ? style->highest - flap->y : flap->y - style->lowest;
  if (room - opening_of(track, flap) / 2 < step / 2)
    flap->direction = -flap->direction;
  step *= flap->direction;
  if (flap->motif->heading == ZIGZAG)
    flap->direction = -flap->direction;
  return step;
}

static HopObject make_pipe(const HopTrack *track, const Flap *flap, gint64 x, gint64 middle,
                           gint64 sway) {
  const Style *style = style_of(track);
  gint64 opening = opening_of(track, flap), width = style->width + flap->motif->more_width;
  gint64 y = CLAMP(middle - (opening + sway) / 2, style->lowest, style->highest - opening - sway);
  HopBox box = {HOP_PX(x), HOP_PX(y), HOP_PX(width), HOP_PX(opening)};
  HopObject pipe = {HOP_KIND_PIPE, box};
  if (sway > 0)
    pipe.move = (HopMove){0, HOP_PX(sway), 240, (gint64)track->dealt % 4 * 60};
  return pipe;
}

static gint64 next_x(const HopTrack *track, const Flap *flap) {
  const Style *style = style_of(track);
  if (track->dealt == 0)
    return style->first_x;
  gint64 distance = hop_track_scale(track, style->distance[0], style->distance[1]);
  if (!style->plain)
    distance = distance * flap->motif->distance_percent / 100;
  return flap->x + flap->width - style->width + distance;
}

/* This ends, since with room enough the pilot settles into any still opening. */
static HopObject find_pipe(HopTrack *track, Flap *flap, GArray *trail) {
  gint64 x = next_x(track, flap), step = choose_step(track, flap);
  gint64 sway = flap->motif->sways ? hop_track_scale(track, 50, 80) : 0;
  for (;;) {
    HopObject pipe = make_pipe(track, flap, x, flap->y + step, sway);
    HopPilot pilot = flap->pilot;
    if (hop_pilot_fly(&pilot, track->level, &pipe, trail)) {
      flap->pilot = pilot;
      return pipe;
    }
    if (step == 0 && sway == 0)
      x += 10;
    step = step * 3 / 4;
    sway = sway * 3 / 4;
  }
}

static void begin(HopTrack *track) {
  Flap *flap = track->state;
  HopPoint start = track->level->start;
  flap->pilot = (HopPilot){.x = start.x, .y = start.y};
  flap->x = hop_whole_pixels(start.x);
  flap->y = hop_whole_pixels(start.y);
}

static void deal(HopTrack *track) {
  Flap *flap = track->state;
  if (flap->pipes_left == 0)
    choose_motif(track, flap);
  flap->pipes_left--;

  g_autoptr(GArray) trail = g_array_sized_new(FALSE, FALSE, sizeof(HopBox), 256);
  HopObject pipe = find_pipe(track, flap, trail);
  Leg leg = {flap->x + flap->width,
             hop_whole_pixels(pipe.box.x),
             flap->y,
             hop_whole_pixels(hop_box_middle(hop_object_sweep(&pipe)).y),
             &pipe,
             trail};
  if (flap->motif->furnish != nullptr && !style_of(track)->plain && track->dealt > 0)
    flap->motif->furnish(track, &leg);
  hop_track_add_obstacle(track, pipe);

  flap->x = leg.to;
  flap->y = leg.to_y;
  flap->width = hop_whole_pixels(pipe.box.width);
  track->level->finish = HOP_PX(flap->x + flap->width + RUN_OUT);
}

const HopDealer hop_flap_dealer = {
    .state_size = sizeof(Flap),
    .begin = begin,
    .deal = deal,
    .usual_length = 20,
    .warm_length = 45,
    .star_heat = {200, 660, 810, 915, 1000},
    .themes = {"day", "night", "paper"},
};
