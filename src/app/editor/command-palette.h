/* Finds any command by a few letters of its name. */
#pragma once

#include "app/editor/editor.h"

void hop_command_palette_present(HopEditor *editor);
