/* An item has a description, and activities that Foundry rolls. The description is what is read. What it
 * lacks is written from the activities, and where the two disagree there is a note. */
#include <string.h>

#include "formats/import/formats/foundry/foundry.h"

#define SECRET "(?s)<section[^>]*secret[^>]*>(.*?)</section>"
#define TO_HIT "(?:attack(?: roll)?:? ?)([+-] ?\\d+)"

/* A secret holds the rules, beside a line for the players to see, unless it is advice on using Foundry. */
static const char *rules_in(Job *job, const char *html)
{
    json_t *secrets = new_list(job);
    const char *rest = html;
    for (Match secret; (secret = find(job, rest, SECRET)).found; rest += secret.end) {
        if (!has(job, secret.group[1], "foundry note"))
            add_text_to(job, secrets, secret.group[1]);
    }
    const char *open = replaced(job, html, SECRET, ""), *hidden = joined(job, secrets, "\n");
    bool open_has_the_rules =
        has(job, open, "\\[\\[/(?:attack|damage|save)") && !has(job, hidden, "\\[\\[/|\\dd\\d");
    return *hidden && !open_has_the_rules ? hidden : open;
}

static int feet_in(const Use *use, const char *map, const char *key)
{
    const json_t *distances = at(use->activity, map);
    return feet_of(total_of(use, formula_at(use->actor->job, distances, key)), text_at(distances, "units"));
}

static const char *targets_text(const Use *use)
{
    Job *job = use->actor->job;
    const char *shape = text_at(use->activity, "target.template.type");
    int size = feet_in(use, "target.template", "size"), range = feet_in(use, "range", "value");
    int count = number_at(use->activity, "target.affects.count");
    if (!*shape)
        return text_from(job, "%s within %d feet",
                         count > 1 ? text_from(job, "up to %d creatures", count) : "one creature",
                         max_of(5, range));
    if (strcmp(shape, "line") == 0)
        return text_from(job, "each creature in a %d-foot-long, %d-foot-wide Line", size,
                         max_of(5, feet_in(use, "target.template", "width")));
    if (strcmp(shape, "radius") == 0 || (strcmp(shape, "sphere") == 0 && !range))
        return text_from(job, "each creature in a %d-foot Emanation", size);
    if (strcmp(shape, "sphere") == 0)
        return text_from(job, "each creature in a %d-foot-radius Sphere centered on a point within %d feet",
                         size, range);
    return text_from(job, "each creature in a %d-foot %s", size, shape);
}

/* What the activity's effects do is not read, so they are named in a sentence that the grammar will not know.
 */
static const char *effects_text(const Use *use)
{
    Job *job = use->actor->job;
    json_t *names = new_list(job);
    FOR_VALUES (applied, at(use->activity, "effects")) {
        FOR_VALUES (effect, at(use->item, "effects")) {
            if (is_at(effect, "_id", text_at(applied, "_id")))
                add_text_to(job, names, plain_text(job, text_at(effect, "name")));
        }
    }
    return at(names, "0") ? text_from(job, " Foundry also applies %s.", joined(job, names, ", ")) : "";
}

static const char *save_text(const Use *use, bool follows_a_hit)
{
    Job *job = use->actor->job;
    const json_t *save = at(use->activity, "save");
    const char *ability = ability_name(text_at(save, at(save, "ability.0") ? "ability.0" : "ability"));
    const char *damage = joined(job, damage_parts(use, false), " damage plus ");
    const char *on_save = text_at(use->activity, "damage.onSave");
    if (!ability)
        return "";
    const char *opening =
        follows_a_hit
            ? text_from(job, "The target is subjected to the following effect. %s Saving Throw: DC %d.",
                        ability, save_dc(use))
            : text_from(job, "%s Saving Throw: DC %d, %s.", ability, save_dc(use), targets_text(use));
    if (!*damage)
        return text_from(job, "%s Failure: Foundry does not say.%s", opening, effects_text(use));
    const char *success = strcmp(on_save, "full") == 0 ? " Success: Full damage." : " Success: Half damage.";
    return text_from(job, "%s Failure: %s damage.%s%s", opening, damage,
                     strcmp(on_save, "none") == 0 ? "" : success, effects_text(use));
}

/* An actor's own bonuses are in no book's text, so they are added to a printed attack that is otherwise what
 * Foundry rolls. */
static const char *with_rolled_attack(const Use *use, const char *text)
{
    Job *job = use->actor->job;
    const char *name = plain_text(job, text_at(use->item, "name"));
    Match to_hit = find(job, text, TO_HIT);
    int printed = number_in(replaced(job, to_hit.group[1], " ", "")), rolled = attack_bonus(use);
    if (to_hit.found && printed != rolled && printed + total_of(use, actor_bonus(use, "attack")) == rolled)
        text = text_from(job, "%.*s%+d%s", (int)(to_hit.end - strlen(to_hit.group[1])), text, rolled,
                         text + to_hit.end);
    else if (to_hit.found && printed != rolled)
        note_on(job, use->actor->root, "%s has %+d to hit as its text says, though Foundry rolls %+d", name,
                printed, rolled);
    Match hit =
        find(job, text, "hit: \\K(?|\\d+ \\((\\d+d[\\dd +-]+)\\)|(\\d+d\\d+(?: ?[+-] ?\\d+(?:d\\d+)?)*))");
    json_t *parts = damage_parts(use, false);
    const char *first = find(job, text_at(parts, "0"), "^\\S*").group[0];
    const char *raised =
        sum_text(job, sum_of(use, text_from(job, "%s+%s", hit.group[1], actor_bonus(use, "damage"))));
    if (hit.found && *actor_bonus(use, "damage") && strcmp(raised, first) == 0)
        text = text_from(job, "%.*s%s%s", (int)hit.start, text, first, text + hit.end);
    const char *bare = replaced(job, text, " ?([+-]) ?(?:0\\b()|(?=\\d))", "${2:+:$1}");
    FOR_VALUES (part, parts) {
        const char *dice = find(job, text_at(part, ""), "^\\d+d\\S*").group[0], *place = strstr(bare, dice);
        if (*dice &&
            (!place || (!strpbrk(dice, "+-") && has(job, place + strlen(dice), "^[+-]") && !part_index)))
            note_on(job, use->actor->root, "%s deals the damage that its text says, though Foundry rolls %s",
                    name, joined(job, parts, " plus "));
        if (*dice && !place)
            break;
    }
    return text;
}

static void check_dc(const Use *use, const char *text)
{
    Job *job = use->actor->job;
    int dc = save_dc(use);
    if (dc && has(job, text, "DC \\d") && !strstr(text, text_from(job, "DC %d", dc)))
        note_on(job, use->actor->root, "%s has the DC that its text says, though Foundry uses %d",
                plain_text(job, text_at(use->item, "name")), dc);
}

/* A weapon from the equipment table comes with a description of its looks. */
static bool is_plain_weapon(Job *job, const json_t *item, const char *text)
{
    return has(job, text_at(item, "system.type.value"), "^(?:simple|martial)") &&
           !has(job, text, "\\d|\\bdamage\\b|saving throw|advantage|\\bhits?\\b|condition");
}

/* For an attack with no text of its own. Further activities are named in a sentence that the grammar will not
 * know. */
static const char *attack_text(const Use *use, bool has_text)
{
    Job *job = use->actor->job;
    const char *marks = "[[/attack extended]].";
    if (at(damage_parts(use, false), "0"))
        marks = lists(at(use->item, "system.properties"), "ver") && at(use->item, "system.damage.base")
                    ? "[[/attack extended]]. [[/damage extended]], or [[/damage twoHanded]] if used with two "
                      "hands."
                    : "[[/attack extended]]. [[/damage extended]].";
    const char *text = filled_text(use->actor, use->item, marks);
    if (has_text)
        return text;
    FOR_VALUES (other, at(use->item, "system.activities")) {
        if (other != use->activity && other != activity_of_type(use->item, "save"))
            text = text_from(job, "%s Foundry also has a further %s for it.", text, text_at(other, "type"));
    }
    return text_from(job, "%s%s", text, effects_text(use));
}

static const char *with_critical(const Use *use, const char *text)
{
    Job *job = use->actor->job;
    int lowest = number_at(use->activity, "attack.critical.threshold");
    const char *extra = formula_at(job, use->activity, "damage.critical.bonus");
    if (has(job, text, "critical"))
        return text;
    if (lowest > 0 && lowest < 20)
        text = text_from(job, "%s Foundry makes it critical from %d.", text, lowest);
    return *extra ? text_from(job, "%s Foundry adds %s when it is critical.", text, extra) : text;
}

const char *printed_description(const Actor *actor, json_t *item)
{
    Job *job = actor->job;
    Use attack = {.actor = actor, .item = item, .activity = activity_of_type(item, "attack")};
    Use save = {.actor = actor, .item = item, .activity = activity_of_type(item, "save")};
    const char *text = filled_text(actor, item, rules_in(job, text_at(item, "system.description.value")));
    bool lacks_save = save.activity && !has(job, text, "\\bsav(?:e|ing)\\b|\\bDC\\b");
    if (has(job, text, "^[^.]*\\b(?:makes (?:an?|one) [\\w ]+ attack\\.|uses its\\b|exhales\\b)"))
        attack.activity = NULL; /* The text is of something else, and the activity only a way to roll it. */
    if (attack.activity && has(job, text_at(damage_parts(&attack, false), "0"), "\\d$") &&
        !has(job, text, "hit:  \\d+(?: \\(.*?\\))? (?!damage)[a-z]"))
        note_on(job, actor->root, "%s has no damage type in Foundry, and deals bludgeoning damage",
                plain_text(job, text_at(item, "name")));
    if (attack.activity && !has(job, text, "to hit|attack(?: roll)?:")) {
        text = is_plain_weapon(job, item, text) ? "" : text;
        text = text_from(job, "%s %s %s", attack_text(&attack, *text),
                         lacks_save ? save_text(&save, true) : "", text);
    } else if (attack.activity) {
        text = with_rolled_attack(&attack, text);
        if (lacks_save && at(damage_parts(&save, false), "0"))
            text = text_from(job, "%s %s", text, save_text(&save, true));
    } else if (lacks_save && !has(job, text, "\\dd\\d|\\b(?:uses|casts|makes)\\b") &&
               (!*text || at(damage_parts(&save, false), "0"))) {
        text = text_from(job, "%s %s", save_text(&save, false), text);
    }
    if (save.activity)
        check_dc(&save, text);
    return replaced(job, with_critical(&attack, text), "^ +| +$| (?= )", "");
}
