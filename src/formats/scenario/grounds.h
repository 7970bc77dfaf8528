/* The named grounds of grounds.yaml, each made to fit those who fight on it. */
#ifndef SCENARIO_GROUNDS_H
#define SCENARIO_GROUNDS_H

#include "engine/scenario/scenario.h"
#include "formats/yaml/reader.h"

extern const Vocabulary ground_words;

typedef struct {
    Document document;
    const Item *rows;           /* its picture, or NULL for bare floor */
    int width, height, ceiling; /* in squares; a ceiling of 0 is the open sky */
} NamedGround;

/* Sizes a ground for the scenario's members, and sets the scenario's distance unless it states one. False for
 * want of memory. Close it either way. */
bool open_ground(NamedGround *ground, const char *name, fray_scenario *scenario);
void close_ground(NamedGround *ground);

/* Stretches its picture over the scenario's board, leaving clear the squares that members are given. */
void paint_ground(const NamedGround *ground, fray_scenario *scenario);

#endif
