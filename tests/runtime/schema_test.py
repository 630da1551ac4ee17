"""The schemas, as a validator that is not ours reads them. APSIS names the command."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

from jsonschema import Draft202012Validator

ROOT = Path(__file__).resolve().parents[2]
VALIDATORS = {
    "apsis-" + path.name.split(".")[0]: Draft202012Validator(json.loads(path.read_text()))
    for path in ROOT.glob("schemas/*.schema.json")
}


class Schemas(unittest.TestCase):
    def test_every_file_that_we_write_is_valid(self):
        seen = set()
        with tempfile.TemporaryDirectory() as bundle:
            world = ROOT / "samples/levels/campaign.world.json"
            for source in (world, ROOT / "tests/fixtures/motion/fair.level.json"):
                out = Path(bundle, source.name.split(".")[0])
                subprocess.check_call([os.environ["APSIS"], "export", source, "--to", "bundle", "--out", out])
            for folder in (ROOT / "samples", ROOT / "tests/fixtures", Path(bundle)):
                for path in folder.rglob("*.json"):
                    content = json.loads(path.read_text())
                    if validator := VALIDATORS.get(content.get("format")):
                        self.assertEqual([error.message for error in validator.iter_errors(content)], [], path)
                        seen.add(content["format"])
        self.assertEqual(seen, set(VALIDATORS))
        for validator in VALIDATORS.values():
            Draft202012Validator.check_schema(validator.schema)

    def test_wrong_values_are_caught_and_unknown_ones_allowed(self):
        def is_valid(**members):
            return VALIDATORS["apsis-level"].is_valid({"format": "apsis-level", "version": 1, **members})

        self.assertTrue(is_valid(mine=1, entities=[{"id": "a", "kind": "dragon", "radius": "big"}]))
        for wrong in ({"radius": -1}, {"falloff": "cubic"}, {"position": [1]}, {"color": "red"}, {"id": 7}):
            self.assertFalse(is_valid(entities=[{"id": "a", "kind": "well", **wrong}]), wrong)
        self.assertFalse(is_valid(version=2))
        self.assertFalse(is_valid(player={"jump": {"keys": [{"time": "soon"}]}}))
        self.assertFalse(is_valid(properties={"lives": {"type": "int", "value": 1.5}}))

    def test_the_schema_of_a_game_knows_its_types(self):
        folder = ROOT / "tests/fixtures/types"
        command = [os.environ["APSIS"], "schema", "level", "--types", folder / "game.types.json"]
        schema = json.loads(subprocess.check_output(command))
        Draft202012Validator.check_schema(schema)
        validator = Draft202012Validator(schema)
        level = json.loads((folder / "cave.level.json").read_text())
        self.assertEqual([error.message for error in validator.iter_errors(level)], [])

        for wrong in (
            {"kind": "enemy"},
            {"properties": {"lock": "wood"}},
            {"properties": {"gold": {"type": "int", "value": 1000}}},
            {"properties": {"loot": {"type": "text_list", "value": [1]}}},
        ):
            chest = {"id": "a", "kind": "marker", "type": "Chest", **wrong}
            self.assertFalse(validator.is_valid({**level, "entities": [chest]}), wrong)


if __name__ == "__main__":
    unittest.main()
