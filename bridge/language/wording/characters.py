"""The party, the bestiary and their sheets."""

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
    "side.party": ("the party", "отряд"),
    "side.bestiary": ("the bestiary", "бестиарий"),
    "notice.character_added": ("{who} is added to {side:side}", "{who}: добавлено в {side:side}"),
    "notice.typed": ("{who} has new numbers", "{who}: новые значения"),
    "notice.same_numbers": ("{who} has the same numbers as before", "{who}: значения прежние"),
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
}
