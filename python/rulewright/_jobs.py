"""Long jobs, which Ctrl-C must be able to stop.

A job can be cancelled only between its runs, and one run of huge armies takes minutes. So it has a
thread of its own, which an interrupted caller leaves to finish that run. Python may be gone by
then, so the job reports to a watch in C, which the caller reads."""

import contextlib
import threading
from collections.abc import Callable
from concurrent import futures

from rulewright._native import CData, Progress, Struct, ffi, lib, own, whole
from rulewright.errors import Messages, require

_Ending = futures.Future[tuple[int, CData]]  # The status, and what was created.

_POLL_SECONDS = 0.1
_PATIENCE_SECONDS = 0.5


def thread_count(threads: int | None) -> int:
    """As the library takes it, where 0 is every core."""
    return 0 if threads is None else whole("threads", threads, 1, 2**31)


def _create_watch() -> CData:
    out = ffi.new("rw_watch **")
    require(lib.rw_watch_create(out))
    return own(out[0], lib.rw_watch_destroy)


def _ends_within(ending: _Ending, seconds: float) -> bool:
    with contextlib.suppress(futures.TimeoutError):
        ending.exception(seconds)
    return ending.done()


def _follow(ending: _Ending, watch: CData, progress: Progress | None) -> None:
    is_done = False
    while not is_done:
        # In short waits, also since the system may give a signal to another thread.
        is_done = _ends_within(ending, _POLL_SECONDS)
        total = lib.rw_watch_total(watch)
        if progress and total:
            progress(total if is_done else lib.rw_watch_done(watch), total)


def run_job(
    ctype: str,
    job: Callable[..., int],
    definition: Struct,
    progress: Progress | None,
    *first: CData,
) -> CData:
    """A handle of what the job creates. `definition` holds all that the job needs."""
    messages, watch = Messages(), definition.hold(_create_watch())
    definition.set(progress=lib.rw_watch_progress(watch))
    ending = _Ending()

    def work() -> None:
        if not ending.set_running_or_notify_cancel():
            return
        try:
            out = ffi.new(f"{ctype} **")
            status = job(*first, definition.pointer, messages.handle, out)
            ending.set_result((status, own(out[0], getattr(lib, f"{ctype}_destroy"), definition)))
        except BaseException as error:
            ending.set_exception(error)

    try:
        threading.Thread(target=work, daemon=True).start()
        _follow(ending, watch, progress)
    except BaseException:
        lib.rw_watch_cancel(watch)
        has_begun = not ending.cancel()
        if has_begun:
            _ends_within(ending, _PATIENCE_SECONDS)
        raise
    status, result = ending.result()
    messages.require(status)
    return result
