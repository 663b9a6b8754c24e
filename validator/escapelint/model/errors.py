"""Failures that stop the tool doing its job, as opposed to findings in a game."""

from .finding import Finding


class EscapelintError(Exception):
    """Its message is ready to show to a user."""


class InvalidGame(EscapelintError):
    """The files have errors that leave no game to play."""

    def __init__(self, findings: tuple[Finding, ...]) -> None:
        super().__init__(findings)
        self.findings = findings

    def __str__(self) -> str:
        return "\n".join(f"{finding.span.path}:{finding.span.line}: {finding.message}" for finding in self.findings)


class OutOfBudget(EscapelintError):
    def __str__(self) -> str:
        return "the solver's budget ran out; raise `budget` in escapelint.toml"


def reason_for(error: Exception) -> str:
    """The system's own words for a failure, to end a message with."""
    return (getattr(error, "strerror", None) or str(error)).lower()
