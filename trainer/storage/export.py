"""A learner's answers as a spreadsheet."""

import csv
import json
from pathlib import Path

from trainer.storage.atomic import replacing
from trainer.storage.store import Store
from trainer.study.mastery import Mark

CSV_COLUMNS = (
    *("learner", "time", "mode", "game", "ask", "seats", "answer", "given"),
    *("correct", "seconds", "pitfalls", "note", "question"),
)


def export_csv(store: Store, path: Path) -> int:
    rows = store.database.read(
        """SELECT name, at, mode, question, given, correct, seconds, evidence
        FROM answers JOIN learners ON learners.id = learner
        WHERE learner = ? AND answers.id > reset_after ORDER BY answers.id""",
        store.learner,
    )
    with replacing(path) as scratch, scratch.open("w", newline="", encoding="utf-8-sig", errors="replace") as file:
        writer = csv.writer(file)
        writer.writerow(CSV_COLUMNS)
        for name, at, mode, line, given, correct, seconds, evidence in rows:
            question = json.loads(line)
            pitfalls = " ".join(pitfall for _, pitfall, mark in json.loads(evidence) if mark == Mark.CAUGHT)
            asked = (
                question["game"],
                question["ask"],
                " | ".join(question["seats"]),
                json.dumps(question["answer"]),
            )
            took = "" if seconds is None else f"{seconds:.1f}"
            cells = (name, at, mode, *asked, given, str(correct), took, pitfalls, question.get("note", ""), line)
            writer.writerow(map(_as_text, cells))
    return len(rows)


def _as_text(cell: str) -> str:
    """A spreadsheet runs a cell that begins like a formula, unless a quote comes first."""
    return f"'{cell}" if cell.lstrip().startswith(("=", "+", "-", "@")) else cell
