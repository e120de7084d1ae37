"""Finding the members and items that an order means."""

from collections.abc import Iterable, Iterator

from turnwright.core import Judge, Names, Where, counted
from turnwright.rulesets.five_parsecs.model import Crew, Item, Member
from turnwright.rulesets.five_parsecs.turn import Turn

MOST_AT_ONCE = 50


def member_names(crew: Crew) -> dict[str, int]:
    names = {member.name: member.id for member in crew.members}
    return names | {old: member.id for member in crew.members for old in member.former if old not in names}


def find_member(crew: Crew, text: str, judge: Judge, where: Where, rule: str | None = None) -> Member | None:
    found = Names("in the crew", member_names(crew)).find(text, judge, where, rule)
    return None if found is None else crew.among([found])[0]


def find_members(turn: Turn, texts: list[str], where: Where, rule: str) -> list[tuple[Where, Member]]:
    found: list[tuple[Where, Member]] = []
    for at, text in enumerate(texts):
        if Names("in the crew", member_names(turn.crew)).means_none(text):
            continue
        if member := find_member(turn.crew, text, turn.judge, (*where, at), rule):
            if any(member is other for _, other in found):
                turn.judge.refuse((*where, at), f"{member.name} is listed twice. Remove one.", rule)
            else:
                found.append(((*where, at), member))
    return found


def by_member(turn: Turn, keys: Iterable[str], where: Where, rule: str) -> list[tuple[str, Member]]:
    """A mapping's keys, in the roster's order."""
    found: dict[int, tuple[str, Member]] = {}
    for key in sorted(keys):
        if member := find_member(turn.crew, key, turn.judge, (*where, key), rule):
            if member.id in found:
                turn.judge.refuse((*where, key), f"{member.name} is listed twice. Remove one.", rule)
            found[member.id] = key, member
    return [found[each] for each in sorted(found)]


def counted_names(
    names: Names[str], texts: list[str], judge: Judge, where: Where, rule: str | None
) -> Iterator[tuple[Where, str, int]]:
    """`2 Blade` is two of them."""
    for at, text in enumerate(texts):
        if names.means_none(text):
            continue
        count, written = names.split_count(text)
        if not 1 <= count <= MOST_AT_ONCE:
            judge.refuse((*where, at), f"Give a number from 1 to {MOST_AT_ONCE}.", rule)
        elif name := names.find(written, judge, (*where, at), rule):
            yield (*where, at), name, count


def item_names(turn: Turn, *more: str) -> Names[str]:
    """An early answer may name a basic weapon that is still to be bought."""
    return Names.of("among the crew's items", [*(i.name for i in turn.crew.items), *more, *turn.data.shop])


def take_items(
    turn: Turn, texts: list[str], pool: list[Item], state: str, where: Where, rule: str
) -> list[Item]:
    """Takes them out of `pool`, first come first. `state` says what the items in it have in common."""
    taken: list[Item] = []
    for place, name, count in counted_names(item_names(turn), texts, turn.judge, where, rule):
        taken += draw(turn, pool, name, count, state, place, rule)
    return taken


def draw(
    turn: Turn, pool: list[Item], name: str, count: int, state: str, where: Where, rule: str
) -> list[Item]:
    found = [item for item in pool if item.name == name][:count]
    if len(found) < count:
        have = f"only {counted(len(found), name)}" if found else f"no {name}"
        turn.object(where, f"The crew has {have} {state}.", rule)
    pool[:] = [item for item in pool if not any(item is each for each in found)]
    return found
