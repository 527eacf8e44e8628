"""The Python names that a release promises: `rules`, and whatever the games take from `campaign` and `sheets`.

An address is `module:name`, `module:Class.member`, or `{library}:name` for a template's tag or filter.
"""

import ast
import inspect
import re
from functools import cache
from importlib import import_module
from inspect import Parameter
from pathlib import Path
from textwrap import dedent

from django.template import engines

from campaign import games

ROOT = Path(__file__).parents[2]
OURS = ("campaign", "sheets", "rules")
POSITIONAL = (Parameter.POSITIONAL_ONLY, Parameter.POSITIONAL_OR_KEYWORD)
STARRED = (Parameter.VAR_POSITIONAL, Parameter.VAR_KEYWORD)


def promised():
    """The parameters at each address, and the bases of each class. An inherited member is listed under its base."""
    things = {address: find(address) for address in sorted({*_of_rules(), *_imported_by_games(), *_loaded_by_games()})}
    classes = {thing: address for address, thing in things.items() if inspect.isclass(thing)}
    bases = {
        address: {classes[base] for base in cls.__mro__[1:] if base in classes} for cls, address in classes.items()
    }
    for cls, address in classes.items():
        for name in members(cls) - {name for base in bases[address] for name in members(things[base])}:
            things[f"{address}.{name}"] = find(f"{address}.{name}")
    return {address: parameters(thing) for address, thing in things.items()}, bases


def find(address):
    """What is at the address, or None for an attribute that only instances have. Raises if nothing is."""
    home, _, path = address.partition(":")
    if home.startswith("{"):
        return _library(home.strip("{}"))[path]
    name, _, member = path.partition(".")
    thing = getattr(import_module(home), name)
    if not member:
        return thing
    return getattr(thing, member, None) if member in members(thing) else getattr(thing, member)


@cache
def members(cls):
    """The public attributes that our own code gives to a class or to its instances."""
    found = set()
    for base in cls.__mro__:
        if base.__module__.split(".")[0] in OURS:
            tree = ast.parse(dedent(inspect.getsource(base))).body[0]
            stored = [node for node in ast.walk(tree) if isinstance(node, ast.Attribute)]
            found |= {node.attr for node in stored if isinstance(node.ctx, ast.Store) and _dotted(node.value) == "self"}
            found |= _defined(tree) - {"Meta"}
    return {name for name in found if not name.startswith("_")}


def parameters(thing):
    """Such as `(a, b=..., *, c)`, for a function or class of our own; otherwise nothing."""
    is_ours = getattr(thing, "__module__", "").split(".")[0] in OURS
    if inspect.isclass(thing):
        is_ours = getattr(thing.__init__, "__module__", "").split(".")[0] in OURS or hasattr(thing, "_fields")
    elif not (inspect.isfunction(thing) or inspect.ismethod(thing)):
        return ""
    if not is_ours:
        return ""
    bare = [
        Parameter(each.name, each.kind, default=each.empty if each.default is each.empty else ...)
        for each in inspect.signature(thing).parameters.values()
    ]
    return str(inspect.Signature(bare)).replace("Ellipsis", "...")


def takes_every_call(signature, released):
    """Whether a call that suited the released parameters suits this signature, and means the same."""
    old = inspect.signature(eval(f"lambda {released[1:-1]}: None")).parameters
    new = signature.parameters
    in_order = [each for each in new.values() if each.kind in POSITIONAL]
    for place, was in enumerate(old.values()):
        if was.kind in STARRED:
            is_kept = any(each.kind == was.kind for each in new.values())
        elif was.kind == Parameter.KEYWORD_ONLY:
            is_kept = was.name in new and new[was.name].kind != Parameter.POSITIONAL_ONLY
        else:
            is_kept = place < len(in_order) and (
                was.kind == Parameter.POSITIONAL_ONLY
                or (in_order[place].name, in_order[place].kind) == (was.name, was.kind)
            )
        if not is_kept:
            return False
    return _required(new) <= _required(old)


def _required(parameters):
    """By place, or else by name."""
    return {
        place if each.kind == Parameter.POSITIONAL_ONLY else each.name
        for place, each in enumerate(parameters.values())
        if each.default is each.empty and each.kind not in STARRED
    }


def _of_rules():
    for path in ROOT.glob("rules/**/*.py"):
        module = ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
        yield from (f"{module}:{name}" for name in _defined(ast.parse(path.read_bytes())))


def _imported_by_games():
    for path in (path for key in games.registry for path in ROOT.glob(f"sheets/{key}/**/*.py")):
        nodes, modules = list(ast.walk(ast.parse(path.read_bytes()))), {}
        for node in nodes:
            if isinstance(node, ast.Import):
                modules |= {each.asname or each.name: each.name for each in node.names if _is_shared(each.name)}
            elif isinstance(node, ast.ImportFrom) and _is_shared(node.module):
                for each in node.names:
                    thing = getattr(__import__(node.module, fromlist=[each.name]), each.name)
                    if not inspect.ismodule(thing):
                        yield f"{node.module}:{each.name}"
                    elif _is_shared(thing.__name__):
                        modules[each.asname or each.name] = f"{node.module}.{each.name}"
        for node in nodes:
            if isinstance(node, ast.Attribute) and _dotted(node.value) in modules:
                yield f"{modules[_dotted(node.value)]}:{node.attr}"


def _loaded_by_games():
    source = "".join(path.read_text("utf-8") for key in games.registry for path in ROOT.glob(f"templates/{key}/**/*.*"))
    for library in {name for names in re.findall(r"{% load (.*?) %}", source) for name in names.split()}:
        if _is_shared(engines["django"].engine.libraries[library]):
            yield from (f"{{{library}}}:{name}" for name in _library(library))


def _library(name):
    library = engines["django"].engine.template_libraries[name]
    return library.tags | library.filters


def _is_shared(module):
    package, *inner = module.split(".")
    return package in ("campaign", "sheets") and not games.registry.keys() & inner[:1]


def _defined(tree):
    names = set()
    for node in tree.body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            names.add(node.name)
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            targets = node.targets if isinstance(node, ast.Assign) else [node.target]
            names |= {each.id for target in targets for each in ast.walk(target) if isinstance(each, ast.Name)}
    return {name for name in names if not name.startswith("_")}


def _dotted(node):
    return ast.unparse(node) if isinstance(node, ast.Name | ast.Attribute) else ""
