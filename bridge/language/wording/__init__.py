"""Everything Rollbridge says, as ``key: (English, Russian)``. ``phrases`` explains the placeholders."""

from bridge.language.wording import cards, faults, forms, notices, refusals, screen, tables, verbs

PARTS = (cards, faults, forms, notices, refusals, screen, tables, verbs)
WORDING: dict[str, tuple[str, str]] = {key: texts for part in PARTS for key, texts in part.WORDING.items()}
