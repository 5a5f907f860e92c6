"""Turning random bytes into fair dice."""

from collections.abc import Callable, Iterator
from itertools import chain, repeat
from typing import Protocol

_BATCH = 1024


class Source(Protocol):
    def below(self, n: int) -> int:
        """One of 0 to n - 1, each as likely as any other."""


class ByteSource:
    """Draws from a stream of bytes, such as ``os.urandom``, by rejection, so without bias."""

    def __init__(self, read: Callable[[int], bytes]) -> None:
        self._bytes: Iterator[int] = chain.from_iterable(map(read, repeat(_BATCH)))

    def below(self, n: int) -> int:
        while True:
            value, span = next(self._bytes), 256
            while span < n:
                value, span = value << 8 | next(self._bytes), span << 8
            # The values past the last whole multiple of n would favour the low faces.
            if value < span - span % n:
                return value % n
