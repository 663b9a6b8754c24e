"""Which folders are worlds, and which files they have."""

import os
from collections.abc import Iterator

from escapelint import EscapelintError, Files

GAME = "game.json"
PRESETS = "presets.json"
_FOLDERS = ("maps", "inventories", "characters", "links")


def inside(folder: str, name: str) -> str:
    return name if folder == "." else f"{folder.rstrip('/')}/{name}"


def json_files(world: str, kind: str, files: Files) -> Iterator[str]:
    folder = inside(world, kind)
    for name in files.names(folder):
        # An editor's lock file or a Mac's resource fork is named after a map, but isn't one.
        if name.lower().endswith(".json") and not name.startswith((".#", "._", "~$")):
            yield inside(folder, name)


def world_at(folder: str, files: Files) -> str | None:
    """The world that a folder is, or is one of the parts of."""
    if _is_world(folder, files):
        return folder
    if os.path.basename(os.path.abspath(folder)) not in _FOLDERS:
        return None
    parent = os.path.normpath(os.path.join(folder, os.pardir))
    return parent if _is_world(parent, files) else None


def world_of(path: str, files: Files) -> str | None:
    folder, name = os.path.split(path)
    world = world_at(folder or ".", files)
    is_elsewhere = world == (folder or ".") and name not in (GAME, PRESETS, "escapelint.toml")
    return None if is_elsewhere else world


def _is_world(folder: str, files: Files) -> bool:
    """Other programs have a game.json too, so the contents decide. A world that has lost a part is still one."""
    game = inside(folder, GAME)
    has_game = files.exists(game)
    if has_game and _has_words(game, files, b"playerstart", b"coords"):
        return True
    if not has_game and not files.exists(inside(folder, PRESETS)):
        return False
    return any(
        _has_words(path, files, b"default-side-vertical")
        or (has_game and _has_words(path, files, b'"places"', b'"coords"', b'"preset"'))
        for path in json_files(folder, "maps", files)
    )


def _has_words(path: str, files: Files, *words: bytes) -> bool:
    """A world saved as UTF-16 must still be found, to be told so."""
    try:
        data = files.data(path).replace(b"\0", b"").lower()
    except EscapelintError:
        return False
    return all(word in data for word in words)
