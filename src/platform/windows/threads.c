#include "platform/threads.h"

#include "platform/system.h"

#include <process.h>
#include <windows.h>

_Static_assert(sizeof(SRWLOCK) == sizeof(void *) && sizeof(CONDITION_VARIABLE) == sizeof(void *),
               "a bell holds each as a pointer");

uint32_t rw_core_count(void)
{
    return GetActiveProcessorCount(ALL_PROCESSOR_GROUPS);
}

static unsigned __stdcall run_thread(void *argument)
{
    const rw_thread *thread = argument;
    thread->work(thread->context, thread->worker);
    return 0;
}

bool rw_thread_start(rw_thread *thread)
{
    uintptr_t handle = _beginthreadex(NULL, RW_THREAD_STACK_BYTES, run_thread, thread,
                                      STACK_SIZE_PARAM_IS_A_RESERVATION, NULL);
    thread->handle = (HANDLE)handle; // NOLINT(performance-no-int-to-ptr)
    return handle != 0;
}

void rw_thread_join(rw_thread *thread)
{
    WaitForSingleObject(thread->handle, INFINITE);
    CloseHandle(thread->handle);
}

void rw_thread_yield(void)
{
    SwitchToThread();
}

void rw_bell_prepare(rw_bell *bell)
{
    InitializeSRWLock((SRWLOCK *)&bell->lock);
    InitializeConditionVariable((CONDITION_VARIABLE *)&bell->condition);
}

void rw_bell_release(rw_bell *bell)
{
    (void)bell;
}

void rw_bell_await(rw_bell *bell, const atomic_uint *number, unsigned last)
{
    SRWLOCK *lock = (SRWLOCK *)&bell->lock;
    AcquireSRWLockExclusive(lock);
    while (*number == last)
        SleepConditionVariableSRW((CONDITION_VARIABLE *)&bell->condition, lock, INFINITE, 0);
    ReleaseSRWLockExclusive(lock);
}

void rw_bell_ring(rw_bell *bell)
{
    SRWLOCK *lock = (SRWLOCK *)&bell->lock;
    AcquireSRWLockExclusive(lock);
    WakeAllConditionVariable((CONDITION_VARIABLE *)&bell->condition);
    ReleaseSRWLockExclusive(lock);
}
