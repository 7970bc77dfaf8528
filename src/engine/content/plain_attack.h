/* A plain attack is only a fixed roll to hit and one kind of damage, at will. The rules and the tactics take
 * short cuts for one, which would pass over anything else that it did. */
#ifndef CONTENT_PLAIN_ATTACK_H
#define CONTENT_PLAIN_ATTACK_H

#include "engine/content/content.h"

bool is_plain_attack(const Content *content, const Feature *feature);

#endif
