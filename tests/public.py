"""The public Python API, as the code has it."""

import inspect

from turnwright import core, testing

_THE_ENGINES_OWN = {
    "Game": "former ended awaited players fogged model position as_stored whole_view check agree",
    "Trial": "verdicts sample replays random",
}


def exported(module):
    """Each name's members: its fields in their order, and then its methods."""
    return {name: _members(name, getattr(module, name)) for name in module.__all__}


def public_api():
    """Each name and member, with its dotted path. A field comes as None."""
    for module in (core, testing):
        for name, members in exported(module).items():
            yield f"{module.__name__}.{name}", (thing := getattr(module, name))
            yield from ((f"{module.__name__}.{name}.{each}", _method(thing, each)) for each in members)


def _method(owner, name):
    return found if inspect.isfunction(found := getattr(owner, name, None)) else None


def _members(name, thing):
    if not inspect.isclass(thing):
        return []
    fields = getattr(thing, "__struct_fields__", None) or inspect.get_annotations(thing)
    private = _THE_ENGINES_OWN.get(name, "").split()
    return [each for each in dict.fromkeys([*fields, *vars(thing)]) if each[0] != "_" and each not in private]
