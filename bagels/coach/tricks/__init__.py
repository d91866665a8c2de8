"""The ten tricks: where each applies, and the beats that show it. See docs/deduction.md."""
