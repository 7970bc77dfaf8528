#include "engine/rules/senses/senses.h"

#include "engine/board/lines.h"
#include "engine/rules/effects/antimagic.h"
#include "engine/rules/effects/barriers.h"
#include "engine/rules/effects/zone_shapes.h"
#include "engine/rules/effects/zone_summary.h"
#include "engine/rules/language/modifiers.h"
#include "engine/rules/language/scope.h"

static Light brighter(Light a, Light b)
{
    static const int brightness[] = {[LIGHT_DARK] = 0, [LIGHT_DIM] = 1, [LIGHT_BRIGHT] = 2, [LIGHT_SUN] = 3};
    return brightness[a] > brightness[b] ? a : b;
}

static Light light_from(const Fight *fight, const Effect *zone, Box square)
{
    const Lasting *lasting = lasting_of(fight, zone);
    if ((is_flagged(lasting, LASTING_BRIGHT) || is_flagged(lasting, LASTING_SUNLIGHT)) &&
        zone_reaches(fight, zone, square))
        return is_flagged(lasting, LASTING_SUNLIGHT) ? LIGHT_SUN : LIGHT_BRIGHT;
    if (!lasting->dim && !is_flagged(lasting, LASTING_DIM_LIGHT))
        return LIGHT_DARK;
    Ground ground = ground_of(fight);
    Region region = zone_region(fight, zone);
    if (region.area.shape == SHAPE_WALL)
        region.area.margin += lasting->dim;
    else
        region.area.size += lasting->dim;
    return region_reaches(&ground, &region, square) ? LIGHT_DIM : LIGHT_DARK;
}

/* Does a zone keep the map's own fog or light out of this square? */
static bool is_kept_out(const Fight *fight, Barring what, Box square)
{
    if (!any_zone_blocks(fight, BIT(what)))
        return false;
    FOR_EFFECTS (zone, fight->world) {
        if (is_zone(zone) && (lasting_of(fight, zone)->blocks & BIT(what)) &&
            zone_reaches(fight, zone, square))
            return true;
    }
    return false;
}

static Light light_on_square(const Fight *fight, Box square, bool *magical_darkness)
{
    Ground ground = ground_of(fight);
    Light light = (Light)((cell_at(&ground, square.x, square.y) & CELL_LIGHT) >> CELL_LIGHT_SHIFT);
    if (is_kept_out(fight, BARS_LIGHT, square))
        light = LIGHT_DARK;
    FOR_EFFECTS (zone, fight->world) {
        if (!is_zone(zone))
            continue;
        if (is_flagged(lasting_of(fight, zone), LASTING_DARKNESS) && zone_reaches(fight, zone, square) &&
            !is_cut_out(fight, zone, square, NOBODY))
            return LIGHT_DARK;
        Light shed = light_from(fight, zone, square);
        if (shed != LIGHT_DARK && !is_cut_out(fight, zone, square, NOBODY))
            light = brighter(light, shed);
    }
    *magical_darkness = false;
    return light;
}

bool in_dim_sunlight(const Fight *fight, Box space)
{
    FOR_EFFECTS (zone, fight->world) {
        if (is_flagged(lasting_of(fight, zone), LASTING_DIM_SUNLIGHT) &&
            light_from(fight, zone, space) != LIGHT_DARK)
            return true;
    }
    return false;
}

/* A large creature is as lit as its best-lit square. */
Light light_on(const Fight *fight, Box space, bool *magical_darkness)
{
    Light light = LIGHT_DARK;
    *magical_darkness = true;
    for (int i = 0; i < space.span * space.span; i++) {
        Box square = {space.x + i % space.span, space.y + i / space.span, space.z, 1};
        light = brighter(light, light_on_square(fight, square, magical_darkness));
    }
    return light;
}

typedef struct {
    const Fight *fight;
    CreatureId viewer;
    int height;
    bool pierces_darkness;
} Gaze;

static bool hides_from(const Gaze *gaze, const Effect *zone)
{
    if (!is_zone(zone))
        return false;
    const Lasting *lasting = lasting_of(gaze->fight, zone);
    if (is_flagged(lasting, LASTING_MAKER_SEES) && zone->source == gaze->viewer)
        return false;
    return lasting->obscured == OBSCURED_HEAVILY ||
           (is_flagged(lasting, LASTING_DARKNESS) && !gaze->pierces_darkness);
}

static bool blocks_gaze(const void *context, int x, int y)
{
    const Gaze *gaze = context;
    Ground ground = ground_of(gaze->fight);
    if ((cell_at(&ground, x, y) & CELL_FOG) &&
        !is_kept_out(gaze->fight, BARS_FOG, (Box){x, y, gaze->height, 1}))
        return true;
    FOR_EFFECTS (zone, gaze->fight->world) {
        Box square = {x, y, gaze->height, 1};
        if (hides_from(gaze, zone) && zone_reaches(gaze->fight, zone, square) &&
            !is_cut_out(gaze->fight, zone, square, NOBODY))
            return true;
    }
    return false;
}

/* Fills a screen with all that blocks_gaze would stop a line at. Returns false if rows of bits will not do.
 */
static bool draw_screen(const Gaze *gaze, Squares *screen)
{
    const Fight *fight = gaze->fight;
    if (fight->board->kinds & CELL_FOG) {
        if (any_zone_blocks(fight, BIT(BARS_FOG)))
            return false;
        add_marked_squares(screen, fight->board, MARKS_FOG);
    }
    FOR_EFFECTS (zone, fight->world) {
        if (!hides_from(gaze, zone))
            continue;
        if (has_antimagic_zone(fight))
            return false;
        const Squares *reached = squares_reached(fight, zone, gaze->height);
        if (!reached)
            return false;
        add_squares(screen, reached);
    }
    return true;
}

static bool gaze_gets_through(const Gaze *gaze, Box from, Box to)
{
    const Fight *fight = gaze->fight;
    Ground ground = ground_of(fight);
    if (!(fight->board->kinds & CELL_FOG) && !any_zone_obscures(fight))
        return line_between(&ground, from, to, NULL);
    Squares screen;
    if (!fight->short_cuts_off && start_screen(&screen, fight->board, from, to) && draw_screen(gaze, &screen))
        return line_past(&ground, from, to, &screen);
    return line_between(&ground, from, to, &(Screen){.stops = blocks_gaze, .context = gaze});
}

bool in_sense_range(const Fight *fight, CreatureId viewer, Sense sense, Box space)
{
    int range = creature(fight, viewer)->derived.senses[sense];
    return range && feet_between(fight, creature(fight, viewer)->box, space) <= range;
}

bool trace_line(const Fight *fight, Box from, Box to)
{
    Ground ground = ground_of(fight);
    return !is_barred(fight, BIT(BARS_EFFECTS), NOBODY, from, to, 0) && line_between(&ground, from, to, NULL);
}

/* Is the whole map brightly lit, with nothing on it but walls to block sight? */
static bool is_clear_day(const Fight *fight)
{
    return !(fight->board->kinds & (CELL_FOG | CELL_LIGHT)) && !any_zone_obscures(fight) &&
           !any_zone_blocks(fight, ~0);
}

static bool sees_through_gloom(const Fight *fight, CreatureId viewer, Box space, bool invisible)
{
    const Creature *who = creature(fight, viewer);
    bool truly = in_sense_range(fight, viewer, TRUESIGHT, space);
    if (has_rule(who, RULE_NO_SIGHT) || (invisible && !truly && !has_rule(who, RULE_SEES_INVISIBLE)) ||
        is_barred(fight, BIT(BARS_SIGHT), viewer, who->box, space, 0))
        return false;

    bool dark_seen = in_sense_range(fight, viewer, DARKVISION, space), magical;
    Gaze gaze = {.fight = fight,
                 .viewer = viewer,
                 .height = min_of(who->box.z, space.z),
                 .pierces_darkness = truly || (dark_seen && has_rule(who, RULE_SEES_IN_MAGICAL_DARKNESS))};
    bool may_be_dark = (fight->board->kinds & CELL_LIGHT) || any_zone_obscures(fight);
    if (may_be_dark && !gaze.pierces_darkness && light_on(fight, space, &magical) == LIGHT_DARK &&
        (magical || !dark_seen))
        return false;
    return gaze_gets_through(&gaze, who->box, space);
}

static bool looks_at(const Fight *fight, CreatureId viewer, Box space, bool invisible)
{
    const Creature *who = creature(fight, viewer);
    if (!viewer || has_condition(who, UNCONSCIOUS))
        return false;
    if ((!invisible && !has_rule(who, RULE_NO_SIGHT) && is_clear_day(fight)) ||
        in_sense_range(fight, viewer, BLINDSIGHT, space))
        return has_line_to(fight, who->box, space);
    return sees_through_gloom(fight, viewer, space, invisible);
}

bool can_see_space(const Fight *fight, CreatureId viewer, Box space)
{
    return looks_at(fight, viewer, space, false);
}

bool has_line_of_sight(const Fight *fight, CreatureId viewer, Box space)
{
    const Creature *who = creature(fight, viewer);
    if (!has_line_to(fight, who->box, space))
        return false;
    if (is_clear_day(fight) || in_sense_range(fight, viewer, BLINDSIGHT, space))
        return true;
    Gaze gaze = {
        .fight = fight, .viewer = viewer, .height = min_of(who->box.z, space.z), .pierces_darkness = true};
    return !is_barred(fight, BIT(BARS_SIGHT), viewer, who->box, space, 0) &&
           gaze_gets_through(&gaze, who->box, space);
}

bool sees_around(const Fight *fight, CreatureId viewer)
{
    const Creature *who = creature(fight, viewer);
    if (has_rule(who, RULE_NO_SIGHT))
        return false;
    Gaze gaze = {.fight = fight,
                 .viewer = viewer,
                 .height = who->box.z,
                 .pierces_darkness =
                     who->derived.senses[TRUESIGHT] || has_rule(who, RULE_SEES_IN_MAGICAL_DARKNESS)};
    for (int i = 0; i < who->box.span * who->box.span; i++) {
        if (!blocks_gaze(&gaze, who->box.x + i % who->box.span, who->box.y + i / who->box.span))
            return true;
    }
    return false;
}

/* The rule's `if` is asked again about the one looked at, since it may set a distance. */
static bool sees_into_the_ethereal(const Fight *fight, CreatureId viewer, CreatureId target)
{
    BodyModifiers body = {0};
    gather(fight,
           &(ModifierQuery){
               .bearer = viewer, .other = target, .kinds = BIT64(MODIFIER_rule), .now = &(MomentDetails){0}},
           &(Modifiers){.body = &body});
    return rule_in(&body.rules, RULE_SEES_ETHEREAL);
}

static bool sees_across_planes(const Fight *fight, CreatureId viewer, CreatureId target)
{
    enum { INTO_THE_MATERIAL_FEET = 60 };
    const Creature *who = creature(fight, viewer), *other = creature(fight, target);
    if (who->derived.plane == PLANE_HIDEAWAY && other->derived.plane == PLANE_MATERIAL)
        return true;
    if (who->derived.plane == PLANE_ETHEREAL && other->derived.plane == PLANE_MATERIAL)
        return has_rule(other, RULE_SEEN_ACROSS_PLANES) ||
               feet_apart(fight, viewer, target) <= INTO_THE_MATERIAL_FEET;
    if (who->derived.plane == PLANE_MATERIAL && other->derived.plane == PLANE_ETHEREAL)
        return has_rule(other, RULE_SEEN_ACROSS_PLANES) || sees_into_the_ethereal(fight, viewer, target) ||
               in_sense_range(fight, viewer, TRUESIGHT, other->box);
    return can_touch(fight, viewer, target);
}

static bool invisibility_works(const Fight *fight, CreatureId viewer, CreatureId target)
{
    return !has_rule(creature(fight, target), RULE_NEVER_INVISIBLE) &&
           !has_rule_from(fight, target, RULE_KNOWN_TO_SOURCE, viewer);
}

static bool sees_by_itself(const Fight *fight, CreatureId viewer, CreatureId target)
{
    const Creature *who = creature(fight, viewer), *other = creature(fight, target);
    if (!target)
        return false;
    if (viewer == target)
        return true;
    if (who->derived.plane != other->derived.plane && !sees_across_planes(fight, viewer, target))
        return false;
    return knows_of(fight, viewer, target) &&
           looks_at(fight, viewer, other->box,
                    has_condition(other, INVISIBLE) && invisibility_works(fight, viewer, target));
}

bool can_see(const Fight *fight, CreatureId viewer, CreatureId target)
{
    if (sees_by_itself(fight, viewer, target))
        return true;
    if (!has_rule(creature(fight, viewer), RULE_SEES_BY_SUMMONS))
        return false;
    FOR_CREATURES (id, fight->world) {
        const Creature *it = creature(fight, id);
        bool lends = (it->master == viewer && has_rule(it, RULE_DELIVERS_TOUCH)) ||
                     has_rule_from(fight, id, RULE_LENDS_SENSES, viewer);
        if (lends && is_present(it) && sees_by_itself(fight, id, target))
            return true;
    }
    return false;
}

bool would_see_unhidden(const Fight *fight, CreatureId viewer, CreatureId target)
{
    bool invisible = false;
    FOR_EFFECTS (effect, fight->world)
        invisible |= effect->bearer == target && (effect->conditions & BIT(INVISIBLE));
    return sees_across_planes(fight, viewer, target) &&
           looks_at(fight, viewer, creature(fight, target)->box,
                    invisible && invisibility_works(fight, viewer, target));
}

bool feels_tremors(const Fight *fight, CreatureId viewer, CreatureId target)
{
    const Creature *who = creature(fight, viewer), *other = creature(fight, target);
    return in_sense_range(fight, viewer, TREMORSENSE, other->box) && who->mode != MODE_FLY &&
           other->mode != MODE_FLY;
}

/* Lightly Obscured to this viewer, for whom Darkvision turns Darkness dim and Dim Light bright. */
bool sees_poorly(const Fight *fight, CreatureId viewer, Box space)
{
    if (in_sense_range(fight, viewer, BLINDSIGHT, space))
        return false;
    Ground ground = ground_of(fight);
    FOR_EFFECTS (zone, fight->world) {
        if (lasting_of(fight, zone)->obscured && zone_reaches(fight, zone, space))
            return true;
    }
    bool magical;
    Light light = light_on(fight, space, &magical);
    bool dim =
        light == LIGHT_DARK || (light == LIGHT_DIM && !in_sense_range(fight, viewer, DARKVISION, space));
    return ((cells_under(&ground, space) & (CELL_HAZE | CELL_FOG)) && !is_kept_out(fight, BARS_FOG, space)) ||
           (dim && !in_sense_range(fight, viewer, TRUESIGHT, space));
}

bool is_underwater(const Fight *fight, CreatureId id)
{
    if (fight->board->flooded || !(fight->board->kinds & CELL_WATER))
        return fight->board->flooded;
    const Creature *who = creature(fight, id);
    Ground ground = ground_of(fight);
    return who->box.z == 0 && who->mode != MODE_FLY && !has_rule(who, RULE_WALKS_ON_WATER) &&
           all_cells_have(&ground, who->box, CELL_WATER);
}
