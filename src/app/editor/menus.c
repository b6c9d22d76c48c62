#include "app/editor/menus.h"

#include "app/editor/actions.h"
#include "app/editor/recent.h"

#include <glib/gi18n.h>

static void add_command(GMenu *menu, const char *action) {
  const HopCommand *command = hop_commands;
  while (!g_str_equal(command->action, action))
    command++;
  g_autoptr(GMenuItem) item = g_menu_item_new(_(command->label), action);
  g_autofree char *accelerator = hop_command_accelerator(command);
  if (accelerator != nullptr)
    g_menu_item_set_attribute(item, "accel", "s", accelerator);
  g_menu_append_item(menu, item);
}

/* `actions` has spaces between them. The menu owns the section that is returned. */
static GMenu *add_section(GMenu *menu, const char *actions) {
  g_autoptr(GMenu) section = g_menu_new();
  g_auto(GStrv) names = g_strsplit(actions, " ", -1);
  for (GStrv name = names; *name != nullptr; name++)
    add_command(section, *name);
  g_menu_append_section(menu, nullptr, G_MENU_MODEL(section));
  return section;
}

static GMenu *add_submenu(GMenu *menu, const char *label) {
  g_autoptr(GMenu) submenu = g_menu_new();
  g_menu_append_submenu(menu, label, G_MENU_MODEL(submenu));
  return submenu;
}

static void add_recent(GMenu *menu) {
  g_auto(GStrv) paths = hop_recent_list();
  GMenu *recent = paths[0] != nullptr ? add_submenu(menu, _("Open Recent")) : nullptr;
  for (GStrv path = paths; *path != nullptr; path++) {
    g_autofree char *name = g_filename_display_basename(*path);
    g_autoptr(GString) label = g_string_new(name);
    g_string_replace(label, "_", "__", 0);
    g_autoptr(GMenuItem) item = g_menu_item_new(label->str, nullptr);
    g_menu_item_set_action_and_target(item, "win.edit-file", "^ay", *path);
    g_menu_append_item(recent, item);
  }
}

GMenuModel *hop_main_menu_new(void) {
  GMenu *menu = g_menu_new();
  add_section(menu, "win.new-level::flap win.new-level::jump win.new-level::maze win.new-generated "
                    "app.new-window");
  add_recent(add_section(menu, "win.open"));
  add_section(menu, "edit.save edit.save-as");
  add_section(menu, "edit.share edit.export-picture edit.export-tiled");
  add_section(menu, "edit.commands win.show-help-overlay app.about");
  return G_MENU_MODEL(menu);
}

GMenuModel *hop_view_menu_new(void) {
  GMenu *menu = g_menu_new();
  add_section(menu, "edit.show-corridor edit.show-route edit.show-reach edit.show-deaths "
                    "edit.show-trail edit.show-hit-boxes");
  add_section(menu, "edit.show-rulers edit.show-grid edit.show-inspector");
  GMenu *snapping = add_section(menu, "edit.snap-to-neighbours");
  add_section(add_submenu(snapping, _("Snap to Grid")),
              "edit.grid(1) edit.grid(5) edit.grid(10) edit.grid(20)");
  return G_MENU_MODEL(menu);
}

GMenuModel *hop_context_menu_new(void) {
  GMenu *menu = g_menu_new();
  add_section(menu, "edit.play-here");
  add_section(menu, "edit.cut edit.copy edit.paste edit.duplicate edit.delete");
  add_section(menu, "edit.select-all edit.select-alike");
  GMenu *arrange = add_submenu(add_section(menu, "edit.save-stamp"), _("Arrange"));
  add_section(arrange, "edit.align-left edit.align-centre edit.align-right");
  add_section(arrange, "edit.align-top edit.align-middle edit.align-bottom");
  add_section(arrange, "edit.distribute-x edit.distribute-y");
  add_section(arrange, "edit.mirror-x edit.mirror-y");
  return G_MENU_MODEL(menu);
}
