/* Every command of the editor, once. Actions, keys, menus, the command palette and the shortcuts
 * window all follow from this table. */
#pragma once

#include "app/editor/editor.h"

typedef enum {
  HOP_GROUP_FILE,
  HOP_GROUP_PLAY,
  HOP_GROUP_EDIT,
  HOP_GROUP_SELECT,
  HOP_GROUP_ARRANGE,
  HOP_GROUP_VIEW,
  HOP_GROUP_OVERLAYS,
  HOP_GROUP_COUNT,
} HopCommandGroup;

extern const char *const hop_command_groups[HOP_GROUP_COUNT]; /* Untranslated. */

typedef enum {
  HOP_NEEDS_NOTHING,
  HOP_NEEDS_ONE, /* These three count selected objects that can be put anywhere. */
  HOP_NEEDS_TWO,
  HOP_NEEDS_THREE,
  HOP_NEEDS_SELECTION,
  HOP_NEEDS_PAST,
  HOP_NEEDS_FUTURE,
  HOP_NEEDS_SOLUTION,
  HOP_NEEDS_PROBLEM,
  HOP_NEEDS_ERROR,
} HopNeed;

typedef struct {
  HopCommandGroup group;
  const char *action; /* Detailed. One in "edit." with no `run` is the setting of that name. */
  const char *label;  /* Untranslated. */
  const char *keys;   /* Triggers with "|" between, the first for show; or nullptr. */
  void (*run)(HopEditor *editor, int argument);
  int argument;
  HopNeed needs;
} HopCommand;

extern const HopCommand hop_commands[];
extern const gsize hop_command_count;

void hop_editor_add_actions(HopEditor *editor);

/* The others belong to the window or the application, and work on every page. */
bool hop_command_is_the_editors(const HopCommand *command);
bool hop_command_is_possible(const HopCommand *command, HopEditor *editor);
/* The first of its keys as an accelerator, or nullptr. */
char *hop_command_accelerator(const HopCommand *command);
void hop_command_activate(const HopCommand *command, HopEditor *editor);
