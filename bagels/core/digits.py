"""Reading a number's digits by arithmetic."""

import operator


def digit_at(number: int, place: int) -> int | None:
    """Return the digit of `number` at `place`, where 1 is the ones; None if it has no such place.

    A negative number or a place below 1 raises ValueError, and what is no integer TypeError.
    """
    number = _whole(number, "number")
    place = _whole(place, "place")
    if number < 0:
        raise ValueError("the number must not be negative")
    if place < 1:
        raise ValueError("the place must be 1 or more")
    if place == 1:
        return number % 10
    # A number has no more digits than bits, so a far-off place needs no huge power of ten.
    if place > number.bit_length():
        return None
    head: int = number // 10 ** (place - 1)
    return head % 10 if head else None


def _whole(value: int, name: str) -> int:
    try:
        return operator.index(value)
    except TypeError:
        raise TypeError(f"the {name} must be an integer, not {value!r}") from None
