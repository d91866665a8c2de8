"""The steps by which a person could learn what the clues settle. See docs/api.md."""
