"""Pictures that are drawn a pixel at a time, in the cavern's palette. A letter stands for each colour."""

import struct
import zlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import product
from pathlib import Path

import cairo

CLEAR = "."
PALETTE = {
    "#": "140f24",
    # Rock, from dark to light.
    "1": "2c2144", "2": "3f2f5c", "3": "57417a", "4": "7a5c9e", "5": "a487c4",
    # Moss.
    "d": "14605e", "m": "1fa37e", "g": "5fe3a1", "l": "c6ffc2",
    # Gold, and fire.
    "n": "8a4a2b", "o": "e8862e", "y": "ffd046", "c": "fff5c9",
    "q": "8c1f47", "r": "e8404f", "p": "ff8fc0", "v": "a86bff",
    "s": "f5b68f", "t": "c47a52",
    # Cloth, and ice.
    "u": "27418f", "b": "3f7fe0", "i": "7fd4ff", "w": "ffffff",
    # Iron.
    "h": "3d4663", "e": "6e7c9c", "f": "b6c4dc",
    # What is far away, from the nearest to the furthest.
    "A": "131a33", "B": "182645", "C": "1d3556", "D": "234668", "E": "2f6583", "F": "4f9fb0",
}  # fmt: skip


class Pixels:
    def __init__(self, width: int, height: int, color: str = CLEAR) -> None:
        self.width = width
        self.height = height
        self.rows = [[color] * width for _ in range(height)]

    @staticmethod
    def drawn(text: str) -> "Pixels":
        """From rows of letters, with spaces or line breaks between them."""
        lines = text.split()
        width = max(map(len, lines))
        return Pixels.shaded(width, len(lines), lambda x, y: lines[y].ljust(width, CLEAR)[x])

    @staticmethod
    def shaded(width: int, height: int, color_at: Callable[[int, int], str]) -> "Pixels":
        pixels = Pixels(width, height)
        pixels.rows = [[color_at(x, y) for x in range(width)] for y in range(height)]
        return pixels

    def at(self, x: int, y: int) -> str:
        return self.rows[y][x] if 0 <= x < self.width and 0 <= y < self.height else CLEAR

    def put(self, x: int, y: int, color: str) -> None:
        if color != CLEAR and 0 <= x < self.width and 0 <= y < self.height:
            self.rows[y][x] = color

    def stamp(self, other: "Pixels", left: int, top: int) -> "Pixels":
        for x, y in product(range(other.width), range(other.height)):
            self.put(left + x, top + y, other.at(x, y))
        return self

    def recoloured(self, old: str, new: str) -> "Pixels":
        swaps = dict(zip(old, new, strict=True))
        return Pixels.shaded(self.width, self.height, lambda x, y: swaps.get(self.at(x, y), self.at(x, y)))

    def outlined(self) -> "Pixels":
        def color_at(x: int, y: int) -> str:
            beside = {self.at(x - 1, y), self.at(x + 1, y), self.at(x, y - 1), self.at(x, y + 1)}
            return "#" if self.at(x, y) == CLEAR and beside != {CLEAR} else self.at(x, y)

        return Pixels.shaded(self.width, self.height, color_at)

    def rgba(self) -> bytes:
        colors = {letter: bytes.fromhex(color + "ff") for letter, color in PALETTE.items()} | {CLEAR: bytes(4)}
        return b"".join(colors[letter] for row in self.rows for letter in row)

    def save(self, path: Path) -> None:
        words = [a << 24 | r << 16 | g << 8 | b for r, g, b, a in struct.iter_unpack("4B", self.rgba())]
        data = memoryview(bytearray(struct.pack(f"={len(words)}I", *words)))
        cairo.ImageSurface.create_for_data(data, cairo.FORMAT_ARGB32, self.width, self.height).write_to_png(str(path))


def save_sheet(path: Path, rows: Sequence[Sequence[Pixels]]) -> None:
    """Each row is one animation. Every cell is as large as the first frame."""
    width, height = rows[0][0].width, rows[0][0].height
    sheet = Pixels(width * max(map(len, rows)), height * len(rows))
    for row, frames in enumerate(rows):
        for column, frame in enumerate(frames):
            sheet.stamp(frame, column * width, row * height)
    sheet.save(path)


@dataclass
class Tag:
    name: str
    milliseconds: int  # Of each frame.
    frames: list[Pixels]


def save_aseprite(path: Path, tags: Sequence[Tag]) -> None:
    """One layer, in RGBA, with a tag for each animation."""

    def chunk(kind: int, body: bytes) -> bytes:
        return struct.pack("<IH", 6 + len(body), kind) + body

    def text(words: str) -> bytes:
        return struct.pack("<H", len(words)) + words.encode()

    layer = chunk(0x2004, struct.pack("<6HB3x", 3, 0, 0, 0, 0, 0, 255) + text("Layer"))
    tag_list = struct.pack("<H8x", len(tags))
    frames: list[tuple[int, Pixels]] = []
    for tag in tags:
        tag_list += struct.pack("<HHBH10x", len(frames), len(frames) + len(tag.frames) - 1, 0, 0) + text(tag.name)
        frames += [(tag.milliseconds, frame) for frame in tag.frames]

    body = b""
    for index, (milliseconds, frame) in enumerate(frames):
        cel = struct.pack("<HhhBHh5xHH", 0, 0, 0, 255, 2, 0, frame.width, frame.height) + zlib.compress(frame.rgba())
        chunks = ([layer, chunk(0x2018, tag_list)] if index == 0 else []) + [chunk(0x2005, cel)]
        size = 16 + sum(map(len, chunks))
        body += struct.pack("<IHHH2xI", size, 0xF1FA, len(chunks), milliseconds, len(chunks)) + b"".join(chunks)
    first = frames[0][1]
    header = struct.pack("<I5HIH", 128 + len(body), 0xA5E0, len(frames), first.width, first.height, 32, 1, 100)
    path.write_bytes(header.ljust(128, b"\0") + body)
