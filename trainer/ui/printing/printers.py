"""Handing documents to a printer."""

from collections.abc import Callable, Sequence

from PySide6.QtPrintSupport import QPrintDialog, QPrinter, QPrinterInfo
from PySide6.QtWidgets import QWidget

from trainer.engine.errors import Refused
from trainer.phrases import counted
from trainer.quiz.model.search import Search
from trainer.ui.printing.documents import Document
from trainer.ui.printing.output import set_margins, set_paper, write_pages
from trainer.ui.widgets import dialogs


def choose_printer(parent: QWidget, paper: str) -> QPrinter | None:
    if not QPrinterInfo.availablePrinterNames():
        raise Refused("no printer was found. Check that the print service is running, or save a PDF")
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    set_paper(printer, paper)
    dialog = QPrintDialog(printer, parent)
    dialog.setOption(QPrintDialog.PrintDialogOption.PrintPageRange, False)
    if not dialogs.run(dialog):
        return None
    # On Linux the dialog goes back to the printer's own paper and margins, unless it was asked for others.
    is_reset = printer.pageLayout().pageSize().isEquivalentTo(QPrinterInfo(printer).defaultPageSize())
    if is_reset:
        set_paper(printer, paper)
    else:
        set_margins(printer)
    return printer


def print_each(printer: QPrinter, chosen: Sequence[Document], classic: bool, step: Callable[[], object]) -> Search[str]:
    """Print the documents, and return what to tell the user.

    Each is a job of its own, so that no answer comes out on the back of a worksheet.
    """
    for document in chosen:
        printer.setDocName(document.title)
        yield from write_pages(printer, document, classic, step, printer.abort)
        if printer.printerName() not in QPrinterInfo.availablePrinterNames():  # Qt does not report a job that is lost.
            raise Refused(f"the print service is not answering, so “{document.title}” has probably not been printed")
    paper = printer.pageLayout().pageSize().name()
    return f"Handed {counted(len(chosen), 'job')} on {paper} to the print service, for {printer.printerName()}."
