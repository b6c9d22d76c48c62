/* The level's texts, its course and its rules. */
#include "app/editor/panels.h"

#include "app/editor/rows.h"
#include "app/widgets.h"
#include "edit/finish.h"
#include "edit/settings.h"

#include <glib/gi18n.h>

#define HOP_TYPE_LEVEL_PANEL hop_level_panel_get_type()
G_DECLARE_FINAL_TYPE(HopLevelPanel, hop_level_panel, HOP, LEVEL_PANEL, GtkBox)

struct _HopLevelPanel {
  GtkBox parent_instance;
  HopWorkspace *workspace;
  GtkBox *text_rows, *course_rows, *rule_rows;
  GtkWidget *numbers;
  GObject *texts[HOP_TEXT_COUNT];
  GtkDropDown *theme, *preset;
  HopNumberRow *course[HOP_LEVEL_FIELD_COUNT];
  GtkWidget *rules[HOP_RULE_COUNT]; /* A HopNumberRow or a GtkDropDown, where the game has it. */
};

G_DEFINE_FINAL_TYPE(HopLevelPanel, hop_level_panel, GTK_TYPE_BOX)

static void refresh(HopLevelPanel *self) {
  if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;
  const HopLevel *level = self->workspace->level;
  for (int text = 0; text < HOP_TEXT_COUNT; text++) {
    if (self->texts[text] != nullptr)
      hop_text_box_show(self->texts[text], level->text[text]);
  }
  hop_choice_show(self->theme, hop_level_theme(level));
  if (self->preset == nullptr)
    return;
  hop_choice_show(self->preset, level->preset - level->game->presets);
  for (int field = 0; field < HOP_LEVEL_FIELD_COUNT; field++)
    hop_number_row_show(self->course[field],
                        &(gint64){hop_field_get(&hop_level_fields[field], level)});
  hop_number_row_offer_reset(self->course[HOP_LEVEL_FINISH], !hop_finish_follows(level));
  for (int rule = 0; rule < HOP_RULE_COUNT; rule++) {
    gint64 value = hop_field_get(&hop_rule_fields[rule], &level->rules);
    if (GTK_IS_DROP_DOWN(self->rules[rule])) {
      hop_choice_show(GTK_DROP_DOWN(self->rules[rule]), value);
    } else if (self->rules[rule] != nullptr) {
      HopNumberRow *row = HOP_NUMBER_ROW(self->rules[rule]);
      hop_number_row_show(row, &value);
      hop_number_row_offer_reset(row, level->overrides & HOP_BIT(rule));
    }
  }
}

static void on_text_typed(HopLevelPanel *self, GObject *box) {
  g_autofree char *typed = hop_text_box_get(box);
  for (int text = 0; text < HOP_TEXT_COUNT; text++) {
    if (self->texts[text] == box)
      hop_edit_set_text(self->workspace->document, text, typed);
  }
}

static void on_theme_chosen(HopLevelPanel *self) {
  hop_edit_set_text(self->workspace->document, HOP_TEXT_THEME,
                    hop_theme_choices[gtk_drop_down_get_selected(self->theme)].key);
}

static void on_preset_chosen(HopLevelPanel *self) {
  const HopGame *game = self->workspace->level->game;
  hop_edit_set_preset(self->workspace->document,
                      &game->presets[gtk_drop_down_get_selected(self->preset)]);
}

static void on_course_entered(HopLevelPanel *self, gint64 value, HopNumberRow *row) {
  hop_edit_set_level_field(self->workspace->document, hop_number_row_field(row) - hop_level_fields,
                           value);
}

static void on_finish_reset(HopLevelPanel *self) {
  hop_edit_set_level_field(self->workspace->document, HOP_LEVEL_FINISH,
                           hop_finish_after_objects(self->workspace->level));
}

static HopRule rule_of(HopLevelPanel *self, gpointer control) {
  HopRule rule = 0;
  while (self->rules[rule] != control)
    rule++;
  return rule;
}

static void on_rule_entered(HopLevelPanel *self, gint64 value, HopNumberRow *row) {
  hop_edit_set_rule(self->workspace->document, rule_of(self, row), value);
}

static void on_rule_chosen(HopLevelPanel *self, GParamSpec *property, GtkDropDown *choice) {
  hop_edit_set_rule(self->workspace->document, rule_of(self, choice),
                    gtk_drop_down_get_selected(choice));
}

static void on_rule_reset(HopLevelPanel *self, HopNumberRow *row) {
  hop_edit_reset_rule(self->workspace->document, rule_of(self, row));
}

static HopNumberRow *add_number(HopLevelPanel *self, GtkBox *parent, const HopField *field,
                                GCallback entered, GCallback reset) {
  HopNumberRow *row = hop_number_row_add(parent, self->workspace, field, entered, self);
  hop_follow(row, "reset", reset, self);
  return row;
}

static GtkDropDown *add_choice(HopLevelPanel *self, GtkBox *parent, const char *label,
                               const HopChoice *choices, gsize count, GCallback chosen) {
  g_autofree const char **labels = g_new0(const char *, count + 1);
  for (gsize place = 0; place < count; place++)
    labels[place] = _(choices[place].label);
  return hop_choice_row_add(parent, _(label), labels, chosen, self);
}

static void add_texts(HopLevelPanel *self) {
  for (int text = 0; text < HOP_TEXT_COUNT; text++) {
    const char *label = hop_text_fields[text].label;
    if (text == HOP_TEXT_THEME)
      self->theme = add_choice(self, self->text_rows, label, hop_theme_choices, HOP_THEME_COUNT,
                               G_CALLBACK(on_theme_chosen));
    else
      self->texts[text] = hop_text_row_add(self->text_rows, _(label), text >= HOP_TEXT_DESCRIPTION,
                                           G_CALLBACK(on_text_typed), self);
  }
}

static void add_rules(HopLevelPanel *self, const HopGame *game) {
  g_autofree HopChoice *presets = g_new(HopChoice, game->preset_count);
  for (guint place = 0; place < game->preset_count; place++)
    presets[place] = (HopChoice){game->presets[place].key, game->presets[place].label};
  self->preset = add_choice(self, self->rule_rows, N_("Preset"), presets, game->preset_count,
                            G_CALLBACK(on_preset_chosen));
  for (int rule = 0; rule < HOP_RULE_COUNT; rule++) {
    const HopField *field = &hop_rule_fields[rule];
    if (!(game->rules & HOP_BIT(rule)))
      continue;
    self->rules[rule] =
        field->choices != nullptr
            ? GTK_WIDGET(add_choice(self, self->rule_rows, field->label, field->choices,
                                    field->max + 1, G_CALLBACK(on_rule_chosen)))
            : GTK_WIDGET(add_number(self, self->rule_rows, field, G_CALLBACK(on_rule_entered),
                                    G_CALLBACK(on_rule_reset)));
  }
}

GtkWidget *hop_level_panel_new(HopWorkspace *workspace) {
  HopLevelPanel *self = g_object_new(HOP_TYPE_LEVEL_PANEL, nullptr);
  self->workspace = hop_workspace_hold(workspace, self);
  add_texts(self);
  /* A grid has a page of its own for these. */
  gtk_widget_set_visible(self->numbers, !workspace->craft->is_grid);
  if (!workspace->craft->is_grid) {
    for (int field = 0; field < HOP_LEVEL_FIELD_COUNT; field++)
      self->course[field] = add_number(self, self->course_rows, &hop_level_fields[field],
                                       G_CALLBACK(on_course_entered), G_CALLBACK(on_finish_reset));
    add_rules(self, workspace->level->game);
  }
  hop_follow(workspace->document, "changed", G_CALLBACK(refresh), self);
  hop_follow(self, "map", G_CALLBACK(refresh), self);
  return GTK_WIDGET(self);
}

static void hop_level_panel_class_init(HopLevelPanelClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, HOP_RESOURCE("editor/level-panel.ui"));
  gtk_widget_class_bind_template_child(widget_class, HopLevelPanel, text_rows);
  gtk_widget_class_bind_template_child(widget_class, HopLevelPanel, numbers);
  gtk_widget_class_bind_template_child(widget_class, HopLevelPanel, course_rows);
  gtk_widget_class_bind_template_child(widget_class, HopLevelPanel, rule_rows);
}

static void hop_level_panel_init(HopLevelPanel *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
