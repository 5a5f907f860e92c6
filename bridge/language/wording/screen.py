"""The present in words, the answers to queries, and exports."""

from bridge.language.wording.verbs import Verb

VERBS = {
    "status": Verb(
        "conditions, timers, статус, условия, таймеры",
        ("The time, and what is going on.", "Время и всё, что сейчас действует."),
        ("status", "статус"),
    ),
    "help": Verb(
        "?, справка, помощь",
        ("This list, or help with one command.", "Этот список или справка по команде."),
        ("help check", "справка успех"),
    ),
}

WORDING = {
    "late.say": (
        "This reached Rollbridge too late, so nothing was done. Send it again if you still want it.",
        "Команда дошла до Rollbridge слишком поздно и не выполнена. Если она ещё нужна, отправьте её снова.",
    ),
    "report.night": ("{clock}, night", "{clock}, ночь"),
    "report.area": ("Area: {text}", "Зона: {text}"),
    "report.noise": ("Noise: {text}", "Шум: {text}"),
    "report.timer": ("Timer: {text}", "Таймер: {text}"),
    "report.condition": ("Condition: {text}", "Условие: {text}"),
    "report.here": ("{text} The party is here.", "{text} Отряд здесь."),
    "report.no_areas": (
        "There are no areas. Define one: {verb:example}",
        "Зон нет. Задайте первую: {verb:example}",
    ),
    "report.no_tables": (
        "There are no such tables for you to roll.",
        "Среди доступных вам таблиц таких нет.",
    ),
    "report.open": ("open", "открыта"),
    "report.better_high": ("higher is better", "больше — лучше"),
    "report.better_low": ("lower is better", "меньше — лучше"),
    "report.drawn": ("{drawn} of {rows} drawn", "выпало {drawn} из {rows}"),
    "report.more": ("…and {n} more", "…и ещё {n}"),
    "report.not_shared": (
        "Only this computer can open it. For phones, turn on sharing under Campaign, or start with --share.",
        "Она откроется только на этом компьютере. Для телефонов включите доступ из домашней сети "
        "в окне «Кампания» или запустите Rollbridge с ключом --share.",
    ),
    "report.no_network": (
        "This computer is on no network, so the link works here only. Connect it, and invite again.",
        "Этот компьютер не в сети, и ссылка работает только на нём. Подключитесь и пригласите снова.",
    ),
    "odds.target": ("{chance} at a target of {target}", "{chance} при цели {target}"),
    "odds.win": ("{chance} that the first side wins", "первая сторона побеждает с вероятностью {chance}"),
    "odds.mean": ("{mean} on average", "в среднем {mean}"),
    "odds.injury": ("{mean} injury on average", "ранение в среднем {mean}"),
    "odds.chances": ("the chances", "шансы"),
    "export.title": ("Rollbridge log", "Журнал Rollbridge"),
    "export.title_of": ("Rollbridge log, as {name} saw it", "Журнал Rollbridge, каким его видит {name}"),
}
