"""What the tests of the Windows build share. `scripts/windows --test` gives them Wine and a display."""

import subprocess
import tempfile
import time
import unittest
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
WINE = ROOT / "scripts/wine"
BUILD = ROOT / "build/windows"
PREFIX = BUILD / "wine"
LINUX_APSIS = ROOT / "build/release/bin/apsis"
PATIENCE_SECONDS = 60

Word = str | Path


def windows_path(path: Path) -> str:
    """The path as a person on Windows would type it."""
    drive_c = PREFIX / "drive_c"
    whole = f"C:/{path.relative_to(drive_c)}" if path.is_relative_to(drive_c) else f"Z:{path}"
    return whole.replace("/", "\\")


def output_of(*words: Word, folder: Path | None = None) -> bytes:
    """Of a program that must succeed."""
    ended = subprocess.run(words, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True, check=False)
    if ended.returncode != 0:
        raise AssertionError(f"{words} ended with {ended.returncode}: {ended.stdout + ended.stderr!r}")
    return ended.stdout


def linux_apsis(*arguments: Word, folder: Path | None = None) -> bytes:
    return output_of(LINUX_APSIS, *arguments, folder=folder)


def windows_apsis(*arguments: Word, folder: Path | None = None) -> bytes:
    words = [windows_path(word) if isinstance(word, Path) else word for word in arguments]
    return output_of(WINE, BUILD / "bin/apsis.exe", *words, folder=folder)


def contents_of(folder: Path) -> dict[str, bytes]:
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def user_folder() -> Path:
    return next(path for path in (PREFIX / "drive_c/users").iterdir() if path.name != "Public")


def wait_until(what: str, holds: Callable[[], object]) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not holds():
        if time.monotonic() > deadline:
            raise AssertionError(f"Waited in vain for {what}.")
        time.sleep(0.02)


class WineTest(unittest.TestCase):
    maxDiff = None

    def scratch(self, parent: Path = PREFIX / "drive_c") -> Path:
        """A folder that lasts for one test."""
        folder = tempfile.TemporaryDirectory(prefix="Zoë's 星 ", dir=parent)
        self.addCleanup(folder.cleanup)
        return Path(folder.name)

    def assert_same_files(self, first: dict[str, bytes], second: dict[str, bytes]) -> None:
        self.assertEqual(sorted(first), sorted(second))
        self.assertEqual([name for name in first if first[name] != second[name]], [])
