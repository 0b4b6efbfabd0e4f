"""Every pitfall, by its permanent id. Where several fit an answer, the earlier is the more specific."""

from trainer.engine.errors import Refused, quoted
from trainer.quiz.model.pitfall import Pitfall
from trainer.quiz.pitfalls import chips, halves, order, procedure

PITFALLS: dict[str, Pitfall] = {
    pitfall.id: pitfall for module in (procedure, chips, order, halves) for pitfall in module.PITFALLS
}


def find_pitfall(pitfall_id: str) -> Pitfall:
    if pitfall := PITFALLS.get(pitfall_id.strip().lower()):
        return pitfall
    raise Refused(f"unknown pitfall {quoted(pitfall_id)}: the pitfalls are {', '.join(sorted(PITFALLS))}")
