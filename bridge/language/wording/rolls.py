"""The verbs that roll, and the help that they share."""

from bridge.language.wording.verbs import Verb

VERBS = {
    "odds": Verb(
        "шансы",
        ("The exact odds of any roll.", "Точные шансы любого броска."),
        ("odds check 12 -2", "шансы успех 12 -2"),
    ),
}

WORDING = {
    "example.to": ("to Anna check 12 Hearing", "для Анны успех 12 Слух"),
    "help.gm": (
        "Your rolls are secret unless the line starts with public, or with to and a player's name.",
        "Ваши броски тайные, если строка не начинается со слова «открыто» или с «для» и имени игрока.",
    ),
    "help.player": (
        "Your rolls are public unless the line starts with private (you and the GM) or blind (the GM alone).",
        "Ваши броски видят все, если строка не начинается со слова «лично» (вы и ведущий) "
        "или «вслепую» (только ведущий).",
    ),
    "help.modifiers": (
        "A modifier is a signed number and a reason: -2 dark.",
        "Модификатор — это число со знаком и причина: -2 темнота.",
    ),
    "help.spellings": ("Also: {words}", "Другие формы: {words}"),
}
