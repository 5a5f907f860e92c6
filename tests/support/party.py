"""A small party and a monster, for tests of rolls by characters."""

PARTY = (
    "character Boris IQ 11, DX 12, HT 11, Per 14, Will 11, Dodge 9, Traps 15, Greed (12), Axe 13 2d cut",
    "character Grim IQ 9, DX 11, Per 9, Will 9, Greed (9)",
    "character Ilse IQ 14, DX 10, HT 10, Per 12, Will 15, Sleep 18, Stealth 13",
    "monster Orc Per 10, HT 12, Stealth 11, Axe 13 2d+1 cut, Torch 12 1d burn/point",
    "character Boris player Anna",
    "character Ilse player Bob",
)


def rows(entry):
    """Each member's name, target and outcome, in the card's order."""
    return [(each.name, each.target, each.outcome) for each in entry.members]


def button(entry, label):
    return next((each for each in entry.card.actions if each.label.startswith(label)), None)
