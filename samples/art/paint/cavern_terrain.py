"""The cavern's fills, strips, scatter and tiles."""

import math
import random
from itertools import product
from pathlib import Path

import blob
from pixels import CLEAR, Pixels, save_sheet

FILL_SIDE = 64
TILE = 16
STRIP_LENGTH = 32
STRIP_HEIGHT = 14
STRIP_LINE = 4  # From a strip's top to the ground's edge.

# For each pixel along a floor: how deep its cover hangs, and how far a blade stands above it.
COVER_DEPTHS = "44554334566544334455654333445543"
BLADE_HEIGHTS = "00100000210000001000001200000010"
# The same for the stones in a wall, and for what hangs from a ceiling.
WALL_DEPTHS = "23332023443202332023444320233320"
DRIP_LENGTHS = "00013100000000124210000000110000"

PLANTS = [
    "..bbb.. .biwib. bbiiibb uubbbuu ...f... ...f... ..ff...",
    "....w.... ...wp.... ...wpv... ...ppv..p .p.ppv.wv .wvppvppv .pvppvpv. .pvpvvpv.",
    "g...l.. m..g..g .m.m.m. .m.m.m. ..dmd..",
    ".oyo..... oyyco.... nooon.oyo ..f...non ..f....f.",
    "..455.. .44454. 3344443",
    ".l. lgl .m. .m. dm. .m.",
]


def cobbles(side: int, across: int, seed: int) -> Pixels:
    """Stones that are lit from above, each the part of the picture that is nearest to one point. It repeats."""
    chance = random.Random(seed)
    step = side / across
    points = [
        ((column + row % 2 / 2 + chance.uniform(-0.3, 0.3)) * step, (row + chance.uniform(-0.25, 0.25)) * step)
        for column, row in product(range(across), repeat=2)
    ]

    def stone_at(x: int, y: int) -> int:
        def gap(index: int) -> float:
            across_gap = math.remainder(points[index][0] - x, side)
            return math.hypot(across_gap, 1.3 * math.remainder(points[index][1] - y, side))

        return min(range(len(points)), key=gap)

    def color_at(x: int, y: int) -> str:
        stone = stone_at(x, y)
        if stone != stone_at(x + 1, y) or stone != stone_at(x, y + 1):
            return "1"
        is_top = stone != stone_at(x, y - 1) and stone == stone_at(x + 3, y + 1)
        return "3" if is_top else "2"

    return Pixels.shaded(side, side, color_at)


def rock() -> Pixels:
    fill = cobbles(FILL_SIDE, 6, 2)
    return fill.stamp(Pixels.drawn(".5 54"), 13, 42).stamp(Pixels.drawn("4"), 47, 12)


def brick_color(x: int, y: int) -> str:
    across, down = (x + y // 8 % 2 * 8) % 16, y % 8
    if across == 15 or down == 7:
        return "1"
    is_chipped = random.Random(x * FILL_SIDE + y).random() < 0.03
    return "e" if (down == 0 and across < 13) or is_chipped else "h"


def ice_color(x: int, y: int) -> str:
    return "i" if (x + y) % 32 in (0, 1, 2, 5) else "b"


def cover_color(along: int, depth: int, colors: str) -> str:
    """`colors` go from its lit top to its shadow. A depth of 0 is the ground's first row."""
    light, bright, middle, dark = list(colors)
    bottom = int(COVER_DEPTHS[along % STRIP_LENGTH])
    if depth < 0:
        return bright if -depth <= int(BLADE_HEIGHTS[along % STRIP_LENGTH]) else CLEAR
    if depth == 0:
        return light if along % 8 < 5 else bright
    if depth < bottom - 1:
        return bright if depth == 1 else middle
    return {bottom - 1: dark, bottom: "#"}.get(depth, CLEAR)


def rim_color(along: int, depth: int, colors: str) -> str:
    light, middle = list(colors)
    if depth == 0:
        return "#"
    if 0 < depth <= int(WALL_DEPTHS[along % STRIP_LENGTH]):
        return light if depth == 1 else middle
    return CLEAR


def ceiling_color(along: int, depth: int, colors: str) -> str:
    drip = int(DRIP_LENGTHS[along])
    if drip > 0 and -drip <= depth <= 0:
        return "#" if depth == -drip else colors[1]
    return rim_color(along, depth, colors)


def save_strips(path: Path, cover: str, wall: str, ceiling: str) -> None:
    """A row each for the floor, its left end, the wall and the ceiling."""
    size = (STRIP_LENGTH, STRIP_HEIGHT)
    floor = Pixels.shaded(*size, lambda x, y: cover_color(x, y - STRIP_LINE, cover))
    lip = Pixels.drawn("..gl .ggg gmmm mmmd mdd# md#. d#.. #...").recoloured("lgmd", cover)
    rows = [
        floor,
        Pixels(*size).stamp(lip, 0, STRIP_LINE),
        Pixels.shaded(*size, lambda x, y: rim_color(x, y - STRIP_LINE, wall)),
        Pixels.shaded(*size, lambda x, y: ceiling_color(x, y - STRIP_LINE, ceiling)),
    ]
    save_sheet(path, [[row] for row in rows])


def tile(joins: int, fill: Pixels) -> Pixels:
    neighbours = [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)]
    air = {cell for bit, cell in enumerate(neighbours) if not joins >> bit & 1}

    def depth_from(cell: tuple[int, int], x: int, y: int) -> int:
        """How many pixels lie between this one and the neighbour."""
        across = {-1: x, 0: 0, 1: TILE - 1 - x}[cell[0]]
        down = {-1: y, 0: 0, 1: TILE - 1 - y}[cell[1]]
        return across + down

    def color_at(x: int, y: int) -> str:
        sides = sorted((depth_from(cell, x, y), cell) for cell in air if 0 in cell)
        from_corner = sides[0][0] + sides[1][0] if len(sides) > 1 else TILE
        if from_corner < 2:
            return CLEAR
        layers = []
        if (0, -1) in air:
            layers.append(cover_color(x, y, "lgmd"))
        for cell in air & {(-1, -1), (1, -1)}:
            if (cell[0], 0) not in air and depth_from(cell, x, y) < 5:
                layers.append("ggmd#"[depth_from(cell, x, y)])
        if from_corner == 2:
            layers.append("#")
        layers += [rim_color(x if cell[0] == 0 else y, depth, "43" if cell[1] == 0 else "32") for depth, cell in sides]
        layers += ["#33"[depth_from(cell, x, y)] for cell in air if depth_from(cell, x, y) < 3 and 0 not in cell]
        return next((color for color in layers if color != CLEAR), fill.at(x, y))

    return Pixels.shaded(TILE, TILE, color_at)


def save_tiles(path: Path) -> None:
    fill = cobbles(TILE, 2, 5)
    sheet = Pixels(blob.COLUMNS * TILE, blob.ROWS * TILE)
    for column, row, joins in blob.tiles():
        sheet.stamp(tile(joins, fill), column * TILE, row * TILE)
    ore = Pixels.drawn(".##. #pv# #vv# .##.")
    sheet.stamp(ore, blob.SPARE[0] * TILE + 6, blob.SPARE[1] * TILE + 5).save(path)


def paint(folder: Path) -> None:
    rock().save(folder / "rock.png")
    Pixels.shaded(FILL_SIDE, FILL_SIDE, brick_color).save(folder / "bricks.png")
    Pixels.shaded(FILL_SIDE, FILL_SIDE, ice_color).save(folder / "ice.png")
    save_strips(folder / "rock-edges.png", "lgmd", "43", "32")
    save_strips(folder / "brick-edges.png", "cyon", "fe", "eh")
    save_strips(folder / "ice-edges.png", "wwfi", "wi", "ii")
    plants = [Pixels.drawn(text) for text in PLANTS]
    standing = [Pixels(12, 10).stamp(plant, (12 - plant.width) // 2, 10 - plant.height) for plant in plants]
    save_sheet(folder / "plants.png", [standing])
    save_tiles(folder / "tiles.png")
