"""Everything Rollbridge says, as ``key: (English, Russian)``. ``phrases`` explains the placeholders."""

from bridge.language.wording import tables

WORDING: dict[str, tuple[str, str]] = {**tables.WORDING}
