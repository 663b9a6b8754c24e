"""`pytest --escapelint`. pytest loads this in every run, so nothing else is imported until games are asked for."""

import pytest

_HELP = "check each escape-room game as a test"


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("escapelint")
    group.addoption("--escapelint", action="store_true", help=_HELP)
    group.addoption(
        "--escapelint-plugin",
        action="append",
        default=[],
        metavar="FILE",
        help="run a Python file of house rules on the games; may be repeated",
    )
    parser.addini("escapelint", _HELP, type="bool", default=False)


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "escapelint: a game that escapelint checks")
    if config.getoption("escapelint") or config.getini("escapelint"):
        from .games import Games

        config.pluginmanager.register(Games(config.getoption("escapelint_plugin")), "escapelint-games")
    elif config.getoption("escapelint_plugin"):
        raise pytest.UsageError("--escapelint-plugin needs --escapelint")
