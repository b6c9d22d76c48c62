#include "app/play/scheme.h"

#include <glib/gi18n.h>

#define FLAPPERS                                                                        \
  (HOP_BIT(HOP_CONTROL_ACTION) | HOP_BIT(HOP_CONTROL_UP) | HOP_BIT(HOP_CONTROL_POINT) | \
   HOP_BIT(HOP_CONTROL_POINT2))

static guint read_hands(HopHands *hands, const HopWorld *world, const HopState *state,
                        HopInput inputs[HOP_MAX_INPUTS_PER_TICK]) {
  HopPress press;
  inputs[0] = HOP_INPUT_FLAP;
  return hop_hands_take(hands, FLAPPERS, &press) ? 1 : 0;
}

static const HopSchemeHelp help[] = {
    {N_("Flap"), N_("Space, ↑ or W"), N_("Click or tap"), N_("A or up")},
};

const HopScheme hop_flap_scheme = {
    .read = read_hands,
    .controls = FLAPPERS,
    .prompt = N_("Press Space, click or tap to flap"),
    .help = help,
    .help_count = G_N_ELEMENTS(help),
};
