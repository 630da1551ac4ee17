"""The C interface as a foreign language sees it. APSIS_C and APSIS name the library and the command."""

import json
import os
import subprocess
import unittest
from ctypes import CDLL, Structure, byref, c_char_p, c_double, c_int32, c_void_p
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


class Input(Structure):
    _fields_ = [("move", c_double), ("aim", c_double)] + [
        (n, c_int32) for n in ("jump", "grab", "fire", "gun", "resync")
    ]


class Entity(Structure):
    _fields_ = (
        [(name, c_char_p) for name in ("id", "kind", "name", "type")]
        + [("position", c_double * 2), ("size", c_double * 2), ("angle", c_double), ("points", c_void_p)]
        + [(name, c_int32) for name in ("point_count", "on", "gone")]
    )


class Property(Structure):
    _fields_ = [("name", c_char_p), ("type", c_char_p), ("text", c_char_p), ("number", c_double)]


apsis = CDLL(os.environ["APSIS_C"])
apsis.apsis_sim_load.restype = c_void_p
apsis.apsis_sim_hash.restype = apsis.apsis_error.restype = c_char_p


class CInterface(unittest.TestCase):
    def load(self, path):
        sim = c_void_p(apsis.apsis_sim_load(bytes(path)))
        self.assertTrue(sim, apsis.apsis_error())
        self.addCleanup(apsis.apsis_sim_free, sim)
        return sim

    def test_inputs_made_here_give_the_hash_of_the_command(self):
        for level in sorted(ROOT.glob("samples/levels/*.level.json")):
            replay = level.with_name(level.name.replace(".level.", ".replay."))
            sim = self.load(level)
            for held in json.loads(replay.read_text())["inputs"]:
                ticks = held.pop("ticks")
                controller = Input(**{**held, "gun": held.get("gun") == "blue"})
                for _ in range(ticks):
                    self.assertGreaterEqual(apsis.apsis_sim_step(sim, byref(controller)), 0)
                    controller.resync = 0
            printed = subprocess.check_output([os.environ["APSIS"], "simulate", level, "--replay", replay])
            self.assertEqual(apsis.apsis_sim_hash(sim).decode(), json.loads(printed)["hash"], level.name)

    def test_markers_and_properties(self):
        sim = self.load(ROOT / "tests/fixtures/v1/bundle")
        marker = Entity()
        self.assertEqual(apsis.apsis_sim_entity(sim, apsis.apsis_sim_find(sim, b"note"), byref(marker)), 0)
        self.assertEqual((marker.type, list(marker.position), marker.point_count), (b"music", [0, -100], 2))
        found = {}
        for index in range(apsis.apsis_sim_property_count(sim, None)):
            one = Property()
            apsis.apsis_sim_property(sim, None, index, byref(one))
            found[one.name] = (one.type, one.text or one.number)
        self.assertEqual(found[b"lives"], (b"int", 3))
        self.assertEqual(found[b"secret"], (b"bool", 1))
        self.assertEqual(found[b"tint"], (b"color", b"#336699"))

    def test_a_failure_is_a_null_and_a_message(self):
        self.assertIsNone(apsis.apsis_sim_load(os.fsencode(__file__)))
        self.assertIn(b"not valid JSON", apsis.apsis_error())


if __name__ == "__main__":
    unittest.main()
