"""Stands in for a desktop's settings service. Run by the system's Python.

It starts dark, and changes a setting for each `name=value` line of input.
"""

import sys

from gi.repository import Gio, GLib

NAMESPACE = "org.freedesktop.appearance"
INTERFACE = "org.freedesktop.portal.Settings"
PATH = "/org/freedesktop/portal/desktop"
DESCRIPTION = f"""<node><interface name="{INTERFACE}">
<method name="ReadAll"><arg type="as"/><arg type="a{{sa{{sv}}}}" direction="out"/></method>
<method name="ReadOne"><arg type="s"/><arg type="s"/><arg type="v" direction="out"/></method>
<signal name="SettingChanged"><arg type="s"/><arg type="s"/><arg type="v"/></signal>
</interface></node>"""
settings = {
    "color-scheme": GLib.Variant("u", 1),
    "contrast": GLib.Variant("u", 0),
    "reduced-motion": GLib.Variant("u", 0),
}


def answer(_bus, _sender, _path, _interface, method, arguments, call):
    if method == "ReadAll":
        call.return_value(GLib.Variant("(a{sa{sv}})", ({NAMESPACE: settings},)))
    else:
        call.return_value(GLib.Variant("(v)", (settings[arguments[1]],)))


def change(*_):
    name, value = sys.stdin.readline().split("=")
    settings[name] = GLib.Variant("u", int(value))
    news = GLib.Variant("(ssv)", (NAMESPACE, name, settings[name]))
    return bus.emit_signal(None, PATH, INTERFACE, "SettingChanged", news)


bus = Gio.bus_get_sync(Gio.BusType.SESSION)
bus.register_object(PATH, Gio.DBusNodeInfo.new_for_xml(DESCRIPTION).interfaces[0], answer)
Gio.bus_own_name_on_connection(
    bus, "org.freedesktop.portal.Desktop", 0, lambda *_: print("ready", flush=True)
)
GLib.io_add_watch(sys.stdin, GLib.IO_IN, change)
GLib.MainLoop().run()
