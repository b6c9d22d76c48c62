/* The edits that users make to a level as a whole. Each is one step, or none if nothing differs. */
#pragma once

#include "edit/document.h"
#include "engine/finding.h"

/* An empty text removes the key, except from the title. */
void hop_edit_set_text(HopDocument *document, HopText which, const char *text);
/* A start that was the old preset's becomes the new one's. */
void hop_edit_set_preset(HopDocument *document, const HopPreset *preset);
void hop_edit_set_rule(HopDocument *document, HopRule rule, gint64 value);
void hop_edit_reset_rule(HopDocument *document, HopRule rule);
void hop_edit_set_level_field(HopDocument *document, HopLevelField field, gint64 value);
/* The same within a step that is open. */
void hop_edit_put_level_field(HopDocument *document, HopLevelField field, gint64 value);
void hop_edit_set_proof(HopDocument *document, GArray *inputs);

/* Lists a warning's code in `allow`, on its object if it has one. */
void hop_edit_allow(HopDocument *document, const HopFinding *warning);
/* Applies an array of HopRepair, and selects what it moved. */
void hop_edit_repair(HopDocument *document, const GArray *repairs);
