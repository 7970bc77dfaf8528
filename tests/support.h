/* What the test suites share. */
#ifndef TESTS_SUPPORT_H
#define TESTS_SUPPORT_H

/* cmocka needs these first. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <string.h>

#include "engine/encounter/encounter.h"
#include "fray/fray.h"

#define TEST(name) static void name(void **state)

/* Each fails the test if the call does. */
fray_scenario *scenario_of(const char *text);
fray_scenario *scenario_at(const char *path);
fray_encounter *begun(const fray_scenario *scenario, uint64_t seed, uint64_t trial);
void step(fray_encounter *encounter);
fray_report *simulated(const fray_scenario *scenario, uint64_t trials, int threads);

/* One of the actions that a mask allows, each as likely as the next. */
int any_allowed(const uint8_t *mask, int actions, fray_rng *rng);

void assert_roster_is_current(const World *world);

/* Saves the fight, opens the save, and compares the two, both now and a few decisions later. */
void assert_reopens_the_same(const fray_encounter *encounter);

/* Frees both. */
void assert_same_text(char *a, char *b);
void assert_contains(const char *text, const char *part);

#endif
