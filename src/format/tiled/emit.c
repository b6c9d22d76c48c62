#include "format/syntax.h"
#include "format/tiled/import.h"
#include "format/tiled/mapping.h"
#include "format/write.h"

#include <glib/gi18n.h>
#include <string.h>

void hop_tiled_line(HopTiledImport *import, const char *at, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_string_append_vprintf(import->out, format, arguments);
  va_end(arguments);
  char last = import->out->str[import->out->len - 1];
  g_string_append(import->out, last == '{' || last == '[' ? "\n" : ",\n");
  g_array_append_val(import->origins, at);
}

void hop_tiled_close(HopTiledImport *import, const char *at, char bracket) {
  char *comma = &import->out->str[import->out->len - 2];
  if (*comma == ',')
    *comma = ' ';
  hop_tiled_line(import, at, "%c", bracket);
}

static guint property_count(const HopTiledThing *thing) {
  return thing->properties != nullptr ? thing->properties->len : 0;
}

const HopTiledProperty *hop_tiled_property(const HopTiledThing *const *things, const char *name) {
  for (; *things != nullptr; things++) {
    for (guint index = 0; index < property_count(*things); index++) {
      const HopTiledProperty *property =
          &g_array_index((*things)->properties, HopTiledProperty, index);
      if (strcmp(property->name, name) == 0)
        return property;
    }
  }
  return nullptr;
}

static void emit_extra(HopTiledImport *import, const char *at, const HopTiledProperty *property) {
  const char *text = property->text != nullptr ? property->text : "";
  g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
  g_autoptr(HopSource) source = hop_source_new(bytes);
  HopJson root;
  if (hop_syntax_check(source, &root))
    hop_value_is(source, &root, json_type_object);
  const HopDiagnostic *fault = hop_diagnostics_first_error(source->diagnostics);
  if (fault != nullptr) {
    hop_source_report(import->source, HOP_SEVERITY_ERROR, fault->code, nullptr, at,
                      _("the property “%s” must be text that holds a JSON object: %s"),
                      property->name, fault->message);
  } else if (*hop_json_skip_space(root.at + 1) != '}') {
    g_autofree char *members = g_strndup(root.at + 1, root.end - root.at - 2);
    hop_tiled_line(import, at, "%s", g_strdelimit(members, "\r\n", ' '));
  }
}

/* The key within the scope's group that a property's name means, or nullptr. */
static const char *key_in_group(const HopTiledScope *scope, const char *name) {
  if (scope->group == nullptr)
    return nullptr;
  gsize length = strlen(scope->group);
  if (strncmp(name, scope->group, length) == 0 && name[length] == '.')
    return name + length + 1;
  for (guint field = 0; field < scope->field_count; field++) {
    if (strcmp(name, scope->fields[field].key) == 0)
      return name;
  }
  return nullptr;
}

static void emit_property(HopTiledImport *import, const char *owner, const char *key,
                          const HopTiledProperty *property) {
  const char *at = property->at != nullptr ? property->at : owner;
  if (strcmp(key, HOP_TILED_EXTRA) == 0) {
    emit_extra(import, at, property);
    return;
  }
  hop_append_json_string(import->out, key);
  hop_tiled_line(import, at, ":%s", property->json);
}

void hop_tiled_emit_properties(HopTiledImport *import, const char *at,
                               const HopTiledThing *const *things, const HopTiledScope *scope) {
  g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(GPtrArray) grouped = g_ptr_array_new();
  for (; *things != nullptr; things++) {
    for (guint index = 0; index < property_count(*things); index++) {
      HopTiledProperty *property = &g_array_index((*things)->properties, HopTiledProperty, index);
      if (!g_hash_table_add(seen, property->name))
        continue;
      if (key_in_group(scope, property->name) != nullptr) {
        g_ptr_array_add(grouped, property);
      } else if (scope->reserved == nullptr || g_strv_contains(scope->reserved, property->name)) {
        hop_tiled_warn(import->source, property->at != nullptr ? property->at : at,
                       _("the property “%s” has no meaning here, and is left out"),
                       hop_excerpt(property->name, -1).text);
      } else {
        emit_property(import, at, property->name, property);
      }
    }
  }
  if (grouped->len == 0)
    return;
  hop_tiled_line(import, at, "\"%s\":{", scope->group);
  for (guint index = 0; index < grouped->len; index++) {
    const HopTiledProperty *property = grouped->pdata[index];
    emit_property(import, at, key_in_group(scope, property->name), property);
  }
  hop_tiled_close(import, at, '}');
}
