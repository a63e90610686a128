"""The fonts that the networks learn from, where `scripts/need fonts` puts them."""

from functools import cache
from pathlib import Path

from .icons import Fonts

FAMILIES = [
    "DejaVuSans*", "DejaVuSerif*", "Liberation*", "Roboto*", "OpenSans-*", "Cantarell-*", "Lato-*",
    "FreeSans*", "FreeMono*", "FreeSerif*", "URWGothic-*", "URWBookman-*", "C059-*", "P052-*",
    "NimbusSans*", "FiraCode-*", "Comfortaa-*", "Quicksand-*", "Carlito-*", "ComicNeue-*",
    "Jura-*", "Play-*", "LeagueSpartan-*", "Oxygen*", "Hack-*",
]  # fmt: skip
UNUSUAL = ("Thin", "Hairline", "Light", "Italic", "Oblique", "Math")
THIN = ["Roboto-Thin.*", "Roboto-Light.*", "Lato-Light.*", "OpenSans-Light.*", "Quicksand-Light.*"]


def built_in() -> Fonts:
    """The two that are in the repository, for tests."""
    return Fonts(sorted((Path(__file__).parents[2] / "third_party/liberation").glob("*.ttf")))


@cache
def installed() -> Fonts:
    files = sorted(Path("/usr/share/fonts").rglob("*.[ot]tf"))

    def named(pattern: str, unwanted: tuple[str, ...] = UNUSUAL) -> list[Path]:
        found = [
            file
            for file in files
            if file.match(pattern) and not any(word in file.name for word in unwanted)
        ]
        if not found:
            raise FileNotFoundError(f"no font {pattern}; run scripts/need fonts")
        return found

    def icons(characters: dict[str, str]) -> list[tuple[Path, str]]:
        return [(named(font)[0], one) for font, some in characters.items() for one in some]

    return Fonts(
        [file for family in FAMILIES for file in named(family)],
        icons({"fontawesome*": "\uf024\uf11d", "MaterialIcons-Regular*": "\ue153\uef75",
               "Symbola*": "⚑⚐🚩", "DejaVuSans.ttf": "⚑", "NotoColorEmoji*": "🚩🚩⛳"}),
        icons({"fontawesome*": "\uf1e2\uf069\uf0a3\uf013", "Symbola*": "💣✹✸☀✺💥",
               "DejaVuSans.ttf": "✱☢☠*", "NotoColorEmoji*": "💣💣💥🌼"}),
        [named(font, ())[0] for font in THIN],
    )  # fmt: skip
