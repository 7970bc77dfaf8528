#include "engine/tactics/assess/guesses.h"

#include "engine/tactics/assess/record.h"

enum { MOST_KINDS = 12, USUAL_SPEED = 30, USUAL_RANGE = 80, THROWING_RANGE = 30, LONGEST_BLOW = 20 };

static float expected_damage(const Routine *routine, float ac)
{
    return routine->damage * usual_hit_chance(routine->to_hit, ac);
}

/* A caster's best slot does about as much as the best damaging spell of its level, whatever it is spent on.
 */
static float threat_of_slot(int level)
{
    return level ? 4 + 6 * (float)level : 0;
}

static void read_profile(Combatant *who, const Profile *profile, float opposing_ac, int top_slot)
{
    static const float CLEARLY_BETTER = 1.5F;
    float melee = expected_damage(&profile->melee, opposing_ac);
    float ranged = expected_damage(&profile->ranged, opposing_ac);
    float routine = greater(melee, ranged);
    float spells = greater(0, threat_of_slot(top_slot) - routine) * 0.7F;
    float burst = greater(profile->burst, spells);
    bool bursts_far = profile->burst_feet >= THROWING_RANGE || spells > 0;
    const Routine *best = melee > ranged ? &profile->melee : &profile->ranged;
    who->melee = melee + (spells > profile->burst && ranged >= melee ? 0 : burst);
    who->ranged = ranged + (bursts_far ? burst : 0);
    /* A caster with no slots left does not turn warrior for a slightly better blow. */
    if (profile->ranged.by_spell && melee < CLEARLY_BETTER * ranged)
        who->melee = lesser(who->melee, who->ranged);
    who->attacks = greater(1, best->attacks);
    who->to_hit = best->to_hit;
    who->by_magic = ((best->by_spell ? routine : 0) + (top_slot ? burst : 0)) / greater(1, routine + burst);
    who->reach_feet = max_of(FEET_PER_SQUARE, profile->melee.feet);
    who->range_feet = profile->ranged.feet ? profile->ranged.feet : profile->burst_feet;
    if (!who->range_feet && spells > 0)
        who->range_feet = LONG_SHOT_FEET;
    who->has_area = profile->has_area;
    who->suspected = (Suspicions){0};
}

static int best_slot_left(const Creature *friend, const Profile *profile)
{
    int level = profile->top_slot;
    while (level && !friend->slots[level - 1])
        level--;
    return level;
}

/* One with a bow that has had a turn and has not closed in means to shoot. */
static bool hangs_back(const Situation *situation, const Combatant *foe)
{
    if (!foe->seen.has_bow || !foe->seen.damage_dealt)
        return false;
    FOR_LISTED (id, &situation->known) {
        const Sighting *other = &situation->all[id].seen;
        if (!other->foe && squares_between(other->box, foe->seen.box) <= 2)
            return false;
    }
    return true;
}

static float share_from_afar(const Sighting *seen)
{
    if (seen->casts || seen->type == TYPE_DRAGON)
        return 0.9F;
    if (seen->has_bow)
        return 0.8F;
    return seen->shoots ? 0.5F : 0;
}

static void guess_from_looks(const Situation *situation, Combatant *foe, float threat, int rank)
{
    const Sighting *seen = &foe->seen;
    bool quick = seen->size >= SIZE_LARGE || seen->type == TYPE_BEAST;
    bool is_an_archer = hangs_back(situation, foe);
    foe->melee = seen->casts || is_an_archer ? threat * 0.8F : threat;
    foe->ranged = is_an_archer ? threat : threat * share_from_afar(seen);
    foe->attacks = rank < 4 ? 1 : 2;
    foe->to_hit = 4 + rank / 3;
    foe->by_magic = seen->casts ? 0.5F : 0;
    foe->reach_feet = FEET_PER_SQUARE * (seen->size > SIZE_LARGE ? 2 : 1);
    if (seen->reach_feet)
        foe->reach_feet = min_of(seen->reach_feet, LONGEST_BLOW);
    foe->has_area = seen->casts || seen->type == TYPE_DRAGON;
    foe->range_feet = seen->shoots ? THROWING_RANGE : 0;
    if (seen->has_bow || foe->has_area)
        foe->range_feet = USUAL_RANGE;
    foe->speed_feet = USUAL_SPEED + (quick ? 10 : 0) + (seen->flies ? 20 : 0);
}

/* What has been seen of the foes, the beaten too: of each kind, and what their sizes add up to. */
typedef struct {
    int count;
    BlockRef kinds[MOST_KINDS];
    struct Kind {
        Record record;
        Suspicions suspected;
    } records[MOST_KINDS];
    float hp, threat;
} Census;

/* Kinds beyond the most that it can tell apart share the last record. */
static struct Kind *kind_of(Census *census, const Sighting *seen)
{
    for (int i = 0; i < census->count; i++) {
        if (census->kinds[i] == seen->kind || i == MOST_KINDS - 1)
            return &census->records[i];
    }
    census->kinds[census->count] = seen->kind;
    census->records[census->count] = (struct Kind){.suspected = suspicions_at_first_sight(seen)};
    return &census->records[census->count++];
}

static void count_in(Census *census, const Sighting *seen)
{
    struct Kind *kind = kind_of(census, seen);
    add_to_record(&kind->record, seen);
    add_to_suspicions(&kind->suspected, seen);
    if (!seen->summoned && !seen->object) {
        census->hp += by_size[seen->size].hp;
        census->threat += by_size[seen->size].threat;
    }
}

/* A side knows what its own kind shrugs off. */
static void note_own_kind(const View *view, Census *census, const Sighting *friend)
{
    for (int i = 0; i < census->count; i++) {
        if (census->kinds[i] != friend->kind)
            continue;
        const Block *block = content_block(view_content(view), friend->kind);
        add_to_suspicions(&census->records[i].suspected,
                          &(Sighting){.resistant = block->resistances,
                                      .immune = block->damage_immunities,
                                      .unaffected = block->condition_immunities});
    }
}

/* Between what their sizes suggest and what would be fair. It is safer to think too much of them than too
 * little. */
static float times_its_size(float fair)
{
    enum { MOST_TIMES = 8 };
    float trust = fair > 1 ? 0.7F : 0.35F;
    return 1 + trust * (lesser(MOST_TIMES, fair) - 1);
}

/* A table takes its foes to be a fair match for it, and shares that out by their sizes. */
static void guess_foes(Situation *situation, float own_hp, float own_threat)
{
    static const float THREAT_PER_HP = 0.35F;
    const View *view = situation->view;
    Census census;
    census.count = 0;
    census.hp = census.threat = 0;
    FOR_LISTED (id, &situation->known) {
        if (situation->all[id].seen.foe)
            count_in(&census, &situation->all[id].seen);
    }
    for (CreatureId id = NOBODY; (id = view_next_beaten_foe(view, id));) {
        Sighting seen;
        view_sight(view, id, &seen);
        count_in(&census, &seen);
    }
    FOR_LISTED (id, &situation->known) {
        if (!situation->all[id].seen.foe)
            note_own_kind(view, &census, &situation->all[id].seen);
    }
    float hp_scale = times_its_size(situation->weights->foes_last * own_threat / greater(1, census.hp));
    float threat_scale =
        times_its_size(own_hp / situation->weights->friends_last / greater(1, census.threat));
    int rank = view_own_rank(view);
    FOR_LISTED (id, &situation->known) {
        Combatant *foe = &situation->all[id];
        const Sighting *seen = &foe->seen;
        if (!seen->foe)
            continue;
        const struct Kind *kind = kind_of(&census, seen);
        const Record *record = &kind->record;
        foe->suspected = kind->suspected;
        foe->max_hp = guess_max_hp(record, by_size[seen->size].hp * (seen->summoned ? 1 : hp_scale));
        foe->hp = hp_left(seen, foe->max_hp);
        float threat = by_size[seen->size].threat * (seen->summoned ? 1 : threat_scale);
        if (record->most_hp > 0) /* What is so soon Bloodied does not hit as hard as it feared. */
            threat = lesser(threat, greater(by_size[seen->size].threat, THREAT_PER_HP * foe->max_hp));
        guess_from_looks(situation, foe, guess_threat(record, threat), rank);
        foe->speed_feet = foe->speed_feet * seen->speed_percent / 100;
    }
}

static void find_mean_acs(Situation *situation)
{
    int totals[2] = {0}, counts[2] = {0};
    FOR_LISTED (id, &situation->known) {
        Combatant *who = &situation->all[id];
        who->ac = (float)who->seen.ac;
        totals[who->seen.foe] += who->seen.fighting ? who->seen.ac : 0;
        counts[who->seen.foe] += who->seen.fighting;
    }
    situation->friends.ac = counts[0] ? (float)totals[0] / (float)counts[0] : USUAL_AC;
    situation->foes.ac = counts[1] ? (float)totals[1] / (float)counts[1] : USUAL_AC;
}

void find_numbers(Situation *situation)
{
    const View *view = situation->view;
    find_mean_acs(situation);
    float own_hp = 0, own_threat = 0;
    bool any_unknown = false;
    FOR_LISTED (id, &situation->known) {
        Combatant *who = &situation->all[id];
        const Creature *friend = view_ally(view, id);
        BlockRef block = who->seen.block;
        who->profile = friend || block ? profile_of(situation->profiles, block) : NULL;
        any_unknown |= !block;
        if (friend) {
            who->hp = (float)(friend->hp + friend->temp_hp);
            who->max_hp = (float)friend->max_hp;
            who->speed_feet = best_speed(friend);
            read_profile(who, who->profile, situation->foes.ac, best_slot_left(friend, who->profile));
            own_hp += who->max_hp;
            own_threat += greater(who->melee, who->ranged);
        } else if (block) {
            const Block *stats = content_block(view_content(view), block);
            who->max_hp = (float)stats->hp;
            who->hp = hp_left(&who->seen, who->max_hp);
            who->speed_feet =
                max_of(stats->speeds[MODE_WALK], stats->speeds[MODE_FLY]) * who->seen.speed_percent / 100;
            read_profile(who, who->profile, situation->friends.ac, who->profile->top_slot);
        }
    }
    if (any_unknown)
        guess_foes(situation, own_hp, own_threat);
}

float threat_in_true_form(const Situation *situation)
{
    const Creature *self = view_self(situation->view);
    const Profile *profile = profile_of(situation->profiles, self->true_block);
    Combatant numbers;
    read_profile(&numbers, profile, situation->foes.ac, best_slot_left(self, profile));
    return greater(numbers.melee, numbers.ranged);
}

float threat_on_paper(const Profile *profile)
{
    Combatant numbers;
    read_profile(&numbers, profile, USUAL_AC, profile->top_slot);
    return greater(numbers.melee, numbers.ranged);
}
