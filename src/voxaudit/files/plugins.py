"""What other packages add through the entry points `voxaudit.suites`, `.models` and `.judges`."""

from importlib.metadata import EntryPoint, entry_points
from typing import Any, Literal

from voxaudit.core.errors import InputError


def plugins(kind: Literal["suites", "models", "judges"]) -> dict[str, EntryPoint]:
    """The installed plugins of a kind, by name.

    None is imported until it is named, so a broken one affects only its own users.
    """
    return {entry.name: entry for entry in entry_points(group=f"voxaudit.{kind}")}


def load_plugin(entry: EntryPoint) -> Any:
    try:
        return entry.load()
    except Exception as error:
        raise InputError(
            f"The plugin {entry.name!r} of {package_of(entry)} cannot be loaded: "
            f"{type(error).__name__}: {error}. Mend or uninstall that package."
        ) from error


def package_of(entry: EntryPoint) -> str:
    return f"{entry.dist.name} {entry.dist.version}" if entry.dist else entry.value
