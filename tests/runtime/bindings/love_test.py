"""Plays the sample game under LÖVE with real keys, on a display of its own, and looks at the screen.

APSIS_SHARE may name an installation's share/apsis, in place of the build's.
"""

import json
import os
import shutil
import struct
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

from programs import APSIS, BUILD, blocks_of, output_of

SHARE = Path(os.environ.get("APSIS_SHARE", BUILD / "share/apsis"))
WIDTH, HEIGHT = 960, 540
PATIENCE = 60  # In seconds. A busy machine draws slowly, and the game then runs slowly too.
HEART_CENTRES = [(38, 34), (68, 34), (98, 34)]


def is_sky(red, green, blue):
    return blue > 220 and red < green < blue


def is_grass(red, green, blue):
    return green > red + 20 and green > blue + 70


def is_soil(red, green, blue):
    return red > green + 20 and green > blue + 10


def is_fox(red, green, blue):
    return red > 220 and 100 < green < 160 and blue < 90


def is_ink(red, green, blue):
    return max(red, green, blue) < 100


class Screen:
    """A copy of Xvfb's frame buffer, which is an XWD file."""

    def __init__(self, path):
        self.bytes = path.read_bytes()
        header = struct.unpack_from(">25I", self.bytes)
        self.start, self.row_size = header[0] + 12 * header[19], header[12]

    def at(self, x, y):
        blue, green, red = struct.unpack_from("3B", self.bytes, self.start + y * self.row_size + x * 4)
        return red, green, blue

    def count(self, is_wanted, left, top, right, bottom):
        return sum(is_wanted(*self.at(x, y)) for x in range(left, right, 2) for y in range(top, bottom, 2))

    def hearts(self):
        return sum(red > 200 and green < 90 for red, green, _ in (self.at(*centre) for centre in HEART_CENTRES))


class Game(unittest.TestCase):
    def start_process(self, *command, **options):
        process = self.enterContext(subprocess.Popen(command, **options))
        self.addCleanup(process.terminate)
        return process

    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        options = ["-displayfd", "1", "-screen", "0", f"{WIDTH}x{HEIGHT}x24", "-fbdir", self.folder, "-nolisten", "tcp"]
        display = self.start_process("Xvfb", *options, "-noreset", stdout=subprocess.PIPE, text=True).stdout.readline()
        # With none of these, the game has to find the module and the library by itself.
        hints = ("LD_LIBRARY_PATH", "LUA_PATH", "APSIS_LIBRARY", "WAYLAND_DISPLAY")
        self.environment = {name: value for name, value in os.environ.items() if name not in hints} | {
            "DISPLAY": f":{int(display)}",
            "SDL_VIDEODRIVER": "x11",
            "ALSOFT_DRIVERS": "null",
            "XDG_DATA_HOME": str(self.folder),
        }

    def xdotool(self, *words):
        output_of("xdotool", *words, env=self.environment)

    def wait_for(self, is_ready):
        deadline = time.monotonic() + PATIENCE
        while True:
            screen = Screen(self.folder / "Xvfb_screen0")
            if is_ready(screen):
                return screen
            self.assertIsNone(self.love.poll(), "LÖVE has ended.")
            self.assertLess(time.monotonic(), deadline, "The screen never showed it.")
            time.sleep(0.1)

    def start_game(self, game, is_ready=lambda screen: screen.hearts() == 3, arguments=()):
        self.love = self.start_process("love", game, *arguments, env=self.environment, cwd="/")
        # Xvfb may be part of the way through the first frame.
        return self.wait_for(lambda screen: any(screen.at(WIDTH // 2, HEIGHT - 1)) and is_ready(screen))

    def pack(self, game):
        """Makes a .love of a folder and the module, with the library beside it."""
        shutil.copytree(SHARE / "bindings/love/apsis", game / "apsis")
        archive = Path(shutil.make_archive(game, "zip", game)).rename(self.folder / "game.love")
        shutil.rmtree(game)
        shutil.copy(BUILD / "lib/libapsis_c.so.1", self.folder)
        return archive

    def check_first_screen(self, screen):
        self.assertGreater(screen.count(is_sky, 300, 0, 800, 40), 4000)
        self.assertGreater(screen.count(is_grass, 400, 310, 800, 350), 500)
        self.assertGreater(screen.count(is_soil, 400, 370, 800, 470), 8000)
        self.assertGreater(screen.count(is_fox, 440, 250, 520, 330), 30)
        self.assertGreater(screen.count(is_ink, 500, 105, 850, 140), 50, "The sign has its text.")
        soil_colors = {screen.at(x, y) for x in range(400, 800, 2) for y in range(370, 470, 2)}
        self.assertGreater(len(soil_colors), 20, "The soil has its picture.")

    def test_keys_play_it_and_its_replay_repeats(self):
        self.check_first_screen(self.start_game(SHARE / "love"))
        self.xdotool("search", "--name", "^Windfall$", "windowfocus", "--sync")
        self.xdotool("key", "space", "keydown", "Right")
        self.wait_for(lambda screen: screen.hearts() < 3)
        self.xdotool("keyup", "Right", "key", "Escape")
        self.assertEqual(self.love.wait(PATIENCE), 0)

        replay = self.folder / "love/apsis-windfall/last-run.replay.json"
        recorded = json.loads(replay.read_text())
        self.assertTrue(any(held.get("jump") for held in recorded["inputs"]))
        self.assertIn("hurt", {command["do"] for command in recorded["commands"]})
        trace = output_of(APSIS, "simulate", SHARE / "love/level", "--replay", replay, "--trace")
        for event in ("jumped", "collected", "touched", "hurt"):
            self.assertIn(event, trace)

    def test_it_runs_from_an_archive_with_the_library_beside_it(self):
        self.check_first_screen(self.start_game(self.pack(shutil.copytree(SHARE / "love", self.folder / "game"))))

    def test_the_manuals_first_example_is_a_whole_game(self):
        game = self.folder / "game"
        shutil.copytree(SHARE / "love/level", game / "levels")
        (game / "main.lua").write_text(blocks_of("love.md", "lua")[0])
        self.start_game(self.pack(game), lambda screen: screen.count(is_fox, 440, 250, 520, 330) > 15)

    def test_the_manuals_first_example_takes_a_bundle_from_the_editor(self):
        game = self.folder / "game"
        game.mkdir()
        (game / "main.lua").write_text(blocks_of("love.md", "lua")[0])
        bundle = shutil.copytree(SHARE / "love/level", self.folder / "run in game")
        self.start_game(self.pack(game), lambda screen: screen.count(is_fox, 440, 250, 520, 330) > 15, [bundle])


if __name__ == "__main__":
    unittest.main()
