/* How work is stopped from outside while a fight is under way. */
#ifndef RULES_INTERRUPT_H
#define RULES_INTERRUPT_H

#include "engine/base/util.h"

/* It belongs to one thread. A Fight points to it, so every copy that looks ahead shares it. */
typedef struct {
    bool (*should_stop)(void *context);
    void *context;
    int polls_per_question; /* so that a dear `should_stop`, such as one that reads a clock, is seldom asked
                             */
    int polls_left;
    bool raised; /* Once it is raised, it stays so. */
} Interrupt;

static inline bool poll_interrupt(Interrupt *interrupt)
{
    if (RARELY(--interrupt->polls_left <= 0)) {
        if (!interrupt->raised)
            interrupt->raised = interrupt->should_stop(interrupt->context);
        interrupt->polls_left = interrupt->polls_per_question;
    }
    return RARELY(interrupt->raised);
}

#endif
