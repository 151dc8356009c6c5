"""What both faces of an open game say about it."""

from retrogames.match.match import Match
from retrogames.midend.midend import Midend
from retrogames.midend.standings import Outcome, score_in_words


def _headline(match: Match) -> str:
    if match.winner is None:
        return "The game is over."
    if len(match.players) > 1:
        return f"{match.name_of(match.winner)} wins!"
    return "You win!"


def status_in_words(match: Match) -> str:
    if match.status.message:
        return str(match.status.message)
    score = "" if match.score is None or match.game.scored_by_time else f" Score {match.score}."
    if match.over:
        return _headline(match) + score
    alone = len(match.players) == 1
    return ("Your move." if alone else f"{match.name_of(match.status.seat)} to move.") + score


def result_in_words(midend: Midend, outcome: Outcome) -> tuple[str, list[str], list[str]]:
    """A headline; the score, then where it stands; and how the score was made up."""
    assert midend.match is not None
    game, result = midend.game, outcome.result
    label = "" if result.score is None else "Time " if game.scored_by_time else "Score "
    facts = [label + score_in_words(game, result)]
    if result.marks:
        facts.append(f"Not ranked: {', '.join(result.marks)}")
    elif outcome.rank:
        facts.append("New best!" if outcome.rank == 1 else f"Rank {outcome.rank}")
    if midend.best and outcome.rank != 1:
        facts.append(f"Best {midend.best}")
    if outcome.streak:
        facts.append(f"Streak {outcome.streak}")
    parts = [f"{name} {points}" for name, points in outcome.parts.items()]
    luck = midend.helps.review.luck_and_play() if midend.helps.review else []
    return _headline(midend.match), facts, parts + luck
