#include "edit/settings.h"

#include "edit/selection.h"
#include "solver/solver.h"

#include <glib/gi18n.h>

static void begin_setting(HopDocument *document, const char *untranslated_name) {
  g_autofree char *label = g_strdup_printf(_("Set “%s”"), _(untranslated_name));
  hop_document_begin(document, label);
}

void hop_edit_set_text(HopDocument *document, HopText which, const char *text) {
  const char *old = hop_document_level(document)->text[which];
  if (g_str_equal(text, old != nullptr ? old : ""))
    return;
  begin_setting(document, hop_text_fields[which].label);
  HopLevel *level = hop_document_edit_settings(document);
  g_free(level->text[which]);
  level->text[which] = *text != '\0' || which == HOP_TEXT_TITLE ? g_strdup(text) : nullptr;
  hop_document_commit(document, which != HOP_TEXT_THEME ? &hop_text_fields[which] : nullptr);
}

void hop_edit_set_preset(HopDocument *document, const HopPreset *preset) {
  if (preset == hop_document_level(document)->preset)
    return;
  begin_setting(document, N_("Preset"));
  HopLevel *level = hop_document_edit_settings(document);
  if (level->start.x == level->preset->start.x && level->start.y == level->preset->start.y)
    level->start = preset->start;
  hop_level_set_preset(level, preset);
  hop_document_commit(document, nullptr);
}

void hop_edit_set_rule(HopDocument *document, HopRule rule, gint64 value) {
  const HopField *field = &hop_rule_fields[rule];
  value = CLAMP(value, field->min, field->max);
  if (value == hop_field_get(field, &hop_document_level(document)->rules))
    return;
  begin_setting(document, field->label);
  hop_level_set_rule(hop_document_edit_settings(document), rule, value);
  hop_document_commit(document, field);
}

void hop_edit_reset_rule(HopDocument *document, HopRule rule) {
  if (!(hop_document_level(document)->overrides & HOP_BIT(rule)))
    return;
  g_autofree char *label = g_strdup_printf(_("Reset “%s”"), _(hop_rule_fields[rule].label));
  hop_document_begin(document, label);
  hop_level_reset_rule(hop_document_edit_settings(document), rule);
  hop_document_commit(document, nullptr);
}

void hop_edit_put_level_field(HopDocument *document, HopLevelField field, gint64 value) {
  const HopField *described = &hop_level_fields[field];
  value = CLAMP(value, described->min, described->max);
  if (value != hop_field_get(described, hop_document_level(document)))
    hop_field_set(described, hop_document_edit_settings(document), value);
}

void hop_edit_set_level_field(HopDocument *document, HopLevelField field, gint64 value) {
  begin_setting(document, hop_level_fields[field].label);
  hop_edit_put_level_field(document, field, value);
  hop_document_commit(document, &hop_level_fields[field]);
}

void hop_edit_set_proof(HopDocument *document, GArray *inputs) {
  hop_document_begin(document, _("Keep proof"));
  HopLevel *level = hop_document_edit_settings(document);
  g_clear_pointer(&level->proof, g_array_unref);
  level->proof = g_array_ref(inputs);
  hop_document_commit(document, nullptr);
}

static void append_code(GStrv *codes, const char *code) {
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
  if (*codes != nullptr)
    g_strv_builder_addv(builder, (const char **)*codes);
  g_strv_builder_add(builder, code);
  g_strfreev(*codes);
  *codes = g_strv_builder_end(builder);
}

void hop_edit_allow(HopDocument *document, const HopFinding *warning) {
  hop_document_begin(document, _("Allow warning"));
  if (warning->object == HOP_NO_OBJECT) {
    append_code(&hop_document_edit_settings(document)->allow, warning->code);
  } else {
    HopObject object = *hop_level_object(hop_document_level(document), warning->object);
    object.notes = hop_notes_copy(object.notes);
    append_code(&object.notes->allow, warning->code);
    hop_document_replace(document, warning->object, &object);
    hop_object_clear(&object);
    hop_select_one(document, warning->object);
  }
  hop_document_commit(document, nullptr);
}

void hop_edit_repair(HopDocument *document, const GArray *repairs) {
  hop_document_begin(document, _("Fix"));
  /* A repair is of the objects that it names, even if they are hidden or locked. */
  guint masks[] = {hop_document_hidden(document), hop_document_locked(document)};
  hop_select_none(document);
  hop_document_set_masks(document, 0, 0);
  bool removes = false;
  for (guint place = 0; place < repairs->len; place++) {
    const HopRepair *repair = &g_array_index(repairs, HopRepair, place);
    if (repair->target == HOP_REPAIR_OBJECT) {
      HopObject object = *hop_level_object(hop_document_level(document), repair->object);
      object.box = repair->box;
      hop_document_replace(document, repair->object, &object);
    } else if (repair->target != HOP_REPAIR_REMOVE) {
      hop_repair_apply(repair, hop_document_edit_settings(document));
      continue;
    }
    removes |= repair->target == HOP_REPAIR_REMOVE;
    if (!hop_document_is_selected(document, repair->object))
      hop_select_toggle(document, repair->object);
  }
  if (removes)
    hop_document_remove_selected(document);
  hop_document_set_masks(document, masks[0], masks[1]);
  hop_document_commit_exactly(document);
}
