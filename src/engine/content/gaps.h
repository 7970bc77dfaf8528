/* How much it matters that parts of a stat block are not run. */
#ifndef CONTENT_GAPS_H
#define CONTENT_GAPS_H

#include "engine/content/content.h"

/* Whether it is not run in full, in a way that bears on this block's fights. */
bool is_gap(const Block *block, const Feature *feature);

/* Whether what is not run of it looks like an attack, damage, a saving throw, a summons or its spellcasting.
 */
bool gap_matters(const Content *content, const Feature *feature);

/* Whether it has anything of its own that harms a foe. Every creature also has an Unarmed Strike. */
bool has_working_attack(const Content *content, const Block *block);

#endif
