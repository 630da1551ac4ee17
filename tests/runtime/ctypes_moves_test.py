"""The structs that carry their size, from a foreign language. APSIS_C and APSIS name the library and the command."""

import json
import os
import subprocess
import unittest
from ctypes import CDLL, Structure, byref, c_char_p, c_double, c_int32, c_uint32, c_void_p, sizeof
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
GYM = ROOT / "tests/fixtures/moves/gym.level.json"
TRACED_MOVES = [
    "facing",
    "wall_side",
    "wall_sliding",
    "dashing",
    "climbing",
    "swimming",
    "air_jumps_left",
    "air_dashes_left",
]


class SizedInput(Structure):
    _fields_ = (
        [("size", c_uint32)]
        + [(name, c_int32) for name in ("jump", "grab", "fire", "gun", "resync")]
        + [(name, c_double) for name in ("move", "aim", "climb")]
        + [("dash", c_int32), ("reserved", c_int32)]
    )


class Moves(Structure):
    """It stops at the members that are needed."""

    _fields_ = [("size", c_uint32)] + [(name, c_int32) for name in TRACED_MOVES]


library = CDLL(os.environ["APSIS_C"])
library.apsis_sim_load.restype = c_void_p
library.apsis_sim_hash.restype = library.apsis_error.restype = c_char_p


def replay_of(level):
    return level.with_name(level.name.replace(".level.", ".replay."))


def inputs_of(level):
    for held in json.loads(replay_of(level).read_text())["inputs"]:
        ticks = held.pop("ticks")
        controller = SizedInput(**{**held, "size": sizeof(SizedInput), "gun": held.get("gun") == "blue"})
        for _ in range(ticks):
            yield controller
            controller.resync = 0


def simulate(level, *options):
    command = [os.environ["APSIS"], "simulate", level, "--replay", replay_of(level), *options]
    return [json.loads(line) for line in subprocess.check_output(command).splitlines()]


class SizedStructs(unittest.TestCase):
    def load(self, level):
        sim = c_void_p(library.apsis_sim_load(bytes(level)))
        self.assertTrue(sim, library.apsis_error())
        self.addCleanup(library.apsis_sim_free, sim)
        return sim

    def test_every_sample_gives_the_hash_of_the_command(self):
        for level in [GYM, *sorted(ROOT.glob("samples/levels/*.level.json"))]:
            sim = self.load(level)
            for controller in inputs_of(level):
                self.assertGreaterEqual(library.apsis_sim_step_sized(sim, byref(controller)), 0)
            self.assertEqual(library.apsis_sim_hash(sim).decode(), simulate(level)[-1]["hash"], level.name)

    def test_the_moves_are_those_of_the_trace(self):
        sim = self.load(GYM)
        moves = Moves(size=sizeof(Moves))
        seen = set()
        for line, controller in zip(simulate(GYM, "--trace")[1:-1], inputs_of(GYM), strict=False):
            library.apsis_sim_step_sized(sim, byref(controller))
            self.assertEqual(library.apsis_sim_moves(sim, byref(moves)), 0)
            self.assertEqual({name: getattr(moves, name) for name in TRACED_MOVES}, line["player"]["moves"])
            seen |= {name for name in TRACED_MOVES if getattr(moves, name)}
        self.assertLessEqual({"dashing", "climbing", "swimming"}, seen)

    def test_the_trace_has_keys_ledges_and_power_ups(self):
        *ticks, summary = simulate(GYM, "--trace")
        self.assertEqual({line["entities"]["ledge"]["state"] for line in ticks}, {"whole", "cracked", "gone"})
        self.assertEqual([line["entities"]["key"]["on"] for line in (ticks[0], ticks[-1])], [False, True])
        self.assertEqual(summary["power_ups"], ["boots"])

    def test_a_size_that_was_not_set_is_refused(self):
        self.assertEqual(library.apsis_sim_step_sized(self.load(GYM), byref(SizedInput(move=1))), -1)
        self.assertIn(b"set it to the struct's sizeof", library.apsis_error())


if __name__ == "__main__":
    unittest.main()
