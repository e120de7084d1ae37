"""The pure heart of the engine. A ruleset imports these names and nothing else of Turnwright's."""

from turnwright.core.dice import Dice
from turnwright.core.events import NEUTRAL, Event, Fallen, Ledger, Roll, Side
from turnwright.core.ledger import add_up
from turnwright.core.names import Names, name_key, player_names
from turnwright.core.problems import Judge, Problem, Where
from turnwright.core.prose import counted, listed, shown
from turnwright.core.requests import Answer, Budget, Choice, Field, Request
from turnwright.core.ruleset import Ending, Ruleset, Stage, Start
from turnwright.core.runner import Game, Verdict
from turnwright.core.step import Step
from turnwright.core.views import Force, Link, Map, Place, Region, Row, Section, Table, Text, View

__all__ = [
    "NEUTRAL", "Answer", "Budget", "Choice", "Dice", "Ending", "Event", "Fallen", "Field", "Force", "Game",
    "Judge", "Ledger", "Link", "Map", "Names", "Place", "Problem", "Region", "Request", "Roll", "Row",
    "Ruleset", "Section", "Side", "Stage", "Start", "Step", "Table", "Text", "Verdict", "View", "Where",
    "add_up", "counted", "listed", "name_key", "player_names", "shown",
]  # fmt: skip
