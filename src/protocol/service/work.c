#include "protocol/service/work.h"

#include <string.h>

#include "platform/clock.h"
#include "platform/threads.h"

/* The WebAssembly build allows longer, since it is slower and no one else waits for it. */
#ifndef LONGEST_WORK_MINUTES
#define LONGEST_WORK_MINUTES 5
#endif

enum { MOST_SIMULATIONS = 8, LONGEST_MILLISECONDS = LONGEST_WORK_MINUTES * 60 * 1000 };

struct WorkList {
    Lock *lock;
    Work *first;
};

WorkList *work_list_new(void)
{
    WorkList *list = allocate(sizeof *list);
    if (!list)
        return NULL;
    *list = (WorkList){.lock = lock_new()};
    if (list->lock)
        return list;
    deallocate(list);
    return NULL;
}

void work_list_free(WorkList *list)
{
    if (list)
        lock_free(list->lock);
    deallocate(list);
}

/* The caller holds the lock. New work cancels the old, so a channel has one at most. */
static Work *work_on(const WorkList *list, const char *channel)
{
    for (Work *work = list->first; work && *channel; work = work->next) {
        if (!work->cancelled && strcmp(work->channel, channel) == 0)
            return work;
    }
    return NULL;
}

static void cancel_channel(WorkList *list, const char *channel)
{
    Work *work = work_on(list, channel);
    if (work)
        work->cancelled = true;
}

/* Cancelled work is about to end, so a quick run of edits never fills the places. */
static int count_simulations(const WorkList *list)
{
    int count = 0;
    for (const Work *work = list->first; work; work = work->next) {
        if (work->kind == WORK_SIMULATION && !work->cancelled)
            count++;
    }
    return count;
}

static int64_t deadline_of(const Request *request)
{
    double milliseconds = request->numbers.within_ms;
    if (milliseconds <= 0 || milliseconds > LONGEST_MILLISECONDS)
        milliseconds = LONGEST_MILLISECONDS;
    return microseconds_now() + (int64_t)(milliseconds * MICROSECONDS_PER_MILLISECOND);
}

bool begin_work(Work *work, const Request *request, WorkKind kind)
{
    WorkList *list = request->works;
    *work = (Work){.request = request,
                   .kind = kind,
                   .channel = text_at(request->body, "channel"),
                   .deadline = deadline_of(request)};
    lock_take(list->lock);
    cancel_channel(list, work->channel);
    bool has_room = kind != WORK_SIMULATION || count_simulations(list) < MOST_SIMULATIONS;
    if (has_room) {
        work->next = list->first;
        list->first = work;
    }
    lock_release(list->lock);
    if (!has_room)
        refuse(request, "busy", "8 simulations are running already; try again when one ends");
    return has_room;
}

json_t *end_work(Work *work, json_t *reply)
{
    WorkList *list = work->request->works;
    lock_take(list->lock);
    Work **link = &list->first;
    while (*link != work)
        link = &(*link)->next;
    *link = work->next;
    lock_release(list->lock);

    /* A fight that has moved on must be told of, however late it was cancelled. */
    if (reply && work->kind == WORK_ONE_FIGHT)
        return reply;
    if (work->cancelled) {
        json_decref(reply);
        return refuse(work->request, "cancelled", "it was cancelled, or newer work took its place");
    }
    if (!reply && work->out_of_time)
        return refuse(work->request, "cancelled", "its time ran out before it had an answer");
    return reply;
}

bool note_progress(void *context, uint64_t finished, uint64_t total)
{
    Work *work = context;
    const Request *request = work->request;
    work->share = (double)finished / (double)total;
    if (request->progress && !request->progress(request->context, finished, total))
        work->cancelled = true;
    work->out_of_time = microseconds_now() >= work->deadline;
    return !work->cancelled && !work->out_of_time;
}

bool work_should_stop(void *context)
{
    return !note_progress(context, 0, 1);
}

json_t *route_progress(const Request *request)
{
    lock_take(request->works->lock);
    const Work *work = work_on(request->works, text_at(request->body, "channel"));
    json_t *share = work ? json_real(work->share) : json_null();
    lock_release(request->works->lock);
    return json_pack("{so}", "share", share);
}

json_t *route_cancel(const Request *request)
{
    lock_take(request->works->lock);
    cancel_channel(request->works, text_at(request->body, "channel"));
    lock_release(request->works->lock);
    return json_object();
}
