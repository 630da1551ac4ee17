"""The C interface as a foreign language sees it. APSIS_C and APSIS name the library and the command."""

import json
import os
import subprocess
import unittest
from ctypes import CDLL, POINTER, Structure, byref, c_char_p, c_double, c_int32, c_uint32, c_void_p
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


class Type(Structure):
    _fields_ = [(name, c_char_p) for name in ("name", "kind", "image")] + [("color", c_uint32), ("fields", c_int32)]


class Field(Structure):
    _fields_ = [
        ("name", c_char_p),
        ("type", c_char_p),
        ("values", POINTER(c_char_p)),
        ("value_count", c_int32),
        ("is_list", c_int32),
    ]


class Item(Structure):
    _fields_ = [("text", c_char_p), ("number", c_double), ("point", c_double * 2)]


class Shape(Structure):
    _fields_ = (
        [(name, c_int32) for name in ("type", "style", "color", "point_count", "ring_count")]
        + [("points", c_void_p), ("ring_sizes", c_void_p), ("text", c_char_p), ("box", c_double * 6)]
        + [(name, c_double) for name in ("pen_width", "pen_pixels", "pen_dash")]
        + [("region", c_double * 4)]
    )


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
        for level in sorted(ROOT.glob("tests/fixtures/v1/samples/levels/*.level.json")):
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

    def test_pictures_say_how_they_repeat_and_whether_they_are_crisp(self):
        def pictures_of(level):
            picture, shapes, area = 5, POINTER(Shape)(), (c_double * 4)(-5000, -5000, 5000, 5000)
            count = apsis.apsis_sim_draw(self.load(ROOT / level), area, c_double(1), byref(shapes))
            return [shapes[i] for i in range(count) if shapes[i].type == picture]

        across, down = 4, 8
        dressed = {shape.style & (across | down) for shape in pictures_of("samples/levels/evergreen.level.json")}
        self.assertGreaterEqual(dressed, {0, across, across | down})
        tiles = pictures_of("tests/fixtures/v1/tiles.level.json")
        self.assertLess(max(shape.style for shape in tiles), across)
        self.assertIn(1, {shape.pen_pixels for shape in tiles})

    def test_a_failure_is_a_null_and_a_message(self):
        self.assertIsNone(apsis.apsis_sim_load(os.fsencode(__file__)))
        self.assertIn(b"not valid JSON", apsis.apsis_error())

    def test_types_and_their_fields_are_arrays(self):
        sim = self.load(ROOT / "tests/fixtures/types/cave.level.json")
        types, fields, items = POINTER(Type)(), POINTER(Field)(), POINTER(Item)()
        self.assertEqual(apsis.apsis_sim_types(sim, byref(types)), 2)
        self.assertEqual((types[0].name, types[0].image, types[0].color), (b"Chest", b"", 0xFFD866FF))
        self.assertEqual((types[1].kind, types[1].fields), (b"enemy", 3))
        self.assertEqual(apsis.apsis_sim_type_fields(sim, 0, byref(fields)), 7)
        self.assertEqual((fields[1].type, fields[1].values[: fields[1].value_count]), (b"enum", [b"open", b"iron"]))
        self.assertEqual(apsis.apsis_sim_type_fields(sim, 2, byref(fields)), -1)

        self.assertEqual(apsis.apsis_sim_field(sim, b"quick-slime", b"route", byref(items)), 2)
        self.assertEqual(list(items[1].point), [96, -16])
        self.assertEqual(apsis.apsis_sim_field(sim, b"plain-chest", b"gold", byref(items)), 1)
        self.assertEqual((items[0].number, items[0].text), (10, b""))
        self.assertEqual(apsis.apsis_sim_field(sim, b"rich-chest", b"guards", byref(items)), 2)
        self.assertEqual(items[1].text, b"quick-slime")
        self.assertEqual(apsis.apsis_sim_field(sim, b"slime", b"gold", byref(items)), -1)
        self.assertEqual(apsis.apsis_error(), b'The entity "slime" has no field "gold".')


if __name__ == "__main__":
    unittest.main()
