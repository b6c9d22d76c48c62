#include "format/writer.h"
#include "online/answer.h"

static void write_truth(HopWriter *writer, const char *key, bool truth) {
  g_string_append(hop_writer_key(writer, key), truth ? "true" : "false");
}

static GBytes *finish(GString *out) {
  return g_string_free_to_bytes(g_string_append_c(out, '\n'));
}

static GBytes *write_list(const char *key, const GPtrArray *items,
                          void (*write_item)(GString *out, gconstpointer item)) {
  HopWriter answer = hop_writer_open(g_string_new(nullptr), '{', HOP_ON_ONE_LINE);
  HopWriter list = hop_writer_open(hop_writer_key(&answer, key), '[', 0);
  for (guint index = 0; index < items->len; index++)
    write_item(hop_writer_item(&list), items->pdata[index]);
  hop_writer_close(&list);
  hop_writer_close(&answer);
  return finish(answer.out);
}

static void write_offer(GString *out, gconstpointer item) {
  const HopOffer *offer = item;
  HopWriter writer = hop_writer_open(out, '{', HOP_ON_ONE_LINE);
  hop_writer_word(&writer, "id", offer->id);
  hop_writer_string(&writer, "title", offer->title);
  hop_writer_string(&writer, "author", offer->author);
  write_truth(&writer, "pack", offer->is_pack);
  if (offer->game != nullptr)
    hop_writer_word(&writer, "game", offer->game->key);
  HopWriter levels = hop_writer_open(hop_writer_key(&writer, "levels"), '[', HOP_ON_ONE_LINE);
  for (guint index = 0; index < offer->levels->len; index++)
    hop_writer_word(&levels, nullptr, offer->levels->pdata[index]);
  hop_writer_close(&levels);
  hop_writer_close(&writer);
}

static void write_record(GString *out, gconstpointer item) {
  const HopRecord *record = item;
  HopWriter writer = hop_writer_open(out, '{', HOP_ON_ONE_LINE);
  hop_writer_integer(&writer, "id", record->id);
  hop_writer_integer(&writer, "place", record->place);
  hop_writer_string(&writer, "nickname", record->nickname);
  hop_writer_integer(&writer, "score", record->result.score);
  write_truth(&writer, "won", record->result.won);
  hop_writer_integer(&writer, "effort", record->result.effort);
  hop_writer_integer(&writer, "ticks", record->result.ticks);
  hop_writer_integer(&writer, "coins", record->result.coins);
  hop_writer_integer(&writer, "medal", record->result.medal);
  hop_writer_string(&writer, "level", record->level);
  hop_writer_integer(&writer, "time", record->time);
  hop_writer_close(&writer);
}

GBytes *hop_write_offers(const GPtrArray *offers) {
  return write_list("files", offers, write_offer);
}

GBytes *hop_write_table(const GPtrArray *records) {
  return write_list("records", records, write_record);
}

GBytes *hop_write_record(const HopRecord *record) {
  GString *out = g_string_new(nullptr);
  write_record(out, record);
  return finish(out);
}

GBytes *hop_write_refusal(const char *message) {
  HopWriter writer = hop_writer_open(g_string_new(nullptr), '{', HOP_ON_ONE_LINE);
  hop_writer_string(&writer, "error", message);
  hop_writer_close(&writer);
  return finish(writer.out);
}
