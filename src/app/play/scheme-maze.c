#include "app/play/scheme.h"
#include "app/play/walker.h"

#include <glib/gi18n.h>

static const HopSchemeHelp help[] = {
    {N_("Walk"), N_("Arrows or W A S D"), N_("Click or drag where to go"), N_("Stick or pad")},
    {N_("Light a wall"), N_("Space; arrows choose"), N_("Click it"), N_("A; the pad chooses")},
    {N_("Turn the lit wall"), N_("Space again"), N_("Click it again"), N_("A again")},
    {N_("Undo a flip"), N_("U or Backspace"), N_("The Undo button"), N_("Left shoulder")},
    {N_("Hint"), N_("H"), N_("The Hint button"), N_("Right shoulder")},
};

const HopScheme hop_maze_scheme = {
    .controls = HOP_WALKER_CONTROLS,
    .prompt = N_("Walk with the arrows, or click where to go. To turn a wall, click it twice, or "
                 "press Space twice beside it."),
    .help = help,
    .help_count = G_N_ELEMENTS(help),
};
