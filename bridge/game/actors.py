"""Foundry's actors become characters: a player's joins the party, and any other the bestiary."""

from itertools import count

from msgspec.structs import replace

from bridge.game import seats
from bridge.game.characters import keeping
from bridge.game.characters.actors import by_actor, drop_actor, put_actor
from bridge.game.play import Handlers, Play
from bridge.model.actors import ActorOwner, GameAidActor
from bridge.model.commands.actors import ReportActors
from bridge.model.commands.seats import Sit
from bridge.model.errors import Refusal, message
from bridge.model.records import Notice
from bridge.sheets.building import tidy
from bridge.sheets.cast import cast_of
from bridge.sheets.game_aid import read_actor


def report(play: Play, command: ReportActors) -> None:
    actors = {actor.uuid: actor for actor in command.actors}
    if not command.whole_party:
        for actor in actors.values():
            _take(play, actor)
        return
    for character in cast_of(play.state.characters).party:
        if character.actor and character.actor not in actors:
            drop_actor(play, character.actor)
            play.note("character", "notice.actor_gone", who=character.name)
    problems = []
    for actor in actors.values():
        try:
            _take(play, actor)
        except Refusal as refusal:
            problems.append(message("note.actor_unread", who=tidy(actor.name), why=refusal.message))
    if problems:
        play.record(Notice("character", message("notice.actors_unread")), notes=tuple(problems[:20]))


def _take(play: Play, actor: GameAidActor) -> None:
    player = _player(actor)
    sheet = read_actor(actor, player.name if player else "")
    old = by_actor(play, actor.uuid)
    name = sheet.name or "?"
    if not actor.owners:
        put_actor(play, actor.uuid, replace(sheet, name=_unused(play, name, actor.uuid)), "bestiary")
        return
    seat = _seat(play, player)
    character = put_actor(play, actor.uuid, replace(sheet, name=name), "party", seat)
    # Whom the GM has given it to in Rollbridge stands, until it changes hands in Foundry.
    if old and old.from_actor and (old.from_actor.player != sheet.player or old.side != "party"):
        keeping.put(play, replace(character, side="party", owner=seat))


def _player(actor: GameAidActor) -> ActorOwner | None:
    """One that several own and none plays, such as a mule, belongs to no seat."""
    owners = [owner for owner in actor.owners if owner.plays] or actor.owners
    return owners[0] if len(owners) == 1 else None


def _seat(play: Play, player: ActorOwner | None) -> str:
    """A player who has yet to connect gets their seat now."""
    if not player:
        return ""
    if player.id not in play.state.players:
        seats.sit(play, Sit(player.id, tidy(player.name)))
    return "" if play.state.players[player.id].revoked else player.id


def _unused(play: Play, name: str, uuid: str) -> str:
    """A token whose numbers differ from its kind's is "Orc 2", so that "Orc" still names one monster."""
    cast = cast_of(play.state.characters)
    names = (name if number == 1 else f"{name[:90]} {number}" for number in count(1))
    return next(
        each for each in names if all(other.actor in ("", uuid) for other in cast.named(each, exact=True))
    )


HANDLERS: Handlers = {ReportActors: report}
