"""Builds the small games that the rules use as examples."""


def game(equipment: str, setup: str, search: str | None = "Study found") -> str:
    """Each section is given as its statements, separated by semicolons."""
    sections = {"Equipment": equipment, "Setup": setup, "Search": search}
    return "\n".join(f"{header}\n{lines.replace('; ', chr(10))}" for header, lines in sections.items() if lines)


ONE_BOX = "Study room; Ruby opens Red"
ONE_BOX_SETUP = "Study contains Ruby and Red; Red contains EXIT"
SOUND = game(ONE_BOX, ONE_BOX_SETUP)
