"""Wick's ground, and the dusk behind it. Every picture repeats across."""

import random
from pathlib import Path

from brush import Brush, wave
from wick_actors import NIGHT, RESOLUTION


def soil() -> Brush:
    size = 96
    brush, chance = Brush(size, size, RESOLUTION), random.Random(3)
    brush.box(0, 0, size, size).fill("#33254d")
    for column in range(4):
        for row in range(4):
            x, y = column * 24 + chance.uniform(7, 17), row * 24 + chance.uniform(6, 18)
            across = chance.uniform(2, 6.5)
            brush.oval(x, y, across, across * 0.65).fill(chance.choice(["#3e2e5c", "#2b1f42", "#3a2a56"]))
    return brush


def edges() -> Brush:
    """Four strips, each 16 px high: moss, bare rock, planks, and the plants that stand on moss."""
    brush = Brush(96, 64, RESOLUTION)
    for color, depth in (("#241a38", 2.0), ("#2b8c85", 0.0)):
        for x in range(0, 97, 8):
            brush.oval(x, 8 + depth, 5.5, 4 + 1.2 * wave(x / 32)).fill(color)
    brush.box(0, 3, 96, 4).fill("#55d6b0")
    for x in range(3, 96, 6):
        brush.polygon((x - 1.5, 4), (x + wave(x / 24), 1.4 + wave(x / 48)), (x + 1.5, 4)).fill("#55d6b0")
    brush.box(0, 19, 96, 2).fill(NIGHT)
    brush.box(0, 21, 96, 3).fill("#4c3a6b")
    brush.box(0, 34, 96, 13).fill(NIGHT)
    for x in range(0, 96, 24):
        brush.box(x + 0.5, 35, 23, 11, 1.5).fill("#a5694f")
        brush.box(x + 0.5, 35, 23, 3, 1.5).fill("#d49a6a")
    for x, color in ((8, "#7fe3ff"), (24, "#e0a3ff")):
        brush.glow(x, 57, 7, color + "70")
        brush.line((x, 64), (x, 58)).stroke("#d9f7ef", 1.5)
        brush.box(x - 4, 54.5, 8, 4, (3.5, 3.5, 0.5, 0.5)).fill(color)
    for lean in (-5, -2, 1, 5):
        brush.bow((40, 64), (40 + lean * 0.2, 58), (40 + lean, 53 + abs(lean) * 0.7)).stroke("#3bb39b", 1.2)
    return brush


def stars() -> Brush:
    brush, chance = Brush(512, 512, 1.5), random.Random(5)
    for _ in range(70):
        x, y, size = chance.uniform(6, 506), chance.uniform(6, 506), chance.random() ** 3
        brush.oval(x, y, 0.6 + 0.9 * size).fill(chance.choice(["#ffffffc0", "#ffe9a8b0", "#b9c8ff90"]))
    return brush


def wood(color: str, tallest: float, seed: int) -> Brush:
    """Toadstools as tall as trees, on low hills."""
    width, height = 640, 220
    brush, chance = Brush(width, height, 1.5), random.Random(seed)
    skyline = [(x, 180 + 12 * wave(x / 320) + 6 * wave(x / 128 + seed / 7)) for x in range(0, width + 1, 4)]
    brush.polygon(*skyline, (width, height), (0, height)).fill(color)
    for x in range(64, width, 128):
        tall = chance.uniform(0.45, 1) * tallest
        with brush.at(x + chance.uniform(-8, 8), 205, chance.uniform(-5, 5)):
            brush.polygon((-tall * 0.06, 0), (-tall * 0.03, -tall), (tall * 0.03, -tall), (tall * 0.06, 0)).fill(color)
            cap = tall * 0.25
            brush.box(-cap, -tall - cap * 0.7, 2 * cap, cap * 0.9, (cap * 0.8, cap * 0.8, 3, 3)).fill(color)
    return brush


def paint(folder: Path) -> None:
    soil().save(folder / "soil.png")
    edges().save(folder / "edges.png")
    stars().save(folder / "stars.png")
    wood("#7a4a80", 165, 1).save(folder / "far-wood.png")
    wood("#553869", 140, 4).save(folder / "near-wood.png")
