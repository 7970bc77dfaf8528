/* `gear: typical`: the magic items that a character of its level would have. */
#include <string.h>

#include "formats/character/draft.h"

extern const char typical_gear_text[];

enum { GEAR_NONE, GEAR_TYPICAL, GEAR_UNSAID };
VOCABULARY(gear, "kind of gear", "none", "typical");

static int gear_in(Draft *draft, const Item *map, int otherwise)
{
    return item_at(map, "gear") ? read_word(draft->reader, item_at(map, "gear"), &gear_words) : otherwise;
}

static bool stands_for_it(const Draft *draft, const Item *member)
{
    const Item *creature = item_at(member, "creature");
    if (draft->is_member)
        return member == draft->map;
    return creature && same_name(creature->text, text_of(draft_content(draft), draft->block.id));
}

/* A member's word comes before the character's own, and that before its side's. A character that is defined
 * apart from the sides is built once, so all the members that stand for it must agree. */
static int gear_asked_for(Draft *draft)
{
    int own = gear_in(draft, draft->map, GEAR_UNSAID), asked = GEAR_UNSAID;
    FOR_ITEMS (side, draft->reader->sides) {
        const Item *members = side->kind == ITEM_LIST ? side : item_at(side, "members");
        FOR_MANY (member, members) {
            if (!stands_for_it(draft, member))
                continue;
            int gear = gear_in(draft, member, own == GEAR_UNSAID ? gear_in(draft, side, GEAR_NONE) : own);
            if (asked != GEAR_UNSAID && gear != asked)
                complain(
                    draft->reader, draft->map,
                    "this character is in the fight both with typical gear and without; define it twice");
            asked = gear;
        }
    }
    return asked == GEAR_UNSAID ? own : asked;
}

/* By the class that it has most levels in. */
static const char *kit_for(const Draft *draft)
{
    const ClassLevels *main_class = &draft->classes[0];
    for (int i = 1; i < draft->class_count; i++) {
        if (draft->classes[i].level > main_class->level)
            main_class = &draft->classes[i];
    }
    const Item *progression = item_at(item_at(main_class->rules, "casting"), "progression");
    return progression && !same_name(progression->text, "half") ? "caster" : "warrior";
}

void open_typical_gear(Draft *draft)
{
    bool is_typical = gear_asked_for(draft) == GEAR_TYPICAL;
    if (!next_part(&draft->parts) || !is_typical)
        return;
    Document *kits = &draft->typical_kits;
    if (document_parse(kits, "typical_gear.yaml", typical_gear_text, strlen(typical_gear_text), NULL))
        draft->typical_gear = row_at(item_at(kits->root, kit_for(draft)), draft->block.level);
    else
        draft->reader->builder->failed = true;
}

int typical_bonus(Draft *draft, const char *key)
{
    return number_at_level(draft, item_at(draft->typical_gear, key), draft->block.level);
}

static void collect_each(Draft *draft, const Item *names, Origin origin, Writer *names_taken)
{
    FOR_ITEMS (name, names) {
        const Item *item = read_entry(draft, "items", name);
        write_id(names_taken, names_taken->length ? ", " : "", name->text);
        if (item)
            collect(draft, item_at(item, "with"), origin);
    }
}

void collect_typical_items(Draft *draft, Origin origin)
{
    if (item_at(draft->map, "items"))
        return;
    origin.of_item = origin.magical = true;
    Writer names = {0};
    collect_each(draft, item_at(draft->typical_gear, "items"), origin, &names);
    if (!draft->block.armor)
        collect_each(draft, item_at(draft->typical_gear, "unarmored"), origin, &names);
    if (names.length)
        write_text(&draft->choices, "items: [%s]\n", names.text);
    end_writing(draft, &names);
}
