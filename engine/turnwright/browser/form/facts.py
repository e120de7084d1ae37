"""What an order form is given to judge by. It holds nothing that its player may not see."""

from dataclasses import replace
from pkgutil import resolve_name
from typing import Any

import msgspec

from turnwright.core import Game, Request, Ruleset


class FormFacts(msgspec.Struct, frozen=True):
    ruleset: str
    """As `module:name`."""
    state: str
    """In JSON, and left as text: a browser would reorder keys that look like numbers."""
    names: list[tuple[str, str]]
    former: list[tuple[str, str]]
    requests: list[Request]
    """Those that resolve together with this form's own."""
    request: Request

    @staticmethod
    def of(game: Game[Any], ruleset: str, request: Request) -> "FormFacts":
        state = msgspec.json.encode(game.visible_to(request.player)).decode()
        group = game.groups()[request.group]
        return FormFacts(ruleset, state, [*game.names.items()], [*game.former.items()], group, request)

    def game(self) -> Game[Any]:
        ruleset: Ruleset[Any] = resolve_name(self.ruleset)
        return Game(
            replace(ruleset, visible=_as_it_is),
            msgspec.json.decode(self.state, type=ruleset.state_model),
            dict(self.names),
            former=dict(self.former),
            awaited=self.requests,
        )


def _as_it_is(state: Any, viewer: str) -> Any:
    return state
