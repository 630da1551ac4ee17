"""The installer and the uninstaller, run silently."""

import subprocess
import unittest
from pathlib import Path

from under_wine import BUILD, WINE, WineTest, contents_of, output_of, user_folder, wait_until, windows_path

CLASSES = r"HKCU\Software\Classes"
UNINSTALL = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Apsis"


def registry(key: str) -> str:
    """All that lies under the key, or nothing if there is none."""
    ended = subprocess.run([WINE, "reg", "query", key, "/s"], capture_output=True, check=False)
    return ended.stdout.decode(errors="replace") if ended.returncode == 0 else ""


class Installer(WineTest):
    def setUp(self) -> None:
        self.installer = max((BUILD / "packages").glob("*-setup.exe"))
        self.tree = user_folder() / "AppData/Local/Programs/Apsis"
        self.shortcuts = user_folder() / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Apsis"

    def uninstall(self) -> None:
        # It goes on in a copy of itself, so that it can remove its own file.
        output_of(WINE, self.tree / "uninstall.exe", "/S")
        wait_until("the uninstaller", lambda: not registry(UNINSTALL))

    def keep_users_file(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("mine")
        self.addCleanup(path.unlink)

    def test_it_installs_all_and_removes_only_that(self) -> None:
        output_of(WINE, "reg", "add", rf"{CLASSES}\.json", "/ve", "/d", "Other.Editor", "/f")
        output_of(WINE, "reg", "add", rf"{CLASSES}\.json\OpenWithProgids", "/v", "Other.Editor", "/f")
        classes_before = registry(CLASSES)

        output_of(WINE, self.installer, "/S")
        installed = contents_of(self.tree)
        del installed["uninstall.exe"]
        self.assert_same_files(installed, contents_of(BUILD / "stage" / self.installer.name.removesuffix("-setup.exe")))
        self.assertEqual(len(list(self.shortcuts.glob("*.lnk"))), 4)
        self.assertIn("DisplayVersion", registry(UNINSTALL))
        self.assertRegex(registry(rf"{CLASSES}\.json"), r"(?s)\(Default\)\s+REG_SZ\s+Other\.Editor.*Apsis\.File")
        editor = windows_path(self.tree / "bin/apsis-editor.exe")
        self.assertIn(f'"{editor}" "%1"', registry(rf"{CLASSES}\Apsis.File"))
        self.assertIn('System.FileName:~>".level.json"', registry(rf"{CLASSES}\SystemFileAssociations\.json"))
        project = self.scratch() / "game"
        output_of("env", "WINEPATH=", WINE, self.tree / "bin/apsis.exe", "new", windows_path(project))

        self.keep_users_file(self.tree / "share/apsis/levels/mine.level.json")
        output_of(WINE, self.installer, "/S")
        self.assertTrue((self.tree / "bin/apsis.exe").is_file())
        self.uninstall()
        self.assertEqual(contents_of(self.tree), {"share/apsis/levels/mine.level.json": b"mine"})
        self.assertEqual([path.name for path in self.tree.iterdir()], ["share"])
        self.assertFalse(self.shortcuts.exists())
        self.assertEqual(registry(CLASSES), classes_before)


if __name__ == "__main__":
    unittest.main()
