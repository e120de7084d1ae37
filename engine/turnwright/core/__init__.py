"""The pure heart of the engine. A ruleset imports these names and nothing else of Turnwright's."""

from turnwright.core.deeds import Deed, Desk
from turnwright.core.dice import Dice
from turnwright.core.draft import Draft
from turnwright.core.events import NEUTRAL, Doubt, Event, Fallen, Fold, Ledger, Named, Roll, Side, Weight
from turnwright.core.extensions import Imported, Matchup, Odds, Outcome, Source
from turnwright.core.fields import Budget, Choice, Field
from turnwright.core.game import Game
from turnwright.core.ledger import add_up
from turnwright.core.names import Names, name_key
from turnwright.core.options import about, house_rules
from turnwright.core.photos import Photos
from turnwright.core.problems import Judge, Problem, Where
from turnwright.core.prose import counted, does, listed, shown, who_wins
from turnwright.core.requests import Answer, Request
from turnwright.core.ruleset import Ending, Preset, Ruleset, Stage, Start
from turnwright.core.rulings import Ruling, Rulings
from turnwright.core.signed_amounts import Change, change_or, changed
from turnwright.core.sketch import Mapmaker, Sketch, SketchLink, SketchPlace, SketchRegion
from turnwright.core.step import Step
from turnwright.core.tabletop import Report, Tabletop, battle_requests, battle_stage, by_hand
from turnwright.core.views import (
    Boxes,
    Branch,
    Card,
    Force,
    Link,
    Map,
    Place,
    Progress,
    Region,
    Row,
    Section,
    Sheet,
    Table,
    Team,
    Text,
    Transit,
    Tree,
    View,
)  # fmt: skip

__all__ = [
    "NEUTRAL", "Answer", "Boxes", "Branch", "Budget", "Card", "Change", "Choice", "Deed", "Desk", "Dice",
    "Doubt", "Draft", "Ending", "Event", "Fallen", "Field", "Fold", "Force", "Game", "Imported", "Judge",
    "Ledger", "Link", "Map", "Mapmaker", "Matchup", "Named", "Names", "Odds", "Outcome", "Photos", "Place",
    "Preset", "Problem", "Progress", "Region", "Report", "Request", "Roll", "Row", "Ruleset", "Ruling",
    "Rulings", "Section", "Sheet", "Side", "Sketch", "SketchLink", "SketchPlace", "SketchRegion", "Source",
    "Stage", "Start", "Step", "Table", "Tabletop", "Team", "Text", "Transit", "Tree", "View", "Weight",
    "Where", "about", "add_up", "battle_requests", "battle_stage", "by_hand", "change_or", "changed",
    "counted", "does", "house_rules", "listed", "name_key", "shown", "who_wins",
]  # fmt: skip
