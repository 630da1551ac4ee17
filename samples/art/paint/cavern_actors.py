"""The cavern's miner, slime and crawler, as Aseprite files. Each stands on the bottom of its frame, facing right."""

import math
from pathlib import Path

from pixels import Pixels, Tag, save_aseprite

SIDE = 24

HEAD = """
    ..yyyyy...
    .ycyyyyfw.
    oyyyyyyfw.
    oooooooooo
    .nnssssss.
    .nss#ss#s.
    .tss#ss#s.
    ..tssssss.
"""
BACK_OF_HEAD = "..yyyyy... .ycyyyyy.. oyyyyyyyo. ooooooooo. .nnnnnnn.. tnnnnnnnt. .nnnnnnn.. ..ttttt..."

# Each is ten pixels across, as the head is, and starts right under it.
BODIES = {
    "stand": "..fffff... .feoocof.. .fnoooof.. .snoooos.. ..no.no... ..no.no... ..hhhhhh..",
    "stride": "..fffff... .ffoocofs. sf.oooo... ..nooooo.. hnn...oo.h h......ohh",
    "land": "..fffff... .feoocof.. .snoooos.. ..noooo... .hnn.oo... .h...oo... .....hhh..",
    "pass": "..fffff... ..nffoo... ..nosoo... ..noooo... ...oonn... ...oohh... ...hhh....",
    "other stride": "..fffff... .enofffs.. t.noooo... ..oooonn.. hoo...nn.h h......nhh",
    "rise": "..ffffffs. .ffooco... .snoooo... ..noooooo. ..nn...oo. ..nn...hh. ..h.......",
    "fall": "sffffffffs ..nooco... ..noooo... ..nooooo.. .nn...oo.. .hh...oo.. ......hh..",
    "flail": ".ffffffff. s.nooco..s ..noooo... ..nooooo.. .nn...oo.. .nn...hh.. .hh.......",
    "slide": "..fffffffs .feooco... .snoooo... ..nooooooh ...nn..ooh ....nnnnh. ........h.",
    "climb": "sffffff... ..offfof.. ..ooooos.. ..nooon... ..nn.oo... ..hh.oo... .....hh...",
    "other climb": "..ffffffs. .fofffo... .sooooo... ..nooon... ..oo.nn... ..oo.hh... ..hh......",
    "dash": "sffffff... ..oooco... hnnooo.... h.ooo..... .hh.......",
    "swim": "..fffffffs .noooco... nnoooo.... h.oo...... .hh.......",
    "other swim": "..ffffff.. .nooocofs. hnnooo.... hooo...... ..........",
}

SLIMES = [
    "....pppp.... ..ppwwpppp.. .ppwpppppppv .ppppp#pp#pv pppppp#pp#pv ppppppppppvv vpppppp##vvv vvppppppvvvv .vvvvvvvvvv.",
    "....pppp.. ...pwwppp. ..pwpppppv .pppp#pp#v .pppp#pp#v .ppppppppv .vpppp##vv .vppppppvv .vvppppvvv ..vvvvvvv.",
    "...pppppppp... .pppwwpppppppv ppppppp#ppp#pv ppppppp#ppp#vv vvpppppp###vvv vvvppppppvvvvv .vvvvvvvvvvvv.",
]  # fmt: skip
CRAWLER = """
    ...i..i......
    ..iwb.iwb....
    .iiibiiib....
    .hibbhibbh...
    heeeeeeeefff.
    heeeeeeefw#wf
    hheeeeehfw#wf
    .hhhhhhhhfff.
"""
CRAWLER_LEGS = [".e..e..e..e.. e..e....e..e.", "..e..e..e.e.. ..e..e..e.e..", ".e..e..e..e.. ..e..ee..e..."]


def standing(figure: Pixels, lift: int = 0) -> Pixels:
    """In the middle of a frame, with room under it for its outline."""
    return Pixels(SIDE, SIDE).stamp(figure, (SIDE - figure.width) // 2, SIDE - 1 - figure.height - lift).outlined()


def miner(body: str, nod: int = 0, lean: int = 0, head: str = HEAD, lift: int = 0) -> Pixels:
    figure = Pixels(14, 15).stamp(Pixels.drawn(BODIES[body]), 2, 8).stamp(Pixels.drawn(head), 2 + lean, nod)
    return standing(figure, lift)


def burst(colors: str, height: int) -> list[Pixels]:
    """Sparks that fly apart and shrink."""
    frames = []
    for reach, size in ((2, 3), (5, 3), (7, 2), (9, 2), (10, 1)):
        frame = Pixels(SIDE, SIDE)
        for spark in range(8):
            x = SIDE / 2 + reach * math.cos(spark * math.tau / 8)
            y = SIDE - height + reach * math.sin(spark * math.tau / 8)
            frame.stamp(Pixels(size, size, colors[spark % len(colors)]), round(x - size / 2), round(y - size / 2))
        frames.append(frame)
    return frames


def miner_tags() -> list[Tag]:
    blinking = HEAD.replace(".nss#ss#s.", ".nsssssss.")
    strides = [("stride", 0, 1), ("land", 1, 0), ("pass", 0, 0), ("other stride", 0, 1), ("land", 1, 0), ("pass", 0, 0)]
    flash = miner("fall").recoloured("yofnstehc", "w" * 9)
    return [
        Tag("idle", 260, [miner("stand", nod) for nod in (0, 0, 1, 1, 0, 0, 1)] + [miner("stand", 1, head=blinking)]),
        Tag("run", 75, [miner(body, nod, 1, lift=lift) for body, nod, lift in strides]),
        Tag("jump", 100, [miner("rise")]),
        Tag("fall", 110, [miner("fall"), miner("flail")]),
        Tag("slide", 100, [miner("slide", lean=-1)]),
        Tag("climb", 160, [miner(body, head=BACK_OF_HEAD) for body in ("climb", "other climb")]),
        Tag("dash", 100, [miner("dash", 1, 2)]),
        Tag("swim", 200, [miner(body, 1, 2) for body in ("swim", "other swim")]),
        Tag("die", 70, [flash, *burst("ycof", 11)]),
    ]


def enemy_tags(calm: list[Pixels], old: str, angry: str) -> list[Tag]:
    """In anger it changes colour, moves faster, and has a mark over its head."""
    mark = Pixels.drawn("yy yy yy .. yy")
    raging = [frame.recoloured(old, angry).stamp(mark, 16, 3 + index % 2) for index, frame in enumerate(calm)]
    return [Tag("calm", 150, calm), Tag("angry", 70, raging), Tag("die", 60, burst(old, 8))]


def paint(folder: Path) -> None:
    save_aseprite(folder / "miner.aseprite", miner_tags())
    slimes = [standing(Pixels.drawn(SLIMES[shape]), lift) for shape, lift in ((0, 0), (1, 1), (0, 0), (2, 0))]
    save_aseprite(folder / "slime.aseprite", enemy_tags(slimes, "pv", "rq"))
    crawlers = [standing(Pixels.drawn(CRAWLER + CRAWLER_LEGS[legs])) for legs in (0, 1, 2, 1)]
    save_aseprite(folder / "crawler.aseprite", enemy_tags(crawlers, "ib", "or"))
