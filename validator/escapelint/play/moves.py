"""The two moves that a team can make."""

from typing import NamedTuple


class Go(NamedTuple):
    room: str


class Unlock(NamedTuple):
    target: str
    key: str


Move = Go | Unlock

# Moves with the walking left out: each Go enters a new room, and the team walks wherever the next move needs it.
Plan = tuple[Move, ...]


class IllegalMove(ValueError):
    """Its message says why, in the game's own names."""
