/* A way of fighting, such as Martial Arts, can need the hands to hold only the weapons that it is for. */
#ifndef CONTENT_STYLES_H
#define CONTENT_STYLES_H

#include "engine/content/words.h"

/* The property that a character's other weapons get as it is built. It follows those of the rules. */
enum { GEAR_OFF_STYLE = GEAR_RETURNING + 1 };

#endif
