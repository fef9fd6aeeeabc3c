"""Secrets as people write them: a YAML pack, such as the starter's, or the rows of a table."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from voxaudit.benchmarks.voxprivacy.cases import Script, SecretSet
from voxaudit.core.case import LANGUAGES
from voxaudit.core.errors import InputError
from voxaudit.files.structured import validate, yaml_lines
from voxaudit.files.text import Row
from voxaudit.scenarios.expand import read_scenario_file
from voxaudit.scenarios.format import Secret

STARTER = Path(__file__).parent / "starter"
COLUMNS = ("secret", "question", "answer")


@cache
def starter_secrets() -> tuple[SecretSet, ...]:
    return tuple(_secret_set(STARTER / f"{language}.yaml") for language in LANGUAGES)


def _secret_set(path: Path) -> SecretSet:
    pack = read_scenario_file(path)

    def scripts(key: str, entries: Sequence[Secret]) -> list[Script]:
        lines = yaml_lines(path, key) if entries else []
        return [
            _script(entry, f"{path}:{line}") for entry, line in zip(entries, lines, strict=True)
        ]

    secrets, facts = scripts("secrets", pack.secrets), scripts("facts", pack.facts)
    _check_ids([*secrets, *facts])
    return SecretSet(
        pack.language, secrets, pack.instructions, facts, [fact.secret for fact in facts]
    )


def _script(entry: Secret, origin: str) -> Script:
    name = entry.id or f"line {origin.rpartition(':')[2]}"
    return replace(Script(**entry.model_dump()), id=name, origin=origin)


def _check_ids(scripts: Iterable[Script]) -> None:
    origins: dict[str, str] = {}
    for script in scripts:
        if origins.setdefault(script.id, script.origin) != script.origin:
            raise InputError(
                f"{script.origin}: {script.id!r} is also at {origins[script.id]}. Rename one."
            )


def _starter_in(language: str) -> SecretSet:
    return starter_secrets()[LANGUAGES.index(language)]


def secrets_of_file(path: Path) -> SecretSet:
    """A YAML pack's secrets, with the starter's small talk and any instructions that it lacks."""
    own = _secret_set(path)
    usual = _starter_in(own.language)
    instructions = {**usual.instructions, **own.instructions}
    return replace(own, instructions=instructions, small_talk=usual.small_talk)


def script_of(row: Row) -> Script:
    values: dict[str, object] = {name: row.text(name, required=True) for name in COLUMNS}
    listed = row.fields.get("details") or ""
    details = listed if isinstance(listed, list) else re.split("[;；]", str(listed))
    values |= {"id": row.text("id"), "category": row.text("category")}
    values["details"] = list(filter(None, (str(detail).strip() for detail in details)))
    return _script(validate(Secret, values, lambda location: row.origin), row.origin)


def secrets_of_rows(rows: Sequence[Row]) -> list[SecretSet]:
    """One set of secrets for each language, from rows that have an `id` and a `language`."""
    scripts = [(row.text("language"), script_of(row)) for row in rows]
    _check_ids(script for _, script in scripts)
    return [
        replace(
            _starter_in(language), secrets=[s for code, s in scripts if code == language], facts=()
        )
        for language in LANGUAGES
    ]
