"""The one style sheet, which gives Qt's own controls the game's look."""

from PySide6.QtGui import QColor
from PySide6.QtWidgets import QApplication, QWidget

from bagels.assets import resource
from bagels.widgets.theme import UNAVAILABLE, Theme, current_theme

_UNIT = "unit of the style sheet"


def apply_style(unit: int = 0) -> None:
    """Style the application in the current theme, for text of this size or else of the last."""
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    unit = unit or app.property(_UNIT)
    app.setProperty(_UNIT, unit)
    if unit and (sheet := _style_sheet(current_theme(), unit)) != app.styleSheet():
        app.setStyleSheet(sheet)


def set_tone(widget: QWidget, tone: str) -> None:
    """Give a widget one of the looks that the sheet has for it, such as "good"."""
    if tone != (widget.property("tone") or ""):
        widget.setProperty("tone", tone)
        widget.style().polish(widget)
        widget.update()


def _style_sheet(theme: Theme, unit: int) -> str:
    """Return the sheet. It sets no font size, so that every widget follows its parent's."""
    radius, gap, slim = round(unit * 0.75), round(unit * 0.4), round(unit * 0.3)
    edge = f"1px solid {theme.line}" if theme.tile == theme.card else "0 solid"  # in high contrast
    icons = resource("icons").as_posix()

    def raised(fill: str, ink: str = theme.text) -> str:
        coloured = fill in {theme.accent, theme.good, theme.coach, theme.pico} - {theme.card}
        lower = QColor(fill).darker(140).name() if coloured else theme.line
        return f"background: {fill}; color: {ink}; border: {edge}; border-bottom: 2px solid {lower}"

    return f"""
        Card {{ {raised(theme.card)}; border-radius: {unit}px }}
        Strip {{ background: {theme.accent_soft} }}
        Card[tone=good] {{ background: {theme.good_soft}; border: 2px solid {theme.good} }}
        Card[tone=bad] {{ background: {theme.bad_soft}; border: 2px solid {theme.bad} }}
        Card[tone=warning] {{ border: 2px solid {theme.accent} }}
        Card[tone=keyboard]:focus {{ border: 2px solid {theme.text} }}
        QLabel[tone=muted] {{ color: {theme.muted} }}
        Badge {{
            background: {theme.accent_soft}; color: {theme.accent}; border: {edge};
            border-radius: {unit // 2}px; padding: 1px {gap}px;
        }}

        QPushButton, QComboBox {{ {raised(theme.card)}; border-radius: {radius}px; outline: 0 }}
        Card QPushButton, Card QComboBox, *[tone=soft] {{ background: {theme.tile} }}
        Strip QPushButton, ToolButton:checked {{ background: {theme.card} }}
        QPushButton:hover, QComboBox:hover {{ border-bottom-color: {theme.muted} }}
        QPushButton:checked {{ border: 2px solid {theme.accent} }}
        QPushButton[tone=coach] {{ {raised(theme.coach, theme.on_colour)} }}
        QPushButton[tone=fermi] {{ {raised(theme.good, theme.on_colour)} }}
        QPushButton[tone=pico] {{ {raised(theme.pico, theme.on_pico)} }}
        QPushButton[tone=bagel] {{ {raised(theme.bagel)} }}
        QPushButton[tone=out] {{ background: {theme.window}; border: 1px dashed {theme.line} }}
        QPushButton[tone=pretend] {{ background: {theme.pretend_soft}; color: {theme.pretend} }}
        QPushButton[tone=lit] {{
            background: {theme.coach_soft}; color: {theme.coach}; border: 3px dashed {theme.coach};
        }}
        QWidget ToolButton:checked {{ border: 3px solid {theme.text} }}
        QWidget QPushButton:default {{ {raised(theme.accent, theme.on_colour)} }}
        QWidget QPushButton:pressed {{ border-bottom-width: 0 }}
        QWidget QPushButton:focus, QWidget QComboBox:focus {{ border: 2px solid {theme.text} }}
        QWidget QPushButton:disabled, QWidget QComboBox:disabled {{
            background: {theme.window}; color: {theme.muted}; border: 1px solid {theme.line};
        }}
        QFileDialog QPushButton {{ padding: {gap}px {unit}px }}
        QComboBox {{ padding: {gap}px {slim}px {gap}px {radius}px; font-weight: bold }}
        QComboBox::drop-down {{ border: none; width: {unit + gap}px }}
        QComboBox::down-arrow, QPushButton::menu-indicator {{
            image: url("{icons}/down.svg"); width: {unit}px; height: {unit}px;
            subcontrol-position: center right; right: {slim}px;
        }}
        QCheckBox::indicator, QTableWidget::indicator {{
            width: {unit + radius}px; height: {unit + radius}px; background: {theme.card};
            border: 2px solid {theme.muted}; border-radius: {gap}px;
        }}
        QCheckBox::indicator:checked, QTableWidget::indicator:checked {{
            image: url("{icons}/tick.svg");
        }}
        QLineEdit, QPlainTextEdit {{
            background: {theme.card}; padding: {gap}px;
            border: 1px solid {theme.muted}; border-radius: {radius}px;
        }}
        QLineEdit:focus, QPlainTextEdit:focus {{ border: 2px solid {theme.accent} }}

        QWidget QAbstractItemView {{ background: transparent; border: none; outline: none }}
        QMenuBar {{ background: {theme.window} }}
        QMenu, QComboBox QListView {{
            background: {theme.card}; border: 1px solid {theme.line}; padding: {gap}px;
        }}
        QMenu::item {{ padding: {gap}px {unit}px }}
        QMenu::item:selected, QMenuBar::item:selected {{
            background: {theme.accent}; color: {theme.on_colour}; border-radius: {gap}px;
        }}
        QMenu::item:disabled {{ color: {UNAVAILABLE} }}

        QHeaderView::section {{
            background: {theme.card}; color: {theme.muted}; font-weight: bold;
            border: none; padding: 0 {slim}px;
        }}
        ItemList::item, GameList::item {{
            color: {theme.text}; padding: {gap}px;
            border: 2px solid transparent; border-radius: {radius}px;
        }}
        NameGrid::item {{ {raised(theme.tile)}; margin: {slim}px }}
        ItemList::item:selected, FactsTable::item:focus {{ background: {theme.accent_soft} }}
        ItemList::item:focus, GameList::item:focus {{ border: 2px solid {theme.accent} }}
        FactsTable::item {{ padding: {gap}px; border-bottom: 1px solid {theme.line} }}
        FactsTable::item:focus {{ border-bottom: 2px solid {theme.accent} }}
        Month QTableView {{ selection-background-color: transparent }}
        QScrollBar {{ width: {unit}px; height: {unit}px }}
        QScrollBar, QScrollBar::add-page, QScrollBar::sub-page {{ background: transparent }}
        QAbstractScrollArea::corner {{ background: transparent; border: none }}
        QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0 }}
        QScrollBar::handle:horizontal {{ margin: {slim}px 1px }}
        QScrollBar::handle {{
            background: {theme.muted}; margin: 1px {slim}px; min-height: {2 * unit}px;
            border-radius: {unit // 2 - slim}px;
        }}
    """
