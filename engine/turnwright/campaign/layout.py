"""The names of the files in state/, and in a step's folder."""

from turnwright.core.names import EVERYONE

CURRENT = "state/current.json"
HISTORY = "state/history"

RECORD = "record.json"
STATE = "state.json"
EVENTS = "events.json"
SCENE = "scene.json"
"""The map and the standings. The rest of a view is shown only for the present, and made from its state."""
START = "start.json"
START_SCENE = "start-scene.json"
INPUTS = "inputs/"
RULINGS = "rulings.yaml"
"""Those that a command made, in place of a gm.yaml."""
REVEALED = "revealed.json"


def step_folder(step: int) -> str:
    return f"{HISTORY}/{step:04}"


def bot_file(player: str) -> str:
    return f"bots/{player}.yaml"


def public(name: str) -> str:
    """Under fog: the file that holds as much of this one as everybody may see."""
    return f"{EVERYONE}/{name}"
