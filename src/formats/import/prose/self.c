/* Finds the words by which a stat block speaks of its own creature. */
#include <stdio.h>
#include <string.h>

#include "engine/base/copy_to.h"
#include "formats/import/prose/grammar.h"

typedef enum {
    NOT_SELF,
    LINK,   /* such as "of", which can stand only between others */
    PART,   /* a word of its name that does not mean it when alone */
    HEAD,   /* a word that means it after "the" */
    PROPER, /* a word that means it even with no article */
} SelfWord;

enum { LONGEST_WORD = 40, MOST_NAME_WORDS = 12 };

#define OTHER_THINGS                                                                                         \
    " target targets creature creatures attack attacker spell effect area damage save end start it its an "  \
    "a "                                                                                                     \
    "each grapple poison curse ally weapon point line cone ground if when then and or he she "               \
    "they this that wearer rider mount can victim "
#define OWN_TYPES "\\b(?:aberration|celestial|construct|dragon|elemental|fey|fiend|giant|ooze)\\b"
#define LINKS " of the in with a an and hundred "
#define NUMBERS " one two three "
/* A name may have one of these, and the text still mean the thing itself. */
#define STUFFS                                                                                               \
    " fire flame ice sand water air shadow dark light storm death void blood stone earth web bone wind "     \
    "mist "
#define DETERMINERS " a an other another any each one two three four every its this that no or "
#define VERBS                                                                                                \
    " can can't cant cannot doesnt isnt is isn't has hasn't doesn't makes must may takes hits uses regains " \
    "gains deals "                                                                                           \
    "moves "                                                                                                 \
    "dies also then casts attacks scores drops fails starts ends automatically magically requires remains "
#define PREPOSITIONS " of from by to vs against toward towards on around inside outside attacks hits touches "

static bool is_among(const char *words, const char *word)
{
    char spaced[LONGEST_WORD + 3];
    return *word && snprintf(spaced, sizeof spaced, " %s ", word) < (int)sizeof spaced &&
           strstr(words, spaced);
}

static bool is_letter(char byte)
{
    return (unsigned char)byte >= 0x80 || (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') ||
           (byte >= '0' && byte <= '9');
}

static char in_lower_case(char byte)
{
    return (char)(byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte);
}

/* Copies the word that starts here, in lower case and without a final 's. Returns where it ends. */
static const char *read_word(const char *text, char word[LONGEST_WORD + 1])
{
    int length = 0;
    for (; length < LONGEST_WORD; text++) {
        bool inner_apostrophe =
            *text == '\'' && length && is_letter(text[1]) && (text[1] != 's' || is_letter(text[2]));
        if (!is_letter(*text) && !inner_apostrophe)
            break;
        word[length++] = in_lower_case(*text);
    }
    word[length] = '\0';
    return text;
}

static SelfWord role_of(const json_t *words, const char *word)
{
    return (SelfWord)json_integer_value(json_object_get(words, word));
}

/* Gives the last word of `phrase` that role, and makes the others parts. */
static void add_phrase(Job *job, json_t *words, const char *phrase, SelfWord last_role)
{
    char word[LONGEST_WORD + 1];
    for (int count = 0; *phrase && count < MOST_NAME_WORDS; count++) {
        phrase = read_word(phrase, word);
        while (*phrase && !is_letter(*phrase))
            phrase++;
        SelfWord role = *phrase ? PART : last_role;
        if (is_among(NUMBERS, word))
            role = PART;
        if (is_among(LINKS, word))
            role = LINK;
        if (*word && (role == LINK || !is_among(OTHER_THINGS, word)) && role > role_of(words, word))
            set_number(job, words, word, (int)role);
    }
}

/* What an entry starts by speaking of is the creature if it has "the" before it, if its name has that
 * word, or if only it would do that.
 */
static void add_subject(Job *job, json_t *words, const char *text)
{
    Match subject = find(job, text,
                         "^(?:(?:if|when|while) )?(the |an? )?((?:[\\p{L}'-]{1,20} "
                         "){0,3}?([\\p{L}'-]{1,20}?))(?:'s?)?(?: magically)? "
                         "(?:(makes (?:one|two|three|four|\\d)|attacks (?:twice|with|three)|casts|can "
                         "breathe|exhales|can use its|"
                         "(?:innate )?spellcasting ability|is an? \\d+\\w\\w.level|has advantage on)|"
                         "can|has|is|uses|takes|makes|moves|regains|doesn'?t|deals|fails|teleports|targets|"
                         "remains|dies|weapon)\\b");
    const char *last = id_from(job, subject.group[3]);
    bool definite = has(job, subject.group[1], "the");
    if (!subject.found || has(job, subject.group[2], "'s |\\b(?:that|it|its|and|creature|target|attacks)\\b"))
        return;
    char first[LONGEST_WORD + 1];
    read_word(subject.group[2], first);
    if (strchr(subject.group[2], ' ') && !role_of(words, first) &&
        has(job, subject.group[2], "\\b(?:the|an?)\\b"))
        return;
    bool in_name = role_of(words, last) >= PART;
    bool lost_apostrophe = !in_name && strlen(last) > 1 && role_of(words, slice(job, last, strlen(last) - 1));
    bool told_by_verb = *subject.group[4] && (definite || !*subject.group[1]);
    if (!lost_apostrophe && (in_name || told_by_verb || definite))
        add_phrase(job, words, subject.group[2], *subject.group[1] ? HEAD : PROPER);
}

/* "The fiend" is the creature, unless the stat block also speaks of some other one. */
static void add_own_type(Job *job, json_t *words, const json_t *block)
{
    const char *type = id_from(job, find(job, text_at(block, "kind"), OWN_TYPES).group[0]);
    bool is_called_so = false;
    FOR_VALUES (entry, at(block, "entries"))
        is_called_so |= *type && strstr(text_at(entry, "text"), text_from(job, "he %s", type));
    if (!is_called_so)
        return;
    const char *another = text_from(
        job, "\\b(?:an?|one|each|any|other|another|friendly|allied|that|\\d) (?:[\\w-]+ ){0,2}%s", type);
    FOR_VALUES (entry, at(block, "entries")) {
        if (has(job, text_at(entry, "text"), another))
            return;
    }
    add_phrase(job, words, type, HEAD);
}

json_t *find_self_words(Job *job, const json_t *block)
{
    json_t *words = new_map(job);
    json_t *parts = split(job, text_at(block, "name"), "[,()]| (?=(?:of|the) )");
    FOR_VALUES (part, parts)
        add_phrase(job, words, text_at(part, ""), has(job, text_at(part, ""), "^of ") ? PART : HEAD);
    add_phrase(job, words, "monster", HEAD);
    add_phrase(job, words, "swarm", has(job, text_at(block, "kind"), "swarm") ? HEAD : NOT_SELF);
    add_own_type(job, words, block);
    FOR_VALUES (entry, at(block, "entries")) {
        const char *text = text_at(entry, "text");
        add_subject(job, words, text);
        Match later = find(
            job, text,
            "(?:if|and) the (\\w+) move[sd] (?:at least|\\d)|(?:creature|target|point) the (\\w+) can see|"
            "\\bthe (\\w+) has \\w+ \\w+,? each|\\bthe (swarm)'s space");
        if (later.found)
            add_phrase(
                job, words,
                text_from(job, "%s%s%s%s", later.group[1], later.group[2], later.group[3], later.group[4]),
                HEAD);
    }
    return words;
}

/* Some of the creature's words in a row. */
typedef struct {
    const char *end; /* NULL if they do not name it */
    bool proper;
    bool lost_apostrophe; /* as in "the dragons choice" */
} Mention;

static Mention mention_at(const json_t *words, const char *text, bool after_article)
{
    Mention mention = {0};
    char word[LONGEST_WORD + 1];
    for (int count = 0; count < MOST_NAME_WORDS; count++) {
        const char *end = read_word(text, word);
        size_t length = strlen(word);
        SelfWord role = role_of(words, word);
        bool with_s = !role && length > 1 && word[length - 1] == 's';
        if (with_s) {
            word[length - 1] = '\0';
            role = role_of(words, word);
        }
        if (!role || (role == LINK && !count))
            break;
        bool stands_alone = after_article && !is_among(STUFFS, word) && !is_among(NUMBERS, word);
        if ((role >= HEAD || (role == PART && (count || stands_alone))) && *end != '-')
            mention =
                (Mention){.end = end, .proper = mention.proper || role == PROPER, .lost_apostrophe = with_s};
        if (!with_s && role == PART && strncmp(end, "'s ", 3) == 0)
            end += 2;
        if (with_s || (*end != ' ' && *end != '-'))
            break;
        text = end + 1;
    }
    return mention;
}

/* Where the creature's whole name ends, if it stands here. */
static const char *past_name(const char *text, const char *name)
{
    for (; *name; name++, text++) {
        if (in_lower_case(*name) != in_lower_case(*text))
            return NULL;
    }
    return is_letter(*text) || *text == '-' ? NULL : text;
}

/* Without "the", the words around must show that it is the creature, and not just one of its kind. */
static bool is_self(const char *before, bool has_article, bool indefinite, Mention mention)
{
    char next[LONGEST_WORD + 1];
    read_word(mention.end + (*mention.end == ' '), next);
    if (strcmp(next, "damage") == 0 || strcmp(next, "form") == 0 || strcmp(next, "condition") == 0)
        return false;
    if (has_article && !indefinite)
        return true;
    bool is_subject = is_among(VERBS, next) || *mention.end == '\'';
    if (indefinite)
        return is_subject && (!*before || is_among(" if when while ", before));
    bool names_an_attack =
        strcmp(next, "attacks") == 0 && *before && !is_among(" if when while and then ", before);
    if (is_among(DETERMINERS, before) || mention.lost_apostrophe || names_an_attack)
        return false;
    return mention.proper || is_subject ||
           (is_among(PREPOSITIONS, before) && (!*next || is_among(" and or that until with on ", next)));
}

const char *with_self_marked(Prose *prose, const char *sentence)
{
    /* No mention grows by more than "@'s" does from two letters. */
    char *marked = allocate(2 * strlen(sentence) + 1), *out = marked;
    char word[LONGEST_WORD + 1], before[LONGEST_WORD + 1] = "";
    const char *name = text_at(prose->block, "name");
    if (!marked) {
        prose->job->out_of_memory = true;
        return "";
    }
    for (const char *text = sentence; *text;) {
        if (!is_letter(*text)) {
            *out++ = (char)(*text == '@' ? '?' : *text);
            text++;
            continue;
        }
        const char *end = read_word(text, word);
        bool indefinite = strcmp(word, "a") == 0 || strcmp(word, "an") == 0;
        bool has_article =
            *end == ' ' && (indefinite || strcmp(word, "the") == 0 || strcmp(word, "this") == 0);
        Mention mention =
            mention_at(prose->self_words, has_article ? end + 1 : text, has_article && !indefinite);
        if (has_article && strpbrk(name, "-'") && past_name(end + 1, name))
            mention = (Mention){.end = past_name(end + 1, name)};
        bool starts_word = text == sentence || text[-1] != '-';
        if (mention.end && starts_word && is_self(before, has_article, indefinite, mention)) {
            out = copy_to(out, mention.lost_apostrophe ? "@'s" : "@");
            end = mention.end;
        } else {
            out = copy_to(out, word);
        }
        memcpy(before, word, sizeof word);
        text = end;
    }
    const char *result = slice(prose->job, marked, (size_t)(out - marked));
    deallocate(marked);
    return result;
}
