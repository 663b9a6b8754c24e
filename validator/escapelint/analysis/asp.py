"""Answers with clingo what plain search can't finish."""

import os
from collections import defaultdict

import clingo

from ..model.errors import OutOfBudget
from .budget import Budget
from .encoding import Encoding
from .network import ROOT
from .parts import Question

_Answer = dict[str, list[tuple[int, ...]]]
# One thread and fixed settings make the count of conflicts the same on every machine.
_OPTIONS = ["--warn=none", "--configuration=trendy"]


def answer(question: Question, budget: Budget, try_unordered: bool = True) -> list[int] | None:
    """The moves that answer the question, if any do."""
    encoding = Encoding(question)
    if try_unordered:
        outcome = _solve(["outcome.lp"], encoding.outcome_facts, encoding.outcome_size, budget)
        if outcome is None:
            return None
        if (moves := _carry_out(encoding, outcome, budget)) is not None:
            return moves
    facts = encoding.outcome_facts + encoding.order_facts()
    ordered = _solve(["outcome.lp", "order.lp"], facts, encoding.order_size, budget)
    if ordered is None:
        return None
    moves = _carry_out(encoding, ordered, budget)
    assert moves is not None, "clingo's play doesn't follow the rules"
    return moves


def _solve(programs: list[str], facts: list[str], size: int, budget: Budget) -> _Answer | None:
    # Grounding can't be stopped, so it is paid for first; that also bounds its memory.
    budget.spend(100 + size)
    conflict_cost = 2 + size / 5000
    conflicts = int(min(budget.left / conflict_cost, 2**31)) + 1
    control = clingo.Control([*_OPTIONS, f"--solve-limit={conflicts}"])
    for program in programs:
        with open(os.path.join(os.path.dirname(__file__), program), encoding="utf-8") as file:
            control.add("base", [], file.read())
    control.add("base", [], "\n".join(facts))
    control.ground([("base", [])])
    symbols: list[clingo.Symbol] = []
    # Python sees Ctrl-C only between short waits; leaving the block then stops the solver.
    with control.solve(on_model=lambda model: symbols.extend(model.symbols(shown=True)), async_=True) as handle:
        while not handle.wait(0.05):
            pass
        result = handle.get()
    if result.unknown:
        budget.left = 0
        raise OutOfBudget
    budget.left = max(0, budget.left - control.statistics["solving"]["solvers"]["conflicts"] * conflict_cost)
    if result.unsatisfiable:
        return None
    atoms: _Answer = defaultdict(list)
    for symbol in symbols:
        numbers = (part.number if part.type is clingo.SymbolType.Number else ROOT for part in symbol.arguments)
        atoms[symbol.name].append(tuple(numbers))
    return atoms


def _carry_out(encoding: Encoding, atoms: _Answer, budget: Budget) -> list[int] | None:
    """Makes the answer's moves as they become possible, then any others, and sees whether that settles the question."""
    question = encoding.question
    board, network = question.board.copy(), question.board.network
    source = dict.fromkeys(atoms["spend"], ROOT) | {(fit, latch): s for fit, latch, s in atoms["from"]}
    spoken_for = {latch for _, latch in source}
    applied, skipped = ({atom[0] for atom in atoms[name]} for name in ("apply", "skipped"))
    jumps = [passage for _, passage in sorted(atoms["jump"], reverse=True)]

    def in_answer(move: int) -> bool:
        if passage := network.passages.get(move):
            return passage.target not in skipped
        if network.fits[move].contested:
            spend = move, board.next_latch(move) or ROOT
            return spend in source and bool(board.holds[source[spend]])
        return move in applied and all(
            board.holds[latch] for latch in spoken_for.intersection(network.fits[move].latches)
        )

    made: list[int] = []
    while not question.is_won(board):
        moves = list(question.moves(board))
        if not moves:
            break
        planned = [move for move in moves if in_answer(move)]
        in_phase = [move for move in planned if move not in encoding.starters]
        if not in_phase and jumps:
            in_phase = [jumps.pop()]
        for move in in_phase or planned[:1] or moves[:1]:
            if board.can_make(move) and (move not in in_phase or in_answer(move)):
                board.make(move)
                made.append(move)
        budget.spend(board.take_effort())
    return made if question.is_won(board) != question.stuck else None
