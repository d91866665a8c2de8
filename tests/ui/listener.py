"""A screen reader's ear: prints what Bagels announces on AT-SPI. Run by the system's Python."""

import json

import pyatspi

DESCRIPTION = "object:property-change:accessible-description"


def controls(node):
    if node.getState().contains(pyatspi.STATE_SHOWING) and node.getRoleName() == "push button":
        yield node.name
    for child in node:
        yield from controls(child)


def hear(event):
    if event.type.startswith(DESCRIPTION):
        if event.source.getState().contains(pyatspi.STATE_FOCUSED):
            print(json.dumps({"said": str(event.any_data).strip()}), flush=True)
    elif event.type.startswith("object:announcement"):
        print(json.dumps({"announced": str(event.any_data)}), flush=True)
    elif event.type.startswith("window:activate"):
        print(json.dumps({"buttons": list(controls(event.source))}), flush=True)
    elif event.detail1:
        print(json.dumps({"focus": event.source.name}), flush=True)


for kind in (DESCRIPTION, "object:announcement", "object:state-changed:focused", "window:activate"):
    pyatspi.Registry.registerEventListener(hear, kind)
# With a listener for keys, Qt passes each key through the bus before the game sees it.
pyatspi.Registry.registerKeystrokeListener(lambda event: False, mask=pyatspi.allModifiers())
print(json.dumps({"ready": True}), flush=True)
pyatspi.Registry.start()
