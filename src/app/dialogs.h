/* Questions for the user, and the choosing of files. Texts are plain, never markup. */
#pragma once

#include <adwaita.h>

/* A question over the window of `widget`, with a Cancel button. Present it when it is complete. */
AdwMessageDialog *hop_question_new(GtkWidget *widget, const char *heading, const char *body);
/* A suggested answer is also the default. */
void hop_question_add(AdwMessageDialog *question, const char *id, const char *label,
                      AdwResponseAppearance appearance);
/* Gives it a line to type in, with the focus, where Enter is the default answer. */
GtkEntry *hop_question_add_entry(AdwMessageDialog *question, const char *name);
const char *hop_question_typed(AdwMessageDialog *question);

/* For an answer that ends the window: libadwaita 1.2 needs that to outlive the question. */
void hop_window_destroy_soon(GtkWindow *window);

/* Says that something failed, and waits to be read. */
void hop_alert(GtkWidget *widget, const char *heading, const char *body);

/* A diagnostic's message with a capital letter. */
char *hop_sentence(const char *message);

/* Gets a path, unless the user cancels or `widget` has gone. */
typedef void (*HopPathChosen)(gpointer widget, const char *path);

/* `near` is a file in the folder to start from, or nullptr. */
void hop_choose_file_to_open(GtkWidget *widget, const char *near, HopPathChosen chosen);
/* `suggested` is a whole path. A name typed with no ending gets `suffix`. */
void hop_choose_file_to_write(GtkWidget *widget, const char *title, const char *suggested,
                              const char *suffix, HopPathChosen chosen);
