"""The order form without a browser: the same engine, asked what the page asks it."""

import json

import msgspec

from turnwright.browser.form.engine import FormEngine
from turnwright.browser.form.facts import FormFacts


class Page:
    def __init__(self, position, seed="phone", **answer):
        given = FormFacts.of(position.game, "turnwright.rulesets.five_parsecs:RULESET", position.request)
        self.position, self.seed, self.engine = (
            position,
            seed,
            FormEngine(msgspec.json.encode(given).decode()),
        )
        self.show(answer)

    def show(self, answer):
        self.answer = {"turn": self.position.request.turn, "player": self.position.player} | answer
        self.text = json.dumps(self.answer)
        self.verdict = json.loads(self.engine.verdict(self.text))
        self.fields = json.loads(self.engine.form(self.text, json.dumps(self.verdict["problems"])))["fields"]
        return self

    def give(self, **keys):
        return self.show({key: value for key, value in (self.answer | keys).items() if value is not None})

    def roll(self):
        assert self.button
        assert self.verdict["passed"], self.problems
        return self.show(json.loads(self.engine.roll(self.text, self.seed))["answer"])

    def field(self, *keys):
        found = {"parts": self.fields}
        for key in keys:
            (found,) = (part for part in found["parts"] if part["key"] == key)
        return found

    def offered(self, *keys):
        choices = self.field(*keys).get("choices", {}).values()
        return [choice["value"] for each in choices for choice in each if choice.get("most") != 0]

    @property
    def button(self):
        """The key of the field that has it."""
        (key,) = [field["key"] for field in self.fields if "roll" in field] or [None]
        return key

    @property
    def problems(self):
        return [problem["message"] for problem in self.verdict["problems"]]

    @property
    def told(self):
        return [line for field in self.fields for line in field.get("told", [])]

    def send(self, seed="forge"):
        rest = {key: value for key, value in self.answer.items() if key not in ("turn", "player")}
        return self.position.play(
            "\n".join(f"{key}: {json.dumps(value)}" for key, value in rest.items()), seed
        )
