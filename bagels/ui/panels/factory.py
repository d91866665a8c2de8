"""Makes a panel when it is first shown. Each is loaded alone: the end of a game needs no coach."""

from bagels.app.view_state import Panel
from bagels.ui.panels.panel import SidePanel


def make_panel(kind: Panel) -> SidePanel:
    match kind:
        case Panel.NOTEBOOK:
            from bagels.ui.panels.notebook import Notebook

            return Notebook()
        case Panel.FINDINGS:
            from bagels.ui.panels.findings import FindingsPanel

            return FindingsPanel()
        case Panel.REVIEW:
            from bagels.ui.panels.review import Review

            return Review()
    from bagels.ui.panels.result import ResultPanel

    return ResultPanel()
