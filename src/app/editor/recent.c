#include "app/editor/recent.h"

#include "app/editor/workspace.h"

#define KEY "recent-files"
constexpr int MOST_RECENT = 8;
constexpr int DELAY_MS = 200;

/* `first`, unless it is nullptr, and then the others. */
static GStrv list_after(GSettings *settings, const char *first) {
  g_auto(GStrv) stored = nullptr;
  g_settings_get(settings, KEY, "^aay", &stored);
  g_autoptr(GStrvBuilder) paths = g_strv_builder_new();
  if (first != nullptr)
    g_strv_builder_add(paths, first);
  for (guint place = 0, count = first != nullptr; stored[place] != nullptr && count < MOST_RECENT;
       place++) {
    if (g_strcmp0(stored[place], first) != 0 && g_file_test(stored[place], G_FILE_TEST_EXISTS)) {
      g_strv_builder_add(paths, stored[place]);
      count++;
    }
  }
  return g_strv_builder_end(paths);
}

static gboolean store(gpointer path) {
  g_autoptr(GSettings) settings = g_settings_new(HOP_EDITOR_SCHEMA);
  g_auto(GStrv) paths = list_after(settings, path);
  g_settings_set(settings, KEY, "^aay", paths);
  g_application_release(g_application_get_default());
  return G_SOURCE_REMOVE;
}

/* A setting may be written straight to the disk, which a level's first frame should not wait for.
 */
void hop_recent_add(const char *path) {
  g_application_hold(g_application_get_default());
  g_timeout_add_full(G_PRIORITY_LOW, DELAY_MS, store, g_strdup(path), g_free);
}

GStrv hop_recent_list(void) {
  g_autoptr(GSettings) settings = g_settings_new(HOP_EDITOR_SCHEMA);
  return list_after(settings, nullptr);
}
