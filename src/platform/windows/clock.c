#include "platform/clock.h"

#include <windows.h>

#define FILETIME_TICKS_PER_SECOND 1e7

static double seconds_in(FILETIME time)
{
    ULARGE_INTEGER ticks = {.LowPart = time.dwLowDateTime, .HighPart = time.dwHighDateTime};
    return (double)ticks.QuadPart / FILETIME_TICKS_PER_SECOND;
}

double rw_thread_seconds(void)
{
    FILETIME created, ended, in_kernel = {0}, in_program = {0};
    GetThreadTimes(GetCurrentThread(), &created, &ended, &in_kernel, &in_program);
    return seconds_in(in_kernel) + seconds_in(in_program);
}

double rw_wall_seconds(void)
{
    LARGE_INTEGER ticks, ticks_per_second;
    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&ticks_per_second);
    return (double)ticks.QuadPart / (double)ticks_per_second.QuadPart;
}

void rw_sleep(double seconds)
{
    Sleep(1 + (DWORD)(seconds * 1000));
}
