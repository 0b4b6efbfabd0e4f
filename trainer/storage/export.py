"""A learner's answers as a spreadsheet."""

import csv
import json
from collections.abc import Callable
from pathlib import Path

from trainer.engine.errors import Refused
from trainer.formats.tables.rows import as_text
from trainer.quiz.model.search import Search
from trainer.storage.atomic import replacing
from trainer.storage.progress import log
from trainer.storage.store import Store
from trainer.study.progress.mastery import Mark

CSV_COLUMNS = (
    *("learner", "time", "mode", "game", "ask", "seats", "answer", "given"),
    *("correct", "seconds", "pitfalls", "note", "question", "account"),
)
BATCH = 500
"""Answers read at a time. Between batches the file is free for another copy of the app to write."""


def export_csv(store: Store, path: Path, step: Callable[[], object] = lambda: None) -> Search[int]:
    """All of the learner's answers, or a refusal and no file. It calls `step` for each, and returns their number."""
    database = store.database
    learner = store.learner
    name = store.learners()[store.learner]
    database.require_saved()
    era_now = "SELECT coalesce(max(era), 0) FROM learners WHERE id = ?"
    ((era,),) = database.read(era_now, learner)
    batch = f"""SELECT place, uid, {log.COLUMNS} FROM answers
        WHERE learner = ? AND era = ? AND (place, uid) > (?, ?) ORDER BY place, uid LIMIT {BATCH}"""
    written = 0
    last = (0, 0)
    with replacing(path) as scratch, scratch.open("w", newline="", encoding="utf-8-sig", errors="replace") as file:
        writer = csv.writer(file)
        writer.writerow(CSV_COLUMNS)
        while rows := database.read(batch, learner, era, *last):
            for row in rows:
                writer.writerow(map(as_text, (name, *_cells(log.Row(*row[2:])))))
                step()
                yield
            written = written + len(rows)
            last = rows[-1][:2]
        stored = database.read("SELECT count(*) FROM answers WHERE learner = ?", learner)
        if database.trouble or (stored, database.read(era_now, learner)) != ([(written,)], [(era,)]):
            raise Refused(database.trouble or "the answers changed during the export, so no file was made: try again")
    return written


def _cells(row: log.Row) -> tuple[str, ...]:
    try:
        question = json.loads(row.question)
        pitfalls = " ".join(pitfall for _, pitfall, mark in json.loads(row.evidence) if mark == Mark.CAUGHT)
        asked = question["game"], question["ask"], " | ".join(question["seats"]), json.dumps(question["answer"])
    except (ValueError, TypeError, KeyError):  # A garbled row goes out as it is stored.
        question = {}
        pitfalls = ""
        asked = (row.game, "", "", "")
    took = "" if row.seconds is None else f"{row.seconds:.1f}"
    answered = row.given, str(row.correct), took, pitfalls
    return row.at, row.mode, *asked, *answered, question.get("note", ""), row.question, row.account or ""
