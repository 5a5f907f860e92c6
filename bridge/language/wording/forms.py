"""The labels of the roll forms."""

WORDING = {
    "visibility.public": ("Everyone", "Все"),
    "visibility.private": ("Me and the GM", "Я и ведущий"),
    "visibility.blind": ("Blind", "Вслепую"),
    "visibility.secret": ("GM only", "Только ведущий"),
    "visibility.outcome": ("Outcome only", "Только итог"),
    "field.skill": ("Skill", "Умение"),
    "field.target": ("Target", "Цель"),
    "field.label": ("What for", "Для чего"),
    "field.dice": ("Dice", "Кости"),
    "field.times": ("Times", "Сколько раз"),
    "field.modifiers": ("Modifier", "Модификатор"),
    "field.their_modifiers": ("Opponent's modifier", "Модификатор соперника"),
    "field.roller": ("Character", "Персонаж"),
    "field.rival": ("Their character", "Персонаж соперника"),
    "field.withheld": ("Keep my side's numbers from the players", "Не показывать игрокам числа моей стороны"),
    "field.once": ("Remember the answer in this area", "Запомнить ответ в этой зоне"),
    "choice.party": ("The whole party", "Весь отряд"),
    "choice.best": ("The best of the party", "Лучший в отряде"),
    "choice.worst": ("The worst of the party", "Худший в отряде"),
    "field.entered": ("Real dice", "Свои кости"),
}
