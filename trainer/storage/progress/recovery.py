"""Putting a database in place: after an upgrade, damage or loss, or from a backup that the user chose.

Whoever calls anything here holds the folder's lock.
"""

import sqlite3
from datetime import datetime
from pathlib import Path

from trainer.engine.errors import Refused
from trainer.phrases import counted
from trainer.storage import upgrade
from trainer.storage.atomic import replacing, scratch_beside
from trainer.storage.progress import copies, facts, log, roster, schema, upkeep
from trainer.storage.progress.copies import Copy
from trainer.storage.progress.pending import Pending
from trainer.storage.progress.salvage import answers_held, salvage
from trainer.storage.progress.sqlite_files import (
    FAILURES,
    SIDE_FILES,
    cause,
    check,
    copy,
    is_damage,
    is_lack_of_room,
    opened,
    side_file,
)


def repair(database: Path, suspect: bool = False) -> str:
    """Leave a sound, current file that heeds the roster. Returns what to tell the user, if anything."""
    if database.exists():
        try:
            return _bring_up_to_date(database, suspect)
        except sqlite3.Error as error:
            if not is_damage(error):
                raise
    return _recover(database)


def _bring_up_to_date(database: Path, suspect: bool) -> str:
    with scratch_beside(database) as scratch:
        rescued = []
        if side_file(database, "-wal").exists():
            # SQLite drops all of a write-ahead log that follows a bad frame, and then deletes it. So read it first.
            salvage(database, scratch, {})
            rescued.append(Copy(database, scratch, {}, 0, damaged=True))
            with scratch_beside(database) as trial:
                copies.load(database, trial)  # If that finds damage, the log is still there to be set aside.
        with opened(database) as db:
            was_current = schema.is_current(db)
            check(db, database, deeply=suspect or not was_current)
            upgrade.database(db)
            upgrade.learners(database, db)
            own = roster.of(db)
            # Old backups are slow to read. Unless the file is behind the roster, they wait for the next tidying.
            can_wait = not was_current and roster.latest(own, roster.recorded(database).roster) == own
            with copies.surveyed(database, [] if can_wait else copies.backups(database), deeply=True) as survey:
                gained = upkeep.gather(database, db, survey.copies + rescued)
    return f"Your progress file lacked {counted(gained, 'answer')}, now brought back." if gained else ""


def _recover(database: Path) -> str:
    """Build the file anew from everything that can be read. A kill half way leaves it missing, to be begun again."""
    was_used = bool(copies.every(database)) or roster.file_of(database).exists()
    state = _state(database)
    aside = None
    if state == "damaged" or any(side_file(database, suffix).exists() for suffix in SIDE_FILES):
        aside = copies.set_aside(database, database)
    paths = copies.backups(database) + copies.kept(database, copies.DAMAGED)
    with copies.surveyed(database, paths, deeply=True) as survey:
        for path, error in survey.unread.items():
            if is_lack_of_room(error) or (path == aside and not isinstance(error, schema.NewerVersion)):
                raise error
        sources = [
            each._replace(learners=upgrade.in_use(each.learners)) if each.path == aside else each
            for each in survey.copies
        ]
        with replacing(database) as scratch, opened(scratch, synced=False) as db:
            schema.create(db)
            upkeep.gather(database, db, sources)
            have = dict(db.execute("SELECT learner, count(*) FROM answers GROUP BY learner"))
            has_class = roster.CLASS in roster.of(db)
            people = facts.count_people(db)
    if not aside and not was_used:
        return ""
    lost = _lost(database, next((each for each in sources if each.path == aside), None), have)
    kept = f", and is kept as {aside.name}" if aside and state == "damaged" else ""
    outcome = _outcome(sum(have.values()), lost, state)
    if has_class:
        outcome += f" The class is back with {people:,} of its people, but may lack what came after the last backup."
    unread = [f"{path.name} could not be read: {cause(error)}." for path, error in survey.unread.items()]
    return " ".join([f"Your progress file was {state}{kept}.", outcome, *unread])


def _state(database: Path) -> str:
    if not database.exists():
        return "missing"
    return "damaged" if database.stat().st_size else "empty"


def _outcome(recovered: int, lost: int | None, state: str) -> str:
    answers = counted(recovered, "answer")
    if lost:
        return f"Recovered {answers}, but {lost:,} could not be rescued."
    if not recovered:
        return "No answers could be recovered."
    if lost == 0:
        return f"Recovered {answers}, which is all that it held."
    if state == "damaged":
        return f"Recovered {answers}. There may have been more, which could not be rescued."
    return f"Recovered {answers} from the backups. Any given since the last backup are lost."


def _lost(database: Path, damaged: Copy | None, have: dict[int, int]) -> int | None:
    """How many answers the damaged file had that the new one has not, or None if there is no telling."""
    if damaged is None or (held := answers_held(damaged.path)) is None:
        return None
    known = roster.recorded(database).roster
    outdated = {key for key, each in damaged.learners.items() if each.era != known[key].era}
    return sum(max(answers - have.get(key, 0), 0) for key, answers in held.items() if key not in outdated)


def restore(database: Path, db: sqlite3.Connection, path: Path, now: datetime) -> Path:
    """Replace everything with a backup. What is replaced is saved first, at the path returned."""
    with scratch_beside(database) as scratch:
        try:
            if path.samefile(database):
                raise Refused("it is the progress file that is in use")
            copies.load(path, scratch)
        except FAILURES as error:
            raise Refused(f"the file {path.name} cannot be restored: {cause(error)}") from None
        upkeep.tidy(database, db)
        kept = copies.next_kept(database, copies.BEFORE_RESTORE, now)
        copy(db, kept)
        with opened(scratch, synced=False) as restored:
            if path.name == database.name:  # A copy of a whole folder.
                with schema.transaction(restored):
                    log.append(restored, Pending(path).waiting().values())
                upgrade.copy_class(path.parent, restored)
            roster.begin_new_eras(restored, roster.recorded(database).roster)
            log.rebuild(restored)
            copy(restored, copies.next_backup(database, now))
    upkeep.tidy(database, db)  # The newest backup has the latest eras, so gathering does the rest, even after a kill.
    return kept
