"""The teaching cards that come before a step of the path: a rule in a few words, and a table that shows it."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from trainer.engine.cards import Ace
from trainer.engine.game import STANDARD, Game, Stud
from trainer.engine.games import relatives
from trainer.engine.house import house_for
from trainer.engine.rankings.badugi import Badugi
from trainer.engine.rankings.poker import Low
from trainer.engine.rules.showdown import Half
from trainer.formats.questions import read_question
from trainer.phrases import NUMBERS, capital
from trainer.quiz.dealing.mix import Mix
from trainer.quiz.kinds import DRILLS, OWN_HAND, right_answer
from trainer.quiz.model.question import Question
from trainer.quiz.model.scene import Scene
from trainer.quiz.scenes import scene_of, views_of
from trainer.study.lessons.passages import cheat_sheet, form_facts, texts


class Teaching(NamedTuple):
    key: str
    title: str
    text: str
    question: Question
    scene: Scene


def lesson(mix: Mix, game: Game, step: str) -> list[Teaching]:
    """The cards for the step with this id, in the game as the mix deals and plays it."""
    rules = mix.rules(game)
    if step == "switch":
        return list(_switch(mix, game))
    half = next((half for half in rules.halves if half.id == step), None)
    other_steps = {"both": _both, "order": _order, "betting": _betting, "own": _own_hand}
    keys = _reading(rules, half) if half else other_steps[step](rules)
    return [_teaching(mix, game, key, half) for key in keys]


def _reading(rules: Game, half: Half) -> Iterator[str]:
    is_first = half == rules.halves[0]
    if is_first:
        yield "stud" if rules.is_stud else "draw"
        yield from _deal(rules)
    yield from _ranking(half)
    if isinstance(half.ranking, Low) or (is_first and isinstance(half.ranking, Badugi)):
        yield "tie"


def _deal(rules: Game) -> Iterator[str]:
    if isinstance(rules.form, Stud) and rules.form.deal is not STANDARD:
        yield rules.form.deal.id


def _ranking(half: Half) -> Iterator[str]:
    ranking = half.ranking
    if isinstance(ranking, Badugi):
        yield from ("badugi", "badugi-size", "badugi-rank", f"badugi-{ranking.ace.word}")
    elif isinstance(ranking, Low):
        yield from ("low-top", "low-next")
        if not half.qualifier:
            yield "low-pair"
        if ranking.ace is Ace.LOW:
            yield "a5-low"
        else:
            yield from ("27-ace", "27-straight", "27-flush")
    else:
        yield "high"
    if half.qualifier:
        yield f"{half.id}-qualifier"
    if half.key_card:
        yield "key-card"


def _both(rules: Game) -> Iterator[str]:
    if rules.halves[0].qualifier:
        yield "high-low"
    else:
        yield from ("split", "split-again")


def _order(rules: Game) -> Iterator[str]:
    if isinstance(rules.form, Stud):
        yield from ("door", *_deal(rules), f"bring-in-{rules.form.bring_in.ace.word}")
        yield from ("bring-in-suit", "board", "equal-boards")
    else:
        yield from ("blinds", "after-a-draw", "heads-up")


def _betting(rules: Game) -> Iterator[str]:
    if rules.is_stud:
        yield from ("stud-limit", "stud-call", "complete")
    else:
        yield from ("draw-limit", "draw-call")


def _own_hand(rules: Game) -> Iterator[str]:
    yield from ("own-name", "own-help")
    if not DRILLS["discard"].refusal(rules):
        yield "own-keep"
    yield "own-muck"


def _switch(mix: Mix, game: Game) -> Iterator[Teaching]:
    """The look-alike's own cards, for each rule in which it differs."""
    other = relatives(game)[0]
    ours = mix.rules(game)
    theirs = mix.rules(other)
    yield _teaching(mix, game, "plaque")
    yield from (_teaching(mix, other, key) for key in _deal(theirs) if key not in _deal(ours))
    for known, half in zip(ours.halves, theirs.halves, strict=True):
        keys = [key for key in _ranking(half) if key not in _ranking(known)]
        if known.key_card and not half.key_card:
            keys.append("no-key-card")
        yield from (_teaching(mix, other, key, half) for key in keys)


def _teaching(mix: Mix, game: Game, key: str, half: Half | None = None) -> Teaching:
    entry = texts("teaching")[key]
    rules = mix.rules(game)
    line: dict[str, Any] = {"game": game.id, "ask": "showdown", "house": dict(house_for(game, mix.house))}
    line |= entry["hand"] | {"deal": mix.deal_of(game)}
    if line["ask"] == "showdown" or line["ask"] in OWN_HAND:
        size = rules.form.first_cards if line["ask"] == "discard" else rules.form.cards
        line["seats"] = [" ".join(cards.split()[:size]) for cards in line["seats"]]
        line |= {"half": entry.get("half") or (half or rules.halves[0]).id}
    question = read_question(line)
    facts = form_facts(rules) | {
        "game": game.name,
        "other": next(iter(relatives(game)), game).name,
        "first": rules.halves[0].id,
        "last": rules.halves[-1].id,
        "pot": cheat_sheet(rules)[0].text,
        "needs": half.qualifier.words if half and half.qualifier else "",
        "hole_cards": NUMBERS[rules.form.first_cards - 1],
    }
    wanted = {"text": True, "stud": rules.is_stud, "split": rules.is_split}
    text = " ".join(entry[part] for part in wanted if wanted[part] and part in entry)
    is_shown = "answer" in entry or "shows" in entry
    scene = views_of(question, right_answer(question))[0].scene if is_shown else scene_of(question)
    return Teaching(key, capital(entry["title"].format_map(facts)), text.format_map(facts), question, scene)
