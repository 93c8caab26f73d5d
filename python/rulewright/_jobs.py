"""Long jobs, which Ctrl-C must be able to stop."""

import threading
from collections.abc import Callable

from rulewright._native import Callbacks, CData, Progress, Struct, ffi, whole
from rulewright.errors import Messages

_PATIENCE_SECONDS = 0.5


def thread_count(threads: int | None) -> int:
    """As the library takes it, where 0 is every core."""
    return 0 if threads is None else whole("threads", threads, 1, 2**31)


def run_job(
    ctype: str,
    job: Callable[..., int],
    definition: Struct,
    progress: Progress | None,
    *first: CData,
) -> CData:
    """What the job creates. `definition` holds all that the job needs, and takes its rw_progress.

    A job can be cancelled only between its runs, and one run of huge armies takes minutes. So it
    has a thread of its own, which an interrupted caller leaves to finish that run."""
    messages, callbacks, out = Messages(), Callbacks(), ffi.new(f"{ctype} **")
    is_done, is_abandoned = threading.Event(), threading.Event()
    statuses: list[int] = []

    def report(done: int, total: int) -> None:
        if is_abandoned.is_set():
            raise KeyboardInterrupt
        if progress:
            progress(done, total)

    def work() -> None:
        try:
            statuses.append(job(*first, definition.pointer, messages.handle, out))
        finally:
            is_done.set()

    definition.set(progress=callbacks.progress(report))
    definition.hold(callbacks)
    try:
        threading.Thread(target=work, daemon=True).start()
        # In short waits, since the system may give the signal to another thread.
        while not is_done.wait(_PATIENCE_SECONDS):
            pass
    except BaseException:
        is_abandoned.set()
        is_done.wait(_PATIENCE_SECONDS)
        raise
    callbacks.reraise()
    messages.require(statuses[0])
    return out[0]
