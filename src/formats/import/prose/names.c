/* What a stat block's words name: its actions, spells, and other creatures. */
#include <string.h>

#include "engine/base/names.h"
#include "engine/content/content.h"
#include "formats/import/prose/prose.h"

static bool cut_ending(char *word, const char *ending, const char *replacement)
{
    size_t length = strlen(word), cut = strlen(ending);
    if (length <= cut || strcmp(word + length - cut, ending) != 0)
        return false;
    memcpy(word + length - cut, replacement, strlen(replacement) + 1);
    return true;
}

/* The letters of a name, so spelled that "Claws", "claw" and "claw attacks" are the same. */
static const char *stem(const char *name, char letters[NAME_BYTES])
{
    static const char *const endings[][2] = {{"ves", "f"},  {"fe", "f"}, {"ies", "y"}, {"teeth", "tooth"},
                                             {"sses", "s"}, {"es", ""},  {"s", ""},    {"e", ""}};
    int length = 0;
    for (; *name && length < NAME_BYTES - 1; name++) {
        if ((unsigned char)*name >= 0x80 || *name == '@' || (*name >= 'a' && *name <= 'z'))
            letters[length++] = *name;
        else if (*name >= 'A' && *name <= 'Z')
            letters[length++] = (char)(*name - 'A' + 'a');
    }
    letters[length] = '\0';
    if (!cut_ending(letters, "attacks", ""))
        cut_ending(letters, "attack", "");
    cut_ending(letters, "ve", "f");
    for (int i = 0; i < COUNT_OF(endings); i++) {
        if (cut_ending(letters, endings[i][0], endings[i][1]))
            break;
    }
    return letters;
}

static bool is_action(const json_t *entry)
{
    return (is_at(entry, "section", "actions") || is_at(entry, "section", "bonus_actions")) &&
           !is_multiattack(entry);
}

static void add_alias(Job *job, json_t *aliases, const char *word, const json_t *entry)
{
    char letters[NAME_BYTES];
    const json_t *other = json_object_get(aliases, stem(word, letters));
    if (strlen(letters) > 2 && strcmp(letters, "attack") != 0)
        set(job, aliases, letters, other && other != at(entry, "id") ? json_false() : at(entry, "id"));
}

static const char *squeezed(Job *job, const char *text)
{
    return replaced(job, replaced(job, text, "\\n", ","), "[^\\w,:()]+|([A-Z]+)", "\\L$1");
}

/* In "hurls mud", the first word of Hurl Mud is no name by itself. */
static bool is_used_as_verb(Prose *prose, const char *first_word, const char *rest)
{
    Job *job = prose->job;
    FOR_VALUES (entry, at(prose->block, "entries")) {
        if (is_multiattack(entry) && strstr(squeezed(job, text_at(entry, "text")),
                                            squeezed(job, text_from(job, "%ss%s", first_word, rest))))
            return true;
    }
    return false;
}

/* An action goes by its name, or by last words that no other has. An attack also goes by its first word. */
static void learn_actions(Prose *prose)
{
    Job *job = prose->job;
    json_t *last_words = new_map(job), *first_words = new_map(job);
    char letters[NAME_BYTES];
    prose->action_ids = new_map(job);
    prose->attacks = new_list(job);
    FOR_VALUES (entry, at(prose->block, "entries")) {
        if (!is_action(entry))
            continue;
        const char *name = text_at(entry, "name"), *last = strrchr(name, ' ');
        const char *start = find(job, text_at(entry, "text"), "^" ATTACK_START).group[0];
        const char *spellings[] = {name, in_grammar_spelling(prose, name, false)};
        for (int i = 0; i < COUNT_OF(spellings); i++) {
            if (*stem(spellings[i], letters) && !json_object_get(prose->action_ids, letters))
                set(job, prose->action_ids, letters, at(entry, "id"));
        }
        for (const char *end = last ? strchr(name, ' ') : NULL; end; end = strchr(end + 1, ' '))
            add_alias(job, last_words, end, entry);
        if (last && *start) {
            const char *first = slice(job, name, strcspn(name, " "));
            if (is_used_as_verb(prose, first, name + strlen(first)))
                add_alias(job, first_words, text_from(job, "%ss%s", first, name + strlen(first)), entry);
            else
                add_alias(job, first_words, first, entry);
        }
        if (*start && is_at(entry, "section", "actions"))
            add(job, prose->attacks,
                pooled(job,
                       json_pack("{sO sb sb sb}", "id", at(entry, "id"), "melee", has(job, start, "melee"),
                                 "ranged", has(job, start, "ranged"), "spell", has(job, start, "spell"))));
    }
    json_object_update_missing(prose->action_ids, last_words);
    json_object_update_missing(prose->action_ids, first_words);
}

static void learn_spellcasting(Prose *prose)
{
    Job *job = prose->job;
    prose->spells = "";
    FOR_VALUES (entry, at(prose->block, "entries")) {
        if (!strstr(text_at(entry, "id"), "spellcasting"))
            continue;
        prose->spells = text_from(job, "%s%s,", prose->spells, squeezed(job, text_at(entry, "text")));
        Match spared = find(job, text_at(entry, "text"), "requiring\\sno\\s[\\w\\s,]*?components");
        if (!prose->components && spared.found)
            prose->components =
                meaning_of(prose, "components", in_grammar_spelling(prose, spared.group[0], false));
        else if (!prose->components)
            prose->components = new_map(job);
    }
}

static void learn_heads(Prose *prose)
{
    prose->heads = NULL;
    FOR_VALUES (entry, at(prose->block, "entries")) {
        if (prose->heads || !strstr(text_at(entry, "id"), "heads"))
            continue;
        Match heads = find(prose->job, text_at(entry, "text"), "^[^.]*\\bhas (\\w+) (?:\\w+ )?heads\\b");
        if (heads.found)
            prose->heads = meaning_of(prose, "count", heads.group[1]);
    }
}

void learn_names(Prose *prose)
{
    forget_sentence(prose->grammar);
    prose->self_words = find_self_words(prose->job, prose->block);
    learn_actions(prose);
    learn_spellcasting(prose);
    learn_heads(prose);
}

static json_t *action_named(Prose *prose, const char *text)
{
    char letters[NAME_BYTES];
    /* A number before a name is not part of it. */
    json_t *id = strpbrk(text, "(023456789") || strncmp(text, "1 ", 2) == 0
                     ? NULL
                     : json_object_get(prose->action_ids, stem(text, letters));
    return json_is_string(id) && id != at(prose->entry, "id") ? id : NULL;
}

static json_t *this_feature(Prose *prose, const char *text)
{
    char letters[NAME_BYTES], own[NAME_BYTES];
    json_t *id = at(prose->entry, "id");
    if (!prose->entry_name)
        prose->entry_name = in_grammar_spelling(prose, text_at(prose->entry, "name"), false);
    stem(text, letters);
    if (strcmp(letters, stem(prose->entry_name, own)) == 0)
        return id;
    return json_object_get(prose->action_ids, letters) == id ? id : NULL;
}

/* This feature's name, as the most that the stat block ever counts of it, if that is more than one. */
static json_t *own_limbs(Prose *prose, const char *text)
{
    static const char *const counts[] = {"two|2", "three|3", "four|4", "five|5",
                                         "six|6", "seven|7", "eight|8"};
    Job *job = prose->job;
    const char *last_word = strrchr(text, ' ') ? strrchr(text, ' ') + 1 : text;
    if (!this_feature(prose, text) || has(job, last_word, "[^a-z]|^attack"))
        return NULL;
    for (int i = COUNT_OF(counts); i-- > 0;) {
        const char *counted = text_from(job, "\\b(?:%s)(?: with its| [\\w-]+)? %s", counts[i], last_word);
        FOR_VALUES (entry, at(prose->block, "entries")) {
            if (has(job, text_at(entry, "text"), counted))
                return new_number(job, i + 2);
        }
    }
    return NULL;
}

static bool skip_word(const char **text, const char *word)
{
    if (strncmp(*text, word, strlen(word)) != 0)
        return false;
    *text += strlen(word);
    return true;
}

/* "melee attacks", or just "attacks": the ids of all such. */
static json_t *attacks_of_kind(Prose *prose, const char *text)
{
    bool either = skip_word(&text, "melee or ranged ");
    bool melee = !either && skip_word(&text, "melee "), ranged = !either && skip_word(&text, "ranged ");
    bool weapon = skip_word(&text, "weapon "), spell = skip_word(&text, "spell ");
    if (strcmp(text, "attack") != 0 && strcmp(text, "attacks") != 0)
        return NULL;
    json_t *ids = new_list(prose->job);
    FOR_VALUES (attack, prose->attacks) {
        bool is_spell = number_at(attack, "spell");
        if ((!melee || number_at(attack, "melee")) && (!ranged || number_at(attack, "ranged")) &&
            !(weapon && is_spell) && !(spell && !is_spell))
            add(prose->job, ids, at(attack, "id"));
    }
    return json_array_size(ids) ? ids : NULL;
}

/* A spell may have its maker's name in front, or a hyphen from a line's end within. */
static json_t *spell_named(Prose *prose, const char *text)
{
    char id[NAME_BYTES];
    const char *after_maker = strstr(text, "'s ");
    if (strpbrk(text, "()"))
        return NULL;
    name_to_id(text, id);
    json_t *spell = spell_with_id(prose, id);
    if (!spell && after_maker && after_maker < strchr(text, ' ')) {
        name_to_id(after_maker + strlen("'s "), id);
        spell = spell_with_id(prose, id);
    }
    return spell;
}

bool lists_spell(Prose *prose, const char *name)
{
    const char *wanted = squeezed(prose->job, name);
    for (const char *place = prose->spells; *wanted && (place = strstr(place, wanted)); place++) {
        if (place[strlen(wanted)] != '(')
            return true;
    }
    return false;
}

/* A spell just as the creature's Spellcasting lists it, at the same level. */
static json_t *listed_spell(Prose *prose, const char *text)
{
    const char *level = strstr(text, " (level ");
    if (!*prose->spells || (level && strcmp(level + strlen(" (level ") + 1, " version)") != 0))
        return NULL;
    json_t *spell = spell_named(prose, level ? slice(prose->job, text, (size_t)(level - text)) : text);
    return spell && lists_spell(prose, text) ? spell : NULL;
}

/* The word "spellcasting": the components that this feature does without. */
static json_t *own_spellcasting(Prose *prose, const char *text)
{
    return strcmp(text, "spellcasting") == 0 ? prose->components : NULL;
}

static void list_creatures(Job *job, json_t *ids)
{
    char letters[NAME_BYTES];
    for (BlockRef ref = 1; ref < builtin_content.block_count; ref++) {
        if (!block_is_listed(&builtin_content, ref))
            continue;
        const Block *block = content_block(&builtin_content, ref);
        const char *id = text_of(&builtin_content, block->id);
        set_text(job, ids, stem(id, letters), id);
        FOR_NODES (former, &builtin_content, block->former_names)
            set_text(job, ids, stem(text_of(&builtin_content, former->name.text), letters), id);
    }
}

/* A built-in creature, by its name or an old one, singular or plural. */
static json_t *creature_named(Prose *prose, const char *text)
{
    char letters[NAME_BYTES];
    json_t *ids = creature_ids(prose);
    if (!json_object_size(ids))
        list_creatures(prose->job, ids);
    return strpbrk(text, "0123456789(") ? NULL : json_object_get(ids, stem(text, letters));
}

/* An Armor Class, as how far it is from the creature's own. */
static json_t *changed_ac(Prose *prose, const char *text)
{
    if (strspn(text, "0123456789") != strlen(text))
        return NULL;
    return new_number(prose->job, number_in(text) - number_at(prose->block, "ac"));
}

/* Its own name, as the id of its stat block. */
static json_t *own_kind(Prose *prose, const char *text)
{
    const char *id = id_from(prose->job, text_at(prose->block, "name"));
    return same_name(text, id) ? new_text(prose->job, id) : NULL;
}

/* The word "heads": how many a trait says that it starts with. */
static json_t *head_count(Prose *prose, const char *text)
{
    if (strcmp(text, "heads") != 0 && strcmp(text, "head") != 0)
        return NULL;
    return prose->heads;
}

bool is_built_in_name(Lookup *lookup)
{
    return lookup == spell_named || lookup == creature_named;
}

Lookup *lookup_for(const char *kind)
{
    static const struct {
        const char *kind;
        Lookup *lookup;
    } lookups[] = {{"action", action_named},
                   {"this", this_feature},
                   {"attacks", attacks_of_kind},
                   {"spell", spell_named},
                   {"listed_spell", listed_spell},
                   {"spellcasting", own_spellcasting},
                   {"creature", creature_named},
                   {"changed_ac", changed_ac},
                   {"own_kind", own_kind},
                   {"heads", head_count},
                   {"limbs", own_limbs}};
    for (int i = 0; i < COUNT_OF(lookups); i++) {
        if (strcmp(kind, lookups[i].kind) == 0)
            return lookups[i].lookup;
    }
    return NULL;
}
