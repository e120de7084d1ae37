"""What players say before anything moves: standing orders, concessions and dispatches."""

from turnwright.rulesets.paellos.naming import find_planet
from turnwright.rulesets.paellos.standing import set_general_stance
from turnwright.rulesets.paellos.turn import Command, Turn


def declare(turn: Turn) -> None:
    for command in turn.acting():
        orders, player = command.orders, command.player
        set_general_stance(turn, command)
        if orders.concede is not None:
            _concede(turn, command, orders.concede)
        _ask_for_the_table(turn, command)
        if orders.dispatch:
            text = f"{turn.name(player)} sends a dispatch."
            turn.tell("dispatch", None, text, player, weight="story", quote=orders.dispatch)


def _ask_for_the_table(turn: Turn, command: Command) -> None:
    """A request lasts for this turn, and counts if the other side makes it too (PAE-41)."""
    for position, text in enumerate(command.orders.tabletop):
        where = ("tabletop", position)
        if not (planet := find_planet(turn.sector, text, command.judge, where)):
            continue
        if turn.sector.options.tabletop == "none":
            message = f"The dice settle every battle in this campaign, so any at {planet} is rolled too."
            command.judge.warn(where, message, "PAE-32")
        elif planet not in command.tabletop:
            command.tabletop.append(planet)
            text = f"{turn.name(command.player)} asks to play any battle at {planet} on the tabletop."
            turn.tell("asked", "PAE-41", text, command.player, place=planet)


def _concede(turn: Turn, command: Command, text: str) -> None:
    """A concession stands until it is withdrawn (PAE-58)."""
    player, judge, where = turn.sector.players[command.player], command.judge, ("concede",)
    players = turn.step.players
    if players.means_none(text):
        victor = None
    elif (victor := players.find(text, judge, where, "PAE-58")) is None:
        return
    elif victor == command.player or turn.sector.players[victor].out:
        judge.refuse(where, "You can concede only to a rival who is still in the campaign.", "PAE-58")
        return
    else:
        message = (
            f"If all the others concede to {turn.name(victor)} too, the campaign ends. "
            "`concede: nobody` undoes it."
        )
        judge.warn(where, message, "PAE-58")
    if victor != player.concedes_to:
        player.concedes_to = victor
        deed = f"concedes to {turn.name(victor)}" if victor else "withdraws its concession"
        turn.tell(
            "conceded", "PAE-58", f"{turn.name(command.player)} {deed}.", command.player, weight="headline"
        )
