"""The names of the files in state/, and in a step's folder."""

from turnwright.core.names import EVERYONE

CURRENT = "state/current.json"
HISTORY = "state/history"

RECORD = "record.json"
CARRIED = "carried.json"
"""The parts of the record that each step hands on to the next."""
EVENTS = "events.json"
STATE = "state-after.json"
SCENE = "scene-after.json"
"""The map and the standings. The rest of a view is shown only for the present, and made from its state."""
START = "state-before.json"
START_SCENE = "scene-before.json"
INPUTS = "inputs/"
RULINGS = "rulings.yaml"
"""Those that a command made, in place of a gm.yaml."""
CARRYOVER = "desk.json"
"""Under fog: the whole carryover, whose fingerprints would let a ruling or a report be guessed."""
REVEALED = "revealed.json"


def step_folder(step: int) -> str:
    return f"{HISTORY}/{step:04}"


def bot_file(player: str) -> str:
    return f"bots/{player}.yaml"


def public(name: str) -> str:
    """Under fog: the file that holds as much of this one as everybody may see."""
    return f"{EVERYONE}/{name}"


PLAYER_PAGES = "state/players"
PAGES_BRANCH = "player-pages"


def own_pages_file(player: str) -> str:
    return f"{PLAYER_PAGES}/{player}.age"
