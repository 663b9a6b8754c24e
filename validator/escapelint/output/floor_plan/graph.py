"""A floor plan in the languages of graphs. They have no walls, so it is the rooms and the ways between them."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ...model.grid import Heading, Side
from ..terminal import visible
from .sheets import Sheet, Square, about, beyond, coordinates, fitted

_FILLS = {"kills": "#f6cfcb", "unreachable": "#cbd2d9", "start": "#d5f0d5", "goal": "#d3e6fb"}
_STROKES = {"removed wall": "#e12d39", "locked door": "#d98e04"}
# The room that Graphviz gives each square, in inches.
_ACROSS, _DOWN = 3.8, 1.8


class _Way(NamedTuple):
    source: str
    target: str
    label: str
    colour: str | None


def render_dot(sheets: list[Sheet]) -> str:
    lines = [
        "graph {",
        "  layout=neato splines=true",
        '  node [shape=box, style=filled, fontname="sans-serif", fontsize=11]',
    ]
    lines.append('  edge [fontname="sans-serif", fontsize=9]')
    top = 0.0
    for number, sheet in enumerate(sheets):
        lines.append(f'  t{number} [label={_dot([sheet.title])}, shape=plain, style="", pos="0,{-top:g}!"]')
        for square in sheet.cells:
            x, y = _ACROSS * sheet.columns[square[0]], top + 1 + _DOWN * sheet.rows[square[1]]
            label, fill = _dot(_room_lines(sheet, square)), _fill(sheet, square) or "#faf6ec"
            lines.append(f'  {_node(number, square)} [label={label}, fillcolor="{fill}", pos="{x:g},{-y:g}!"]')
        for way in _ways(number, sheet):
            look = f', color="{way.colour}", penwidth=3' if way.colour else ""
            lines.append(f"  {way.source} -- {way.target} [label={_dot(fitted(way.label, 18, 4))}{look}]")
        top += 1 + _DOWN * (max(sheet.rows.values()) + 1)
    return "\n".join([*lines, "}\n"])


def render_mermaid(sheets: list[Sheet]) -> str:
    lines = ["flowchart LR"]
    for number, sheet in enumerate(sheets):
        lines.append(f"  subgraph t{number}[{_mermaid([sheet.title])}]")
        lines += (f"    {_node(number, square)}[{_mermaid(_room_lines(sheet, square))}]" for square in sheet.cells)
        lines.append("  end")
        fills = ((square, _fill(sheet, square)) for square in sheet.cells)
        lines += (f"  style {_node(number, square)} fill:{fill},color:#1f2933" for square, fill in fills if fill)
    ways = (way for number, sheet in enumerate(sheets) for way in _ways(number, sheet))
    for place, way in enumerate(ways):
        lines.append(f"  {way.source} ---{f'|{_mermaid([way.label])}|' if way.label else ''} {way.target}")
        lines += [f"  linkStyle {place} stroke:{way.colour},stroke-width:3px"] if way.colour else []
    return "\n".join([*lines, ""])


def _ways(number: int, sheet: Sheet) -> Iterator[_Way]:
    def way(square: Square, target: str, side: Side, lead: str = "") -> _Way:
        label = ": ".join(filter(None, [lead, "" if side.kind == "opening" else about(side)]))
        return _Way(_node(number, square), target, label, _STROKES.get(side.kind))

    for square, heading, side in sheet.edges():
        if side and side.kind != "wall" and beyond(square, heading) in sheet.cells:
            yield way(square, _node(number, beyond(square, heading)), side)
    for square in sheet.cells:
        # A map's levels are in order, so the one above is the next sheet.
        if side := dict(sheet.stairs(square)).get(Heading.UP):
            yield way(square, _node(number + 1, square), side, "up")


def _node(number: int, square: Square) -> str:
    return f"r{number}_{square[0]}_{square[1]}"


def _room_lines(sheet: Sheet, square: Square) -> list[str]:
    facts = (line for fact in sheet.facts(square) for line in fitted(fact, 26, 3))
    return [visible(sheet.cells[square].label), coordinates(square), *facts]


def _fill(sheet: Sheet, square: Square) -> str | None:
    facts = sheet.facts(square)
    return next((fill for fact, fill in _FILLS.items() if fact in facts), None)


def _dot(lines: list[str]) -> str:
    escaped = (re.sub(r'["\\]', r"\\\g<0>", line.replace("&", "&amp;")) for line in lines)
    return '"' + "\\n".join(escaped) + '"'


def _mermaid(lines: list[str]) -> str:
    escaped = (re.sub(r"[^\w ,.()=]|[_ﬂ]|(?<=direction) ", lambda match: f"#{ord(match[0])};", line) for line in lines)
    return '"' + "<br>".join(escaped) + '"'
