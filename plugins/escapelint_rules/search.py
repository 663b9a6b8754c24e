"""The Search section, as the reference simulator plays it."""

from collections.abc import Iterator

from escapelint import (
    PRIZE,
    Context,
    EarlyStep,
    Edit,
    Finding,
    Fix,
    Game,
    Kind,
    Outcome,
    Related,
    SearchStep,
    Section,
    Shortfall,
    Span,
    as_lines,
    listed,
    quote,
    rule,
    step_lines,
)

from .samples import ONE_BOX, ONE_BOX_SETUP, SOUND, game

_DOOR = "Hall is the start; Hall connects to Porch; Oak door connects Hall and Study; Brass key opens Oak door"
_DOOR_SETUP = "Porch contains Brass key; Study contains EXIT"
_TWO_ROOMS = f"{ONE_BOX}; Attic room", "Attic contains Ruby; Study contains Red; Red contains EXIT"


def _steps_that(context: Context, outcome: Outcome) -> list[SearchStep]:
    if not context.game.search:
        return []
    played = zip(context.game.search, context.analysis.simulation.outcomes, strict=True)
    return [step for step, result in played if result is outcome]


@rule(
    "found-too-early",
    "error",
    summary="Search finds or uses a thing that the team can't get to yet.",
    explanation="""
        Such a Search cheats, and so proves nothing. The simulator skips the step. Move it after the steps that
        clear the way. What is in a box, or is revealed, needs no step at all.
    """,
    bad=game(_DOOR, _DOOR_SETUP, "Study found; Porch found"),
    good=game(_DOOR, _DOOR_SETUP, "Porch found; Study found"),
)
def found_too_early(context: Context) -> Iterator[Finding]:
    for early in context.analysis.early_steps:
        message, help = _too_early(context.game, early)
        related = [
            Related(step.span, "skipped too, as a result") for step in early.knock_on if step.span != early.step.span
        ]
        yield context.finding(
            early.step.span, message, help, related=related, covers=["search-fails"] * early.spoils_search
        )


def _too_early(game: Game, early: EarlyStep) -> tuple[str, str]:
    name, target, obstacle = early.step.thing, early.step.target, early.obstacle
    help = (
        as_lines("these steps have to come first", step_lines(early.first))
        if early.first
        else "move this step later, or remove it"
    )
    if target is not None:
        why = f"doesn't have {name} in hand" if obstacle == name else f"can't get to {target}"
        return f"{name} can't be used on {target} yet: the team {why}", help
    kind = game.things[name].kind
    holders = [place.container for place in game.places_of.get(name, ())]
    if kind not in (Kind.ROOM, Kind.DOOR) and not any(game.things[holder].kind is Kind.ROOM for holder in holders):
        if holders:
            return (
                f"{name} can't be found yet: it is inside {holders[0]}, which the team hasn't opened",
                f"remove this step; the team gets {name} when {holders[0]} opens",
            )
        if name in game.revealed_by:
            needs = listed(need.name for need in game.revealed_by[name][0].needs)
            return (
                f"{name} can't be found yet: it is revealed by {needs}",
                "remove this step; a reveal happens by itself",
            )
        return f"{name} can't be found: it is nowhere in the game", "place it in Setup, or remove this step"
    if obstacle is None:
        why = (
            "there is no way to it from where the team is"
            if kind is Kind.ROOM
            else "the team can't walk to it and back"
        )
    elif game.things[obstacle].kind is Kind.ROOM:
        why = f"the team has to get to {obstacle} first"
    else:
        why = f"{obstacle} is still shut"
    return f"{name} can't be found yet: {why}", help


@rule(
    "search-fails",
    "error",
    summary='The game can be won, but Search doesn\'t reach "Escaped!".',
    explanation="""
        Search is the walkthrough that staff rely on, so it should work. The finding says what is still shut and which
        steps to add. `escapelint solve` writes a whole Search that escapes.
    """,
    bad=game(*_TWO_ROOMS, "Study found"),
    good=game(*_TWO_ROOMS, "Study found; Attic found"),
)
def search_fails(context: Context) -> Iterator[Finding]:
    game, short = context.game, context.analysis.shortfall
    if short is None:
        return
    span = game.search[-1].span if game.search else game.headers[Section.SEARCH]
    lines = list(step_lines(short.steps))
    help = as_lines(
        "add to the end of Search" if short.can_be_added else "replace the steps of Search with these", lines
    )
    fixes = []
    if short.can_be_added and span.path in game.sources:
        last_line = game.sources[span.path].line(span.line)
        end = Span(span.path, span.line, len(last_line) + 1, span.line, len(last_line) + 1)
        fixes.append(Fix("Add the missing steps", (Edit(end, "".join(f"\n{line}" for line in lines)),)))
    yield context.finding(span, f'Search doesn\'t reach "Escaped!": {_what_is_left(short)}', help, fixes=fixes)


def _what_is_left(short: Shortfall) -> str:
    parts = (
        [f"it uses up {listed((f'{move.key} on {move.target}' for move in short.wasted), most=3)}"]
        if short.wasted
        else []
    )
    if short.shut:
        parts.append(f"{listed(short.shut)} {'is' if len(short.shut) == 1 else 'are'} still shut")
    if short.can_be_added and (unfound := [step.thing for step in short.steps if step.target is None]):
        parts.append(f"it never finds {listed(unfound, 'or')}")
    return ", and ".join(parts) or f"it leaves the team with no way to {PRIZE}"


@rule(
    "missing-search",
    "warning",
    summary="There is no Search section.",
    explanation="""
        The game is still proved safe or not, but there is no walkthrough to replay. `escapelint solve` prints one to
        paste in.
    """,
    bad=game(ONE_BOX, ONE_BOX_SETUP, None),
    good=SOUND,
)
def missing_search(context: Context) -> Iterator[Finding]:
    game = context.game
    if game.search is None and Section.SETUP in game.headers:
        help = "`escapelint solve` prints one to paste in"
        yield context.finding(game.headers[Section.SETUP], "this game has a Setup, but no Search to replay", help)


@rule(
    "found-twice",
    "warning",
    summary="Search finds what it already has.",
    explanation="""
        The step does nothing, so another thing may have been meant. Remove it. Walking back to a room through doors
        is fine.
    """,
    bad=game(*_TWO_ROOMS, "Attic found; Ruby found; Study found"),
    good=game(*_TWO_ROOMS, "Attic found; Study found"),
)
def found_twice(context: Context) -> Iterator[Finding]:
    for step in _steps_that(context, Outcome.REPEAT):
        yield context.finding(step.span, f"the team has already found {step.thing}", "remove this step")


@rule(
    "steps-after-escape",
    "warning",
    summary="Search goes on after the prize.",
    explanation="""
        The team escapes sooner than the walkthrough expects, so it may be skipping part of the game. If that is as
        meant, remove the later steps.
    """,
    bad=game(
        f"{ONE_BOX}; Attic room; Map is a prop", f"{ONE_BOX_SETUP}; Attic contains Map", "Study found; Attic found"
    ),
    good=game(
        f"{ONE_BOX}; Attic room; Map is a prop", f"{ONE_BOX_SETUP}; Attic contains Map", "Attic found; Study found"
    ),
)
def steps_after_escape(context: Context) -> Iterator[Finding]:
    if steps := _steps_that(context, Outcome.AFTER_ESCAPE):
        which = "this step" if len(steps) == 1 else f"this step and the {len(steps) - 1:,} after it"
        help = f"if the game isn't meant to be over yet, the prize is too easy to reach; otherwise remove {which}"
        yield context.finding(steps[0].span, f"the team has escaped before {which}", help)


@rule(
    "loose-item",
    "warning",
    summary="In a game with a start, Search finds a thing that Setup never places.",
    explanation="""
        The thing is taken to lie in the start room, which may hide a lost line of Setup and make the game easier than
        it is. Say where it goes.
    """,
    bad=game("Study is the start; Ruby opens Red", "Study contains Red; Red contains EXIT", "Ruby found"),
    good=game("Study is the start; Ruby opens Red", ONE_BOX_SETUP),
)
def loose_item(context: Context) -> Iterator[Finding]:
    game = context.game
    if game.start is None:
        return
    for name, step in {step.thing: step for step in reversed(game.search or ()) if step.target is None}.items():
        if game.things[name].loose:
            help = as_lines("say in Setup where it goes", [f"{quote(game.start)} contains {quote(name)}"])
            yield context.finding(step.span, f"Setup never places {name}, so it is taken to lie in {game.start}", help)
