"""Where the tests of the bindings find things. APSIS_BUILD names the build folder."""

import os
import re
import subprocess
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[2]
BUILD = Path(os.environ["APSIS_BUILD"])
BUILT_HERE = BUILD / HERE.relative_to(ROOT)
APSIS = BUILD / "bin/apsis"


def output_of(*command, **options):
    """What a command prints. It must succeed."""
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8", timeout=120, **options).stdout


def blocks_of(page, language):
    """The code blocks of a page in docs/runtime."""
    return re.findall(
        rf"^```{language}\n(.*?)^```", (ROOT / "docs/runtime" / page).read_text(), re.DOTALL | re.MULTILINE
    )
