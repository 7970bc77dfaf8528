/* What a flood back from a goal knows: for each cost, the places from which the goal can be had for it. */
#ifndef RULES_FLOOD_LAYERS_H
#define RULES_FLOOD_LAYERS_H

#include "engine/rules/movement/stride.h"
#include "engine/rules/path/bands.h"
#include "engine/rules/path/path.h"
#include "engine/rules/path/volume.h"

enum { NOT_REACHED = -1, MOST_HAZARDS_FLOODED = 12 };

typedef struct Layer {
    Rows places;
} Layer;

/* What a way costs: steps into hazards, and squares' worth of movement. */
typedef struct {
    int hazards, squares;
} Price;

typedef struct {
    const Mover *mover;
    const Goal *goal;
    int radius, heights;
    bool careful;         /* it takes no step that provokes */
    bool ignores_hazards; /* to see whether there is any way at all */
    bool keeps_all_rows;  /* else it drops the rows that the mover could not get to with what is left */
    bool has_dried_up;    /* the latest fill ended because it had stopped growing */
    bool ends_are_known;  /* else some ends may be in range but have no line to the goal */
    Layer *layers;
    int last_layer[MOST_HAZARDS_FLOODED + 1]; /* for each number of hazards; later layers would be the same */
    Volume volume;
} Flood;

/* The open places at a height from which the goal costs that price or less. At no squares, these are the
 * ends. */
static inline uint64_t *layer_of(const Flood *flood, Price price, int height)
{
    int squares = min_of(price.squares, flood->last_layer[price.hazards]);
    int index = squares ? price.hazards * flood->radius + squares : 0;
    return flood->layers[(1 + index) * flood->heights + height - flood->volume.lowest].places;
}

/* Makes room for the layers with up to so many hazards. */
bool reserve_layers(Flood *flood, int hazards);

/* Marks the places where a way may end, and returns whether there are any. */
bool mark_ends(Flood *flood);
void drop_ends_with_no_line(Flood *flood);

/* Makes the layers with this many hazards, from those with one fewer, until one has the mover in it or they
 * cost `most.squares`. Returns that layer's squares, or NOT_REACHED. */
int fill_layers(Flood *flood, Price most);

#endif
