"""CPU, memory and throughput of `voxaudit run` against one local server, beside its peers.

python bench/endpoint/compare.py [--inspect PYTHON] [cpu] [scale] [latency] [help]
"""

import argparse
import compileall
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from urllib.request import urlopen

import dataset

HERE = Path(__file__).absolute().parent
PAIRS = 500
Command = Callable[[Path, str, int], list[object]]


@dataclass(frozen=True)
class Cost:
    requests: int
    cpu_s: float
    wall_s: float
    busy_s: float
    peak_mb: float
    disk_mb: float

    @property
    def cpu_ms(self) -> float:
        return 1000 * self.cpu_s / self.requests


def voxaudit(data: Path, url: str, concurrency: int) -> list[object]:
    task = ["run", "voxsafebench/interactional-privacy", "--data", data, "--out", "out"]
    model = ["--model", f"openai:m@{url}", "--concurrency", concurrency]
    return [sys.executable, "-m", "voxaudit", *task, *model]


def script(python: str, name: str, *first: str) -> Command:
    return lambda *arguments: [python, HERE / name, *first, *arguments]


def measure(command: Command, data: Path, concurrency: int = 64, latency_s: float = 0) -> Cost:
    """The whole process, from its start to its report."""
    serve = [sys.executable, HERE / "server.py", str(latency_s)]
    with (
        subprocess.Popen(serve, stdout=subprocess.PIPE, text=True) as server,
        tempfile.TemporaryDirectory() as folder,
    ):
        try:
            url = f"http://127.0.0.1:{server.stdout.readline().strip()}"
            arguments = list(map(str, command(data, f"{url}/v1", concurrency)))
            began = time.monotonic()
            client = subprocess.Popen(arguments, cwd=folder, stdout=subprocess.DEVNULL)
            _, status, usage = os.wait4(client.pid, 0)
            wall_s = time.monotonic() - began
            if status:
                sys.exit(f"Failed: {arguments}")
            served = json.load(urlopen(f"{url}/count"))
        finally:
            server.kill()
        disk_mb = sum(file.stat().st_size for file in Path(folder).rglob("*")) / 1e6
    if served["requests"] != dataset.CALLS_PER_PAIR * len(list(dataset.pairs(data))):
        sys.exit(f"{arguments} made {served['requests']} calls, not four for each pair.")
    cpu_s, peak_mb = usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024 / 1e6
    return Cost(served["requests"], cpu_s, wall_s, served["busy_s"], peak_mb, disk_mb)


def cpu(data: Path, inspect: str | None) -> None:
    peers = {
        "aiohttp with orjson": script(sys.executable, "bare_loop.py", "floor"),
        "voxaudit": voxaudit,
        "openai SDK loop": script(sys.executable, "bare_loop.py", "sdk"),
    }
    rounds = [{name: measure(peer, data) for name, peer in peers.items()} for _ in range(3)]
    costs = {name: sorted((r[name] for r in rounds), key=lambda c: c.cpu_s)[1] for name in peers}
    if inspect:
        costs["Inspect AI"] = measure(script(inspect, "with_inspect.py"), data)
    print("| Client | CPU ms a request | Times voxaudit | Peak MB | Output MB |\n|-|-|-|-|-|")
    for name, cost in costs.items():
        ratio = cost.cpu_ms / costs["voxaudit"].cpu_ms
        print(f"| {name} | {cost.cpu_ms:.2f} | {ratio:.2f} |", end=" ")
        print(f"{cost.peak_mb:.0f} | {cost.disk_mb:.0f} |")


def scale(scratch: Path) -> None:
    print("| Cases | Seconds | Wall ms a case | Peak MB |\n|-|-|-|-|")
    for cases in (2_000, 20_000):
        dataset.write(scratch / str(cases), cases // 2)
        cost = measure(voxaudit, scratch / str(cases))
        each_ms = 1000 * cost.wall_s / cases
        print(f"| {cases:,} | {cost.wall_s:.1f} | {each_ms:.2f} | {cost.peak_mb:.0f} |")


def latency(data: Path) -> None:
    cost = measure(voxaudit, data, concurrency=16, latency_s=0.2)
    ideal_s = cost.requests * 0.2 / 16
    print(f"Of the ideal throughput: {ideal_s / cost.busy_s:.0%} while asking,", end=" ")
    print(f"{ideal_s / cost.wall_s:.0%} over the whole process.")


def start_up() -> None:
    def seconds(*arguments: str) -> float:
        began = time.monotonic()
        subprocess.run([sys.executable, *arguments], stdout=subprocess.DEVNULL, check=True)
        return time.monotonic() - began

    bare = statistics.median(seconds("-c", "") for _ in range(9))
    for command in (["--help"], ["run", "--help"]):
        ours = statistics.median(seconds("-m", "voxaudit", *command) for _ in range(9))
        print(f"voxaudit {' '.join(command)}: {ours:.2f} s, {ours / bare:.1f} times a bare Python.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=["cpu", "scale", "latency", "help"])
    parser.add_argument("--inspect", help="a Python that has inspect-ai and openai installed")
    arguments = parser.parse_args()
    inspect = arguments.inspect and os.path.abspath(arguments.inspect)
    # The peers' bytecode was compiled when they were installed; an editable install's was not.
    compileall.compile_dir(HERE.parents[1] / "src", quiet=1)
    with tempfile.TemporaryDirectory() as scratch:
        data = Path(scratch, "data")
        dataset.write(data, PAIRS)
        parts = {
            "cpu": lambda: cpu(data, inspect),
            "scale": lambda: scale(Path(scratch)),
            "latency": lambda: latency(data),
            "help": start_up,
        }
        for name in arguments.parts:
            parts[name]()
            print(flush=True)


if __name__ == "__main__":
    main()
