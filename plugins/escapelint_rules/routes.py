"""Locks that don't stand between the team and the prize."""

from collections.abc import Iterator

from escapelint import PRIZE, Context, Finding, Game, Related, listed, quote, rule

from .samples import ONE_BOX, ONE_BOX_SETUP, game

_SIDE_BOX = f"{ONE_BOX}; Jade opens Green; Trophy is a prop"
_SIDE_BOX_SETUP = f"{ONE_BOX_SETUP}; Study contains Jade and Green; Green contains Trophy"
_GARDEN = "Hall is the start; Oak door connects Hall and Study; Brass key opens Oak door; Hall connects to Garden"
_GARDEN_SETUP = "Garden contains Brass key; Study contains EXIT"


@rule(
    "leads-nowhere",
    "warning",
    summary="A locked box or door has no part in any route to the prize, and isn't optional.",
    explanation="""
        Teams can skip it, which is a pity if it is the finale. Put something in it that the team needs, or call it
        optional or a decoy. What only leads to an optional box, or lies inside one, is left alone.
    """,
    bad=game(_SIDE_BOX, _SIDE_BOX_SETUP),
    good=game(f"{_SIDE_BOX}; Green is optional", _SIDE_BOX_SETUP),
)
def leads_nowhere(context: Context) -> Iterator[Finding]:
    game, analysis = context.game, context.analysis
    # With the prize out of reach, the route that was meant isn't known.
    if not game.locks or not analysis.is_within_reach(PRIZE):
        return
    extras = [name for name, thing in game.things.items() if thing.optional or thing.decoy]
    useful = analysis.on_a_route_to([PRIZE, *extras]) | _inside(game, extras)
    for target, locks in game.locks_on.items():
        if target not in useful and analysis.can_open(target):
            message = f"opening {target} brings the team no nearer to escaping, so it can be skipped"
            help = f'let it guard something that the team needs, or add "{quote(target)} is optional" to Equipment'
            yield context.finding(locks[0].span, message, help)


def _inside(game: Game, boxes: list[str]) -> set[str]:
    inside, pending = set(boxes), list(boxes)
    while pending:
        names = {place.item.name for place in game.contents.get(pending.pop(), ())} - inside
        inside |= names
        pending += names
    return inside


@rule(
    "bypassed-lock",
    "warning",
    summary="The team can get to both sides of a locked door without its keys, by a way that has no lock.",
    explanation="The door's puzzle can be skipped. Close the way round, or take the lock off.",
    bad=game(f"{_GARDEN}; Garden connects to Study", _GARDEN_SETUP, "Garden found; Study found"),
    good=game(_GARDEN, _GARDEN_SETUP, "Garden found; Study found"),
)
def bypassed_lock(context: Context) -> Iterator[Finding]:
    game = context.game
    for door, (start, *between, end) in context.analysis.bypasses if game.doors else ():
        assert door.name is not None
        way = f"by way of {listed(between, most=4)}" if between else "directly"
        message = f"{door.name} can be bypassed: the team can get from {start} to {end} {way}, through no lock"
        last = between[-1] if between else start
        doorways = [other for other in game.doors_at[end] if other is not door and last in (other.source, other.target)]
        related = [Related(other.span, "the way round") for other in doorways if other.name not in game.locks_on][:1]
        yield context.finding(
            game.locks_on[door.name][0].span, message, "close the way round, or take the lock off", related=related
        )
