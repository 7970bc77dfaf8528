/* A description holds marks such as [[/damage average]] that Foundry fills in from the item. One that is not
 * known stays as it is, so its sentence is reported as unread. */
#include <string.h>

#include "engine/content/words.h"
#include "formats/import/formats/foundry/foundry.h"

enum { MOST_MARKS = 300 };

typedef struct {
    Use use;
    Job *job;
    const char *command; /* such as "/damage" or "lookup" */
    json_t *options;     /* those written as key=value */
    json_t *words;       /* the others */
    const char *label;
    const char *before, *after; /* the plain text around it */
} Mark;

static bool has_option(const Mark *mark, const char *word)
{
    return lists(mark->words, word) || is_at(mark->options, "format", word);
}

/* The one that the mark names, or else the first that has `key`. */
static json_t *activity_with(const Mark *mark, const char *key)
{
    const char *id = text_at(mark->options, "activity");
    FOR_VALUES (activity, at(mark->use.item, "system.activities")) {
        if (*id ? is_at(activity, "_id", id) : at(activity, key) != NULL)
            return activity;
    }
    return NULL;
}

static const char *formula_in(const Mark *mark, const char *other_words)
{
    json_t *terms = new_list(mark->job);
    add(mark->job, terms, at(mark->options, "formula"));
    FOR_VALUES (word, mark->words) {
        if (!has(mark->job, text_at(word, ""), other_words))
            add(mark->job, terms, word);
    }
    return joined(mark->job, terms, " ");
}

static const char *attack_text(Mark *mark)
{
    Job *job = mark->job;
    Use *use = &mark->use;
    const char *formula = formula_in(mark, "^[a-z-]+$");
    use->activity = activity_with(mark, "attack");
    if (!*formula && !use->activity)
        return NULL;
    int bonus = *formula ? total_of(use, formula) : attack_bonus(use);
    const char *kind = attack_kind(use);
    if (has(job, mark->before, "attack(?: roll)?:? *$"))
        return text_from(job, has(job, mark->after, "^ *to hit") ? "%+d" : "%+d to hit", bonus);
    if (!has_option(mark, "extended"))
        return *mark->before ? text_from(job, "%+d to hit", bonus)
                             : text_from(job, "%s Attack Roll: %+d", kind, bonus);
    json_t *distances = new_list(job);
    if (strstr(kind, "Melee"))
        add_text_to(job, distances, text_from(job, "reach %d ft.", attack_reach(use)));
    if (strstr(kind, "Ranged"))
        add_text_to(job, distances, text_from(job, "range %s ft.", attack_range(use)));
    return text_from(job, "%s %s: %+d, %s", kind,
                     is_at(use->activity, "attack.type.classification", "spell") ? "Spell Attack"
                                                                                 : "Attack Roll",
                     bonus, joined(job, distances, " or "));
}

static const char *damage_text(Mark *mark)
{
    Job *job = mark->job;
    Use *use = &mark->use;
    const char *formula = formula_in(mark, "^[a-z/|]+$");
    json_t *parts = new_list(job), *types = split(job, text_at(mark->options, "type"), "[|/]");
    FOR_VALUES (word, mark->words) {
        if (has(job, text_at(word, ""), "^(?!(?:average|extended|\\w+Handed)$)[a-z/|]+$"))
            json_array_extend(types, split(job, text_at(word, ""), "[|/]"));
    }
    bool heals = has(job, mark->command, "heal") || has(job, text_at(types, "0"), "^(?:heal|temp)");
    use->activity = activity_with(mark, heals ? "healing" : "attack");
    if (!use->activity)
        use->activity = activity_with(mark, "damage.parts.0");
    if (!use->activity)
        use->activity = activity_with(mark, "healing");
    if (*formula)
        add_damage_parts(use, formula, heals ? "" : joined(job, types, " or "), parts);
    else
        parts = damage_parts(use, lists(mark->words, "twoHanded") ||
                                      is_at(mark->options, "attackMode", "twoHanded"));
    if (!at(parts, "0"))
        return NULL;
    const char *text = joined(job, parts, " damage plus ");
    bool is_whole = !has(job, text, "[a-z]$") || has(job, mark->after, "^ *(?:damage|hit points)");
    bool says_hit = has_option(mark, "extended") && !has(job, mark->before, "hit: *$");
    return text_from(job, "%s%s%s", says_hit ? "Hit: " : "", text, is_whole ? "" : " damage");
}

/* A saving throw or a check, as "DC 13 Strength (Athletics) check". */
static const char *test_text(Mark *mark, bool is_save)
{
    Job *job = mark->job;
    Use *use = &mark->use;
    json_t *words = split(job,
                          text_from(job, "%s %s %s", joined(job, mark->words, " "),
                                    text_at(mark->options, "ability"), text_at(mark->options, "skill")),
                          "[ /|]");
    json_t *abilities = new_list(job), *skills = new_list(job);
    const char *dc = text_at(mark->options, "dc");
    bool of_activity = !at(words, "0");
    use->activity = activity_with(mark, is_save ? "save" : "check");
    if (of_activity) {
        json_t *ability = at(use->activity, is_save ? "save.ability" : "check.ability");
        add(job, words, json_is_string(ability) ? ability : NULL);
        json_array_extend(words, ability);
        json_array_extend(words, at(use->activity, "check.associated"));
    }
    FOR_VALUES (word, words) {
        const char *id = id_from(job, text_at(word, "")), *skill = skill_of_code(id) ? skill_of_code(id) : id;
        const char *ability = ability_name(find(job, id, "^.{0,3}").group[0]);
        if (has(job, id, "^\\d+$"))
            dc = id;
        else if (find_word(&skill_words, skill) >= 0)
            add_text_to(job, skills, skill);
        else if (ability)
            add_text_to(job, abilities, ability);
    }
    if (!at(abilities, "0") && at(skills, "0"))
        add_text_to(
            job, abilities,
            ability_name(
                ability_words.words[ability_of_skill(find_word(&skill_words, text_at(skills, "0")))]));
    if (!at(abilities, "0"))
        return NULL;
    int number = of_activity && !*dc ? save_dc(use) : total_of(use, dc);
    const char *noun = is_save ? " saving throw" : " check";
    return text_from(job, "%s%s%s%s", number ? text_from(job, "DC %d ", number) : "",
                     joined(job, abilities, " or "),
                     at(skills, "0") ? text_from(job, " (%s)", joined(job, skills, " or ")) : "",
                     has(job, mark->after, "^ *(?:sav|check)") ? "" : noun);
}

static const char *looked_up(Mark *mark)
{
    static const Rewrite shapes[] = {{"^radius$", "Emanation"}};
    Job *job = mark->job;
    Use *use = &mark->use;
    const char *path = find(job, text_at(mark->words, "0"), "^@(.*)").group[1];
    if (item_with_id(use->actor, text_at(mark->options, "item")))
        use->item = item_with_id(use->actor, text_at(mark->options, "item"));
    use->activity = activity_with(mark, strstr(path, ".dc.value") ? find(job, path, "^\\w*").group[0] : path);
    if (!*path)
        return NULL;
    if (use->activity && has(job, path, "^(?:save|check)\\.dc\\.value$"))
        return text_from(job, "%d", save_dc(use));
    if (strcmp(path, "target.affects.labels.statblock") == 0) {
        int count = number_at(activity_with(mark, "target"), "target.affects.count");
        if (count > 1)
            return text_from(job, "%d creatures", count);
        return *text_at(activity_with(mark, "target"), "target.template.type") ? "each creature"
                                                                               : "one creature";
    }
    if (strcmp(path, "healing.formula") == 0) {
        use->activity = activity_with(mark, "healing");
        return json_string_value(at(damage_parts(use, false), "0"));
    }
    const json_t *value = at(use->activity, path);
    if (!value || strcmp(path, "name") == 0)
        value = roll_data(use, replaced(job, path, "\\.config\\.label$", ".value"));
    if (!json_is_number(value) && !json_is_string(value))
        return *mark->label ? mark->label : NULL;
    const char *text = formula_at(job, value, "");
    if (has(job, path, "formula$") || *text == '@')
        return sum_text(job, sum_of(use, text));
    return rewritten(job, text, shapes, COUNT_OF(shapes));
}

/* Importers wrap each printed number in a roll: "[[/r 1d20 + 6]] to hit", "7 [[/roll (1d6 + 4)]]". */
static const char *roll_text(const Mark *mark, const char *formula)
{
    Job *job = mark->job;
    Sum sum = sum_of(&mark->use, replaced(job, formula, "#.*", ""));
    bool to_hit = has(job, mark->after, "^ *to hit") || has(job, mark->before, "attack(?: roll)?: *$");
    if (to_hit && (!*sum.dice || strcmp(sum.dice, "+1d20") == 0))
        return text_from(job, has(job, mark->before, "[+-]$") ? "%d" : "%+d", (int)sum.flat);
    if (*sum.dice && has(job, mark->before, "\\d $"))
        return text_from(job, "(%s)", sum_text(job, sum));
    return sum_text(job, sum);
}

/* An item is named by its id, or by the compendium entry from which it came. */
static const char *item_name(const Actor *actor, const char *reference)
{
    const char *id = find(actor->job, reference, "\\.(\\w+)$").group[1];
    FOR_VALUES (item, *id ? actor->items : NULL) {
        if (is_at(item, "_id", id) || is_at(item, "_stats.compendiumSource", reference) ||
            is_at(item, "flags.core.sourceId", reference))
            return text_at(item, "name");
    }
    return find(actor->job, reference, "[^.]*$").group[0];
}

static void read_options(Mark *mark, const char *text)
{
    Job *job = mark->job;
    json_t *words = split(job, text, " (?=(?:[^\"]*\"[^\"]*\")*[^\"]*$)");
    mark->options = new_map(job);
    mark->words = new_list(job);
    FOR_VALUES (word, words) {
        Match option = find(job, text_at(word, ""), "^(\\w+)=[\"']?(.*?)[\"']?$");
        if (option.found)
            set_text(job, mark->options, option.group[1], option.group[2]);
        else
            add(job, mark->words, word);
    }
}

/* NULL for a mark that is not known. */
static const char *filled_in(Mark *mark, const char *inside)
{
    Job *job = mark->job;
    Match parts = find(job, inside, "^ *(/\\w+|lookup)? *(.*)");
    const char *command = mark->command = parts.group[1];
    read_options(mark, parts.group[2]);
    if (has(job, command, "^lookup$"))
        return looked_up(mark);
    /* The D&D Beyond importer labels a save with a part of its words, and drops the rest. */
    if (has(job, command, "^/(?:save|check|skill)$") && (!*mark->label || has_option(mark, "long")))
        return test_text(mark, has(job, command, "save"));
    if (*mark->label)
        return mark->label;
    if (has(job, command, "^/item$"))
        return item_name(mark->use.actor, joined(job, mark->words, " "));
    if (has(job, command, "^/attack$"))
        return attack_text(mark);
    if (has(job, command, "^/(?:damage|heal|healing)$"))
        return damage_text(mark);
    if (has(job, command, "^(?:/(?:r|roll|gmr|gmroll|br|blindroll|pr|publicroll|sr|selfroll))?$"))
        return roll_text(mark, parts.group[2]);
    return NULL;
}

/* Marks would not survive being read as Markdown, so each waits in `marks` behind a word. */
#define PLACEHOLDER "FRAYMARK"

static const char *without_marks(const Actor *actor, const char *html, json_t *marks)
{
    Job *job = actor->job;
    json_t *pieces = new_list(job);
    html = replaced(job, html,
                    "&(?:amp;)?Reference\\[(?:\\w+=)?([^\\] ]*)[^\\]]*\\](?:\\{([^}]*)\\})?|" PLACEHOLDER,
                    "${2:-$1}");
    for (int count = 0; count < MOST_MARKS; count++) {
        Match mark =
            find(job, html, "(?:\\[\\[(.{1,500}?)\\]\\](?!\\])|@\\w+\\[([^\\]]*)\\])(?:\\{([^}]*)\\})?");
        if (!mark.found)
            break;
        const char *text = PLACEHOLDER;
        if (*mark.group[1])
            add(job, marks,
                pooled(job, json_pack("{ss ss}", "inside", mark.group[1], "label", mark.group[3])));
        else
            text = *mark.group[3] ? mark.group[3] : item_name(actor, mark.group[2]);
        add_text_to(job, pieces, text_from(job, "%.*s%s", (int)mark.start, html, text));
        html += mark.end;
    }
    add_text_to(job, pieces, html);
    return joined(job, pieces, "");
}

const char *filled_text(const Actor *actor, json_t *item, const char *html)
{
    static const Rewrite tidying[] = {
        {"\\.\\.", "."},
        {",,", ","},
        {"(attack:)(?=[+-])", "$1 "},
        {"to hit[, ]+(?:(?=\\d+ ?ft)()|(?=\\d+/))", "to hit, ${1:+reach:range} "},
        /* The text after an attack's mark may give its distances again. */
        {"(?:or )?range [\\d/]+ ft\\.[,. ]*(?=(?:or )?ranged? \\d)|reach \\d+ ft\\.[,. ]*(?=reach \\d)", ""},
        {"ft\\., ?(?=hit:)", "ft. "},
    };
    Job *job = actor->job;
    json_t *marks = new_list(job), *pieces = new_list(job);
    const char *rest = plain_text(job, without_marks(actor, html, marks));
    FOR_VALUES (found, marks) {
        const char *place = strstr(rest, PLACEHOLDER);
        if (!place)
            break;
        Mark mark = {.use = {.actor = actor, .item = item},
                     .job = job,
                     .label = text_at(found, "label"),
                     .before = slice(job, rest, (size_t)(place - rest)),
                     .after = place + strlen(PLACEHOLDER)};
        const char *text = filled_in(&mark, text_at(found, "inside"));
        add_text_to(job, pieces, mark.before);
        add_text_to(job, pieces, text ? text : text_from(job, "[[%s]]", text_at(found, "inside")));
        rest = mark.after;
    }
    add_text_to(job, pieces, rest);
    const char *text = joined(job, pieces, "");
    return rewritten(job, at(marks, "0") ? plain_text(job, text) : text, tidying, COUNT_OF(tidying));
}
