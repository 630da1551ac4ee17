"""What is picked up, pushed, pressed and climbed in the meadow."""

from functools import partial
from pathlib import Path

from brush import INK, Brush, PaintFrame, save_sheet, wave

GOLD = "#ffd23f"
DARK_GOLD = "#b9741c"
WOOD = "#d9a05b"
DARK_WOOD = "#a86d3a"
LIGHT_WOOD = "#f0c483"
IRON = "#8b97ad"
LIGHT_IRON = "#d5deea"


def paint_star(brush: Brush, phase: float) -> None:
    brush.glow(0, 0, 16, "#fff6b0c0")
    with brush.at(0, 1.2 * wave(phase), 10 * wave(phase + 0.25)):
        brush.star(0, 0, 10).ink(GOLD, DARK_GOLD, 1.2)
        brush.star(-0.6, -0.8, 5.5).fill("#fff09a")


def paint_sparks(brush: Brush, phase: float) -> None:
    for index in range(6):
        spread = 5 + 10 * phase
        brush.star(spread * wave(index / 6), spread * wave(index / 6 + 0.25), 4.5 * (1 - phase), 4, 0.35)
    brush.ink("#fff6b0", DARK_GOLD, 0.4)


def paint_key(brush: Brush, phase: float) -> None:
    brush.glow(0, 0, 16, "#fff6b0a0")
    with brush.at(0, 1.2 * wave(phase), -25):
        brush.oval(-6, 0, 4).line((-2, 0), (11, 0), (11, 4.5)).line((6.5, 0), (6.5, 3.5)).limb(GOLD, 2.4)


def paint_power_up(brush: Brush, phase: float) -> None:
    brush.glow(0, 0, 15 + wave(phase), "#b8f4ffe0")
    brush.oval(0, 0, 9.5).ink("#39a9f0", "#1d5a9e")
    brush.polygon((2, -7), (1, -1.3), (4.4, -1.3), (-2, 7), (-1, 1.3), (-4.4, 1.3)).fill("#ffffff")


def paint_flag(brush: Brush, phase: float, color: str) -> None:
    top = [(x - 7.0, -44 + x * 0.28 + x / 12 * wave(phase - x / 26)) for x in range(27)]
    bottom = [(x, y + (19 - x) * 0.62 + 0.5) for x, y in top]
    brush.polygon(*top, *reversed(bottom)).ink(color)
    brush.star(1.5, -35.5 + 0.7 * wave(phase - 0.33), 4).fill("#fff3dd")
    brush.line((-8, -45), (-8, -2)).limb(LIGHT_WOOD, 2.2)
    brush.oval(-8, -47, 2.6).ink(GOLD)
    brush.box(-14, -4.5, 12, 4, (3, 3, 0, 0)).ink(IRON)


def paint_lantern(brush: Brush, phase: float, is_lit: bool) -> None:
    brush.line((-6, -1.5), (-6, -42), (7, -42)).line((-6, -35), (0, -42)).limb(DARK_WOOD, 2.4)
    with brush.at(6, -41, 6 * wave(phase) if is_lit else 0):
        if is_lit:
            brush.glow(0, 11, 17, "#fff0a0e0")
        brush.line((0, 0), (0, 4)).stroke(INK, 1)
        brush.box(-4, 6, 8, 10, 2).ink("#ffe066" if is_lit else "#6f7f9a")
        brush.polygon((-5, 6.5), (0, 3), (5, 6.5)).box(-4.5, 15.5, 9, 1.2).ink("#d9534a", width=0.8)
        brush.oval(0, 11.5, 1.6, 2.6).fill("#ffffff" if is_lit else "#55627c")


def paint_crate(brush: Brush, _phase: float, colors: tuple[str, str, str, str]) -> None:
    light, frame, boards, seams = colors
    brush.box(1, 1, 30, 30, 2).ink(frame, width=1)
    brush.box(6, 6, 20, 20).ink(boards, seams, 0.7)
    for x in (11, 16, 21):
        brush.line((x, 6), (x, 26)).stroke(seams, 0.7)
    brush.line((3, 2.3), (29, 2.3)).stroke(light, 1.2)
    for nail in ((3.6, 4), (28.4, 4), (3.6, 28.4), (28.4, 28.4)):
        brush.oval(*nail, 0.9).fill(seams)


def paint_ball(brush: Brush, _phase: float) -> None:
    brush.oval(16, 16, 15).ink("#fff3dd", width=1)
    with brush.oval(16, 16, 15).inside():
        for degrees, color in ((0, "#f0564a"), (120, "#39a9f0"), (240, GOLD)):
            with brush.at(16, 16, degrees):
                brush.polygon((0, 0), (-11, -19), (11, -19)).fill(color)
    brush.oval(16, 16, 3).ink("#fff3dd", width=0.6)


def paint_door(brush: Brush, _phase: float, lamp: str) -> None:
    brush.box(1, 1, 14, 46, 1.5).ink(DARK_WOOD, width=1)
    brush.box(2, 1, 5.5, 46).box(8.5, 1, 5.5, 46).fill(WOOD)
    for y in (4, 22, 40):
        brush.box(1, y, 14, 4).ink(IRON, width=0.6)
        brush.oval(8, y + 2, 1.2).fill(lamp)


def paint_locked_door(brush: Brush, phase: float) -> None:
    paint_door(brush, phase, GOLD)
    brush.box(2.5, 17, 11, 14, 3).ink(GOLD, DARK_GOLD, 0.8)
    brush.oval(8, 22, 2.2).fill(INK)
    brush.polygon((8, 21), (9.8, 28), (6.2, 28)).fill(INK)


def paint_button(brush: Brush, _phase: float, color: str) -> None:
    brush.box(1, 1, 22, 6, (3, 3, 0, 0)).ink(color, width=1)
    brush.line((4, 2.6), (20, 2.6)).stroke("#ffffff90", 1.1)


def paint_pad(brush: Brush, phase: float, color: str) -> None:
    brush.box(1, 1, 22, 6, (4, 4, 1, 1)).ink(color, width=1)
    brush.oval(12, 3.6, 2.2 + 0.5 * wave(phase), 1.4).fill("#ffffffd0")


def paint_spikes(brush: Brush, _phase: float) -> None:
    brush.box(0, 15, 16, 9).fill("#6d5a70")
    brush.polygon((1, 16), (8, 1.6), (15, 16)).ink(LIGHT_IRON, width=0.9)
    brush.polygon((8, 1.6), (15, 16), (8.6, 16)).fill(IRON)
    brush.polygon((8, 1.6), (10.4, 6.5), (5.6, 6.5)).fill("#f0564a")


def paint_ladder(brush: Brush, _phase: float) -> None:
    brush.line((4, 8), (28, 8)).limb(LIGHT_WOOD, 2.4)
    brush.line((4, -4), (4, 20)).line((28, -4), (28, 20)).limb(WOOD, 3)
    brush.oval(4, 8, 0.8).oval(28, 8, 0.8).fill("#7a4a2c")


def paint_planks(brush: Brush, _phase: float) -> None:
    brush.box(1, 5, 46, 10, (0, 0, 5, 5)).ink(DARK_WOOD, width=1)
    for x in range(0, 48, 8):
        brush.box(x + 0.8, 0.8, 6.4, 7.5, 1.5).ink(WOOD, width=0.8)
        brush.line((x + 2.2, 2.3), (x + 5.8, 2.3)).stroke(LIGHT_WOOD, 1.2)


def paint_butterfly(brush: Brush, phase: float) -> None:
    with brush.at(5 * wave(phase), 3 * wave(2 * phase), 15 * wave(phase + 0.25)):
        for side in (-1, 1):
            with brush.at(0, 0, scale=(side * (0.65 + 0.35 * wave(4 * phase + 0.25)), 1)):
                brush.oval(3.2, -2, 3).oval(2.4, 2.4, 2.2).ink("#ff9ec4", width=0.6)
                brush.oval(3.4, -2.2, 1.2).fill("#fff3dd")
        brush.line((0, -2.5), (0, 3)).stroke(INK, 1.4)


def paint(folder: Path) -> None:
    pickups: list[tuple[int, PaintFrame]] = [(12, paint_star), (12, paint_key), (12, paint_power_up), (6, paint_sparks)]
    save_sheet(folder / "pickups.png", (36, 36), (18, 18), pickups)
    posts: list[tuple[int, PaintFrame]] = [
        (8, partial(paint_flag, color="#f0564a")),
        (8, partial(paint_flag, color=IRON)),
        (8, partial(paint_lantern, is_lit=True)),
        (1, partial(paint_lantern, is_lit=False)),
    ]
    save_sheet(folder / "posts.png", (48, 52), (24, 52), posts)
    save_sheet(folder / "butterfly.png", (32, 32), (16, 16), [(16, paint_butterfly)])

    crate_colors = [(LIGHT_WOOD, WOOD, DARK_WOOD, "#7a4a2c"), (LIGHT_IRON, "#aab5c8", IRON, "#55627c")]
    pad_colors = ("#ff7eb6", "#3fd68a", "#a77bff", IRON)
    sheets: dict[str, tuple[tuple[int, int], list[tuple[int, PaintFrame]]]] = {
        "crate": ((32, 32), [(1, partial(paint_crate, colors=colors)) for colors in crate_colors]),
        "ball": ((32, 32), [(1, paint_ball)]),
        "door": (
            (16, 48),
            [(1, partial(paint_door, lamp=lamp)) for lamp in ("#f0564a", "#7dff9a")] + [(1, paint_locked_door)],
        ),
        "button": ((24, 8), [(1, partial(paint_button, color=color)) for color in ("#f0564a", "#5fd35a")]),
        "pads": ((24, 8), [(6, partial(paint_pad, color=color)) for color in pad_colors]),
        "spikes": ((16, 24), [(1, paint_spikes)]),
        "ladder": ((32, 16), [(1, paint_ladder)]),
        "planks": ((48, 16), [(1, paint_planks)]),
    }
    for name, (frame, rows) in sheets.items():
        save_sheet(folder / f"{name}.png", frame, (0, 0), rows)
