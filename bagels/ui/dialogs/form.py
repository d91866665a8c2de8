"""A dialog of labelled fields."""

from collections.abc import Sequence

from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QLabel, QSpinBox, QWidget

from bagels.ui.dialogs.common import Dialog, Standard
from bagels.ui.style.painting import unit


class Form(Dialog):
    def __init__(self, parent: QWidget, title: str, buttons: Standard) -> None:
        super().__init__(parent, title, buttons)
        self._form = QFormLayout()
        self._form.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapLongRows)
        self.column.addLayout(self._form)

    def add_number(self, label: str, allowed: Sequence[int], value: int) -> QSpinBox:
        field = QSpinBox(minimum=allowed[0], maximum=allowed[-1], value=value)
        self._add(label, field)
        return field

    def add_choice(self, label: str, choices: Sequence[str], index: int) -> QComboBox:
        field = narrow_combo_box(label, choices)
        field.setCurrentIndex(index)
        self._add(label, field)
        return field

    def add_switch(self, label: str, on: bool) -> QCheckBox:
        field = QCheckBox(label)
        field.setChecked(on)
        # Fusion edges the box with a darker window colour, which is lost in the dark theme.
        palette = field.palette()
        palette.setBrush(palette.ColorRole.Window, palette.placeholderText())
        field.setPalette(palette)
        # Qt's box has a fixed size, however large the text is. No other way sets it.
        field.setStyleSheet(f"::indicator {{ width: {unit(self)}px; height: {unit(self)}px }}")
        self._form.addRow(field)
        return field

    def _add(self, label: str, field: QWidget) -> None:
        field.setAccessibleName(label)
        self._form.addRow(QLabel(label), field)


def narrow_combo_box(name: str, choices: Sequence[str]) -> QComboBox:
    """Its longest choice does not decide how wide the dialog has to be."""
    box = QComboBox()
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    box.setMinimumContentsLength(8)
    box.setAccessibleName(name)
    box.addItems(choices)
    return box
