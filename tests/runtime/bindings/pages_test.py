"""The code in the manual's pages on the bindings. love_test.py also runs the first example for LÖVE."""

import tempfile
import unittest
from pathlib import Path

from programs import HERE, ROOT, blocks_of, output_of

# A block that begins with `using Apsis` is a file of its own. Any other is the body of this method.
CSHARP_METHOD = """using System; using System.Collections.Generic; using System.IO; using Apsis;
static class Block{number} {{
    static void Run(Simulation sim, Pilot pilot, Drawing drawing, double seconds) {{ {block} }}
    static void PlaySound(string name) {{ }}
    static void Report(string message) {{ }}
    static void DrawTriangles(TriangleVertex[] vertices, int first, int count, string picture) {{ }}
    static byte[] ReadFromPack(string path) => null;
}}
"""

LUA_PREAMBLE = f"""local apsis = require("apsis")
local sim = assert(apsis.load([[{ROOT}/tests/fixtures/types/cave.level.json]]))
local pilot, seconds = apsis.new_pilot(sim, 640, 360), 0.1
"""


class Pages(unittest.TestCase):
    def test_the_csharp_compiles_as_it_would_in_unity(self):
        blocks = blocks_of("csharp.md", "csharp")
        self.assertTrue(blocks)
        with tempfile.TemporaryDirectory() as folder:
            for number, block in enumerate(blocks):
                is_whole = block.startswith("using Apsis")
                source = block if is_whole else CSHARP_METHOD.format(number=number, block=block)
                Path(folder, f"Block{number}.cs").write_text(source)
            sources = [*Path(folder).iterdir(), HERE / "Engines.cs", ROOT / "bindings/csharp/Apsis.cs"]
            options = ["-target:library", "-langversion:7.2", "-warnaserror", "-define:UNITY_5_3_OR_NEWER"]
            output_of("mcs", *options, *sources, cwd=folder)

    def test_the_lua_runs_or_if_it_needs_love_loads(self):
        blocks = blocks_of("love.md", "lua")
        self.assertTrue(blocks)
        for block in blocks:
            with self.subTest(block):
                chunk = f"local function unused() {block} end" if "love." in block else LUA_PREAMBLE + block
                output_of("luajit", "-e", chunk)


if __name__ == "__main__":
    unittest.main()
