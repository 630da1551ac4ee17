"""The same run from C++, C, C# and Lua. Each has a program that prints the hash at which it ends:

    replay LEVEL REPLAY         plays a replay
    script LEVEL REPLAY STATE   gives the script's commands, and writes its replay, and its state at half time
    resume LEVEL STATE          goes on with the script from a state

The script uses every command, and steers by what it reads from events, walkers and rays. So the hash also shows that
each language reads those alike.
"""

import json
import subprocess
import tempfile
import unittest
from pathlib import Path

from programs import APSIS, BUILD, BUILT_HERE, HERE, ROOT, output_of

LANGUAGES = {
    "C++": [BUILT_HERE / "cpp_scripted"],
    "C": [BUILD / "tests/c_commands_test"],
    "C#": ["mono", BUILT_HERE / "Scripted.exe"],
    "Lua": ["luajit", HERE / "scripted.lua"],
}
CAVE = ROOT / "tests/fixtures/types/cave.level.json"


def hash_from(language, *arguments):
    return output_of(*LANGUAGES[language], *arguments).strip()


class SameRun(unittest.TestCase):
    def check_replay(self, level, replay):
        """Returns the hash that all agree on."""
        result = json.loads(subprocess.check_output([APSIS, "simulate", level, "--replay", replay, "--expect", "won"]))
        for language in LANGUAGES:
            self.assertEqual(hash_from(language, "replay", level, replay), result["hash"], language)
        return result["hash"]

    def test_released_replays(self):
        for name in ("first-orbit", "heavy-lifting", "long-breath"):
            with self.subTest(name):
                self.check_replay(
                    ROOT / f"samples/levels/{name}.level.json", ROOT / f"samples/levels/{name}.replay.json"
                )

    def test_a_games_own_replay(self):
        level = ROOT / "samples/love/windfall.level.json"
        self.check_replay(level, ROOT / "samples/love/windfall.replay.json")
        with tempfile.TemporaryDirectory() as folder:
            said = output_of(APSIS, "export", level, "--to", "bundle", "--out", folder, stderr=subprocess.STDOUT)
        self.assertNotIn("warning", said, "Only the game's commands open the gate, and its replay has those.")

    def test_each_language_gives_the_same_commands(self):
        with tempfile.TemporaryDirectory() as folder:
            replays = {language: Path(folder, f"{language}.replay.json") for language in LANGUAGES}
            states = {language: Path(folder, f"{language}.state") for language in LANGUAGES}
            hashes = {each: hash_from(each, "script", CAVE, replays[each], states[each]) for each in LANGUAGES}
            wanted = self.check_replay(CAVE, replays["C++"])
            self.assertEqual(hashes, dict.fromkeys(LANGUAGES, wanted))

            for language in LANGUAGES:
                self.assertEqual(replays[language].read_text(), replays["C++"].read_text(), language)
                self.assertEqual(states[language].read_bytes(), states["C++"].read_bytes(), language)
            for saver, restorer in zip(LANGUAGES, [*list(LANGUAGES)[1:], "C++"]):
                self.assertEqual(hash_from(restorer, "resume", CAVE, states[saver]), wanted, f"{saver} to {restorer}")

            deeds = {command["do"] for command in json.loads(replays["C++"].read_text())["commands"]}
            self.assertLessEqual({"spawn", "spawn_prefab", "add_walker", "steer", "hurt", "remove", "win"}, deeds)


if __name__ == "__main__":
    unittest.main()
