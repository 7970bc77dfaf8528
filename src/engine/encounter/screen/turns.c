/* Who goes when, and what is being asked. */
#include <stdio.h>

#include "engine/base/sized.h"
#include "engine/encounter/screen/screen.h"
#include "engine/view/knowledge.h"

/* The place of a foe that is only heard is learned when it first takes a turn. */
static bool has_known_place(const Fight *fight, CreatureId viewer, CreatureId id)
{
    const Creature *who = creature(fight, id);
    if (!is_present(who) || who->controlled || block_of(fight, id)->object)
        return false;
    if (!viewer)
        return true;
    Acquaintance how = knowledge_of(fight, viewer_at_table(fight->world, viewer), id).how;
    return how >= KNOWN_SEEN || (how == KNOWN_HEARD && who->turns > 0);
}

static bool goes_before(const World *world, CreatureId a, CreatureId b)
{
    const Creature *first = &world->creatures[a], *second = &world->creatures[b];
    if (a == world->turn || b == world->turn)
        return a == world->turn;
    if (first->due != second->due)
        return first->due < second->due;
    return first->rank < second->rank;
}

int fray_world_order(const fray_world *world, const char **ids, int room)
{
    if (!world || !world->fight)
        return 0;
    const Fight *fight = world->fight;
    CreatureList order = {0};
    FOR_CREATURES (id, fight->world) {
        if (!has_known_place(fight, world->viewer, id))
            continue;
        int place = order.count++;
        for (; place > 0 && goes_before(fight->world, id, order.ids[place - 1]); place--)
            order.ids[place] = order.ids[place - 1];
        order.ids[place] = id;
    }
    for (int i = 0; i < order.count && i < room; i++)
        ids[i] = creature_id(&world->name_table, order.ids[i]);
    return order.count;
}

/* In these, 1 stands for the creature whose moment it is, 2 for the other party to it, and 3 for the attack
 * or the spell at hand. */
static const char *wording_of_moment(Moment moment)
{
    switch (moment) {
    case WHEN_START:
        return "The fight begins";
    case WHEN_TURN_START:
        return "The turn of 1 starts";
    case WHEN_TURN_END:
        return "The turn of 1 ends";
    case WHEN_HIT:
    case WHEN_STRUCK:
        return "2 hits 1 with 3";
    case WHEN_HITS:
    case WHEN_HITTING:
        return "1 hits 2 with 3";
    case WHEN_ATTACKED:
        return "2 has attacked 1 with 3";
    case WHEN_ATTACKS:
        return "1 has attacked 2 with 3";
    case WHEN_TARGETED:
        return "2 aims 3 at 1";
    case WHEN_AIMING:
        return "1 aims 3 at 2";
    case WHEN_TAKING_DAMAGE:
        return "1 is about to take damage";
    case WHEN_DAMAGED:
        return "1 has taken damage";
    case WHEN_DEALS_DAMAGE:
        return "1 has dealt damage to 2";
    case WHEN_DROPPING:
        return "1 is about to drop";
    case WHEN_DIES:
    case WHEN_SLAIN:
        return "1 dies";
    case WHEN_HEALED:
        return "1 has been healed";
    case WHEN_FAILS_SAVE:
        return "1 fails a save against 3";
    case WHEN_FAILS_ROLL:
        return "1 fails a roll";
    case WHEN_SAVES:
        return "1 makes a save against 3";
    case WHEN_CHECKS:
        return "1 makes a check";
    case WHEN_CASTING:
        return "1 is casting 3";
    case WHEN_CASTS:
        return "1 has cast 3";
    case WHEN_USES:
        return "1 has used 3";
    case WHEN_FALLING:
        return "1 is falling";
    case WHEN_ROLLS_DAMAGE:
        return "1 rolls the damage of 3";
    case WHEN_ROLLS_DICE:
        return "1 has rolled dice";
    default:
        return "1 has moved";
    }
}

/* Here 4 stands for the feature that is on offer. */
static const char *wording_of(const Question *question)
{
    switch (question->kind) {
    case ASK_OPPORTUNITY:
        return "2 is leaving the reach of 1";
    case ASK_FEATURE:
        return wording_of_moment(question->moment);
    case ASK_LEGENDARY:
        return "The turn of 2 has ended, so 1 may take a Legendary Action";
    case ASK_LAIR:
        return "1 may take a Lair Action";
    case ASK_READIED:
        return "2 has done what 1 was waiting for";
    case ASK_USE:
        return "4 lets 1 act";
    case ASK_MOVE:
        return "4 lets 1 move";
    case ASK_RETARGET:
        return "4 cannot be aimed at 2, so 1 may choose another target";
    default:
        return "It is the turn of 1";
    }
}

static void name_as_known(const fray_world *world, CreatureId id, char name[CREATURE_NAME_BYTES])
{
    if (id_if_known(world, id))
        creature_name(&world->name_table, id, name);
    else
        snprintf(name, CREATURE_NAME_BYTES, "Something");
}

static void write_why(const fray_world *world, const Question *question, fray_question *told)
{
    const Fight *fight = world->fight;
    const Feature *offered = feature_at(fight, question->feature);
    bool is_of_another = question->kind == ASK_FEATURE && offered->timing.whose != WHOSE_OWN;
    char first[CREATURE_NAME_BYTES], second[CREATURE_NAME_BYTES];
    name_as_known(world, is_of_another && question->other ? question->other : question->actor, first);
    name_as_known(world, is_of_another ? question->third : question->other, second);
    const char *cause =
        told->cause ? text_of(fight->content, feature_at(fight, question->cause)->name) : "something";
    const char *const parts[] = {first, second, cause, text_of(fight->content, offered->name)};
    Writer out = {0};
    for (const char *letter = wording_of(question); *letter; letter++) {
        if (*letter >= '1' && *letter <= '4')
            write_text(&out, "%s", parts[*letter - '1']);
        else
            write_text(&out, "%c", *letter);
    }
    if (told->damage)
        write_text(&out, " (%d damage)", told->damage);
    snprintf(told->why, sizeof told->why, "%s.", out.failed ? "" : out.text);
    deallocate(out.text);
}

bool fray_encounter_question(const fray_encounter *encounter, fray_question *question)
{
    if (!fray_encounter_waiting(encounter) || !question)
        return false;
    const Question *asked = &encounter->question;
    const Content *content = encounter->fight.content;
    fray_world world = world_handle(encounter->name_table, &encounter->fight, asked->actor);
    bool is_at_a_moment = asked->kind == ASK_FEATURE;
    bool knows_cause = asked->cause && (!asked->other || id_if_known(&world, asked->other));
    fray_question told = {.kind = question_words.words[asked->kind],
                          .actor = fray_encounter_waiting(encounter),
                          .with = asked->feature ? feature_id(content, asked->feature) : NULL,
                          .because_of = id_if_known(&world, asked->other),
                          .moment = is_at_a_moment ? moment_words.words[asked->moment] : NULL,
                          .cause = knows_cause ? feature_id(content, asked->cause) : NULL,
                          .damage = is_at_a_moment && asked->moment == WHEN_TAKING_DAMAGE ? asked->damage : 0,
                          .feet = asked->feet};
    write_why(&world, asked, &told);
    return fill_sized(question, &told, sizeof told);
}
