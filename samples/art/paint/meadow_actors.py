"""The meadow's fox, beetle and snail. Each stands on 0, 0 and looks to the right."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from brush import INK, Brush, PaintFrame, Point, save_sheet, wave

FUR = "#f58a3c"
DARK_FUR = "#d9662b"
CREAM = "#fff3dd"
SOCKS = "#6b3f35"
SCARF = "#22b3a6"


@dataclass
class Pose:
    """Angles are in degrees, and a limb's is forward from hanging down."""

    lift: float = 0
    lean: float = 0
    stretch: float = 1
    legs: Point = (-20, 20)  # The far one, and the near one.
    arms: Point = (20, -10)
    tail: float = 0
    ears: float = 0
    scarf: float = 0  # From 0 as it hangs to 1 as it streams.
    eyes: str = "open"


def paint_limb(brush: Brush, joint: Point, degrees: float, length: float, color: str) -> None:
    with brush.at(*joint, -degrees):
        brush.line((0, 0), (0, length)).limb(color, 3)
        brush.oval(0.4, length, 2, 1.6).fill(SOCKS)


def paint_tail(brush: Brush, degrees: float) -> None:
    outline = [(1, 2), (-9, 3), (-15, -4), (-14, -13), (-14, -13), (-6, -9), (-4, -3), (1, -2)]
    with brush.at(-4, -8, degrees):
        brush.blob(*outline).ink(FUR)
        with brush.blob(*outline).inside():
            brush.oval(-5, 4, 10, 3.5).fill(DARK_FUR)
            brush.polygon((-18, -3), (-12.5, -4), (-12, -7), (-9, -6), (-7, -12), (-16, -16)).fill(CREAM)


def paint_eyes(brush: Brush, eyes: str) -> None:
    for x in (1.2, 6.2):
        if eyes == "open":
            brush.oval(x, -0.8, 1.25, 1.9).fill(INK)
            brush.oval(x + 0.35, -1.5, 0.5).fill("#ffffff")
        elif eyes == "shut":
            brush.bow((x - 1.3, -0.6), (x, 0.8), (x + 1.3, -0.6)).stroke(INK, 0.9)
        else:
            brush.line((x - 1.2, -2), (x + 1.2, 0.4)).line((x + 1.2, -2), (x - 1.2, 0.4)).stroke(INK, 0.9)


def paint_head(brush: Brush, pose: Pose) -> None:
    for x, tilt, color in ((4.5, 12, DARK_FUR), (-3.5, -12, FUR)):
        with brush.at(x, -4.5, tilt + pose.ears):
            brush.blob((-4, 2), (-3.6, -4), (0, -8.5), (0, -8.5), (3.6, -4), (4, 2)).ink(color)
            brush.blob((-2, 0), (0, -5.8), (0, -5.8), (2, 0)).fill(SOCKS)
    outline = [(-8, -7.5), (7, -7.5), (9, -0.5), (12.5, 1), (9, 7), (-4, 7), (-10, 3), (-10, 3), (-8, 0)]
    brush.blob(*outline).ink(FUR)
    with brush.blob(*outline).inside():
        brush.blob((-13, 4), (-3, -0.5), (3, 3), (8, 0.5), (16, 0), (12, 10), (-8, 10)).fill(CREAM)
        brush.oval(-2, -5, 3.5, 1.2).fill("#ffb070")
    brush.oval(10.8, 1.6, 1.5, 1.2).fill(INK)
    brush.oval(-2.4, 3, 1.7, 1).fill("#ffb3a0")
    brush.bow((4.5, 3.8), (6, 5), (7.6, 4)).stroke(INK, 0.6)
    paint_eyes(brush, pose.eyes)


def paint_fox(brush: Brush, pose: Pose) -> None:
    with brush.at(0, -14 - pose.lift, pose.lean), brush.at(0, 14, scale=(1 / pose.stretch, pose.stretch)):
        paint_tail(brush, pose.tail)
        paint_limb(brush, (2.5, -14), pose.arms[0], 5, DARK_FUR)
        paint_limb(brush, (-1, -7), pose.legs[0], 4.8, DARK_FUR)
        paint_limb(brush, (1, -7), pose.legs[1], 4.8, FUR)
        brush.oval(0, -11, 5.4, 6.2).ink(FUR)
        brush.oval(2, -10.5, 3, 4.2).fill(CREAM)
        with brush.at(-4, -16, 20 + 70 * pose.scarf):
            brush.blob((-1.5, -1), (1.5, -1), (2.6, 8), (2.6, 8), (-2, 8.5), (-2, 8.5)).ink(SCARF)
        paint_limb(brush, (-1.5, -13.5), pose.arms[1], 4.6, FUR)
        brush.box(-5.5, -18, 11.5, 4, 2).ink(SCARF)
        with brush.at(0.5, -23):
            paint_head(brush, pose)


def idle(phase: float) -> Pose:
    is_blinking = phase > 0.9
    return Pose(stretch=1 + 0.025 * wave(phase), tail=7 * wave(phase - 0.2), eyes="shut" if is_blinking else "open")


def running(phase: float) -> Pose:
    swing = wave(phase)
    bounce = wave(2 * phase)
    legs, arms = (68 * swing, -68 * swing), (-65 * swing, 65 * swing)
    return Pose(2 * abs(swing), 10, 1, legs, arms, -25 + 8 * bounce, -12 - 5 * bounce, 0.9 + 0.15 * bounce)


def rising(phase: float) -> Pose:
    return Pose(0, 4, 1.07, (-30, 40), (130, -45), -50 + 8 * phase, -18, 0.3 + 0.2 * phase)


def falling(phase: float) -> Pose:
    flap = 12 * wave(phase)
    return Pose(0, -3, 1, (-25 + flap, 25 - flap), (110 + flap, -105 - flap), 18 + flap / 2, 6, 1.5 + flap / 60)


def sliding(phase: float) -> Pose:
    return Pose(0, -8, 1, (50, 70), (115, 95), 15 + 6 * wave(phase), -10, 1.4)


def climbing(phase: float) -> Pose:
    reach = wave(phase)
    return Pose(0.6 * reach, 0, 1, (30 + 35 * reach, 30 - 35 * reach), (115 - 30 * reach, 95 + 30 * reach), -45)


def dashing(phase: float) -> Pose:
    return Pose(1, 32, 1.05, (-45, -20), (-70, -60), -55 + 6 * wave(phase), -35, 0.7)


def swimming(phase: float) -> Pose:
    kick = 30 * wave(phase)
    return Pose(0, 40, 1, (kick - 10, -kick - 10), (90 + kick, 70 - kick), -60 + kick / 3, -20, 0.5)


def fox(pose_at: Callable[[float], Pose]) -> PaintFrame:
    return lambda brush, phase: paint_fox(brush, pose_at(phase))


def paint_puff(brush: Brush, y: float, reach: float, phase: float) -> None:
    """A ring of smoke that spreads and thins."""
    puffs = 7
    for index in range(puffs):
        turn = index / puffs
        spread = reach * (0.35 + 0.65 * phase)
        brush.oval(spread * wave(turn), y + spread * wave(turn + 0.25), reach * 0.4 * (1.05 - phase))
    brush.ink("#ffffff", "#b9c6d6", 0.7)


def paint_dying_fox(brush: Brush, phase: float) -> None:
    if phase < 0.45:
        paint_fox(brush, Pose(8 * phase, -50 * phase, 1, (-40, 50), (120, -120), 10, -25, 1.2, "crossed"))
    else:
        paint_puff(brush, -18, 18, (phase - 0.45) / 0.55)


def paint_bug_eye(brush: Brush, x: float, y: float, is_angry: bool) -> None:
    brush.oval(x, y, 2.4, 2.7).ink("#ffe45c" if is_angry else "#ffffff", width=0.7)
    brush.oval(x + 0.8, y + 0.2, 1.1, 1.4).fill(INK)
    if is_angry:
        brush.line((x - 2.6, y - 3.4), (x + 2.8, y - 1.2)).stroke(INK, 1.5)


def paint_beetle(brush: Brush, phase: float, is_angry: bool) -> None:
    shell, shade, light = ("#f0483e", "#b82a3a", "#ff9a6a") if is_angry else ("#8d6be0", "#6248b4", "#c3abff")
    for index, x in enumerate((-8, -2, 4)):
        step = phase + index / 2
        brush.line((x, -6), (x + 2.5 * wave(step), -1.2 - max(0, 1.6 * wave(step + 0.25)))).stroke(INK, 2.4)
    with brush.at(0, -4.5 - 0.7 * abs(wave(phase)), 6 if is_angry else 1.5 * wave(phase)):
        if is_angry:
            for degrees in (-62, -28, 6):
                with brush.at(-2, -5, degrees):
                    brush.polygon((-3, -10), (0, -17), (3, -10)).ink(CREAM)
        outline = [(-13, 0), (-13, 0), (-14, -17.5), (9, -17.5), (9, 0), (9, 0)]
        brush.blob(*outline).ink(shade)
        with brush.blob(*outline).inside():
            brush.oval(-1, -11, 12.5, 8.5).fill(shell)
            brush.oval(-7, -8, 2).oval(-1, -12.5, 2.4).oval(0, -6, 1.5).fill(light)
        brush.bow((10, -9), (11, -15), (14 + wave(phase), -15.5)).stroke(INK, 1)
        brush.oval(14 + wave(phase), -15.5, 1.3).ink(light, width=0.6)
        brush.oval(8.5, -5, 5.4, 5).ink("#55446b")
        paint_bug_eye(brush, 9.6, -6, is_angry)


def paint_snail(brush: Brush, phase: float, is_angry: bool) -> None:
    reach = 1.3 * wave(phase)
    skin, shell = ("#ff9d7a", "#d63a45") if is_angry else ("#ffe08a", "#ee6f8e")
    brush.line((10 + reach, -11), (11.5 + reach, -18)).limb(skin, 1.4)
    tail = (-15 - reach, -1)
    brush.blob(tail, tail, (3, -8), (6 + reach, -15), (14 + reach, -14), (13, -1), (13, -1)).ink(skin)
    with brush.at(-3, -12.5, 4 * wave(phase)):
        if is_angry:
            brush.star(0, 0, 13.5, 10, 0.65).ink(CREAM)
        brush.oval(0, 0, 9.3).ink(shell)
        brush.line(*[(step / 5 * wave(step / 20), step / 5 * wave(step / 20 + 0.25)) for step in range(38)])
        brush.stroke("#ffd9dc", 1.4)
    paint_bug_eye(brush, 11.5 + reach, -18.5, is_angry)


def save_enemy(path: Path, paint_enemy: Callable[[Brush, float, bool], None]) -> None:
    rows: list[tuple[int, PaintFrame]] = [
        (8, lambda brush, phase: paint_enemy(brush, phase, False)),
        (8, lambda brush, phase: paint_enemy(brush, phase, True)),
        (6, lambda brush, phase: paint_puff(brush, -14, 12, phase)),
    ]
    save_sheet(path, (40, 32), (20, 30), rows)


def paint(folder: Path) -> None:
    poses = [(12, idle), (8, running), (2, rising), (4, falling), (4, sliding), (6, climbing), (4, dashing)]
    rows = [(count, fox(pose_at)) for count, pose_at in [*poses, (6, swimming)]]
    save_sheet(folder / "fox.png", (56, 48), (28, 44), [*rows, (10, paint_dying_fox)])
    save_enemy(folder / "beetle.png", paint_beetle)
    save_enemy(folder / "snail.png", paint_snail)
