"""Print the bridge's message types as TypeScript. `./build.sh messages` saves them, and a test compares."""

import ast
import inspect
import json
from collections.abc import Iterator
from enum import Enum
from itertools import zip_longest

from sheshbesh.bridge import messages

HEADER = "// Generated from py/sheshbesh/bridge/messages.py by `./build.sh messages`. Do not edit.\n"
PRIMITIVES = {"int": "number", "float": "number", "str": "string", "bool": "boolean"}


def typescript_type(node: ast.expr) -> str:
    match node:
        case ast.Constant(value):
            return json.dumps(value)
        case ast.Name(name):
            return PRIMITIVES.get(name, name)
        case ast.BinOp(left, ast.BitOr(), right):
            return f"{typescript_type(left)} | {typescript_type(right)}"
        case ast.Subscript(ast.Name("Literal"), ast.Tuple(values)):
            return " | ".join(map(typescript_type, values))
        case ast.Subscript(ast.Name("Literal"), value):
            return typescript_type(value)
        case ast.Subscript(ast.Name("tuple"), ast.Tuple(items)):
            return f"[{', '.join(map(typescript_type, items))}]"
        case ast.Subscript(ast.Name("list"), ast.BinOp() as item):
            return f"({typescript_type(item)})[]"
        case ast.Subscript(ast.Name("list"), item):
            return f"{typescript_type(item)}[]"
    raise ValueError(f"line {node.lineno}: no TypeScript for {ast.unparse(node)}")


def interface(node: ast.ClassDef) -> Iterator[str]:
    if doc := ast.get_docstring(node):
        yield f"/** {doc} */"
    base = ast.unparse(node.bases[0])
    yield f"export interface {node.name}{'' if base == 'TypedDict' else f' extends {base}'} {{"
    for field, following in zip_longest(node.body, node.body[1:]):
        if not isinstance(field, ast.AnnAssign):
            continue
        match following:
            case ast.Expr(ast.Constant(str(doc))):
                yield f"  /** {doc} */"
        match field.annotation:
            case ast.Subscript(ast.Name("NotRequired"), annotation):
                yield f"  {ast.unparse(field.target)}?: {typescript_type(annotation)};"
            case annotation:
                yield f"  {ast.unparse(field.target)}: {typescript_type(annotation)};"
    yield "}"


def declarations() -> Iterator[str]:
    for name, value in vars(messages).items():
        if isinstance(value, type) and issubclass(value, Enum):
            yield f"export type {name} =" + "".join(f"\n  | {json.dumps(member.value)}" for member in value) + ";"
    for node in ast.parse(inspect.getsource(messages)).body:
        match node:
            case ast.ClassDef():
                yield "\n".join(interface(node))
            case ast.Assign([ast.Name(name)], value):
                yield f"export type {name} = {typescript_type(value)};"


if __name__ == "__main__":
    print(HEADER, "\n\n".join(declarations()), sep="\n")
