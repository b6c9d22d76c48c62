#include "app/editor/panels.h"

#include "app/widgets.h"

#include <glib/gi18n.h>
#include <math.h>

#define HOP_TYPE_BADGE hop_badge_get_type()
G_DECLARE_FINAL_TYPE(HopBadge, hop_badge, HOP, BADGE, AdwBin)

struct _HopBadge {
  AdwBin parent_instance;
  HopWorkspace *workspace;
  GtkWidget *button;
  GtkImage *icon;
  GtkLabel *verdict, *stars, *details;
};

G_DEFINE_FINAL_TYPE(HopBadge, hop_badge, ADW_TYPE_BIN)

typedef struct {
  const char *label, *icon, *style, *details;
} Look;

static const Look checking = {N_("Checking…"), "content-loading-symbolic", "checking",
                              N_("The solver is looking for a way through.")};

static const Look looks[] = {
    [HOP_UNDECIDED] = {N_("Undecided"), "dialog-question-symbolic", "undecided",
                       N_("The solver ran out of work before it could tell. Win the level from the "
                          "start, and keep that run as its proof.")},
    [HOP_BEATABLE] = {N_("Beatable"), "object-select-symbolic", "beatable",
                      N_("The solver found a route, and the game played it to a win.")},
    [HOP_IMPOSSIBLE] = {N_("Impossible"), "dialog-error-symbolic", "impossible",
                        N_("No way of playing reaches the finish. The problems in the sidebar say "
                           "where, and offer a fix.")},
};

static char *describe(const Look *look, const HopRating *rating) {
  GString *text = g_string_new(_(look->details));
  if (rating == nullptr)
    return g_string_free(text, FALSE);
  g_string_append(text, "\n\n");
  g_string_append_printf(text, _("Difficulty %d of %d: simulated players win %d%% of their tries."),
                         rating->stars, HOP_MAX_STARS, (int)round(rating->clear_rate * 100));
  if (rating->window_ms >= 0) {
    g_string_append_c(text, ' ');
    g_string_append_printf(text, _("Every press has a window of %d ms or more."),
                           (int)round(rating->window_ms));
  }
  return g_string_free(text, FALSE);
}

static void refresh(HopBadge *self) {
  const HopJudgement *judgement = hop_adviser_judgement(self->workspace->adviser);
  const Look *look = judgement->known ? &looks[judgement->verdict] : &checking;
  const HopRating *rating = judgement->rating;
  g_autoptr(GString) stars = g_string_new(nullptr);
  for (int star = 0; look == &looks[HOP_BEATABLE] && star < HOP_MAX_STARS; star++)
    g_string_append(stars, rating != nullptr && star < rating->stars ? "★" : "☆");
  g_autofree char *details = describe(look, rating);
  if (g_str_equal(details, gtk_label_get_text(self->details)))
    return;

  gtk_label_set_text(self->details, details);
  gtk_label_set_text(self->verdict, _(look->label));
  hop_label_show(self->stars, stars->str);
  gtk_widget_set_opacity(GTK_WIDGET(self->stars), rating != nullptr ? 1 : 0.4);
  gtk_image_set_from_icon_name(self->icon, look->icon);
  gtk_widget_set_css_classes(GTK_WIDGET(self),
                             (const char *[]){"verdict-badge", look->style, nullptr});
  g_autofree char *spoken =
      rating != nullptr
          ? g_strdup_printf(ngettext("Beatable, %d star", "Beatable, %d stars", rating->stars),
                            rating->stars)
          : g_strdup(_(look->label));
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 spoken, -1);
}

GtkWidget *hop_badge_new(HopWorkspace *workspace) {
  HopBadge *self = g_object_new(HOP_TYPE_BADGE, nullptr);
  self->workspace = hop_workspace_hold(workspace, self);
  hop_follow(workspace, "proof-changed", G_CALLBACK(refresh), self);
  refresh(self);
  return GTK_WIDGET(self);
}

static void hop_badge_class_init(HopBadgeClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, HOP_RESOURCE("editor/badge.ui"));
  gtk_widget_class_bind_template_child(widget_class, HopBadge, button);
  gtk_widget_class_bind_template_child(widget_class, HopBadge, icon);
  gtk_widget_class_bind_template_child(widget_class, HopBadge, verdict);
  gtk_widget_class_bind_template_child(widget_class, HopBadge, stars);
  gtk_widget_class_bind_template_child(widget_class, HopBadge, details);
}

static void hop_badge_init(HopBadge *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
