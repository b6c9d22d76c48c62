#include "format/share/parts.h"

#include <string.h>

#define N "\001"
#define NEXT_OBJECT "},\n    {\"type\": \""
#define AT "\", \"x\": " N ", \"y\": " N
#define SIZE ", \"width\": " N ", \"height\": " N

/* By the byte that stands for each, which JSON cannot hold. Codes depend on every entry. */
static const char *const phrases[' '] = {
    [2] = "{\n  \"format\": \"hopwright-level\",\n  \"version\": " N ",\n  \"title\": \"",
    [3] = "\",\n  \"author\": \"",
    [4] = "\",\n  \"description\": \"",
    [5] = "\",\n  \"hint\": \"",
    [6] = "\",\n  \"theme\": \"",
    [7] = "\",\n  \"game\": \"",
    [8] = "\",\n  \"rules\": {\"preset\": \"",
    [9] = "flap\",\n  \"rules\": {\"preset\": \"classic\"",
    [11] = "jump\",\n  \"rules\": {\"preset\": \"classic\"",
    [12] = "},\n  \"start\": {\"x\": " N ", \"y\": " N "},\n  \"finish\": " N
           ",\n  \"objects\": [\n    {\"type\": \"",
    [13] = NEXT_OBJECT,
    [14] = "}\n  ]\n}\n",
    [15] = "pipe" AT SIZE,
    [16] = "platform" AT,
    [17] = "platform\", \"kind\": \"vanishing" AT,
    [18] = "platform\", \"kind\": \"breaking" AT,
    [19] = "spring" AT,
    [20] = "monster" AT,
    [21] = "bonus\", \"kind\": \"",
    [22] = AT,
    [23] = ", \"width\": " N,
    [24] = ", \"height\": " N,
    [25] = ", \"move\": {\"dx\": " N ", \"dy\": " N ", \"period\": " N ", \"phase\": " N "}",
    [26] = "\"column\": " N ", \"row\": " N,
    [27] = ", \"side\": \"",
    [28] = "\",\n    \"",
    [29] = "╱",
    [30] = "╲",
    [31] = "gravity\": " N,
};

/* The byte for the first phrase that `text` starts with, or 0. */
static guchar phrase_at(const char *text) {
  for (guchar byte = 0; byte < (guchar)G_N_ELEMENTS(phrases); byte++) {
    if (phrases[byte] != nullptr && phrases[byte][0] == text[0] &&
        strncmp(text, phrases[byte], strlen(phrases[byte])) == 0)
      return byte;
  }
  return 0;
}

GString *hop_share_shorten(const GString *outline) {
  GString *brief = g_string_new(nullptr);
  for (const char *at = outline->str; *at != '\0';) {
    guchar byte = phrase_at(at);
    g_string_append_c(brief, byte != 0 ? byte : *at);
    at += byte != 0 ? strlen(phrases[byte]) : 1;
  }
  return brief;
}

GString *hop_share_lengthen(const GString *brief) {
  g_autoptr(GString) outline = g_string_new(nullptr);
  for (gsize at = 0; at < brief->len; at++) {
    guchar byte = brief->str[at];
    if (byte < G_N_ELEMENTS(phrases) && phrases[byte] != nullptr)
      g_string_append(outline, phrases[byte]);
    else
      g_string_append_c(outline, byte);
    if (byte == 0 || outline->len > HOP_MAX_FILE_BYTES)
      return nullptr;
  }
  return g_steal_pointer(&outline);
}
