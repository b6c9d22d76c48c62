/* What the editor's picture of a level and a frame of play both show. */
#pragma once

#include "render/game-look.h"

void hop_paint_signpost(const HopCanvas *canvas, const HopGame *game, const HopRules *rules,
                        HopPoint start);
/* The line lies just past the finish. */
void hop_paint_finish(const HopCanvas *canvas, const HopGame *game, const HopRules *rules,
                      HopMilli finish);

/* The scenery outside the stage, and a frame round that. */
void hop_paint_surround(const HopCanvas *canvas, const HopGameLook *look, const HopVista *vista,
                        HopRect stage);

/* A character in `box`. `facing` is -1 or 1. */
void hop_paint_figure(const HopCanvas *canvas, const HopCharacter *character, HopRect box,
                      const HopFigure *figure, int facing, double opacity);

constexpr double HOP_GHOST_OPACITY = 0.42;
#define HOP_FIGURE_AT_REST ((HopFigure){.stance = {.gear = HOP_NO_KIND}})
