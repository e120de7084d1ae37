"""All that programs and people's files may rely on, a line for each fact, so that none is lost unseen.

A later engine may add lines to surface.txt, with `make freeze`. It may never take one away.
"""

import inspect
from functools import cache
from pathlib import Path

import click

from tests.public import public_api
from turnwright.campaign.gm import Word
from turnwright.campaign.rulesets import installed, load_ruleset
from turnwright.campaign.settings import Settings
from turnwright.cli.commands import turnwright
from turnwright.core.hearing import ruling_model
from turnwright.reading.schema import forms, schema_of, words_of

RECORD = Path(__file__).with_name("surface.txt")
_NEEDS = " needs only:"


def recorded():
    return set(RECORD.read_text("utf-8").splitlines())


def record():
    RECORD.write_text("".join(f"{line}\n" for line in sorted(recorded() | surface())), "utf-8")


@cache
def surface():
    return {*_commands(turnwright, "turnwright"), *_python(), *_files()}


def lost(before, now):
    """The facts that no longer hold. A call may come to need less than it did."""
    needs = dict(line.split(_NEEDS) for line in now if _NEEDS in line)

    def needs_less(line):
        call, _, names = line.partition(_NEEDS)
        return _NEEDS in line and call in needs and {*needs[call].split()} <= {*names.split()}

    return sorted(line for line in before - now if not needs_less(line))


def _commands(command, path):
    yield path
    arguments = [each for each in command.params if isinstance(each, click.Argument)]
    yield from (f"{path} <argument {place}>" for place, _ in enumerate(arguments, 1))
    yield from (f"{path} {flag}" for each in command.params if each not in arguments for flag in each.opts)
    for name, inner in getattr(command, "commands", {}).items():
        yield from _commands(inner, f"{path} {name}")


def _python():
    for path, thing in public_api():
        yield path
        if inspect.isfunction(thing) or (
            inspect.isclass(thing) and thing.__module__.startswith("turnwright")
        ):
            yield from calls(path, thing)


def calls(path, thing):
    """What a call must give, and the name and place of all that it may."""
    parameters = [each for each in inspect.signature(thing).parameters.values() if each.name[0] != "_"]
    for place, each in enumerate(parameters, 1):
        yield f"{path}({each.name})" + ("" if each.kind is each.KEYWORD_ONLY else f" in place {place}")
    yield " ".join([path + _NEEDS, *(each.name for each in parameters if each.default is each.empty)])


def _files():
    models = {"campaign.yaml": Settings, "gm.yaml": Word}
    for name in installed():
        ruleset = load_ruleset(name)
        parts = {"setup": ruleset.setup_model, "options": ruleset.options_model, "data": ruleset.data_model}
        parts |= {stage: each.answer for stage, each in ruleset.stages.items()}
        parts |= {"ruling": ruling_model(ruleset)}
        models |= {f"{name} {part}": model for part, model in parts.items()}
    for name, model in models.items():
        yield from _keys(f"{name}: ", schema_of(model))


def _keys(path, schema):
    for form in forms(schema).values():
        yield from (f"{path} = {word}" for word in words_of(form) or [])
        for key, part in form.get("properties", {}).items():
            yield f"{path}/{key}"
            yield from _keys(f"{path}/{key}", part)
        for holder in ("items", "additionalProperties"):
            if isinstance(form.get(holder), dict):
                yield from _keys(f"{path}/*", form[holder])
