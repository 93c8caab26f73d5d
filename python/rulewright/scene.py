"""A game's own picture of itself, as text for a terminal or as pixels."""

import math
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from rulewright._native import Callbacks, CData, lib, record

if TYPE_CHECKING:
    from PIL.ImageDraw import ImageDraw

Color = tuple[int, int, int]

_LARGEST_GRID = 60
_PICTURE_SIZE = 768
_LARGEST_CELL = 64
_INK = (235, 235, 235)
_DARK_INK = (16, 18, 24)


@dataclass(frozen=True)
class Figure:
    """An rw_figure. The first of a scene is its board."""

    kind: int
    x: float
    y: float
    width: float
    height: float
    color: int
    id: int
    glyph: str | None
    label: str | None
    detail: str | None
    gauge: float
    has_gauge: bool
    is_lit: bool

    @property
    def rgb(self) -> Color:
        return self.color >> 16, self.color >> 8 & 255, self.color & 255


def read_scene(game: CData, viewer: int) -> list[Figure]:
    figures: list[Figure] = []
    callbacks = Callbacks()
    add = callbacks.wrap(
        "void(void *, rw_figure *)", lambda _, figure: figures.append(record(Figure, figure))
    )
    lib.rw_game_draw(game, viewer, {"add": add, "context": game})
    callbacks.reraise()
    return figures


def _paint(figure: Figure, text: str) -> str:
    """Coloured for a terminal, and without anything in it that could steer one."""
    safe = "".join(letter if letter.isprintable() else "?" for letter in text)
    return "\x1b[38;2;{};{};{}m{}\x1b[0m".format(*figure.rgb, safe) if figure.color else safe


def _caption(figure: Figure) -> str:
    return _paint(figure, " ".join(filter(None, (figure.label, figure.detail))).strip() or "?")


def to_rows(scene: list[Figure]) -> str:
    """For figures that lie in rows, such as cards: a line of captions for each row."""
    rows: dict[float, list[str]] = {}
    for figure in scene:
        if figure.kind == lib.RW_FIGURE_BOX:
            rows.setdefault(figure.y, []).append(f"[{_caption(figure)}]")
    notes = [_caption(figure) for figure in scene if figure.kind == lib.RW_FIGURE_NOTE]
    return "\n".join([*(" ".join(rows[y]) for y in sorted(rows)), *notes])


def to_ansi(scene: list[Figure]) -> str:
    """A grid of two columns to a cell, and below it whatever has more to say."""
    board, *figures = scene
    scale = min(1.0, _LARGEST_GRID / max(board.width, board.height))
    columns, rows = math.ceil(board.width * scale), math.ceil(board.height * scale)
    grid = [[" ."] * columns for _ in range(rows)]
    legend = []
    for figure in figures:
        left, top = (figure.x - board.x) * scale, (figure.y - board.y) * scale
        right, bottom = left + figure.width * scale, top + figure.height * scale
        if figure.kind == lib.RW_FIGURE_NOTE or figure.detail:
            legend.append(_caption(figure))
        if figure.kind == lib.RW_FIGURE_BOX:
            across, down = range(round(left), round(right)), range(round(top), round(bottom))
            cells = [(x, y) for x in across for y in down]
            text = ((figure.glyph or "#") * 2)[:2]
        elif figure.glyph:
            cells = [(math.floor((left + right) / 2), math.floor((top + bottom) / 2))]
            text = figure.glyph.rjust(2)
        else:
            continue
        for x, y in cells:
            if 0 <= x < columns and 0 <= y < rows:
                grid[y][x] = _paint(figure, text)
    return "\n".join([*map("".join, grid), *legend])


Box = tuple[float, float, float, float]


def _write(canvas: "ImageDraw", box: Box, lines: list[str], color: Color) -> None:
    from PIL import ImageFont

    left, top, right, bottom = box
    longest = max(map(len, lines))
    size = min((right - left) * 1.6 / max(longest, 3), (bottom - top) * 0.6 / len(lines), 16)
    font = ImageFont.load_default(max(round(size), 6))
    middle = (left + right) / 2, (top + bottom) / 2
    canvas.multiline_text(middle, "\n".join(lines), color, font, "mm", spacing=2, align="center")


def _draw(canvas: "ImageDraw", figure: Figure, box: Box) -> None:
    left, top, right, bottom = box
    words = [*(figure.label or "").split(), *(figure.detail or "").split()]
    if figure.kind == lib.RW_FIGURE_LINE:
        canvas.line(box, figure.rgb)
    elif figure.kind == lib.RW_FIGURE_RING:
        canvas.ellipse(box, outline=figure.rgb)
    elif figure.kind == lib.RW_FIGURE_DISC:
        canvas.ellipse(box, figure.rgb)
        if figure.glyph and figure.has_gauge:
            _write(canvas, (left - 8, top - 2, right + 8, bottom + 2), [figure.glyph], _DARK_INK)
    elif figure.kind == lib.RW_FIGURE_BOX and not figure.id:
        canvas.rectangle(box, figure.rgb)
    elif figure.kind == lib.RW_FIGURE_BOX:
        canvas.rounded_rectangle(box, 6, figure.rgb, _INK if figure.is_lit else _DARK_INK, 2)
        _write(canvas, box, words or ["?"], _DARK_INK if sum(figure.rgb) > 330 else _INK)
    elif figure.kind == lib.RW_FIGURE_TEXT and words:
        if figure.is_lit:
            canvas.rectangle((left + 1, top + 1, right - 1, bottom - 1), outline=figure.rgb)
        _write(canvas, box, [word.upper() for word in words], figure.rgb)
    if figure.has_gauge:
        filled = left + (right - left) * min(max(figure.gauge, 0), 1)
        canvas.line((left, top - 2, right, top - 2), (90, 40, 40), 2)
        canvas.line((left, top - 2, filled, top - 2), (90, 210, 110), 2)


def to_rgb(scene: list[Figure], bounds: tuple[int, int] | None = None) -> NDArray[np.uint8]:
    """Rows of pixels, whose number stays the same throughout a game."""
    from PIL import Image, ImageDraw

    board, *figures = scene
    width, height = bounds or (_PICTURE_SIZE, _PICTURE_SIZE)
    scale = min(width / board.width, height / board.height, _LARGEST_CELL)
    # Video encoders want even sizes.
    size = 2 * max(round(board.width * scale / 2), 1), 2 * max(round(board.height * scale / 2), 1)
    image = Image.new("RGB", size, board.rgb)
    canvas = ImageDraw.Draw(image)
    for figure in figures:
        left, top = (figure.x - board.x) * scale, (figure.y - board.y) * scale
        _draw(canvas, figure, (left, top, left + figure.width * scale, top + figure.height * scale))
    return np.array(image)
