"""The underlined letters of a menu."""

from collections.abc import Iterable


def with_mnemonics(texts: Iterable[str]) -> list[str]:
    """Underline a different letter of each text, in any language: a word's first if possible."""
    plain = list(texts)
    taken: dict[str, int] = {}  # each letter, with the text that has it

    def places(text: str) -> list[int]:
        usable = [i for i, letter in enumerate(text) if letter.isascii() and letter.isalnum()]
        return sorted(usable, key=lambda i: text[i - 1 : i].isalnum())

    def claim(owner: int, tried: set[str]) -> bool:
        letters = [plain[owner][i].lower() for i in places(plain[owner])]
        # A free letter is best. Failing that, ask a letter's owner to take another.
        for letter in sorted(letters, key=taken.__contains__):
            if letter not in tried:
                tried.add(letter)
                if letter not in taken or claim(taken[letter], tried):
                    taken[letter] = owner
                    return True
        return False

    for owner in range(len(plain)):
        claim(owner, set())
    letters = {owner: letter for letter, owner in taken.items()}
    marked = []
    for owner, text in enumerate(plain):
        at = next((i for i in places(text) if text[i].lower() == letters.get(owner)), 0)
        marked.append(f"{text[:at]}&{text[at:]}")
    return marked
