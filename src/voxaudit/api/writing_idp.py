"""Have a language model write IDP-Bench's scenarios."""

from contextlib import aclosing
from dataclasses import asdict
from pathlib import Path

from voxaudit.api import arguments
from voxaudit.api.arguments import Assistant, PathLike
from voxaudit.api.blocking import wait_for
from voxaudit.api.written import Written, account, open_log, write_lines
from voxaudit.core.protocols import NoProgress, Progress
from voxaudit.models.settings import Settings
from voxaudit.runs.workers import map_through
from voxaudit.stats.sampling import sampling_order
from voxaudit.studio.writer import REPEATS_ANOTHER, DroppedError, Writer, or_dropped
from voxaudit.suites.idp import data, pipeline
from voxaudit.suites.idp.scenario import Scenario
from voxaudit.text.duplicates import originals


def write_idp(
    seeds: PathLike,
    *,
    model: str | Assistant,
    out: PathLike,
    settings: Settings | None = None,
    limit: int | None = None,
    concurrency: int | None = None,
    progress: Progress | None = None,
) -> Written:
    """Turn PrivacyLens's seeds into IDP scenarios in the folder `out`. The same call resumes."""
    arguments.check_counts(limit=limit, concurrency=concurrency)
    sources = pipeline.read_seeds(Path(seeds))
    names = sampling_order(dict.fromkeys(sources, ()))[:limit]
    client = arguments.open_client(model, settings or Settings(), concurrency)
    client.check()
    writer = Writer(client, open_log(Path(out), "idp", client.name))
    advance = (progress or NoProgress()).stage("Writing", len(names))

    async def attempt(name: str) -> Scenario | DroppedError:
        return await or_dropped(pipeline.write_scenario(name, sources[name], writer))

    async def write_all() -> list[Scenario | DroppedError]:
        async with aclosing(client):
            return await map_through(names, attempt, client.concurrency, advance)

    found = dict(zip(names, wait_for(write_all()), strict=True))
    lost = {name: error for name, error in found.items() if isinstance(error, DroppedError)}
    whole = [scenario for scenario in found.values() if isinstance(scenario, Scenario)]
    for at, first in enumerate(originals(scenario.vignette for scenario in whole)):
        if first != at:
            lost[whole[at].id] = DroppedError("duplicates", REPEATS_ANOTHER)
    about = {"format": data.FORMAT, "written_by": client.name}
    kept = [about | {k: v for k, v in asdict(s).items() if v} for s in whole if s.id not in lost]
    write_lines(Path(out, data.WRITTEN), kept)
    return account(Path(out, data.WRITTEN), len(kept), lost, pipeline.STAGES)
