"""Draws each level of a game that is laid out on a grid."""

from ...analysis.analysis import Analysis
from ...model.errors import EscapelintError
from ...model.game import Game
from .graph import render_dot, render_mermaid
from .sheets import sheets_of
from .svg import render_svg
from .text import render_text

_RENDERERS = {None: render_text, "svg": render_svg, "dot": render_dot, "mermaid": render_mermaid}


def render_floor_plan(game: Game, analysis: Analysis, format: str | None) -> str:
    """With no format, the plan is plain text. A game with errors is drawn as far as it could be read."""
    if game.floor_plan is None:
        raise EscapelintError(f"{game.path} has no floor plan: only a world on a grid has one; leave out --map")
    sheets = sheets_of(game.floor_plan(), analysis)
    if not sheets:
        game.require_valid()
    return _RENDERERS[format](sheets)
