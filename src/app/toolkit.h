/* Starts GTK and libadwaita, with our styles, and without the work that they would do twice. */
#pragma once

/* Sets the environment, so it comes before any thread. */
void hop_toolkit_prepare(void);

/* Comes before GtkApplication's own start, and takes the place of its resource-base-path. */
void hop_toolkit_start(void);
