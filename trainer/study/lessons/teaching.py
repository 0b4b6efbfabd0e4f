"""A teaching card: a rule in a few words, and a table that shows it."""

from dataclasses import replace
from typing import Any, NamedTuple

from trainer.engine.game import Game
from trainer.engine.house import house_for
from trainer.formats.questions import read_question
from trainer.quiz.dealing.mix import Mix
from trainer.quiz.kinds import right_answer
from trainer.quiz.model.question import Question
from trainer.quiz.model.scene import Scene
from trainer.quiz.scenes import views_of
from trainer.study.lessons.passages import cheat_sheet, form_facts, texts


class Teaching(NamedTuple):
    title: str
    text: str
    question: Question
    scene: Scene


def teaching(mix: Mix, game: Game, key: str, half: str | None = None) -> Teaching:
    """The card with this key, in the game as the mix deals and plays it. `half` is the one that its step is about."""
    entry = texts("teaching")[key]
    rules = mix.rules(game)
    half = entry.get("half") or half
    line: dict[str, Any] = {"game": game.id, "ask": "showdown", "house": dict(house_for(game, mix.house))}
    line |= entry["hand"] | {"deal": mix.deal_of(game)}
    if line["ask"] == "showdown":
        line["seats"] = [" ".join(cards.split()[: rules.form.cards]) for cards in line["seats"]]
        line["half"] = half
    elif line["ask"] == "discard":
        line["seats"] = [" ".join(cards.split()[-rules.form.first_cards :]) for cards in line["seats"]]
    question = read_question(line)
    qualifier = rules.half(half).qualifier if half else None
    facts = form_facts(rules) | {
        "game": game.name,
        "pot": cheat_sheet(rules)[0].text,
        "needs": qualifier.words if qualifier else "",
    }
    wanted = {"text": True, "stud": rules.is_stud, "split": rules.is_split}
    text = " ".join(entry[part] for part in wanted if wanted[part] and part in entry)
    scene = views_of(question, right_answer(question))[0].scene
    if question.ask == "discard":  # The cards that stay are lifted. What each choice is worth can wait.
        scene = replace(scene, line_up=None)
    return Teaching(entry["title"], text.format_map(facts), question, scene)
