#include "app/arcade/verdict.h"

#include "app/arcade/badges.h"
#include "app/widgets.h"

#include <glib/gi18n.h>

struct _HopVerdictView {
  GtkBox parent_instance;
  GtkDrawingArea *stars;
  GtkLabel *label;
  bool is_brief;
  HopCatalog *catalog;
  HopEntry *unjudged;
  GCancellable *judging;
};

G_DEFINE_FINAL_TYPE(HopVerdictView, hop_verdict_view, GTK_TYPE_BOX)

enum { PROP_BRIEF = 1 };

static const struct {
  const char *text, *style;
} verdicts[] = {
    [HOP_UNDECIDED] = {N_("Not proven"), "warning"},
    [HOP_BEATABLE] = {N_("Beatable"), "success"},
    [HOP_IMPOSSIBLE] = {N_("Impossible"), "error"},
};

static void say(HopVerdictView *self, const char *text, const char *style) {
  hop_label_show(self->label, text);
  gtk_widget_set_css_classes(GTK_WIDGET(self->label),
                             (const char *[]){style, "caption-heading", nullptr});
}

static void on_judged(GObject *entry, GAsyncResult *result, gpointer data) {
  HopJudgement judgement = {HOP_UNDECIDED};
  g_autoptr(GError) error = nullptr;
  if (!hop_previews_judge_finish(result, &judgement, &error) &&
      g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  HopVerdictView *self = data;
  g_clear_object(&self->unjudged);
  hop_show_stars(self->stars, judgement.stars);
  bool stars_say_it = self->is_brief && judgement.stars > 0;
  say(self, stars_say_it ? nullptr : _(verdicts[judgement.verdict].text),
      verdicts[judgement.verdict].style);
}

static void stop_judging(HopVerdictView *self) {
  g_cancellable_cancel(self->judging);
  g_clear_object(&self->judging);
}

static void judge(HopVerdictView *self) {
  stop_judging(self);
  if (self->unjudged == nullptr || !gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;
  self->judging = g_cancellable_new();
  hop_previews_judge(self->catalog->previews, self->unjudged, self->judging, on_judged, self);
}

void hop_verdict_view_show(HopVerdictView *self, HopCatalog *catalog, HopContest *contest) {
  bool is_level = contest->entry != nullptr && contest->table != nullptr;
  g_set_object(&self->catalog, catalog);
  HopEntry *entry = is_level ? contest->entry : nullptr;
  g_set_object(&self->unjudged, entry);
  hop_show_stars(self->stars, 0);
  say(self, self->is_brief ? nullptr : _("Checking…"), "dim-label");
  gtk_widget_set_visible(GTK_WIDGET(self), is_level);
  judge(self);
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec) {
  HOP_VERDICT_VIEW(object)->is_brief = g_value_get_boolean(value);
}

static void dispose(GObject *object) {
  g_clear_object(&HOP_VERDICT_VIEW(object)->catalog);
  g_clear_object(&HOP_VERDICT_VIEW(object)->unjudged);
  G_OBJECT_CLASS(hop_verdict_view_parent_class)->dispose(object);
}

static void hop_verdict_view_class_init(HopVerdictViewClass *class) {
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  object_class->set_property = set_property;
  object_class->dispose = dispose;
  g_object_class_install_property(object_class, PROP_BRIEF,
                                  g_param_spec_boolean("brief", nullptr, nullptr, FALSE,
                                                       G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  gtk_widget_class_set_template_from_resource(widget_class, HOP_RESOURCE("arcade/verdict.ui"));
  gtk_widget_class_bind_template_child(widget_class, HopVerdictView, stars);
  gtk_widget_class_bind_template_child(widget_class, HopVerdictView, label);
}

static void hop_verdict_view_init(HopVerdictView *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  g_signal_connect_after(self, "map", G_CALLBACK(judge), nullptr);
  g_signal_connect(self, "unmap", G_CALLBACK(stop_judging), nullptr);
}
