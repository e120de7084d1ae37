"""The parts of GitHub's API that a campaign uses. Gitea serves the same."""

import hashlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import datetime
from functools import cached_property
from typing import Literal, TypeVar

import msgspec
from msgspec import Struct

from turnwright.disk.repository import BRANCH
from turnwright.forge.address import Address
from turnwright.forge.attachments import Asset, Attachment, attachments_in, download
from turnwright.forge.http import Api, ForgeError
from turnwright.forge.issue_text import Carried, carried_by

T = TypeVar("T")
P = TypeVar("P", "Comment", "Issue")

State = Literal["success", "pending", "failure"]


class Account(Struct, frozen=True):
    id: int
    login: str


NOBODY = Account(0, "ghost")
_CALLS_KEPT = 600
"""Of the 1,000 an hour that a repository's workflows share."""
_ACTIONS = Account(41898282, "github-actions[bot]")


class Repo(Struct, frozen=True):
    id: int
    owner: Account
    full_name: str


class Tip(Struct, frozen=True):
    ref: str
    sha: str
    repo: Repo | None = None
    """None once a fork has been deleted."""


class _Authored(Struct, frozen=True, kw_only=True):
    user: Account | None = None

    @property
    def author(self) -> Account:
        return self.user or NOBODY


class Pull(_Authored, frozen=True, kw_only=True):
    number: int
    draft: bool = False
    state: str
    head: Tip
    base: Tip
    created_at: datetime
    updated_at: datetime

    @property
    def version(self) -> str:
        return self.head.sha

    @property
    def label(self) -> str:
        return f"pull request {self.number}"


class Comment(_Authored, frozen=True, kw_only=True):
    id: int
    body: str
    created_at: datetime
    issue_url: str = ""
    pull_request_url: str = ""
    """Gitea gives this in the other's place."""

    @property
    def number(self) -> int:
        """Of the issue or pull request that it is on."""
        return int((self.issue_url or self.pull_request_url).rpartition("/")[2])


class _Anything(Struct, frozen=True):
    pass


class Issue(_Authored, frozen=True, kw_only=True, dict=True):
    number: int
    body: str | None = None
    state: str
    locked: bool = False
    is_locked: bool = False
    """Gitea's word for the same."""
    comments: int = 0
    assets: tuple[Asset, ...] | None = None
    pull_request: _Anything | None = None
    """A list of issues has the pull requests too."""
    created_at: datetime
    updated_at: datetime

    @cached_property
    def carried(self) -> Carried | None:
        return None if self.pull_request else carried_by(self.body or "")

    @cached_property
    def attachments(self) -> list[Attachment]:
        return attachments_in(self.body or "", self.assets or ())

    @property
    def version(self) -> str:
        """It changes with the file and any attachments, and not with the title or any remark."""
        file, text = (self.carried.file, self.carried.text) if self.carried else ("", "")
        attached = "".join(map(repr, self.attachments))
        return hashlib.sha256(f"{file}{attached}\n{text}".encode()).hexdigest()

    @property
    def label(self) -> str:
        return f"issue {self.number}"


Submission = Pull | Issue


class _Allowance(Struct):
    remaining: int


class _RateLimit(Struct):
    rate: _Allowance


class _Permission(Struct):
    permission: str


class _Workflow(Struct):
    state: str


class Forge:
    def __init__(self, address: Address, token: str) -> None:
        self.address = address
        self._api, self._token = Api(address.api, token), token
        self._repo = f"/repos/{address.repository}"
        self._admins: dict[Account, bool] = {}

    @cached_property
    def me(self) -> Account:
        try:
            return self._api.get("/user", Account)
        except ForgeError as error:
            # A workflow's own token may not ask who it is.
            if error.status == 403:
                return _ACTIONS
            raise

    @property
    def has_calls_to_spare(self) -> bool:
        left = self._first_allowance if self._api.calls_left is None else self._api.calls_left
        return left is None or left > _CALLS_KEPT

    @cached_property
    def _first_allowance(self) -> int | None:
        """Asking is free. Gitea has no limit."""
        limit = self._if_there("/rate_limit", _RateLimit)
        return limit.rate.remaining if limit else None

    def is_run_by(self, account: Account) -> bool:
        """Whether they own the repository, or administer it for an organisation."""
        if account.login.lower() == self.address.owner.lower():
            return True
        if account not in self._admins and self.has_calls_to_spare:
            self._admins[account] = False
            with suppress(ForgeError):
                rights = self.setting(f"/collaborators/{account.login}/permission", _Permission)
                self._admins[account] = bool(rights and rights.permission == "admin")
        return self._admins.get(account, False)

    def account(self, login: str) -> Account | None:
        return self._if_there(f"/users/{login}", Account)

    def setting(self, path: str, model: type[T]) -> T | None:
        """Something about the repository; None if it has no such thing."""
        return self._if_there(self._repo + path, model)

    def graphql_setting(self, field: str, model: type[T]) -> T | None:
        """One that the REST API lacks; None if the forge does not give it."""
        owner, name = self.address.repository.split("/")
        query = f'{{ repository(owner: "{owner}", name: "{name}") {{ {field} }} }}'
        found = (self._api.ask("/graphql", {"query": query}).get("data") or {}).get("repository")
        return msgspec.convert(found, model) if found else None

    # Pull requests

    def pulls(self, state: Literal["open", "closed"]) -> Iterator[Pull]:
        """Open ones come in a fixed order, so that none slips between pages; closed ones, latest first."""
        order = {"sort": "updated", "direction": "desc"} if state == "closed" else {}
        return self._api.pages(f"{self._repo}/pulls", Pull, state=state, **order)

    def pull(self, number: int) -> Pull:
        return self._api.get(f"{self._repo}/pulls/{number}", Pull)

    def close(self, submission: Submission) -> None:
        """Unless it has been merged or changed since it was read."""
        path = f"{self._repo}/{'pulls' if isinstance(submission, Pull) else 'issues'}/{submission.number}"
        latest = self._api.get(path, type(submission))
        if latest.state == "open" and latest.version == submission.version:
            self._api.send("PATCH", path, {"state": "closed"})

    def set_status(self, commit: str, state: State, description: str) -> None:
        body = {"state": state, "context": "Turnwright", "description": description}
        self._api.send("POST", f"{self._repo}/statuses/{commit}", body)

    # Comments and issues. Each of ours starts with a hidden mark, which counts only under our own name.

    def comments(self, number: int) -> list[Comment]:
        return list(self._api.pages(f"{self._repo}/issues/{number}/comments", Comment))

    def comments_since(self, moment: datetime) -> Iterator[Comment]:
        """On every issue and pull request, the latest first."""
        query = {"since": moment.isoformat(), "sort": "created", "direction": "desc"}
        return self._api.pages(f"{self._repo}/issues/comments", Comment, **query)

    def issues(self, login: str | None = None) -> Iterator[Issue]:
        """The open ones, the latest first. GitHub and Gitea each have their own word for whose they are."""
        whose = {"creator": login, "created_by": login} if login else {}
        return self._api.pages(f"{self._repo}/issues", Issue, state="open", **whose)

    def attachment(self, attachment: Attachment, limit: int) -> bytes:
        return download(self.address.server, self._token, attachment, limit)

    def ours(self, posts: Iterable[P], mark: str) -> list[P]:
        """What the workflows have said stays ours when the GM runs the same commands elsewhere."""
        marked = (each for each in posts if (each.body or "").startswith(mark))
        return [each for each in marked if each.author == _ACTIONS or each.author.id == self.me.id]

    def comment(self, number: int, mark: str, body: str) -> None:
        def posted() -> list[Comment]:
            return self.ours(self.comments(number), mark)

        path = f"{self._repo}/issues/{number}/comments"
        self._api.create(path, {"body": body}, Comment, lambda: next(iter(posted()), None))
        # Another run may have posted at the same moment.
        for twin in posted()[1:]:
            self.delete_comment(twin)

    def edit_comment(self, comment: Comment, body: str) -> None:
        self._api.send("PATCH", f"{self._repo}/issues/comments/{comment.id}", {"body": body})

    def delete_comment(self, comment: Comment) -> None:
        with suppress(ForgeError):  # Another run may be deleting it too.
            self._api.send("DELETE", f"{self._repo}/issues/comments/{comment.id}")

    def find_issue(self, mark: str) -> Issue | None:
        """The oldest of ours. GitHub lists the oldest first, as asked; Gitea, last."""
        found = None
        for issue in self._api.pages(f"{self._repo}/issues", Issue, state="all", direction="asc"):
            if found and issue.number > found.number:
                break
            if self.ours([issue], mark):
                found = issue
        return found

    def open_issue(self, title: str, mark: str, body: str) -> Issue:
        fields = {"title": title, "body": body}
        mine = self._api.create(f"{self._repo}/issues", fields, Issue, lambda: self.find_issue(mark))
        # Another run may have opened one at the same moment.
        oldest = self.find_issue(mark) or mine
        if oldest.number != mine.number:
            closed = {"state": "closed", "body": f"Opened twice. See #{oldest.number}."}
            self._api.send("PATCH", f"{self._repo}/issues/{mine.number}", closed)
        return oldest

    def dispatch(self, workflow: str) -> None:
        self._api.send("POST", f"{self._repo}/actions/workflows/{workflow}/dispatches", {"ref": BRANCH})

    def switch(self, workflow: str, *, on: bool) -> None:
        """A campaign that lacks the workflow is left as it is."""
        path = f"{self._repo}/actions/workflows/{workflow}"

        def needs_switching() -> bool:
            found = self._if_there(path, _Workflow)
            return found is not None and (found.state == "active") != on

        if needs_switching():
            try:
                self._api.send("PUT", f"{path}/{'enable' if on else 'disable'}")
            except ForgeError as error:
                # The forge also refuses if another run has just done the same.
                if error.status != 403 or needs_switching():
                    raise

    def _if_there(self, path: str, model: type[T]) -> T | None:
        try:
            return self._api.get(path, model)
        except ForgeError as error:
            if error.status == 404:
                return None
            raise
