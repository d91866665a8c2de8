"""Hypothesis strategies for rules and codes."""

from hypothesis import strategies as st

from bagels.core.rules import CLUE_STYLES, SYMBOLS, Rules, code_count, nth_code

any_rules = st.builds(
    Rules,
    st.integers(1, 8),
    st.booleans(),
    st.sampled_from(CLUE_STYLES),
    st.sampled_from(SYMBOLS),
    st.integers(1, 20),
    st.booleans(),
    st.booleans(),
)


def codes(rules):
    return st.integers(0, code_count(rules) - 1).map(lambda index: nth_code(rules, index))
