"""Wick, who is a candle, and the creatures that would put it out."""

from pathlib import Path

from brush import Brush, save_sheet, wave

RESOLUTION = 3  # The game draws with no mipmaps, so its pictures are little larger than they are shown.
NIGHT = "#191228"
WAX = "#fff1d6"
SOOT = "#2a2038"
SOOT_RIM = "#d5c4ff"
SMOKE = "#9a92c4"  # Pale, to show against the night.


def flame(brush: Brush, size: float, sway: float) -> None:
    """It stands on 0, 0, and is `size` high."""
    brush.glow(0, -0.4 * size, 0.75 * size, "#ffb34770")
    for color, share in [("#ff7a33", 1.0), ("#ffc94d", 0.72), ("#fffbe0", 0.42)]:
        width, tip = 0.4 * size * share, (sway * share, -size * share)
        brush.blob(
            tip, tip, (width * 1.2, -0.3 * size * share), (width, 0), (-width, 0), (-width * 1.2, -0.3 * size * share)
        )
        brush.fill(color)


def candle(brush: Brush, feet: tuple[float, float], lift: float, lean: float, sway: float) -> None:
    for hip, foot in zip((-3.5, 3.5), feet, strict=True):
        brush.line((hip, -7 - lift), (hip + foot, -2 - max(0, foot) * 0.4)).limb("#e9b98a", 2.6)
    with brush.at(0, -5 - lift, lean):
        brush.box(-9, -21, 18, 21, (5, 5, 6, 6)).ink("#f7d9ae", NIGHT)
        with brush.box(-9, -21, 18, 21, (5, 5, 6, 6)).inside():
            brush.box(-9, -21, 4, 21).fill("#e9b98a")
            brush.box(-9, -22, 18, 5.5).box(-9, -20, 3.6, 10, 1.8).box(-4.5, -20, 3, 6, 1.5).fill(WAX)
            brush.box(-9, -5.5, 18, 3.4).fill("#e0475b")
        brush.blob((-8, -5), (-15, -6 + sway * 0.6), (-14, -1 + sway * 0.6), (-8, -2)).ink("#e0475b", NIGHT, 0.7)
        for eye in (0.5, 6):
            brush.oval(eye, -12, 1.3, 2).fill(NIGHT)
            brush.oval(eye + 0.4, -12.8, 0.5).fill("#ffffff")
        brush.bow((2, -8.6), (3.3, -7.2), (4.6, -8.6)).stroke(NIGHT, 0.7)
        brush.line((0, -21), (0, -24)).stroke(NIGHT, 1.3)
        with brush.at(0, -23):
            flame(brush, 15, sway)


def candle_running(brush: Brush, phase: float) -> None:
    candle(brush, (5 * wave(phase), -5 * wave(phase)), 1.5 * abs(wave(phase)), 7, -5 + wave(2 * phase))


def candle_dying(brush: Brush, phase: float) -> None:
    with brush.at(0, 0, scale=(1 + 0.9 * phase, 1 - 0.9 * phase)):
        brush.box(-9, -22, 18, 21, 6).ink("#f7d9ae", NIGHT)
    for puff in range(3):
        brush.oval(3 * wave(puff / 3 + phase), -22 - 5 * puff - 8 * phase, 3.5 - 2 * phase).fill("#cfc6e0a0")


def soot(brush: Brush, phase: float, stride: float) -> None:
    for side in (-1, 1):
        brush.line((4 * side, -6), (4 * side + stride * side * wave(phase), -1)).limb(SMOKE, 1.6)
    with brush.at(0, -13 - abs(wave(phase)), scale=(1 + 0.04 * wave(phase), 1 - 0.04 * wave(phase))):
        curl = (-11 + 2 * wave(phase), -15)
        brush.blob(curl, curl, (2, -13), (14, -6), (14, 10), (-14, 10), (-14, -3), (-6, -9)).ink(SMOKE, NIGHT, 0.9)
        for eye in (0, 7):
            brush.box(eye - 2.6, -3, 5.2, 4.6, (0.5, 0.5, 2.6, 2.6)).ink("#ffffff", NIGHT, 0.5)
            brush.oval(eye + 0.8, -1.4, 1.2, 1.6).fill(NIGHT)
        brush.oval(4, 5, 1.8, 1.5).fill(NIGHT)


def burr(brush: Brush, phase: float) -> None:
    for side in (-1, 1):
        brush.oval(5 * side + 2.5 * side * wave(phase), -2, 3, 1.8).ink("#ffd2c2", NIGHT, 0.7)
    with brush.at(0, -14, 5 * wave(phase)):
        brush.star(0, 0, 15, 11, 0.6).ink("#ff5c7a", NIGHT, 0.8)
        brush.oval(0, 0, 9).fill("#a82d55")
        for eye, slant in ((0, 1), (5.5, -1)):
            brush.oval(eye, 0, 2.1).fill("#fff3b0")
            brush.oval(eye + 0.6, 0.3, 1).fill(NIGHT)
            brush.line((eye - 2.2, -2.4 - slant), (eye + 2.2, -2.4 + slant)).stroke(NIGHT, 1.1)


def nest(brush: Brush, phase: float) -> None:
    with brush.at(0, 0, scale=(1 + 0.03 * wave(phase), 1 - 0.03 * wave(phase))):
        brush.blob((-31, -1), (-31, -1), (-27, -30), (-12, -47), (12, -47), (27, -30), (31, -1), (31, -1))
        brush.ink(SOOT, SOOT_RIM, 0.9)
        for y, reach in ((-36, 15), (-27, 22), (-17, 25)):
            brush.bow((-reach, y), (0, y + 7), (reach, y)).stroke("#4c3a6b", 1.6)
        brush.box(-11, -22, 22, 21, (11, 11, 0, 0)).fill("#0c0814")
        for x, y in ((-6, -9), (-2.5, -9), (2.5, -14), (6, -14)):
            brush.oval(x + wave(phase + y / 10), y, 1.4, 1.8).fill("#ffffff")


def paint(folder: Path) -> None:
    save_sheet(
        folder / "wick.png",
        (44, 52),
        (22, 50),
        [
            (8, lambda brush, phase: candle(brush, (0, 0), 0.4 * wave(phase), 0, 1.8 * wave(phase))),
            (8, candle_running),
            (1, lambda brush, _: candle(brush, (-3, 3), 0, -4, -2)),
            (1, lambda brush, _: candle(brush, (-4, 4), 1, 5, 1)),
            (6, candle_dying),
        ],
        RESOLUTION,
    )
    save_sheet(
        folder / "creatures.png",
        (36, 32),
        (18, 31),
        [(6, lambda brush, phase: soot(brush, phase, 0)), (6, lambda brush, phase: soot(brush, phase, 4)), (6, burr)],
        RESOLUTION,
    )
    save_sheet(folder / "nest.png", (68, 52), (34, 51), [(6, nest)], RESOLUTION)
