"""Things that move, from a foreign language. APSIS_C and APSIS name the library and the command."""

import json
import os
import subprocess
import tempfile
import unittest
from ctypes import POINTER, Structure, byref, c_char_p, c_double, c_int32, c_uint32, c_void_p, sizeof
from pathlib import Path

from ctypes_moves_test import ROOT, inputs_of, library, simulate

FAIR = ROOT / "tests/fixtures/motion/fair.level.json"
Vec2 = c_double * 2


class Entity(Structure):
    _fields_ = (
        [(name, c_char_p) for name in ("id", "kind", "name", "type")]
        + [("position", Vec2), ("size", Vec2), ("angle", c_double), ("points", POINTER(Vec2))]
        + [(name, c_int32) for name in ("point_count", "on", "gone")]
    )


class Motion(Structure):
    _fields_ = (
        ("size", c_uint32),
        ("reserved", c_int32),
        ("parent", c_char_p),
        ("origin", Vec2),
        ("velocity", Vec2),
        ("turn", c_double),
        ("spin", c_double),
    )


class Outline(Structure):
    _fields_ = (("points", POINTER(Vec2)), ("point_count", c_int32), ("type", c_int32))


class CarriedOutlines(Structure):
    _fields_ = (("id", c_char_p), ("outlines", POINTER(Outline)), ("outline_count", c_int32), ("entity", c_int32))


def as_in_a_bundle(outlines):
    types = ("solid", "hole", "one_way")
    return [{"type": types[o.type], "points": [list(p) for p in o.points[: o.point_count]]} for o in outlines]


class MovingLevel(unittest.TestCase):
    def load(self, path):
        sim = c_void_p(library.apsis_sim_load(bytes(path)))
        self.assertTrue(sim, library.apsis_error())
        self.addCleanup(library.apsis_sim_free, sim)
        return sim

    def bundle(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        subprocess.check_call([os.environ["APSIS"], "export", FAIR, "--to", "bundle", "--out", folder.name])
        return Path(folder.name)

    def test_its_bundle_plays_as_the_command_does_and_each_pose_is_that_of_the_trace(self):
        sim = self.load(self.bundle())
        _, *ticks, summary = simulate(FAIR, "--trace")
        entity = Entity()
        for line, controller in zip(ticks, inputs_of(FAIR), strict=False):
            library.apsis_sim_step_sized(sim, byref(controller))
            for name in ("deck", "drawbridge", "lantern", "blade", "moon", "banner", "wheel"):
                library.apsis_sim_entity(sim, library.apsis_sim_find(sim, name.encode()), byref(entity))
                traced = line["entities"][name]
                pose = [*entity.position, entity.angle]
                for got, want in zip(pose, [*traced["position"], traced["angle"]], strict=True):
                    self.assertAlmostEqual(got, want, delta=0.01, msg=name)
        self.assertEqual(summary["result"], "won")
        self.assertEqual(library.apsis_sim_hash(sim).decode(), summary["hash"])

    def test_an_entity_tells_its_parent_and_its_motion(self):
        sim = self.load(FAIR)
        for controller, _ in zip(inputs_of(FAIR), range(120), strict=False):
            library.apsis_sim_step_sized(sim, byref(controller))
        motion = Motion(size=sizeof(Motion))
        self.assertEqual(library.apsis_sim_motion(sim, library.apsis_sim_find(sim, b"spoke"), byref(motion)), 0)
        self.assertEqual(motion.parent, b"wheel")
        # The spoke's position is the origin, which a quarter turn about (0, -330) has taken to the wheel's left.
        got = [motion.turn, motion.spin, *motion.origin, *motion.velocity]
        self.assertEqual([round(number) for number in got], [90, 45, -330, -330, 0, -259])
        self.assertEqual(library.apsis_sim_motion(sim, -1, byref(motion)), -1)
        self.assertEqual(library.apsis_sim_motion(sim, 0, byref(Motion())), -1)

    def test_the_carried_outlines_are_those_of_its_bundle(self):
        bundle = self.bundle()
        sim = self.load(bundle)
        loads = POINTER(CarriedOutlines)()
        count = library.apsis_sim_carried_outlines(sim, byref(loads))
        self.assertEqual(count, 5)
        carried = []
        for load in loads[:count]:
            self.assertEqual(load.entity, library.apsis_sim_find(sim, load.id))
            carried.append({"id": load.id.decode(), "outlines": as_in_a_bundle(load.outlines[: load.outline_count])})
        self.assertEqual(carried, json.loads((bundle / "levels/fair.collision.json").read_text())["carried"])


if __name__ == "__main__":
    unittest.main()
