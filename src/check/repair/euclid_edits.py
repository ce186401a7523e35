"""The small edits of a Python program that a repair is sought among, the likeliest first.

Each replaces a stretch of the text, so comments and layout stay. The name of this module is one that
no student's would have.
"""

from __future__ import annotations

import ast
import builtins
import re
from typing import Callable, Iterator, NamedTuple

EQUALITIES = [b"==", b"!="]
COMPARISONS = [b"<", b"<=", b">", b">=", *EQUALITIES]
# There is no power or shift among them, since one such step can take for ever.
ARITHMETIC = [b"+", b"-", b"*", b"//", b"%", b"/"]
BITWISE = [b"^", b"&", b"|", b"+"]
OPERATOR = re.compile(rb"#[^\n]*|(\band\b|\bor\b|\bis\s+not\b|\bis\b|[-+*/%^&|<>=!]+)")
OPPOSITES = {
    "min": "max",
    "max": "min",
    "any": "all",
    "all": "any",
    "float": "int",
    "str": "int",
    "list": "sorted",
    "tuple": "sorted",
}
JUMPS = {ast.Break: b"continue", ast.Continue: b"break", ast.Pass: b"break"}
# A line is moved at most so many statements up or down.
FURTHEST_MOVE = 4


class Edit(NamedTuple):
    line: int
    start: int
    end: int
    text: bytes
    and_line: int | None = None


class Program:
    """Places are counted in bytes, as `ast` counts its columns."""

    def __init__(self, source: bytes, words: list[str]) -> None:
        self.source = source
        self.words = words
        # The source is UTF-8 by now. Given as bytes, it would be decoded as a `coding:` line says.
        self.tree = ast.parse(source.decode())
        self.starts = [0, 0, *(found.end() for found in re.finditer(b"\n", source))]
        self.nodes: list[ast.expr | ast.stmt] = []
        self.parents: dict[ast.AST, ast.AST] = {}
        self.note(self.tree)
        self.statements = [
            node for node in self.nodes if isinstance(node, ast.stmt) and self.has_its_own_lines(node)
        ]

    def note(self, node: ast.AST) -> None:
        # Before Python 3.12, places within an f-string are not to be trusted.
        if isinstance(node, (ast.Import, ast.ImportFrom, ast.JoinedStr)):
            return
        if isinstance(node, (ast.expr, ast.stmt)):
            self.nodes.append(node)
        for child in ast.iter_child_nodes(node):
            self.parents[child] = node
            self.note(child)

    def start(self, node: ast.expr | ast.stmt) -> int:
        return self.starts[node.lineno] + node.col_offset

    def end(self, node: ast.expr | ast.stmt) -> int:
        return self.starts[node.end_lineno or 0] + (node.end_col_offset or 0)

    def text(self, node: ast.expr | ast.stmt) -> bytes:
        return self.source[self.start(node) : self.end(node)]

    def indent(self, node: ast.stmt) -> bytes:
        return self.source[self.starts[node.lineno] : self.start(node)]

    def has_its_own_lines(self, node: ast.stmt) -> bool:
        return not self.indent(node).strip() and not self.text(node).startswith(b"elif")

    def lines_of(self, node: ast.stmt) -> tuple[int, int]:
        return self.starts[node.lineno], self.starts[(node.end_lineno or 0) + 1]

    def indented(self, node: ast.stmt, indent: bytes) -> bytes:
        start, end = self.lines_of(node)
        return re.sub(b"(?m)^" + self.indent(node) + b"(?=.)", indent, self.source[start:end])

    def replace(self, node: ast.expr | ast.stmt, text: bytes) -> Edit:
        return Edit(node.lineno, self.start(node), self.end(node), text)

    def exchange(self, first: ast.expr, second: ast.expr) -> Edit:
        between = self.source[self.end(first) : self.start(second)]
        return Edit(
            first.lineno, self.start(first), self.end(second), self.text(second) + between + self.text(first)
        )

    def between(
        self, left: ast.expr, right: ast.expr, choices: Callable[[bytes], list[bytes]]
    ) -> Iterator[Edit]:
        """Each other operator in place of the one between two operands."""
        for found in OPERATOR.finditer(self.source, self.end(left), self.start(right)):
            if found[1]:
                line = self.source.count(b"\n", 0, found.start()) + 1
                for other in choices(found[1]):
                    if other != found[1]:
                        yield Edit(line, found.start(), found.end(), other)
                return

    def scope_of(self, node: ast.AST) -> ast.AST:
        while node in self.parents and not isinstance(node, ast.FunctionDef):
            node = self.parents[node]
        return node


def comparisons(operator: bytes) -> list[bytes]:
    """Those of the same kind come first, so that `!=` becomes `==` where `<=` would do as well."""
    return sorted(COMPARISONS, key=lambda other: (other in EQUALITIES) != (operator in EQUALITIES))


def arithmetic(operator: bytes) -> list[bytes]:
    if operator in (b"<<", b">>", b"**"):
        return [b"*", b"//", b">>"]
    return (
        ARITHMETIC
        if operator in ARITHMETIC[1:]
        else ARITHMETIC + BITWISE[:-1]
        if operator == b"+"
        else BITWISE
    )


def assignments(operator: bytes) -> list[bytes]:
    return [other + b"=" for other in [*arithmetic(operator[:-1]), b"^", b""]]


def operators(program: Program) -> Iterator[Edit]:
    for node in program.nodes:
        if isinstance(node, ast.Compare):
            for left, right in zip([node.left, *node.comparators], node.comparators):
                yield from program.between(left, right, comparisons)
            if isinstance(program.parents[node], ast.Expr):
                yield from program.between(node.left, node.comparators[0], lambda _: [b"="])
        elif isinstance(node, ast.BoolOp):
            for left, right in zip(node.values, node.values[1:]):
                yield from program.between(left, right, lambda _: [b"and", b"or"])
        elif isinstance(node, ast.BinOp):
            yield from program.between(node.left, node.right, arithmetic)
        elif isinstance(node, ast.AugAssign):
            yield from program.between(node.target, node.value, assignments)
        elif isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Name):
            yield from program.between(node.targets[0], node.value, lambda _: [b"+=", b"-=", b"%="])


def constants(program: Program) -> Iterator[Edit]:
    strings = {
        program.text(node)
        for node in program.nodes
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
    }
    parts = {part for word in program.words for part in [word, *word.split()]}
    strings |= {f'"{part}"'.encode() for part in parts if '"' not in part and "\\" not in part}
    for node in program.nodes:
        if isinstance(node, (ast.Break, ast.Continue, ast.Pass)):
            yield program.replace(node, JUMPS[type(node)])
        elif isinstance(node, ast.Name) and node.id in OPPOSITES:
            yield program.replace(node, OPPOSITES[node.id].encode())
        elif not isinstance(node, ast.Constant) or isinstance(program.parents[node], ast.Expr):
            continue
        elif isinstance(node.value, bool):
            yield program.replace(node, b"False" if node.value else b"True")
        elif isinstance(node.value, int):
            for number in dict.fromkeys([node.value - 1, node.value + 1, 0, 1, 2]):
                yield program.replace(node, b"%d" % number)
            if isinstance(program.parents[node], ast.Compare):
                yield program.replace(node, b'"%d"' % node.value)
        elif isinstance(node.value, str):
            for text in sorted(strings):
                yield program.replace(node, text)


def omissions(program: Program) -> Iterator[Edit]:
    """A `return`, a `not` or a conversion that is missing, or one too many."""
    for node in program.nodes:
        parent, text = program.parents[node], program.text(node)
        if isinstance(node, ast.Expr) and program.scope_of(node) is not program.tree:
            yield program.replace(node, b"return " + text)
        if isinstance(node, ast.UnaryOp):
            yield Edit(
                node.lineno, program.start(node), program.end(node), re.sub(rb"^(not\s*|[-+~])", b"", text)
            )
        elif isinstance(node, ast.expr) and is_a_truth(node, parent) and not has_an_opposite(node):
            yield program.replace(
                node, b"not (%s)" % text if isinstance(node, (ast.BoolOp, ast.IfExp)) else b"not " + text
            )
        if (
            isinstance(node, ast.Call)
            and isinstance(node.func, ast.Name)
            and node.func.id == "input"
            and node.args
        ):
            yield program.replace(node, b"input()")


def has_an_opposite(node: ast.expr) -> bool:
    """Whether another operator does what `not` would, which is the edit that a person makes."""
    if not isinstance(node, ast.Compare) or len(node.ops) > 1:
        return False
    return not isinstance(node.ops[0], (ast.In, ast.NotIn))


def is_a_truth(node: ast.expr, parent: ast.AST) -> bool:
    if isinstance(parent, (ast.If, ast.While, ast.IfExp)):
        return node is parent.test
    if isinstance(parent, (ast.Return, ast.Assign)):
        return node is parent.value and isinstance(node, (ast.Name, ast.Call, ast.Compare, ast.BoolOp))
    return isinstance(parent, ast.BoolOp) or (
        isinstance(parent, ast.Subscript) and isinstance(node, ast.Call)
    )


def conversions(program: Program) -> Iterator[Edit]:
    for node in program.nodes:
        parent, text = program.parents[node], program.text(node)
        is_an_operand = isinstance(parent, (ast.Compare, ast.Assign, ast.Tuple)) or (
            isinstance(parent, ast.Call) and node in parent.args
        )
        if not is_an_operand or isinstance(getattr(node, "ctx", None), ast.Store):
            continue
        if isinstance(node, (ast.Name, ast.Subscript, ast.Call)):
            yield program.replace(node, b"int(%s)" % text)
        if isinstance(node, ast.Call) and text.endswith(b"split()"):
            yield program.replace(node, b"map(int, %s)" % text)
        if isinstance(node, ast.Call) and isinstance(parent, ast.Assign):
            yield program.replace(node, b"sorted(%s)" % text)


def names(program: Program) -> Iterator[Edit]:
    known: dict[ast.AST, dict[str, None]] = {}
    fields = sorted(
        {
            node.attr
            for node in program.nodes
            if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)
        }
    )
    for node in program.nodes:
        if isinstance(node, ast.FunctionDef):
            known[node] = dict.fromkeys(argument.arg for argument in node.args.args)
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            known.setdefault(program.scope_of(node), {})[node.id] = None
    for node in program.nodes:
        if isinstance(node, ast.Name) and node is not getattr(program.parents[node], "func", None):
            for name in known.get(program.scope_of(node), ()):
                yield program.replace(node, name.encode())
        elif isinstance(node, ast.Attribute) and node.attr in fields:
            for field in fields:
                yield program.replace(node, program.text(node.value) + b"." + field.encode())
        elif isinstance(node, ast.FunctionDef):
            used = sorted(
                {name.id for name in ast.walk(node) if isinstance(name, ast.Name)}
                - {*known[node], *dir(builtins)}
            )
            for argument in node.args.args:
                start = program.starts[argument.lineno] + argument.col_offset
                for name in used:
                    yield Edit(argument.lineno, start, start + len(argument.arg.encode()), name.encode())


def exchanges(program: Program) -> Iterator[Edit]:
    """Two operands the other way round, or one of them alone."""
    for node in program.nodes:
        pair: list[ast.expr] = []
        if isinstance(node, ast.IfExp):
            pair = [node.body, node.orelse]
        elif isinstance(node, ast.BinOp):
            pair = [node.left, node.right]
        elif isinstance(node, (ast.Tuple, ast.List)):
            pair = node.elts
        elif isinstance(node, ast.Call):
            pair = node.args
        elif isinstance(node, ast.BoolOp):
            pair = node.values
        for first, second in zip(pair, pair[1:]):
            yield program.exchange(first, second)
            if isinstance(node, (ast.BinOp, ast.BoolOp)):
                yield Edit(first.lineno, program.end(first), program.end(second), b"")
                yield Edit(first.lineno, program.start(first), program.start(second), b"")


def whole_lines(program: Program) -> Iterator[Edit]:
    """A statement indented otherwise, dropped, swapped with the next, or made one with it."""
    for index, node in enumerate(program.statements):
        start, end = program.lines_of(node)
        nearby = program.statements[max(0, index - FURTHEST_MOVE) : index]
        parent = program.parents[node]
        depths = [program.indent(other) for other in [*nearby, parent] if isinstance(other, ast.stmt)]
        for indent in dict.fromkeys(reversed(depths)):
            yield Edit(node.lineno, start, end, program.indented(node, indent))
        after = next(
            (other for other in program.statements[index:] if program.lines_of(other)[0] >= end), None
        )
        if after and program.parents[after] is parent and program.indent(after) == program.indent(node):
            middle, last = program.lines_of(after)
            if isinstance(node, ast.Assign) and isinstance(after, ast.Assign):
                both = (
                    program.text(part)
                    for part in (node.targets[0], after.targets[0], node.value, after.value)
                )
                comments = program.source[program.end(node) : middle].strip()
                joined = b"%s, %s = %s, %s" % tuple(both)
                above = comments + b"\n" + program.indent(node) if comments else b""
                yield Edit(node.lineno, program.start(node), program.end(after), above + joined, after.lineno)
            swapped = program.source[middle:last] + program.source[end:middle] + program.source[start:end]
            yield Edit(node.lineno, start, last, swapped, after.lineno)
        if node.lineno == node.end_lineno:
            yield Edit(node.lineno, start, end, b"")


def moves(program: Program) -> Iterator[Edit]:
    for index, node in enumerate(program.statements):
        if node.lineno != node.end_lineno:
            continue
        start, end = program.lines_of(node)
        for other in program.statements[max(0, index - FURTHEST_MOVE) : index + FURTHEST_MOVE + 1]:
            moved = program.indented(node, program.indent(other))
            for place in program.lines_of(other):
                if place < start:
                    yield Edit(node.lineno, place, end, moved + program.source[place:start])
                elif place > end:
                    yield Edit(node.lineno, start, place, program.source[end:place] + moved)


KINDS = [omissions, whole_lines, operators, constants, names, exchanges, conversions, moves]
LAYOUT_KINDS = [whole_lines, moves]
