#include "app/arcade/pack-editor.h"

#include "app/arcade/level-list.h"
#include "app/dialogs.h"
#include "app/widgets.h"
#include "format/file.h"
#include "library/packs.h"

#include <glib/gi18n.h>

struct _HopPackEditor {
  AdwWindow parent_instance;
  GtkEditable *title, *author, *search;
  HopLevelList *member_list, *offer_list;
  GtkWidget *hint;
  HopCatalog *catalog;
  HopPack *pack;       /* Its levels are in `members`, but during a save. */
  GListStore *members; /* Of HopContest, each with a level of its own. */
  GtkFilter *filter;
  char *path; /* nullptr for a new pack. */
  HopStamp stamp;
  bool is_changed;
};

G_DEFINE_FINAL_TYPE(HopPackEditor, hop_pack_editor, ADW_TYPE_WINDOW)

static guint saved_signal;

static guint member_count(HopPackEditor *self) {
  return g_list_model_get_n_items(G_LIST_MODEL(self->members));
}

static guint selected_member(HopPackEditor *self) {
  return gtk_single_selection_get_selected(hop_level_list_selection(self->member_list));
}

static HopContest *selected_offer(HopPackEditor *self) {
  return gtk_single_selection_get_selected_item(hop_level_list_selection(self->offer_list));
}

static void show_what_is_possible(HopPackEditor *self) {
  GtkWidget *widget = GTK_WIDGET(self);
  guint count = member_count(self), selected = selected_member(self);
  gtk_widget_action_set_enabled(widget, "pack.up", selected < count && selected > 0);
  gtk_widget_action_set_enabled(widget, "pack.down", selected < count && selected + 1 < count);
  gtk_widget_action_set_enabled(widget, "pack.remove", selected < count);
  gtk_widget_action_set_enabled(widget, "pack.add", selected_offer(self) != nullptr);
  gtk_widget_set_visible(self->hint, count == 0);
}

static void on_changed(HopPackEditor *self) {
  self->is_changed = true;
  show_what_is_possible(self);
}

/* Takes `level`. */
static void append(HopPackEditor *self, HopLevel *level) {
  g_autoptr(HopEntry) entry = hop_entry_new_for_level(level);
  g_autoptr(HopContest) contest = hop_contest_new_for_entry(entry, nullptr);
  g_list_store_append(self->members, contest);
}

static void add_offer(HopPackEditor *self) {
  g_autoptr(GError) error = nullptr;
  HopLevel *level = hop_contest_load(selected_offer(self), &error);
  if (level == nullptr) {
    hop_alert(GTK_WIDGET(self), _("Nothing Was Added"), error->message);
    return;
  }
  append(self, level);
  hop_level_list_select(self->member_list, member_count(self) - 1, false);
}

static void add_file(gpointer data, const char *path) {
  HopPackEditor *self = data;
  g_autoptr(GError) error = nullptr;
  g_autoptr(HopFile) file = hop_file_load(path, &error);
  if (file == nullptr || (file->level == nullptr && file->pack == nullptr)) {
    g_autoptr(HopEntry) entry = file != nullptr ? hop_entry_describe(path, file) : nullptr;
    hop_alert(GTK_WIDGET(self), _("Nothing Was Added"),
              entry != nullptr ? entry->problem : error->message);
    return;
  }
  for (guint index = 0; index < hop_file_level_count(file); index++)
    append(self, hop_level_copy(hop_file_level(file, index)));
  if (hop_file_level_count(file) > 0)
    hop_level_list_select(self->member_list, member_count(self) - 1, false);
}

static bool list_has_focus(HopPackEditor *self) {
  return gtk_widget_get_focus_child(GTK_WIDGET(self->member_list)) != nullptr;
}

static void move_to(HopPackEditor *self, guint to) {
  guint from = selected_member(self);
  if (from == to)
    return;
  /* A button that can go no further loses the focus. */
  bool focuses = list_has_focus(self) || to == 0 || to + 1 == member_count(self);
  g_autoptr(HopContest) moved = g_list_model_get_item(G_LIST_MODEL(self->members), from);
  g_list_store_insert(self->members, to + (to > from), moved);
  hop_level_list_select(self->member_list, to + (to > from), focuses);
  g_list_store_remove(self->members, from + (to < from));
}

static void remove_member(HopPackEditor *self) {
  guint position = selected_member(self), count = member_count(self);
  if (count > 1)
    hop_level_list_select(self->member_list, position + 1 < count ? position + 1 : position - 1,
                          list_has_focus(self));
  else
    gtk_widget_grab_focus(GTK_WIDGET(self->search));
  g_list_store_remove(self->members, position);
}

static void take_text(HopPackEditor *self, HopText which, GtkEditable *entry) {
  const char *text = gtk_editable_get_text(entry);
  if (*text == '\0' && self->pack->text[which] == nullptr)
    return;
  g_free(self->pack->text[which]);
  self->pack->text[which] = g_strdup(text);
}

static bool save_to(HopPackEditor *self, const char *path, GError **error) {
  take_text(self, HOP_TEXT_TITLE, self->title);
  take_text(self, HOP_TEXT_AUTHOR, self->author);
  for (guint index = 0; index < member_count(self); index++) {
    g_autoptr(HopContest) member = g_list_model_get_item(G_LIST_MODEL(self->members), index);
    g_ptr_array_add(self->pack->levels, hop_contest_load(member, nullptr));
  }
  g_autofree char *saved =
      hop_library_save_pack(self->catalog->library, self->pack, path, &self->stamp, error);
  g_ptr_array_set_size(self->pack->levels, 0);
  if (saved == nullptr)
    return false;
  g_signal_emit(self, saved_signal, 0, saved);
  hop_window_destroy_soon(GTK_WINDOW(self));
  return true;
}

static void save_as_new(HopPackEditor *self) {
  g_autoptr(GError) error = nullptr;
  if (!save_to(self, nullptr, &error))
    hop_alert(GTK_WIDGET(self), _("Not Saved"), error->message);
}

static void ask(HopPackEditor *self, const char *heading, const char *body, const char *answer,
                AdwResponseAppearance appearance, GCallback then) {
  AdwMessageDialog *question = hop_question_new(GTK_WIDGET(self), heading, body);
  hop_question_add(question, "yes", answer, appearance);
  g_signal_connect_object(question, "response::yes", then, self, G_CONNECT_SWAPPED);
  gtk_window_present(GTK_WINDOW(question));
}

static void save(HopPackEditor *self) {
  g_autoptr(GError) error = nullptr;
  if (self->path == nullptr)
    save_as_new(self);
  else if (!self->is_changed)
    gtk_window_destroy(GTK_WINDOW(self));
  else if (!save_to(self, self->path, &error))
    ask(self, _("Not Saved"), error->message, _("Save as a _New Pack"), ADW_RESPONSE_SUGGESTED,
        G_CALLBACK(save_as_new));
}

static gboolean close_request(GtkWindow *window) {
  HopPackEditor *self = HOP_PACK_EDITOR(window);
  if (self->is_changed)
    ask(self, _("Discard Changes?"), _("The pack has changes that are not saved."), _("_Discard"),
        ADW_RESPONSE_DESTRUCTIVE, G_CALLBACK(hop_window_destroy_soon));
  return self->is_changed;
}

static void on_action(GtkWidget *widget, const char *name, GVariant *parameter) {
  HopPackEditor *self = HOP_PACK_EDITOR(widget);
  if (g_str_equal(name, "pack.up"))
    move_to(self, selected_member(self) - 1);
  else if (g_str_equal(name, "pack.down"))
    move_to(self, selected_member(self) + 1);
  else if (g_str_equal(name, "pack.remove"))
    remove_member(self);
  else if (g_str_equal(name, "pack.add"))
    add_offer(self);
  else if (g_str_equal(name, "pack.add-file"))
    hop_choose_file_to_open(widget, nullptr, add_file);
  else
    save(self);
}

static gboolean matches(gpointer contest, gpointer search) {
  return hop_entry_matches(HOP_CONTEST(contest)->entry, gtk_editable_get_text(search));
}

static void on_search_changed(HopPackEditor *self) {
  gtk_filter_changed(self->filter, GTK_FILTER_CHANGE_DIFFERENT);
}

/* Enter may come before the search's delay is over. */
static void on_search_activated(HopPackEditor *self) {
  on_search_changed(self);
  gtk_widget_activate_action(GTK_WIDGET(self), "pack.add", nullptr);
}

static void offer_entry(HopPackEditor *self, GListStore *offers, HopEntry *entry) {
  for (guint index = 0; entry->levels != nullptr && index < entry->levels->len; index++)
    offer_entry(self, offers, entry->levels->pdata[index]);
  if (entry->fingerprint != nullptr && g_strcmp0(entry->path, self->path) != 0) {
    g_autoptr(HopContest) contest = hop_contest_new_for_entry(entry, nullptr);
    g_list_store_append(offers, contest);
  }
}

static void show_lists(HopPackEditor *self) {
  GListStore *offers = g_list_store_new(HOP_TYPE_CONTEST);
  GListModel *shelves[] = {hop_library_files(self->catalog->library), hop_built_in_packs()};
  for (gsize shelf = 0; shelf < G_N_ELEMENTS(shelves); shelf++) {
    for (guint place = 0; place < g_list_model_get_n_items(shelves[shelf]); place++) {
      g_autoptr(HopEntry) entry = g_list_model_get_item(shelves[shelf], place);
      offer_entry(self, offers, entry);
    }
  }
  self->filter = GTK_FILTER(gtk_custom_filter_new(matches, self->search, nullptr));
  g_autoptr(GtkFilterListModel) found =
      gtk_filter_list_model_new(G_LIST_MODEL(offers), self->filter);
  hop_level_list_show(self->offer_list, self->catalog, G_LIST_MODEL(found), _("Levels to Add"),
                      false);
  hop_level_list_show(self->member_list, self->catalog, G_LIST_MODEL(self->members),
                      _("In This Pack"), true);
}

static void follow(HopPackEditor *self, gpointer source, const char *signal,
                   void (*handler)(HopPackEditor *self)) {
  g_signal_connect_object(source, signal, G_CALLBACK(handler), self,
                          G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

HopPackEditor *hop_pack_editor_new(HopCatalog *catalog, HopEntry *entry, GError **error) {
  HopStamp stamp = {};
  HopPack *pack = entry != nullptr ? hop_entry_load_pack(entry, &stamp, error) : hop_pack_new();
  if (pack == nullptr)
    return nullptr;
  HopPackEditor *self = g_object_new(HOP_TYPE_PACK_EDITOR, "title",
                                     entry != nullptr ? _("Edit Pack") : _("New Pack"), nullptr);
  self->catalog = g_object_ref(catalog);
  self->pack = pack;
  self->path = entry != nullptr ? g_strdup(entry->path) : nullptr;
  self->stamp = stamp;
  while (pack->levels->len > 0)
    append(self, g_ptr_array_steal_index(pack->levels, 0));
  const char *author = pack->text[HOP_TEXT_AUTHOR];
  gtk_editable_set_text(self->title, entry != nullptr ? pack->text[HOP_TEXT_TITLE] : _("My Pack"));
  gtk_editable_set_text(self->author, author != nullptr ? author : "");
  show_lists(self);
  show_what_is_possible(self);
  follow(self, self->title, "changed", on_changed);
  follow(self, self->author, "changed", on_changed);
  follow(self, self->members, "items-changed", on_changed);
  follow(self, hop_level_list_selection(self->member_list), "notify::selected",
         show_what_is_possible);
  follow(self, hop_level_list_selection(self->offer_list), "notify::selected-item",
         show_what_is_possible);
  gtk_widget_grab_focus(GTK_WIDGET(self->title));
  return self;
}

static void finalize(GObject *object) {
  HopPackEditor *self = HOP_PACK_EDITOR(object);
  g_object_unref(self->catalog);
  g_object_unref(self->members);
  hop_pack_free(self->pack);
  g_free(self->path);
  G_OBJECT_CLASS(hop_pack_editor_parent_class)->finalize(object);
}

static void hop_pack_editor_class_init(HopPackEditorClass *class) {
  static const char *const actions[] = {"pack.up",  "pack.down",     "pack.remove",
                                        "pack.add", "pack.add-file", "pack.save"};
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = finalize;
  GTK_WINDOW_CLASS(class)->close_request = close_request;
  g_type_ensure(HOP_TYPE_LEVEL_LIST);
  gtk_widget_class_set_template_from_resource(widget_class, HOP_RESOURCE("arcade/pack-editor.ui"));
  gtk_widget_class_bind_template_child(widget_class, HopPackEditor, title);
  gtk_widget_class_bind_template_child(widget_class, HopPackEditor, author);
  gtk_widget_class_bind_template_child(widget_class, HopPackEditor, search);
  gtk_widget_class_bind_template_child(widget_class, HopPackEditor, member_list);
  gtk_widget_class_bind_template_child(widget_class, HopPackEditor, offer_list);
  gtk_widget_class_bind_template_child(widget_class, HopPackEditor, hint);
  gtk_widget_class_bind_template_callback(widget_class, add_offer);
  gtk_widget_class_bind_template_callback(widget_class, move_to);
  gtk_widget_class_bind_template_callback(widget_class, on_search_changed);
  gtk_widget_class_bind_template_callback(widget_class, on_search_activated);
  for (gsize action = 0; action < G_N_ELEMENTS(actions); action++)
    gtk_widget_class_install_action(widget_class, actions[action], nullptr, on_action);
  saved_signal = g_signal_new("saved", HOP_TYPE_PACK_EDITOR, G_SIGNAL_RUN_LAST, 0, nullptr, nullptr,
                              nullptr, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void hop_pack_editor_init(HopPackEditor *self) {
  self->members = g_list_store_new(HOP_TYPE_CONTEST);
  gtk_widget_init_template(GTK_WIDGET(self));
}
