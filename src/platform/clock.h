/* Time, for limits on work. No game reads it. */
#ifndef RW_PLATFORM_CLOCK_H
#define RW_PLATFORM_CLOCK_H

/* The CPU time that the calling thread has used. */
double rw_thread_seconds(void);

#endif
