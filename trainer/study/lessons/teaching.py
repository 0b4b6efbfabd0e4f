"""A teaching card: a rule in a few words, and a table that shows it."""

from dataclasses import replace
from typing import Any, NamedTuple

from trainer.engine.cards import parse_cards
from trainer.engine.game import Game
from trainer.engine.house import house_for
from trainer.formats.questions import read_question
from trainer.quiz.dealing.mix import Mix
from trainer.quiz.kinds import right_answer
from trainer.quiz.model.lineup import HandRow, LineUp
from trainer.quiz.model.question import Question
from trainer.quiz.model.scene import Scene, Seat
from trainer.quiz.scenes import scene_of, views_of
from trainer.study.lessons.passages import cheat_sheet, form_facts, odd_chip_facts, texts


class Teaching(NamedTuple):
    title: str
    text: str
    question: Question | None
    scene: Scene


def card_entry(key: str) -> dict[str, Any]:
    return dict((texts("teaching") | texts("procedure"))[key])


def teaching(mix: Mix, game: Game, key: str, half: str | None = None) -> Teaching:
    """The card with this key, in the game as the mix deals and plays it. `half` is the one that its step is about."""
    entry = card_entry(key)
    rules = mix.rules(game)
    half = entry.get("half") or half
    text = _text(entry, rules, half)
    if "rows" in entry:
        rows = tuple(HandRow(None, parse_cards(row["cards"]), row["label"], row["note"]) for row in entry["rows"])
        scene = Scene(rules.title, "", (Seat(1),), line_up=LineUp(entry["title"], rows))
        return Teaching(entry["title"], text, None, scene)
    question = _question(entry, mix, game, half)
    scene = scene_of(question) if "unanswered" in entry else views_of(question, right_answer(question))[0].scene
    if question.ask == "discard":  # The cards that stay are lifted. What each choice is worth can wait.
        scene = replace(scene, line_up=None)
    return Teaching(entry["title"], text, question, scene)


def _question(entry: dict[str, Any], mix: Mix, game: Game, half: str | None) -> Question:
    form = mix.rules(game).form
    line: dict[str, Any] = {"game": game.id, "ask": "showdown", "house": dict(house_for(game, mix.house))}
    line |= entry["hand"] if game.is_stud else entry.get("draw_hand", entry["hand"])
    line["deal"] = mix.deal_of(game)
    if line["ask"] in ("showdown", "payout"):
        line["seats"] = [" ".join(cards.split()[: form.cards]) for cards in line["seats"]]
    if line["ask"] == "showdown":
        line["half"] = half
    elif line["ask"] == "discard":
        line["seats"] = [" ".join(cards.split()[-form.first_cards :]) for cards in line["seats"]]
    return read_question(line)


def _text(entry: dict[str, Any], rules: Game, half: str | None) -> str:
    qualifier = rules.half(half).qualifier if half else None
    sheet = cheat_sheet(rules)
    facts = (
        form_facts(rules)
        | odd_chip_facts(rules)
        | {
            "game": rules.name,
            "pot": sheet[0].text,
            "limit": next(passage.text for passage in sheet if passage.heading == texts("rules")["limit"]["topic"]),
            "needs": qualifier.words if qualifier else "",
        }
    )
    wanted = {"text": True, "stud": rules.is_stud, "split": rules.is_split}
    return " ".join(entry[part] for part in wanted if wanted[part] and part in entry).format_map(facts)
