"""Races, lost runs, crowds and a forge that misbehaves."""

import os
import subprocess
import sys
import threading
import time

from tests.breaking.effort import THOROUGH
from tests.ci.hosted import DAILY, orders
from tests.server import Reply

ALL_IN = orders("blue") | orders("green") | orders("red")
PAGE = 100 if THOROUGH else 2


def together(hosted, *arguments):
    """Two real runs, which both read main before either can push."""
    both_have_read = threading.Barrier(2, timeout=90)
    for _ in range(2):
        hosted.front.at("GET .*/issues", lambda heard: both_have_read.wait())
    command = [sys.executable, "-m", "turnwright", "ci", *arguments]
    runs = [
        subprocess.Popen(command, env=os.environ | hosted.env, stdout=subprocess.PIPE, text=True)
        for _ in "ab"
    ]
    logs = "".join(run.communicate()[0] for run in runs)
    assert [run.returncode for run in runs] == [0, 0]
    return logs


def resolutions(hosted):
    return hosted.main.git("log", "--grep=^Resolve", "--format=%s").splitlines()


def test_a_refusal_to_switch_off_the_clock_fails_the_run_unless_another_run_has_done_it(hosted):
    front = hosted.front
    front.switched_off.discard("clock.yml")
    front.at("PUT .*/disable", lambda heard: Reply(403))
    assert "answered 403" in hosted.resolve(status=1)
    front.at("PUT .*/disable", lambda heard: front.switched_off.add("clock.yml"))
    hosted.resolve()
    assert front.all_sprung


def test_two_forced_runs_at_once_resolve_one_step(hosted):
    both_found_no_news_issue = threading.Barrier(2, timeout=90)
    for _ in range(2):
        hosted.front.at("POST .*/issues", lambda heard: both_found_no_news_issue.wait())
    logs = together(hosted, "resolve", "--step", "1")
    assert logs.count("Resolved turn") == 1
    assert "Starting again" in logs
    assert resolutions(hosted) == ["Resolve turn 1"]
    assert sum("turn 1 is resolved" in notice for notice in hosted.news) == 1
    assert "The history is sound" in hosted.main.run("verify")


def test_two_merges_at_once_start_two_runs_which_resolve_one_step_with_both(hosted):
    hosted.commit(orders("green"))
    merges = [threading.Thread(target=hosted.send(login).merge) for login in ("ann", "bo")]
    for merge in merges:
        merge.start()
    for merge in merges:
        merge.join()
    assert together(hosted, "resolve").count("Resolved turn") == 1
    assert resolutions(hosted) == ["Resolve turn 1"]
    assert {sent["status"] for sent in hosted.record(1)["orders"]} == {"accepted"}
    assert len(hosted.news) == 1


def test_a_merge_that_lands_during_a_resolve_is_played_and_not_overwritten(hosted):
    hosted.commit(ALL_IN)
    hosted.front.at("GET .*/issues", lambda heard: hosted.commit(orders("blue", "build: {Redjik: [3 GF]}")))
    assert "Starting again" in hosted.resolve()
    assert resolutions(hosted) == ["Resolve turn 1"]
    assert hosted.main.state["planets"]["Redjik"]["ground"] == 5


def test_two_checks_at_once_leave_one_comment(hosted):
    pull = hosted.send("ann")
    both_found_none = threading.Barrier(2, timeout=90)
    for _ in range(2):
        hosted.front.at("POST .*/comments", lambda heard: both_found_none.wait())
    together(hosted, "check")
    assert len(pull.comments) == 1


def test_a_run_cancelled_after_its_push_is_finished_by_the_next(hosted):
    hosted.commit(ALL_IN)

    def cancel(heard):
        run.kill()
        return Reply(500)

    hosted.front.at("POST .*/dispatches", cancel)
    run = subprocess.Popen([sys.executable, "-m", "turnwright", "ci", "resolve"], env=os.environ | hosted.env)
    assert run.wait() != 0
    assert (hosted.turn, hosted.news, hosted.front.dispatched) == (2, [], [])
    hosted.resolve()
    assert resolutions(hosted) == ["Resolve turn 1"]
    assert (len(hosted.news), hosted.front.dispatched) == (1, ["publish.yml"])


def test_a_protected_branch_fails_the_run_with_advice_and_shows_no_result(hosted, tmp_path):
    hosted.env["GITHUB_STEP_SUMMARY"] = str(tmp_path / "summary.md")
    hosted.call("POST", "/branch_protections", rule_name="main", enable_push=False)
    log = hosted.resolve(step=1, status=1)
    assert "Protect main only against force pushes and deletion" in (tmp_path / "summary.md").read_text(
        "utf-8"
    )
    assert "Resolved" not in log
    assert hosted.gitea.ci_token not in log
    assert (hosted.turn, hosted.news) == (1, [])


def test_a_broken_campaign_file_is_reported_once_with_its_line(hosted, tmp_path):
    hosted.env["GITHUB_STEP_SUMMARY"] = str(tmp_path / "summary.md")
    hosted.configure(change=("all-in", "al-in"))
    hosted.resolve(status=1)
    summary = (tmp_path / "summary.md").read_text("utf-8")
    assert "campaign.yaml, line 8" in summary
    assert "Did you mean all-in?" in summary
    assert all("still has a mistake" in log for log in (hosted.check(), hosted.resolve()))
    (notice,) = hosted.news
    assert ("Line 8: " in notice, notice.endswith("@gm")) == (True, True)
    assert hosted.front.switched_off == {"clock.yml"}

    hosted.configure(DAILY, change=("al-in", "all-in"))
    hosted.resolve()
    assert hosted.front.switched_off == set()


def test_a_dead_webhook_or_a_closed_news_board_does_not_stop_the_turn(hosted):
    hosted.env["TURNWRIGHT_WEBHOOK"] = f"{hosted.front.url}/api/webhooks/1/secret"
    hosted.front.at("POST /api/webhooks/.*", lambda heard: Reply(404))
    log = hosted.resolve(step=1, status=1)
    assert "The webhook answered 404" in log
    assert "1/secret" not in log
    assert (hosted.turn, len(hosted.news)) == (2, 1)

    for _ in range(4):
        hosted.front.at("GET .*/issues", lambda heard: Reply(410))
    assert "Run the Doctor workflow" in hosted.resolve(step=2, status=1)
    assert hosted.turn == 3


def test_rate_limits_and_bad_gateways_are_waited_out(hosted, pauses):
    pull, front = hosted.send("ann"), hosted.front
    spent = {"x-ratelimit-remaining": 0, "x-ratelimit-reset": int(time.time()) + 150}
    front.at("GET .*/pulls", lambda heard: Reply(403, headers=spent))
    front.at("GET .*/comments", lambda heard: Reply(502))
    front.at("POST .*/statuses/.*", lambda heard: Reply(429, headers={"retry-after": 7}))
    # The worst kind: the comment is made, but the answer is lost.
    front.at("POST .*/comments", lambda heard: front.forward(heard) and Reply(502))
    hosted.check()
    assert front.all_sprung
    assert (pull.status, len(pull.comments)) == ("success", 1)
    assert sum(write.endswith("/comments") for write in front.writes) == 1
    assert pauses[0] > 16
    assert pauses[1:] == [1, 7, 1]


def test_a_pull_request_that_cannot_be_answered_does_not_silence_the_rest(hosted):
    first, locked = hosted.send("ann"), hosted.send("bo")
    hosted.front.at(f"POST .*/{locked.number}/comments", lambda heard: Reply(403))
    hosted.ci("check", status=1)
    assert "These orders pass" in first.comment


def test_the_oldest_of_more_than_a_page_of_pull_requests_is_answered_and_merged(hosted):
    hosted.front.page_size = PAGE
    hosted.configure("auto_merge: yes")
    oldest = hosted.send("ann")
    fork, branches = hosted.fork("stranger"), [f"noise-{number}" for number in range(PAGE + 1)]
    hosted.push("stranger", {"noise.txt": "noise"})
    fork.git("push", "--quiet", "origin", *(f"HEAD:refs/heads/{branch}" for branch in branches))
    for branch in branches:
        hosted.open("stranger", "stranger", branch)
    assert hosted.check().count("Pull request") == PAGE + 2
    assert oldest.status == "success"
    hosted.resolve()
    assert hosted.main.json("status")["submitted"] == ["blue"]


def test_our_comment_and_the_gms_word_are_found_among_more_than_a_page_of_comments(hosted):
    hosted.front.page_size = PAGE
    pull = hosted.send("ann")
    for number in range(PAGE + 1):
        pull.say("stranger", f"Chatter {number}")
    hosted.check()
    hosted.check()
    assert len(pull.comments) == 1
    pull.say("gm", "/merge")
    hosted.resolve()
    assert hosted.main.json("status")["submitted"] == ["blue"]


def test_strangers_wait_when_the_rate_limit_runs_low(hosted):
    players, strangers = hosted.send("ann"), hosted.propose("stranger", {"noise.txt": "noise"})
    hosted.front.allowance = 100
    hosted.check()
    assert (len(players.comments), strangers.comments) == (1, [])


def test_news_that_cannot_be_posted_does_not_flood_the_chat(hosted):
    hosted.env["TURNWRIGHT_WEBHOOK"] = f"{hosted.front.url}/api/webhooks/1/secret"
    hosted.resolve(step=1)
    (board,) = hosted.call("GET", "/issues")
    hosted.call("PUT", f"/issues/{board['number']}/lock", lock_reason="Spam")
    assert "is locked. Unlock it." in hosted.resolve(step=2, status=1)
    assert (hosted.turn, len(hosted.front.chat)) == (3, 1)
    hosted.call("DELETE", f"/issues/{board['number']}/lock")
    hosted.resolve()
    assert (len(hosted.news), len(hosted.front.chat)) == (2, 2)


def test_a_branch_with_no_history_in_common_and_a_deleted_fork_stop_nobody(hosted):
    orphaned, gone, fine = hosted.send("ann"), hosted.send("cy"), hosted.send("bo")
    fork = hosted.fork("ann")
    commit = fork.git("commit-tree", "HEAD^{tree}", "-m", "Afresh")
    fork.git("push", "--quiet", "--force", "origin", f"{commit}:refs/heads/{orphaned.branch}")
    hosted.gitea.call("DELETE", f"/repos/cy/{hosted.name}", "cy")
    hosted.check()
    assert fine.status == "success"
    assert not any("These orders pass" in comment for comment in gone.comments)
