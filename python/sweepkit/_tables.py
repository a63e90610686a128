"""What the library's tables of fields and formats hold."""

from . import _core


def fields() -> dict[str, str]:
    """Give the name and the meaning of each field that `stats` has."""
    return _core.fields()


def formats() -> dict[str, str]:
    """Give the name and a summary of each format of boards and of replays."""
    return _core.board_formats() | _core.replay_formats()
