"""The pictures that come with a file. Only a clean copy of one that the file names is ever committed.

Where a copy goes depends only on whose file names it. No fault in a picture refuses that file.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import PurePosixPath

from turnwright.campaign.campaign import Campaign
from turnwright.ci.clone import Clone
from turnwright.ci.submissions import changes
from turnwright.ci.submissions.changes import Change
from turnwright.ci.submissions.review import Review
from turnwright.core import Problem, listed, shown
from turnwright.core.problems import RefusedError
from turnwright.forge.github import Forge, Issue
from turnwright.orders.judge import Checked
from turnwright.pictures import limits
from turnwright.pictures.folder import PictureFolder, file_for, key_of
from turnwright.settings.campaign_yaml import FILE, read_campaign_file
from turnwright.turns.check_look import photos_named


@dataclass(frozen=True)
class _Offered:
    name: str
    read: Callable[[], bytes]


@dataclass(frozen=True)
class _Wanted:
    """A picture that a file names."""

    file: str
    name: str
    player: str | None = None
    longest: int = limits.LONGEST_SIDE


@dataclass(frozen=True)
class PictureJudge:
    clone: Clone
    campaign: Campaign
    forge: Forge
    on_trust: bool
    """Whether a new picture is taken for sound without being fetched. Such a review cannot be merged."""

    def with_pictures(self, review: Review) -> Review:
        """Only what could be merged now pays for being fetched and read."""
        if not review.ready or not review.files:
            return review
        wanted = list({(w.player, key_of(w.name)): w for f in review.files for w in self._wanted(f)}.values())
        offered, faults, kept = self._offered(review), list[tuple[str, str]](), list[Change]()
        if len(offered) > limits.SENT_TOGETHER:
            most = f"At most {limits.SENT_TOGETHER} pictures may come together, so none of these is kept."
            faults, offered = [(review.files[0].file, most)], []
        pairs = self._paired(wanted, offered)
        for each in wanted:
            try:
                if each in pairs:
                    kept += self._keep(each, pairs[each])
                elif not self._folder.find(each.name, each.player):
                    raise RefusedError(_how_to_add(review))
            except RefusedError as error:
                cause = error.problems[0].message
                faults.append((each.file, f"The picture {shown(each.name)} is left out. {cause}"))
        if spare := [shown(each.name) for each in offered if each not in pairs.values()]:
            faults.append((review.files[0].file, f"Left out, since no file asks for it: {listed(spare)}."))
        review = replace(review, files=[_warned(each, faults) for each in review.files], pictures=kept)
        if review.originals and not (review.changes or kept):
            return replace(review, outcome="refused", objections=["None of these pictures can be kept."])
        return review

    @cached_property
    def _folder(self) -> PictureFolder:
        return PictureFolder(self.clone.root)

    def _wanted(self, checked: Checked) -> Iterator[_Wanted]:
        if checked.file == FILE and checked.source:
            for where, name in read_campaign_file(checked.source).pictures().items():
                yield _Wanted(FILE, name, longest=limits.longest_at(where))
        for name in photos_named(self.campaign, checked):
            yield _Wanted(checked.file, name, checked.answer.player if checked.answer else None)

    def _offered(self, review: Review) -> list[_Offered]:
        if isinstance(issue := review.submission, Issue):
            fetch = partial(self.forge.attachment, limit=limits.BYTES)
            return [_Offered(each.name, partial(fetch, each)) for each in issue.attachments]
        return [
            _Offered(PurePosixPath(each.path).name, partial(self._read, each)) for each in review.originals
        ]

    def _read(self, original: Change) -> bytes:
        if (data := changes.contents(self.clone, original, limits.BYTES)) is None:
            raise RefusedError(limits.TOO_MANY_BYTES)
        return data

    def _paired(self, wanted: list[_Wanted], offered: list[_Offered]) -> dict[_Wanted, _Offered]:
        """By name. Phones and forges rename photos, so the rest go in order, if there is one for each."""
        named = {key_of(each.name): each for each in offered}
        pairs = {each: named[key_of(each.name)] for each in wanted if key_of(each.name) in named}
        lacking = [w for w in wanted if w not in pairs and not self._folder.find(w.name, w.player)]
        spare = [each for each in offered if each not in pairs.values()]
        return pairs | (dict(zip(lacking, spare, strict=True)) if len(lacking) == len(spare) else {})

    def _keep(self, wanted: _Wanted, offered: _Offered) -> list[Change]:
        """An emblem or the like may be replaced. A photo may not, since an earlier page may show it."""
        from turnwright.pictures.clean import cleaned

        file, there = file_for(wanted.name, wanted.player), self._folder.find(wanted.name, wanted.player)
        if taken := there and PurePosixPath(there).parent == PurePosixPath(file).parent:
            file = there or file
        elif self.on_trust:
            return [Change(file, changes.REGULAR[0], blob="")]
        copy = cleaned(offered.read(), file, wanted.longest, PurePosixPath(file_for(file)).suffix)
        change = changes.stored(self.clone, file, copy.data)
        if changes.blob_at(self.clone, "HEAD", file) == change.blob:
            return []
        if taken and wanted.file != FILE:
            raise RefusedError(f"{file} is another picture, and stays. Give this one a new name.")
        return [change]


def _how_to_add(review: Review) -> str:
    if review.pull:
        return "It has not come. Add it to this pull request, in the folder `pictures`."
    return "It has not come. Attach it to this issue's own text or, if that is closed, to a new copy of it."


def _warned(checked: Checked, faults: list[tuple[str, str]]) -> Checked:
    warnings = [Problem("warning", message, file=file) for file, message in faults if file == checked.file]
    return replace(checked, problems=[*checked.problems, *warnings]) if warnings else checked
