"""Keeping characters in step with the sheets in ``party/`` and ``bestiary/``."""

from contextlib import suppress

from msgspec.structs import replace

from bridge.game.characters import keeping
from bridge.game.play import Handlers, Play
from bridge.model.commands.characters import ReadFile, TakeFiles
from bridge.model.errors import Message, Refusal, message
from bridge.model.names import fold
from bridge.model.records import Notice
from bridge.model.sheets import Sheet
from bridge.model.state.characters import Character, Side
from bridge.sheets.changes import differences, disagreements
from bridge.sheets.files import name_of


def side_of(file: str) -> Side:
    return "party" if file.startswith("party/") else "bestiary"


class _Taking:
    def __init__(self, play: Play, command: TakeFiles) -> None:
        self.play = play
        self.quiet, self.uploaded = command.quiet, command.uploaded
        state, gone = play.state, set(command.gone)
        everyone = (*state.removed_characters.values(), *state.characters.values())
        self.by_file = {each.file: each for each in everyone if each.file}
        self.orphans = {each.id: each for each in state.characters.values() if each.file in gone}
        self.by_name: dict[str, list[Character]] = {}
        for each in everyone:
            self.by_name.setdefault(fold(each.name), []).append(each)

    def take(self, read: ReadFile) -> None:
        sheet, play = read.sheet, self.play
        old = self.by_file.get(read.file) or self._without_a_file(read)
        removed = play.state.removed_characters
        if old and old.id in removed and old.stamp and old.from_file == sheet and not self.uploaded:
            # It has only been copied or restored from a backup.
            play.change(removed_characters=removed | {old.id: replace(old, stamp=read.stamp)})
            return
        character = old or Character(play.context.new_id(), "", side_of(read.file))
        if character.sample:
            character = replace(character, typed=Sheet())  # or our made-up numbers would override the file's
        notes: list[Message] = []
        if not old or (old.from_file and old.from_file.name != sheet.name):
            character = replace(character, name=self._free_name(read, character, notes))
        new = character.id not in play.state.characters
        character = replace(character, file=read.file, stamp=read.stamp, from_file=sheet, sample=False)
        self._note_place(old, keeping.put(play, character))
        before = old and (old.from_file or old.from_actor or old.typed)
        if new or not old or not before:
            if not self.quiet:
                added = message("notice.character_added", who=character.name, side=character.side)
                play.record(Notice("character", added), notes=(*notes, *sheet.warnings))
            return
        if old.name != character.name:
            notes.append(message("sheet.renamed", old=old.name, who=character.name))
        notes += differences(before, sheet) if old.from_file else [message("sheet.joined", file=read.file)]
        if notes and (character.side == "party" or not self.quiet):
            notes += [*disagreements(character.typed, sheet), *sheet.warnings]
            if character.from_actor:
                notes.append(message("sheet.actor_first"))
            play.record(
                Notice("character", message("notice.sheet_changed", who=character.name)), notes=(*notes,)
            )

    def lose(self, character: Character) -> None:
        """A hero is kept aside, so that a file that comes back finds their player and their typed numbers."""
        stays = bool(character.actor)
        if stays:
            keeping.put(self.play, replace(character, file="", stamp="", from_file=None))
        elif character.side == "party" or character.typed != Sheet():
            keeping.set_aside(self.play, replace(character, stamp=""))
        else:
            keeping.drop(self.play, character)
        if character.side == "party" or not self.quiet:
            key = "notice.file_gone" if stays else "notice.sheet_gone"
            self.play.note("character", key, file=character.file, who=character.name)

    def _without_a_file(self, read: ReadFile) -> Character | None:
        """The character whose file was renamed or moved, or who has had none until now."""
        sheet, state = read.sheet, self.play.state
        for each in self.orphans.values():
            if each.from_file and each.from_file.name == sheet.name and each.side == side_of(read.file):
                return each
        for each in self.orphans.values():
            if each.from_file == replace(sheet, name=name_of(each.file)) and each.side == side_of(read.file):
                return each
        free = [
            each
            for each in self.by_name.get(fold(sheet.name), ())
            if each.side == side_of(read.file)
            and not each.stamp
            and (each.id in state.characters or each.file)
        ]
        return max(free, key=lambda each: each.id in state.characters, default=None)

    def _free_name(self, read: ReadFile, character: Character, notes: list[Message]) -> str:
        """Only its own side counts, or a player could learn of a monster from their hero's name."""
        present = self.play.state.characters
        for other in self.by_name.get(fold(read.sheet.name), ()):
            rival = other.id != character.id and other.id in present and other.id not in self.orphans
            if rival and other.side == character.side and fold(name_of(read.file)) != fold(other.name):
                notes.append(message("sheet.namesake", name=other.name))
                return name_of(read.file)
        return read.sheet.name

    def _note_place(self, old: Character | None, new: Character) -> None:
        if old:
            self.orphans.pop(old.id, None)
            self.by_file.pop(old.file, None)
            self.by_name[fold(old.name)].remove(old)
        self.by_file[new.file] = new
        self.by_name.setdefault(fold(new.name), []).append(new)


def take_files(play: Play, command: TakeFiles) -> None:
    taking = _Taking(play, command)
    for read in command.read:
        with suppress(Refusal):  # the party is full, which the watcher tells of when it finds the file unused
            taking.take(read)
    for character in taking.orphans.values():
        taking.lose(character)
    if command.total:
        play.note("character", "notice.sheets_read", n=command.total)


HANDLERS: Handlers = {TakeFiles: take_files}
