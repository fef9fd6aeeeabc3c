"""A Ray cluster, with work or a local model spread over it."""

import logging
import os
import pickle
import socket
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from typing import Any, TypeVar
from urllib.parse import urlsplit

from voxaudit.core.errors import InputError, TransientModelError, VoxauditError, require_extra
from voxaudit.core.prompt import Prompt, Reply
from voxaudit.models.backend import Backend
from voxaudit.models.endpoint import CONNECT_TIMEOUT_S
from voxaudit.models.registry import open_backend
from voxaudit.models.settings import Settings
from voxaudit.models.spec import Spec

In = TypeVar("In")
Out = TypeVar("Out")


def connect(address: str) -> Any:
    """The `ray` module, joined to the cluster. The address "local" starts one on this machine."""
    require_extra("ray", "--ray")
    os.environ.setdefault("RAY_USAGE_STATS_ENABLED", "0")
    if address == "local":
        # Despite its name, this keeps Ray on loopback on every system.
        os.environ.setdefault("RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER", "0")
    elif address != "auto":
        _check_reachable(address)
    import ray

    if not ray.is_initialized():
        options: dict[str, Any] = {"include_dashboard": False} if address == "local" else {}
        try:
            ray.init(address, logging_level=logging.ERROR, log_to_driver=False, **options)
        except (ConnectionError, ValueError, RuntimeError) as error:
            raise InputError(
                f"Cannot join the Ray cluster at {address}: {error}. Give the head's HOST:PORT."
            ) from error
    return ray


def _check_reachable(address: str) -> None:
    """Raise InputError if the cluster is unreachable. Ray itself would retry for many minutes."""
    try:
        head = urlsplit(address if "://" in address else f"//{address}")
        if head.port is None:
            raise ValueError("it has no port")
        socket.create_connection((head.hostname, head.port), CONNECT_TIMEOUT_S).close()
    except (OSError, ValueError) as error:
        raise InputError(
            f"Cannot reach the Ray cluster at {address}: {error}. Give HOST:PORT, or local."
        ) from error


class _Replica:
    def __init__(self, spec: Spec, settings: Settings) -> None:
        self._backend = open_backend(spec, settings)

    async def reply(self, prompt: Prompt) -> Reply | VoxauditError:
        """The model's reply. A VoxauditError is returned, not raised, so that it keeps its type."""
        try:
            return await self._backend.reply(prompt)
        except VoxauditError as error:
            return error


class OnCluster(Backend):
    """A model on a Ray cluster: one copy for each GPU, or else each node. Dead copies restart."""

    def __init__(self, spec: Spec, settings: Settings, address: str) -> None:
        self._spec, self._settings, self._address = spec, settings, address
        self._here = open_backend(spec, settings)
        self.hears_audio, self.max_clip_s = self._here.hears_audio, self._here.max_clip_s
        self.only_transcribes, self.secrets = self._here.only_transcribes, self._here.secrets
        self.hosts = (*self._here.hosts, *([address] if address != "local" else []))
        self._ray = connect(address)
        self._gpus = int(self._ray.cluster_resources().get("GPU", 0))
        nodes = [
            node for node in self._ray.nodes() if node["Alive"] and node["Resources"].get("CPU")
        ]
        self._cores = int(min(node["Resources"]["CPU"] for node in nodes))
        self._load = Counter(dict.fromkeys(range(self._gpus or len(nodes)), 0))
        self.concurrency = self._here.concurrency * len(self._load)

    def check(self) -> None:
        self._here.check()

    @property
    def takes_tools(self) -> bool:
        return self._here.takes_tools

    @cached_property
    def _replicas(self) -> list[Any]:
        needs = {"num_gpus": 1} if self._gpus else {"num_cpus": self._cores}
        replica = self._ray.remote(max_restarts=-1, **needs)(_Replica)
        return [replica.remote(self._spec, self._settings) for _ in self._load]

    async def reply(self, prompt: Prompt) -> Reply:
        at = min(self._load, key=self._load.__getitem__)
        self._load[at] += 1
        try:
            answer = await self._replicas[at].reply.remote(prompt)
        except self._ray.exceptions.RayError as error:
            cause = str(error).strip().splitlines()[-1]
            raise TransientModelError(f"A Ray worker failed: {cause}") from error
        finally:
            self._load[at] -= 1
        if not isinstance(answer, Reply):
            raise answer
        return answer

    async def aclose(self) -> None:
        for replica in self.__dict__.pop("_replicas", ()):
            self._ray.kill(replica)


class _Worker:
    """A Ray actor. It lives from item to item, so the models that it loads stay loaded."""

    def __init__(self, work: Callable[[Any], Any]) -> None:
        self._work = work

    def __call__(self, row: dict[str, Any]) -> dict[str, Any]:
        try:
            return {"made": pickle.dumps(self._work(pickle.loads(row["item"])))}
        except VoxauditError as error:
            return {"made": pickle.dumps(error)}


def on_ray(
    work: Callable[[In], Out], items: Iterable[In], address: str, workers: int | None
) -> Iterator[Out]:
    """Do the work on a Ray cluster, and yield each result when it is done.

    Ray Data does an item again if its worker dies. Results are sent back, so no disk is shared.
    """
    ray = connect(address)
    from ray import data

    context = data.DataContext.get_current()
    context.enable_progress_bars = context.print_on_execution_start = False
    logging.getLogger("ray.data").setLevel(logging.ERROR)
    rows = [{"item": pickle.dumps(item)} for item in items]
    size = min(len(rows), workers or int(ray.cluster_resources()["CPU"]))
    made = data.from_items(rows, override_num_blocks=len(rows)).map(
        _Worker,
        fn_constructor_args=[work],
        compute=data.ActorPoolStrategy(size=size, max_tasks_in_flight_per_actor=1),
        num_cpus=1,
    )
    for batch in made.iter_batches(batch_size=None, batch_format="pyarrow", prefetch_batches=0):
        for result in map(pickle.loads, batch["made"].to_pylist()):
            if isinstance(result, VoxauditError):
                raise result
            yield result
