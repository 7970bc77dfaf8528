/* The rest of the library sees only ISO C. A file that needs POSIX includes this before anything else. */
#ifndef PLATFORM_POSIX_FEATURES_H
#define PLATFORM_POSIX_FEATURES_H

#define _XOPEN_SOURCE 700
#define _DARWIN_C_SOURCE /* Without it, macOS hides the count of processors. */

#endif
