/* Deals a chain of platforms in short motifs. Each is low enough over the last that a bounce has
 * time to get anywhere on the ring, so it is in reach whenever the player comes, and wherever it
 * has moved to. A hazard stands only where all the bounces that pass it keep to a lane. */
#include "generate/track.h"

constexpr int FIELD = 320;
constexpr int LEAST_RISE = 55;
constexpr int MOST_RISE = 132;
constexpr int RISE_SCATTER = 15;
constexpr int FINISH_RISE = 100;
/* How far over its platform the head goes, after a bounce and after a spring. */
constexpr int BOUNCE_REACH = 220;
constexpr int SPRING_REACH = 690;
constexpr int PLATFORMS_PER_FLIGHT = 70;
constexpr int LANE = 150;
constexpr int EDGE = 10;

typedef enum { SCATTER, STAIRS, ZIGZAG, IN_LANE } Layout;

typedef struct {
  int least_heat;
  int platforms;
  Layout layout;
  HopKind platform;
  bool slides, has_decoys;
  HopKind feature; /* A hazard beside the lane, or a prize on the last platform. */
  gint64 power;    /* A flight's, in pixels a tick. */
  gint64 reach;    /* How far up the prize can take the player. */
} Motif;

#define FIRM HOP_KIND_PLATFORM
static const Motif motifs[] = {
    {0, 4, SCATTER, FIRM, .feature = HOP_KIND_COIN},
    {0, 5, STAIRS, FIRM, .feature = HOP_KIND_COIN},
    {0, 4, ZIGZAG, FIRM, .feature = HOP_KIND_COIN},
    {100, 3, SCATTER, FIRM, .has_decoys = true, .feature = HOP_KIND_COIN},
    {150, 4, SCATTER, FIRM, .slides = true, .feature = HOP_NO_KIND},
    {250, 4, STAIRS, HOP_KIND_VANISHING, .feature = HOP_KIND_COIN},
    {600, 3, ZIGZAG, HOP_KIND_VANISHING, .slides = true, .feature = HOP_NO_KIND},
    {250, 5, IN_LANE, FIRM, .feature = HOP_KIND_MONSTER},
    {350, 5, IN_LANE, FIRM, .feature = HOP_KIND_HOLE},
    {450, 5, IN_LANE, FIRM, .feature = HOP_KIND_PIPE},
    {0, 2, SCATTER, FIRM, .feature = HOP_KIND_SPRING, .reach = SPRING_REACH},
    {350, 1, SCATTER, FIRM, .feature = HOP_KIND_SHIELD},
    {150, 2, SCATTER, FIRM, .feature = HOP_KIND_PROPELLER, .power = 6, .reach = 1700},
    {400, 2, SCATTER, FIRM, .feature = HOP_KIND_JETPACK, .power = 8, .reach = 3850},
};

typedef struct {
  const Motif *motif;
  int platforms_left;
  int direction;
  gint64 x, top;     /* Of the last platform in the chain; x is its middle. */
  gint64 lane;       /* Its left side. */
  gint64 free_below; /* Up to here the player may be anywhere, so no hazard is fair. */
  guint next_flight; /* No flight comes before this many platforms. */
  bool owes_decoy;
} Jump;

static gint64 greatest_rise(const HopTrack *track) {
  return hop_track_scale(track, LEAST_RISE + RISE_SCATTER, MOST_RISE);
}

static bool is_plain(const Motif *motif) {
  return motif->feature == HOP_NO_KIND || motif->feature == HOP_KIND_COIN;
}

static bool is_guarded(const Motif *motif) {
  return motif->layout == IN_LANE;
}

/* A prize neither overshoots the finish nor skips half of the level. */
static bool has_room_for_prize(const HopTrack *track, const Motif *motif) {
  gint64 left = ((gint64)track->length - track->dealt - motif->platforms) * LEAST_RISE;
  gint64 whole = track->length * greatest_rise(track) * 3 / 4;
  return track->dealt >= 4 &&
         (track->length == 0 || (left >= motif->reach && whole >= 2 * motif->reach));
}

/* Whether a prize may be carrying the player past here, too fast to dodge or to collect. */
static bool is_passed_over(const Jump *jump) {
  return jump->free_below > jump->top + BOUNCE_REACH;
}

static bool suits(const HopTrack *track, const Jump *jump, const Motif *motif) {
  return motif->least_heat <= track->heat && (is_plain(motif) || !is_passed_over(jump)) &&
         (motif->reach == 0 || has_room_for_prize(track, motif)) &&
         (motif->power == 0 || track->dealt >= jump->next_flight);
}

static void choose_motif(HopTrack *track, Jump *jump) {
  guint allowed = 0;
  for (guint motif = 0; motif < G_N_ELEMENTS(motifs); motif++)
    allowed |= suits(track, jump, &motifs[motif]) ? HOP_BIT(motif) : 0;
  jump->motif = &motifs[hop_track_pick_motif(track, allowed)];
  jump->platforms_left = jump->motif->platforms;
  jump->direction = jump->x < FIELD / 2 ? 1 : -1;
  jump->lane = jump->x < FIELD / 2 ? EDGE : FIELD - EDGE - LANE;
}

static gint64 choose_x(HopTrack *track, Jump *jump, gint64 width) {
  gint64 low = EDGE + width / 2, high = FIELD - low;
  gint64 stride = hop_track_scale(track, 80, 160), x = jump->x;
  switch (jump->motif->layout) {
  case IN_LANE:
    jump->direction = -jump->direction;
    stride = MIN(stride, LANE - width) - hop_track_roll(track, 0, 20);
    return jump->lane + (LANE - jump->direction * stride) / 2;
  case STAIRS:
    stride = stride * 2 / 3;
    if (x + jump->direction * stride < low || x + jump->direction * stride > high)
      jump->direction = -jump->direction;
    return CLAMP(x + jump->direction * stride, low, high);
  case ZIGZAG:
    jump->direction = -jump->direction;
    return FIELD / 2 - jump->direction * stride / 2;
  default:
    x = hop_track_roll(track, stride / 2, stride);
    x = jump->x + x <= high && (jump->x - x < low || hop_track_chance(track, 50)) ? jump->x + x
                                                                                  : jump->x - x;
    return CLAMP(x, low, high);
  }
}

static HopObject make_platform(const HopTrack *track, HopKind kind, gint64 x, gint64 top,
                               gint64 width) {
  HopObject platform = hop_track_object(track, kind, x, top);
  platform.box.x = HOP_PX(x - width / 2);
  platform.box.y -= platform.box.height;
  platform.box.width = HOP_PX(width);
  return platform;
}

/* Toward full heat, more and more plain platforms slide too. */
static bool slides(HopTrack *track, const Motif *motif) {
  return motif->slides ||
         (is_plain(motif) && hop_track_chance(track, hop_track_scale(track, -200, 100)));
}

static void set_sliding(HopTrack *track, HopObject *platform) {
  gint64 travel = hop_track_scale(track, 90, 200);
  gint64 farthest_left = FIELD - EDGE - travel - hop_whole_pixels(platform->box.width);
  platform->box.x =
      CLAMP(platform->box.x - HOP_PX(travel / 2), HOP_PX(EDGE), HOP_PX(farthest_left));
  gint64 period = hop_track_scale(track, 440, 280);
  platform->move = (HopMove){HOP_PX(travel), 0, period, hop_track_roll(track, 0, period - 1)};
}

/* It goes under the last platform, so that the way on from there is free again. */
static void add_hazard(HopTrack *track, Jump *jump, HopKind kind) {
  gint64 beside = jump->lane == EDGE ? 240 : FIELD - 240;
  HopObject hazard = hop_track_object(track, kind, beside, 0);
  gint64 y = jump->top - 22 - hop_whole_pixels(hazard.box.height);
  if (y <= jump->free_below)
    return;
  hazard.box.y = HOP_PX(y);
  if (kind == HOP_KIND_PIPE) {
    hazard.box.x = HOP_PX(jump->lane - EDGE / 2);
    hazard.box.width = HOP_PX(LANE + EDGE);
  } else if (kind == HOP_KIND_MONSTER) {
    hazard.box.x -= HOP_PX(15);
    hazard.move = (HopMove){HOP_PX(30), 0, 160, 0};
  }
  hop_track_add_extra(track, hazard);
  jump->free_below = jump->top + LEAST_RISE;
  jump->platforms_left = MIN(jump->platforms_left, 1);
}

/* At the platform's inner end, so that the player can choose to leave it. */
static void add_prize(HopTrack *track, Jump *jump, gint64 width) {
  const Motif *motif = jump->motif;
  gint64 x = jump->x + (jump->x < FIELD / 2 ? 1 : -1) * MAX(width / 2 - 14, 0);
  HopObject prize = hop_track_object(track, motif->feature, x, jump->top);
  prize.power = HOP_PX(motif->power);
  hop_track_add_extra(track, prize);
  for (gint64 twelfths = 4; twelfths <= 8 && motif->reach > 0; twelfths++) {
    gint64 y = jump->top + motif->reach * twelfths / 12;
    hop_track_add_extra(track, hop_track_object(track, HOP_KIND_COIN, x, y));
  }
  if (motif->power != 0)
    jump->next_flight = track->dealt + PLATFORMS_PER_FLIGHT;
  jump->free_below = MAX(jump->free_below, jump->top + motif->reach);
}

static void furnish(HopTrack *track, Jump *jump, gint64 width) {
  HopKind feature = jump->motif->feature;
  if (is_guarded(jump->motif)) {
    add_hazard(track, jump, feature);
    return;
  }
  jump->free_below = MAX(jump->free_below, jump->top + BOUNCE_REACH);
  if (feature == HOP_KIND_COIN) {
    if (!is_passed_over(jump) && hop_track_chance(track, 45))
      hop_track_add_extra(track, hop_track_object(track, feature, jump->x, jump->top + 8));
  } else if (feature != HOP_NO_KIND && jump->platforms_left == 0) {
    add_prize(track, jump, width);
  }
}

static void deal_link(HopTrack *track, Jump *jump, gint64 width) {
  if (jump->platforms_left == 0)
    choose_motif(track, jump);
  jump->platforms_left--;
  const Motif *motif = jump->motif;

  gint64 rise = greatest_rise(track) - hop_track_roll(track, 0, RISE_SCATTER);
  /* A decoy is counted as a platform, so it too must gain the least rise. */
  jump->top += motif->has_decoys ? MAX(rise, (gint64)2 * LEAST_RISE) : rise;
  jump->x = choose_x(track, jump, width);
  jump->owes_decoy = motif->has_decoys;
  HopObject platform = make_platform(track, motif->platform, jump->x, jump->top, width);
  if (slides(track, motif))
    set_sliding(track, &platform);
  hop_track_add_obstacle(track, platform);
  furnish(track, jump, width);
  track->level->finish = HOP_PX(jump->top + FINISH_RISE);
}

static void deal(HopTrack *track) {
  Jump *jump = track->state;
  gint64 width = hop_track_scale(track, 90, 12);
  if (!jump->owes_decoy) {
    deal_link(track, jump, width);
    return;
  }
  gint64 x = CLAMP((jump->x + FIELD / 2) % FIELD, width / 2, FIELD - width / 2);
  gint64 top = jump->top - hop_track_roll(track, 25, 50);
  hop_track_add_obstacle(track, make_platform(track, HOP_KIND_BREAKING, x, top, width));
  jump->owes_decoy = false;
}

static void begin(HopTrack *track) {
  *(Jump *)track->state = (Jump){.x = FIELD / 2, .free_below = BOUNCE_REACH};
}

const HopDealer hop_jump_dealer = {
    .state_size = sizeof(Jump),
    .begin = begin,
    .deal = deal,
    .usual_length = 45,
    .warm_length = 140,
    .star_heat = {200, 530, 710, 875, 960},
    .star_speed = {0, 0, 0, 0, 3250},
    .themes = {"paper", "day", "night"},
};
