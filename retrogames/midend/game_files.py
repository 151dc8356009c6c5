"""Which of an open game's files each event must reach. Nothing here raises for a failing disk."""

import os
from functools import partial, reduce
from typing import Any

from retrogames.contract.game import Game
from retrogames.display.host import Host
from retrogames.match.match import Match
from retrogames.midend.marks import Mark, mark_by_history, trial_of
from retrogames.storage.files import Damaged
from retrogames.storage.labels import GameFolder
from retrogames.storage.ledger import Ledger, Trial, ledger_file
from retrogames.storage.lock import InUse
from retrogames.storage.pending import PendingWrites
from retrogames.storage.save_format import record_from
from retrogames.storage.saves import Saves
from retrogames.storage.scores import Result, Scores, entered
from retrogames.storage.shared_file import Tell

GAME, SCORE = "the game", "the score"


class GameFiles:
    """Writes wait until `claim` has been called, and then each `flush` makes them."""

    def __init__(self, game: Game[Any], folder: GameFolder, host: Host, tell: Tell) -> None:
        self._game, self._folder, self._tell = game, folder, tell
        self._told: set[str] = set()
        self.saves = Saves(folder, game, host, self._tell_once)
        self.writes = PendingWrites(tell)
        self.claimed = False
        self.paints = True  # The text mode does not, so it writes the whole save at once.
        self.whole_save_owed = False
        self._scores = Scores(folder, host.sync, tell)
        self._ledger = ledger_file(folder, host.sync, tell)
        self._trials: dict[int, Trial] = {}  # These three hold what has yet to be written.
        self._results: dict[str, Result] = {}
        self._record_states: list[Any] = []
        self._durable = False  # The next save must wait for the disk.
        self.record = self._record_in(self._ledger.read())

    def _tell_once(self, text: str) -> None:
        if text not in self._told:
            self._told.add(text)
            self._tell(text)

    def claim(self) -> None:
        """Raises InUse if another copy has the game. Any other fault shows at the first write.

        It can wait until the first screen is up, which then need not wait for filelock to load.
        """
        if self.claimed:
            return
        try:
            self.saves.lock.hold()
        except InUse:
            raise
        except OSError:
            pass
        self.claimed = True
        self.flush()

    def flush(self, *, retry: bool = True) -> None:
        if self.claimed:
            self.writes.flush(retry=retry)

    def advance(self, seconds: float, match: Match | None) -> None:
        current = self.saves.current
        if match and (current.late_error or self.whole_save_owed):
            self.save(match, durable=current.late_error is not None)
            current.late_error = None
            self.flush()
        self.whole_save_owed = False
        self.writes.advance(seconds)

    # Saves

    def save(self, match: Match, *, durable: bool = False) -> None:
        self._durable |= durable
        self.whole_save_owed = False

        def write() -> None:
            self.saves.lock.hold()
            self.set_home(match)
            self.saves.autosave(match, durable=self._durable)
            self._durable = False

        self.writes.add(GAME, write)

    def journal(self, match: Match, *, travelled: bool = False, real_time: bool = False) -> None:
        """A line is quick to write. Unless in real time, the next `advance` saves it whole."""
        wanted = (real_time or self.paints) and not match.over
        if wanted and self.claimed and match.home and not self.writes.holds(GAME):
            self.whole_save_owed |= not real_time
            self.writes.add(GAME, partial(self.saves.extend, match, travelled=travelled))
        else:
            self.save(match)

    def mark(self, match: Match, mark: Mark) -> None:
        if mark not in match.marks and not match.demo:
            match.marks.add(mark)
            self.save(match)

    def set_home(self, match: Match) -> None:
        if not match.home:
            ledger = self._ledger.read()
            if not ledger.home or ledger.owner != self._folder.owner:
                ledger = self._ledger.change(self._sign)
            match.home = ledger.home
            mark_by_history(match, self.trial(match.seed))  # The disk may have been away.

    def admit(self, match: Match, *, sent: bool = False) -> None:
        """Give a match the marks that its past calls for. A `sent` one came from any folder."""
        ledger = self._ledger.read()
        trial = self.trial(match.seed, ledger)
        if match.home:
            foreign = match.home != ledger.home
        else:  # Saves do not all say where they are from.
            known = [trial.id if trial else "", *(result.id for result in self.results())]
            foreign = sent and match.id not in known and not self._is_earlier(match)
        if foreign:
            match.marks.add(Mark.IMPORTED)
            match.home = ""
        mark_by_history(match, trial)

    def _is_earlier(self, match: Match) -> bool:
        return any(match.id in path.name for path in self.saves.earlier())

    def retire(self, match: Match) -> None:
        self.writes.add(GAME, partial(self.saves.retire, match))

    # The ledger

    def trial(self, seed: int, ledger: Ledger | None = None) -> Trial | None:
        stored = (ledger or self._ledger.read()).tried.get(seed)
        return self._trials[seed].merged(stored) if seed in self._trials else stored

    def note_tried(self, match: Match) -> None:
        self._trials[match.seed] = trial_of(match).merged(self._trials.get(match.seed))
        self.writes.add(GAME, self._write_ledger, "ledger")

    def update_record(self, state: Any) -> None:
        if (record := self._game.next_record(self.record, state)) != self.record:
            self.record = record
            self._record_states.append(state)
            self.writes.add(GAME, self._write_ledger, "ledger")

    def _record_in(self, ledger: Ledger) -> Any:
        try:
            return record_from(self._game, ledger.record)
        except Damaged as damage:
            self._tell_once(f"The record in {self._ledger.path} cannot be used: {damage}.")
            ledger.old_records.append(ledger.record)
            ledger.record = None
            return self._game.first_record

    def _write_ledger(self) -> None:
        def update(ledger: Ledger) -> None:
            self._sign(ledger)
            for seed, trial in self._trials.items():
                ledger.tried[seed] = trial.merged(ledger.tried.get(seed))
            # From what is stored, which may be ahead of what could be read at the start.
            if self._record_states:
                ledger.record = reduce(
                    self._game.next_record, self._record_states, self._record_in(ledger)
                )

        self.saves.lock.hold()
        self._ledger.change(update)
        self._trials.clear()
        self._record_states.clear()
        self.record = self._record_in(self._ledger.read())

    def _sign(self, ledger: Ledger) -> None:
        ledger.home = ledger.home or os.urandom(8).hex()
        ledger.owner = self._folder.owner

    # Scores

    def results(self) -> list[Result]:
        results = self._scores.results()
        for result in self._results.values():
            results = entered(results, result)
        return results

    def enter(self, result: Result) -> None:
        if result.finished or not any(r.id == result.id and r.finished for r in self.results()):
            self._results[result.id] = result
            self.writes.add(SCORE, partial(self._write_result, result), result.id)

    def _write_result(self, result: Result) -> None:
        self._scores.enter(result)
        del self._results[result.id]
