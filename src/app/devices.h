/* What the whole process shares. Each is made on first use, and lasts as long as the application.
 */
#pragma once

#include "device/sound.h"

#include <gio/gio.h>

GSettings *hop_settings(void);
/* Follows the settings for volume and mute. */
HopSound *hop_speaker(void);
