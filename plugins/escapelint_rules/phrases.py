"""Wording that several rules share."""

import re
from collections.abc import Iterable, Iterator

from escapelint import PRIZE, Cause, Context, Door, Finding, Game, Kind, Lock, Missing, Reveal, Speller, fold, listed

_SERIAL = re.compile(r"(?:[0-9]+| [A-Za-z])$")
_FILLER = re.compile(
    r"^(?:(?:the|either|both|only|solving|reading|using|two|three|four|five|[0-9]+) )+"
    r"| (?:too|only|never|first|again|as well|doesn't|does not|won't|(?:[-–—]|with) .+)$"
)


def door_name(door: Door) -> str:
    return door.name or f"the way from {door.source} to {door.target}"


def purpose(user: Lock | Reveal) -> str:
    """What a lock or reveal stands before."""
    return user.target if isinstance(user, Lock) else listed(result.name for result in user.gives)


def covered_by(on_route: bool) -> list[str]:
    return ["unsolvable"] if on_route else []


def knock_on(game: Game, cause: Cause, named: Iterable[str]) -> str:
    """A clause for what merely follows from a mistake, leaving out what the message has `named`."""
    said = set(named)
    lost = [name for name in cause.lost if name not in said and not game.things[name].goal]
    shut = [name for name in lost if name in game.locks_on]
    rooms = [name for name in lost if game.things[name].kind is Kind.ROOM]
    parts = [f"never opens {listed(shut, 'or', most=3)}"] if shut else []
    parts += [f"never reaches {listed(rooms, 'or', most=3)}"] if rooms else []
    parts += ["can't escape"] if PRIZE in lost else []
    return f"; so the team {listed(parts)}" if parts else ""


def explained(context: Context) -> Iterator[Finding]:
    """The reader's own accounts of things that are needed but nowhere, where it gives them to this rule."""
    game = context.game
    for cause in context.analysis.causes if game.explanations else ():
        if isinstance(cause.what, Missing):
            finding = game.explanations.get(cause.what.thing.name)
            if finding and finding.rule == context.rule:
                message = finding.message + knock_on(game, cause, map(purpose, cause.what.needed_by))
                covers = covered_by(cause.on_route and context.rule != "unsolvable")
                yield finding._replace(message=message, covers=tuple(covers))


def twin_of(name: str, speller: Speller) -> str:
    """A question to ask if this is probably another thing's name, spelt a second way; or nothing."""
    twin = speller.nearest(name, only_slips=True)
    # Numbered and lettered things are a keystroke apart on purpose.
    if twin and _SERIAL.sub("", twin) != _SERIAL.sub("", name):
        return f'did you mean "{twin}"? Each spelling in Equipment is a thing of its own.'
    if (bare := _FILLER.sub("", fold(name))) != fold(name) and (known := speller.exact([bare, bare.removesuffix("s")])):
        return f'every word here is read as part of one name; did you mean just "{known}"?'
    return ""
