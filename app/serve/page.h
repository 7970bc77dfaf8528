/* The page's files, which the build makes. Without Node, the page only says how to get it. */
#ifndef APP_SERVE_PAGE_H
#define APP_SERVE_PAGE_H

extern const char page_html[], page_script[], page_style[];

#endif
