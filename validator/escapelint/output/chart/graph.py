"""A chart, before it is written in any format. All its text is plain, and ready to be shown."""

from dataclasses import dataclass, field
from enum import Enum, StrEnum
from typing import NamedTuple

from ...model.game import Kind


class Extra(StrEnum):
    """What a node can be, besides a thing in the game."""

    ALL_OF = "all of"
    ANY_OF = "any of"
    REASON = "reason"


class Mood(Enum):
    """How a node stands out, as its fill, its border and its text colour."""

    BROKEN = "#ffe0e0", "#cc0000", "#aa0000"
    ASIDE = "#ffffff", "#999999", "#666666"


class Line(Enum):
    NEEDED = "needed"
    ALTERNATIVE = "alternative"
    HOLDS = "holds"
    WALK = "walk"
    WALK_BOTH_WAYS = "walk both ways"
    REASON = "reason"


class Shape(NamedTuple):
    """One look, as each format spells it."""

    fill: str
    graphviz: str
    mermaid: tuple[str, str]


INK, FAINT, RED = "#222222", "#999999", "#cc0000"
ROOM_FILL, ROOM_BORDER = "#f6f6f4", "#bbbbbb"
SHAPES: dict[Kind | Extra, Shape] = {
    Kind.ROOM: Shape("#e2e2de", "house", ("[/", "\\]")),
    Kind.DOOR: Shape("#e8d8c0", "hexagon", ("{{", "}}")),
    Kind.BOX: Shape("#ffe8c2", "box3d", ("[[", "]]")),
    Kind.KEY: Shape("#fff6b0", "ellipse", ("([", "])")),
    Kind.REUSABLE_KEY: Shape("#fff6b0", "octagon", ("(", ")")),
    Kind.TOKEN: Shape("#fff6b0", "cylinder", ("[(", ")]")),
    Kind.TOOL: Shape("#d4efe8", "component", ("[\\", "/]")),
    Kind.CLUE: Shape("#dcebfb", "note", (">", "]")),
    Kind.CODE: Shape("#e8defa", "tab", ("[/", "/]")),
    Kind.PROP: Shape("#ffffff", "box", ("[", "]")),
    Kind.PRIZE: Shape("#c9f0c9", "doublecircle", ("(((", ")))")),
    Extra.ALL_OF: Shape("#d9d9d9", "circle", ("((", "))")),
    Extra.ANY_OF: Shape("#ffffff", "diamond", ("{", "}")),
    Extra.REASON: Shape("#ffe0e0", "box", ("[", "]")),
}


@dataclass
class Node:
    """`lines` are its name, and `details` the small print below. `cluster` is the id of the room that it is in."""

    id: str
    sort: Kind | Extra
    lines: list[str]
    details: list[str] = field(default_factory=list)
    cluster: str | None = None
    mood: Mood | None = None
    is_bottleneck: bool = False


class Edge(NamedTuple):
    source: str
    target: str
    line: Line = Line.NEEDED
    label: str = ""
    broken: bool = False


@dataclass
class Chart:
    """`last` is the id of the node that a play gets to last."""

    title: list[str]
    last: str = ""
    clusters: dict[str, str] = field(default_factory=dict)
    nodes: list[Node] = field(default_factory=list)
    edges: list[Edge] = field(default_factory=list)
    figures: list[str] = field(default_factory=list)

    def by_cluster(self) -> dict[str | None, list[Node]]:
        groups: dict[str | None, list[Node]] = {cluster: [] for cluster in (*self.clusters, None)}
        for node in self.nodes:
            groups[node.cluster].append(node)
        return groups
