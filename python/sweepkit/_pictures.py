"""What everything that can be drawn has in common."""

from __future__ import annotations

from ._errors import Error

_MOST_CELLS_AS_SVG = 10_000


class Drawn:
    """Something with a picture, which Jupyter shows."""

    __slots__ = ()

    def _write(self, kind: str) -> bytes:
        raise NotImplementedError

    def _cell_count(self) -> int:
        return 0

    def to_svg(self) -> str:
        """Draw it as an SVG file."""
        return self._write("svg").decode()

    def to_png(self) -> bytes:
        """Draw it as a PNG file."""
        return self._write("png")

    def _repr_svg_(self) -> str | None:
        return self.to_svg() if self._cell_count() <= _MOST_CELLS_AS_SVG else None

    def _repr_png_(self) -> bytes | None:
        try:
            return self.to_png() if self._cell_count() > _MOST_CELLS_AS_SVG else None
        except Error:
            return None


class Shown(Drawn):
    """Something that the terminal can show too."""

    __slots__ = ()

    def to_terminal(self, *, colour: bool = False) -> str:
        """Draw it as text, as the command line does."""
        return self._write("colour" if colour else "text").decode()
