"""The cavern's far pillars, crags and roof, each of which repeats across."""

import math
import random
from pathlib import Path

from pixels import CLEAR, Pixels

WIDTH = 480

# A pixel takes the next colour where the share of that passes its place in this pattern.
DITHER = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]


def dithered(colors: str, share: float, x: int, y: int) -> str:
    place = min(max(share, 0), 1) * (len(colors) - 1)
    return colors[min(int(place + DITHER[y % 4][x % 4] / 16), len(colors) - 1)]


def crag_heights(seed: int, count: int, tallest: int, steepness: float) -> list[int]:
    """For each column, the height of the tallest of some jagged cones."""
    chance = random.Random(seed)
    cones = [((n + chance.random()) * WIDTH / count, chance.uniform(0.35, 1) * tallest) for n in range(count)]
    heights = []
    for x in range(WIDTH):
        ledge = x // 2 * 2
        height = max(tip - abs(math.remainder(ledge - centre, WIDTH)) ** 0.8 * steepness for centre, tip in cones)
        heights.append(round(max(height, 0) + 8 + 3 * math.sin(ledge * math.tau * 11 / WIDTH)))
    return heights


def crags(heights: list[int], height: int, rim: str, colors: str) -> Pixels:
    """They are lit along their left sides, and fade down through `colors`."""

    def color_at(x: int, y: int) -> str:
        above_bottom = height - y
        if above_bottom > heights[x] + 40:
            return CLEAR
        return rim if above_bottom > heights[x - 2] + 39 else dithered(colors, (y - height + 60) / 50, x, y)

    return Pixels.shaded(WIDTH, height, color_at)


def sprinkled(picture: Pixels, count: int, specks: list[str]) -> Pixels:
    chance = random.Random(count)
    for _ in range(count):
        speck = Pixels.drawn(chance.choice(specks))
        picture.stamp(
            speck, chance.randrange(picture.width - speck.width), chance.randrange(picture.height - speck.height)
        )
    return picture


def pillars() -> Pixels:
    """It repeats down as well, and has specks of light between its pillars."""
    height = 320

    def color_at(x: int, y: int) -> str:
        turn = y // 3 * 3 * math.tau / height
        for index, (centre, half) in enumerate(((50, 17), (175, 9), (290, 24), (405, 11))):
            width = half * (1 + 0.4 * math.sin(turn + index * 2)) + 2 * math.sin(5 * turn + index)
            from_centre = x - centre - 4 * math.sin(2 * turn + index)
            if abs(from_centre) < width:
                return dithered("DCC", (from_centre / width + 1) * 1.2, x, y)
        return CLEAR

    return sprinkled(Pixels.shaded(WIDTH, height, color_at), 70, ["E", "E", "F", "F", ".E. EFE .E."])


def near_crags() -> Pixels:
    height = 130
    heights = crag_heights(8, 9, 70, 4.5)
    picture = crags(heights, height, "C", "BA")
    crystals = Pixels.drawn("...F.... ..FE.... ..FE...F ..FED.FE F.FED.FD FEFEDFED .EFEDFD. .EEEDED.")
    for x in range(20, WIDTH - 10, 37):
        if heights[x + 4] < 22:
            picture.stamp(crystals, x, height - 45 - heights[x + 4])
    return picture


def paint(folder: Path) -> None:
    pillars().save(folder / "pillars.png")
    crags(crag_heights(3, 14, 105, 8), 160, "D", "CB").save(folder / "far-crags.png")
    near_crags().save(folder / "near-crags.png")
    sprinkled(Pixels(WIDTH, 190), 24, ["m", "g", ".d. dgd .d."]).save(folder / "glow-worms.png")
