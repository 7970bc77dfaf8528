/* A character's weapons, armor and magic items. */
#include <stdlib.h>
#include <string.h>

#include "engine/base/names.h"
#include "engine/content/describe.h"
#include "formats/import/formats/sheet/sheet.h"

enum { MOST_OF_AN_ITEM = 10, MOST_THROWN = 99, MOST_WORDS = 4 };

#define PLUS ",? *\\(?\\+\\d\\)?"

static int plus_of(Job *job, Gear gear)
{
    if (gear.is_dormant)
        return 0;
    return gear.plus ? gear.plus : number_in(find(job, gear.name, "\\+(\\d)").group[1]);
}

/* Whether the loader takes it as a magic item, and whether that shows in the character's AC. */
static GearTaken take_named(const Sheet *sheet, const char *name)
{
    static const Rewrite spellings[] = {
        {"^spell scroll\\W+(.*?)\\)?$", "scroll of $1"},
        {"^(\\w+) of (hill|frost|stone|fire|cloud|storm) giant strength$", "$1 of giant strength $2"},
        {"^ioun stone of ", "ioun stone "},
        {"^(stone of good luck) \\(.*", "$1"},
        {"^(flame tongue|frost brand|dragon slayer|giant slayer|holy avenger|luck blade|defender)\\b.*",
         "$1"},
        {"^(vicious) .*", "$1 weapon"},
        {"^(vorpal|dancing) .*", "$1 sword"},
        {"^(adamantine|mithral) (?=.*(?:mail|plate|splint|shirt)).*", "$1 armor"},
        {".* of warning$", "weapon of warning"},
        {".* of (life stealing|sharpness|wounding)$", "sword of $1"},
    };
    Job *job = sheet->job;
    int ac = number_at(listing_of(sheet), "ac");
    Match typed = find(job, name, "^(\\w+) of (?|(\\w+) resistance|resistance \\((\\w+)\\))$");
    const char *id = id_from(job, typed.found ? text_from(job, "%s of resistance", typed.group[1])
                                              : rewritten(job, name, spellings, COUNT_OF(spellings)));
    if (typed.found && at(at(sheet->character, "choices"), id) &&
        !lists(at(at(sheet->character, "choices"), id), id_from(job, typed.group[2])))
        return GEAR_UNKNOWN;
    if (!try_in_list(sheet, sheet->character, "items", new_text(job, id)))
        return GEAR_UNKNOWN;
    if (has(job, id, "^[a-z]+-of-resistance$") && !take_choice(sheet, id, typed.group[2])) {
        json_t *items = at(sheet->character, "items");
        json_array_remove(items, json_array_size(items) - 1); /* It would be of the wrong damage type. */
        return GEAR_UNKNOWN;
    }
    return number_at(listing_of(sheet), "ac") == ac ? GEAR_NAMED : GEAR_IN_AC;
}

GearTaken take_item(const Sheet *sheet, Gear gear)
{
    if (gear.is_dormant) {
        note_on(sheet->job, sheet->character, "its %s does nothing, since it is not attuned to it",
                gear.name);
        return GEAR_UNKNOWN;
    }
    GearTaken taken = take_named(sheet, gear.name);
    for (int i = 1; taken != GEAR_UNKNOWN && i < min_of(gear.count, MOST_OF_AN_ITEM); i++)
        take_named(sheet, gear.name);
    if (taken == GEAR_UNKNOWN &&
        !try_in_list(sheet, sheet->character, "items", custom_named(sheet, gear.name)))
        note_on(sheet->job, sheet->character, "it is left without \"%s\"", gear.name);
    return taken;
}

static bool take_plain(const Sheet *sheet, const char *key, const char *id, Gear gear)
{
    Job *job = sheet->job;
    int plus = plus_of(job, gear);
    const char *text = text_from(job, "%s%s%s%s", gear.metal ? gear.metal : "", gear.metal ? " " : "", id,
                                 plus ? text_from(job, " %+d", plus) : "");
    if (!*id)
        return false;
    if (strcmp(key, "armor") == 0)
        return try_key(sheet, sheet->character, key, new_text(job, text));
    if (!plus && lists(at(sheet->character, key), text))
        return true;
    return (gear.count > 1 &&
            try_in_list(sheet, sheet->character, key,
                        new_text(job, text_from(job, "%s x%d", text, min_of(gear.count, MOST_THROWN))))) ||
           try_in_list(sheet, sheet->character, key, new_text(job, text));
}

/* Of a thing that is more than the plain kind and the bonus that it has been taken as. */
static GearTaken take_the_rest(const Sheet *sheet, Gear gear)
{
    if (!gear.is_magic)
        return GEAR_PLAIN;
    if (gear.is_dormant) {
        note_on(sheet->job, sheet->character, "its %s has no magic, since it is not attuned to it",
                gear.name);
        return GEAR_PLAIN;
    }
    GearTaken taken = take_named(sheet, gear.name);
    if (taken != GEAR_UNKNOWN)
        return taken;
    take_missing(sheet, gear.name, "whatever it has beyond its plain kind and its bonus");
    return GEAR_PLAIN;
}

/* A magic item that fray runs brings its own bonus. */
static GearTaken take_the_rest_of(const Sheet *sheet, const char *key, Gear gear)
{
    GearTaken taken = take_the_rest(sheet, gear);
    json_t *held = at(sheet->character, key);
    json_t *last = json_is_array(held) ? json_array_get(held, json_array_size(held) - 1) : held;
    if (taken >= GEAR_NAMED && plus_of(sheet->job, gear))
        json_string_set(last, replaced(sheet->job, text_at(last, ""), " \\+\\d", ""));
    return taken;
}

static GearTaken take_weapon_or_armor(const Sheet *sheet, const char *key, Gear gear, const char **id)
{
    static const Rewrite spaces[] = {
        {"(?<=\\w)(crossbow|mail|shirt|(?<=half)plate|(?<=light)hammer|(?<=war)pick)$", " $1"},
        {"^studded$", "studded leather"}};
    Job *job = sheet->job;
    *id = id_from(job, replaced(job, gear.name, PLUS, ""));
    if (take_plain(sheet, key, *id, gear))
        return GEAR_PLAIN;
    *id = id_from(job, rewritten(job, gear.base, spaces, COUNT_OF(spaces)));
    if (take_plain(sheet, key, *id, gear))
        return take_the_rest_of(sheet, key, gear);
    /* With no base, as in older files, the name may end in one: "Watchman's Chain Mail (worn)". */
    const char *rest = replaced(job, gear.name, PLUS "| *\\(.*| of .*", "");
    for (int words = 0; *rest && words < MOST_WORDS; words++, rest = replaced(job, rest, "^\\S*\\s*", "")) {
        *id = id_from(job, rest);
        if (take_plain(sheet, key, *id, gear))
            return take_the_rest_of(sheet, key, gear);
    }
    return GEAR_UNKNOWN;
}

void take_weapon_dice(const Sheet *sheet, const char *name, const char *id, const char *dice)
{
    Job *job = sheet->job;
    FeatureRef plain = find_shared(&builtin_content, KIND_WEAPON, name_key(id));
    if (!plain || !*dice)
        return;
    Writer usual = {0};
    describe_damage(&usual, &builtin_content, content_feature(&builtin_content, plain)->attack.damage);
    bool differs = usual.text && strcmp(find(job, usual.text, "\\d+d\\d+").group[0], dice) != 0;
    job->out_of_memory |= usual.failed;
    deallocate(usual.text);
    if (differs)
        take_gain(sheet, text_from(job, "%s Dice", name), "modifiers",
                  pooled(job, json_pack("{s{ss ss} s{ss}}", "weapon_dice", "amount", dice, "of", "attack_mod",
                                        "if", "using", id)),
                  text_from(job, "damage dice of %s", dice));
}

GearTaken take_weapon(const Sheet *sheet, Gear gear, const char **id)
{
    GearTaken taken = take_weapon_or_armor(sheet, "weapons", gear, id);
    if (taken == GEAR_UNKNOWN && gear.is_magic && !gear.is_dormant)
        return take_named(sheet, gear.name);
    return taken;
}

GearTaken take_armor(const Sheet *sheet, Gear gear)
{
    const char *id;
    GearTaken taken = take_weapon_or_armor(sheet, "armor", gear, &id);
    if (taken == GEAR_UNKNOWN)
        take_missing(sheet, gear.name, "all of this armor but the AC that it gives");
    return taken;
}

GearTaken take_shield(const Sheet *sheet, Gear gear)
{
    int plus = plus_of(sheet->job, gear);
    if (!plus || !try_key(sheet, sheet->character, "shield", new_number(sheet->job, plus)))
        try_key(sheet, sheet->character, "shield", json_true());
    if (has(sheet->job, replaced(sheet->job, gear.name, PLUS, ""), "^ *shield *$"))
        return GEAR_PLAIN;
    GearTaken taken = take_the_rest(sheet, gear);
    if (taken >= GEAR_NAMED)
        try_key(sheet, sheet->character, "shield", json_true());
    return taken;
}
