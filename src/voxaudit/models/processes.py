"""Spread work over this machine's cores, in a pool of processes."""

import os
import signal
import threading
import time
import warnings
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from itertools import islice
from typing import TypeVar

from voxaudit.core.errors import RunStoppedError

In = TypeVar("In")
Out = TypeVar("Out")
_ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")


def in_processes(work: Callable[[In], Out], items: Iterable[In], workers: int) -> Iterator[Out]:
    """Yield each result when it is done. It needs loky, which the `voices` extra has.

    Only two items for each worker are taken at a time, so memory stays flat.
    """
    from loky import BrokenProcessPool, ProcessPoolExecutor

    queue = iter(items)
    # loky replaces a worker whose memory has grown, as it does with each voice. Nothing is lost.
    warnings.filterwarnings("ignore", "A worker (stopped|was restarted)", module="loky")
    # Unlike the standard pool, loky does not import the caller's script again in each process.
    pool = ProcessPoolExecutor(
        workers, initializer=_start_worker, initargs=(os.getpid(),), env=_ONE_THREAD
    )
    running: set[Future[Out]] = set()
    try:
        while True:
            more = islice(queue, 2 * workers - len(running))
            running |= {pool.submit(work, item) for item in more}
            if not running:
                return
            done, running = wait(running, return_when=FIRST_COMPLETED)
            yield from (future.result() for future in done)
    except BrokenProcessPool as error:
        raise RunStoppedError(
            "A worker died, perhaps for lack of memory. Try fewer --workers."
        ) from error
    finally:
        pool.shutdown(kill_workers=True)


def _start_worker(parent: int) -> None:
    """Make a worker ignore Ctrl-C, which its parent handles, and exit when the parent dies."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def follow_parent() -> None:
        while os.getppid() == parent:
            time.sleep(1)
        os._exit(1)

    threading.Thread(target=follow_parent, daemon=True).start()
