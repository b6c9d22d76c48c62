/* Lets gamepads work the active window. On a play page they play. Elsewhere the directions move
 * the focus, A presses, and other buttons work these actions where the focus has them: page.back
 * (B), card.details (X), library.menu (Start) and library.turn (the shoulder buttons). */
#pragma once

/* Lasts as long as the application. A second call does nothing. */
void hop_pad_start(void);
