"""The guide's examples compile against the public headers alone, each as the body of a function."""

import os
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[2]
PAGES = [ROOT / "docs/runtime.md", *sorted(ROOT.glob("docs/runtime/*.md"))]
WARNINGS = ["-Wall", "-Wextra", "-Werror", "-Wno-unused", "-Wno-missing-field-initializers"]


def examples(language):
    for page in PAGES:
        text = page.read_text()
        for block in re.finditer(rf"^```{language}\n(.*?)^```", text, re.MULTILINE | re.DOTALL):
            yield page, text.count("\n", 0, block.start(1)) + 1, block[1]


def as_functions(language):
    # The game's header has included all that an example does, so each #include in a body is empty.
    return "".join(
        f'void example_{number}(void) {{\n#line {line} "{page}"\n{code}}}\n'
        for number, (page, line, code) in enumerate(examples(language))
    )


class Guide(unittest.TestCase):
    def check_compiles(self, compiler, language, standard, game):
        flags = [f"-std={standard}", "-fsyntax-only", *WARNINGS, "-I", ROOT / "core/include", "-include", HERE / game]
        source = ["-x", "c++" if language == "cpp" else "c", "-"]
        ran = subprocess.run(
            [compiler, *flags, *source], input=as_functions(language), capture_output=True, text=True, check=False
        )
        self.assertEqual(ran.returncode, 0, ran.stderr)

    def test_cpp(self):
        self.assertGreater(len(list(examples("cpp"))), 20)
        self.check_compiles(os.environ["CXX"], "cpp", "c++20", "game.hpp")

    def test_c(self):
        self.assertGreater(len(list(examples("c"))), 3)
        self.check_compiles(os.environ["CC"], "c", "c99", "game.h")

    def test_python_runs(self):
        (_, _, code), *_ = examples("python")
        with tempfile.TemporaryDirectory() as folder:
            level = ROOT / "samples/levels/first-steps.level.json"
            bundle = Path(folder, "assets/levels")
            bundle.parent.mkdir()
            subprocess.check_call([os.environ["APSIS"], "export", level, "--to", "bundle", "--out", bundle])
            libraries = {"LD_LIBRARY_PATH": str(Path(os.environ["APSIS_C"]).parent)}
            subprocess.check_call([sys.executable, "-c", code], cwd=folder, env={**os.environ, **libraries})


if __name__ == "__main__":
    unittest.main()
