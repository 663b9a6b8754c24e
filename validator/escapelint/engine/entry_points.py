"""Lists installed plugins.

importlib.metadata does this too, but importing it would be a fifth of a whole run.
"""

import os
import sys
from collections.abc import Iterator


def entry_points(group: str) -> list[tuple[str, str, str]]:
    """Each entry point's distribution, name and target, sorted."""
    found: dict[str, list[tuple[str, str, str]]] = {}
    for folder in filter(None, sys.path):
        try:
            names = sorted(os.listdir(folder))
        except OSError:
            continue
        for name in names:
            if name.endswith((".dist-info", ".egg-info")):
                distribution = name.rpartition(".")[0].partition("-")[0].lower().replace("_", "-")
                if distribution not in found:
                    declared = _declared(os.path.join(folder, name, "entry_points.txt"), group)
                    found[distribution] = [(distribution, *entry) for entry in declared]
    return sorted(entry for entries in found.values() for entry in entries)


def _declared(path: str, group: str) -> Iterator[tuple[str, str]]:
    try:
        with open(path, encoding="utf-8") as file:
            section = file.read().partition(f"[{group}]")[2].partition("\n[")[0]
    except (FileNotFoundError, NotADirectoryError):
        return
    for line in section.splitlines():
        name, equals, target = line.partition("=")
        if equals and not name.lstrip().startswith(("#", ";")):
            yield name.strip(), target.partition("[")[0].strip()
