#include "engine/rules/command.h"

VOCABULARY(slot_kind, "kind of slot", "any_slot", "pact_slot", "spell_slot");
VOCABULARY(verb, "verb", "move", "attack", "use", "end_turn", "pass", "cast");
VOCABULARY(direction, "direction", "n", "ne", "e", "se", "s", "sw", "w", "nw", "up", "down");
VOCABULARY(question, "question", "nothing", "turn", "opportunity_attack", "feature", "legendary_action",
           "lair_action", "readied_action", "granted_use", "granted_move", "new_target", "precast");

const Point direction_steps[DIRECTIONS] = {{0, -1, 0}, {1, -1, 0}, {1, 0, 0},   {1, 1, 0}, {0, 1, 0},
                                           {-1, 1, 0}, {-1, 0, 0}, {-1, -1, 0}, {0, 0, 1}, {0, 0, -1}};

static const struct {
    const char *code, *reason;
} refusals[] = {
    {"accepted", ""},
#define REFUSAL(name, code, reason) {code, reason},
#include "engine/rules/refusals.def"
};

const char *refusal_code(Refusal refusal)
{
    return refusals[refusal].code;
}

const char *refusal_reason(Refusal refusal)
{
    return refusals[refusal].reason;
}
