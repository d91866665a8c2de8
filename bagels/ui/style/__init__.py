"""Colours, sizes and shapes."""
