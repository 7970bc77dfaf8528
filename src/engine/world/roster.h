/* An index of the creatures, by which a rule finds the few that matter without reading them all. It is a
 * section of the world, kept by the effectors, and holds nothing that the creatures' rows do not. */
#ifndef WORLD_ROSTER_H
#define WORLD_ROSTER_H

#include <string.h>
#ifdef __SSE2__
#include <emmintrin.h>
#endif

#include "engine/world/world.h"

typedef enum {
    GROUP_PRESENT,
    GROUP_FIGHTING,
    GROUP_HIDDEN,
    GROUP_ORDINARY,   /* fills one square on the ground, reaches one square, and has nothing odd about it */
    GROUP_RESTLESS,   /* any event may change something about it */
    GROUP_WATCHING,   /* listens to others' moments */
    GROUP_CHANGEABLE, /* or concentrating */
    GROUP_UNSIGHTED,  /* may fail to see, or to be seen, even on an open field by day */
    GROUPS
} RosterGroup;

enum { ROSTER_PAGE_SIZE = 64, ROSTER_PAGES = MAX_CREATURES / ROSTER_PAGE_SIZE + 1, INDEXED_SIDES = 4 };

/* ROSTER_PAGE_SIZE creatures with consecutive ids, with a bit or a byte for each. */
typedef struct {
    uint64_t groups[GROUPS], sides[INDEXED_SIDES];
    uint64_t turns[ROSTER_PAGE_SIZE]; /* the highest goes next; 0 for one that takes no turn */
    uint8_t west[ROSTER_PAGE_SIZE], north[ROSTER_PAGE_SIZE], east[ROSTER_PAGE_SIZE], south[ROSTER_PAGE_SIZE];
} RosterPage;

static inline uint8_t as_byte(int coordinate)
{
    return (uint8_t)clamp(coordinate, 0, UINT8_MAX);
}

static inline const RosterPage *roster_page_of(const World *world, CreatureId id)
{
    return (const RosterPage *)section_rows(world, SECTION_ROSTER) + (unsigned)id / ROSTER_PAGE_SIZE;
}

static inline uint64_t bit_of(CreatureId id)
{
    return UINT64_C(1) << (unsigned)id % ROSTER_PAGE_SIZE;
}

/* A key in `turns` is the complement of these, from the top: when it is due, its rank, and its id. */
enum { ID_BITS = 10, RANK_BITS = 22 };

static inline uint64_t higher(uint64_t a, uint64_t b)
{
    return a > b ? a : b;
}

/* There is always a first page, and saying so spares most fights a loop. */
#define FOR_ROSTER_PAGES(base, world)                                                                        \
    for (CreatureId base = 0; !base || RARELY(base < creature_end(world)); base += ROSTER_PAGE_SIZE)

/* The earliest, then the lowest in rank, then the first listed; or NOBODY. */
static inline CreatureId next_due(const World *world)
{
    uint64_t first = 0;
    FOR_ROSTER_PAGES (base, world) {
        const uint64_t *turns = roster_page_of(world, base)->turns,
                       *end = turns + min_of(ROSTER_PAGE_SIZE, creature_end(world) - base);
        for (; turns < end; turns += 4)
            first = higher(first, higher(higher(turns[0], turns[1]), higher(turns[2], turns[3])));
    }
    return first ? (CreatureId)(~first % (1U << ID_BITS)) : NOBODY;
}

/* Each of these gives a bit for each creature of the page that starts at `base`. */
static inline uint64_t creatures_in_group(const World *world, CreatureId base, RosterGroup group)
{
    return roster_page_of(world, base)->groups[group];
}

static inline uint64_t only_creature(CreatureId id, CreatureId base)
{
    return (unsigned)(id - base) < ROSTER_PAGE_SIZE ? bit_of(id) : 0;
}

uint64_t creatures_on_unindexed_side(const World *world, CreatureId base, int side);

static inline uint64_t creatures_on_side(const World *world, CreatureId base, int side)
{
    return RARELY((unsigned)side >= INDEXED_SIDES) ? creatures_on_unindexed_side(world, base, side)
                                                   : roster_page_of(world, base)->sides[side];
}

/* The creatures that are present on or over the extent, and perhaps a few more at the edge of the board. With
 * SSE2 it compares sixteen at a time. */
#ifdef __SSE2__
static inline __m128i sixteen_at(const uint8_t *bytes)
{
    return _mm_loadu_si128((const __m128i *)bytes);
}

static inline uint64_t creatures_over(const World *world, CreatureId base, Extent extent)
{
    const RosterPage *page = roster_page_of(world, base);
    __m128i edges = _mm_set_epi32(extent.south, extent.east, extent.north, extent.west);
    edges = _mm_packs_epi32(edges, edges);
    edges = _mm_packus_epi16(edges, edges);
    edges = _mm_unpacklo_epi8(edges, edges);
    edges = _mm_unpacklo_epi8(edges, edges);
    __m128i west = _mm_shuffle_epi32(edges, 0x00), north = _mm_shuffle_epi32(edges, 0x55),
            east = _mm_shuffle_epi32(edges, 0xAA), south = _mm_shuffle_epi32(edges, 0xFF);
    uint64_t present = page->groups[GROUP_PRESENT], over = 0;
    int at = 0;
    do {
        __m128i gaps = _mm_subs_epu8(sixteen_at(page->west + at), east) |
                       _mm_subs_epu8(west, sixteen_at(page->east + at)) |
                       _mm_subs_epu8(sixteen_at(page->north + at), south) |
                       _mm_subs_epu8(north, sixteen_at(page->south + at));
        over |= (uint64_t)(unsigned)_mm_movemask_epi8(_mm_cmpeq_epi8(gaps, _mm_setzero_si128())) << at;
        at += (int)sizeof gaps;
    } while (present >> 16 && at < ROSTER_PAGE_SIZE && present >> at);
    return over & present;
}
#else
static inline uint64_t creatures_over(const World *world, CreatureId base, Extent extent)
{
    const RosterPage *page = roster_page_of(world, base);
    uint64_t over = 0;
    for (uint64_t left = page->groups[GROUP_PRESENT]; left; left &= left - 1) {
        int at = __builtin_ctzll(left);
        over |=
            (uint64_t)(page->west[at] <= as_byte(extent.east) && page->east[at] >= as_byte(extent.west) &&
                       page->north[at] <= as_byte(extent.south) && page->south[at] >= as_byte(extent.north))
            << at;
    }
    return over;
}
#endif

static inline bool anyone_in(const World *world, RosterGroup group)
{
    uint64_t any = 0;
    FOR_ROSTER_PAGES (base, world)
        any |= creatures_in_group(world, base, group);
    return any;
}

/* In order of id. `set` may use `id##_base`. These are two loops, so `break` does not leave them. */
#define FOR_CREATURE_SET(id, world, set)                                                                     \
    for (CreatureId id = NOBODY, id##_base = 0; !id##_base || RARELY(id##_base < creature_end(world));       \
         id##_base += ROSTER_PAGE_SIZE)                                                                      \
        for (uint64_t id##_left = (set); id##_left && (id = id##_base + __builtin_ctzll(id##_left), true);   \
             id##_left &= id##_left - 1)

#define FOR_GROUP(id, world, group) FOR_CREATURE_SET (id, world, creatures_in_group(world, id##_base, group))
#define FOR_CREATURES_OVER(id, world, extent)                                                                \
    FOR_CREATURE_SET (id, world, creatures_over(world, id##_base, extent))
#define FOR_FOES_OVER(id, world, side, extent)                                                               \
    FOR_CREATURE_SET (id, world,                                                                             \
                      creatures_over(world, id##_base, extent) & ~creatures_on_side(world, id##_base, side))

#endif
