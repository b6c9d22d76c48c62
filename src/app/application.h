#pragma once

#include <adwaita.h>

#define HOP_TYPE_APPLICATION (hop_application_get_type())
G_DECLARE_FINAL_TYPE(HopApplication, hop_application, HOP, APPLICATION, AdwApplication)

HopApplication *hop_application_new(void);
