"""Wheel build hook: ships each grammar's LALR tables, so that no run has to build them."""

import runpy
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BuildTables(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        package = Path(self.root, "grammar", "escapelint_grammar")
        tables = runpy.run_path(str(package / "tables.py"))
        self._scratch = tempfile.TemporaryDirectory()
        for grammar in sorted(package.glob("*.lark")):
            saved = Path(tables["save_tables"](grammar.stem, self._scratch.name))
            build_data["force_include"][str(saved)] = f"{package.name}/{saved.name}"
