/* With the cursor of the level reader, whose memory is bounded whatever the text. */
#include "format/cursor.h"
#include "format/syntax.h"
#include "online/answer.h"

/* Far more than any of our objects has. */
constexpr int MAX_MEMBERS = 32;

typedef struct {
  HopJsonCursor cursor;
  HopJson members[MAX_MEMBERS];
  guint count;
  bool is_sound; /* Until a member is asked for that is absent or wrong. */
} Object;

/* Frees what it has made, and returns nullptr, unless the object is sound. */
typedef gpointer (*Reader)(Object *object);

static gpointer read_object(HopSource *source, const HopJson *value, Reader reader) {
  if (hop_json_type(value) != json_type_object)
    return nullptr;
  Object object = {hop_json_open(source, value), .is_sound = true};
  while (object.count < MAX_MEMBERS && hop_json_next(&object.cursor, &object.members[object.count]))
    object.count++;
  gpointer result = reader(&object);
  hop_json_cursor_clear(&object.cursor);
  return result;
}

static gpointer read_answer(GBytes *answer, Reader reader) {
  g_autoptr(HopSource) source = hop_source_new(answer);
  HopJson root;
  bool is_json = hop_syntax_check(source, &root) && hop_source_errors(source) == 0;
  return is_json ? read_object(source, &root, reader) : nullptr;
}

static const HopJson *find(const Object *object, const char *key, json_type type) {
  for (const HopJson *member = object->members; member < object->members + object->count;
       member++) {
    if (g_str_equal(member->key, key) && hop_json_type(member) == type)
      return member;
  }
  return nullptr;
}

static const HopJson *require(Object *object, const char *key, json_type type) {
  const HopJson *member = find(object, key, type);
  object->is_sound &= member != nullptr;
  return member;
}

static const char *text_of(Object *object, const char *key) {
  const HopJson *member = require(object, key, json_type_string);
  return member != nullptr ? hop_json_string(member) : "";
}

static char *copy_digest(Object *object, const char *text) {
  object->is_sound &= hop_is_digest(text);
  return g_strdup(text);
}

static bool truth_of(Object *object, const char *key) {
  const HopJson *member = require(object, key, json_type_boolean);
  return member != nullptr && *member->at == 't';
}

static gint64 number_of(Object *object, const char *key, gint64 most) {
  const HopJson *member = require(object, key, json_type_double);
  g_autofree char *digits =
      member != nullptr ? g_strndup(member->at, member->end - member->at) : nullptr;
  gint64 number = 0;
  object->is_sound &=
      digits != nullptr && g_ascii_string_to_signed(digits, 10, 0, most, &number, nullptr);
  return number;
}

/* Fills `items` with what `reader` makes of each object, or with digests if that is nullptr. */
static void read_list(Object *object, const char *key, Reader reader, guint most,
                      GPtrArray *items) {
  const HopJson *list = require(object, key, json_type_array);
  if (list == nullptr)
    return;
  g_auto(HopJsonCursor) cursor = hop_json_open(object->cursor.source, list);
  for (HopJson value; object->is_sound && hop_json_next(&cursor, &value);) {
    gpointer item = reader != nullptr ? read_object(cursor.source, &value, reader)
                                      : copy_digest(object, hop_json_string(&value));
    if (item != nullptr)
      g_ptr_array_add(items, item);
    object->is_sound &= item != nullptr && items->len <= most;
  }
}

static gpointer read_offer(Object *object) {
  HopOffer *offer = hop_offer_new();
  offer->id = copy_digest(object, text_of(object, "id"));
  offer->title = hop_listed_text(text_of(object, "title"));
  offer->author = hop_listed_text(text_of(object, "author"));
  offer->is_pack = truth_of(object, "pack");
  const HopJson *game = find(object, "game", json_type_string);
  for (HopGameId id = 0; game != nullptr && id < HOP_GAME_COUNT; id++) {
    if (g_str_equal(hop_json_string(game), hop_games[id]->key))
      offer->game = hop_games[id];
  }
  read_list(object, "levels", nullptr, HOP_MAX_PACK_LEVELS, offer->levels);
  if (!object->is_sound)
    g_clear_pointer(&offer, hop_offer_free);
  return offer;
}

static gpointer read_record(Object *object) {
  g_autoptr(HopRecord) record = g_new0(HopRecord, 1);
  record->id = number_of(object, "id", G_MAXINT64);
  record->place = (int)number_of(object, "place", HOP_TABLE_SIZE);
  record->nickname = hop_nickname_clean(text_of(object, "nickname"));
  record->result.score = number_of(object, "score", G_MAXINT32);
  record->result.won = truth_of(object, "won");
  record->result.effort = number_of(object, "effort", G_MAXINT64);
  record->result.ticks = number_of(object, "ticks", HOP_MAX_TICKS);
  record->result.coins = number_of(object, "coins", G_MAXINT32);
  record->result.medal = number_of(object, "medal", HOP_MEDAL_GOLD);
  record->level = copy_digest(object, text_of(object, "level"));
  record->time = number_of(object, "time", G_MAXINT64);
  return object->is_sound ? g_steal_pointer(&record) : nullptr;
}

static gpointer read_offers(Object *object) {
  g_autoptr(GPtrArray) offers = g_ptr_array_new_with_free_func((GDestroyNotify)hop_offer_free);
  read_list(object, "files", read_offer, HOP_MAX_OFFERS, offers);
  return object->is_sound ? g_steal_pointer(&offers) : nullptr;
}

static gpointer read_table(Object *object) {
  g_autoptr(GPtrArray) records = g_ptr_array_new_with_free_func((GDestroyNotify)hop_record_free);
  read_list(object, "records", read_record, HOP_TABLE_SIZE, records);
  for (guint index = 0; index < records->len; index++)
    object->is_sound &= ((HopRecord *)records->pdata[index])->place == (int)index + 1;
  return object->is_sound ? g_steal_pointer(&records) : nullptr;
}

static gpointer read_refusal(Object *object) {
  const char *message = text_of(object, "error");
  return *message != '\0' ? hop_listed_text(message) : nullptr;
}

GPtrArray *hop_read_offers(GBytes *answer) {
  return read_answer(answer, read_offers);
}

GPtrArray *hop_read_table(GBytes *answer) {
  return read_answer(answer, read_table);
}

HopRecord *hop_read_record(GBytes *answer) {
  return read_answer(answer, read_record);
}

char *hop_read_refusal(GBytes *answer) {
  return read_answer(answer, read_refusal);
}
