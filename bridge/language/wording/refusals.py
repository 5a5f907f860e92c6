"""Why a line was refused, and what to do about it."""


def _example(english: str, russian: str) -> tuple[str, str]:
    return english + " For example: {verb:example}", russian + " Например: {verb:example}"


_LINES = {
    "bad_line.empty": (
        "The line is empty. Try 3d or check 12 Stealth, or say help.",
        "Строка пуста. Попробуйте «3к» или «успех 12 Скрытность» либо наберите «справка».",
    ),
    "bad_line.verb": (
        "“{word}” is neither a command nor dice. {hint}",
        "«{word}» — не команда и не кости. {hint}",
    ),
    "bad_line.quote": (
        "A quote is never closed: {text}. Add the closing one.",
        "Кавычка не закрыта: {text}. Добавьте закрывающую.",
    ),
    "bad_line.count": _example(
        "“{text}” must be a whole number from 1 up.", "Вместо «{text}» нужно целое число от 1."
    ),
    "bad_line.name": _example("A name is missing.", "Не хватает имени или названия."),
    "bad_line.extra": _example("“{text}” doesn't belong here.", "«{text}» здесь лишнее."),
    "bad_line.modifier": (
        "“{text}” is no modifier. Write a sign, a whole number, a space and the reason: -2 dark.",
        "«{text}» — не модификатор. Нужны знак, целое число, пробел и причина: -2 темнота.",
    ),
    "bad_line.duration": _example(
        "“{text}” is no length of time. Give a number and its unit.",
        "«{text}» — не отрезок времени. Укажите число и единицу.",
    ),
    "bad_line.signed_time": _example(
        "Give the time with no sign, and a modifier with its reason. To go back, say undo.",
        "Время пишется без знака, а модификатор — с причиной. Вернуться назад можно командой «отменить».",
    ),
    "bad_line.faces": (
        "After “=” give the faces of your dice (= 3 4 5) or their sum (= 12), and nothing more.",
        "После «=» укажите выпавшие грани (= 3 4 5) или их сумму (= 12), и больше ничего.",
    ),
    "bad_line.target": _example(
        "This roll needs a whole number to roll against.", "Нужно целевое значение: целое число."
    ),
    "bad_line.dashed": (
        "In “{text}”, is {number} the skill or a penalty? Put the skill first, and a space before a penalty.",
        "В «{text}» число {number} — умение или штраф? Умение поставьте первым, а перед штрафом — пробел.",
    ),
    "bad_line.stray": (
        "“{text}” wouldn't count where it stands. Write a modifier after a space, as in Stealth -2 dark, "
        "and put all dice at the start. If it is only a name, put it in quotes.",
        "«{text}» на этом месте в расчёт не войдёт. Модификатор пишется через пробел: Скрытность -2 темнота, "
        "а все кости — в начале. Если это просто название, возьмите его в кавычки.",
    ),
    "bad_line.late_visibility": (
        "To choose who sees the roll, start the line with “{word}”. If it is part of a name, use quotes.",
        "Чтобы выбрать, кто увидит бросок, начните строку со слова «{word}». "
        "Если это часть названия, возьмите его в кавычки.",
    ),
    "bad_line.dungeon_turns": (
        "An effect counts turns as seconds of combat. Give dungeon turns in minutes: effect 1d×10 minutes.",
        "В эффекте ход — это секунда боя. Ходы подземелья укажите в минутах: эффект 1к×10 минут.",
    ),
    "bad_line.two_targets": _example(
        "A roll with two sides is a contest.", "Бросок с двумя сторонами — это состязание."
    ),
    "bad_line.sides": _example(
        "A contest has two sides, with “vs” between them.", "Нужны две стороны и слово «против»."
    ),
    "bad_line.dice": _example("Give the dice first.", "Сначала укажите кости."),
    "bad_line.damage_type": (
        "“{text}” is no damage type. Use one of {types:damage}, and put any label after it.",
        "«{text}» — не тип урона. Укажите один из этих: {types:damage}; подпись ставится после типа.",
    ),
    "bad_line.area_option": _example("{option:area_option}", "{option:area_option}"),
    "area_option.table": (
        "After “table” give its name, or none.",
        "После «таблица» нужно название или «нет».",
    ),
    "area_option.target": ("After “target” give a whole number.", "После «цель» нужно целое число."),
    "area_option.on_noise": ("After “noise” say on or off.", "После «шум» нужно «да» или «нет»."),
    "area_option.rounds": ("After “rounds” give a number, or none.", "После «раунды» нужно число или «нет»."),
    "bad_line.id": (
        "This needs an entry's id. Use the button on its card.",
        "Нужен идентификатор записи. Воспользуйтесь кнопкой на её карточке.",
    ),
    "bad_line.skip": _example(
        "Skipping makes no checks, so it takes only a time.", "При пропуске проверок нет, нужно лишь время."
    ),
    "bad_line.one_modifier": _example(
        "Give one modifier, with its sign.", "Укажите один модификатор со знаком."
    ),
    "bad_line.order": _example("End with high, low or none.", "В конце нужно «больше», «меньше» или «нет»."),
    "bad_line.two_visibilities": (
        "Say once who sees it: public, private, blind, secret, or to PLAYER.",
        "Укажите, кто это увидит, один раз: открыто, лично, вслепую, тайно или «для» и имя игрока.",
    ),
    "bad_line.late_whisper": (
        "Everyone would see this. To whisper it, start the line with “to {name}”; or else with “public”.",
        "Это увидят все. Чтобы бросить лично, начните строку с «для {name}», а иначе — со слова «открыто».",
    ),
    "bad_line.visibility": _example(
        "You can't choose who sees this command like that.", "Для этой команды так выбрать видимость нельзя."
    ),
    "bad_line.roll": _example("A roll must follow.", "Дальше должен идти бросок."),
    "bad_line.answer_number": (
        "The GM gave no number, so answer with your own skill or self-control number.",
        "Ведущий не назвал число: укажите в ответе своё умение или значение владения собой.",
    ),
    "bad_line.formula": (
        "The dice can't be read after “{before}”, at “{rest}”. Write them as 3d, 1d+1, 2d×5 or d20.",
        "Не удаётся прочесть кости после «{before}», на месте «{rest}». Пишите так: 3к, 1к+1, 2к×5 или к20.",
    ),
    "bad_line.formula_unfinished": (
        "The dice stop short after “{before}”. Finish them, as in 2d×5 or (1d+1)*10.",
        "Формула обрывается после «{before}». Допишите её, например: 2к×5 или (1к+1)*10.",
    ),
    "bad_line.formula_missing": (
        "“{rest}” isn't dice. Write them as 3d, 1d+1, 2d×5 or d20.",
        "«{rest}» — не кости. Пишите так: 3к, 1к+1, 2к×5 или к20.",
    ),
    "bad_line.no_dice": (
        "“{dice}” rolls nothing. Give at least one die, with at least one side.",
        "«{dice}» — бросать нечего. Нужна хотя бы одна кость хотя бы с одной гранью.",
    ),
    "bad_line.division_by_zero": (
        "That could divide by zero, since “{divisor}” can be 0.",
        "Возможно деление на ноль: «{divisor}» может дать 0.",
    ),
}

_RULES = {
    "against_rules.modifier": (
        "{roll:kind} takes no “{kind:word}” modifier. It takes only these: {kinds:word}.",
        "{roll:kind}: модификатор вида «{kind:word}» не подходит. Подходят только: {kinds:word}.",
    ),
    "word.none": ("no kind", "без вида"),
    "word.success": ("success", "успех"),
    "word.will": ("will", "воля"),
    "word.time": ("time", "время"),
    "word.noise": ("noise", "шум"),
    "word.reaction": ("reaction", "реакция"),
    "word.favor": ("favor", "удача"),
    "against_rules.effect_modifier": (
        "An effect roll borrows no modifiers. Write any change into its dice: effect 2d+1 HP.",
        "К броску эффекта модификаторы не применяются. Впишите поправку в сами кости: эффект 2к+1 ЕЖ.",
    ),
    "against_rules.door_modifier": (
        "A door is always 1d−5, with no modifiers. Roll it without them.",
        "Дверь — это всегда 1к−5 без модификаторов. Бросьте без них.",
    ),
    "against_rules.unasked": (
        "Reaction modifiers count for an appearance only when the heroes ask for someone. "
        "If they did: appear 6 asked guide +3 reaction.",
        "Модификаторы реакции влияют на появление, только когда герои сами кого-то зовут. "
        "Если так: появление 6 просят проводник +3 реакция.",
    ),
    "against_rules.control_number": (
        "A self-control number is from 6 to 15 (usually 6, 9, 12 or 15), not {number}. "
        "Give any penalty as a modifier.",
        "Значение владения собой — от 6 до 15 (обычно 6, 9, 12 или 15), а не {number}. "
        "Штраф укажите модификатором.",
    ),
    "against_rules.target_too_low": (
        "The target comes to {target}. Below 3 there is no roll, except for a defence.",
        "Цель получается {target}. Ниже 3 бросать нельзя, если только это не защита.",
    ),
    "against_rules.divisor": ("An armour divisor must be above 0.", "Делитель брони должен быть больше 0."),
    "against_rules.face": (
        "A die with {sides:side|sides} can't show {face}.",
        "На кости к{sides} не может выпасть {face}.",
    ),
    "against_rules.sum": (
        "These dice add up to between {low} and {high}, not {total}. Give their sum before any adds.",
        "Сумма этих костей — от {low} до {high}, а не {total}. Укажите её без прибавок.",
    ),
    "against_rules.face_count": (
        "This roll has {needed:die|dice}, and you gave {given:number|numbers}. Give each face.",
        "В этом броске {needed:кость|кости|костей}, а у вас {given:число|числа|чисел}. Укажите каждую грань.",
    ),
    "against_rules.positional": (
        "“{table}” reads each die on its own, so it takes no modifiers.",
        "В таблице «{table}» каждая кость читается отдельно, поэтому модификаторов у неё нет.",
    ),
    "against_rules.unordered": (
        "“{table}” has no order, so favor has no direction. "
        'Give a plain modifier, or say: better "{table}" high',
        "Таблица «{table}» не упорядочена: неясно, в какую сторону сдвигает удача. "
        'Укажите простой модификатор или задайте порядок: лучше "{table}" больше',
    ),
    "against_rules.condition_kind": (
        "A condition needs one of these kinds after its number: {kinds:word}. "
        "For example: condition -2 will temple",
        "После числа в условии нужен один из видов: {kinds:word}. Например: условие -2 воля храм",
    ),
    "against_rules.ask_entered": (
        "A request can't come with its dice already rolled. Enter them with the answer.",
        "Выпавшие кости вводят в ответе, а не в просьбе.",
    ),
    "against_rules.open_remembering": (
        "“{table}” can't be open: drawing without replacement would tell of secret draws ({names}).",
        "Таблицу «{table}» открыть нельзя: выбор без возврата выдал бы тайные броски ({names}).",
    ),
    "against_rules.open_missing": (
        "“{table}” can't be open while it leads to a table that is missing.",
        "Таблицу «{table}» нельзя открыть, пока она ссылается на отсутствующую таблицу.",
    ),
    "against_rules.open_closed": (
        "“{table}” leads to tables that are hidden. Open these first: {names}.",
        "Таблица «{table}» ссылается на скрытые таблицы. Сначала откройте их: {names}.",
    ),
    "against_rules.reset": (
        "“{table}” puts every row back anyway, so there is nothing to reset.",
        "В таблице «{table}» строки и так возвращаются, сбрасывать нечего.",
    ),
}

_NOT_ALLOWED = {
    "not_allowed.gm_only": (
        "Only the GM may do that. Say help to see what you can do.",
        "Это может только ведущий. Наберите «справка», чтобы узнать, что доступно вам.",
    ),
    "not_allowed.appear": (
        "Appearance rolls are the GM's alone, and always secret. Ask the GM whether it is there.",
        "Броски появления делает только ведущий и всегда в тайне. Спросите ведущего, есть ли это здесь.",
    ),
    "not_allowed.trap": (
        "Only the GM rolls the effect of a trap or a curse, and in secret.",
        "Эффект ловушки или проклятия бросает только ведущий, и в тайне.",
    ),
    "not_allowed.unasked": (
        "{kind:kind} is the GM's roll. You may make it when the GM asks you to.",
        "{kind:kind} — бросок ведущего. Вы можете сделать его, когда ведущий попросит.",
    ),
    "not_allowed.table_modifier": (
        "Only the GM may shift a table roll. Roll it without modifiers.",
        "Сдвигать бросок по таблице может только ведущий. Бросьте без модификаторов.",
    ),
    "not_allowed.entered": (
        "In this campaign only the GM enters physical dice. Leave out “=” and the numbers after it.",
        "В этой кампании настоящие кости вводит только ведущий. Уберите «=» и числа после него.",
    ),
    "not_allowed.own_number": (
        "This request needs no number from you. Answer without one.",
        "Здесь своё число называть не нужно. Ответьте без него.",
    ),
    "not_allowed.show_trap": (
        "A trap's or a curse's effect is rolled in secret. Roll it so, and reveal it afterwards if you like.",
        "Эффект ловушки или проклятия бросают только в тайне. Потом бросок можно раскрыть.",
    ),
    "not_allowed.show_appear": (
        "An appearance roll is always secret. Roll it so, and reveal its outcome if you like.",
        "Бросок появления всегда тайный. Потом можно раскрыть его итог.",
    ),
    "not_allowed.show_time": (
        "Wandering checks are always secret, and players see the time anyway. Give the command alone.",
        "Проверки на чудовищ всегда тайные, а время игроки видят и так. Начните строку с самой команды.",
    ),
    "not_allowed.show_condition": (
        "Only will and success conditions can be public. The others bear on secret rolls.",
        "Открытыми бывают только условия воли и успеха. Остальные влияют на тайные броски.",
    ),
}

_NOT_FOUND = {
    "hint.nearest": ("Did you mean: {names}?", "Может быть: {names}?"),
    "hint.verb": ("Say help for the list.", "Список команд покажет «справка»."),
    "not_found.player": ("There is no player “{name}”. {hint}", "Игрока «{name}» нет. {hint}"),
    "hint.player": (
        "Check the name, and that they have joined.",
        "Проверьте имя и то, что игрок уже за столом.",
    ),
    "hint.seated": ("At the table: {names}.", "За столом: {names}."),
    "not_found.table": ("There is no table “{name}”. {hint}", "Таблицы «{name}» нет. {hint}"),
    "hint.table": ("Say tables for the list.", "Список покажет команда «таблицы»."),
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
    "not_found.players": (
        "No players have joined yet. Invite one: invite Anna",
        'Игроков пока нет. Пригласите кого-нибудь: пригласить "Анна"',
    ),
    "not_found.entry": (
        "There is no such entry. Use the button on its card.",
        "Такой записи нет. Воспользуйтесь кнопкой на её карточке.",
    ),
    "not_found.request": (
        "No such request is waiting. It may have been answered or cancelled.",
        "Такой просьбы нет. Возможно, на неё уже ответили или её отменили.",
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
        "В этой зоне ещё нет запомненных дверей и комнат.",
    ),
}

_CONFLICTS = {
    "conflict.players": (
        "“{name}” could be any of these: {seats}. Name one by the text in its brackets.",
        "Под имя «{name}» подходят несколько игроков: {seats}. Вместо имени напишите то, что в скобках.",
    ),
    "conflict.namesakes": (
        "More than one player is called “{name}”. Ask the GM to tell them apart.",
        "Имя «{name}» носят несколько игроков. Попросите ведущего дать им разные имена.",
    ),
    "conflict.invite": (
        'Is “{name}” the same player as {names}? Give that name exactly, or quote a new one: invite "{name}"',
        "«{name}» — тот же игрок, что и {names}? Укажите имя точно или возьмите новое в кавычки: "
        'пригласить "{name}"',
    ),
    "conflict.already_public": ("Everyone sees that entry already.", "Эту запись и так видят все."),
    "conflict.already_revealed": ("That has been revealed already.", "Это уже раскрыто."),
    "conflict.already_struck": ("That entry has been struck out.", "Эта запись уже вычеркнута."),
    "conflict.not_revealable": (
        "That entry has no roll to reveal.",
        "В этой записи нет броска, раскрывать нечего.",
    ),
    "conflict.no_monsters": (
        "That entry has no wandering monsters.",
        "В этой записи нет блуждающих чудовищ.",
    ),
    "conflict.not_a_roll": ("Only a roll can be struck out.", "Вычеркнуть можно только бросок."),
    "conflict.answer_for": (
        "Several players have yet to answer: {names}. Add “for” and a name.",
        "Ещё не ответили несколько игроков: {names}. Добавьте «за» и имя.",
    ),
    "conflict.not_waiting": (
        "That request isn't waiting for {name}.",
        "{name} уже не в числе тех, от кого ждут ответа.",
    ),
    "conflict.timers": (
        "Several timers are called “{name}”. Use the End button of the one that you mean.",
        "Таймеров «{name}» несколько. Нажмите «Завершить» у нужного.",
    ),
}

_LIMITS = {
    "limit.line": (
        "A line can have at most {most} characters.",
        "Строка слишком длинная: предел — {most} знаков.",
    ),
    "limit.name": (
        "A name can have at most {most} characters.",
        "Имя слишком длинное: предел — {most} знаков.",
    ),
    "limit.number": (
        "The number {number} is too big: at most {most} digits.",
        "Число {number} слишком велико: не больше {most} цифр.",
    ),
    "limit.dice": ("A line can roll at most {most} dice.", "Слишком много костей: предел — {most}."),
    "limit.sides": ("A die can have at most {most} sides.", "Слишком много граней: предел — {most}."),
    "limit.brackets": ("Brackets can go at most {most} deep.", "Слишком глубокие скобки: предел — {most}."),
    "limit.total": (
        "The total could be too big to count exactly. Use smaller numbers.",
        "Итог может оказаться слишком велик для точного счёта. Возьмите числа поменьше.",
    ),
    "limit.odds": (
        "The odds of {formula:dice} would take too long to work out. Try fewer dice or fewer sides.",
        "Шансы для {formula:dice} считать слишком долго. Возьмите меньше костей или граней.",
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
    "limit.entry": (
        "The result would be too long for one card. Ask for less at a time.",
        "Результат не поместится на одной карточке. Разбейте команду на части.",
    ),
}

WORDING = _LINES | _RULES | _NOT_ALLOWED | _NOT_FOUND | _CONFLICTS | _LIMITS
