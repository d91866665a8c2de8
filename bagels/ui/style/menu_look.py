"""The look of an open menu. It is the one style sheet, and is set only as a menu opens."""

from PySide6.QtGui import QFont
from PySide6.QtWidgets import QApplication, QMenu

from bagels.ui.style.painting import font_size
from bagels.ui.style.theme import UNAVAILABLE, theme_of


def dress(menu: QMenu, font: QFont) -> None:
    theme = theme_of(QApplication.palette())
    size = font_size(font)
    gap = round(size * 0.4)
    dot = size // 3
    menu.setStyleSheet(f"""
        QMenu {{
            background: {theme.card}; color: {theme.text}; font-size: {size}px;
            border: 1px solid {theme.line}; border-radius: {gap}px; padding: {gap}px;
        }}
        QMenu::item {{ padding: {gap + 1}px {size * 1.5:.0f}px {gap + 1}px {size}px; }}
        QMenu::item:selected {{
            background: {theme.accent}; color: {theme.on_colour}; border-radius: {gap}px;
        }}
        QMenu::item:disabled {{ color: {UNAVAILABLE}; }}
        QMenu::separator {{ height: 1px; background: {theme.line}; margin: {gap}px; }}
        QMenu::indicator {{ width: {size}px; height: {size}px; left: {gap}px; }}
        QMenu::indicator:exclusive {{
            width: {dot * 2}px; height: {dot * 2}px; margin: {size // 2 - dot}px;
            border-radius: {dot}px; background: transparent;
        }}
        QMenu::indicator:exclusive:checked {{ background: {theme.accent}; }}
        QMenu::indicator:exclusive:checked:selected {{ background: {theme.on_colour}; }}
        QMenu::right-arrow {{ width: {dot * 2}px; height: {dot * 2}px; right: {gap}px; }}
    """)
