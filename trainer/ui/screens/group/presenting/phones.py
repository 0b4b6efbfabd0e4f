"""An open room as the wall has it: its QR code, and keeping its server running."""

from collections.abc import Callable
from io import BytesIO
from ipaddress import ip_address
from time import monotonic

import segno
from PySide6.QtCore import QObject
from PySide6.QtGui import QPixmap

from trainer.study.group.evening import Evening
from trainer.ui.jobs import timer
from trainer.web.room import Keeping, Room

PUMP_MS = 6
UNREACHED_SECONDS = 40


class Phones(QObject):
    def __init__(
        self, parent: QObject, evening: Evening, address: str, keeper: Keeping, changed: Callable[[], object]
    ) -> None:
        self.room = Room(evening, address, keeper, changed)
        super().__init__(parent)
        self.is_local = ip_address(address).is_loopback
        self._opened = monotonic()
        self._timer = timer(self, PUMP_MS, self.room.pump, repeats=True)
        self._timer.start()
        picture = BytesIO()
        self.qr_code = QPixmap()
        segno.make_qr(self.room.link, error="m").save(picture, kind="png")
        self.qr_code.loadFromData(picture.getvalue())

    @property
    def is_unreached(self) -> bool:
        return not self.room.was_reached and monotonic() - self._opened > UNREACHED_SECONDS

    def close(self) -> None:
        self._timer.stop()
        self.room.close()
