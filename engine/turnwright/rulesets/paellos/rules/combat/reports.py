"""A battle's losses as people report them, read against the two fleets (PAE-39, PAE-41)."""

from collections.abc import Mapping, Sequence
from math import ceil

from msgspec import Struct

from turnwright.core import Judge, Step, Where, changed, listed, shown
from turnwright.rulesets.paellos.model.orders import FATES, Cards, Damage
from turnwright.rulesets.paellos.model.pieces import Fleet, Unit
from turnwright.rulesets.paellos.model.state import Sector
from turnwright.rulesets.paellos.rules import wording
from turnwright.rulesets.paellos.rules.lookup import mistaken_for, unit_names, units_called

_USE_THE_ID = "Use the id from the battle's sheet."


def scarring_damage(hull: int) -> int:
    """More than half the hull (PAE-39)."""
    return hull // 2 + 1


def damage_carried_in(sector: Sector, ship: Unit) -> int:
    """A scarred ship starts with half its hull in damage cards, rounded up (PAE-42)."""
    return ceil(sector.tables.ships[ship.type].hull / 2) if ship.scarred else 0


class ReportedLosses(Struct):
    """The units that a report destroys and scars. Whatever is refused is left out."""

    step: Step[Sector]
    fleets: Sequence[Fleet]
    judge: Judge
    where: Where = ()
    destroyed: list[Unit] = []
    scarred: list[Unit] = []
    _damaged: list[Unit] = []

    def read(self, damage: Mapping[str, Damage], lost: Mapping[str, list[str]]) -> "ReportedLosses":
        for text in sorted(damage):
            where = (*self.where, "damage", text)
            if ship := self._ship(text, where):
                self._damage(ship, damage[text], where)
        for text in sorted(lost):
            where = (*self.where, "lost", text)
            if fleet := self._side(text, where):
                self._lose(fleet, lost[text], where)
        return self

    def _refuse(self, where: Where, message: str) -> None:
        self.judge.refuse(where, message, "PAE-41")

    def _ship(self, text: str, where: Where) -> Unit | None:
        units = [unit for fleet in self.fleets for unit in fleet.units]
        found = units_called(self.step.state, units, text, "in this battle", self.judge, where, "PAE-41")
        if len(found) == 1 and self._is_ambiguous(text, found[0], self.step.state.ships(units), where):
            return None
        if found and not self.step.state.ships(found):
            self._refuse(where, f"{shown(text)} is a squadron. If it was destroyed, list it under `lost`.")
        elif len(found) > 1:
            ids = listed((unit.id for unit in found[:8]), "or")
            self._refuse(where, f"{shown(text)} could be {ids}. {_USE_THE_ID}")
        elif found and found[0] in self._damaged:
            self._refuse(where, f"{found[0].label} is under `damage` twice. Keep one.")
        elif found:
            return found[0]
        return None

    def _is_ambiguous(self, text: str, unit: Unit, others: list[Unit], where: Where) -> bool:
        """A cheap unit called Victory must not take the loss that the rival reports for a Star Destroyer."""
        if kind := mistaken_for(self.step.state, others, text, unit):
            self._refuse(where, f"{shown(text)} could be {unit.label} or a {kind}. {_USE_THE_ID}")
        return bool(kind)

    def _damage(self, ship: Unit, damage: Damage, where: Where) -> None:
        """Lesser damage clears. A scar stays until a planet repairs it, and there is no second (PAE-39)."""
        hull = self.step.state.tables.ships[ship.type].hull
        if damage not in FATES:
            carried, what = damage_carried_in(self.step.state, ship), f"the damage of {ship.label}"
            damage = changed(damage, carried, Cards, what, self.judge, where)
        scars = damage == "scarred" or (isinstance(damage, int) and damage >= scarring_damage(hull))
        self._damaged.append(ship)
        if isinstance(damage, int) and damage > hull:
            self._refuse(
                where,
                f"{ship.label} has a hull of {hull}, so it cannot end with {damage} damage. "
                f"Write 0 to {hull}, or `destroyed`.",
            )
        elif damage in ("destroyed", hull):
            self.destroyed.append(ship)
        elif scars and not ship.scarred:
            self.scarred.append(ship)

    def _side(self, text: str, where: Where) -> Fleet | None:
        player = self.step.players.find(text, self.judge, where, "PAE-41")
        fleet = next((fleet for fleet in self.fleets if fleet.owner == player), None)
        if player and not fleet:
            sides = listed((fleet.owner for fleet in self.fleets), "or")
            self._refuse(where, f"{player} is not in this battle. List the losses under {sides}.")
        return fleet

    def _lose(self, fleet: Fleet, items: list[str], where: Where) -> None:
        """Units that are named go before types. Of a type, the nameless and the highest ids go first."""
        names = unit_names(self.step.state, fleet.units, f"one of the units of {fleet.owner} in this battle")
        wanted, ids = [], {unit.id: unit for unit in fleet.units}
        for position, text in enumerate(items):
            if not names.means_none(text):
                (count, name), at = names.split_count(text), (*where, position)
                found = names.find(name, self.judge, at, "PAE-41")
                if found and not (found in ids and self._is_ambiguous(name, ids[found], fleet.units, at)):
                    wanted.append((found, count, at))
        for found, count, at in sorted(wanted, key=lambda want: want[0] not in ids):
            brought = [unit for unit in fleet.units if unit.answers_to(found)]
            left = [unit for unit in brought if unit not in self.destroyed and unit not in self._damaged]
            if any(unit in self._damaged for unit in brought) and count > len(left):
                self._refuse(at, f"{brought[0].label} is under `damage` already. Report each ship once.")
            elif count > len(left):
                had = wording.forces(brought)
                self._refuse(at, f"{fleet.owner} brought {had}, and cannot lose more than that. Lower this.")
            else:
                self.destroyed += sorted(left, key=lambda unit: (bool(unit.name), -unit.serial))[:count]
