"""A simulated class of 500 with eight weeks of homework, in the real dialog. It needs a display.

python -m tests.benchmarks.classes
"""

import multiprocessing
import os
import tempfile
from datetime import date, timedelta
from pathlib import Path
from random import Random

from tests.benchmarks.seated import application, timed
from tests.support import result_line, tempted, trap
from trainer.formats.results import read_results, set_homework
from trainer.quiz.kinds import right_answer
from trainer.quiz.model.search import finish
from trainer.storage.classes import ClassStore
from trainer.ui.app import make_services
from trainer.ui.screens.group.classroom.table import ClassDialog
from trainer.ui.window import Window

PEOPLE, WEEKS, LENGTH = 500, 8, 12


def weeks():
    """Each week's homework with its day and its result lines, in which three answers in ten are wrong."""
    rng = Random(1)

    def give(asked):
        return tempted(asked, "ace-trap") if rng.random() < 0.3 else right_answer(asked)

    for week in range(WEEKS):
        questions = [trap("razzdeucey", "showdown", 3, "ace-trap", seed=week * 100 + n) for n in range(LENGTH)]
        work = finish(set_homework(f"Week {week + 1}", questions))
        lines = [result_line(work, f"Person {number}", give) for number in range(PEOPLE)]
        yield work, date(2026, 1, 2) + timedelta(weeks=week), lines


def launched(folder):
    return Window(make_services(application(), folder, Random(1))).go("group")


def opened(group):
    dialog = ClassDialog(group, "", [], lambda: None)
    dialog.show()
    application().processEvents()
    return dialog


def run_until(holds):
    while not holds():
        application().processEvents()


def first_launch(folder, figures):
    """With no findings stored, as after an upgrade. The last result is held back, to be pasted."""
    group = launched(folder)
    store = ClassStore(group.store.database)
    for week, (work, day, lines) in enumerate(weeks(), 1):
        late = lines.pop() if week == WEEKS else None
        store.take(read_results("\n".join(lines), {work.id: work}), day)
    dialogs = []
    shown = timed(lambda: dialogs.append(opened(group)))
    figures.put((shown, timed(lambda: run_until(lambda: not dialogs[0].waiting)), late))


def main(folder):
    spawning = multiprocessing.get_context("spawn")
    figures = spawning.Queue()
    first = spawning.Process(target=first_launch, args=(folder, figures))
    first.start()
    shown, everyone, late = figures.get()
    first.join()
    group = launched(folder)
    dialogs = []
    opening = timed(lambda: dialogs.append(opened(group)))
    (dialog,) = dialogs
    assert dialog.table.rowCount() == PEOPLE and not dialog.waiting

    def paste():
        application().clipboard().setText(late)
        dialog._paste()
        run_until(lambda: "1 new result" in dialog.notice.text and not dialog.waiting)

    print(f"working out everyone's findings, behind the table: {everyone:.1f} s")
    for what, seconds in (("opening", opening), ("opening with none stored", shown), ("pasting one", timed(paste))):
        print(f"{what}: {seconds:.2f} s, {seconds / everyone:.3f} x that")
    group.store.database.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["LOWBALL_TRAINER_HOME"] = home
        main(Path(home))
