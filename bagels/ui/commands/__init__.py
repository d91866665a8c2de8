"""The one table of commands. Menus, buttons, keys and Help's list of keys follow from it."""
