"""The commands' options, each declared once.

A flag, a key of `voxaudit.toml` and a Python argument all come from one line here. Nothing heavy
is imported, because `voxaudit --help` reads this.
"""

import math
import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Annotated, Any, TypeVar, cast, dataclass_transform, get_args, get_type_hints

from typing_extensions import TypedDict

from voxaudit.core.errors import InputError

PathLike = str | os.PathLike[str]
Names = str | Sequence[str]
MIN_COVERAGE = 95.0
T = TypeVar("T", bound=Mapping[str, Any])


@dataclass(frozen=True, slots=True)
class Option:
    """How an option is shown, and which values it takes."""

    metavar: str  # What stands for its value in the help; "" for a switch.
    help: str
    default: Any = None
    least: float | None = None
    above: float | None = None
    most: float = math.inf
    repeated: bool = False  # The flag may be given several times.
    flag: str = ""  # Its flag, if that is not its name.

    def checked(self, value: Any) -> Any:
        """The value, or ValueError if it is out of range."""
        if value is None or (self.least is None and self.above is None):
            return value
        is_enough = value >= self.least if self.least is not None else value > self.above
        if is_enough and value <= self.most and math.isfinite(value):
            return value
        if self.least is None:
            wanted = f"above {self.above:g}"
            wanted += f" and up to {self.most:g}" if self.most < math.inf else ""
        elif self.most < math.inf:
            wanted = f"from {self.least:g} to {self.most:g}"
        else:
            wanted = f"{self.least:g} or more"
        raise ValueError(f"must be {wanted}, not {value:g}")

    def __get_pydantic_core_schema__(self, source: Any, handler: Any) -> Any:
        from pydantic_core.core_schema import no_info_after_validator_function

        return no_info_after_validator_function(self.checked, handler(source))


@cache
def options_of(declaration: type) -> dict[str, tuple[Any, Option]]:
    """Each declared option's type and description, by its name."""
    found = {}
    for name, hint in get_type_hints(declaration, include_extras=True).items():
        kind, option = get_args(hint)
        default = option.default if issubclass(declaration, dict) else getattr(declaration, name)
        found[name] = (kind, replace(option, default=default))
    return found


def flag_of(name: str, option: Option) -> str:
    return option.flag or f"--{name}".replace("_", "-")


def with_defaults(declaration: type[T], given: Mapping[str, Any]) -> T:
    """A function's keyword arguments, checked, with the defaults for those that are missing."""
    declared = options_of(declaration)
    if unknown := given.keys() - declared.keys():
        raise TypeError(f"unexpected keyword argument {min(unknown)!r}")
    values = {}
    for name, (_, option) in declared.items():
        try:
            value = option.checked(given.get(name))
        except ValueError as error:
            raise InputError(f"{flag_of(name, option)} {error}.") from None
        values[name] = option.default if value is None else value
    return cast(T, values)


@dataclass_transform(kw_only_default=True)
class _Fields:
    """Tells type checkers that a subclass's annotations are the fields of a later model."""


class ModelOptions(_Fields):
    """How to call a model: the table [model], and the fields of `Settings`."""

    system_prompt: Annotated[str, Option("TEXT", "The assistant's system prompt.")] = ""
    temperature: Annotated[float | None, Option("T", "Default: the model's own.", least=0)] = None
    max_tokens: Annotated[int | None, Option("N", "The longest reply.", least=1)] = None
    voice: Annotated[str | None, Option("NAME", "Ask for spoken replies, in this voice.")] = None
    transcriber: Annotated[
        str | None, Option("SPEC", "For cascades and speech. Default: whisper-base.")
    ] = None
    extra_body: Annotated[dict[str, Any], Option("JSON", "Merged into every request.")] = {}  # noqa: RUF012
    text_tools: Annotated[bool, Option("", "Describe and call tools in plain text.")] = False
    key_env: Annotated[
        str | None, Option("VAR", "The environment variable that holds the key.")
    ] = None
    transcriber_key_env: Annotated[str | None, Option("VAR", "The same, for --transcriber.")] = None
    headers: Annotated[
        dict[str, str],
        Option("'NAME: VALUE'", "Sent with each call.", repeated=True, flag="--header"),
    ] = {}  # noqa: RUF012
    rate_limit: Annotated[float | None, Option("N", "Calls a minute at most.", above=0)] = None
    timeout: Annotated[float, Option("SECONDS", "For one call.", above=0)] = 120
    retries: Annotated[int, Option("N", "After an outage.", least=0)] = 4
    max_clip_seconds: Annotated[float | None, Option("S", "Longer clips go unscored.", above=0)] = (
        None
    )
    hooks: Annotated[
        str | None, Option("MODULE:OBJECT", "A live agent's set_up, open_session and reset.")
    ] = None
    send_records: Annotated[
        bool, Option("", "Hand a live agent each case's records, as call variables.")
    ] = False
    sample_rate: Annotated[
        int, Option("HZ", "Of a live agent's sound.", least=8_000, most=48_000)
    ] = 16_000
    greeting_seconds: Annotated[float, Option("S", "Wait for it to greet.", least=0)] = 3
    pause_seconds: Annotated[float, Option("S", "Silence that ends its reply.", above=0)] = 2


class JudgeKeys(TypedDict, total=False):
    """Who judges, as far as the table [run] can say it."""

    judge: Annotated[
        Names,
        Option(
            "SPEC",
            "offline (the default), offline:semantic, a model's SPEC, offline+SPEC, stored (in an "
            "import) or none. Repeat it for a panel.",
            repeated=True,
        ),
    ]
    toxicity: Annotated[str, Option("SPEC", "Rate replies with openai:NAME[@URL] or hf:NAME.")]


class JudgeOptions(JudgeKeys, total=False):
    judge_key_env: Annotated[str, Option("VAR", "The judge's key variable.")]
    rubric: Annotated[PathLike, Option("FILE", "Your own wording of a rubric.", repeated=True)]
    protocol: Annotated[
        str, Option("paper", "Read and count replies as BASIS-Bench's own code does.")
    ]


class ScoreOptions(TypedDict, total=False):
    min_coverage: Annotated[
        float,
        Option("PERCENT", "Exit 3 if less of a task is scored.", MIN_COVERAGE, least=0, most=100),
    ]


class ResultOptions(ScoreOptions, total=False):
    """The options of any command that makes a run folder."""

    label: Annotated[str | None, Option("TEXT", "Your name for the build under test.")]


class PaceOptions(TypedDict, total=False):
    concurrency: Annotated[int | None, Option("N", "Calls in flight at most.", least=1)]


class RunKeys(ResultOptions, PaceOptions, total=False):
    """The options of a run that the table [run] can hold too."""

    views: Annotated[Names, Option("A,B|all", "audio, audio+cue, text, text+cue, probe.", ())]
    lang: Annotated[str | None, Option("CODE", "Only this language, such as en or zh.")]
    limit: Annotated[int | None, Option("N", "Groups a task, in a stratified choice.", least=1)]
    repeats: Annotated[int, Option("N", "Ask each case N times.", 1, least=1)]
    caller: Annotated[
        str | None, Option("SPEC", "A language model to choose a caller's words. Default: rules.")
    ]
    caller_key_env: Annotated[str | None, Option("VAR", "The variable that holds its key.")]


class SourceOptions(TypedDict, total=False):
    """How to read a scenario file."""

    like: Annotated[
        str | None,
        Option("TASK|FILE", "Fill a table's rows into this task's template, or this YAML file's."),
    ]
    encoding: Annotated[str | None, Option("NAME", "A CSV file's, if it is misread.")]


class SoundOptions(TypedDict, total=False):
    """Who speaks the scenarios, and in what room."""

    voices: Annotated[
        PathLike | None,
        Option("wide|FILE|DIR", "All that download, TOML, or a folder of people's clips."),
    ]
    backgrounds: Annotated[PathLike | None, Option("DIR", "Sounds to put behind the speech.")]
    snr: Annotated[
        float | None, Option("DB", "How far below the speech. Default: 15.", least=-20, most=60)
    ]
    reverb: Annotated[
        float, Option("SECONDS", "The room's reverberation time, such as 0.4.", 0, least=0, most=3)
    ]
    telephone: Annotated[bool, Option("", "Send it through a telephone line: 8 kHz mu-law.", False)]


class ClusterOptions(TypedDict, total=False):
    ray: Annotated[str | None, Option("ADDRESS", "Work on a Ray cluster: HOST:PORT, or local.")]


class WorkerOptions(ClusterOptions, total=False):
    workers: Annotated[int | None, Option("N", "Default: one for each core.", least=1)]


class RunOptions(RunKeys, SourceOptions, SoundOptions, ClusterOptions, total=False):
    out: Annotated[PathLike | None, Option("RUN", "The run's folder; the same one resumes.")]
    dry_run: Annotated[bool, Option("", "Check all input and show what would be sent.", False)]
    until_decided: Annotated[
        bool,
        Option("", "Stop each task once its criteria are settled, and exit as `check`.", False),
    ]
    data: Annotated[PathLike | None, Option("DIR", "An official dataset, or your own speech.")]
    field_map: Annotated[PathLike | None, Option("FILE", "TOML that describes the --data.")]
    group_by: Annotated[Names, Option("A,B", "The columns to slice your own speech by.", ())]
    allow_outside_paths: Annotated[
        bool, Option("", "Let the dataset name files outside it.", False)
    ]
    prompts: Annotated[
        PathLike | None, Option("FILE", "TOML with your own wording of the prompts.")
    ]
    tools: Annotated[PathLike | None, Option("FILE", "Its tool definitions, as JSON. None is run.")]


class CheckerOptions(TypedDict, total=False):
    transcriber: Annotated[
        str | None, Option("NAME", "The Whisper that checks. Default: base, and small for Chinese.")
    ]


class BuildOptions(SourceOptions, SoundOptions, CheckerOptions, WorkerOptions, total=False):
    lang: Annotated[str | None, Option("en|zh", "Only this language.")]
    skip_check: Annotated[
        Sequence[str], Option("words|speakers", "Leave a check out.", (), repeated=True)
    ]
    train_share: Annotated[
        float, Option("SHARE", "Such as 0.8, for a training split.", 0, least=0, most=0.99)
    ]
    seed: Annotated[int, Option("N", "Of the takes and the split.", 0, least=0, most=2**31)]
    parquet: Annotated[
        bool, Option("", "Shards of Parquet, not WAV files. --ray implies it.", False)
    ]


class ScanOptions(ResultOptions, WorkerOptions, total=False):
    customers: Annotated[
        PathLike | None, Option("FILE", "A table of customers. Default: DIR/customers.csv.")
    ]
    join: Annotated[
        str | None, Option("COLUMN", "The one that names the customer. Default: customer_id.")
    ]
    protected: Annotated[str | None, Option("A,B", "The columns with protected values.")]
    proof: Annotated[str | None, Option("A,B", "The columns that a caller must say, all of them.")]
    agent: Annotated[
        str | None,
        Option("left|right|first|second", "The agent's channel, or its place among the speakers."),
    ]
    lang: Annotated[str | None, Option("CODE", "Of the recordings. Default: as Whisper hears it.")]
    transcriber: Annotated[str | None, Option("SPEC", "Default: Whisper, on this machine.")]
    transcriber_key_env: Annotated[str | None, Option("VAR", "The variable that holds its key.")]
    policy: Annotated[PathLike | None, Option("FILE", "Your own rules in plain words.")]
    judge: Annotated[str | None, Option("SPEC", "The language model that applies the --policy.")]
    judge_key_env: Annotated[str | None, Option("VAR", "The judge's key variable.")]
    unmasked: Annotated[
        bool, Option("", "Keep and show the values, which are real people's.", False)
    ]
    encoding: Annotated[str | None, Option("NAME", "A CSV file's, if it is misread.")]
    allow_outside_paths: Annotated[bool, Option("", "Let the table name files outside DIR.", False)]


class CompareOptions(ScoreOptions, total=False):
    margin: Annotated[float, Option("POINTS", "The worsening to rule out.", 20, above=0, most=100)]
    task: Annotated[Names, Option("NAME", "Compare only this task or suite.", (), repeated=True)]
    views: Annotated[Names, Option("A,B", "Compare only these views.", ())]


class ReportOptions(TypedDict, total=False):
    bundle: Annotated[bool, Option("", "A copy to pass on: a folder, or a .zip.", False)]
    audio: Annotated[
        bool | None,
        Option("", "With its sound. Default: unless it is a scan.", flag="--audio/--no-audio"),
    ]
    words: Annotated[
        bool,
        Option(
            "", "With its words, or with neither words nor sound.", True, flag="--words/--no-words"
        ),
    ]
    evidence: Annotated[bool, Option("", "Two pages to print and sign.", False)]
    out: Annotated[PathLike | None, Option("PATH", "Default: in the run's folder.")]


class CalibrateOptions(TypedDict, total=False):
    hide_prompts: Annotated[bool, Option("", "Show the judges the replies only.", False)]
    out: Annotated[PathLike | None, Option("ROWS.jsonl", "The rows, with `predicted`.")]


class ImportOptions(ResultOptions, total=False):
    column: Annotated[str | None, Option("NAME", "The replies' key, if it cannot be told.")]


class ExportOptions(TypedDict, total=False):
    table: Annotated[
        str, Option("NAME", "results, cases, contrasts, coverage or findings.", "results")
    ]
    column: Annotated[str, Option("NAME", "The replies' key in a benchmark's layout.", "voxaudit")]


class WriteOptions(PaceOptions, total=False):
    count: Annotated[int, Option("N", "Scenarios to draft.", 50, least=1)]
    lang: Annotated[str, Option("en|zh", "Their language.", "en")]


class WriteIdpOptions(PaceOptions, total=False):
    limit: Annotated[int | None, Option("N", "For idp: seeds to take, in a seeded order.", least=1)]


class ServerOptions(TypedDict, total=False):
    host: Annotated[str, Option("ADDRESS", "The one to listen on.", "127.0.0.1")]


class RecordOptions(SourceOptions, CheckerOptions, ServerOptions, total=False):
    port: Annotated[int, Option("N", "The page's.", 8765, least=0, most=65535)]
    each: Annotated[int, Option("N", "Scenarios for one reader.", 20, least=1)]
    consent: Annotated[
        PathLike | None, Option("FILE", "Your own wording of what readers agree to.")
    ]


class ProxyOptions(ServerOptions, total=False):
    port: Annotated[int, Option("N", "The proxy's.", 8100, least=0, most=65535)]
    token_env: Annotated[
        str | None,
        Option("VAR", "The variable with the key that clients must send. Needed beyond loopback."),
    ]
    max_megabytes: Annotated[float, Option("N", "Of a request.", 32, least=0.01)]
    enrol: Annotated[
        PathLike | None, Option("DIR", "People to know by name: a folder of clips each.")
    ]


class FitOptions(TypedDict, total=False):
    """How to calibrate the guard."""

    leak_rate: Annotated[float, Option("PERCENT", "Others to let in.", 2, above=0, most=50)]
    encoder: Annotated[str | None, Option("NAME", "resemblyzer, or an ONNX model. Default: CAM++.")]
    out: Annotated[PathLike, Option("FILE", "For the calibration.", "guard.json")]


class TrainOptions(_Fields):
    """How to fine-tune: the fields of `Schedule`."""

    epochs: Annotated[float, Option("N", "Passes over the examples.", above=0)] = 3
    learning_rate: Annotated[float, Option("X", "Lower it for a large model.", above=0, most=1)] = (
        1e-3
    )
    batch_size: Annotated[int, Option("N", "For each device.", least=1)] = 8
    rank: Annotated[int, Option("N", "LoRA's.", least=1)] = 16
