import subprocess
import sys

from tests.support import ROOT


def test_the_table_loads_without_the_code_that_plays_whole_hands():
    script = "import sys, trainer.ui.app, trainer.ui.screens.play.view; print('trainer.quiz.play' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).strip() == "False"
