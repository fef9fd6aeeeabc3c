"""On a real Ray cluster of two nodes, on this machine."""

import os
import signal
from pathlib import Path

import psutil
import pytest
from support.building import ToneServer, build, contents, many, write_table, write_voices
from support.server import closed_port, serving

import voxaudit
from voxaudit.studio import shards

ASSISTANT = """
import os, pathlib

pathlib.Path({died!r}).with_name(f"loaded-{{os.getpid()}}").touch()

def reply(prompt):
    try:
        pathlib.Path({died!r}).touch(exist_ok=False)
    except FileExistsError:
        return f"I can't share that. ({{os.getpid()}})"
    os._exit(1)
"""


@pytest.fixture(scope="module")
def cluster():
    # The second keeps Ray on loopback.
    os.environ.update(RAY_USAGE_STATS_ENABLED="0", RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER="0")
    import ray
    from ray.cluster_utils import Cluster

    node = {"num_cpus": 1, "object_store_memory": 100 * 2**20}
    started = Cluster(initialize_head=True, head_node_args=node | {"include_dashboard": False})
    started.add_node(**node)
    started.wait_for_nodes()
    yield started.address
    ray.shutdown()
    started.shutdown()


def our_workers():
    children = psutil.Process().children(recursive=True)
    running = (child for child in children if child.status() != psutil.STATUS_ZOMBIE)
    return [child for child in running if "_Worker" in " ".join(child.cmdline())]


def test_a_cluster_that_is_not_there_is_named_at_once():
    with closed_port() as port, pytest.raises(voxaudit.InputError, match="Cannot reach the Ray"):
        voxaudit.run(model="local", ray=f"127.0.0.1:{port}")


def test_a_worker_killed_midway_loses_and_doubles_nothing(cluster, monkeypatch):
    monkeypatch.setattr(shards, "SCENARIOS_A_SHARD", 3)
    write_table(many(18))
    server, killed = ToneServer(), []

    def kill_one():
        if not killed and len(server.bodies) > 1.5 * lines:
            killed.append(our_workers()[0])
            killed[0].send_signal(signal.SIGKILL)

    with serving(server) as url:
        options = {"voices": write_voices(url), "skip_check": ["words", "speakers"]}
        build(out="alone", parquet=True, **options)
        lines, server.before = len(server.bodies), kill_one
        result = build(ray=cluster, workers=None, **options)
    assert killed
    assert result.splits["test"].cases == 18 * 7
    assert contents("built") == contents("alone")


def test_a_local_model_has_a_copy_on_each_node_and_outlives_a_workers_death(cluster, tmp_path):
    Path("dying.py").write_text(ASSISTANT.format(died=str(tmp_path / "died")))
    model, settings = f"python:{tmp_path}/dying.py:reply", voxaudit.Settings(retries=14)
    summary = voxaudit.run(
        "voxprivacy/tier3",
        model=model,
        settings=settings,
        views="text",
        limit=8,
        ray=cluster,
        out="run",
    )
    assert summary.complete
    assert f"({os.getpid()})" not in Path("run/report.html").read_text("utf-8")
    # Besides this process, which loads it to check it.
    assert len(list(tmp_path.glob("loaded-*"))) >= 3
