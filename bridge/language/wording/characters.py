"""The party, the bestiary and their sheets."""

from bridge.language.wording.verbs import Verb, with_example

VERBS = {
    "character": Verb(
        "персонаж",
        (
            "Add one of the party, or change their numbers.",
            "Добавить персонажа в отряд или изменить его значения.",
        ),
        (
            "character Boris Per 14, Traps 15, Greed (12)",
            "персонаж Борис Восприятие 14, Ловушки 15, Жадность (12)",
        ),
    ),
    "monster": Verb(
        "чудовище",
        ("Add a monster to the bestiary, or change it.", "Добавить чудовище в бестиарий или изменить его."),
        ("monster Orc Per 10, Axe 13 2d+1 cut", "чудовище Орк Восприятие 10, Топор 13 2к+1 реж"),
    ),
    "characters": Verb(
        "персонажи",
        ("List the characters, or show one's sheet.", "Показать список персонажей или лист одного из них."),
        ("characters", "персонажи"),
    ),
    "notice": Verb(
        "заметить, кто заметит",
        (
            "Who notices whom: the party's Stealth against a monster's Perception, and the reverse.",
            "Кто кого заметит: Скрытность отряда против Восприятия чудовища, и наоборот.",
        ),
        ("notice Orc", "заметить Орка"),
    ),
    "samples": Verb(
        "примеры",
        (
            "Add sample heroes or monsters, or remove them.",
            "Добавить героев или чудовищ для пробы либо убрать их.",
        ),
        ("samples monsters", "примеры чудовища"),
    ),
    "grid": Verb(
        "сводка",
        ("Add or remove a row of the party grid.", "Добавить строку в сводку отряда или убрать её."),
        ("grid add Search", "сводка добавить Обыск"),
    ),
    "pin": Verb(
        "закрепить",
        ("Keep a roll at hand.", "Закрепить бросок, чтобы он был под рукой."),
        ("pin check 13 Axe", "закрепить успех 13 Топор"),
    ),
    "unpin": Verb(
        "открепить",
        ("Stop keeping a roll at hand.", "Убрать бросок из закреплённых."),
        ("unpin check 13 Axe", "открепить успех 13 Топор"),
    ),
}

WORDING = {
    "sheet.default": (
        "default {attribute:skill}{penalty:signed}",
        "по умолчанию {attribute:skill}{penalty:signed}",
    ),
    "not_found.character": ("There is no character “{name}”. {hint}", "Персонажа «{name}» нет. {hint}"),
    "not_found.level": ("{who} has no “{name}”. {hint}", "{who}: на листе нет «{name}». {hint}"),
    "not_found.control": (
        "{who} has no self-control number for “{name}”. {hint}",
        "{who}: нет числа самоконтроля для «{name}». {hint}",
    ),
    "not_found.attack": (
        "{who} has no attack “{name}” with damage. {hint}",
        "{who}: нет атаки «{name}» с уроном. {hint}",
    ),
    "conflict.characters": (
        "“{name}” could be any of these: {names}. Give the whole name, or the id in its quotes.",
        "«{name}» подходит нескольким: {names}. Укажите полное имя или код в кавычках.",
    ),
    "conflict.levels": (
        "For {who}, “{name}” could be any of these: {names}.",
        "{who}: «{name}» может значить разное: {names}.",
    ),
    "conflict.which": ("{who} has several. Say which: {names}.", "{who}: уточните, что именно: {names}."),
    "against_rules.no_level": (
        "{who} has no number for {name:skill}.",
        "{who}: не указано значение «{name:skill}».",
    ),
    "against_rules.no_default": (
        "{who} hasn't learned {name:skill}, and it has no default.",
        "{who}: умение «{name:skill}» не изучено, а по умолчанию его нет.",
    ),
    "against_rules.needs_attribute": (
        "{who} has no number for {attribute:skill}, which {name:skill} needs.",
        "{who}: для броска «{name:skill}» нужно значение «{attribute:skill}», а оно не указано.",
    ),
    "against_rules.no_attribute": (
        "{who}: {name:skill} has no attribute of its own, so it can't be based on another.",
        "{who}: у «{name:skill}» нет своего атрибута, поэтому заменить его другим нельзя.",
    ),
    "sheet.changed": ("{name:skill} {old} → {new}", "{name:skill} {old} → {new}"),
    "sheet.gained": ("{name:skill} {new}", "{name:skill} {new}"),
    "sheet.lost": ("{name:skill} is gone", "{name:skill}: убрано"),
    "sheet.more": ("and {n} more", "и ещё {n}"),
    "sheet.disagrees": (
        "{name:skill}: the typed {typed} is used, but the sheet says {read}.",
        "{name:skill}: действует введённое вручную {typed}, а на листе стоит {read}.",
    ),
    "kind.character": ("Character", "Персонаж"),
    "side.party": ("the party", "отряд"),
    "side.bestiary": ("the bestiary", "бестиарий"),
    "notice.character_added": ("{who} is added to {side:side}", "{who}: персонаж добавлен в {side:side}"),
    "notice.player_typed": (
        "{player} changed the numbers of {who}",
        "{player} меняет значения персонажа {who}",
    ),
    "notice.sheet_changed": ("The sheet of {who} has changed", "{who}: лист изменился"),
    "limit.party": (
        "The party can have at most {most} characters. Put monsters and NPCs in the bestiary.",
        "В отряде может быть не больше {most} персонажей. Чудовищ и NPC добавляйте в бестиарий.",
    ),
    "limit.typed": (
        "{who} can have at most {most} typed numbers.",
        "{who}: вручную можно ввести не больше {most} значений.",
    ),
    "sheet.remembered": (
        "Remembered for {who}: {name:skill} {new}",
        "{who}: запомнено значение {name:skill} {new}",
    ),
    "sheet.remembered_over": (
        "Remembered for {who}: {name:skill} {new}, in place of {old}",
        "{who}: запомнено значение {name:skill} {new} вместо {old}",
    ),
    "setting.defaults": ("Skill defaults", "Умения по умолчанию"),
    "setting.defaults.about": (
        "What a character rolls for a skill that they haven't learned: IQ-4, DX-5 or IQ-5, or none.",
        "Против чего бросает персонаж, который не изучил умение: ИН-4, ЛВ-5 или ИН-5 либо «нет».",
    ),
    "notice.character": ("{who} has changed", "{who}: персонаж изменён"),
    "notice.same_character": ("{who} is as before", "{who}: без изменений"),
    "notice.character_removed": ("{who} is removed", "{who}: персонаж убран"),
    "notice.character_restored": ("{who} is put back", "{who}: персонаж возвращён"),
    "notice.samples_added": ("Samples added: {names}", "Добавлены примеры: {names}"),
    "notice.samples_removed": ("Samples removed: {names}", "Убраны примеры: {names}"),
    "notice.one_contest": ("Only one contest was made. {cause}", "Сделано только одно состязание. {cause}"),
    "action.monster": ("{who}: rolls", "{who}: броски"),
    "action.notice": ("Who notices whom", "Кто кого заметит"),
    "action.notice_which": ("{who}: who notices whom", "{who}: кто кого заметит"),
    "action.restore_character": ("Put back", "Вернуть"),
    "sheet.file_stays": (
        "{file} is left where it is, and is not used until it changes.",
        "Файл {file} остаётся на месте и не используется, пока не изменится.",
    ),
    "sheet.joined": ("The numbers now come from {file}.", "Значения теперь берутся из {file}."),
    "sheet.actor_first": (
        "Where the Foundry actor has a number too, the actor's is used.",
        "Если значение есть и у актёра Foundry, действует значение актёра.",
    ),
    "sheet.moved": ("{who} is moved to {side:side}", "{who}: персонаж перенесён в {side:side}"),
    "sheet.played_by": ("{player} now plays {who}", "{player} теперь играет персонажем {who}"),
    "sheet.unplayed": ("{who} now has no player", "{who} теперь без игрока"),
    "sheet.away": (
        "{who} is away, and is left out of the party's rolls",
        "{who} отсутствует и не участвует в бросках отряда",
    ),
    "sheet.back": ("{who} is back with the party", "{who} снова с отрядом"),
    "sheet.unfazeable": ("Unfazeable: makes no fright checks.", "Невозмутимость: не делает проверок страха."),
    "sheet.fazeable": ("No longer Unfazeable.", "Невозмутимости больше нет."),
    "sheet.never_resists": ("never resists", "не сопротивляется"),
    "sheet.resisted": ("resisted by {by:skill}", "сопротивление: {by:skill}"),
    "sheet.damage": ("Damage", "Урон"),
    "sheet.timer": ("Timer", "Таймер"),
    "section.attacks": ("Attacks", "Атаки"),
    "section.defences": ("Defences", "Защита"),
    "section.attributes": ("Attributes and senses", "Атрибуты и чувства"),
    "section.skills": ("Skills", "Умения"),
    "section.spells": ("Spells", "Заклинания"),
    "section.controls": ("Self-control", "Самоконтроль"),
    "report.member": ("{who} ({player})", "{who} ({player})"),
    "report.member_away": ("{who} ({player}), away", "{who} ({player}), отсутствует"),
    "report.unplayed": ("no player", "без игрока"),
    "report.no_party": ("The party has no characters yet.", "В отряде пока нет персонажей."),
    "report.no_character": ("You have no character yet.", "У вас пока нет персонажа."),
    "report.monsters": ("Bestiary: {n:monster|monsters}.", "В бестиарии: {n:чудовище|чудовища|чудовищ}."),
    "report.found_characters": (
        "{n:match|matches}: {names}",
        "{n:совпадение|совпадения|совпадений}: {names}",
    ),
    "hint.character": ("Type characters to list them.", "Список покажет команда «персонажи»."),
    "hint.sheet": ("Check the name against the sheet.", "Сверьте название с листом."),
    "hint.party": ("everyone who isn't away", "все, кто на месте"),
    "hint.best": ("whoever has the highest number", "тот, у кого значение выше всех"),
    "hint.worst": ("whoever has the lowest number", "тот, у кого значение ниже всех"),
    "bad_line.name_end": (
        "It isn't clear where the name ends. Put a colon after it, as in “{name}: …”.",
        "Непонятно, где кончается имя. Поставьте после него двоеточие, например «{name}: …».",
    ),
    "bad_line.number_of": with_example(
        "“{text}” is not a name with its number.", "«{text}» не похоже на название со значением."
    ),
    "bad_line.control_number": (
        "A number in brackets is for self-control, and that of {name} must be from 6 to 15. "
        "Write a skill's level without brackets.",
        "В скобках пишется число самоконтроля, и для «{name}» оно должно быть от 6 до 15. "
        "Уровень умения пишите без скобок.",
    ),
    "bad_line.samples": with_example(
        "Say heroes, monsters, all or remove.", "Укажите «герои», «чудовища», «все» или «убрать»."
    ),
    "not_found.typed": (
        "{who} has no typed number for “{name}”.",
        "{who}: значение «{name}» вручную не вводилось.",
    ),
    "not_found.removed_character": (
        "There is no removed character “{name}” to put back.",
        "Среди убранных персонажей нет «{name}».",
    ),
    "not_found.samples": ("There are no samples to remove.", "Примеров нет, убирать нечего."),
    "not_found.grid_row": ("The grid has no row “{name}”.", "В сводке нет строки «{name}»."),
    "not_found.grid_level": (
        "Nobody in the party has “{name}”. {hint}",
        "Ни у кого в отряде нет «{name}». {hint}",
    ),
    "conflict.samples": ("Those samples are here already.", "Эти примеры уже добавлены."),
    "conflict.character_name": (
        "The name {name} is taken in {side:side}. Choose another.",
        "Имя {name} уже занято (см. {side:side}). Выберите другое.",
    ),
    "conflict.not_in_party": (
        "{who} is in the bestiary. Only the party's characters have players, or go away.",
        "{who} в бестиарии. Игрока и отметку «отсутствует» может иметь только персонаж отряда.",
    ),
    "limit.pins": ("You can pin at most {most} rolls.", "Закрепить можно не больше {most} бросков."),
    "limit.pin": (
        "A pinned roll can have at most {most} characters.",
        "В закреплённом броске может быть не больше {most} знаков.",
    ),
    "limit.grid": ("The grid can have at most {most} rows.", "В сводке может быть не больше {most} строк."),
}
