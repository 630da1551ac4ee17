"""What the zip holds, and what its binaries ask of Windows."""

import re
import unittest
import zipfile
from pathlib import Path

from under_wine import BUILD, ROOT, WINE, WineTest, output_of

PROGRAMS = ["apsis.exe", "apsis-editor.exe", "apsis-play.exe"]
LIBRARY = "apsis_c.dll"
# Each is a part of every Windows 10 and 11.
WINDOWS_OWN = r"(advapi32|gdi32|glu32|kernel32|msvcrt|ole32|shell32|user32)\.dll"


def headers_of(binary: Path) -> str:
    return output_of("x86_64-w64-mingw32-objdump", "--private-headers", binary).decode()


def foreign_imports_of(binary: Path) -> set[str]:
    names = {name.lower() for name in re.findall(r"DLL Name: (\S+)", headers_of(binary))}
    return {name for name in names if not re.fullmatch(WINDOWS_OWN, name)}


class Binaries(WineTest):
    def setUp(self) -> None:
        folder = self.scratch()
        with zipfile.ZipFile(max((BUILD / "packages").glob("*.zip"))) as archive:
            archive.extractall(folder)
        (self.tree,) = folder.iterdir()
        self.bin = self.tree / "bin"

    def test_no_binary_needs_a_dll_that_windows_lacks(self) -> None:
        self.assertEqual({path.name for path in self.bin.iterdir()}, {*PROGRAMS, LIBRARY})
        for binary in self.bin.iterdir():
            self.assertEqual(foreign_imports_of(binary), set(), binary.name)

    def test_the_library_exports_the_c_interface_alone(self) -> None:
        header = (self.tree / "include/apsis/apsis_c.h").read_text()
        declared = set(re.findall(r"^APSIS_API [^(]*?(\w+)\(", header, re.MULTILINE))
        names = headers_of(self.bin / LIBRARY).split("[Ordinal/Name Pointer] Table")[1].split("\n\n")[0]
        self.assertGreater(len(declared), 50)
        self.assertEqual(set(re.findall(r"\] (\S+)", names)), declared)

    def test_a_c_program_builds_on_the_cmake_package_and_runs(self) -> None:
        build = self.scratch(BUILD)
        toolchain = ROOT / "cmake/mingw.cmake"
        package = f"-Dapsis_DIR={self.tree}/lib/cmake/apsis"
        output_of("cmake", "-GNinja", "-S", ROOT / "tests/runtime/c", "-B", build, "--toolchain", toolchain, package)
        output_of("cmake", "--build", build)
        program = (build / "c_test.exe").rename(self.bin / "c_test.exe")
        levels = self.tree / "share/apsis/levels"
        world = "campaign.world.json"
        output_of(WINE, program, world, "heavy-lifting", "heavy-lifting.replay.json", folder=levels)

    def test_the_bindings_name_the_library_and_lua_knows_the_way_to_it(self) -> None:
        bindings = self.tree / "share/apsis/bindings"
        self.assertIn(f'Library = "{Path(LIBRARY).stem}";', (bindings / "csharp/Apsis.cs").read_text())
        self.assertIn(f'Windows = "{LIBRARY}"', (bindings / "love/apsis/library.lua").read_text())
        (way,) = re.findall(r'return "(.*)"', (bindings / "love/apsis/installed.lua").read_text())
        self.assertTrue((bindings / "love/apsis" / way / LIBRARY).is_file())

    def test_only_the_command_has_a_console(self) -> None:
        subsystems = [
            re.findall(r"Subsystem\s+\d+\s+\(Windows (\w+)\)", headers_of(self.bin / name)) for name in PROGRAMS
        ]
        self.assertEqual(subsystems, [["CUI"], ["GUI"], ["GUI"]])

    def test_each_program_prints_into_a_pipe_and_has_its_resources(self) -> None:
        for name in PROGRAMS:
            with self.subTest(name):
                program = self.bin / name
                version = self.tree.name.split("-")[1]
                self.assertEqual(output_of(WINE, program, "--version"), f"{program.stem} {version}\n".encode())
                self.assertIn(b"Usage: ", output_of(WINE, program, "--help"))
                self.assertIn(b"--name=GLFW_ICON", output_of("wrestool", "--list", program).replace(b"'", b""))
                self.assertIn(b"PerMonitorV2", output_of("wrestool", "--extract", "--raw", "--type=24", program))
                facts = output_of("wrestool", "--extract", "--raw", "--type=version", program).decode("utf-16-le")
                self.assertRegex(facts, rf"FileVersion\0+{version}\0")

    def test_what_is_shipped_has_its_licence(self) -> None:
        notices = " ".join(path.name for path in (self.tree / "share/doc/apsis/third_party").iterdir())
        libraries = """box2d cairo cli11 expected fmtlib fonts-inter fonts-material gcc glad glfw imgui libz-mingw
            mingw-w64-common nlohmann nsis pcre2 pixman polyclipping pugixml stb utfcpp zstd"""
        self.assertEqual([name for name in libraries.split() if name not in notices], [])


if __name__ == "__main__":
    unittest.main()
