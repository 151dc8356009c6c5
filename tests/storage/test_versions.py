"""A game whose state or rules have changed since it was saved."""

from dataclasses import dataclass, replace

import pytest

from retrogames import Choice, Status
from tests.storage.playing import HOME, Tally, contents, tally

CURRENT = HOME / "saves/tally/current.json"


@dataclass(frozen=True)
class Purse:
    pence: int


class Third(Tally):
    """Version 2 renamed `total` and dropped a mode; version 3 counts in pence."""

    version = 3
    options = (Choice("mode", ("fancy", "grand")),)

    def upgrade(self, saved, version):
        return {"pounds": saved["total"]} if version == 1 else {"pence": saved["pounds"] * 100}

    def start(self, options, chance):
        return Purse(0)

    def play(self, state, move, chance):
        return Purse(state.pence + 100 * int(move))

    def status(self, state):
        return Status(score=state.pence)

    def draw(self, state, canvas, view):
        canvas.text(0, 0, f"{state.pence}p")


class Doubled(Tally):
    def play(self, state, move, chance):
        return replace(state, total=state.total + 2 * int(move))


class WithoutTwo(Tally):
    def moves(self, state):
        return ["1", "3", "4"]


class ChokesOnTwo(Tally):
    def play(self, state, move, chance):
        assert move != "2"
        return super().play(state, move, chance)


@pytest.fixture(autouse=True)
def saved_at_six(fake_pilot):
    with tally(fake_pilot) as pilot:
        pilot.type("123")


def test_upgrades_run_in_order_and_undo_survives_them(fake_pilot, boxes):
    with tally(fake_pilot, Third()) as pilot:
        assert "600p" in pilot.screen
        pilot.press("u")
    assert tally(fake_pilot, Third()).match.state == Purse(300)
    assert boxes == []


def test_an_older_game_keeps_a_newer_save_aside(fake_pilot, boxes):
    with tally(fake_pilot, Third()) as pilot:
        pilot.press("1")
    newer = CURRENT.read_bytes()
    assert tally(fake_pilot).match.played == 0
    assert "newer Tally (state version 3)" in boxes[0]
    assert contents(HOME)[CURRENT.with_name("current.json.damaged-1")] == newer


def test_an_upgrade_that_fails_does_not_lock_the_game_out(fake_pilot, boxes):
    class Clumsy(Third):
        def upgrade(self, saved, version):
            return saved.total

    old = CURRENT.read_bytes()
    assert tally(fake_pilot, Clumsy()).match.played == 0
    assert "no attribute 'total'" in boxes[0]
    assert old in contents(HOME).values()


@pytest.mark.parametrize(("rules", "then"), [(Doubled, 14), (WithoutTwo, 10), (ChokesOnTwo, 10)])
def test_under_changed_rules_the_state_decides(fake_pilot, boxes, rules, then):
    with tally(fake_pilot, rules()) as pilot:
        assert "Total 6" in pilot.screen
        pilot.press("4")
    pilot = tally(fake_pilot, rules())
    assert pilot.match.score == then
    pilot.press("u", "u")  # The new move can be undone; the old ones cannot.
    assert (pilot.match.score, pilot.match.played, pilot.beeps, boxes) == (6, 3, 1, [])


def test_a_renamed_field_is_not_quietly_given_its_default(fake_pilot, boxes):
    @dataclass(frozen=True)
    class Wallet:
        pence: int = 0

    class Hasty(Third):
        version, options = 1, Tally.options

        def start(self, options, chance):
            return Wallet()

    old = CURRENT.read_bytes()
    tally(fake_pilot, Hasty())
    assert "for which Tally has no place" in boxes[0]
    assert old in contents(HOME).values()
