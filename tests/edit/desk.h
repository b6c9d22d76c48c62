/* A document and a tool, worked as the canvas works them. Lengths are whole pixels. */
#pragma once

#include "edit/craft.h"
#include "edit/selection.h"

typedef struct {
  HopDocument *document;
  const HopLevel *level;
  HopTool *tool;
  bool shift, control;
} Desk;

/* Takes the level. */
Desk desk_with(HopLevel *level);
Desk desk_new(const HopGame *game);
void desk_clear(Desk *desk);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Desk, desk_clear)

HopPointer desk_pointer(const Desk *desk, int x, int y);
void desk_click(Desk *desk, int x, int y);
void desk_drag(Desk *desk, int from_x, int from_y, int to_x, int to_y);
/* Adds an object by its corner, as one step, and selects it. */
void desk_add(Desk *desk, HopKind kind, int x, int y);
void desk_undo(Desk *desk);

const HopObject *desk_object(const Desk *desk, guint index);
guint desk_selected(const Desk *desk);
/* The level as it would be saved. */
char *desk_text(const Desk *desk);

/* Runs the main loop until `condition` holds. */
#define WAIT_UNTIL(condition) \
  while (!(condition))        \
  g_main_context_iteration(nullptr, TRUE)

#define assert_corner(object, at_x, at_y)               \
  do {                                                  \
    g_assert_cmpint((object)->box.x, ==, HOP_PX(at_x)); \
    g_assert_cmpint((object)->box.y, ==, HOP_PX(at_y)); \
  } while (0)
