#include "engine/kind.h"

#include <glib/gi18n.h>

#define IN_FLAP(width, height) [HOP_GAME_FLAP] = {HOP_PX(width), HOP_PX(height)}
#define IN_JUMP(width, height) [HOP_GAME_JUMP] = {HOP_PX(width), HOP_PX(height)}
#define IN_MAZE(width, height) [HOP_GAME_MAZE] = {HOP_PX(width), HOP_PX(height)}
#define IN_BOTH(width, height) IN_FLAP(width, height), IN_JUMP(width, height)

/* In the order of HopKind. */
const HopKindInfo hop_kinds[HOP_KIND_COUNT] = {
    {
        .type = "pipe",
        .label = N_("Pipe"),
        .help = N_("Deadly, except through its opening"),
        .size = {IN_FLAP(52, 110), IN_JUMP(110, 32)},
        .touch = HOP_TOUCH_OPENING,
    },
    {
        .type = "platform",
        .kind = "normal",
        .is_default_kind = true,
        .label = N_("Platform"),
        .help = N_("Bounces a player who lands on it"),
        .size = {IN_BOTH(65, 16)},
        .landing = HOP_LAND_BOUNCE,
    },
    {
        .type = "platform",
        .kind = "vanishing",
        .label = N_("Vanishing platform"),
        .help = N_("Gives one bounce, and is gone"),
        .size = {IN_BOTH(65, 16)},
        .landing = HOP_LAND_BOUNCE_ONCE,
    },
    {
        .type = "platform",
        .kind = "breaking",
        .label = N_("Breaking platform"),
        .help = N_("Crumbles underfoot and never holds"),
        .size = {IN_BOTH(65, 16)},
        .landing = HOP_LAND_BREAK,
    },
    {
        .type = "spring",
        .label = N_("Spring"),
        .help = N_("Throws the player high"),
        .size = {IN_BOTH(18, 12)},
        .landing = HOP_LAND_SPRING,
        .has_power = true,
        .settles = true,
    },
    {
        .type = "monster",
        .label = N_("Monster"),
        .help = N_("Deadly, unless landed on or shot"),
        .size = {IN_BOTH(65, 60)},
        .landing = HOP_LAND_STOMP,
        .touch = HOP_TOUCH_FIGHT,
    },
    {
        .type = "hole",
        .label = N_("Hole"),
        .help = N_("Swallows a player who touches it"),
        .size = {IN_BOTH(65, 60)},
        .touch = HOP_TOUCH_KILL,
    },
    {
        .type = "bonus",
        .kind = "coin",
        .label = N_("Coin"),
        .help = N_("Adds to the score"),
        .size = {IN_BOTH(24, 24), IN_MAZE(18, 18)},
        .touch = HOP_TOUCH_COIN,
        .settles = true,
    },
    {
        .type = "bonus",
        .kind = "shield",
        .label = N_("Shield"),
        .help = N_("Protects from pipes, monsters and holes for five seconds"),
        .size = {IN_BOTH(24, 24)},
        .touch = HOP_TOUCH_SHIELD,
        .settles = true,
    },
    {
        .type = "bonus",
        .kind = "propeller",
        .label = N_("Propeller"),
        .help = N_("A safe flight upward"),
        .size = {IN_JUMP(24, 24)},
        .touch = HOP_TOUCH_FLIGHT,
        .has_power = true,
        .flight_speed = HOP_PX(10),
        .flight_gravity = 10,
        .settles = true,
    },
    {
        .type = "bonus",
        .kind = "jetpack",
        .label = N_("Jetpack"),
        .help = N_("A faster, longer flight"),
        .size = {IN_JUMP(24, 24)},
        .touch = HOP_TOUCH_FLIGHT,
        .has_power = true,
        .flight_speed = HOP_PX(15),
        .flight_gravity = 8,
        .settles = true,
    },
    {
        .type = "pin",
        .label = N_("Pin"),
        .help = N_("Holds a wall, so that it cannot be turned"),
        .size = {IN_MAZE(40, 40)},
    },
};
