/* `fray serve`: the page and its JSON API, which docs/web.md describes. */
#ifndef APP_SERVE_SERVE_H
#define APP_SERVE_SERVE_H

#include "app.h"

enum { MOST_BODY_BYTES = 8 << 20, MOST_SERVED_TRIALS = 200000, MOST_OPEN_FIGHTS = 16 };

/* A route returns its reply, or NULL with `error` filled in. It borrows the request. */
typedef json_t *Route(json_t *request, fray_error *error);

/* routes.c */
Route *route_for(const char *name);
json_t *refuse(fray_error *error, const char *code, const char *message);
fray_scenario *scenario_in(const json_t *request, fray_error *error); /* never reads a file */
uint64_t seed_in(const json_t *request);

/* work.c: what takes long, and can be watched and cancelled. */
Route route_sim, route_balance, route_progress, route_cancel;
void cancel_all_work(void);

/* fights.c */
Route route_watch, route_open, route_play, route_close;
void close_all_fights(void);

/* Made by the build. Without Node, the page only says how to get it. */
extern const char page_html[], page_script[], page_style[];

#endif
