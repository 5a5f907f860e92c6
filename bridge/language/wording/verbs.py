"""How a file of wording declares a verb."""

from typing import NamedTuple


class Verb(NamedTuple):
    spellings: str  # the others, with commas. The first Russian one is the one that we write
    help: tuple[str, str]
    example: tuple[str, str]


def with_example(english: str, russian: str) -> tuple[str, str]:
    """A refusal that ends with an example of the verb that was misused."""
    return english + " For example: {verb:example}", russian + " Например: {verb:example}"
