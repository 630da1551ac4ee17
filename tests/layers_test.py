"""Holds the sources to the layout in docs/architecture.md. APSIS_ROOMS is CMake's list of `folder:used,used,...`."""

import graphlib
import os
import re
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PUBLIC_HEADERS = "core/include"

# Where each library's headers may be included, by the start of their names.
LIBRARY_HOMES = {
    "imgui": ["editor/ui"],
    "GLFW/": ["core/display"],
    "glad/": ["core/display"],
    "GL/": ["core/display"],
    "GLES3/": ["core/display"],
    "emscripten/": ["core/display", "samples/game"],
    "stb_": ["core/image"],
    "utf8": ["core/base"],
    "nlohmann/": ["core/level", "core/format", "core/merge", "editor/convert", "samples/game"],
    "pugixml": ["editor/convert"],
    "zlib": ["core/image", "editor/convert"],
    "zstd": ["editor/convert"],
    "pcre2": ["editor/convert"],
    "cairo": ["editor/convert"],
    "clipper": ["core/math"],
    "box2d/": ["core/sim"],
}

PLATFORM = "core/platform"
# A game that has only the installed Apsis has no platform folder to call.
OWN_PROJECTS = ["samples/wick"]
# What only the platform folder may do. Streams that are open already, clocks and threads are the same everywhere.
SYSTEM_HEADERS = (
    r"sys/\w+\.h|(?:unistd|fcntl|spawn|dirent|dlfcn|pwd|poll|pthread|termios|signal|locale|windows|io)\.h"
    r"|csignal|clocale|fstream"
)
SYSTEM_FUNCTIONS = "getenv|secure_getenv|setenv|putenv|system|popen|fopen|freopen|tmpfile|setlocale|signal|getpid"
SYSTEM_USES = [
    rf"#include <(?:{SYSTEM_HEADERS})>",
    rf"(?:\bstd::|(?<![\w>])::)(?:{SYSTEM_FUNCTIONS})\(",
    r"(?<![\w:.>])(?:getenv|setenv|popen|fopen|setlocale)\(",
    r"\bfilesystem(?!::path\b|>)(?:::\w+|;)",  # A path alone touches no disk.
    r'"/(?:proc|dev|tmp)/',
]
# Of the platform folder's files, only those named for a system may know which one they are on.
SYSTEM_FILE_ENDINGS = ("_posix.cpp", "_windows.cpp", "_windows.h", "_web.cpp")

DRAWING_FOLDERS = ["editor/ui", "editor/view"]
DISK_CALLS = r"\b(?:files::\w+|load_\w+|probe_image|image_size)\("


def read_sources():
    """The text of each of the product's sources, by its path from the root."""
    paths = [path for top in ("core", "editor", "samples") for path in (ROOT / top).rglob("*")]
    return {path.relative_to(ROOT).as_posix(): path.read_text() for path in paths if path.suffix in (".h", ".cpp")}


def read_rooms():
    """For each folder that is a CMake target, the folders that it may include."""
    entries = (entry.split(":") for entry in os.environ["APSIS_ROOMS"].split())
    return {folder: set(reach.split(",")) for folder, reach in entries}


def own_includes(text):
    names = re.findall(r'^#include "(.+)"', text, re.MULTILINE)
    return [f"{PUBLIC_HEADERS}/{name}" if name.startswith("apsis/") else name for name in names]


def is_under(path, folders):
    return any(path.startswith(folder + "/") for folder in folders)


def forbidden_includes(sources, rooms):
    return [
        f"{path} may not include {included}"
        for folder, reach in rooms.items()
        for path, text in sources.items()
        if is_under(path, [folder])
        for included in own_includes(text)
        if not is_under(included, [*reach, PUBLIC_HEADERS])
    ]


def include_cycle(sources):
    """A ring of modules that include one another, or nothing. A module is a header with the source of its name."""
    uses = {}
    for path, text in sources.items():
        module = Path(path).with_suffix("").as_posix()
        used = {Path(included).with_suffix("").as_posix() for included in own_includes(text)}
        uses.setdefault(module, set()).update(used - {module})
    try:
        graphlib.TopologicalSorter(uses).prepare()
    except graphlib.CycleError as error:
        return error.args[1][::-1]
    return []


def misplaced_libraries(sources):
    return [
        f"{path} may not include {library}"
        for path, text in sources.items()
        for library, homes in LIBRARY_HOMES.items()
        if f"#include <{library}" in text and not is_under(path, homes)
    ]


def system_uses(sources):
    return [
        f"{path} may not use {found}"
        for path, text in sources.items()
        if not is_under(path, [PLATFORM, *OWN_PROJECTS])
        for pattern in SYSTEM_USES
        for found in re.findall(pattern, text)
    ]


class Layers(unittest.TestCase):
    maxDiff = None
    sources = read_sources()

    def test_a_folder_includes_only_what_it_uses(self):
        self.assertEqual(forbidden_includes(self.sources, read_rooms()), [])

    def test_no_module_is_on_an_include_cycle(self):
        self.assertEqual(include_cycle(self.sources), [])

    def test_each_library_stays_in_its_home(self):
        self.assertEqual(misplaced_libraries(self.sources), [])

    def test_no_header_brings_in_the_whole_json_library(self):
        headers = {path: text for path, text in self.sources.items() if path.endswith(".h")}
        self.assertEqual([path for path, text in headers.items() if "<nlohmann/json.hpp>" in text], [])

    def test_only_the_platform_folder_calls_the_system(self):
        self.assertEqual(system_uses(self.sources), [])

    def test_each_systems_calls_are_in_files_of_their_own(self):
        for path, text in self.sources.items():
            if is_under(path, [PLATFORM]) and not path.endswith(SYSTEM_FILE_ENDINGS):
                self.assertEqual(re.findall(rf"#include <(?:{SYSTEM_HEADERS})>", text), [], path)

    def test_drawing_touches_no_disk(self):
        self.assertEqual(len(re.findall(DISK_CALLS, "files::read(a); load_level(a); reload_all();")), 2)
        for path, text in self.sources.items():
            if is_under(path, DRAWING_FOLDERS):
                self.assertEqual(re.findall(DISK_CALLS, text), [], path)

    def test_only_the_shim_knows_imguis_version(self):
        knowing = [path for path, text in self.sources.items() if re.search("IMGUI_VERSION|imgui_internal", text)]
        self.assertEqual([Path(path).name for path in knowing], ["shim.cpp"])

    def test_the_core_and_the_game_use_nothing_of_the_editors(self):
        for path, text in self.sources.items():
            if not is_under(path, ["editor"]):
                self.assertEqual([name for name in own_includes(text) if is_under(name, ["editor"])], [], path)

    def test_these_checks_find_what_they_look_for(self):
        made_up = {
            "core/low/a.h": "#include <box2d/b2_world.h>\n",
            "core/low/a.cpp": '#include "core/low/a.h"\n#include "core/high/b.h"\n',
            "core/high/b.h": '#include "core/low/a.h"\n',
        }
        rooms = {"core/low": {"core/low"}, "core/high": {"core/high", "core/low"}}
        self.assertEqual(forbidden_includes(made_up, rooms), ["core/low/a.cpp may not include core/high/b.h"])
        self.assertEqual(set(include_cycle(made_up)), {"core/low/a", "core/high/b"})
        self.assertEqual(misplaced_libraries(made_up), ["core/low/a.h may not include box2d/"])

    def test_the_check_of_system_calls_finds_what_it_looks_for(self):
        calls = ["#include <unistd.h>", "#include <sys/stat.h>", 'std::getenv("A")', 'getenv("A")', "::system(a)"]
        calls += ["std::filesystem::exists(a)", "namespace fs = std::filesystem;", 'read("/proc/self/exe")']
        for call in calls:
            self.assertEqual(len(system_uses({"core/low/a.cpp": call})), 1, call)
            self.assertEqual(system_uses({f"{PLATFORM}/a_posix.cpp": call}), [], call)
        harmless = "#include <filesystem>\nstd::filesystem::path a; wire.signal(); Wire::signal();"
        self.assertEqual(system_uses({"core/low/a.cpp": harmless}), [])


if __name__ == "__main__":
    unittest.main()
