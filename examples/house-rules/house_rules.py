"""One venue's own rule. It works as an installed package, or as `--plugin house_rules.py`."""

from collections.abc import Iterator

from escapelint import Context, Finding, Rule, counted, hookimpl, rule


@rule(
    "too-many-locks",
    "warning",
    summary="A box or door has more locks than the house allows.",
    explanation="""
        A team that takes off a lock and sees nothing open loses heart. Move some of the locks to other boxes.
    """,
    bad="""
        Equipment
        Study room
        Ruby, Jade and Opal open Chest
        Setup
        Study contains Ruby, Jade, Opal and Chest
        Chest contains EXIT
    """,
    good="""
        Equipment
        Study room
        Ruby and Jade open Chest
        Setup
        Study contains Ruby, Jade and Chest
        Chest contains EXIT
    """,
    options={"most": 2},
)
def too_many_locks(context: Context) -> Iterator[Finding]:
    most = max(0, context.options["most"])
    for target, locks in context.game.locks_on.items():
        if len(locks) > most:
            message = f"{target} has {counted(len(locks), 'lock')}, and the house allows {most}"
            yield context.finding(locks[most].span, message, "move a lock to another box")


@hookimpl
def escapelint_rules() -> list[Rule]:
    return [too_many_locks]
