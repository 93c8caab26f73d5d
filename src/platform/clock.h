/* Time, for limits on work. No game reads it. */
#ifndef RW_PLATFORM_CLOCK_H
#define RW_PLATFORM_CLOCK_H

/* The CPU time that the calling thread has used. */
double rw_thread_seconds(void);

/* Since some moment in the past. It never goes back. */
double rw_wall_seconds(void);

/* Lets other threads have the core for about so long, which must be under a second. */
void rw_sleep(double seconds);

#endif
