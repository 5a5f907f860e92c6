"""Characters whose numbers come from a tabletop's actors."""

from msgspec.structs import replace

from bridge.game.characters import keeping
from bridge.game.play import Play
from bridge.model.errors import message
from bridge.model.records import Notice
from bridge.model.sheets import Sheet
from bridge.model.state.characters import Character, Side
from bridge.sheets.cast import cast_of
from bridge.sheets.changes import differences, disagreements


def by_actor(play: Play, actor: str) -> Character | None:
    return next((each for each in play.state.characters.values() if each.actor == actor), None)


def put_actor(play: Play, actor: str, sheet: Sheet, side: Side, owner: str = "") -> Character:
    """A new actor joins the character of its name that has none, so one hero is never in the party twice.

    ``owner`` is a seat, which the character gets unless the GM has given it to one already.
    """
    namesakes = [
        each
        for each in cast_of(play.state.characters).named(sheet.name, exact=True)
        if each.side == side and not each.actor and not each.sample
    ]
    old = by_actor(play, actor) or (namesakes[0] if len(namesakes) == 1 else None)
    character = old or Character(play.context.new_id(), sheet.name, side)
    before = character.from_actor
    renamed = before and before.name != sheet.name
    character = replace(
        character,
        name=sheet.name if renamed else character.name,
        actor=actor,
        from_actor=sheet,
        owner=character.owner or (owner if character.side == "party" else ""),
    )
    character = keeping.put(play, character)
    before = before or character.from_file or Sheet()
    if not old:
        headline = message("notice.character_added", who=character.name, side=side)
        play.record(Notice("character", headline), notes=sheet.warnings)
    elif changes := differences(before, sheet):
        # Wounds and encumbrance change an actor's Dodge all through a fight, so only these are news.
        doubts = set(map(repr, disagreements(character.typed, before)))
        new_doubts = [each for each in disagreements(character.typed, sheet) if repr(each) not in doubts]
        if new_doubts:
            headline = message("notice.sheet_changed", who=character.name)
            play.record(Notice("character", headline), notes=(*changes, *new_doubts))
    return character


def drop_actor(play: Play, actor: str) -> None:
    """The character stays if it has a file or typed numbers."""
    if character := by_actor(play, actor):
        if character.file or character.typed != Sheet():
            keeping.put(play, replace(character, actor="", from_actor=None))
        else:
            keeping.drop(play, character)
