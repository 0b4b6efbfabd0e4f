"""Keeping the database and its copies in step. Whoever calls anything here holds the folder's lock.

Nothing automatic replaces a copy that holds answers which the replacement lacks. So the database *gathers* what
the copies have before it is backed up, and a copy is deleted only when others are seen to hold all of it.
"""

import sqlite3
from collections.abc import Iterable
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from trainer.phrases import counted, listed
from trainer.storage.progress import copies, log, roster, schema
from trainer.storage.progress.copies import Copy
from trainer.storage.progress.sqlite_files import (
    FAILURES,
    SIDE_FILES,
    attached,
    cause,
    check,
    copy,
    copying,
    opened,
    side_file,
)

DAYS_KEPT = 14


class Tidied(NamedTuple):
    news: list[str]
    warning: str
    """About files that may still hold erased answers."""


def still_held(unclean: dict[Path, Exception]) -> str:
    files = listed(f"{path.name} ({cause(error)})" for path, error in unclean.items())
    return f"Erased answers may still be in {files}. They will not come back, and erasing them will be tried again."


def known_learners(database: Path, own: roster.Roster, sources: Iterable[Copy]) -> roster.Roster:
    # Between records of one revision, that of the file with the most answers is the latest.
    fullest_first = sorted(sources, key=lambda source: -source.last_place)
    return roster.latest(roster.recorded(database).roster, own, *(source.learners for source in fullest_first))


def gather(database: Path, db: sqlite3.Connection, sources: list[Copy]) -> int:
    """Take in the latest decisions, and every row of the logs that still counts. Returns the answers gained."""
    sources = [source for source in sources if not source.path.name.startswith(copies.BEFORE_RESTORE)]
    own = roster.of(db)
    known = known_learners(database, own, sources)
    if not any(learner.name for learner in known.values()):
        first = roster.Learner.new(roster.FIRST_NAME, known)
        known[first.id] = first
    known = {key: each._replace(revision=max(each.revision, 1)) for key, each in known.items()}
    moved_on = [key for key in own if own[key].era != known[key].era]
    replaced = [key for key in moved_on if own[key].era >= known[key].erased_before]
    if replaced and not is_held(database, copies.kept(database, copies.BEFORE_RESTORE), replaced):
        copy(db, copies.next_kept(database, copies.BEFORE_RESTORE, datetime.now()))
    roster.record(database, known)
    if known != own:
        with schema.transaction(db):
            roster.adopt(db, roster.latest(known, roster.of(db)).values())
            db.executemany("INSERT OR IGNORE INTO stale VALUES (?)", [(key,) for key in moved_on])
    gained = sum(_merge(db, source.readable) for source in sources)
    log.rebuild(db)
    if moved_on:
        db.execute("VACUUM")
    return gained


def _merge(db: sqlite3.Connection, source: Path) -> int:
    def lacking(table: str) -> str:
        return f"""FROM other.{table} theirs JOIN main.learners ON (id, learners.era) = (learner, theirs.era)
            WHERE uid NOT IN (SELECT uid FROM main.{table})"""

    gained = {}
    with attached(db, source):
        for table in schema.LOGS:
            if db.execute(f"SELECT 1 {lacking(table)} LIMIT 1").fetchall():
                with schema.transaction(db):
                    db.execute(f"INSERT OR IGNORE INTO main.stale SELECT DISTINCT learner {lacking(table)}")
                    gained[table] = db.execute(f"INSERT INTO main.{table} SELECT theirs.* {lacking(table)}").rowcount
    return gained.get("answers", 0)


def is_held(path: Path, others: list[Path], learners: list[int] | None = None) -> bool:
    """Whether sound files among the others hold every row of a file's logs, or every row of these learners."""
    whose = "" if learners is None else f"WHERE learner IN ({', '.join(map(str, learners))})"
    with closing(sqlite3.connect("file:", isolation_level=None, uri=True)) as db:
        db.execute("CREATE TABLE lacking (uid INTEGER PRIMARY KEY)")
        with attached(db, path):
            for table in schema.LOGS:
                db.execute(f"INSERT OR IGNORE INTO lacking SELECT uid FROM other.{table} {whose}")
        remaining = iter(others)
        while db.execute("SELECT 1 FROM lacking LIMIT 1").fetchall():
            if (other := next(remaining, None)) is None:
                return False
            with suppress(*FAILURES), opened(other, "mode=ro&immutable=1") as file:
                check(file, other, deeply=True)
                if schema.is_current(file):
                    with attached(db, other):
                        for table in schema.LOGS:
                            db.execute(f"DELETE FROM lacking WHERE uid IN (SELECT uid FROM other.{table})")
    return True


def tidy(database: Path, db: sqlite3.Connection) -> Tidied:
    """Gather from the copies, and then bring them up to date: current, and with nothing in them that is erased."""
    try:
        return _tidy(database, db, deeply=roster.recorded(database).erasing)
    except sqlite3.DatabaseError:  # Perhaps a copy has damage that only a deep look finds.
        return _tidy(database, db, deeply=True)


def _tidy(database: Path, db: sqlite3.Connection, deeply: bool) -> Tidied:
    paths = copies.every(database) if deeply else copies.backups(database)
    news = []
    unclean: dict[Path, Exception] = {}
    with copies.surveyed(database, paths, deeply) as survey:
        if gained := gather(database, db, survey.copies):
            news.append(f"Your progress file lacked {counted(gained, 'answer')}, now brought back from the backups.")
        known, erasing = roster.recorded(database)
        for each in survey.copies:
            try:
                _clean(each, known, erasing)
                if each.damaged and not erasing and each.path in copies.backups(database):
                    aside = copies.set_aside(database, each.path)
                    news.append(f"The backup {each.path.name} was damaged, and is set aside as {aside.name}.")
            except FAILURES as error:
                unclean[each.path] = error
        unclean |= survey.unread
    if not erasing:
        return Tidied(news, "")
    if not deeply:  # Gathering has just brought an erasure to light.
        again = _tidy(database, db, deeply=True)
        return Tidied(news + again.news, again.warning)
    db.execute("VACUUM")  # Even with secure_delete, a page can keep pieces of the rows that once were moved off it.
    roster.record(database, known, cleaned=not unclean)
    return Tidied(news, still_held(unclean) if unclean else "")


def _clean(each: Copy, known: roster.Roster, erasing: bool) -> None:
    """A damaged file cannot be edited, so an erasure replaces it with the rest of what can be read from it."""
    erased = roster.erased_since(each.learners, known)
    outdated = each.readable != each.path and not each.damaged
    if erased or outdated or (each.damaged and erasing):
        with opened(each.readable, "mode=ro") as source, copying(source, each.path) as target:
            with schema.transaction(target):
                roster.adopt(target, erased)
            target.execute("VACUUM")
            source.close()  # Windows does not replace a file that is open.
        for suffix in SIDE_FILES:
            side_file(each.path, suffix).unlink(missing_ok=True)


def back_up(database: Path, db: sqlite3.Connection, now: datetime) -> None:
    """Add a backup, and keep the last one of each of the latest days."""
    if any(db.execute(f"SELECT 1 FROM {table} LIMIT 1").fetchall() for table in schema.LOGS):
        copy(db, copies.next_backup(database, now))
    by_day: dict[str, Path] = {}
    for path in copies.backups(database):
        by_day.setdefault(copies.number_and_day(path)[1], path)
    keep = list(by_day.values())[:DAYS_KEPT]
    for path in copies.backups(database):
        if path not in keep:
            with suppress(*FAILURES):  # What cannot be read is not known to be spare.
                with opened(path, "mode=ro&immutable=1") as file:
                    check(file, path)
                if is_held(path, keep + copies.kept(database, copies.BEFORE_RESTORE)):
                    path.unlink()
                else:
                    keep.append(path)
