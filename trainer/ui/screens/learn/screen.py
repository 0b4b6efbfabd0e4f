"""A list of topics with a search over it, and the chosen page beside it."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QLineEdit, QListWidget, QListWidgetItem

from trainer.study.lessons.topics import MAX_QUERY, search, topics
from trainer.ui.screens.learn.pages import Pages
from trainer.ui.screens.screen import Screen, Services
from trainer.ui.widgets.boxes import Page, column, holding, row

ADDRESS = Qt.ItemDataRole.UserRole


class LearnScreen(Screen):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.address = "games"
        self.query = QLineEdit()
        self.query.setPlaceholderText("Search")
        self.query.setMaxLength(MAX_QUERY)
        self.query.setAccessibleName("Search the lessons")
        self.query.textChanged.connect(self._search)
        self.topics = QListWidget()
        self.topics.setAccessibleName("Topics")
        self.topics.setWordWrap(True)
        self.topics.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.topics.currentItemChanged.connect(self._show_item)
        self.query.returnPressed.connect(self.topics.setFocus)
        self.page = Page("Lesson", widest=56)
        self._pages = Pages(self, self.page)
        self._side = holding(column(self.query, self.topics, margin=12))
        self.setLayout(row(self._side, self.page, spacing=0))

    def open(self, address: str) -> None:
        self.address = address
        self.query.blockSignals(True)
        self.query.clear()
        self.query.blockSignals(False)
        self.refresh()
        self.page.setFocus()

    def refresh(self) -> None:
        self._fit()
        self._list()
        self._show(self.address)

    def take_focus(self) -> None:
        self.topics.setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Down and self.query.hasFocus():
            self.topics.setFocus()
        else:
            super().keyPressEvent(event)

    def _fit(self) -> None:
        self._side.setFixedWidth(round(min(self.preferences.em * 19, self.width() * 0.3)))

    def _show_item(self, item: QListWidgetItem | None) -> None:
        if item:
            self._show(item.data(ADDRESS))

    def _show(self, address: str) -> None:
        self.address = address
        self._pages.show(address)

    def _search(self) -> None:
        self._list()
        if self.query.text().strip():
            self.topics.setCurrentRow(-1)
            if self.topics.item(0).data(ADDRESS):
                self.topics.setCurrentRow(0)
            else:
                self._pages.show_nothing_found(self.query.text().strip())
        else:
            self._show(self.address)

    def _list(self) -> None:
        query = self.query.text().strip()
        found = search(query) if query else [topic for topic in topics() if topic.section != "Glossary"]
        self.topics.blockSignals(True)
        self.topics.clear()
        section = ""
        for topic in found:
            if not query and topic.section != section:
                section = topic.section
                self._add_heading(section)
            title = f"{topic.title} (glossary)" if topic.section == "Glossary" else topic.title
            item = QListWidgetItem(title, self.topics)
            item.setData(ADDRESS, topic.address)
            if f"{self.address}/".startswith(f"{topic.address}/"):
                self.topics.setCurrentItem(item)
        if not found:
            self._add_heading("Nothing found")
        self.topics.blockSignals(False)

    def _add_heading(self, text: str) -> None:
        item = QListWidgetItem(text.upper(), self.topics)
        font = self.font()
        font.setBold(True)
        font.setPixelSize(round(self.preferences.em * 0.82))
        item.setFont(font)
        item.setForeground(QColor(self.preferences.theme.accent))
        item.setFlags(Qt.ItemFlag.NoItemFlags)
