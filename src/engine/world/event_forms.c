#include "engine/world/event_forms.h"

VOCABULARY(status, "status", "up", "dying", "stable", "dead", "fled", "reserve");
VOCABULARY(outcome, "outcome", "failure", "success", "miss", "hit", "critical", "none");
VOCABULARY(motion, "way of moving", "step", "jump", "forced", "carried", "teleport", "fall");
VOCABULARY(effect, "kind of effect", "plain", "grapple", "readied", "summoned", "casting", "stored",
           "immunity", "mark", "touched", "zone", "trap");

#define AT(key, type, member) FIELD_AT(Event, key, FIELD_##type, member)
/* clang-format off */
#define FIELD(key, type, member) {AT(key, type, member)}
#define OPTIONAL(key, type, member) {AT(key, type, member), .optional = true}
#define OWN(key, type, member) {AT(key, type, member), .secrecy = SECRET_OWN}
#define OWN_OPTIONAL(key, type, member) {AT(key, type, member), .secrecy = SECRET_OWN, .optional = true}
#define THEIRS(key, type, member) {AT(key, type, member), .secrecy = SECRET_THEIRS}
#define MASTER(key, type, member) {AT(key, type, member), .secrecy = SECRET_MASTER}
#define WORD(key, member, vocabulary) {AT(key, WORD, member), .words = &vocabulary##_words}
#define WORDS(key, member, vocabulary) {AT(key, WORDS, member), .words = &vocabulary##_words, .optional = true}
/* clang-format on */
#define WHO OPTIONAL(who, CREATURE, who)
#define OTHER(key) OPTIONAL(key, CREATURE, other)
#define WITH OPTIONAL(with, FEATURE, with)

const EventForm event_forms[EVENT_KINDS] = {
#define EVENT(kind, audience, ...) {#kind, AUDIENCE_##audience, (const Field[]){__VA_ARGS__, {.name = NULL}}},
#define NOTE EVENT
#include "engine/world/events.def"
};
