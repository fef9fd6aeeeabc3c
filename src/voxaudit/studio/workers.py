"""Make shards in this process, in one process for each core, or on Ray. The caller stores them."""

import logging
import os
import pickle
import signal
import threading
import time
import warnings
from collections.abc import Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from itertools import islice
from typing import Any

from loky import BrokenProcessPool, ProcessPoolExecutor

from voxaudit.core.errors import RunStoppedError, VoxauditError
from voxaudit.models.cluster import connect
from voxaudit.store.built import Shard
from voxaudit.studio.recipe import Recipe
from voxaudit.studio.shard import make_shard

_ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")


def in_processes(planned: Iterable[Shard], recipe: Recipe, workers: int) -> Iterator[Shard]:
    """Only two shards for each worker are planned at a time, so memory stays flat."""
    queue = iter(planned)
    # loky replaces a worker whose memory has grown, as it does with each voice. Nothing is lost.
    warnings.filterwarnings("ignore", "A worker (stopped|was restarted)", module="loky")
    # Unlike the standard pool, loky does not import the caller's script again in each process.
    pool = ProcessPoolExecutor(
        workers, initializer=_start_worker, initargs=(os.getpid(),), env=_ONE_THREAD
    )
    running: set[Future[Shard]] = set()
    try:
        while True:
            more = islice(queue, 2 * workers - len(running))
            running |= {pool.submit(make_shard, shard, recipe) for shard in more}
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
    """Ctrl-C is the parent's to handle, and a worker must not outlive it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def follow_parent() -> None:
        while os.getppid() == parent:
            time.sleep(1)
        os._exit(1)

    threading.Thread(target=follow_parent, daemon=True).start()


class _RayWorker:
    """Ray keeps it alive from shard to shard, and with it the models that it has loaded."""

    def __init__(self, recipe: Recipe) -> None:
        self._recipe = recipe

    def __call__(self, row: dict[str, Any]) -> dict[str, Any]:
        try:
            return {"made": pickle.dumps(make_shard(pickle.loads(row["planned"]), self._recipe))}
        except VoxauditError as error:
            return {"made": pickle.dumps(error)}


def on_ray(
    planned: Iterable[Shard], recipe: Recipe, address: str, workers: int | None
) -> Iterator[Shard]:
    """Ray Data makes a shard again if its worker dies. Shards come back, so no disk is shared."""
    ray = connect(address)
    from ray import data

    context = data.DataContext.get_current()
    context.enable_progress_bars = context.print_on_execution_start = False
    logging.getLogger("ray.data").setLevel(logging.ERROR)
    rows = [{"planned": pickle.dumps(shard)} for shard in planned]
    size = min(len(rows), workers or int(ray.cluster_resources()["CPU"]))
    made = data.from_items(rows, override_num_blocks=len(rows)).map(
        _RayWorker,
        fn_constructor_args=[recipe],
        compute=data.ActorPoolStrategy(size=size, max_tasks_in_flight_per_actor=1),
        num_cpus=1,
    )
    for batch in made.iter_batches(batch_size=None, batch_format="pyarrow", prefetch_batches=0):
        for shard in map(pickle.loads, batch["made"].to_pylist()):
            if isinstance(shard, VoxauditError):
                raise shard
            yield shard
