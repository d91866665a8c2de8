"""Every screen and dialog, in every language, font and size. See docs/architecture.md."""
