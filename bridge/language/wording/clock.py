"""The clock, areas, timers, conditions and remembered rooms."""

from bridge.language.wording.verbs import Verb, with_example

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
    "turn": Verb(
        "turns, ход",
        (
            "Pass dungeon turns, with their wandering checks.",
            "Отсчитать ходы в подземелье, с проверками на чудовищ.",
        ),
        ("turn 3 until event", "ход 3 до события"),
    ),
    "wait": Verb(
        "ждать",
        (
            "Pass any time, or wait until a time of day, with its checks.",
            "Переждать любое время или ждать до нужного часа, с проверками.",
        ),
        ("wait 2 hours", "ждать 2 часа"),
    ),
    "rest": Verb(
        "отдых",
        ("Rest, with fewer checks. An encounter stops it.", "Отдых: проверки реже, встреча его прерывает."),
        ("rest 8 hours", "отдых 8 часов"),
    ),
    "linger": Verb(
        "медлить",
        (
            "Dawdle. The last check takes the bonus for time spent.",
            "Задержаться. Последняя проверка получает бонус за потраченное время.",
        ),
        ("linger 40 min +2 noise", "медлить 40 мин +2 шум"),
    ),
    "skip": Verb(
        "пропустить",
        ("Pass time with no checks.", "Промотать время без проверок."),
        ("skip 3 days", "пропустить 3 дня"),
    ),
    "round": Verb(
        "rounds, раунд",
        ("Pass one-second combat rounds.", "Отсчитать раунды боя, по секунде каждый."),
        ("round 5", "раунд 5"),
    ),
    "resume": Verb(
        "продолжить",
        ("Finish a rest or wait that was stopped.", "Закончить прерванный отдых или ожидание."),
        ("resume", "продолжить"),
    ),
    "clock": Verb(
        "часы",
        (
            "Set the time of day, dawn or dusk. No time passes.",
            "Задать время суток, рассвет или закат. Игровое время при этом не идёт.",
        ),
        ("clock 08:00 dawn 05:30 dusk 20:00", "часы 08:00 рассвет 05:30 закат 20:00"),
    ),
    "watch": Verb(
        "watches, дозор, дежурство",
        (
            "Set who keeps watch while the party rests, in order.",
            "Задать, кто и в каком порядке стоит в дозоре, пока отряд отдыхает.",
        ),
        ("watch Boris, Ilse", "дозор Борис, Ильза"),
    ),
    "every": Verb(
        "каждые, каждый, каждую, раз в",
        (
            "Start a repeating timer, with lines for its card's buttons.",
            "Запустить повторяющийся таймер. Строки после двоеточия станут кнопками.",
        ),
        (
            "every 1 hour x6 Poison: check 12 HT -2; damage 1d tox",
            "каждые 2 часа х6 Яд: успех 12 ЗД -2; урон 1к токс",
        ),
    ),
    "renew": Verb(
        "возобновить",
        ("Start a timer over.", "Запустить таймер заново."),
        ("renew Invisibility", "возобновить Невидимость"),
    ),
    "undo": Verb(
        "отменить",
        (
            "Take back the last move of the clock, with its checks.",
            "Отменить последний перевод часов вместе с его проверками.",
        ),
        ("undo", "отменить"),
    ),
    "catchup": Verb(
        "наверстать",
        (
            "Roll, or skip, the checks of a long jump of Foundry's time.",
            "Бросить или пропустить проверки за большой скачок времени в Foundry.",
        ),
        ("catchup skip", "наверстать пропустить"),
    ),
    "noise": Verb(
        "шум, громкость",
        (
            "Noise, by name or number, for the next check.",
            "Шум, по названию или числом, для следующей проверки.",
        ),
        ("noise +2 singing", "шум +2 пение"),
    ),
    "area": Verb(
        "зона",
        (
            "With options, define an area; with a name alone, enter it; with none, leave.",
            "С параметрами — задать зону; с одним названием — войти; «зона нет» — выйти.",
        ),
        (
            'area crypt every 1 turn target 6 table "crypt monsters"',
            'зона склеп каждый ход цель 6 таблица "чудовища склепа"',
        ),
    ),
    "areas": Verb("зоны", ("List the areas.", "Список зон."), ("areas", "зоны")),
    "tie": Verb(
        "привязать",
        ("Tie Foundry's active scene to an area.", "Привязать активную сцену Foundry к зоне."),
        ("tie crypt", "привязать склеп"),
    ),
    "end": Verb(
        "завершить",
        ("End a timer early.", "Завершить таймер досрочно."),
        ("end Invisibility", "завершить Невидимость"),
    ),
    "condition": Verb(
        "условие",
        (
            "A modifier that stands until it is cleared.",
            "Модификатор, который действует, пока его не снимут.",
        ),
        ("condition -2 will demonic temple", "условие -2 воля храм демона"),
    ),
    "clear": Verb(
        "снять",
        ("Clear a condition, or all of them.", "Снять условие или все сразу."),
        ("clear demonic temple", "снять храм демона"),
    ),
}

WORDING = {
    "kind.rooms": ("Rooms", "Комнаты"),
    "kind.time": ("Time", "Время"),
    "kind.timer": ("Timer", "Таймер"),
    "kind.undo": ("Undo", "Отмена"),
    "kind.catchup": ("Foundry's time", "Время Foundry"),
    "kind.condition": ("Condition", "Условие"),
    "kind.area": ("Area", "Зона"),
    "kind.tie": ("Scene", "Сцена"),
    "kind.noise": ("Noise", "Шум"),
    "kind.forget": ("Remembered", "Память"),
    "clock.moment": ("Day {day}, {time}", "День {day}, {time}"),
    "note.remembered": (
        'Remembered from before. For a new answer: forget "{name}"',
        'Это уже выпадало раньше. Чтобы бросить заново: забыть "{name}"',
    ),
    "note.not_once": (
        "An earlier answer for “{name}” is remembered here. To get it, roll with “once”",
        "Для «{name}» в этой зоне уже записан ответ. Чтобы получить его, бросьте со словом «однажды»",
    ),
    "bad_line.once_unnamed": (
        "A roll is remembered by its name, so give it one. For example: once reaction Gorm",
        "Бросок запоминается по названию, поэтому назовите его. Например: однажды реакция Горм",
    ),
    "note.remembered_rooms": ("Remembered from before: {names}", "Уже выпадало раньше: {names}"),
    "note.without": ("Rolled without the condition {condition}", "Бросок без условия «{condition}»"),
    "note.left_out": (
        "The secret condition {condition} was left out, since players see this roll",
        "Тайное условие «{condition}» не учтено: этот бросок видят игроки",
    ),
    "move.turn": ("Turn", "Ход"),
    "move.wait": ("Waiting", "Ожидание"),
    "move.rest": ("Rest", "Отдых"),
    "move.linger": ("Lingering", "Задержка"),
    "move.skip": ("Time skipped", "Пропуск времени"),
    "move.round": ("Combat", "Бой"),
    "move.noise": ("Noise", "Шум"),
    "move.report": ("Foundry's time", "Время Foundry"),
    "move.quiet": ("All quiet", "Всё тихо"),
    "move.encounter": ("Encounter!", "Встреча!"),
    "move.encounter_with": ("Encounter! {rows}", "Встреча! {rows}"),
    "move.encounters": ("{n:encounter|encounters}!", "{n:встреча|встречи|встреч}!"),
    "move.passed": ("+{seconds:span} → {now:clock}", "+{seconds:span} → {now:clock}"),
    "move.left": (
        "Stopped by the encounter, with {left:span} left",
        "Прервано встречей. Оставшееся время: {left:span}",
    ),
    "move.no_checks": ("No wandering checks fell due", "Проверок на блуждающих чудовищ не было"),
    "move.check": ("{at}: {dice} vs {target}, {found}", "{at}: {dice} против {target}, {found}"),
    "move.present": ("encounter", "встреча"),
    "move.absent": ("nothing", "никого"),
    "move.reaction": ("Reaction: {outcome}, {how}", "Реакция: {outcome}, {how}"),
    "move.no_table": (
        "This area has no table, so the monsters are your choice",
        "У зоны нет таблицы, так что чудовищ выбираете вы",
    ),
    "notice.undone": (
        "Took back {seconds:span}. It is {now:clock}",
        "Часы переведены назад (−{seconds:span}). Сейчас: {now:clock}",
    ),
    "notice.timer_ended": ("Ran out at {at:clock}", "Время вышло: {at:clock}"),
    "notice.timer_stopped": ("Ended early at {at:clock}", "Завершено досрочно: {at:clock}"),
    "notice.condition": ("Now in force: {condition}", "Теперь действует: {condition}"),
    "notice.condition_cleared": ("Cleared: {condition}", "Снято: {condition}"),
    "condition.any": ("{value:signed} {kind:modifier}{reason}", "{value:signed} {kind:modifier}{reason}"),
    "condition.only": (
        "{value:signed} {kind:modifier}{reason}, only for {only}",
        "{value:signed} {kind:modifier}{reason}, только для: {only}",
    ),
    "condition.on": ("{condition}, on {name}", "{condition}, персонаж: {name}"),
    "condition.on_party": ("{condition}, on the party", "{condition}, на весь отряд"),
    "condition.on_nobody": ("{condition}, on a removed character", "{condition}, персонаж удалён"),
    "condition.in": ("{condition}, in “{area}”", "{condition}, в зоне «{area}»"),
    "condition.until": ("{condition}, until {at:clock}", "{condition}, срок: {at:clock}"),
    "action.take_back": ("Take back", "Вернуть"),
    "notice.area_defined": (
        "“{area}” is ready, but the party isn't in it.\n{rules}",
        "Зона «{area}» готова, но отряд в неё ещё не вошёл.\n{rules}",
    ),
    "notice.area_here": ("“{area}” has changed.\n{rules}", "Зона «{area}» изменена.\n{rules}"),
    "notice.area_entered": ("The party enters “{area}”.\n{rules}", "Отряд входит в зону «{area}».\n{rules}"),
    "notice.area_new": (
        "The party enters a new area, “{area}”.\n{rules}",
        "Отряд входит в новую зону «{area}».\n{rules}",
    ),
    "notice.area_left": (
        "The party is in no area, so there are no wandering checks",
        "Отряд покинул зону: проверок на блуждающих чудовищ не будет",
    ),
    "notice.area_removed": ("“{area}” is removed", "Зона «{area}» удалена"),
    "area.quiet": ("No wandering checks.", "Проверок на блуждающих чудовищ нет."),
    "area.checks": (
        "Monsters on {target} or less.{every}{noise}{rounds} {table}",
        "Чудовища появляются, если выпадет {target} или меньше.{every}{noise}{rounds} {table}",
    ),
    "area.every": (
        " A check every {every:each}: {chance:percent} an hour. At rest, every {rest:each}.",
        " Проверка раз в {every:each}, шанс встречи за час — {chance:percent}."
        " На отдыхе — раз в {rest:each}.",
    ),
    "area.every_awake": (
        " A check every {every:each}: {chance:percent} an hour. None at rest.",
        " Проверка раз в {every:each}, шанс встречи за час — {chance:percent}. На отдыхе проверок нет.",
    ),
    "area.on_noise": (" A check on every noise.", " Проверка при каждом шуме."),
    "area.rounds": (
        " In combat, a check every {n:round|rounds}.",
        " В бою — проверка раз в {n:раунд|раунда|раундов}.",
    ),
    "area.table": ("Table: {table}.", "Таблица: {table}."),
    "area.no_table": ("No table.", "Таблицы нет."),
    "notice.noise": (
        "{value:signed}. The next check is at {total:signed}",
        "{value:signed}. Всего к следующей проверке: {total:signed}",
    ),
    "notice.noise_named": (
        "{value:signed} ({name:noise}). The next check is at {total:signed}",
        "{value:signed} ({name:noise}). Всего к следующей проверке: {total:signed}",
    ),
    "notice.noise_cleared": ("No noise counts for the next check", "На следующую проверку шум не влияет"),
    "notice.tied": ("The scene “{scene}” is tied to “{area}”", "Сцена «{scene}» привязана к зоне «{area}»"),
    "notice.untied": ("The scene “{scene}” is tied to no area", "Сцена «{scene}» не привязана к зоне"),
    "notice.held": (
        "Time jumped by {seconds:span}, which would make {n:check|checks}.\n"
        "Was the party in the area all that time? Say catchup to roll them, or catchup skip.",
        "Скачок времени: {seconds:span}, а это {n:проверка|проверки|проверок}.\n"
        "Отряд всё это время был в зоне? Если да, наберите «наверстать», если нет — «наверстать пропустить».",
    ),
    "notice.held_dropped": ("Skipped {n:check|checks}", "Пропущено проверок: {n}"),
    "notice.forgotten": ("Forgotten: {names}", "Забыто: {names}"),
    "bad_line.repeating": (
        "This would be rolled only once. To repeat it, start a timer: every {every} Poison: damage {dice}. "
        "If the words are just a name, put them in quotes.",
        "Так бросок будет сделан лишь один раз. Чтобы он повторялся, запустите таймер: "
        "каждые {every} Яд: урон {dice}. Если это просто название, возьмите его в кавычки.",
    ),
    "bad_line.duration": with_example(
        "“{text}” is no length of time. Give a number and its unit.",
        "«{text}» — не отрезок времени. Укажите число и единицу.",
    ),
    "bad_line.signed_time": with_example(
        "Give the time with no sign, and a modifier with its reason. To go back, say undo.",
        "Время пишется без знака, а модификатор — с причиной. Вернуться назад можно командой «отменить».",
    ),
    "bad_line.area_option": with_example("{option:area_option}", "{option:area_option}"),
    "area_option.table": (
        "After “table” give its name, or none.",
        "После «таблица» нужно название или «нет».",
    ),
    "area_option.target": ("After “target” give a whole number.", "После «цель» нужно целое число."),
    "area_option.on_noise": ("After “noise” say on or off.", "После «шум» нужно «да» или «нет»."),
    "area_option.rounds": ("After “rounds” give a number, or none.", "После «раунды» нужно число или «нет»."),
    "bad_line.skip": with_example(
        "Skipping makes no checks, so it takes only a time.", "При пропуске проверок нет, нужно лишь время."
    ),
    "bad_line.one_modifier": with_example(
        "Give one modifier, with its sign.", "Укажите один модификатор со знаком."
    ),
    "against_rules.condition_kind": (
        "A condition needs one of these kinds after its number: {kinds:word}. "
        "For example: condition -2 will temple",
        "После числа в условии нужен один из видов: {kinds:word}. Например: условие -2 воля храм",
    ),
    "not_allowed.show_time": (
        "Wandering checks are always secret, and players see the time anyway. Give the command alone.",
        "Проверки на чудовищ всегда тайные, а время игроки видят и так. Начните строку с самой команды.",
    ),
    "not_allowed.show_condition": (
        "Only will and success conditions can be public. The others bear on secret rolls.",
        "Открытыми бывают только условия воли и успеха. Остальные влияют на тайные броски.",
    ),
    "not_found.area": ("There is no area “{name}”. {hint}", "Зоны «{name}» нет. {hint}"),
    "hint.area": ("Say areas for the list.", "Список покажет команда «зоны»."),
    "not_found.condition": ("There is no condition “{name}”. {hint}", "Условия «{name}» нет. {hint}"),
    "hint.condition": ("Say status for the list.", "Список покажет команда «статус»."),
    "not_found.timer": ("There is no timer “{name}”. {hint}", "Таймера «{name}» нет. {hint}"),
    "hint.timer": ("Say status for the list.", "Список покажет команда «статус»."),
    "not_found.memory": (
        "“{name}” isn't remembered here. {hint}",
        "Для «{name}» в этой зоне ничего не записано. {hint}",
    ),
    "hint.memory": ("Say remembered for the list.", "Список покажет команда «память»."),
    "not_found.area_near": (
        'There is no area “{name}”. Did you mean: {names}? To make a new one: area "{name}" no checks',
        'Зоны «{name}» нет. Может быть: {names}? Чтобы создать новую: зона "{name}" без проверок',
    ),
    "not_found.noise": (
        "There is no noise “{name}”. Use one of {names:noise}, or a number: noise +2 singing",
        "Шума «{name}» нет. Выберите один из этих: {names:noise} — или укажите число: шум +2 пение",
    ),
    "not_found.move": (
        "There is no move of the clock to take back.",
        "Отменять нечего: более ранних переводов часов не осталось.",
    ),
    "not_found.held": ("No jump of time is waiting.", "Отложенных скачков времени нет."),
    "not_found.scene": (
        "Foundry hasn't reported an active scene. Connect it, and activate one.",
        "Foundry не сообщил об активной сцене. Подключите его и активируйте сцену.",
    ),
    "not_found.conditions": ("No conditions are in force.", "Действующих условий нет."),
    "not_found.memories": (
        "Nothing is remembered in this area.",
        "В этой зоне ещё ничего не запомнено.",
    ),
    "conflict.timers": (
        "Several timers are called “{name}”. Use the End button of the one that you mean.",
        "Таймеров «{name}» несколько. Нажмите «Завершить» у нужного.",
    ),
    "limit.checks": (
        "That would make {count:check|checks}, and one move may make {most}. To make none, use skip.",
        "Это {count:проверка|проверки|проверок}, а за раз можно не больше {most}. "
        "Чтобы обойтись без проверок, воспользуйтесь командой «пропустить».",
    ),
    "limit.held": (
        "That would make {count:check|checks}, and one move may make {most}. Say catchup skip.",
        "Это {count:проверка|проверки|проверок}, а за раз можно не больше {most}. "
        "Наберите «наверстать пропустить».",
    ),
    "limit.clock": (
        "The clock can't run that far. Use a shorter time.",
        "На такой срок часы не рассчитаны. Укажите меньший.",
    ),
    "limit.rooms": (
        "At most {most} rooms can be rolled at once.",
        "За раз можно заполнить не больше {most} комнат.",
    ),
    "limit.timers": (
        "You have {most} timers running. Ask the GM to end some.",
        "У вас уже {most} таймеров. Попросите ведущего завершить лишние.",
    ),
    "state.timer": ("{label}: {left:span} left", "{label}: ещё {left:span}"),
    "state.locked": ("Locked, Lockpicking {modifier:signed}", "Заперта, Взлом {modifier:signed}"),
    "state.no_area": ("In no area: no wandering checks", "Зона не выбрана: проверок на чудовищ нет"),
    "state.no_checks": ("No checks by the clock here", "Проверок по времени здесь нет"),
    "state.outlook": (
        "Next check in {next:span} · {chance:percent} an hour",
        "До проверки {next:span} · {chance:percent} за час",
    ),
    "state.held": (
        "Foundry's time jumped by {seconds:span}, which would make {n:wandering check|wandering checks}. "
        "Was the party in the area all that time?",
        "Скачок времени в Foundry: {seconds:span}, а это {n:проверка|проверки|проверок} на чудовищ. "
        "Отряд всё это время был в зоне?",
    ),
    "action.end": ("End", "Завершить"),
    "action.clear": ("Clear", "Снять"),
    "action.enter": ("Enter", "Войти"),
    "action.leave": ("Leave", "Выйти"),
    "action.forget": ("Forget", "Забыть"),
    "action.catch_up": ("Yes, roll them", "Да, бросить"),
    "action.skip_checks": ("No, skip them", "Нет, пропустить"),
    "noise.quiet": ("quiet", "тишина"),
    "noise.argument": ("argument", "спор"),
    "noise.bash": ("bash", "грохот"),
    "noise.battle": ("battle", "бой"),
    "noise.explosion": ("explosion", "взрыв"),
    "kind.clock": ("Clock", "Часы"),
    "kind.watch": ("Watches", "Дозор"),
    "move.left_by_timer": (
        "Stopped by a timer ({names}), with {left:span} left",
        "Прервано таймером ({names}). Оставшееся время: {left:span}",
    ),
    "move.awake": ("On watch: {names}", "В дозоре: {names}"),
    "notice.undone_noise": ("Took back the noise and its check", "Шум и его проверка отменены"),
    "notice.clock_day": (
        "It is {now:clock}, daytime.\nDawn is at {dawn:time}, and dusk at {dusk:time}.",
        "Сейчас {now:clock}, светло.\nРассвет в {dawn:time}, закат в {dusk:time}.",
    ),
    "notice.clock_night": (
        "It is {now:clock}, night.\nDawn is at {dawn:time}, and dusk at {dusk:time}.",
        "Сейчас {now:clock}, ночь.\nРассвет в {dawn:time}, закат в {dusk:time}.",
    ),
    "notice.watches": ("{watches}", "{watches}"),
    "notice.no_watches": ("Nobody keeps watch", "Дозор не выставляется"),
    "watch.order": ("{names}\nEach watch lasts {seconds:span}.", "{names}\nДлина смены: {seconds:span}."),
    "conflict.watch_away": (
        "All of those characters are away, so none can keep watch.",
        "Все эти персонажи отсутствуют, и стоять в дозоре некому.",
    ),
    "action.perception": ("Perception: {names}", "Восприятие: {names}"),
    "action.resume": ("Resume: {left:span} left", "Продолжить: ещё {left:span}"),
    "bad_line.time_of_day": (
        "“{text}” is no time of day. Say 06:30, 9 pm, noon, midnight, dawn or dusk.",
        "«{text}» — не время суток. Можно так: 06:30, 9 вечера, полдень, полночь, рассвет или закат.",
    ),
    "against_rules.no_day": (
        "Dawn and dusk can't be at the same time.",
        "Рассвет и закат не могут наступать в одно время.",
    ),
    "not_found.paused": (
        "No stopped rest or wait is left to resume.",
        "Продолжать нечего: прерванного отдыха или ожидания нет.",
    ),
    "conflict.not_paused": (
        "That move can't be resumed: it has gone on since, or too much time has passed.",
        "Продолжить это уже нельзя: либо оно уже продолжено, либо прошло слишком много времени.",
    ),
    "state.last_move": ("{move}, {seconds:span}", "{move}, {seconds:span}"),
    "notice.timer_started": (
        "Every {every:each}, {times}.\nIt first falls due at {at:clock}.",
        "Раз в {every:each}, {times}.\nПервый раз: {at:clock}.",
    ),
    "timer.times": ("{n:time|times}", "{n:цикл|цикла|циклов}"),
    "timer.endless": ("until it is ended", "пока его не завершат"),
    "timer.cycle": ("Cycle {n}", "Цикл {n}"),
    "timer.cycles": ("Cycles {first}–{n}", "Циклы {first}–{n}"),
    "timer.of": ("{cycle} of {n}", "{cycle} из {n}"),
    "notice.timer_cycle": ("{cycle}\nFell due at {at:clock}", "{cycle}\nВремя: {at:clock}"),
    "notice.timer_last": ("{cycle}\nRan out at {at:clock}", "{cycle}\nВремя вышло: {at:clock}"),
    "notice.timer_renewed": (
        "Renewed: {seconds:span}, until {at:clock}",
        "Запущен заново ({seconds:span}). Срок: {at:clock}",
    ),
    "state.cycle": ("{label}, cycle {cycle}", "{label}, цикл {cycle}"),
    "state.cycle_of": ("{label}, cycle {cycle} of {cycles}", "{label}, цикл {cycle} из {cycles}"),
    "action.renew": ("Renew", "Возобновить"),
    "action.line": ("{line}", "{line}"),
    "bad_line.no_cycle": (
        "That time is over before the timer first falls due. Give a longer one, or a count such as x6.",
        "Этот срок истечёт раньше, чем таймер сработает. Укажите больший срок или число циклов, например х6.",
    ),
    "bad_line.timer_line": ("In the timer's line “{line}”: {cause}", "В строке таймера «{line}»: {cause}"),
    "bad_line.nested_timer": (
        "A timer's line can't start a timer with lines of its own.",
        "Строка таймера не может запускать таймер с собственными строками.",
    ),
    "limit.timer_lines": (
        "A timer may have {most} lines at most.",
        "У таймера может быть не больше {most} строк.",
    ),
    "conflict.timer_running": ("That timer is running already.", "Этот таймер уже идёт."),
    "conflict.timer_over": ("That timer is no longer running.", "Этот таймер уже не идёт."),
    "conflict.timer_struck": (
        "The roll that started that timer has been struck.",
        "Бросок, запустивший этот таймер, вычеркнут.",
    ),
    "notice.condition_waits": (
        "In force when the party is there: {condition}",
        "Начнёт действовать, когда отряд войдёт: {condition}",
    ),
    "notice.condition_ended": ("Ran out: {condition}", "Срок истёк: {condition}"),
    "note.in_area": (
        "It holds only in “{area}”. Players aren't told that",
        "Действует только в зоне «{area}». Игрокам это не сообщается",
    ),
    "note.scope_near": (
        "“{text}” was read as part of the reason, so it limits nothing. Did you mean: {names}?",
        "Слова «{text}» поняты как часть причины и ничего не ограничивают. Может быть: {names}?",
    ),
    "note.scope_unknown": (
        "“{text}” names no area or character, so it was read as part of the reason",
        "«{text}» — не зона и не персонаж, поэтому эти слова поняты как часть причины",
    ),
    "bad_line.two_scopes": (
        "A condition can't be both “{first}” and “{second}”. Set one for each.",
        "Условие не может быть сразу «{first}» и «{second}». Задайте два отдельных.",
    ),
    "conflict.condition_over": ("That condition is no longer in force.", "Это условие уже не действует."),
    "notice.taken_back": ("Taken back\n{what}", "Отменено\n{what}"),
    "conflict.no_take_back": (
        "That card removed nothing. To take back the last move, say undo alone.",
        "Эта карточка ничего не удаляла. Чтобы отменить перевод часов, наберите просто «отменить».",
    ),
    "conflict.taken_back": ("That has been taken back already.", "Это уже отменено."),
    "conflict.take_back": (
        "It can't come back, since another of its name has taken its place. Remove that one first.",
        "Вернуть нельзя: его место уже занято другим с тем же названием. Сначала удалите новое.",
    ),
    "conflict.moved_on": (
        "The party has moved on since. Choose its area from the list.",
        "С тех пор отряд перешёл в другое место. Выберите зону из списка.",
    ),
    "conflict.area_gone": (
        "Its area has been removed since. Take that back first.",
        "Нужная зона с тех пор удалена. Сначала верните её.",
    ),
    "notice.area_renamed": ("“{area}” is now “{name}”", "Зона «{area}» теперь называется «{name}»"),
    "conflict.area_name": ("There is an area “{name}” already.", "Зона «{name}» уже есть."),
    "bad_line.area_rename": (
        'Give both names, in quotes if need be: area rename "crypt" to "Way to the Tomb"',
        'Укажите оба названия, если нужно — в кавычках: зона переименовать "склеп" в "Вход в гробницу"',
    ),
    "area.night": ("{day} By night: {night}", "{day} Ночью: {night}"),
    "area.rest_alone": (
        " A check only at rest, every {rest:each}.",
        " Проверка только на отдыхе, раз в {rest:each}.",
    ),
    "area.scattered": (
        "{every} Each comes at a random time within its period.",
        "{every} Время каждой проверки в её промежутке случайно.",
    ),
    "state.missing_table": ("There is no table “{names}” now.", "Таблицы «{names}» больше нет."),
    "notice.forgotten_many": ("Forgotten: {names} and {n} more", "Забыто: {names} и ещё {n}"),
    "odds.settled": (
        "Settled: {answer}. It is remembered in this area, so no dice will be rolled.",
        "Уже решено: {answer}. Ответ запомнен в этой зоне, и броска не будет.",
    ),
}
