"""Reads the declarations of apsis_c.h, or of a copy of them."""

import re
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
HEADER = ROOT / "core/include/apsis/apsis_c.h"


@dataclass(frozen=True)
class Variable:
    type: str
    name: str


@dataclass(frozen=True)
class Function:
    returns: str
    arguments: tuple[Variable, ...]


def read_variables(declaration):
    """Those of one declaration, such as `const char *a, *b`."""
    base, rest = re.fullmatch(r"((?:const )?\w+)(.*)", declaration.strip()).groups()
    declarators = (re.fullmatch(r"(.*?)(\w+)", part.strip()).groups() for part in rest.split(","))
    return [Variable(base + stars.strip(), name) for stars, name in declarators]


def read_function(returns, arguments):
    variables = [] if arguments == "void" else [read_variables(each)[0] for each in arguments.split(",")]
    return Function(returns.strip(), tuple(variables))


class Declarations:
    def __init__(self, text):
        text = re.sub(r"/\*.*?\*/|^#[^\n]*|APSIS_API ", "", text, flags=re.DOTALL | re.MULTILINE)
        text = " ".join(text.split())
        self.structs = {
            name: [variable for line in body.split(";")[:-1] for variable in read_variables(line)]
            for name, body in re.findall(r"typedef struct (\w+) \{(.*?)\}", text)
        }
        self.constants = [
            name for body in re.findall(r"enum \{(.*?)\}", text) for name in re.findall(r"APSIS_\w+", body)
        ]
        self.functions = {
            name: read_function(returns, arguments)
            for returns, name, arguments in re.findall(r"((?:const )?\w+\*?) (apsis_\w+)\((.*?)\);", text)
        }
        self.callbacks = {
            name: read_function(returns, arguments)
            for returns, name, arguments in re.findall(r"typedef (\w+) \(\*(\w+)\)\((.*?)\);", text)
        }
