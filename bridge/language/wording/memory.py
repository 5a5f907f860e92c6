"""Remembered answers."""

from bridge.language.wording.verbs import Verb

VERBS = {
    "rooms": Verb(
        "комнаты",
        ("A door and valuables for each room.", "Дверь и ценности для каждой комнаты."),
        ("rooms 6", "комнаты 6"),
    ),
    "remembered": Verb(
        "память",
        (
            "List or search what is remembered in this area.",
            "Всё, что запомнено в этой зоне. Можно с поиском.",
        ),
        ("remembered", "память"),
    ),
    "forget": Verb(
        "забыть",
        (
            "Let a room, or all of them, be rolled anew.",
            "Забыть комнату или все сразу, чтобы бросить заново.",
        ),
        ("forget Room 3", "забыть Комната 3"),
    ),
}

WORDING = {
    "kind.rooms": ("Rooms", "Комнаты"),
    "kind.forget": ("Remembered", "Память"),
    "note.remembered": (
        'Remembered from before. For a new answer: forget "{name}"',
        'Это уже выпадало раньше. Чтобы бросить заново: забыть "{name}"',
    ),
    "conflict.remembered_for": (
        "“{name}” is remembered here as the roll of {who}. Forget it first, or roll without remembering.",
        "«{name}» здесь уже запомнено как чужой бросок ({who}). Забудьте его или бросьте без запоминания.",
    ),
    "note.not_once": (
        "An earlier answer for “{name}” is remembered here. To get it, roll with “once”",
        "Для «{name}» в этой зоне уже записан ответ. Чтобы получить его, бросьте со словом «однажды»",
    ),
    "note.remembered_rooms": ("Remembered from before: {names}", "Уже выпадало раньше: {names}"),
    "bad_line.once_unnamed": (
        "A roll is remembered by its name, so give it one. For example: once reaction Gorm",
        "Бросок запоминается по названию, поэтому назовите его. Например: однажды реакция Горм",
    ),
    "notice.forgotten": ("Forgotten: {names}", "Забыто: {names}"),
    "notice.forgotten_many": ("Forgotten: {names} and {n} more", "Забыто: {names} и ещё {n}"),
    "action.forget": ("Forget", "Забыть"),
    "not_found.memory": (
        "“{name}” isn't remembered here. {hint}",
        "Для «{name}» в этой зоне ничего не записано. {hint}",
    ),
    "not_found.memories": (
        "Nothing is remembered in this area.",
        "В этой зоне ещё ничего не запомнено.",
    ),
    "hint.memory": ("Say remembered for the list.", "Список покажет команда «память»."),
    "limit.rooms": (
        "At most {most} rooms can be rolled at once.",
        "За раз можно заполнить не больше {most} комнат.",
    ),
    "state.locked": ("Locked, Lockpicking {modifier:signed}", "Заперта, Взлом {modifier:signed}"),
    "odds.settled": (
        "Settled: {answer}. It is remembered in this area, so no dice will be rolled.",
        "Уже решено: {answer}. Ответ запомнен в этой зоне, и броска не будет.",
    ),
}
