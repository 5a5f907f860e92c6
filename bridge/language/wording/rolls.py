"""The verbs that roll, and the help that they share."""

from bridge.language.wording.verbs import Verb

VERBS = {
    "dice": Verb("roll, кости, бросок", ("Roll any dice.", "Бросить любые кости."), ("3d+1", "3к+1")),
    "check": Verb(
        "success, success roll, успех, проверка, бросок успеха",
        ("3d against a skill. Modifiers change the target.", "3к против умения. Модификаторы меняют цель."),
        ("check 12 Stealth -2 dark", "успех 12 Скрытность -2 темнота"),
    ),
    "defend": Verb(
        "defence, defense, защита",
        (
            "An active defence, which may be rolled even below 3.",
            "Активная защита: её можно бросать даже при цели ниже 3.",
        ),
        ("defend 9 Dodge", "защита 9 Уклонение"),
    ),
    "contest": Verb(
        "quick contest, состязание, быстрое состязание",
        (
            "A Quick Contest. Modifiers go with the side before them.",
            "Быстрое состязание. Модификаторы относятся к стороне перед ними.",
        ),
        ("contest 12 Stealth vs 11 Hearing", "состязание 12 Скрытность против 11 Слух"),
    ),
    "reaction": Verb(
        "reaction roll, реакция, бросок реакции",
        (
            "How an NPC takes to the party. High is good.",
            "Как персонаж ведущего относится к отряду. Чем больше, тем лучше.",
        ),
        ("reaction innkeeper +2 charisma", "реакция трактирщик +2 харизма"),
    ),
    "damage": Verb(
        "dmg, damage roll, урон, бросок урона",
        ("Damage, and the injury that gets past DR.", "Урон и ранение с учётом СП."),
        ("damage 2d+1 cut dr 4", "урон 2к+1 реж сп 4"),
    ),
    "control": Verb(
        "self-control, self control, самоконтроль, владение собой, бросок владения собой",
        (
            "Whether a disadvantage takes over: 3d against its own number.",
            "Возьмёт ли верх недостаток: 3к против его собственного значения.",
        ),
        ("control 12 Greed -2 will temple", "самоконтроль 12 Жадность -2 воля храм"),
    ),
    "table": Verb(
        "таблица, бросок по таблице",
        ("Draw rows from a table.", "Бросить по таблице."),
        ('table "crypt loot" x3', 'таблица "добыча склепа" x3'),
    ),
    "appear": Verb(
        "appearance, появление, бросок появления",
        (
            "Whether someone or something is here. Always secret.",
            "Есть ли здесь кто-то или что-то. Всегда в тайне.",
        ),
        ("appear 9 rope in stock -2 small village", "появление 9 верёвка в лавке -2 деревня"),
    ),
    "effect": Verb(
        "эффект, бросок эффекта",
        (
            "How long or how strong. A duration starts a timer.",
            "Как долго или насколько сильно. Длительность запускает таймер.",
        ),
        ("effect 1d+1 hours Invisibility", "эффект 1к+1 часов Невидимость"),
    ),
    "door": Verb(
        "дверь",
        (
            "An unplanned door's lock. A named one keeps its answer.",
            "Заперта ли дверь, которой нет на карте. Если дать ей название, ответ запомнится.",
        ),
        ("door Room 3", "дверь Комната 3"),
    ),
    "valuables": Verb(
        "ценности",
        (
            "What an unplanned room holds. A named one keeps its answer.",
            "Что ценного в комнате, которой нет на карте. Если дать ей название, ответ запомнится.",
        ),
        ("valuables Room 3", "ценности Комната 3"),
    ),
    "shout": Verb(
        "roll and shout, кричи, кидай и кричи",
        (
            "Answer a question that nobody planned for. Lower is better.",
            "Ответ на непредвиденный вопрос. Чем меньше, тем лучше.",
        ),
        ("shout Is the ale any good?", "кричи Хорош ли эль?"),
    ),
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
