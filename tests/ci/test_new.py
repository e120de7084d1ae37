def new(hosted, players, *options, status=0):
    return hosted.ci(
        "new", "--ruleset", "paellos", "--players", players, "--gm", "gm", *options, status=status
    )


def test_a_campaign_that_people_are_playing_is_replaced_only_on_purpose(hosted):
    hosted.resolve(step=1)
    assert "with Replace ticked" in new(hosted, "ann,bo", status=1)
    assert hosted.turn == 2
    new(hosted, "ann,bo", "--replace", "true")
    assert (hosted.turn, hosted.main.json("status")["awaiting"]) == (1, ["ann", "bo"])


def test_a_login_that_does_not_exist_changes_nothing(hosted):
    before = hosted.main.git("rev-parse", "HEAD")
    assert "There is no account called annn" in new(hosted, "annn,bo", "--replace", "true", status=1)
    assert hosted.main.git("rev-parse", "HEAD") == before
