import pytest


def new(hosted, players, *options, status=0):
    return hosted.ci(
        "new", "--ruleset", "paellos", "--players", players, "--gm", "gm", *options, status=status
    )


def test_a_campaign_that_people_are_playing_is_replaced_only_on_purpose(hosted):
    hosted.resolve(step=1)
    assert "with Replace ticked" in new(hosted, "ann,bo", status=1)
    assert hosted.turn == 2
    new(hosted, "ann,bo", "--replace", "true", "--open", "true")
    assert (hosted.turn, hosted.main.json("status")["awaiting"]) == (1, ["ann", "bo"])


def test_a_login_that_does_not_exist_changes_nothing(hosted):
    before = hosted.main.git("rev-parse", "HEAD")
    assert "There is no account called annn" in new(
        hosted, "annn,bo", "--replace", "true", "--open", "true", status=1
    )
    assert hosted.main.git("rev-parse", "HEAD") == before


@pytest.mark.parametrize(
    ("secret", "cause"), [("", "has no key yet"), ("AGE-SECRET-KEY-1CUT", "not a whole key")]
)
def test_without_a_key_nothing_is_written_and_the_gm_is_told_how_to_make_one(hosted, secret, cause):
    before, hosted.env["TURNWRIGHT_KEY"] = hosted.main.git("rev-parse", "HEAD"), secret
    said = new(hosted, "ann,bo", "--replace", "true", status=1)
    assert (cause in said, f"https://gm.github.io/{hosted.name}/campaign-key.html" in said) == (True, True)
    assert (hosted.main.git("rev-parse", "HEAD"), hosted.front.dispatched) == (before, ["publish.yml"])
