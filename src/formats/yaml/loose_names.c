#include "formats/yaml/loose_names.h"

#include <string.h>

#include "engine/base/names.h"
#include "engine/base/util.h"

enum { MOST_WORDS = NAME_BYTES / 2, SHORTEST_PLURAL = 4 };

typedef struct {
    char text[NAME_BYTES];
    const char *words[MOST_WORDS];
    int count;
} Words;

static bool tells_nothing(const char *word)
{
    static const char *const fillers[] = {"a", "an", "the", "of", "armor", "armour", "mail", "full"};
    for (int i = 0; i < COUNT_OF(fillers); i++) {
        if (strcmp(word, fillers[i]) == 0)
            return true;
    }
    return false;
}

static void drop_plural(char *word)
{
    size_t length = strlen(word);
    if (length >= SHORTEST_PLURAL && word[length - 1] == 's')
        word[length - 1] = '\0';
}

static void find_telling_words(const char *name, Words *found)
{
    name_to_id(name, found->text);
    found->count = 0;
    for (char *rest = found->text; *rest;) {
        char *word = rest;
        rest += strcspn(rest, "-");
        if (*rest)
            *rest++ = '\0';
        drop_plural(word);
        if (*word && !tells_nothing(word))
            found->words[found->count++] = word;
    }
}

bool has_words_of(const char *name, const char *part)
{
    Words all, wanted;
    find_telling_words(name, &all);
    find_telling_words(part, &wanted);
    for (int i = 0; i < wanted.count; i++) {
        int place = 0;
        while (place < all.count && strcmp(all.words[place], wanted.words[i]) != 0)
            place++;
        if (place == all.count)
            return false;
    }
    return wanted.count > 0;
}

/* "Great Swords" as "greatsword". */
static void run_together(const char *name, char letters[NAME_BYTES])
{
    name_to_id(name, letters);
    char *end = letters;
    for (const char *at = letters; *at; at++) {
        if (*at != '-')
            *end++ = *at;
    }
    *end = '\0';
    drop_plural(letters);
}

bool loosely_same_name(const char *a, const char *b)
{
    char first[NAME_BYTES], second[NAME_BYTES];
    run_together(a, first);
    run_together(b, second);
    return strcmp(first, second) == 0 || (has_words_of(a, b) && has_words_of(b, a));
}

const char *without_owner(const char *name)
{
    static const char *const endings[] = {"'s ", "\u2019s "};
    for (int i = 0; i < COUNT_OF(endings); i++) {
        const char *ending = strstr(name, endings[i]);
        if (ending && ending < name + strcspn(name, " "))
            return ending + strlen(endings[i]);
    }
    return NULL;
}
