/* Chances, histograms and the heat map, for a terminal. */
#ifndef APP_CHARTS_H
#define APP_CHARTS_H

#include "app.h"

enum { BAR_WIDTH = 30, CHANCE_WIDTH = 22, COLUMN_GAP = 2 };

/* Returns the columns that it took. */
int print_percent(double share);

/* With its interval, padded to `width`. */
void print_chance(const json_t *chance, int width);

void print_section(const char *heading);
void print_sentences(const json_t *sentences);
void print_unmodelled(const json_t *lines);

/* Prints nothing if the chance is 0 or NULL. */
void print_stalemates(const char *label, const json_t *chance);

void print_rounds(const json_t *report);
void print_losses(const json_t *report);
void print_harm(const json_t *side);
void print_falls(const json_t *side);

#endif
