"""Putting documents on a printer, or in PDF files that appear whole or not at all."""

from collections.abc import Callable, Mapping
from contextlib import ExitStack
from pathlib import Path

from PySide6.QtCore import QBuffer, QMarginsF
from PySide6.QtGui import QPagedPaintDevice, QPageLayout, QPageSize, QPdfWriter

from trainer.engine.errors import Refused
from trainer.quiz.model.search import Search
from trainer.storage.atomic import replacing
from trainer.ui.printing.documents import Document
from trainer.ui.printing.paper import UNITS_PER_INCH, Paper

PAPERS = {"A4": QPageSize.PageSizeId.A4, "Letter": QPageSize.PageSizeId.Letter}

# Qt 6.8.0 leaves a PDF's information dictionary open. The mend is the same length, so that offsets hold.
_UNCLOSED_INFO = b"/Trapped /False\n2\n"
_CLOSED_INFO = b"/Trapped/False\n>>\n"


def set_paper(device: QPagedPaintDevice, paper: str) -> None:
    device.setPageSize(QPageSize(PAPERS[paper]))
    set_margins(device)


def set_margins(device: QPagedPaintDevice) -> None:
    device.setPageMargins(QMarginsF(15, 14, 15, 13), QPageLayout.Unit.Millimeter)


def write_pages(
    device: QPagedPaintDevice,
    document: Document,
    classic: bool,
    step: Callable[[], object],
    abort: Callable[[], object] | None = None,
) -> Search[None]:
    """Calls `step` as each part is put down, and `abort` if the work fails or is cancelled."""
    paper = Paper(device, document.title, classic)
    try:
        for _ in document.write(paper):
            step()
            yield
    except BaseException:
        if abort:
            abort()
        paper.close()
        raise
    if not paper.close():
        raise Refused("the pages could not be finished")


def write_pdfs(
    documents: Mapping[Path, Document], paper: str, classic: bool, step: Callable[[], object]
) -> Search[None]:
    """A job that is cancelled leaves no file, and spoils no old one."""
    with ExitStack() as files:
        for path, document in documents.items():
            scratch = files.enter_context(replacing(path))
            # Qt does not report a disk that fills up, so the file is made in memory and written here.
            buffer = QBuffer()
            buffer.open(QBuffer.OpenModeFlag.WriteOnly)
            writer = QPdfWriter(buffer)
            writer.setTitle(document.title)
            writer.setCreator("Lowball Trainer")
            writer.setResolution(UNITS_PER_INCH)
            set_paper(writer, paper)
            yield from write_pages(writer, document, classic, step)
            pdf = bytes(buffer.data().data())
            scratch.write_bytes(pdf.replace(_UNCLOSED_INFO, _CLOSED_INFO, 1))
