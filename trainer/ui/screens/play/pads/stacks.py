"""The pad for splitting a pot from its stacks."""

from functools import partial

from trainer.study.sitting.replies import Press
from trainer.study.sitting.splitting import SplittingStacks
from trainer.ui.screens.play.pads.plain import Pad
from trainer.ui.widgets.boxes import Flow, column
from trainer.ui.widgets.controls import Button, Label


class StackPad(Pad[SplittingStacks]):
    def __init__(self) -> None:
        super().__init__()
        self._step = Label(role="strong")
        self._how = Label()
        self._lying = Label(role="hint")
        self.break_down = Button("Break down (−)", partial(self._press, Press.MINUS))
        self.all = Button("", partial(self._press, Press.STAR))
        self.undo = Button("Undo (Backspace)", partial(self._press, Press.BACK), "quiet")
        keys = Flow(self.break_down, self.all, self.undo, spacing=4)
        self.setLayout(column(keys, self._step, self._lying, self._how, spacing=6))

    def refresh(self) -> None:
        splitting = self.answering
        step, how = splitting.instruction()
        self._step.setText(step)
        self._how.say("" if splitting.awarding and any(splitting.paying.paid) else how)
        self._lying.say("\n".join(splitting.lying_words))
        self.all.set_words("Take one (*)" if splitting.paying.cut else "Take all (*)")
        for button in (self.break_down, self.all):
            button.setVisible(splitting.awarding and not splitting.has_one_winner)
        self.break_down.setEnabled(splitting.can_break)
        self.undo.setVisible(splitting.can_undo)
