/* A small text adventure on the fact base alone. Try: look, take pole, go sewer, poke, go cellar. */
#include <fray/fray.h>
#include <stdio.h>
#include <string.h>

static const char *place(const fray_facts *facts)
{
    return fray_facts_term(facts, fray_facts_match(facts, FRAY_TERMS("at", "you", "_"), 0), 2);
}

static void look(const fray_facts *facts)
{
    printf("You are in the %s.\n", place(facts));
    const char *const *here = FRAY_TERMS("lies", "_", place(facts));
    for (int fact = -1; (fact = fray_facts_match(facts, here, fact + 1)) >= 0;)
        printf("There is a %s here.\n", fray_facts_term(facts, fact, 1));
    puts(fray_facts_choose(facts, FRAY_TERMS("sewer", "clogged"), "Water stands on the cellar stairs.",
                           "The stairs are dry."));
}

static const char *act(fray_facts *facts, const char *verb, const char *noun)
{
    if (strcmp(verb, "take") == 0 && fray_facts_holds(facts, FRAY_TERMS("lies", noun, place(facts))) &&
        fray_facts_add(facts, FRAY_TERMS("carries", noun), NULL)) {
        fray_facts_remove(facts, FRAY_TERMS("lies", noun, "_"), NULL);
        return "Taken.";
    }
    if (strcmp(verb, "poke") == 0 && fray_facts_holds(facts, FRAY_TERMS("at", "you", "sewer"))) {
        if (fray_facts_holds(facts, FRAY_TERMS("not", "carries", "pole")))
            return "You need something long.";
        fray_facts_remove(facts, FRAY_TERMS("sewer", "clogged"), NULL);
        return "The water drains away.";
    }
    if (strcmp(verb, "go") != 0 || strcmp(noun, "_") == 0 ||
        !fray_facts_holds(facts, FRAY_TERMS("room", noun)))
        return "You cannot do that.";
    if (strcmp(noun, "cellar") == 0 && fray_facts_holds(facts, FRAY_TERMS("sewer", "clogged")))
        return "The cellar is flooded.";
    fray_facts_remove(facts, FRAY_TERMS("at", "you", "_"), NULL);
    fray_facts_add(facts, FRAY_TERMS("at", "you", noun), NULL);
    return fray_facts_choose(facts, FRAY_TERMS("at", "you", "cellar"), "You find the treasure.",
                             "You walk there.");
}

int main(void)
{
    static const char *const start[][4] = {{"room", "yard"},         {"room", "sewer"},
                                           {"room", "cellar"},       {"at", "you", "yard"},
                                           {"lies", "pole", "yard"}, {"sewer", "clogged"}};
    fray_facts *facts = fray_facts_new(NULL, NULL);
    for (size_t i = 0; facts && i < sizeof start / sizeof *start; i++)
        fray_facts_add(facts, start[i], NULL);
    for (char line[128]; facts && fray_facts_holds(facts, FRAY_TERMS("not", "at", "you", "cellar")) &&
                         fgets(line, sizeof line, stdin);) {
        char verb[32] = "", noun[32] = "";
        if (sscanf(line, "%31s %31s", verb, noun) < 1 || strcmp(verb, "look") == 0)
            look(facts);
        else
            puts(act(facts, verb, noun));
    }
    fray_facts_free(facts);
    return !facts;
}
