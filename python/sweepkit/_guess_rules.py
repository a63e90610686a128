"""The fair modes, which a Game and a Recorder share."""

from __future__ import annotations

import secrets
from typing import Literal, TypeAlias

from . import _arguments, _core
from ._errors import warn

GuessRule: TypeAlias = Literal["chance", "punish", "kaboom", "forgive-forced", "forgive"]
"""What becomes of a click that is not provably safe."""


def set_guess_rule(engine: _core.Game | _core.Recorder, rule: str, seed: int | None) -> int:
    """Give the engine its rule. Return the seed, which is picked if there is none."""
    name = _arguments.text("guess_rule", rule)
    if seed is None and name == "chance":
        return 0  # It is the engine's own, and most games are spared the system's entropy.
    number = secrets.randbits(48) if seed is None else _arguments.whole("seed", seed, 0, 2**64 - 1)
    engine.set_guess_rule(name, number)
    return number


def checked_ruling(engine: _core.Game | _core.Recorder) -> str:
    """Give the ruling on the last click, and warn if the rule could not be applied."""
    ruling = engine.ruling()
    if ruling == "too-hard":
        warn("too-hard-to-rule", None)
    return ruling
