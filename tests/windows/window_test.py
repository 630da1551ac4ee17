"""The editor and the game in real windows, with real input from xdotool."""

import json
import shutil
import subprocess
import time
import unittest
from pathlib import Path
from typing import Any

from under_wine import BUILD, WINE, WineTest, linux_apsis, output_of, user_folder, wait_until, windows_path

DESKTOP = r"HKCU\Control Panel\Desktop"
# A floor on which running to the right wins.
WALK = {
    "format": "apsis-level",
    "version": 1,
    "gravity": [0, 1500],
    "entities": [
        {"id": "start", "kind": "spawn", "position": [0, -17]},
        {"id": "floor", "kind": "solid", "points": [[-99, 0], [300, 0], [300, 64], [-99, 64]]},
        {"id": "exit", "kind": "goal", "position": [200, -24]},
    ],
}


class Program:
    """One with a window, which says what it shows through `--report`."""

    def __init__(self, name: str, folder: Path, arguments: list[str]) -> None:
        self.log = folder / "report"
        with self.log.open("wb") as log:
            words: list[str | Path] = [WINE, BUILD / "bin" / name, "--report", *arguments]
            self.process = subprocess.Popen(words, cwd=folder, stdin=subprocess.DEVNULL, stdout=log)
        self.name = name
        self.window = ""

    def take_focus(self) -> None:
        wait_until("the first frame", self.report)
        found = output_of("xdotool", "search", "--sync", "--onlyvisible", "--class", self.name)
        self.window = found.decode().split()[0]
        output_of("xdotool", "windowfocus", "--sync", self.window, "mousemove", "--window", self.window, "600", "8")

    def end(self) -> None:
        output_of("xdotool", "keyup", "Right")
        self.process.kill()
        self.process.wait()

    def report(self) -> Any:
        lines = self.log.read_bytes().rsplit(b"\n", 2)
        return json.loads(lines[-2]) if len(lines) > 1 else None


class Editor(Program):
    def send(self, *words: str) -> None:
        """Sends input, and waits until the editor has acted on it."""
        before = self.report()["frame"]
        output_of("xdotool", *words)

        def has_settled() -> bool:
            report = self.report()
            time.sleep(0.1)
            is_still = report["play"] or self.report()["frame"] == report["frame"]
            return bool(report["frame"] > before and report["settled"] and is_still)

        wait_until(f"the editor to take {words}", has_settled)

    def click(self, widget: str, up: int = 0) -> None:
        wait_until(widget, lambda: widget in self.report()["widgets"])
        x, y = self.report()["widgets"][widget]
        self.send("mousemove", "--window", self.window, str(round(x)), str(round(y) - up), "click", "1")


class Windows(WineTest):
    def setUp(self) -> None:
        self.preferences = user_folder() / "AppData/Roaming/Apsis/preferences.json"
        self.state = user_folder() / "AppData/Local/Apsis"
        self.progress = user_folder() / "Saved Games/Apsis"
        for folder in (self.preferences.parent, self.state, self.progress):
            shutil.rmtree(folder, ignore_errors=True)
        self.preferences.parent.mkdir()
        # The solver's answers would bring frames that no input has asked for.
        quiet = {"format": "apsis-preferences", "version": 1, "auto_solve": False, "auto_audit": False}
        self.preferences.write_text(json.dumps(quiet))
        self.folder = self.scratch()
        self.level = self.folder / "прогулка.level.json"
        self.level.write_text(json.dumps(WALK))

    def start_editor(self) -> Editor:
        editor = Editor("apsis-editor.exe", self.folder, [windows_path(self.level)])
        self.addCleanup(editor.end)
        editor.take_focus()
        wait_until("the level", lambda: editor.report()["entities"] == 3)
        return editor

    def test_the_editor_opens_edits_plays_and_saves(self) -> None:
        editor = self.start_editor()
        editor.click("tool.pickup")
        editor.click("viewport", up=100)
        self.assertEqual(editor.report()["entities"], 4)

        editor.send("key", "F5")
        editor.send("keydown", "Right")
        wait_until("the win", lambda: editor.report()["play"]["won"])
        editor.send("keyup", "Right")
        editor.send("key", "Escape")

        editor.send("key", "ctrl+s")
        wait_until("the save", lambda: not editor.report()["unsaved"])
        self.assertIn("pickup", [entity["kind"] for entity in json.loads(self.level.read_text())["entities"]])
        linux_apsis("fmt", "--check", self.level)

        editor.send("key", "ctrl+o")
        editor.click("place.Z:/")
        self.assertIn("crumb.Z:/", editor.report()["widgets"])
        editor.send("key", "Escape")
        output_of("xdotool", "key", "ctrl+q")
        self.assertEqual(editor.process.wait(timeout=60), 0)
        self.assertIn(self.level.name, self.preferences.read_text())

    def test_the_editor_takes_the_displays_scale(self) -> None:
        dots_in_an_inch = (WINE, "reg", "add", DESKTOP, "/v", "LogPixels", "/t", "REG_DWORD", "/f", "/d")
        output_of(*dots_in_an_inch, "144")
        self.addCleanup(output_of, *dots_in_an_inch, "96")
        editor = self.start_editor()
        self.assertEqual(editor.report()["scale"], 1.5)
        editor.click("tool.solid")
        self.assertEqual(editor.report()["tool"], "solid")

    def test_the_game_is_won_and_keeps_its_progress_among_saved_games(self) -> None:
        game = Program("apsis-play.exe", self.folder, [self.level.name, "--level", "прогулка"])
        self.addCleanup(game.end)
        game.take_focus()
        output_of("xdotool", "keydown", "Right")
        wait_until("the win", lambda: game.report()["screen"] != "play")
        wait_until("the progress", lambda: list(self.progress.glob("*.progress.json")))
        self.assertIn("прогулка", next(self.progress.glob("*.progress.json")).read_text())


if __name__ == "__main__":
    unittest.main()
