"""The Coach's review: what each of the people's moves gave away."""

from typing import NamedTuple

from retrogames.contract.options import COMPUTER
from retrogames.match.match import Match


class Slip(NamedTuple):
    number: int
    played: str
    best: str
    lost: float


def slips(match: Match) -> list[Slip]:
    found = []
    for number in range(match.earliest, match.played):
        state, played = match.state_after(number), match.history[number]
        worth = match.game.worth(state)
        if played not in worth or match.players[match.game.status(state).seat] == COMPUTER:
            continue
        best = max(worth, key=worth.__getitem__)
        if worth[best] - worth[played] > 1e-6:
            found.append(Slip(number + 1, played, best, worth[best] - worth[played]))
    return found
