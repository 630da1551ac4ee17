"""The command on Windows and on Linux gives the same runs and the same files, byte for byte."""

import json
import shutil
import unittest
from pathlib import Path

from under_wine import PREFIX, ROOT, WineTest, contents_of, linux_apsis, windows_apsis, windows_path

LEVELS = ROOT / "samples/levels"
MAPS = ROOT / "tests/fixtures/maps"


class BothSystems(WineTest):
    def test_every_samples_replay_wins_with_the_same_hash(self) -> None:
        levels = sorted(LEVELS.glob("*.level.json"))
        self.assertGreater(len(levels), 20)
        for level in levels:
            with self.subTest(level.name):
                replay = level.with_name(level.name.replace(".level.", ".replay."))
                words: list[str | Path] = ["simulate", level, "--replay", replay, "--expect", "won"]
                on_linux = linux_apsis(*words)
                self.assertIn("hash", json.loads(on_linux))
                self.assertEqual(windows_apsis(*words), on_linux)

    def test_the_same_commands_write_the_same_files(self) -> None:
        commands = [
            ["new", "game"],
            ["import", "maps/traps.tmx", "--out", "game"],
            ["import", "maps/project.ldtk", "--out", "all.world.json"],
            ["import", "maps/encodings.tmx", "--out", "encodings.level.json"],
            ["export", "art/glade.level.json", "--to", "bundle", "--out", "bundle"],
            ["export", "art/glade.level.json", "--to", "svg", "--out", "glade.svg"],
            ["export", "levels/ferry.level.json", "--to", "tiled", "--out", "ferry.tmj"],
            ["export", "levels/ferry.level.json", "--to", "unity-curve", "--out", "jump.txt"],
            ["solve", "levels/shove.level.json", "--fresh", "--steps", "2000000", "--out", "shove.replay.json"],
            ["solve", "levels/moon-hop.level.json", "--fresh", "--steps", "2000000", "--out", "hop.replay.json"],
        ]
        written = []
        for apsis in (linux_apsis, windows_apsis):
            folder = self.scratch() / "work"
            for source in (
                MAPS,
                LEVELS,
                ROOT / "samples/sprites",
                ROOT / "samples/prefabs",
                ROOT / "tests/fixtures/art",
            ):
                shutil.copytree(source, folder / source.name)
            for command in commands:
                apsis(*command, folder=folder)
            # cairo draws these, with each system's own sines.
            shutil.rmtree(folder / "ferry-pictures")
            written.append(contents_of(folder))
        self.assert_same_files(*written)

    def test_a_project_from_either_system_opens_unchanged_on_the_other(self) -> None:
        for maker, opener in ((linux_apsis, windows_apsis), (windows_apsis, linux_apsis)):
            with self.subTest(maker.__name__):
                project = self.scratch() / "Игра"
                maker("new", project)
                before = contents_of(project)
                opener("check", "--strict", project)
                opener("fmt", project)
                self.assert_same_files(contents_of(project), before)
                self.assertEqual([name for name in before if name.endswith(".json") and b"\r" in before[name]], [])

    def test_a_project_on_a_share_or_deep_in_folders_is_made_and_exported(self) -> None:
        # Wine takes these folders for the shares of other machines.
        servers = PREFIX / "dosdevices/unc"
        servers.mkdir(exist_ok=True)
        server = self.scratch(servers)
        (server / "levels").mkdir()
        deep = self.scratch().joinpath(*["a long name " * 4 + "x"] * 6)
        expected = self.scratch()
        linux_apsis("new", expected / "game")
        linux_apsis("export", expected / "game", "--to", "bundle", "--out", expected / "out")
        for folder, typed in ((server / "levels", rf"\\{server.name}\levels"), (deep, windows_path(deep))):
            with self.subTest(typed):
                windows_apsis("new", rf"{typed}\game")
                for _ in range(2):
                    windows_apsis("export", rf"{typed}\game", "--to", "bundle", "--out", rf"{typed}\out")
                self.assert_same_files(contents_of(folder), contents_of(expected))


if __name__ == "__main__":
    unittest.main()
