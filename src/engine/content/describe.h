/* Content in words, made from its mechanics, so that what is shown is what is run. */
#ifndef CONTENT_DESCRIBE_H
#define CONTENT_DESCRIBE_H

#include "engine/base/writer.h"
#include "engine/content/schema.h"

static inline void write_if(Writer *out, bool wanted, const char *text)
{
    if (wanted)
        write_text(out, "%s", text);
}

/* A word of a vocabulary, with spaces for its underscores. */
void describe_word(Writer *out, const Vocabulary *vocabulary, int word);
void describe_words(Writer *out, const Vocabulary *vocabulary, WideSet set, const char *separator);
void describe_amount(Writer *out, const Content *content, NodeRef amount);
void describe_names(Writer *out, const Content *content, NodeRef names, const char *separator);

void describe_damage(Writer *out, const Content *content, NodeRef parts);

/* A sentence of `label` and a value, unless there is no value. */
void describe_part(Writer *out, const Content *content, const char *label, FieldType type, NodeRef value);

/* "melee +4, reach 5 ft, 1d6+2 slashing". With an `owner`, a weapon's numbers are worked out. */
void describe_attack(Writer *out, const Content *content, const Block *owner, const Feature *feature);

/* Everything but the feature's name and support. */
void describe_feature(Writer *out, const Content *content, const Feature *feature);

void describe_speeds(Writer *out, const Block *block);

/* Its name, mechanics and support, and a whole stat block, as lines. */
void describe_named_feature(Writer *out, const Content *content, const Feature *feature);
void describe_block(Writer *out, const Content *content, const Block *block);

#endif
