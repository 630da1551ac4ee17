"""Paints the two looks that come with Apsis, and the game Wick: `python3 samples/art/paint`. It needs pycairo."""

from pathlib import Path

import cavern_actors
import cavern_backdrop
import cavern_terrain
import cavern_things
import meadow_actors
import meadow_backdrop
import meadow_terrain
import meadow_things
import wick_actors
import wick_scenery
import wick_things

ART = Path(__file__).resolve().parents[1]
LOOKS = {
    "meadow": [meadow_actors.paint, meadow_things.paint, meadow_terrain.paint, meadow_backdrop.paint],
    "cavern": [cavern_actors.paint, cavern_things.paint, cavern_terrain.paint, cavern_backdrop.paint],
    "../wick/project/art": [wick_actors.paint, wick_things.paint, wick_scenery.paint],
    "../wick/pictures": [wick_things.paint_for_game],
}

for look, painters in LOOKS.items():
    (ART / look).mkdir(exist_ok=True)
    for paint in painters:
        paint(ART / look)
