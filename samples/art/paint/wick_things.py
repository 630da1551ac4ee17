"""What stands about in Wick's levels, and the few pictures that the game draws by itself."""

from pathlib import Path

from brush import Brush, save_sheet, wave
from wick_actors import NIGHT, RESOLUTION, flame

IRON = "#5d5580"
WOOD = "#a5694f"


def ember(brush: Brush, phase: float) -> None:
    brush.glow(0, 0, 14, "#ffb34780")
    with brush.at(0, wave(phase), scale=(1 + 0.12 * wave(phase), 1)):
        brush.star(0, 0, 8, 4, 0.45).ink("#ffd866", "#ff8a3d", 0.6)
        brush.oval(0, 0, 1.8).fill("#fffbe0")


def heart(brush: Brush, color: str) -> None:
    dip, tip = (0, -4), (0, 10)
    brush.blob(dip, dip, (4, -10), (11, -8), (11, 1), tip, tip, (-11, 1), (-11, -8), (-4, -10)).ink(color, NIGHT)
    brush.oval(-5, -4, 2, 1.5).fill("#ffffff70")


def lantern(brush: Brush, is_lit: bool) -> None:
    """It stands on 0, 0."""
    brush.box(-1.6, -26, 3.2, 24).box(-7, -4, 14, 4, (3, 3, 0, 0)).ink(IRON, NIGHT, 0.8)
    brush.polygon((-9, -46), (9, -46), (6.5, -26), (-6.5, -26)).ink("#ffe9a8" if is_lit else "#4b5a86", NIGHT, 0.8)
    brush.line((0, -27), (0, -31)).stroke(NIGHT, 1.2)
    if is_lit:
        with brush.at(0, -29):
            flame(brush, 14, 0)
    brush.polygon((-12, -45), (0, -54), (12, -45)).ink(IRON, NIGHT, 0.8)
    brush.box(-8, -27, 16, 3, 1).ink(IRON, NIGHT, 0.8)


def campfire(brush: Brush, phase: float, is_lit: bool) -> None:
    if is_lit:
        with brush.at(0, -5):
            flame(brush, 26 + 2 * wave(2 * phase), 3 * wave(phase))
    for side in (-1, 1):
        brush.line((11 * side, -3), (-6 * side, -8)).limb(WOOD, 3.6)
    for x in (-14, -5, 5, 14):
        brush.oval(x, -2, 4, 2.6).ink(IRON, NIGHT, 0.7)


def gate(brush: Brush, phase: float) -> None:
    brush.box(-19, -47, 38, 47, (19, 19, 0, 0)).ink(IRON, NIGHT)
    brush.box(-13, -41, 26, 41, (13, 13, 0, 0)).fade(-41, "#ff9a5c", 0, "#fffbe0")
    for mote in range(4):
        rise = (phase + mote / 4) % 1
        brush.star(7 * wave(mote * 0.37), -6 - 28 * rise, 3 * (1 - rise) + 0.5, 4, 0.4).fill("#ffffff")


def thorns(brush: Brush, _: float) -> None:
    for x, top in ((4, 4), (12, 1), (20, 5)):
        brush.polygon((x - 3.6, 16), (x, top), (x + 3.6, 16)).ink("#ff5c7a", NIGHT, 0.6)
        brush.polygon((x, top), (x + 3.6, 16), (x + 0.6, 16)).fill("#a82d55")


def door(brush: Brush, _: float) -> None:
    brush.box(1, 0, 22, 32).ink("#6b4a45", NIGHT)
    for x in (2, 9, 16):
        brush.box(x, 0, 6, 32).fill(WOOD)
    brush.box(0, 12, 24, 7).ink(IRON, NIGHT, 0.6)
    brush.oval(6, 15.5, 1.3).oval(18, 15.5, 1.3).fill("#ffd866")


def toadstool(brush: Brush, phase: float) -> None:
    brush.box(-6, -8, 12, 8).ink("#d9f7ef", NIGHT, 0.7)
    brush.box(-23, -16 + wave(phase), 46, 11 - wave(phase), (9, 9, 2, 2)).ink("#3fd0c9", NIGHT, 0.8)
    for x in (-14, 0, 14):
        brush.oval(x, -10, 3, 1.8).fill("#eafffb")


def paint(folder: Path) -> None:
    pickups = [(8, ember), (1, lambda brush, _: heart(brush, "#ff5c7a"))]
    save_sheet(folder / "pickups.png", (32, 32), (16, 16), pickups, RESOLUTION)
    posts = [
        (6, gate),
        (6, lambda brush, phase: campfire(brush, phase, True)),
        (1, lambda brush, phase: campfire(brush, phase, False)),
        (6, toadstool),
        (1, lambda brush, _: lantern(brush, False)),
    ]
    save_sheet(folder / "posts.png", (48, 56), (24, 56), posts, RESOLUTION)
    save_sheet(folder / "thorns.png", (24, 16), (0, 0), [(1, thorns)], RESOLUTION)
    save_sheet(folder / "door.png", (24, 32), (0, 0), [(1, door)], RESOLUTION)


def paint_for_game(folder: Path) -> None:
    """The HUD shows these larger than a level does."""
    icons = {
        "heart": lambda brush, _: heart(brush, "#ff5c7a"),
        "no-heart": lambda brush, _: heart(brush, "#453a63"),
        "ember": ember,
        "life": life,
    }
    for name, icon in icons.items():
        save_sheet(folder / f"{name}.png", (28, 28), (14, 14), [(1, icon)])
    save_sheet(folder / "lantern.png", (28, 56), (14, 56), [(1, lambda brush, _: lantern(brush, False))])
    save_sheet(folder / "lit-lantern.png", (28, 56), (14, 56), [(1, lambda brush, _: lantern(brush, True))])


def life(brush: Brush, _: float) -> None:
    brush.box(-4, 1, 8, 11, 2).ink("#f7d9ae", NIGHT, 0.8)
    flame(brush, 12, 0)
