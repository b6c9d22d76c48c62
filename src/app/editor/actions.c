/* Turns the table of commands into actions and keys. */
#include "app/editor/actions.h"

#include "app/editor/editor-private.h"
#include "app/editor/panels.h"
#include "app/widgets.h"
#include "edit/selection.h"

#include <string.h>

#define PREFIX "edit."

typedef struct {
  char *name;
  GVariant *target;
} Detailed;

static void detailed_clear(Detailed *detailed) {
  g_free(detailed->name);
  g_clear_pointer(&detailed->target, g_variant_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Detailed, detailed_clear)

static Detailed parse(const HopCommand *command) {
  Detailed detailed = {};
  g_action_parse_detailed_name(command->action, &detailed.name, &detailed.target, nullptr);
  return detailed;
}

void hop_command_activate(const HopCommand *command, HopEditor *editor) {
  g_auto(Detailed) detailed = parse(command);
  gtk_widget_activate_action_variant(GTK_WIDGET(editor), detailed.name, detailed.target);
}

char *hop_command_accelerator(const HopCommand *command) {
  return command->keys != nullptr ? g_strndup(command->keys, strcspn(command->keys, "|")) : nullptr;
}

bool hop_command_is_the_editors(const HopCommand *command) {
  return g_str_has_prefix(command->action, PREFIX);
}

bool hop_command_is_possible(const HopCommand *command, HopEditor *editor) {
  HopDocument *document = editor->workspace->document;
  const HopFinding *first = hop_workspace_finding(editor->workspace, 0);
  switch (command->needs) {
  case HOP_NEEDS_PAST:
    return hop_document_position(document) > 0;
  case HOP_NEEDS_FUTURE:
    return hop_document_position(document) < hop_document_step_count(document);
  case HOP_NEEDS_SOLUTION:
    return hop_adviser_judgement(editor->workspace->adviser)->replay != nullptr;
  case HOP_NEEDS_PROBLEM:
    return first != nullptr;
  case HOP_NEEDS_ERROR:
    return first != nullptr && first->severity == HOP_SEVERITY_ERROR;
  case HOP_NEEDS_SELECTION:
    return hop_has_selection(document);
  case HOP_NEEDS_NOTHING:
    return true;
  default:
    return !editor->workspace->craft->is_grid &&
           hop_document_selection(document)->len >= command->needs;
  }
}

static bool is_about_proof(const HopCommand *command) {
  return command->needs >= HOP_NEEDS_SOLUTION;
}

/* Those about the proof wait for it, so that their buttons do not blink at every edit. */
static void enable(HopEditor *editor, bool about_proof) {
  for (const HopCommand *command = hop_commands; command < hop_commands + hop_command_count;
       command++) {
    if (command->needs == HOP_NEEDS_NOTHING || is_about_proof(command) != about_proof)
      continue;
    GAction *action =
        g_action_map_lookup_action(G_ACTION_MAP(editor->actions), command->action + strlen(PREFIX));
    g_simple_action_set_enabled(G_SIMPLE_ACTION(action), hop_command_is_possible(command, editor));
  }
}

static void on_document_changed(HopEditor *editor) {
  enable(editor, false);
}

static void on_proof_changed(HopEditor *editor) {
  enable(editor, true);
}

static void run_command(HopEditor *editor, GVariant *parameter, GObject *action) {
  const HopCommand *command = g_object_get_data(action, "command");
  HopWorkspace *workspace = editor->workspace;
  bool is_escape = g_strcmp0(command->keys, "Escape") == 0;
  if (is_escape && hop_tool_is_pressed(workspace->tool)) {
    hop_tool_cancel(workspace->tool);
    hop_workspace_redraw(workspace);
    return;
  }
  if (command->group != HOP_GROUP_VIEW)
    hop_tool_release(workspace->tool);
  /* Leaving a box takes the number that was being typed into it. */
  if (command->group <= HOP_GROUP_PLAY)
    gtk_widget_grab_focus(GTK_WIDGET(editor));
  if (hop_command_is_possible(command, editor))
    command->run(editor, command->argument);
}

static void add_action(HopEditor *editor, const HopCommand *command, const char *name) {
  g_autoptr(GAction) action = command->run != nullptr
                                  ? G_ACTION(g_simple_action_new(name, nullptr))
                                  : g_settings_create_action(editor->workspace->settings, name);
  if (command->run != nullptr) {
    g_object_set_data(G_OBJECT(action), "command", (gpointer)command);
    hop_follow(action, "activate", G_CALLBACK(run_command), editor);
  }
  g_action_map_add_action(G_ACTION_MAP(editor->actions), action);
}

static void add_key(GtkEventController *keys, const char *key, const char *action,
                    GVariant *target) {
  GtkShortcut *shortcut =
      gtk_shortcut_new(gtk_shortcut_trigger_parse_string(key), gtk_named_action_new(action));
  gtk_shortcut_set_arguments(shortcut, target);
  gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(keys), shortcut);
}

static void pick(GSimpleAction *action, GVariant *place, gpointer data) {
  HopEditor *editor = data;
  hop_workspace_pick(editor->workspace,
                     hop_palette_grip(editor->workspace->level, g_variant_get_uint32(place)));
  gtk_widget_grab_focus(GTK_WIDGET(editor));
}

static void focus_canvas(GSimpleAction *action, GVariant *parameter, gpointer editor) {
  gtk_widget_grab_focus(editor);
}

static void add_palette_keys(HopEditor *editor, GtkEventController *keys) {
  for (guint place = 0; hop_palette_key(place) != nullptr &&
                        hop_palette_grip(editor->workspace->level, place).brush != HOP_BRUSH_SELECT;
       place++) {
    const char *key = hop_palette_key(place);
    g_autofree char *both =
        g_strdup_printf("%s|KP_%s", key, g_ascii_isdigit(*key) ? key : "Subtract");
    add_key(keys, both, PREFIX "pick", g_variant_new_uint32(place));
  }
}

void hop_editor_add_actions(HopEditor *editor) {
  static const GActionEntry plumbing[] = {{"pick", pick, "u"}, {"focus-canvas", focus_canvas}};
  editor->actions = g_simple_action_group_new();
  g_action_map_add_action_entries(G_ACTION_MAP(editor->actions), plumbing, G_N_ELEMENTS(plumbing),
                                  editor);
  /* Keys bubble up to the page, so a box that is being typed in has the first pick of them. */
  GtkEventController *keys = gtk_shortcut_controller_new();
  for (gsize place = 0; place < hop_command_count; place++) {
    const HopCommand *command = &hop_commands[place];
    if (!hop_command_is_the_editors(command))
      continue;
    g_auto(Detailed) detailed = parse(command);
    add_action(editor, command, detailed.name + strlen(PREFIX));
    if (command->keys != nullptr)
      add_key(keys, command->keys, detailed.name, detailed.target);
  }
  add_palette_keys(editor, keys);
  gtk_widget_insert_action_group(GTK_WIDGET(editor), "edit", G_ACTION_GROUP(editor->actions));
  gtk_widget_add_controller(editor->edit_page, keys);

  HopWorkspace *workspace = editor->workspace;
  hop_follow(workspace->document, "changed", G_CALLBACK(on_document_changed), editor);
  hop_follow(workspace->document, "selection-changed", G_CALLBACK(on_document_changed), editor);
  hop_follow(workspace, "proof-changed", G_CALLBACK(on_proof_changed), editor);
  on_document_changed(editor);
  on_proof_changed(editor);
}
