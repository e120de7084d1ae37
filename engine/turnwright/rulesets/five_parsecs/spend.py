"""Spend: experience, training and shopping (FP-65 to FP-70)."""

from dataclasses import dataclass, field

from turnwright.core import Names, Where, listed
from turnwright.rulesets.five_parsecs.effects import Stat
from turnwright.rulesets.five_parsecs.fortunes import name_dice
from turnwright.rulesets.five_parsecs.model import Item, Member, Ship
from turnwright.rulesets.five_parsecs.naming import by_member, counted_names, find_member, take_items
from turnwright.rulesets.five_parsecs.orders import Course, Spend
from turnwright.rulesets.five_parsecs.outcomes import happen
from turnwright.rulesets.five_parsecs.turn import Turn, on_its_own

PURCHASE_TABLES = ("military weapon", "gear", "gadget")


@dataclass
class Basket:
    spend: Spend
    advances: list[tuple[Where, Member, Stat]] = field(default_factory=list)
    student: tuple[Member, str] | None = None
    sales: list[Item] = field(default_factory=list)
    purchases: list[tuple[Where, str, int]] = field(default_factory=list)
    ship: str | None = None
    upgrades: list[tuple[Where, str]] = field(default_factory=list)


def read_basket(turn: Turn) -> Basket:
    spend, judge = turn.orders.spend or Spend(), turn.judge
    basket = Basket(spend, student=_student(turn, spend.training) if spend.training else None)
    for key, member in by_member(turn, spend.advance, ("spend", "advance"), "FP-65"):
        if member.bot:
            judge.refuse(("spend", "advance", key), f"{member.name} is a Bot, and has no XP.", "FP-65")
        else:
            stats = enumerate(spend.advance[key])
            basket.advances += [(("spend", "advance", key, at), member, stat) for at, stat in stats]
    sound = [item for item in turn.crew.items if not item.damaged]
    basket.sales = take_items(turn, spend.sell, sound, "undamaged", ("spend", "sell"), "FP-69")
    if len(basket.sales) > turn.figures.sales:
        judge.refuse(("spend", "sell"), f"At most {turn.figures.sales} items may be sold in a turn.", "FP-69")
    wares = Names.of("for sale", [*turn.data.shop, *PURCHASE_TABLES])
    basket.purchases = list(counted_names(wares, spend.buy, judge, ("spend", "buy"), "FP-67"))
    _read_shipyard(turn, basket)
    return basket


def _student(turn: Turn, training: Course) -> tuple[Member, str] | None:
    where = ("spend", "training")
    member = find_member(turn.crew, training.member, turn.judge, (*where, "member"), "FP-66")
    course = Names.of("a course", turn.data.courses).find(
        training.course, turn.judge, (*where, "course"), "FP-66"
    )
    if not member or not course:
        return None
    if member.bot or course in member.courses:
        why = "is a Bot, and Bots take no courses" if member.bot else "has taken that course"
        turn.judge.refuse((*where, "member"), f"{member.name} {why}.", "FP-66")
        return None
    return member, course


def _read_shipyard(turn: Turn, basket: Basket) -> None:
    """One ship, and each upgrade once (FP-70)."""
    spend, ship = basket.spend, turn.crew.ship
    if spend.ship and ship:
        turn.object(("spend", "ship"), f"The crew has the {ship.name}, and may own only one ship.", "FP-70")
    elif spend.ship:
        basket.ship = Names.of("a type of ship", turn.data.ships).find(
            spend.ship, turn.judge, ("spend", "ship"), "FP-70"
        )
    upgrades = Names.of("an upgrade", turn.data.upgrades)
    fitted = list(ship.upgrades) if ship else []
    for at, text in enumerate(spend.upgrades):
        where = ("spend", "upgrades", at)
        if upgrades.means_none(text) or not (name := upgrades.find(text, turn.judge, where, "FP-70")):
            continue
        if name in fitted:
            turn.judge.refuse(where, f"A ship can have the {name} only once.", "FP-70")
        elif not ship and not spend.ship:
            turn.object(where, "The crew has no ship to upgrade.", "FP-70")
        else:
            fitted.append(name)
            basket.upgrades.append((where, name))


def spend_experience(turn: Turn, basket: Basket) -> None:
    """FP-65"""
    for where, member, stat in basket.advances:
        scale = turn.data.stats[stat]
        if member.stats[stat] >= scale.most:
            turn.skip(where, f"{member.name} cannot raise {stat.title()} above {scale.most}.", "FP-65")
        elif member.xp < scale.xp:
            turn.skip(
                where, f"{stat.title()} costs {scale.xp} XP, and {member.name} has {member.xp}.", "FP-65"
            )
        else:
            member.xp -= scale.xp
            member.stats[stat] += 1
            text = f"{stat.title()} to {member.stats[stat]}"
            member.remember(turn.number, f"Raised {text}.")
            turn.tell("advance", "FP-65", f"{member.name} raises {text}, for {scale.xp} XP.", "story")


def apply_for_training(turn: Turn, basket: Basket) -> None:
    """The course must be affordable first, and the fee is lost on failure (FP-66)."""
    if not basket.student or not (training := basket.spend.training):
        return
    (member, course), fee = basket.student, turn.figures.course_fee
    price = turn.data.courses[course].price
    xp = min(member.xp, price, price if training.xp is None else training.xp)
    if (cash := fee + price - xp) > turn.crew.credits:
        why = f"{course} costs {xp} XP and ${cash} with its fee, and the crew has ${turn.crew.credits}."
        turn.skip(("spend", "training"), why, "FP-66")
        return
    turn.earn(-fee)
    if turn.passes("admission", turn.figures.admission_roll, turn.modifier("admission")):
        turn.earn(xp - price)
        member.xp -= xp
        member.courses.append(course)
        member.remember(turn.number, f"Qualified in {course}.")
        turn.tell(
            "course", "FP-66", f"{member.name} qualifies in {course}, for {xp} XP and ${cash}.", "story"
        )
    else:
        turn.tell(
            "course", "FP-66", f"{member.name} is turned down for {course}. The ${fee} fee is lost.", "story"
        )


def sell(turn: Turn, basket: Basket) -> None:
    """Before buying (FP-69)."""
    if basket.sales:
        for item in basket.sales:
            turn.crew.discard(item)
        takings = turn.earn(turn.figures.sale_price * len(basket.sales))
        turn.tell("sold", "FP-69", f"Sells {listed(item.name for item in basket.sales)}, for ${takings}.")


def buy(turn: Turn, basket: Basket) -> None:
    """FP-67, FP-68"""
    for where, name, count in basket.purchases:
        basic = name in turn.data.shop
        price = turn.data.shop[name] if basic else turn.price(turn.figures.purchase_roll, "market")
        for _ in range(count):
            if not turn.pay(price, f"A {name}" if basic else f"A {name} roll", where):
                break
            if basic:
                turn.crew.stash.append(Item(name))
                turn.tell("bought", "FP-68", f"Buys a {name}, for ${price}.")
            else:
                with on_its_own():
                    happen(turn, name, "FP-67", f"For ${price}:")


def visit_shipyard(turn: Turn, basket: Basket) -> None:
    """FP-70"""
    crew = turn.crew
    if basket.ship and turn.pay(
        (kind := turn.data.ships[basket.ship]).price, f"A {basket.ship}", ("spend", "ship")
    ):
        name = name_dice(turn).pick(turn.data.names.ships)
        crew.ship = Ship(name=name, type=basket.ship, hull=kind.hull, full_hull=kind.hull)
        turn.owe(kind.debt)
        text = f"{turn.name} buys the {name}, a {basket.ship}, for ${kind.price} down and ${kind.debt} owing."
        turn.tell("ship-bought", "FP-70", text, "headline")
    for where, upgrade in basket.upgrades:
        price = turn.data.upgrades[upgrade].price
        if not crew.ship:
            turn.skip(where, f"There is no ship for the {upgrade}.", "FP-70")
        elif turn.pay(price, f"The {upgrade}", where):
            crew.ship.upgrades.append(upgrade)
            turn.tell("upgrade", "FP-70", f"The {crew.ship.name} gets its {upgrade}, for ${price}.", "story")
