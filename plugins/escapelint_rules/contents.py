"""What is, and isn't, put in the game."""

import re
from collections.abc import Iterator

from escapelint import (
    OPENERS,
    PRIZE,
    Context,
    Finding,
    Game,
    Kind,
    Lock,
    Missing,
    Related,
    Section,
    Speller,
    StaffStep,
    Thing,
    as_lines,
    fold,
    listed,
    quote,
    rule,
)

from .phrases import covered_by, explained, knock_on, purpose, twin_of
from .samples import ONE_BOX, ONE_BOX_SETUP, SOUND, game


@rule(
    "no-prize",
    "error",
    summary="Nothing contains or reveals EXIT.",
    explanation="The team escapes by finding EXIT. Put it in the last box or room, or let the last puzzle reveal it.",
    bad=game(f"{ONE_BOX}; Trophy is a prop", "Study contains Ruby and Red; Red contains Trophy"),
    good=game(f"{ONE_BOX}; Trophy is a prop", "Study contains Ruby and Red; Red contains Trophy and EXIT"),
)
def no_prize(context: Context) -> Iterator[Finding]:
    game = context.game
    if PRIZE in game.places_of or PRIZE in game.revealed_by:
        return
    door = game.door_named.get(game.locks[-1].target) if game.locks else None
    last = quote(door.target if door else game.locks[-1].target) if game.locks else "Last box"
    help = as_lines("put EXIT in the box or room that ends the game, for example", [f"{last} contains EXIT"])
    span = game.headers.get(Section.SETUP) or game.things[PRIZE].span
    yield context.finding(span, "nothing contains or reveals EXIT, so no team can escape", help, covers=["unsolvable"])


@rule(
    "empty-room",
    "error",
    summary="A room holds nothing, has no door or doorway, and is in no reveal.",
    explanation="Such a room has no part in the game, so a line of Setup may be lost. Fill the room, or remove it.",
    bad=game(f"{ONE_BOX}; Attic room", ONE_BOX_SETUP),
    good=game(
        f"{ONE_BOX}; Attic room",
        "Attic contains Ruby; Study contains Red; Red contains EXIT",
        "Attic found; Study found",
    ),
)
def empty_room(context: Context) -> Iterator[Finding]:
    empty = [thing for thing in context.game.things.values() if is_empty_room(context.game, thing)]
    speller = Speller(context.game.things if empty else ())
    for thing in empty:
        help = f'put something in it with a line like "{quote(thing.name)} contains Key" in Setup, or remove the room'
        if twin := twin_of(thing.name, speller):
            help = f"{twin} If not, {help}"
        yield context.finding(thing.span, f"the room {thing.name} is empty", help)


def is_empty_room(game: Game, thing: Thing) -> bool:
    if thing.kind is not Kind.ROOM or thing.name in game.contents or thing.name in game.doors_at:
        return False
    holds_loose_things = thing.name == game.start and any(other.loose for other in game.things.values())
    return thing.name not in game.reveals_needing and not holds_loose_things


@rule(
    "missing-item",
    "error",
    summary="A box, or a thing that a lock or reveal needs, is not placed, loose or revealed.",
    explanation="""
        Equipment says that the thing exists, but the team has no way to come by it. Place it in Setup, or say what
        reveals it. A second spelling in Equipment is a second thing, so check the name too. The keys of a decoy may
        be absent.
    """,
    bad=game(ONE_BOX, "Study contains Red; Red contains EXIT"),
    good=SOUND,
)
def missing_item(context: Context) -> Iterator[Finding]:
    game = context.game
    causes = [(cause, cause.what) for cause in context.analysis.causes if isinstance(cause.what, Missing)]
    absent = {missing.thing.name for _, missing in causes}
    speller = Speller(name for name in game.things if causes and name not in absent)
    steps = (step for step in game.staff_steps if causes and step.place)
    notes = {fold(part): step for step in steps for part in re.split(",? and |, ", step.text)}
    yield from explained(context)
    for cause, (thing, needed_by) in causes:
        if thing.name in game.explanations:
            continue
        users = [purpose(user) for user in needed_by]
        message = f"{thing.name} is nowhere in the game"
        if users and thing.kind is not Kind.BOX:
            message += f", but it is {'a key to' if isinstance(needed_by[0], Lock) else 'needed for'} {listed(users)}"
        related = [Related(user.span, "needed here") for user in needed_by if user.span[:2] != thing.span[:2]]
        message += knock_on(game, cause, [thing.name, *users])
        help = _how_to_supply(game, thing, speller, notes)
        yield context.finding(thing.span, message, help, related=related, covers=covered_by(cause.on_route))


def _how_to_supply(game: Game, thing: Thing, speller: Speller, notes: dict[str, StaffStep]) -> str:
    if Section.SETUP not in game.headers:
        return "put it in a room that the player can reach"
    name = quote(thing.name)
    if note := notes.get(fold(thing.name)):
        lead = f"the text after the colon on line {note.span.line} is only a note for staff; to place it, write"
        return as_lines(lead, [f"{quote(note.place or '')} contains {name}"])
    if twin := twin_of(thing.name, speller):
        lead = f"{twin} If not, "
    elif thing.fixed:
        lead = "even a fixed thing stands somewhere, so "
    else:
        lead = ""
    room = game.start or next((other.name for other in game.things.values() if other.kind is Kind.ROOM), None)
    if thing.kind is Kind.CODE:
        return as_lines(f"{lead}say in Equipment how the team learns it, for example", [f"Diary reveals {name}"])
    if room is None and thing.kind is not Kind.TOKEN:
        return f'{lead}put it in a box in Setup, or add "{name} found" to Search if it lies in the open'
    return as_lines(f"{lead}say in Setup where it goes, for example", [f"{quote(room or 'Desk')} contains {name}"])


@rule(
    "empty-box",
    "warning",
    summary="A box holds nothing and reveals nothing.",
    explanation="It gives the team nothing, so a line of Setup may be lost. If that is the joke, call it a decoy.",
    bad=game(f"{ONE_BOX}; Vase is a box", f"{ONE_BOX_SETUP}; Study contains Vase"),
    good=game(f"{ONE_BOX}; Vase is a box; Vase is a decoy", f"{ONE_BOX_SETUP}; Study contains Vase"),
)
def empty_box(context: Context) -> Iterator[Finding]:
    game = context.game
    for name, thing in game.things.items():
        if thing.kind is not Kind.BOX or thing.decoy or name in game.contents or name in game.reveals_needing:
            continue
        # A box that is nowhere has an error already.
        if thing.loose or name in game.places_of:
            help = f'put something in it, or add "{quote(name)} is a decoy" to Equipment'
            yield context.finding(thing.span, f"{name} holds nothing and reveals nothing", help)


@rule(
    "unused-item",
    "warning",
    summary="A key, token, tool, clue or code opens and reveals nothing.",
    explanation="""
        Players will spend time on it for nothing, or the puzzle that it belongs to is missing. Say what it is for,
        or call it a decoy or a prop. A numbered set of three or more gets one finding.
    """,
    bad=game(f"{ONE_BOX}; Map is a clue", f"{ONE_BOX_SETUP}; Study contains Map"),
    good=game(f"{ONE_BOX}; Map is a prop", f"{ONE_BOX_SETUP}; Study contains Map"),
)
def unused_item(context: Context) -> Iterator[Finding]:
    game = context.game
    used = {key.name for lock in game.locks for key in lock.keys}
    sets: dict[tuple[str, Kind], list[Thing]] = {}
    for name, thing in game.things.items():
        if thing.kind not in OPENERS or thing.decoy or name in used or name in game.reveals_needing:
            continue
        if name not in game.explanations:
            sets.setdefault((name.rstrip("0123456789"), thing.kind), []).append(thing)
        elif game.explanations[name].rule == context.rule:
            yield game.explanations[name]
    for things in sets.values():
        # A numbered set, such as six letters that only tell the story, is one decision for the owner.
        for first, *others in [things] if len(things) > 2 else [[thing] for thing in things]:
            names = listed(thing.name for thing in (first, *others))
            said = f"{first.kind}s {names} open and reveal" if others else f"{first.kind} {names} opens and reveals"
            help = (
                'say what it is for; or, in Equipment, call it "a prop" if it is scenery, or "a decoy" if it misleads'
            )
            related = [Related(other.span, "one of the set") for other in others]
            yield context.finding(
                first.span, f"the {said} nothing", help if game.headers else "remove it", related=related
            )
