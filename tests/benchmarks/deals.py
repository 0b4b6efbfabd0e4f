"""How real the deals look, and how guessable the drills are.

python -m tests.benchmarks.deals
"""

from tests.quiz.test_dealer import DUELS, blind_scores, realism
from trainer.engine.games import CORE_GAMES

DEALS, DRILLED = 2_000, 200

if __name__ == "__main__":
    for game in CORE_GAMES:
        shares = ", ".join(f"{what} {count / DEALS:.0%}" for what, count in sorted(realism(game.id, DEALS).items()))
        traps, blind = zip(*(blind_scores(*duel, DRILLED) for duel in DUELS if duel[0] == game.id), strict=True)
        print(f"{game.id}: {shares}; traps {min(traps):.0%} to {max(traps):.0%}, best blind rule {max(blind):.0%}")
