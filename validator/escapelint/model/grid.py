"""What a game that is laid out on a grid has, beyond its locks and keys. None of it affects a verdict."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Literal, NamedTuple


class Heading(StrEnum):
    NORTH = "north"
    SOUTH = "south"
    EAST = "east"
    WEST = "west"
    UP = "up"
    DOWN = "down"

    @property
    def opposite(self) -> "Heading":
        headings = list(Heading)
        return headings[headings.index(self) ^ 1]


class Sight(NamedTuple):
    """Something that a player in a room can see, but that is no move. `heading` is where a deadly room lies."""

    kind: Literal["person", "deadly room", "deadly item", "heavy item"]
    name: str
    description: str = ""
    heading: Heading | None = None


class Cell(NamedTuple):
    """A room on a floor plan. `room` is its name in the game, if it is part of it. `links` say where they lead."""

    label: str
    room: str | None = None
    start: bool = False
    goal: bool = False
    deadly: bool = False
    keys: tuple[str, ...] = ()
    goal_items: tuple[str, ...] = ()
    people: tuple[str, ...] = ()
    links: tuple[str, ...] = ()


class Side(NamedTuple):
    """What lies between two cells. A `removed wall` is an opening where the author asked for a wall."""

    kind: Literal["wall", "opening", "door", "locked door", "removed wall"]
    label: str = ""
    keys: tuple[str, ...] = ()


class Level(NamedTuple):
    """One storey of one map, counted from 0. Cells are by column and row, from the north-west corner.

    `sides` has each side of each cell, except where there is nothing. A map that isn't `in_play` can't be got to.
    """

    map: str
    number: int
    cells: Mapping[tuple[int, int], Cell]
    sides: Mapping[tuple[int, int, Heading], Side]
    in_play: bool = True
