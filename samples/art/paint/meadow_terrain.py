"""The meadow's fills, strips, scatter and tiles. Whatever repeats is painted past its edges, so that it joins."""

import random
from collections.abc import Callable
from dataclasses import dataclass
from itertools import product
from pathlib import Path

import blob
from brush import Brush, PaintFrame, save_sheet, wave

FILL_SIDE = 192
STRIP_LENGTH = 96
STRIP_HEIGHT = 28
STRIP_LINE = 8  # From a strip's top to the ground's edge.
END_LENGTH = 12
TILE = 32

SOIL = "#a9714b"
DARK_SOIL = "#96603f"
LIGHT_SOIL = "#bd8659"
SOIL_EDGE = "#5f3b30"


@dataclass
class Cover:
    """What lies on a floor, and hangs over its edge in rounded lobes."""

    color: str
    light: str
    dark: str
    outline: str
    depth: float
    has_blades: bool


GRASS = Cover("#7ccb4a", "#b4e866", "#4fa540", "#2f6b3a", 9, True)
MOSS = Cover("#63bd6e", "#9fe08d", "#3f9660", "#2c5f4c", 5, False)
SNOW = Cover("#f1faff", "#ffffff", "#c2e2f7", "#5f9cc9", 6, False)


def paint_cover(brush: Brush, cover: Cover, left: float, right: float, period: int) -> None:
    """Along y = 0, with round ends. It repeats every `period`, which is a multiple of 8."""

    def outline(drop: float) -> Brush:
        brush.box(left, -1, right - left, cover.depth + drop, min(5, cover.depth / 2))
        for x in range(-period - 4, 2 * period, 8):
            if left + 3 <= x <= right - 3:
                sag = 1.5 * wave(x * 3 / period) + wave(x * 5 / period + 0.3)
                brush.oval(x, cover.depth + drop - 2 + sag, 4.8, 4)
        return brush

    outline(4).fill("#2a141433")
    if cover.has_blades:
        for x in range(-period + 7, 2 * period, 16):
            if left + 5 <= x <= right - 7:
                height = 4 + 1.5 * wave(x * 2 / period + 0.2)
                brush.polygon((x - 2, 0), (x - 2.5, -height), (x, -1.5), (x + 1.5, -height - 1), (x + 3, 0))
    outline(0).ink(cover.dark, cover.outline, 1)
    outline(-2.4).fill(cover.color)
    brush.line((left + 3.5, 0.9), (right - 3.5, 0.9)).stroke(cover.light, 2.4)


def paint_pebble(brush: Brush, x: float, y: float, size: float, degrees: float) -> None:
    with brush.at(x, y, degrees):
        brush.oval(0, 0.9, size + 0.4, size * 0.7).fill("#855236")
        brush.oval(0, 0, size, size * 0.68).fill(LIGHT_SOIL)
        brush.oval(-size / 4, -size / 4, size / 2.4, size / 5).fill("#d19d6c")


def paint_soil(brush: Brush) -> None:
    brush.box(0, 0, FILL_SIDE, FILL_SIDE).fill(SOIL)
    for band, depth in enumerate(range(20, FILL_SIDE, 48)):
        across = range(-4, FILL_SIDE + 5, 2)
        top = [
            (x, depth + 5 * wave(x / FILL_SIDE + band * 0.37) + 2 * wave(3 * x / FILL_SIDE + band / 5)) for x in across
        ]
        bottom = [(x, depth + 15 + 5 * wave(2 * x / FILL_SIDE + band * 0.61)) for x in across]
        brush.polygon(*top, *reversed(bottom)).fill("#a16a46")
    chance = random.Random(3)
    for column, row in product(range(6), repeat=2):
        x, y = column * 32 + chance.uniform(6, 26), row * 32 + chance.uniform(6, 26)
        if chance.random() < 0.45:
            paint_pebble(brush, x, y, chance.uniform(2.5, 5.5), chance.uniform(-25, 25))
        else:
            brush.oval(x, y, 1.3, 1).oval(x + 4, y + 2, 0.8).fill(DARK_SOIL)


def paint_stone(brush: Brush) -> None:
    brush.box(0, 0, FILL_SIDE, FILL_SIDE).fill("#737d99")
    for row, column in product(range(12), range(-1, 6)):
        color = random.Random(row * 6 + column % 6).choice(["#9aa5bd", "#a3aec4", "#919cb6", "#9aa5bd"])
        x, y = column * 32 + row % 2 * 16, row * 16
        brush.box(x + 0.8, y + 0.8, 30.4, 14.4, 3).fill(color)
        brush.line((x + 4, y + 2.6), (x + 22, y + 2.6)).stroke("#ffffff38", 1.3)


def paint_ice(brush: Brush) -> None:
    brush.box(0, 0, FILL_SIDE, FILL_SIDE).fill("#9bdcf7")
    for start in range(0, 2 * FILL_SIDE + 1, 64):
        for shift, width in ((0, 13), (18, 3)):
            brush.line((start + shift + 9, -9), (start + shift - FILL_SIDE - 9, FILL_SIDE + 9)).stroke("#bdebfc", width)


def paint_rim(brush: Brush, outline: str, inner: str) -> None:
    brush.box(0, 0, STRIP_LENGTH, 7).fade(0, inner, 7, inner[:7] + "00")
    brush.box(0, -1, STRIP_LENGTH, 2).fill(outline)


def paint_roots(brush: Brush) -> None:
    for x, bend in ((14, 2), (47, -2.5), (55, 1.5), (80, -1.5)):
        brush.bow((x, 0), (x + bend, -3), (x - bend / 2, -4.5 - abs(bend))).stroke(SOIL_EDGE, 1.3)
    paint_rim(brush, SOIL_EDGE, "#4a2820a0")


def save_strips(path: Path, cover: Cover, wall: Callable[[Brush], None], ceiling: Callable[[Brush], None]) -> None:
    """A row each for the floor, its left end, the wall and the ceiling."""

    def paint_end(brush: Brush, _phase: float) -> None:
        with brush.box(0, -STRIP_LINE, END_LENGTH, STRIP_HEIGHT).inside(), brush.at(END_LENGTH, 0):
            paint_cover(brush, cover, -END_LENGTH + 2, STRIP_LENGTH, STRIP_LENGTH)

    rows: list[tuple[int, PaintFrame]] = [
        (1, lambda brush, _: paint_cover(brush, cover, -16, STRIP_LENGTH + 16, STRIP_LENGTH)),
        (1, paint_end),
        (1, lambda brush, _: wall(brush)),
        (1, lambda brush, _: ceiling(brush)),
    ]
    save_sheet(path, (STRIP_LENGTH, STRIP_HEIGHT), (0, STRIP_LINE), rows)


def paint_flower(brush: Brush, x: float, height: float, color: str) -> None:
    brush.bow((x, 0), (x - 1.5, -height / 2), (x, -height)).stroke(GRASS.outline, 1.1)
    brush.blob((x - 0.5, -2), (x + 1, -6), (x + 5, -6), (x + 3, -2)).ink(GRASS.color, GRASS.outline, 0.5)
    for petal in range(5):
        brush.oval(x + 2.3 * wave(petal / 5), -height - 2.3 * wave(petal / 5 + 0.25), 1.7)
    brush.ink(color, "#6b4a5a", 0.5)
    brush.oval(x, -height, 1.4).fill("#ffc93c")


def paint_scatter(brush: Brush, phase: float) -> None:
    piece = round(phase * 6)
    if piece == 0:
        paint_flower(brush, 0, 11, "#ffffff")
    elif piece == 1:
        paint_flower(brush, -4, 8, "#ff9ec4")
        paint_flower(brush, 4, 13, "#ff9ec4")
    elif piece == 2:
        brush.box(-1.6, -6, 3.2, 7, 1).ink("#fff3dd", width=0.6)
        brush.blob((-5.5, -5), (-5.5, -5), (-5, -11), (5, -11), (5.5, -5), (5.5, -5)).ink("#e8705a", width=0.6)
        brush.oval(-2, -7.6, 1).oval(2, -8.6, 1.2).fill("#fff3dd")
    elif piece == 3:
        brush.oval(-7, -3, 6).oval(0, -6.5, 7.5).oval(7.5, -2.5, 5.5).ink(GRASS.dark, GRASS.outline, 0.8)
        brush.oval(-1, -9, 4.5, 3.5).oval(-8, -5.5, 2.8, 2).oval(8, -4.5, 2.5, 2).fill("#68bb48")
    elif piece == 4:
        for lean in (-5, 5, -2, 2):
            tip = (lean * 1.2, abs(lean) - 13)
            brush.blob((lean / 3 - 1.6, 1), (lean / 3 - 1.6, -5), tip, tip, (lean / 3 + 2, -3), (lean / 3 + 1.6, 1))
            brush.ink(GRASS.color, GRASS.outline, 0.6)
    else:
        paint_flower(brush, 0, 8, "#9fb8ff")


def paint_tile(brush: Brush, joins: int, is_spare: bool) -> None:
    """Its body goes on past each side that it joins."""
    up, right, down, left = (bool(joins & side) for side in (blob.N, blob.E, blob.S, blob.W))
    x0, y0 = (-16 if left else 1), (-16 if up else 2)
    x1, y1 = TILE + (16 if right else -1), TILE + (16 if down else -1)
    body = (x0, y0, x1 - x0, y1 - y0, 7)
    brush.box(*body).ink(SOIL, SOIL_EDGE, 1)
    with brush.box(*body).inside():
        for width in (11, 7, 3):
            brush.box(*body).stroke("#4a282020", width)
    corners = [(blob.NW, up and left, 0, 0), (blob.NE, up and right, TILE, 0)]
    corners += [(blob.SW, down and left, 0, TILE), (blob.SE, down and right, TILE, TILE)]
    for corner, has_both_sides, corner_x, corner_y in corners:
        if has_both_sides and not joins & corner:
            for radius in (6.5, 4.5, 2.5):
                brush.oval(corner_x, corner_y, radius).fill("#4a282020")
            brush.oval(corner_x, corner_y, 1).fill(SOIL_EDGE)
    chance = random.Random(joins + is_spare)
    x, y = chance.uniform(10, 20), chance.uniform(18, 23)
    if is_spare or (joins != 255 and chance.random() < 0.4):
        paint_pebble(brush, x, y, 4, chance.uniform(-25, 25))
    else:
        brush.oval(x, y, 1.3, 1).oval(x + 4, y + 2, 0.8).oval(x - 6, y - 9, 0.9).fill(DARK_SOIL)
    turf = Cover(GRASS.color, GRASS.light, GRASS.dark, GRASS.outline, GRASS.depth, False)
    with brush.at(0, 2):
        if not up:
            paint_cover(brush, turf, -16 if left else 1, TILE + (16 if right else -1), TILE)
        if up and left and not joins & blob.NW:
            paint_cover(brush, turf, -16, 5, TILE)
        if up and right and not joins & blob.NE:
            paint_cover(brush, turf, TILE - 5, TILE + 16, TILE)


def save_tiles(path: Path) -> None:
    brush = Brush(blob.COLUMNS * TILE, blob.ROWS * TILE)
    for column, row, joins in blob.tiles():
        with brush.at(column * TILE, row * TILE), brush.box(0, 0, TILE, TILE).inside():
            paint_tile(brush, joins, (column, row) == blob.SPARE)
    brush.save(path)


def paint(folder: Path) -> None:
    for name, paint_fill in (("soil", paint_soil), ("stone", paint_stone), ("ice", paint_ice)):
        brush = Brush(FILL_SIDE, FILL_SIDE)
        paint_fill(brush)
        brush.save(folder / f"{name}.png")

    def rim(outline: str, inner: str) -> Callable[[Brush], None]:
        return lambda brush: paint_rim(brush, outline, inner)

    save_strips(folder / "soil-edges.png", GRASS, rim(SOIL_EDGE, "#4a282070"), paint_roots)
    save_strips(folder / "stone-edges.png", MOSS, rim("#434a66", "#2a305050"), rim("#434a66", "#2a305090"))
    save_strips(folder / "ice-edges.png", SNOW, rim(SNOW.outline, "#ffffffb0"), rim(SNOW.outline, "#4a9ad880"))
    save_sheet(folder / "plants.png", (32, 20), (16, 20), [(6, paint_scatter)])
    save_tiles(folder / "tiles.png")
