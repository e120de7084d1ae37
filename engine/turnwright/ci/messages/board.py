"""The news issue. Each notice is a comment on it, whose hidden mark shows that it has been said."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from turnwright.ci.messages.markup import render
from turnwright.forge.github import Comment, Forge, Issue
from turnwright.forge.http import ForgeError

_BOARD = "<!-- turnwright news -->"


@dataclass(frozen=True)
class Notice:
    mark: str
    text: str


class Board:
    """The campaign's news issue, which is opened when there is first something to say."""

    def __init__(self, forge: Forge, open_issues: Iterable[Issue] = ()) -> None:
        """Those save a search, if it is among them."""
        self._forge = forge
        self._known = min(forge.ours(open_issues, _BOARD), key=lambda issue: issue.number, default=None)
        self._said: set[str] = set()

    def has(self, notice: Notice) -> bool:
        return notice.mark in self._said or bool(self._forge.ours(self._comments, notice.mark))

    def post(self, notice: Notice) -> None:
        if not self.has(notice):
            self._forge.comment(self._issue.number, notice.mark, f"{notice.mark}\n{notice.text}")
            self._said.add(notice.mark)

    @cached_property
    def _issue(self) -> Issue:
        if found := self._known or self._forge.find_issue(_BOARD):
            if found.locked or found.is_locked:
                raise ForgeError(
                    f"News cannot be posted while issue {found.number} is locked. Unlock it.", 403
                )
            return found
        body = f"{_BOARD}\n{render('board', address=self._forge.address)}"
        return self._forge.open_issue("Campaign news", _BOARD, body)

    @cached_property
    def _comments(self) -> list[Comment]:
        return self._forge.comments(self._issue.number)
