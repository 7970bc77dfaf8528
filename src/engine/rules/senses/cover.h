/* The cover that terrain, zones and other creatures give. */
#ifndef RULES_COVER_H
#define RULES_COVER_H

#include "engine/board/lines.h"
#include "engine/rules/fight.h"

Cover cover_from(const Fight *fight, Box origin, CreatureId target);

#endif
