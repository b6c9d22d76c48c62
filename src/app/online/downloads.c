#include "app/online/downloads.h"

#include "app/arcade/flows.h"
#include "app/online/chosen-server.h"
#include "app/widgets.h"

#include <glib/gi18n.h>

struct _HopDownloads {
  GObject parent_instance;
  HopLibrary *library;
  GtkWidget *tab;
  GHashTable *under_way; /* Of Download, by id. */
};

G_DEFINE_FINAL_TYPE(HopDownloads, hop_downloads, G_TYPE_OBJECT)

static guint scanned_signal, ended_signal;

typedef struct {
  HopDownloads *owner;
  char *id;
  GCancellable *pending;
  bool is_update; /* It goes to the cache, until the player says whether it replaces the old. */
} Download;

static void download_free(gpointer data) {
  Download *download = data;
  hop_call_off(&download->pending);
  g_free(download->id);
  g_free(download);
}

static bool is_the_pack(const HopEntry *entry, const HopOffer *offer) {
  bool is_same = entry->levels != nullptr && entry->levels->len == offer->levels->len;
  for (guint index = 0; is_same && index < offer->levels->len; index++)
    is_same = g_str_equal(((HopEntry *)entry->levels->pdata[index])->fingerprint,
                          offer->levels->pdata[index]);
  return is_same;
}

static bool is_namesake(const HopEntry *entry, const HopOffer *offer) {
  return entry->levels != nullptr && offer->is_pack && g_str_equal(entry->title, offer->title) &&
         g_str_equal(entry->author, offer->author);
}

static HopEntry *find_file(HopLibrary *library, const HopOffer *offer,
                           bool (*matches)(const HopEntry *entry, const HopOffer *offer)) {
  GListModel *files = hop_library_files(library);
  for (guint place = 0; place < g_list_model_get_n_items(files); place++) {
    g_autoptr(HopEntry) entry = g_list_model_get_item(files, place);
    if (matches(entry, offer))
      return entry;
  }
  return nullptr;
}

HopEntry *hop_downloads_find(HopDownloads *self, const HopOffer *offer) {
  if (offer->is_pack)
    return find_file(self->library, offer, is_the_pack);
  return offer->levels->len == 1 ? hop_library_find(self->library, offer->levels->pdata[0])
                                 : nullptr;
}

bool hop_downloads_is_under_way(HopDownloads *self, const HopOffer *offer) {
  return g_hash_table_contains(self->under_way, offer->id);
}

static void on_downloaded(GObject *source, GAsyncResult *result, gpointer data) {
  g_autoptr(GError) error = nullptr;
  g_autoptr(HopEntry) entry = hop_client_finish(result, &error);
  if (hop_was_called_off(error))
    return;
  Download *download = data;
  HopDownloads *self = download->owner;
  bool is_update = download->is_update;
  g_hash_table_steal(self->under_way, download->id);
  g_signal_emit(self, ended_signal, 0, download->id, is_update ? nullptr : entry);
  download_free(download);
  if (entry == nullptr) {
    hop_toast(self->tab, _("Nothing was downloaded. %s"), error->message);
  } else if (!is_update) {
    hop_toast(self->tab, "%s", _("Added to My Levels"));
  } else if (entry->levels != nullptr && gtk_widget_get_mapped(self->tab)) {
    g_autoptr(HopContest) pack = hop_contest_new_for_entry(entry, nullptr);
    hop_go_play(self->tab, pack);
    hop_go_install_pack(self->tab);
  }
}

void hop_downloads_begin(HopDownloads *self, const HopOffer *offer) {
  g_autoptr(HopClient) server = hop_chosen_server();
  if (server == nullptr || hop_downloads_is_under_way(self, offer))
    return;
  Download *download = g_new(Download, 1);
  *download = (Download){self, g_strdup(offer->id),
                         .is_update = find_file(self->library, offer, is_namesake) != nullptr};
  g_hash_table_insert(self->under_way, download->id, download);
  g_autofree char *cache =
      g_build_filename(g_get_user_cache_dir(), "hopwright", "downloads", nullptr);
  hop_client_download(server, offer,
                      download->is_update ? cache : hop_library_folder(self->library),
                      hop_call_anew(&download->pending, on_downloaded, download));
}

void hop_downloads_call_off(HopDownloads *self) {
  g_hash_table_remove_all(self->under_way);
}

static void on_scanned(HopDownloads *self) {
  g_signal_emit(self, scanned_signal, 0);
}

HopDownloads *hop_downloads_new(HopLibrary *library, GtkWidget *tab) {
  HopDownloads *self = g_object_new(HOP_TYPE_DOWNLOADS, nullptr);
  self->library = g_object_ref(library);
  self->tab = tab;
  hop_follow(library, "scanned", G_CALLBACK(on_scanned), self);
  hop_follow_chosen_server(self, G_CALLBACK(hop_downloads_call_off));
  return self;
}

static void finalize(GObject *object) {
  g_hash_table_unref(HOP_DOWNLOADS(object)->under_way);
  g_object_unref(HOP_DOWNLOADS(object)->library);
  G_OBJECT_CLASS(hop_downloads_parent_class)->finalize(object);
}

static void hop_downloads_class_init(HopDownloadsClass *class) {
  G_OBJECT_CLASS(class)->finalize = finalize;
  scanned_signal = g_signal_new("scanned", HOP_TYPE_DOWNLOADS, G_SIGNAL_RUN_LAST, 0, nullptr,
                                nullptr, nullptr, G_TYPE_NONE, 0);
  ended_signal = g_signal_new("ended", HOP_TYPE_DOWNLOADS, G_SIGNAL_RUN_LAST, 0, nullptr, nullptr,
                              nullptr, G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_POINTER);
}

static void hop_downloads_init(HopDownloads *self) {
  self->under_way = g_hash_table_new_full(g_str_hash, g_str_equal, nullptr, download_free);
}
