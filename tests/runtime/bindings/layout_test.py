"""Holds both bindings to apsis_c.h: every struct as a C compiler lays it out, every constant, and every function."""

import os
import re
import tempfile
import unittest
from pathlib import Path

from c_header import HEADER, Declarations
from programs import BUILT_HERE, ROOT, output_of

C = Declarations(HEADER.read_text())
CSHARP_SOURCE = ROOT / "bindings/csharp/Apsis.cs"
LUA_FOLDER = ROOT / "bindings/love/apsis"

# Their fuller twins do all that they do, so a binding declares them and has no need to call them.
SUPERSEDED = {"apsis_sim_step", "apsis_replay_input", "apsis_pilot_control", "apsis_sim_save"}

CSHARP_TYPES = {
    "void": "Void",
    "double": "Double",
    "float": "Single",
    "uint8_t": "Byte",
    "int32_t": "Int32",
    "uint32_t": "UInt32",
    "int64_t": "Int64",
    "apsis_camera": "ViewCamera",
    "apsis_vertex": "TriangleVertex",
}
# The enum that holds the constants with each prefix.
CSHARP_ENUMS = {
    "GUN_": "Gun",
    "ITEM_": "ItemType",
    "OUTLINE_": "OutlineType",
    "SHAPE_": "ShapeType",
    "PICTURE_": "PictureFlags",
    "CATEGORY_": "Category",
    "BATCH_": "BatchKind",
    "BY_": "By",
    "RELOADED_": "Reloaded",
    "": "Order",
}


def rows_of(text, first_word):
    return [line.split()[1:] for line in text.splitlines() if line.startswith(first_word + " ")]


def layout_by_compiler():
    lines = []
    for struct, members in C.structs.items():
        lines.append(f'printf("struct {struct} %zu\\n", sizeof({struct}));')
        for member in members:
            measures = f"offsetof({struct}, {member.name}), sizeof((({struct}*)0)->{member.name})"
            lines.append(f'printf("member {struct} {member.name} %zu %zu\\n", {measures});')
    lines += [f'printf("constant {name} %d\\n", {name});' for name in C.constants]
    source = f'#include <stddef.h>\n#include <stdio.h>\n#include "{HEADER}"\nint main(void) {{ {" ".join(lines)} }}\n'
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder, "layout")
        output_of(os.environ.get("CC", "cc"), "-x", "c", "-", "-o", program, input=source)
        return output_of(program)


LAYOUT = layout_by_compiler()


def pascal(name):
    return "".join(word.capitalize() for word in name.split("_"))


def csharp_name(c_type):
    return CSHARP_TYPES.get(c_type) or pascal(c_type.removeprefix("apsis_"))


def csharp_types_for(c_type):
    """The types as which C# may pass one of C's."""
    base = re.sub(r"const|[* ]", "", c_type)
    if base in C.callbacks:
        return {"IntPtr"}
    if "*" not in c_type:
        return {csharp_name(base)}
    if c_type.count("*") > 1:
        return {"IntPtr", "IntPtr*"}
    if base in ("char", "void"):
        return {"IntPtr", "Byte*"}
    return {"IntPtr", csharp_name(base) + ("*" if base in C.structs or base in CSHARP_TYPES else "Handle")}


class Header(unittest.TestCase):
    def test_all_of_it_has_been_read(self):
        text = HEADER.read_text()
        self.assertEqual(len(C.functions), len(re.findall(r"^APSIS_API ", text, re.MULTILINE)))
        self.assertEqual(len(C.structs), len(re.findall(r"\bstruct \w+ \{", text)))


class CSharp(unittest.TestCase):
    maxDiff = None
    seen = output_of("mono", BUILT_HERE / "Layout.exe")

    def test_structs(self):
        wanted = {csharp_name(name): size for name, size in rows_of(LAYOUT, "struct")}
        self.assertEqual(dict(rows_of(self.seen, "struct")), wanted)

    def test_members(self):
        seen = {(struct, name.lower()): rest for struct, name, *rest in rows_of(self.seen, "member")}
        wanted = {(csharp_name(struct), name): rest for struct, name, *rest in rows_of(LAYOUT, "member")}
        self.assertEqual({key: rest[:2] for key, rest in seen.items()}, wanted)
        for struct, members in C.structs.items():
            for member in members:
                self.assertIn(seen[csharp_name(struct), member.name][2], csharp_types_for(member.type), member)

    def test_constants(self):
        seen = {(enum, name): value for enum, name, value in rows_of(self.seen, "constant")}
        for constant, value in rows_of(LAYOUT, "constant"):
            name = constant.removeprefix("APSIS_")
            prefix = next(prefix for prefix in CSHARP_ENUMS if name.startswith(prefix))
            self.assertEqual(seen.get((CSHARP_ENUMS[prefix], pascal(name.removeprefix(prefix)))), value, constant)

    def test_functions(self):
        wanted = C.functions | {csharp_name(name): function for name, function in C.callbacks.items()}
        seen = rows_of(self.seen, "function")
        self.assertEqual({name for name, *_ in seen}, set(wanted))
        for name, *types in seen:
            c_types = [wanted[name].returns, *(argument.type for argument in wanted[name].arguments)]
            self.assertEqual(len(types), len(c_types), name)
            for passed, c_type in zip(types, c_types):
                self.assertIn(passed, csharp_types_for(c_type), name)

    def test_every_function_is_called(self):
        source = re.sub(r"static extern \w+ \w+", "", CSHARP_SOURCE.read_text())
        self.assertEqual(set(C.functions) - set(re.findall(r"\bapsis_\w+", source)), SUPERSEDED)


class Lua(unittest.TestCase):
    maxDiff = None
    declared = Declarations((LUA_FOLDER / "declarations.lua").read_text().split("[[")[1])

    def test_it_declares_what_the_header_does(self):
        self.assertEqual(vars(self.declared), vars(C))

    def test_the_ffi_lays_it_out_as_the_compiler_does(self):
        lines = ['local ffi, C = require("ffi"), require("apsis.library")']
        for struct, members in self.declared.structs.items():
            lines.append(f'print("struct {struct} " .. ffi.sizeof("{struct}"))')
            for member in members:
                measures = f'ffi.offsetof("{struct}", "{member.name}") .. " " .. ffi.sizeof("{member.type}")'
                lines.append(f'print("member {struct} {member.name} " .. {measures})')
        lines += [f'print("constant {name} " .. C.{name})' for name in self.declared.constants]
        lines += [f"assert(C.{name})" for name in self.declared.functions]
        self.assertEqual(output_of("luajit", "-", input="\n".join(lines)), LAYOUT)

    def test_every_function_is_called(self):
        source = "".join(path.read_text() for path in LUA_FOLDER.glob("*.lua"))
        self.assertEqual(set(C.functions) - set(re.findall(r"\bC\.(apsis_\w+)", source)), SUPERSEDED)


if __name__ == "__main__":
    unittest.main()
