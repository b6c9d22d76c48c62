/* A page, with its own header bar, that shows why a file cannot be opened: every diagnostic, with
 * its line.
 *
 * Signals:
 *   leave ()  The back button, or Escape. */
#pragma once

#include "format/file.h"

#include <adwaita.h>

#define HOP_TYPE_FAULTS_PAGE (hop_faults_page_get_type())
G_DECLARE_FINAL_TYPE(HopFaultsPage, hop_faults_page, HOP, FAULTS_PAGE, AdwBin)

void hop_faults_page_show(HopFaultsPage *self, const char *path, const HopFile *file);
