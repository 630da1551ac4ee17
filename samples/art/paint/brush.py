"""Smooth shapes with outlines, measured in the level's px, and sheets of frames that are painted with them."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import cairo

Point = tuple[float, float]

RESOLUTION = 4  # Pixels to a px of the level, which stays sharp in a full screen's play.
INK = "#3b2a30"
INK_WIDTH = 1.1


def rgba(color: str) -> tuple[float, float, float, float]:
    """From #rrggbb or #rrggbbaa."""
    red, green, blue, alpha = bytes.fromhex(color[1:].ljust(8, "f"))
    return red / 255, green / 255, blue / 255, alpha / 255


def wave(phase: float) -> float:
    """A sine whose phase is in turns."""
    return math.sin(phase * math.tau)


class Brush:
    """A shape's method starts a path, which `fill`, `ink`, `stroke` or `inside` then uses."""

    def __init__(self, width: float, height: float, resolution: float = RESOLUTION) -> None:
        self.surface = cairo.ImageSurface(cairo.FORMAT_ARGB32, round(width * resolution), round(height * resolution))
        self.context = cairo.Context(self.surface)
        self.context.scale(resolution, resolution)
        self.context.set_line_cap(cairo.LINE_CAP_ROUND)
        self.context.set_line_join(cairo.LINE_JOIN_ROUND)

    def save(self, path: Path) -> None:
        self.surface.write_to_png(str(path))

    @contextmanager
    def at(self, x: float, y: float, degrees: float = 0, scale: Point = (1, 1)) -> Iterator[None]:
        self.context.save()
        self.context.translate(x, y)
        self.context.rotate(math.radians(degrees))
        self.context.scale(*scale)
        yield
        self.context.restore()

    @contextmanager
    def inside(self) -> Iterator[None]:
        self.context.save()
        self.context.clip()
        yield
        self.context.restore()

    def oval(self, x: float, y: float, across: float, down: float | None = None) -> "Brush":
        with self.at(x, y, scale=(across, down or across)):
            self.context.new_sub_path()
            self.context.arc(0, 0, 1, 0, math.tau)
        return self

    def box(self, x: float, y: float, width: float, height: float, corner: float | Sequence[float] = 0) -> "Brush":
        """Four corners are given clockwise from the top left."""
        radii = corner if isinstance(corner, Sequence) else [corner] * 4
        self.context.new_sub_path()
        for quarter, (right, low) in enumerate([(0, 0), (1, 0), (1, 1), (0, 1)]):
            radius = radii[quarter]
            centre_x = x + (width - radius if right else radius)
            centre_y = y + (height - radius if low else radius)
            self.context.arc(centre_x, centre_y, radius, (quarter + 2) * math.pi / 2, (quarter + 3) * math.pi / 2)
        self.context.close_path()
        return self

    def line(self, *points: Point) -> "Brush":
        self.context.move_to(*points[0])
        for point in points[1:]:
            self.context.line_to(*point)
        return self

    def polygon(self, *points: Point) -> "Brush":
        self.line(*points).context.close_path()
        return self

    def bow(self, start: Point, control: Point, end: Point) -> "Brush":
        self.context.move_to(*start)
        self._bend(start, control, end)
        return self

    def blob(self, *points: Point) -> "Brush":
        """A polygon with every corner rounded away. A point that is given twice stays sharp."""
        following = [*points[1:], points[0]]
        middles = [((a[0] + b[0]) / 2, (a[1] + b[1]) / 2) for a, b in zip(points, following, strict=True)]
        self.context.move_to(*middles[-1])
        for index, corner in enumerate(points):
            self._bend(middles[index - 1], corner, middles[index])
        self.context.close_path()
        return self

    def star(self, x: float, y: float, radius: float, tips: int = 5, waist: float = 0.52) -> "Brush":
        points = []
        for index in range(2 * tips):
            reach = radius * (waist if index % 2 else 1)
            turn = index / (2 * tips)
            points.append((x + reach * wave(turn), y - reach * wave(turn + 0.25)))
        return self.polygon(*points)

    def fill(self, color: str) -> None:
        self.context.set_source_rgba(*rgba(color))
        self.context.fill()

    def stroke(self, color: str, width: float) -> None:
        self.context.set_source_rgba(*rgba(color))
        self.context.set_line_width(width)
        self.context.stroke()

    def ink(self, color: str, outline: str = INK, width: float = INK_WIDTH) -> None:
        """Fills the path, with an outline round the whole of it."""
        path = self.context.copy_path()
        self.stroke(outline, 2 * width)
        self.context.append_path(path)
        self.fill(color)

    def limb(self, color: str, width: float) -> None:
        """Strokes the path, with an outline."""
        path = self.context.copy_path()
        self.stroke(INK, width + 2 * INK_WIDTH)
        self.context.append_path(path)
        self.stroke(color, width)

    def fade(self, top: float, top_color: str, bottom: float, bottom_color: str) -> None:
        gradient = cairo.LinearGradient(0, top, 0, bottom)
        gradient.add_color_stop_rgba(0, *rgba(top_color))
        gradient.add_color_stop_rgba(1, *rgba(bottom_color))
        self.context.set_source(gradient)
        self.context.fill()

    def glow(self, x: float, y: float, radius: float, color: str) -> None:
        gradient = cairo.RadialGradient(x, y, 0, x, y, radius)
        gradient.add_color_stop_rgba(0, *rgba(color))
        gradient.add_color_stop_rgba(1, *rgba(color[:7] + "00"))
        self.context.set_source(gradient)
        self.oval(x, y, radius).context.fill()

    def _bend(self, start: Point, control: Point, end: Point) -> None:
        first = ((start[0] + 2 * control[0]) / 3, (start[1] + 2 * control[1]) / 3)
        second = ((end[0] + 2 * control[0]) / 3, (end[1] + 2 * control[1]) / 3)
        self.context.curve_to(*first, *second, *end)


# Paints one frame. The phase goes from 0 toward 1 through the animation.
PaintFrame = Callable[[Brush, float], None]


def save_sheet(
    path: Path, frame: Point, origin: Point, rows: Sequence[tuple[int, PaintFrame]], resolution: float = RESOLUTION
) -> None:
    """Each row is one animation, with its count of frames. `origin` is where 0, 0 lies in a frame."""
    width, height = frame
    brush = Brush(width * max(count for count, _ in rows), height * len(rows), resolution)
    for row, (count, paint_frame) in enumerate(rows):
        for column in range(count):
            left, top = column * width, row * height
            with brush.box(left, top, width, height).inside(), brush.at(left + origin[0], top + origin[1]):
                paint_frame(brush, column / count)
    brush.save(path)
