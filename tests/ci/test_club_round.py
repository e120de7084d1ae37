"""A round in which each battle has its own due date."""

from datetime import datetime, timedelta

from tests.ci.test_clock import alarm

CHARTER = """\
name: The Border War
ruleset: club
gm: [gm]
players: {ann: {login: ann}, bo: {login: bo}, cy: {login: cy}}
auto_merge: yes
deadline: {every: daily 12:00, min_time: 48h, battles: 30d}
options:
  challenges: {any_time: yes}
  free_games: yes
  unplayed: defender wins
"""


def test_opponents_are_told_and_an_unplayed_battle_takes_its_default_on_its_own_date(hosted, later):
    def send(name, text):
        player = name.partition(".")[0]
        hosted.post_file(player, {f"orders/001/{name}.yaml": f"turn: 1\nplayer: {player}\n{text}\n"})
        hosted.check()
        hosted.resolve()
        return hosted.news[-1]

    def ring():
        later(alarm(hosted).isoformat())
        hosted.resolve()

    hosted.commit({"campaign.yaml": CHARTER})
    news = send("ann.extra-1", "challenge: [{rival: bo}]")
    assert ("Bo should answer by" in news, "@bo" in news, "@cy" in news) == (True, True, False)
    assert "@ann" in send("bo.reply-1", "accept: yes")
    due = datetime.fromisoformat(hosted.main.carried(2)["deadlines"]["battle-1"])
    news = send("ann.extra-2", "played: {against: cy, winner: ann}")
    assert ("Cy should answer by" in news, "@cy" in news) == (True, True)

    ring()
    [silence] = [each for each in hosted.news if "Ann beats Cy is not confirmed by Cy" in each]
    assert ("@gm" in silence, "@ann" in silence, hosted.turn) == (True, True, 1)
    assert hosted.main.state["turn"] == 2

    later(due.isoformat(), hours=-1)
    hosted.resolve()
    ring()  # For the reminder.
    assert (alarm(hosted), due - datetime.now(due.tzinfo) > timedelta(29)) == (due, True)
    ring()
    assert any("Bo beats Ann, without a game." in each for each in hosted.news)
