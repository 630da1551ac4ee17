"""The meadow's clouds, mountains and hills, each of which repeats across."""

import random
from collections.abc import Callable
from pathlib import Path

from brush import Brush, Point, wave

WIDTH = 1280
RESOLUTION = 1.25  # They are far away and soft, so they need little.

Ridge = Callable[[float], float]


def outline_under(ridge: Ridge, bottom: float) -> list[Point]:
    return [*[(x, ridge(x / WIDTH)) for x in range(-4, WIDTH + 5, 2)], (WIDTH + 4, bottom), (-4, bottom)]


def paint_clouds(brush: Brush) -> None:
    for x, y, size in ((150, 150, 1.0), (470, 70, 0.6), (720, 235, 0.75), (1040, 115, 1.2), (1190, 270, 0.45)):
        with brush.at(x, y, scale=(size, size)):
            brush.box(-110, -28, 225, 34, 17).oval(-48, -28, 32).oval(4, -44, 44).oval(58, -26, 28)
            with brush.inside():
                brush.box(-120, -100, 240, 110).fade(-50, "#ffffffe8", 8, "#e2f2ffd0")


def paint_mountains(brush: Brush) -> None:
    peaks = [(90, 70, 300), (560, 20, 360), (340, 140, 260), (1010, 60, 330), (800, 150, 240), (1190, 160, 220)]
    for x, top, half in [(x + shift, top, half) for x, top, half in peaks for shift in (-WIDTH, 0, WIDTH)]:
        with brush.at(x, top):
            foot = half * 1.05
            brush.blob((-2 * half, 2 * foot), (-40, 34), (0, -10), (40, 38), (2 * half, 2 * foot), (0, 3 * foot))
            with brush.inside():
                brush.box(-2 * half, -20, 4 * half, 500).fill("#a5c8ec")
                if top < 100:
                    snow = [(-90, 78), (-48, 62), (-28, 84), (0, 60), (26, 86), (48, 64), (90, 80)]
                    brush.polygon((-90, -20), *snow, (90, -20)).fill("#eef7ff")
                brush.polygon((2, -20), (-6, 50), (22, 110), (4, 170), (70, 420), (700, 420)).fill("#5a86cc26")
    brush.box(0, 150, WIDTH, 210).fade(150, "#c8e6f000", 340, "#c8e6f0")


def paint_hills(brush: Brush, ridge: Ridge, colors: tuple[str, str, str], tree_size: float) -> None:
    top, bottom, leaves = colors
    chance = random.Random(tree_size)
    for grove in range(70, WIDTH - 150, 230):
        for _ in range(chance.randint(1, 4)):
            x = grove + chance.uniform(0, 130)
            size = tree_size * chance.uniform(0.7, 1.2)
            with brush.at(x, ridge(x / WIDTH) + 3, scale=(size, size)):
                brush.box(-0.09, -1, 0.18, 1.3).oval(0, -1.5, 0.62).oval(-0.42, -1, 0.48).oval(0.42, -1.05, 0.5)
                brush.fill(leaves)
                brush.oval(-0.12, -1.68, 0.34, 0.28).fill("#ffffff20")
    brush.polygon(*outline_under(ridge, 300)).fade(70, top, 270, bottom)


def paint(folder: Path) -> None:
    def far_ridge(turn: float) -> float:
        return 100 + 26 * wave(2 * turn) + 16 * wave(5 * turn + 0.2)

    def near_ridge(turn: float) -> float:
        return 120 + 30 * wave(turn + 0.4) + 22 * wave(3 * turn + 0.1)

    layers: dict[str, tuple[int, Callable[[Brush], None]]] = {
        "clouds": (300, paint_clouds),
        "mountains": (360, paint_mountains),
        "far-hills": (280, lambda brush: paint_hills(brush, far_ridge, ("#a3d8c0", "#b9e3d2", "#93cdb9"), 17)),
        "near-hills": (280, lambda brush: paint_hills(brush, near_ridge, ("#8fd0a0", "#7cc2a2", "#74bd94"), 30)),
    }
    for name, (height, paint_layer) in layers.items():
        brush = Brush(WIDTH, height, RESOLUTION)
        paint_layer(brush)
        brush.save(folder / f"{name}.png")
