"""Names, kinds and places. The reader finds these mistakes, so the rules have no check of their own."""

from escapelint import Rule, Severity

from .samples import ONE_BOX, SOUND, game

_TWO_BOXES = "Study room; Trunk and Tin are boxes"

unknown_name = Rule(
    "unknown-name",
    Severity.ERROR,
    summary="A name isn't in Equipment.",
    explanation="""
        Only Equipment declares things, so that a slip of the keyboard in Setup or Search can't invent a new one.
        Correct the spelling, or say in Equipment what the thing is.
    """,
    bad=game(ONE_BOX, "Study contains Rubby and Red; Red contains EXIT"),
    good=SOUND,
    fatal=True,
)

kind_conflict = Rule(
    "kind-conflict",
    Severity.ERROR,
    summary="A thing is used as what it is not.",
    explanation="""
        Only boxes and doors take locks. Only keys, tokens, tools, clues and codes open them. Only boxes and rooms
        contain things. Rooms and doors are never placed, and a game has one start. The help shows the right way to
        say what the line is after.
    """,
    bad=game(
        "Study room; Safe and Hatch are boxes; Safe opens Hatch", "Study contains Safe and Hatch; Hatch contains EXIT"
    ),
    good=game(
        "Study room; Safe and Hatch are boxes; Safe reveals Power on; Power on opens Hatch",
        "Study contains Safe and Hatch; Hatch contains EXIT",
    ),
    fatal=True,
)

placed_twice = Rule(
    "placed-twice",
    Severity.ERROR,
    summary="One thing is in two places, or is both placed and revealed.",
    explanation="""
        Staff have one of each thing, and can't put it in both. Keep one place. If there are several identical
        copies, make the thing a token.
    """,
    bad=game(ONE_BOX, "Study contains Ruby and Red; Red contains Ruby and EXIT"),
    good=SOUND,
    fatal=True,
)

containment_loop = Rule(
    "containment-loop",
    Severity.ERROR,
    summary="A box is inside itself, at any depth.",
    explanation="Such boxes can't be packed, and are in no room. Put the outermost one in a room.",
    bad=game(_TWO_BOXES, "Trunk contains Tin; Tin contains Trunk and EXIT"),
    good=game(_TWO_BOXES, "Study contains Trunk; Trunk contains Tin; Tin contains EXIT"),
    fatal=True,
)

no_start = Rule(
    "no-start",
    Severity.ERROR,
    summary="There are doors, but no start.",
    explanation="What the team can reach depends on where it begins. Say which room is the start.",
    bad=game("Hall connects to Study", "Study contains EXIT"),
    good=game("Hall is the start; Hall connects to Study", "Study contains EXIT"),
    fatal=True,
)
