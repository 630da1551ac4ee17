"""Where each of the 47 tiles of a blob set lies in a sheet of 12 by 4."""

from collections.abc import Iterator

# A bit for each neighbour that a tile joins, clockwise from the one above.
N, NE, E, SE, S, SW, W, NW = (1 << bit for bit in range(8))

# The one cell that the layout leaves spare holds a second tile that joins all round.
LAYOUT = [
    [16, 20, 84, 80, 213, 92, 116, 87, 28, 125, 124, 112],
    [17, 21, 85, 81, 29, 127, 253, 113, 31, 119, 255, 245],
    [1, 5, 69, 65, 23, 223, 247, 209, 95, 255, 221, 241],
    [0, 4, 68, 64, 117, 71, 197, 93, 7, 199, 215, 193],
]
SPARE = (10, 1)
COLUMNS = len(LAYOUT[0])
ROWS = len(LAYOUT)


def tiles() -> Iterator[tuple[int, int, int]]:
    """Each tile's column, row and joins."""
    for row, line in enumerate(LAYOUT):
        for column, joins in enumerate(line):
            yield column, row, joins
