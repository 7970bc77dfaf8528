/* Why a command was refused, in words, with the names and numbers that would help to mend it. */
#ifndef RULES_EXPLAIN_H
#define RULES_EXPLAIN_H

#include "engine/rules/fight.h"

enum { REASON_BYTES = 200 };

/* Falls back on refusal_reason when it has nothing to add. It tells only what the actor knows. */
void explain_reason(const Fight *fight, const Command *command, Refusal refusal, char reason[REASON_BYTES]);

#endif
