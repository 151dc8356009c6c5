"""What the shell lets a game do, each through the real window."""

from dataclasses import dataclass, replace

import pytest

from retrogames import Choice, Do, Flag, Key, MenuItem, Number, Preset, Status
from tests.storage.playing import Tally, load, results, tally
from tests.tools.race import Race


class Mousy(Tally):
    def draw(self, state, canvas, view):
        canvas.text(0, 5, f"Total {state.total}, dropped {view.cursor}")

        def drop(x, y):
            view.cursor = x, y
            return "7" if x > 10 else None

        pad = canvas.part(0, 0, 50, 1).clickable("1", double="5", right="2", middle="3")
        pad.text(0, 0, f"Pad {pad.pressed and pad.pressed[2]}{'End':>40}")
        canvas.part(0, 2, 4, 1).clickable(drop=drop).text(0, 0, "Card")


def test_every_button_reaches_a_game_and_a_press_can_be_seen(fake_pilot):
    pilot = tally(fake_pilot, Mousy())
    pilot.mouse_down("Pad", "right")
    assert "Pad right" in pilot.screen and pilot.match.history == []
    pilot.mouse_up("Pad", "right")
    pilot.click("Pad", "middle")
    pilot.mouse_down("Pad")
    pilot.click("Pad", "right")
    pilot.mouse_up("Pad")
    assert pilot.match.history == ["2", "3", "3"] and "Pad None" in pilot.screen


def test_a_double_click_needs_the_same_place(fake_pilot):
    pilot = tally(fake_pilot, Mousy())
    for place in ("Pad", "End", "End"):
        pilot.click(place)
    assert pilot.match.history == ["1", "1", "5"]


def test_a_drop_is_always_delivered(fake_pilot):
    pilot = tally(fake_pilot, Mousy())
    x, y = pilot.find("Card")
    pilot.drag("Card", (79, 0))
    assert f"Total 7, dropped ({79 - x + 2}, {-y})" in pilot.screen
    pilot.mouse_down("Card")
    pilot.mouse_move((70, 20))
    pilot.press("1")
    assert "Total 8, dropped (2, 0)" in pilot.screen


class Timed(Tally):
    scored_by_time = True

    def status(self, state):
        return (
            super().status(state)._replace(clock=state.total > 0, score=None, bell=state.total == 9)
        )

    def draw(self, state, canvas, view):
        canvas.text(0, 0, f"Total {state.total} at {int(view.elapsed)}")


def test_the_elapsed_clock_is_kept_saved_and_scored(fake_pilot):
    with tally(fake_pilot, Timed()) as pilot:
        pilot.advance(5)
        assert pilot.app.deadline is None
        pilot.press("1")
        pilot.advance(3.5)
        pilot.press("ctrl+s", "p")
        pilot.advance(60)
    pilot = tally(fake_pilot, Timed())
    assert "Total 1 at 3" in pilot.screen
    pilot.advance(4)
    pilot.press("ctrl+r", "w")
    assert [(each["score"], each["marks"]) for each in results()] == [(8, [])]
    assert "Time 8 s" in pilot.screen


def test_undo_takes_back_a_move_and_not_a_second(fake_pilot):
    pilot = tally(fake_pilot, Timed())
    pilot.press("1", "2")
    pilot.advance(2.5)
    pilot.press("u", "h")
    assert "Total 1 at 2" in pilot.screen and "Hint: w" in pilot.screen


def test_a_game_can_ring_the_bell(fake_pilot):
    pilot = tally(fake_pilot, Timed())
    pilot.press("8", "1", "1")
    assert pilot.beeps == 1


@dataclass(frozen=True)
class Campaign:
    won: int = 0


class Fancy(Tally):
    quiet_refusals = True
    first_record = Campaign()
    omitted_commands = (Do.DEMO, Do.UNDO)
    preference_options = (Flag("loud"), Choice("back", ["red", "blue"]))
    keys = (*Tally.keys, Key("x", "No such move."))
    menu_items = (
        MenuItem("&Fancy", Preset("Fancy", mode="fancy")),
        MenuItem("Add &Five", "5", keys="f", menu="&Tools"),
        MenuItem("&Double", lambda state, view: str(state.total), menu="&Tools"),
    )

    def start(self, options, chance):
        return replace(super().start(options, chance), total=options["record"].won)

    def next_record(self, record, state):
        return Campaign(record.won + 1) if state.result == "w" else record

    def window_sizes(self, options):
        return [(70, 6), (120, 30)] if options["mode"] == "fancy" else [(56, 6)]

    def refusal(self, state, move):
        return "There is no x."

    def move_in_words(self, state, move):
        return f"add {move}"

    def hint_in_words(self, state, move):
        return "It is the most."

    def draw(self, state, canvas, view):
        looks = " ".join(map(str, view.preferences.values()))
        canvas.text(0, 0, f"Total {state.total}; {looks}; {canvas.width} wide; {view.record}")
        canvas.part(0, 2, 10, 3).button("Undo", Do.UNDO)


def test_a_game_has_its_own_commands_and_leaves_others_out(fake_pilot):
    pilot = tally(fake_pilot, Fancy())
    pilot.press("1", "alt+t", "d", "f", "u", "d")
    pilot.click("Undo")
    assert pilot.match.history == ["1", "1", "5"] and not pilot.match.demo
    pilot.press("alt+g", "f", "alt+g")
    assert pilot.match.options["mode"] == "fancy" and "√ Fancy" in pilot.screen


@pytest.mark.parametrize(("screen", "width"), [((80, 24), 70), ((160, 48), 120)])
def test_the_window_follows_the_options_and_the_screen(fake_pilot, screen, width):
    pilot = tally(fake_pilot, Fancy(), screen=screen)
    assert "56 wide" in pilot.screen
    pilot.press("alt+g", "f")
    assert f"{width} wide" in pilot.screen


def test_preferences_change_at_once_and_are_kept(fake_pilot):
    with tally(fake_pilot, Fancy()) as pilot:
        pilot.press("4", "alt+o", "enter", "alt+o", "p", "tab", "right", "esc")
        assert "Total 4; True red" in pilot.screen
        pilot.press("alt+o", "p", "tab", "right", "enter")
    assert "Total 4; True blue" in tally(fake_pilot, Fancy()).screen


def test_a_choice_of_preferences_can_be_a_group_of_checked_items(fake_pilot):
    back = Fancy.preference_options[1]
    game = type("G", (Fancy,), {"menu_items": (MenuItem("", back, menu="&Deck"),)})()
    pilot = tally(fake_pilot, game)
    pilot.press("alt+d", "down", "enter", "f2", "alt+d")
    assert "√ Blue" in pilot.screen and "√ Red" not in pilot.screen


def test_a_record_lasts_across_games_and_a_save_keeps_the_one_it_began_with(fake_pilot):
    with tally(fake_pilot, Fancy()) as pilot:
        pilot.press("w", "f2", "1", "ctrl+s", "w", "ctrl+r", "w")
    pilot = tally(fake_pilot, Fancy())
    assert "Total 2;" in pilot.screen and "Campaign(won=2)" in pilot.screen
    pilot.press("ctrl+r")
    assert (pilot.match.state.total, pilot.match.earliest) == (2, 0)


def test_a_record_that_no_longer_fits_is_kept(fake_pilot, boxes):
    @dataclass(frozen=True)
    class Other:
        won: int
        lost: int

    class Changed(Fancy):
        first_record = Other(0, 0)

        def next_record(self, record, state):
            return Other(record.won + bool(state.result), 0)

    with tally(fake_pilot, Fancy()) as pilot:
        pilot.press("w", "f2")
    pilot = tally(fake_pilot, Changed())
    while pilot.app.active.overlays:
        pilot.press("enter")
    pilot.press("w")
    ledger = load(pilot.home / "saves/tally/ledger.json")
    assert (ledger["record"], ledger["old_records"]) == ({"won": 1, "lost": 0}, [{"won": 1}])
    assert any("The record" in text for text in boxes)


def test_a_games_own_words_reach_the_player(fake_pilot):
    pilot = tally(fake_pilot, Fancy())
    pilot.press("h")
    assert "Hint: add 9. It is the most." in pilot.screen
    pilot.press("x")
    assert "There is no x." in pilot.screen and not pilot.app.active.overlays
    pilot.press("2", "alt+p", "l")
    assert "1/1 add 2" in pilot.screen


def test_setup_greys_what_is_ignored_and_f1_finds_a_heading_with_punctuation(pilot):
    class Paced(Race):
        manual = "Intro.\n\n" + "Filler.\n\n" * 40 + "## Player's Pace\n\nHow fast." + "\n\nx" * 40
        options = (Flag("free"), Number("goal", 21, 5, 99, label="Player's Pace"))

        def ignored_options(self, options):
            return ["goal"] if options["free"] else []

    table = pilot(Paced())
    table.press("f3")
    table.click("◄")
    table.press("f1")
    assert "How fast." in table.screen
    table.press("esc")
    table.click("[ ]")
    before = table.screen
    table.click("◄")
    assert table.screen == before


def test_a_lesson_is_offered_once_and_leaves_no_score(fake_pilot):
    class Taught(Tally):
        title_seconds = 1
        lesson_preset = Preset("Lesson", mode="fancy")

        def status(self, state):
            return Status(over=bool(state.result), practice=state.mode == "fancy")

    with tally(fake_pilot, Taught()) as pilot:
        assert "New here?" in pilot.screen
        pilot.press("l", "w")
        assert pilot.match.status.practice and "Play Again" not in pilot.screen
    pilot = tally(fake_pilot, Taught())
    assert "New here?" not in pilot.screen and results() == []
    pilot.press("enter")
    assert not pilot.match.status.practice
    pilot.press("alt+h", "l")
    assert pilot.match.status.practice


def test_a_default_that_goes_out_of_range_is_refused_and_does_not_crash_the_form(fake_pilot):
    class Doubling(Race):
        options = (Number("w", 10, 1, 20), Number("goal", lambda o: 2 * o["w"], 1, 20))

    pilot = fake_pilot(Doubling())
    pilot.press("f3")
    pilot.click("►")
    pilot.click("Start")
    assert "goal must be" in pilot.screen


def test_a_long_range_is_stepped_by_fives_and_has_both_its_ends(fake_pilot):
    pilot = fake_pilot(type("G", (Race,), {"options": (Number("goal", 8, 1, 2**63),)})())
    pilot.press("f3")
    pilot.click("◄")
    assert " 5 " in pilot.screen
    pilot.press("left", "left", "enter")
    assert pilot.match.state.goal == 2**63


def test_only_the_save_commands_move_out_of_a_long_menu(fake_pilot):
    items = tuple(MenuItem(f"Item {number}", "1") for number in range(10))
    omitted = (Do.SCORES, Do.DESKTOP, Do.EXIT)
    pilot = tally(
        fake_pilot, type("G", (Tally,), {"menu_items": items, "omitted_commands": omitted})()
    )
    pilot.press("alt+s")
    assert "Recall Game" in pilot.screen and "Item" not in pilot.screen
