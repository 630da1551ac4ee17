"""What is picked up, pushed, pressed and climbed in the cavern."""

import math
from pathlib import Path

from pixels import CLEAR, Pixels, Tag, save_aseprite, save_sheet

STAR = "....y.... ...ycy... ...ycy... yyyccyyyo .yycyyyo. ..yyyyo.. ..yyoyo.. .yyo.ooo. .yo...oo."
KEY = ".yyy...... yc.yyyyyyy y..oooyoyo .ooo..o.o."
POWER_UP = "..bbbbb.. .biiiwbb. biiiwwbbu biiwwbbbu biwwwwwbu bbbbwwbuu bbbwwbbuu .bbwbuuu. ..uuuuu.."
SPARKS = ["..c.. ..c.. ccwcc ..c.. ..c..", "...c... .y...y. ....... c.....c ....... .y...y. ...c..."]
FLAMES = [
    "..o.. ..oo. .oyo. oyyyo oycyo .ycy.",
    ".o... .oo.. .oyo. oyyoo oycyo .ycy.",
    "...o. ..o.. .ooo. .oyyo oycyo .ycy.",
]
BRAZIER = (
    "fffffffee .feeeeeh. ..eehhh.. ....e.... ....e.... ...feh... ....e.... ....e.... ....e.... ...feh... ..feehh.."
)
TORCH = "feeeh .ttn. ..n.. ..n.. .heh. ..n.."
SPIKES = """
    ...##... ...##... ..#pr#.. ..#wr#.. ..#pr#.. .#pprq#. .#prrq#. #pprrqq# #prrrqq# ######## 11111111 11111111
"""
LADDER = ".#tn#......#tn#. " * 2 + ".#tn########tn#. .#tssssssssstn#. .#tnnnnnnnnntn#. .#tn########tn#. "
LADDER += ".#tn#......#tn#. " * 2
GIRDER = """
    .######################.
    #ffffffffffffffffffffff#
    #eeeeeeeeeeeeeeeeeeeeee#
    #yy##yy##yy##yy##yy##yy#
    #o##oo##oo##oo##oo##ooo#
    #heeeeeeeeeeeeeeeeeeeeh#
    .#hhhhhhhhhhhhhhhhhhhh#.
    ..####################..
"""
LOCKED_DOOR = "#cccccc# #yy##yo# #yy##yo# #yyy#yo# #yy##yo# #yyyyyo# #oooooo# ########"
BUTTON = ".##########. #pppppppppr# #rrrrrrrrrq# #qqqqqqqqqq#"
PAD = ".##########. #pppwwwwppp# #vvvppppvvv# #hehehehehh#"


def centred(figure: Pixels, side: int, drop: int = 0) -> Pixels:
    return Pixels(side, side).stamp(figure, (side - figure.width) // 2, (side - figure.height) // 2 + drop)


def bobbing(text: str) -> list[Pixels]:
    frames = [centred(Pixels.drawn(text), 16, drop).outlined() for drop in (0, -1, -1, 0, 1, 1)]
    frames[1].stamp(Pixels.drawn(".w. www .w."), 11, 1)
    return frames


def flag(phase: float) -> Pixels:
    frame = Pixels(24, 26)
    for x in range(11):
        ripple = math.sin((phase - x / 10) * math.tau) * min(x / 4, 1)
        notch = range(3, 5) if x > 8 else range(0)
        for y in (y for y in range(8) if y not in notch):
            is_emblem = abs(x - 4) + abs(y - 3.5) < 2
            cloth = "q" if y == 7 or ripple > 0.8 else "r"
            frame.put(9 + x, 4 + y + round(ripple), "y" if is_emblem else cloth)
    pole = Pixels.drawn("..cy.. ..yo.. " + "..fe.. " * 21 + ".ffeh. ffeehh")
    return frame.stamp(pole, 5, 1).outlined()


def brazier(flame: str | None) -> Pixels:
    frame = Pixels(24, 26).stamp(Pixels.drawn(BRAZIER), 8, 15).outlined()
    return frame.stamp(Pixels.drawn(flame), 10, 9) if flame else frame


def crate_color(x: int, y: int) -> str:
    from_edge = min(x, y, 15 - x, 15 - y)
    is_bracket = min(x, 15 - x) < 4 and min(y, 15 - y) < 4
    if from_edge in (0, 3) and not (is_bracket and from_edge == 3):
        return "#"
    if is_bracket:
        return "f" if y in (1, 12) else "e"
    if from_edge < 3:
        return "s" if y == 1 else "t"
    return "n" if x % 4 == 3 or y == 4 else "t"


def ball_color(x: int, y: int) -> str:
    reach = math.hypot(x - 7.5, y - 7.5)
    if reach > 8:
        return CLEAR
    if reach > 7:
        return "#"
    if reach < 2.5:
        return "y"
    return "f" if (x < 8) == (y < 8) else "e"


def door(lamp: str) -> Pixels:
    panel = f"#ffffff# #feeeeh# #fe{lamp * 2}eh# #fe{lamp * 2}eh# #feeeeh# #feeeeh# #hhhhhh# ######## "
    return Pixels.drawn(panel)


def paint(folder: Path) -> None:
    sparks = [centred(Pixels.drawn(text), 16) for text in SPARKS]
    save_sheet(folder / "pickups.png", [bobbing(STAR), bobbing(KEY), bobbing(POWER_UP), sparks])
    flags = [flag(frame / 6) for frame in range(6)]
    grey_flags = [frame.recoloured("rqy", "ehf") for frame in flags]
    save_sheet(folder / "posts.png", [flags, grey_flags, [brazier(flame) for flame in FLAMES], [brazier(None)]])
    torches = [Pixels(16, 16).stamp(Pixels.drawn(TORCH), 5, 8).outlined() for _ in FLAMES]
    lit = [torch.stamp(Pixels.drawn(flame), 5, 2) for torch, flame in zip(torches, FLAMES, strict=True)]
    save_aseprite(folder / "torch.aseprite", [Tag("burn", 130, lit)])

    crate = Pixels.shaded(16, 16, crate_color)
    save_sheet(folder / "crate.png", [[crate], [crate.recoloured("stn", "feh")]])
    Pixels.shaded(16, 16, ball_color).save(folder / "ball.png")
    save_sheet(folder / "door.png", [[door("r")], [door("g")], [Pixels.drawn(LOCKED_DOOR)]])
    button = Pixels.drawn(BUTTON)
    save_sheet(folder / "button.png", [[button], [button.recoloured("prq", "lgm")]])
    pads = [Pixels.drawn(PAD).recoloured("pv", colors) for colors in ("pr", "gm", "v4", "eh")]
    save_sheet(folder / "pads.png", [[pad, pad.recoloured("w", pad.at(1, 1))] for pad in pads])
    for name, text in (("spikes", SPIKES), ("ladder", LADDER), ("girder", GIRDER)):
        Pixels.drawn(text).save(folder / f"{name}.png")
