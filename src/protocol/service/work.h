/* Long work. It runs on a channel that the client names, and it stops when newer work comes on that channel,
 * when it is cancelled, when its time is up, or when the host says so. */
#ifndef SERVICE_WORK_H
#define SERVICE_WORK_H

#include <stdatomic.h>

#include "protocol/service/request.h"

typedef enum { WORK_ONE_FIGHT, WORK_SIMULATION } WorkKind;

/* It lives on the stack of the request that does it. */
struct Work {
    const Request *request;
    WorkKind kind;
    const char *channel; /* "" for none */
    int64_t deadline;    /* in microseconds */
    bool out_of_time;
    Work *next;

    /* Other requests touch these. */
    atomic_bool cancelled;
    _Atomic double share;
};

/* Returns NULL if memory ran out. */
WorkList *work_list_new(void);
void work_list_free(WorkList *list);

/* Work that has begun must be ended. Ending takes the reply, and returns it unless the work was cancelled. */
bool begin_work(Work *work, const Request *request, WorkKind kind);
json_t *end_work(Work *work, json_t *reply);

/* What the simulator and an encounter call back, with the Work as their context. */
fray_progress note_progress;
fray_stop_check work_should_stop;

Route route_progress, route_cancel;

#endif
