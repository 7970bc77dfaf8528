#include "engine/content/gaps.h"

#include <ctype.h>
#include <string.h>

#include "engine/base/util.h"
#include "engine/content/support.h"

bool is_gap(const Block *block, const Feature *feature)
{
    if (feature->kind == KIND_LAIR_ACTION && !block->lair.is_inside)
        return false;
    return counts_as_a_feature(feature) && falls_short(feature);
}

/* `words` are in lower case. */
static bool mentions(const char *text, const char *words)
{
    const char first[] = {*words, (char)toupper((unsigned char)*words), '\0'};
    for (text = strpbrk(text, first); text; text = strpbrk(text + 1, first)) {
        size_t same = 0;
        while (words[same] && tolower((unsigned char)text[same]) == words[same])
            same++;
        if (!words[same])
            return true;
    }
    return false;
}

static bool mentions_dice(const char *text)
{
    for (; *text; text++) {
        if (isdigit((unsigned char)text[0]) && text[1] == 'd' && isdigit((unsigned char)text[2]))
            return true;
    }
    return false;
}

/* The engine knows only the text of what it does not run, so this goes by the words in it. */
bool gap_matters(const Content *content, const Feature *feature)
{
    static const char *const of_any_feature[] = {
        "to hit",      "attack roll:", "saving throw: ", "spellcast", "resistance to",
        "immunity to", "regains",      "summon",         " calls "};
    static const char *const of_actions[] = {"attack", "damage", "casts"};
    const char *text = text_of(content, feature->missing);
    bool acts = feature->kind != KIND_TRAIT;
    if (feature->support == SUPPORT_NONE && acts && (!*text || feature->kind == KIND_SPELL))
        return true;
    if (feature->spell.child_count && mentions(text, "all of ")) /* It casts a spell that is not run. */
        return true;
    if (mentions_dice(text) && mentions(text, "damage"))
        return true;
    if (mentions(text, "dc ") && mentions(text, " sav"))
        return true;
    for (int i = 0; feature->support == SUPPORT_NONE && i < COUNT_OF(of_any_feature); i++) {
        if (mentions(text, of_any_feature[i]))
            return true;
    }
    for (int i = 0; feature->support == SUPPORT_NONE && acts && i < COUNT_OF(of_actions); i++) {
        if (mentions(text, of_actions[i]))
            return true;
    }
    return acts && mentions_dice(text);
}

bool has_working_attack(const Content *content, const Block *block)
{
    FOR_FEATURES (ref, block) {
        const Feature *feature = content_feature(content, ref);
        if (feature->derived.usable && feature->derived.harmful)
            return true;
    }
    return false;
}
