"""`check --format json`."""

import json
from typing import Any

from ..engine.report import Report, Run
from ..model.finding import Finding
from ..play.moves import Go


def render_json(run: Run) -> str:
    return (
        json.dumps({"version": 1, "games": [_game(report) for report in run.reports]}, ensure_ascii=False, indent=2)
        + "\n"
    )


def _game(report: Report) -> dict[str, Any]:
    game: dict[str, Any] = {"path": report.path, "verdict": report.verdict, "search": report.search}
    if report.losing_play is not None:
        game["losing_play"] = [
            {"go": move.room} if isinstance(move, Go) else {"unlock": move.target, "with": move.key}
            for move in report.losing_play
        ]
    return game | {"findings": [_finding(finding) for finding in report.findings]}


def _finding(finding: Finding) -> dict[str, Any]:
    return {
        "rule": finding.rule,
        "severity": finding.severity,
        **finding.span._asdict(),
        "message": finding.message,
        "help": finding.help,
        "related": [{**other.span._asdict(), "message": other.message} for other in finding.related],
    }
