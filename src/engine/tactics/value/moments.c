#include "engine/tactics/value/moments.h"

#include "engine/content/node_lists.h"
#include "engine/tactics/assess/harm.h"
#include "engine/tactics/value/leverage.h"
#include "engine/tactics/value/steps.h"

/* The creature whose moment it is, and the other party to it. */
typedef struct {
    const Combatant *subject, *other;
    bool is_at_hand; /* and not only foreseen */
} Parties;

static Parties parties_to(const Estimate *estimate)
{
    const Question *question = estimate->use.question;
    Situation *situation = estimate->situation;
    if (estimate->later || question->kind != ASK_FEATURE)
        return (Parties){combatant(situation, estimate->use.self), estimate->target, false};
    bool of_another = content_feature(content_in(estimate), question->feature)->timing.whose != WHOSE_OWN;
    CreatureId subject = of_another && question->other ? question->other : question->actor;
    CreatureId other = of_another ? question->third : question->other;
    return (Parties){combatant(situation, subject), combatant(situation, other), true};
}

static float blow_at_hand(const Estimate *estimate, Parties parties)
{
    const Question *question = estimate->use.question;
    if (!parties.is_at_hand)
        return estimate->blow;
    if (question->damage)
        return (float)question->damage;
    return blow_of(parties.other) * (question->critical ? 1.7F : 1);
}

/* Of so much damage that is not taken after all. */
static float worth_of_sparing(const Estimate *estimate, const Combatant *victim, float blow, float spared)
{
    const Situation *situation = estimate->situation;
    float left = greater(0, blow - spared);
    if (victim->seen.foe)
        return worth_of_hurting(situation, victim, left) - worth_of_hurting(situation, victim, blow);
    return price_of_wounds(situation, victim, blow) - price_of_wounds(situation, victim, left);
}

static float worth_of_a_miss(const Estimate *estimate, Parties parties)
{
    float blow = blow_at_hand(estimate, parties);
    return worth_of_sparing(estimate, parties.subject, blow, blow);
}

/* For a save whose steps cannot be found, of which only the conditions are known. */
static float worth_of_escaping(const Estimate *estimate, const Combatant *subject, WordSet conditions)
{
    static const float USUAL_ROUNDS = 1.5F;
    Estimate failed = turned_to(estimate, subject->id);
    failed.by_foe = !subject->seen.foe;
    return -worth_of_leverage(&failed, leverage_of(&failed, conditions & ~immunities_in(&failed), 0, false),
                              (Duration){USUAL_ROUNDS, USUAL_ROUNDS});
}

/* What the subject's failed roll would be worth as a success. */
static float worth_of_the_roll(const Estimate *estimate, Parties parties)
{
    const Combatant *subject = parties.subject;
    const Feature *cause = content_feature(content_in(estimate), estimate->use.question->cause);
    const Creature *friend = view_ally(estimate->view, subject->id);
    float side = subject->seen.foe ? -1 : 1;
    if (!parties.is_at_hand ||
        (cause->derived.rolls_attack && view_whose_turn(estimate->view) == subject->id))
        return side * subject->turn_worth / subject->attacks / USUAL_HIT_CHANCE;
    if (friend && friend->concentrating && friend->concentrating == estimate->use.question->cause)
        return subject == estimate->situation->self ? worth_of_concentration(estimate->thought)
                                                    : subject->turn_worth;
    const Node *save =
        find_step(content_in(estimate), cause->attack.kind ? cause->attack.on_hit : cause->steps, STEP_save);
    WordSet conditions = (WordSet)estimate->use.question->conditions;
    if (conditions && (!save || save->test.conditions != conditions))
        return worth_of_escaping(estimate, subject, conditions);
    if (!save)
        return side * subject->turn_worth *
               (cause->derived.hostile || cause->derived.lays_zone ? 0.6F : 0.05F);
    Estimate failed = turned_to(estimate, subject->id);
    failed.by_foe = !subject->seen.foe;
    failed.later = true;
    failed.offense = 0;
    failed.use.feature = estimate->use.question->cause;
    failed.use.casting.spell = 0;
    float damage = damage_of(&failed, save->test.damage);
    float escaped = -worth_of_steps(&failed, save->test.fail);
    /* What the steps give their user may hide what they do to the subject. */
    if (save->test.conditions && !subject->seen.foe)
        escaped = greater(escaped, worth_of_escaping(estimate, subject, save->test.conditions));
    return escaped + worth_of_sparing(estimate, subject, damage, save->test.half ? damage / 2 : damage);
}

float worth_of_raising_ac(const Estimate *estimate, float points)
{
    Parties parties = parties_to(estimate);
    if (!parties.is_at_hand)
        return points / 20 / USUAL_HIT_CHANCE * worth_of_a_miss(estimate, parties);
    return (float)estimate->use.question->margin < points ? worth_of_a_miss(estimate, parties) : FORBIDDEN;
}

/* `points` is the mean of a die, any face of which is as likely. */
float worth_of_adding_to_roll(const Estimate *estimate, float points)
{
    Parties parties = parties_to(estimate);
    int margin = estimate->use.question->margin;
    float size = points < 0 ? -points : points;
    if (!parties.is_at_hand)
        return lesser(1, size / 5) * worth_of_the_roll(estimate, parties);
    float needed = (float)(margin < 0 ? -margin : margin + 1);
    float chance = between((2 * size - needed) / greater(1, 2 * size - 1), 0, 1);
    if (chance < 0.3F)
        return FORBIDDEN;
    return chance * (points < 0 ? worth_of_a_miss(estimate, parties) : worth_of_the_roll(estimate, parties));
}

float worth_of_rerolling(const Estimate *estimate, const Node *step)
{
    enum { HOPELESS_MARGIN = -17 };
    float bonus = mean_of(estimate, step->plain.value);
    if ((float)estimate->use.question->margin + bonus < HOPELESS_MARGIN && !step->plain.detail)
        return 0;
    float chance = step->plain.detail ? 1 : between(0.5F + bonus / 20 + (step->plain.flag ? 0.2F : 0), 0, 1);
    return chance * worth_of_the_roll(estimate, parties_to(estimate));
}

/* A sure save is kept for a spell that would take it out of the fight, while a foe could cast one.
 * Even so, it is not spent on a scratch, nor withheld from a great wound. */
static float price_of_a_sure_save(const Estimate *estimate)
{
    static const float TURNS_IT_MAY_SAVE = 0.6F;
    const Situation *situation = estimate->situation;
    if (estimate->later || estimate->use.moment != WHEN_FAILS_SAVE || !feature_in(estimate)->limits.uses)
        return 0;
    enum { A_GREAT_SPELL = 6 };
    const Feature *cause = content_feature(content_in(estimate), estimate->use.question->cause);
    const Node *save = find_step(content_in(estimate), cause->steps, STEP_save);
    if (cause->spell.level >= A_GREAT_SPELL && save && save->test.fail)
        return 0;
    const Combatant *self = situation->self;
    float least = price_of_wounds(situation, self, self->max_hp / 16);
    float most = price_of_wounds(situation, self, self->max_hp / 9);
    for (int i = 0; i < situation->foes.count; i++) {
        if (situation->foes.members[i]->seen.casts)
            return between(TURNS_IT_MAY_SAVE * self->turn_worth * lesser(1, (situation->rounds - 1) / 2),
                           least, most);
    }
    return least;
}

float worth_of_succeeding(const Estimate *estimate)
{
    return worth_of_the_roll(estimate, parties_to(estimate)) - price_of_a_sure_save(estimate);
}

/* At `hitting` the other party suffers it, and at other moments the one whose moment it is. */
float worth_of_extra_damage(const Estimate *estimate, float damage, NodeRef parts)
{
    Parties parties = parties_to(estimate);
    bool on_other = estimate->use.moment == WHEN_HITTING || estimate->use.moment == WHEN_ROLLS_DAMAGE ||
                    estimate->use.moment == WHEN_ROLLS_DICE;
    Estimate victim = turned_to(estimate, on_other ? estimate->use.target : parties.subject->id);
    damage += damage_of(&victim, parts);
    victim.dealt = estimate->dealt;
    if (parties.is_at_hand) {
        victim.dealt += (float)estimate->use.question->damage;
        damage *= estimate->use.question->critical ? 2 : 1;
    }
    return worth_of_harm(&victim, damage, types_of(&victim, parts));
}

/* A small roll has few dice to mend. */
float worth_of_rerolling_dice(const Estimate *estimate, float dice)
{
    static const float FOR_EACH_DIE = 1.5F;
    const Question *question = estimate->use.question;
    if (shrugs_off_the_cause(estimate))
        return 0;
    float gain = FOR_EACH_DIE * dice;
    return worth_of_extra_damage(estimate,
                                 question->damage ? lesser(gain, (float)question->damage / 3) : gain, 0);
}

float worth_of_less_damage(const Estimate *estimate, float amount)
{
    Parties parties = parties_to(estimate);
    bool by_the_subject = estimate->use.moment == WHEN_ROLLS_DAMAGE;
    return worth_of_sparing(estimate, by_the_subject ? parties.other : parties.subject,
                            blow_at_hand(estimate, parties), amount);
}

float worth_of_half_damage(const Estimate *estimate)
{
    return worth_of_less_damage(estimate, blow_at_hand(estimate, parties_to(estimate)) / 2);
}

float worth_of_cancelling(const Estimate *estimate)
{
    Parties parties = parties_to(estimate);
    const Combatant *subject = parties.subject;
    if (estimate->use.moment == WHEN_CASTING) {
        const Feature *spell = content_feature(content_in(estimate), estimate->use.question->cause);
        int level = parties.is_at_hand ? spell->spell.level : 2;
        /* One that is cast on the side costs its caster no action, and gives it back its slot. */
        bool is_on_the_side = parties.is_at_hand && spell->cost != COST_ACTION;
        float turns = (is_on_the_side ? -0.25F : 0.5F) + 0.25F * (float)level;
        if (!level)
            return 0;
        if (subject->seen.foe && parties.is_at_hand && spell->derived.hostile && !spell->derived.harmful)
            return greater(turns * subject->turn_worth,
                           USUAL_HIT_CHANCE * estimate->situation->self->turn_worth);
        return (subject->seen.foe ? turns : -turns) * subject->turn_worth;
    }
    return worth_of_a_miss(estimate, parties) *
           (estimate->use.moment == WHEN_TARGETED ? USUAL_HIT_CHANCE : 1);
}

float worth_of_redirecting(const Estimate *estimate)
{
    Parties parties = parties_to(estimate);
    float blow = USUAL_HIT_CHANCE * blow_at_hand(estimate, parties);
    return worth_of_sparing(estimate, parties.subject, blow, blow) -
           worth_of_sparing(estimate, estimate->target, blow, blow);
}

float worth_of_surviving(const Estimate *estimate)
{
    const Combatant *subject = parties_to(estimate).subject;
    return subject->seen.foe ? -subject->turn_worth
                             : price_of_dropping(estimate->situation, subject) + subject->turn_worth;
}
