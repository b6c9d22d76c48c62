/* Every picture. These know shapes and colours, and nothing of levels or runs. */
#pragma once

#include "render/canvas.h"

/* Objects. Variant 1 is for one that moves. A spring's action counts HOP_PHASES through its
 * firing; a monster with an action is beaten, and a pipe with one has been passed. */
extern const HopPicture hop_art_platform, hop_art_vanishing, hop_art_breaking, hop_art_spring;
extern const HopPicture hop_art_monster, hop_art_hole;
extern const HopPicture hop_art_coin, hop_art_shield, hop_art_propeller, hop_art_jetpack;
extern const HopPicture hop_art_pipe_mouth, hop_art_pipe_shaft;

/* The field's furniture. */
extern const HopPicture hop_art_finish, hop_art_beam, hop_art_spikes, hop_art_awning, hop_art_mist;
extern const HopPicture hop_art_signpost; /* Its variant is the HopAxis that it points along. */
extern const HopPicture hop_art_vine, hop_art_shot, hop_art_bubble, hop_art_pointer;

/* A maze. A tile's variant is its HopWall, and it has an action if that has been turned. */
extern const HopPicture hop_art_tile, hop_art_pin, hop_art_spool, hop_art_goal;
/* Upright, about the origin, for a cell of 40. */
void hop_art_wall(const HopPen *pen, HopColour colour);

/* Scenery. */
constexpr int HOP_CLOUD_VARIANTS = 3;
extern const HopPicture hop_art_sun, hop_art_star, hop_art_cloud, hop_art_balloon, hop_art_flock;
extern const HopPicture hop_art_mountains, hop_art_hills, hop_art_bushes, hop_art_ground;

typedef enum { HOP_CALM, HOP_BLINKING, HOP_HURT, HOP_HAPPY } HopMood;

/* How a player holds itself. It is drawn facing right. */
typedef struct {
  HopMood mood;
  double beat; /* Wings or arms: from -1, down, to 1, up. */
  double rise; /* From -1, falling fast, to 1, rising fast. */
  bool aims;
  double aim;   /* Clockwise from straight up. */
  HopKind gear; /* A flight bonus, or HOP_NO_KIND. */
  double ms;    /* For what flutters and spins. */
} HopStance;

typedef struct {
  void (*draw)(const HopPen *pen, const HopStance *stance);
  double width, height;
  HopColour colour; /* Of what flies off it when it is hit. */
} HopCharacter;

extern const HopCharacter hop_art_bird, hop_art_hare, hop_art_spider;

/* Parts that several pictures share, each drawn about the origin. */
void hop_art_eye(const HopPen *pen, double x, double y, double radius, HopMood mood);
void hop_art_beanie(const HopPen *pen, double spin);
void hop_art_rocket(const HopPen *pen, double flame);
