"""What a roll's card says."""

_NAMES = {
    "kind.files": ("Campaign files", "Файлы кампании"),
    "modifier.success": ("success", "к успеху"),
    "modifier.will": ("will", "к Воле"),
    "modifier.time": ("time", "за время"),
    "modifier.noise": ("noise", "за шум"),
    "modifier.reaction": ("reaction", "к реакции"),
    "modifier.favor": ("favor", "к удаче"),
    "points.hp": ("HP", "ЕЖ"),
    "points.fp": ("FP", "ЕУ"),
    "unit.day": ("{n:day|days}", "{n:день|дня|дней}"),
    "unit.hour": ("{n:hour|hours}", "{n:час|часа|часов}"),
    "unit.minute": ("{n:minute|minutes}", "{n:минута|минуты|минут}"),
    "unit.second": ("{n:second|seconds}", "{n:секунда|секунды|секунд}"),
    "seat.gm": ("GM", "Ведущий"),
}

_RESULTS = {
    "result.least": ("It can't be less than {least}", "Итог не может быть меньше {least}"),
    "result.wandering_present": ("Something is coming", "Кто-то приближается"),
    "result.wandering_absent": ("Nothing comes", "Никого нет"),
}

_CARDS = {
    "card.against": ("{dice} against {target}, margin {margin}", "{dice} против {target}, запас {margin}"),
    "card.physical": ("{dice} (physical dice)", "{dice} (настоящие кости)"),
    "card.target": ("Target {base}, {modifiers} → {target}", "Цель {base}, {modifiers} → {target}"),
    "card.total": ("{modifiers} → total {total}", "{modifiers} → итог {total}"),
    "card.modifiers": ("Modifiers: {modifiers}", "Модификаторы: {modifiers}"),
    "card.standing": ("condition", "условие"),
    "card.versus": ("{first} vs {second}", "{first} против {second}"),
    "card.rows": ("{n:result|results}", "{n:результат|результата|результатов}"),
    "card.blank_row": ("(an empty row)", "(пустая строка)"),
    "card.again": ("drawn again after a gap", "переброс: такой строки нет"),
    "card.rooms": ("{n:room|rooms}", "{n:комната|комнаты|комнат}"),
    "card.receipt": ("Rolled blind", "Бросок сделан вслепую"),
    "card.wandering": ("Wandering monsters", "Блуждающие чудовища"),
    "card.mishap": ("Not rolled", "Бросок не сделан"),
    "card.mishap_hidden": ("The player thinks that it was rolled.", "Игрок считает, что бросок сделан."),
}


WORDING = _NAMES | _RESULTS | _CARDS
