"""Why a line was refused, and what to do about it."""

from bridge.language.wording.verbs import with_example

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
    "bad_line.count": with_example(
        "“{text}” must be a whole number from 1 up.", "Вместо «{text}» нужно целое число от 1."
    ),
    "bad_line.name": with_example("A name is missing.", "Не хватает имени или названия."),
    "bad_line.extra": with_example("“{text}” doesn't belong here.", "«{text}» здесь лишнее."),
    "bad_line.modifier": (
        "“{text}” is no modifier. Write a sign, a whole number, a space and the reason: -2 dark.",
        "«{text}» — не модификатор. Нужны знак, целое число, пробел и причина: -2 темнота.",
    ),
    "bad_line.faces": (
        "After “=” give the faces of your dice (= 3 4 5) or their sum (= 12), and nothing more.",
        "После «=» укажите выпавшие грани (= 3 4 5) или их сумму (= 12), и больше ничего.",
    ),
    "bad_line.target": with_example(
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
    "bad_line.withheld": (
        "Only a side of a contest or a resistance can be withheld. To show any other roll without its "
        "numbers, start the line with “outcome”.",
        "Утаить можно только сторону состязания или сопротивления. Чтобы показать другой бросок без чисел, "
        "начните строку со слова «итог».",
    ),
    "bad_line.late_visibility": (
        "To choose who sees the roll, start the line with “{word}”. If it is part of a name, use quotes.",
        "Чтобы выбрать, кто увидит бросок, начните строку со слова «{word}». "
        "Если это часть названия, возьмите его в кавычки.",
    ),
    "bad_line.two_targets": with_example(
        "A roll with two sides is a contest.", "Бросок с двумя сторонами — это состязание."
    ),
    "bad_line.two_numbers": (
        "Is {second} another target, or part of a name? For a roll each, use commas: "
        "{first}, {second} {label}. "
        'For a name, use quotes: {first} "{second} {label}".',
        "{second} — это ещё одна цель или часть названия? Для нескольких бросков нужны запятые: "
        "{first}, {second} {label}. Для названия — кавычки: {first} «{second} {label}».",
    ),
    "bad_line.rival_number": (
        "Is the target {target}, or the number in “{text}”? Give one target, first. For six "
        "rolls add x6, as in "
        "check 10 Per x6. For two sides use contest or resist. If it is only a name, put it in quotes.",
        "Цель — {target} или число из «{text}»? Укажите одну цель, в начале. Для шести бросков добавьте х6: "
        "успех 10 Восприятие х6. Для двух сторон есть «состязание» и «сопротивление». "
        "Если это просто название, возьмите его в кавычки.",
    ),
    "bad_line.without_reason": (
        "Here “without {name}” would only be the reason for {value:signed}. To leave that condition out, "
        'write: {value:signed} without "{name}". If it is the reason, word it another way.',
        "Здесь «без {name}» стало бы лишь причиной для {value:signed}. Чтобы не учитывать это условие, "
        "напишите: {value:signed} без «{name}». Если это причина, назовите её иначе.",
    ),
    "bad_line.only_rolls": (
        "“outcome” and “once” go before a roll: outcome check 13 Axe, or once reaction Gorm.",
        "«итог» и «однажды» ставятся перед броском: итог успех 13 Топор или однажды реакция Горм.",
    ),
    "bad_line.sides": with_example(
        "This roll has two sides, with “vs” between them.", "Нужны две стороны и слово «против»."
    ),
    "bad_line.dice": with_example("Give the dice first.", "Сначала укажите кости."),
    "bad_line.two_visibilities": (
        "Say once who sees it: public, private, blind, secret, or to PLAYER.",
        "Укажите, кто это увидит, один раз: открыто, лично, вслепую, тайно или «для» и имя игрока.",
    ),
    "bad_line.late_whisper": (
        "Everyone would see this. To whisper it, start the line with “to {name}”; or else with “public”.",
        "Это увидят все. Чтобы бросить лично, начните строку с «для {name}», а иначе — со слова «открыто».",
    ),
    "bad_line.visibility": with_example(
        "You can't choose who sees this command like that.", "Для этой команды так выбрать видимость нельзя."
    ),
    "bad_line.roll": with_example("A roll must follow.", "Дальше должен идти бросок."),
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
    "not_allowed.show_trap": (
        "A trap's or a curse's effect is rolled in secret. Roll it so, and reveal it afterwards if you like.",
        "Эффект ловушки или проклятия бросают только в тайне. Потом бросок можно раскрыть.",
    ),
    "not_allowed.show_appear": (
        "An appearance roll is always secret. Roll it so, and reveal its outcome if you like.",
        "Бросок появления всегда тайный. Потом можно раскрыть его итог.",
    ),
}

_NOT_FOUND = {
    "hint.nearest": ("Did you mean: {names}?", "Может быть: {names}?"),
    "hint.verb": ("Say help for the list.", "Список команд покажет «справка»."),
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
    "limit.repeats": ("One card can hold at most {most} rolls.", "Слишком много бросков: предел — {most}."),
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
    "limit.entry": (
        "The result would be too long for one card. Ask for less at a time.",
        "Результат не поместится на одной карточке. Разбейте команду на части.",
    ),
}

WORDING = _LINES | _RULES | _NOT_ALLOWED | _NOT_FOUND | _LIMITS
