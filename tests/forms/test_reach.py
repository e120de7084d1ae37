"""Every key of a game's orders and reports can be written by taps, in some position.

The form's own scripts draw the controls and take the taps. The engine runs here, which is far quicker.
"""

import json
from dataclasses import replace
from functools import cache
from pathlib import Path
from types import SimpleNamespace

import msgspec
import pytest

from tests.forms.positions import positions
from tests.server import Reply, serving
from turnwright import publish
from turnwright.browser.form.engine import FormEngine
from turnwright.browser.form.facts import FormFacts
from turnwright.core import Field
from turnwright.publish.forms.received import head_of
from turnwright.reading.schema import forms, schema_of
from turnwright.reading.writing import write
from turnwright.settings.installed import entry_point, installed, load_ruleset

pytestmark = pytest.mark.slow

REACH = Path(__file__).with_name("reach.js").read_text("utf-8")
SCRIPTS = Path(publish.__file__).parent
PAGE = b'<div id="tw-builder"><div id="tw-form" hidden></div></div><div id="tw-picker-map"></div>'
HEAD = {"format", "turn", "player"}
MOST_ROLLS = 20
NEEDLESS = {
    # The form writes the plain word `bombard`, which means the same.
    "paellos": ["Orders: attack.*.bombard"],
    # A muster shares its model with a build list, but the rules give every starting ship the same crew.
    "full-thrust": ["Muster: ships.*.crew"],
}


@pytest.fixture(scope="module")
def tapper(browser):
    """A page that has the form's scripts, and the engine that it asks."""

    def answer(heard):
        if not heard.path.endswith(".js"):
            return Reply(200, PAGE, {"Content-Type": "text/html"})
        script = SCRIPTS / "web" / heard.path.lstrip("/")
        return Reply(200, script.read_bytes(), {"Content-Type": "text/javascript"})

    with serving(answer) as host, browser.new_page() as page:
        shared = SimpleNamespace(page=page, form=None)
        page.expose_function("engineForm", lambda text: shared.form(text))
        page.goto(host)
        page.add_script_tag(path=SCRIPTS / "assets/builder-yaml.js")
        yield shared


def keys_of(schema, path=()):
    for shape in forms(schema).values():
        for key, part in shape.get("properties", {}).items():
            yield ".".join((*path, key))
            yield from keys_of(part, (*path, key))
        if inner := shape.get("items") or shape.get("additionalProperties"):
            yield from keys_of(inner, (*path, "*"))


def holds(value, key):
    first, _, rest = key.partition(".")
    parts = dict(enumerate(value)) if isinstance(value, list) else value if isinstance(value, dict) else {}
    return any(first in ("*", name) and (not rest or holds(part, rest)) for name, part in parts.items())


def can_roll(fields):
    return any(field.get("roll") or can_roll(field.get("parts") or []) for field in fields)


def rolled(engine, answer):
    """The drafts that come of pressing the button that rolls dice, for as long as it can be pressed."""
    for _ in range(MOST_ROLLS):
        text = write(answer)
        if not can_roll(json.loads(engine.form(text, "[]"))["fields"]):
            return
        if not json.loads(engine.verdict(text))["passed"]:
            return
        yield (answer := json.loads(engine.roll(text, "seed"))["answer"])


def reached(tapper, ruleset, position, missing):
    """Those of the missing keys that taps can write. Other sections may be blank, or as a bot fills them."""
    game, request, drafts = position
    engine = FormEngine(msgspec.json.encode(FormFacts.of(game, entry_point(ruleset).value, request)).decode())
    tapper.form = cache(lambda text: engine.form(text, "[]"))
    head, bot = head_of(request), json.loads(msgspec.json.encode(game.bot(request)))
    form = {"schema": schema_of(game.model(request)), "head": head, "players": {}}
    found, starts = set(), [head, bot]
    for start in (head, bot):
        for draft in rolled(engine, start):
            found |= {key for key in missing if holds(draft, key) and not holds(start, key)}
            starts.append(draft)
    for section in sorted({key.partition(".")[0] for key in missing}):
        # A field that is hidden shows once it has a value, so the section itself always starts blank.
        blanked = [
            {key: part for key, part in each.items() if key not in {section, *HEAD}} for each in starts
        ]
        for start in {
            write(each): each for each in (*(d for d in drafts if section in d), *blanked)
        }.values():
            if keys := [key for key in sorted(missing - found) if key.partition(".")[0] == section]:
                task = {"form": form, "start": start, "section": section, "missing": keys}
                found |= set(tapper.page.evaluate(REACH, task))
    return found


def unreachable(tapper, ruleset, tried):
    models = {stage.answer for stage in load_ruleset(ruleset).stages.values()}
    missing = {model: set(keys_of(schema_of(model))) - HEAD for model in models}
    for position in tried:
        game, request, _ = position
        if keys := missing[game.model(request)]:
            keys -= reached(tapper, ruleset, position, keys)
        if not any(missing.values()):
            break
    return sorted(f"{model.__name__}: {key}" for model, keys in missing.items() for key in keys)


@pytest.mark.parametrize("ruleset", installed())
def test_every_key_can_be_reached(tapper, ruleset):
    missing = unreachable(tapper, ruleset, positions(ruleset))
    assert missing == NEEDLESS.get(ruleset, []), "No tap writes these. Mend the form, or add a position."


@pytest.mark.parametrize(
    "field",
    [
        Field(key="dispatch", hidden=True),
        Field(key="dispatch", played=True),
        Field(key="dispatch", choices={"": []}),
    ],
    ids=["hidden", "disabled", "nothing to choose"],
)
def test_a_key_without_a_control_is_found_out(tapper, monkeypatch, field):
    position = next(positions("paellos"))
    assert reached(tapper, "paellos", position, {"dispatch"}) == {"dispatch"}
    spoilt = replace(position[0].ruleset, form=lambda draft: [field])
    monkeypatch.setattr("turnwright.rulesets.paellos.RULESET", spoilt)
    assert reached(tapper, "paellos", position, {"dispatch"}) == set()
