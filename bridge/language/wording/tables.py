"""What is said about table files and draws."""

_IN_FILE = ("{file}: {cause}", "{file}: {cause}")
_IN_TABLE = ("Table “{table}”. {cause}", "Таблица «{table}». {cause}")
_AT = ("{unit:table.unit} {n}. {cause}", "{unit:table.unit} {n}. {cause}")
_DICE = ("The table's dice, “{dice}”, can't be used. {cause}", "Кости таблицы, «{dice}», не годятся. {cause}")

_FILES = {
    "bad_file.in_file": _IN_FILE,
    "limit.in_file": _IN_FILE,
    "bad_file.in_table": _IN_TABLE,
    "limit.in_table": _IN_TABLE,
    "bad_file.at": _AT,
    "limit.at": _AT,
    "table.unit.line": ("Line", "Строка"),
    "table.unit.row": ("Row", "Строка таблицы"),
    "bad_file.suffix": (
        "Only these kinds of file are read as tables: {known}.",
        "Таблицы читаются только из файлов {known}.",
    ),
    "bad_file.workbook": (
        "This kind of workbook can't be read. Save it as .xlsx, or copy its cells and paste them as text.",
        "Книга такого вида не читается. Сохраните её как .xlsx или скопируйте ячейки и "
        "вставьте их как текст.",
    ),
    "bad_file.document": (
        "Documents can't be read. Copy the table and paste it as text, or into a .txt file.",
        "Документы не читаются. Скопируйте таблицу и вставьте её как текст или в файл .txt.",
    ),
    "bad_file.not_text": (
        "This is not plain text. Give a workbook its own ending, such as .xlsx; "
        "from a PDF or a document, copy the text.",
        "Это не простой текст. Книге верните её расширение, например .xlsx, а из PDF или документа "
        "скопируйте текст.",
    ),
    "bad_file.encoding": (
        "Line {line} is damaged, or in another encoding than the rest. Save the file again as UTF-8.",
        "Строка {line} повреждена или записана в другой кодировке. Сохраните файл заново в UTF-8.",
    ),
    "bad_file.no_rows": ("There are no rows in it.", "Здесь нет ни одной строки таблицы."),
    "bad_file.tangled": (
        "It is nested too deeply, or holds too long a number, to be a table.",
        "Для таблицы здесь слишком глубокая вложенность или слишком длинное число.",
    ),
    "limit.table_bytes": (
        "A table file may be {most} MB at most. Split it.",
        "Файл таблицы должен быть не больше {most} МБ. Разделите его.",
    ),
    "limit.table_rows": (
        "A table file may have {most} rows at most. Split it.",
        "В файле может быть не больше {most} строк таблицы. Разделите его.",
    ),
    "limit.overlaps": (
        "Too many rows overlap. Give each its own totals.",
        "Слишком много строк перекрывается. Дайте каждой свои значения.",
    ),
}

_FORMATS = {
    "bad_file.toml": (
        '“{text}” is not valid TOML ({detail}). A row is written "3-5" = "Text", with straight quotes.',
        '«{text}» — ошибка в TOML ({detail}). Строка пишется так: "3-5" = "Текст", в прямых кавычках.',
    ),
    "bad_file.toml_twice": (
        "“{text}” repeats a key. Each key may stand only once.",
        "«{text}» повторяет ключ. Каждый ключ может встречаться только раз.",
    ),
    "bad_file.toml_field": (
        "“{field}” is not a setting of a table. Those are {known}; rows go under [rows].",
        "У таблицы нет настройки «{field}». Есть {known}; строки пишутся под [rows].",
    ),
    "bad_file.toml_rows": (
        "There is no [rows] line with the rows under it.",
        "Нет раздела [rows] со строками таблицы.",
    ),
    "bad_file.toml_value": (
        "“{field}” must be {field:table.value}.",
        "В «{field}» нужно указать {field:table.value}.",
    ),
    "table.value.name": ("text in quotes", "текст в кавычках"),
    "table.value.dice": ('dice in quotes, such as "3d"', 'кости в кавычках, например "3к"'),
    "table.value.better": ('"high" or "low"', '"high" или "low"'),
    "table.value.open": ("true or false, without quotes", "true или false без кавычек"),
    "table.value.replacement": ("true or false, without quotes", "true или false без кавычек"),
    "table.value.edited_from": ("text in quotes", "текст в кавычках"),
    "table.value.foundry_id": ("text in quotes", "текст в кавычках"),
    "table.value.rows": (
        'lines such as "3-5" = "Text", with all settings above [rows]',
        'строки вида "3-5" = "Текст", а все настройки поставить выше [rows]',
    ),
    "bad_file.json": (
        "The JSON is broken at “{text}”. Export the table from Foundry again.",
        "Ошибка в JSON на месте «{text}». Экспортируйте таблицу из Foundry заново.",
    ),
    "bad_file.json_cut": (
        "The JSON is cut short. Export the table from Foundry again.",
        "JSON обрывается. Экспортируйте таблицу из Foundry заново.",
    ),
    "bad_file.not_export": (
        "This is not a RollTable from Foundry: it has no list of “results”. In Foundry, right-click the "
        "table and choose Export Data.",
        "Это не таблица из Foundry: в ней нет списка «results». Щёлкните по таблице в Foundry правой "
        "кнопкой и выберите экспорт данных.",
    ),
    "bad_file.export_row": (
        "It is not a result as Foundry writes them.",
        "Она не похожа на результат в записи Foundry.",
    ),
    "bad_file.export_range": (
        "Its “range” must be two whole numbers, such as [3, 5].",
        "В «range» должны стоять два целых числа, например [3, 5].",
    ),
    "bad_file.export_weight": (
        "Its “weight” must be a whole number, 0 or more.",
        "В «weight» должно стоять целое число не меньше нуля.",
    ),
    "table.by_weight": (
        "It lacks a formula or ranges, so the rows are numbered by weight and rolled on {dice:dice}.",
        "Нет формулы или диапазонов, поэтому строки пронумерованы по весу и бросается {dice:dice}.",
    ),
    "table.drawn_in_foundry": (
        "Foundry had marked these rows as drawn; here they are back in: {keys}.",
        "В Foundry эти строки отмечены как выпавшие; здесь они снова в игре: {keys}.",
    ),
    "table.secret_blocks": (
        "These rows have a secret block. Whoever is shown the row sees that too: {keys}.",
        "В этих строках есть секретный блок. Его увидит каждый, кому покажут строку: {keys}.",
    ),
    "bad_file.date": (
        "The key “{key}” looks like a range that a spreadsheet turned into a date, and the rows around "
        "it don't show which. Format the column as text and type it again, or write it like “3 to 4”.",
        "Похоже, электронная таблица превратила диапазон в дату «{key}», и по соседним строкам его не "
        "восстановить. Задайте столбцу текстовый формат и введите диапазон снова или напишите «от 3 до 4».",
    ),
    "table.dates": (
        "A spreadsheet turned some keys into dates. They were read back as {keys}.",
        "Электронная таблица превратила часть диапазонов в даты. Они прочитаны так: {keys}.",
    ),
    "table.doubt_row": (
        "These lines were read as new rows, but may continue the row above: {lines}.",
        "Эти строки файла прочитаны как новые строки таблицы, но могут быть продолжением: {lines}.",
    ),
    "table.doubt_joined": (
        "These lines were joined to the row above; check that they belong there: {lines}.",
        "Эти строки файла присоединены к предыдущей; проверьте, верно ли это: {lines}.",
    ),
    "table.skipped": (
        "These lines are in no row, and were left out: {lines}.",
        "Эти строки файла не относятся к строкам таблицы и пропущены: {lines}.",
    ),
    "table.split": (
        "The numbering starts over, so a new table was begun at line {line}.",
        "Нумерация начинается заново, поэтому со строки {line} начата новая таблица.",
    ),
    "table.unfolded": (
        "The rows stood side by side, several to a line, and were split apart.",
        "Строки таблицы стояли в несколько колонок и были разделены.",
    ),
    "table.title_taken": (
        "“{text}” was taken for a title, not a row. If it is a row, number the rows.",
        "«{text}» принято за заголовок, а не за строку. Если это строка, пронумеруйте строки.",
    ),
    "table.header_as_row": (
        "Line {line} was read as a row. If it is a header, delete it or number the rows.",
        "Строка {line} прочитана как строка таблицы. Если это шапка, удалите её или пронумеруйте строки.",
    ),
    "table.numbers_as_text": (
        "The numbers on lines {lines} don't run like keys, so they stay text and all rows are equally "
        "likely. If they are keys, put them first and name the dice above them.",
        "Числа в строках {lines} не похожи на номера, поэтому оставлены текстом, а все строки "
        "равновероятны. Если это номера, поставьте их в начало и укажите над ними кости.",
    ),
    "table.numbered_columns": (
        "The columns are headed by numbers, but a draw gives the whole row. To pick one cell with a "
        "second die, write a row for each cell under “1d, 1d”.",
        "Столбцы озаглавлены числами, но бросок даёт строку целиком. Чтобы ячейку выбирала вторая кость, "
        "запишите каждую ячейку отдельной строкой под «1к, 1к».",
    ),
}

_CHECKS = {
    "bad_line.keep": (
        "In “{dice}”, keep from 1 to {most} of the dice.",
        "В «{dice}» можно оставить костей: от 1 до {most}.",
    ),
    "table.stray_secret": (
        "These rows may hold a secret that is not written as [[secret …]], so players would see it: {keys}.",
        "Похоже, в этих строках есть секрет, но он записан не как [[секрет …]], и игроки его увидят: {keys}.",
    ),
    "bad_file.dice": _DICE,
    "limit.table_dice": _DICE,
    "bad_file.places": (
        "Dice read in order are two to {most} single dice, such as “1d, 1d”.",
        "По порядку читают от двух до {most} одиночных костей, например «1к, 1к».",
    ),
    "bad_file.key": (
        "“{key}” is not a row key. Write it like 7, 3-5, 4 or less, or 18+.",
        "«{key}» — не номер строки. Пишите так: 7, 3-5, 4 или меньше, 18+.",
    ),
    "bad_file.no_key": (
        "It has no key, though other rows have.",
        "У неё нет номера, хотя у других строк он есть.",
    ),
    "bad_file.backwards": (
        "The range “{key}” runs backwards. Put the lower number first.",
        "Диапазон «{key}» записан задом наперёд. Поставьте меньшее число первым.",
    ),
    "bad_file.cell": (
        "“{key}” can't be rolled on {dice:dice}. Give a face or a range for each die, with commas between.",
        "«{key}» не выпадает на {dice:dice}. Укажите через запятую грань или диапазон для каждой кости.",
    ),
    "bad_file.no_dice": (
        "No dice are named, and no usual dice run from {low} to {high}. Name them above the rows, "
        "such as 3d.",
        "Кости не указаны, а обычные кости не дают значений от {low} до {high}. Укажите их над "
        "строками, например 3к.",
    ),
    "bad_file.several_dice": (
        "No dice are named, and the keys fit several: {dice:dice}. Name the dice above the rows.",
        "Кости не указаны, а к номерам строк подходят разные: {dice:dice}. Укажите кости над строками.",
    ),
    "bad_file.out_of_reach": (
        "It can never give a row: {dice:dice} can't roll {keys}. Check the dice.",
        "Ни одна строка не может выпасть: {dice:dice} не даёт {keys}. Проверьте кости.",
    ),
    "bad_file.endless": (
        "{file}: “{table}” can never finish: every row leads back to it, or over {most} tables "
        "deep. Give it a row with no link.",
        "{file}: бросок по таблице «{table}» никогда не закончится: каждая строка ведёт по кругу "
        "или глубже {most} таблиц. Добавьте строку без ссылки.",
    ),
    "table.dice_guessed": (
        "No dice are named, so {dice:dice} was taken from the keys.",
        "Кости не указаны, поэтому по номерам строк выбрано {dice:dice}.",
    ),
    "table.dice_unused": (
        "The rows have no keys, so all {n} are equally likely and {dice:dice} is not used.",
        "У строк нет номеров, поэтому все они ({n}) равновероятны, а {dice:dice} не используется.",
    ),
    "table.gaps": (
        "No row for {totals}: such a roll counts as rolled again.",
        "Нет строки для {totals}: такой бросок перебрасывается.",
    ),
    "table.overlaps": (
        "Rows overlap on {totals}: such a roll gives all of them.",
        "Строки перекрываются на {totals}: такой бросок даёт их все.",
    ),
    "table.unreachable": (
        "Without a modifier, {dice:dice} can't reach these rows: {keys}.",
        "Без модификатора на {dice:dice} не выпадут строки: {keys}.",
    ),
    "table.blank_rows": ("These rows have no text: {keys}.", "В этих строках нет текста: {keys}."),
    "table.unread_dice": (
        "Not read as dice, and left as text: {texts}.",
        "Не прочитано как кости и оставлено текстом: {texts}.",
    ),
    "table.missing_links": (
        "These linked tables are missing, so a row gives just the name: {names}.",
        "Нет таблиц, на которые есть ссылки, поэтому выпадет только название: {names}.",
    ),
    "table.duplicate": (
        "Several tables have this name. The one in {used} is used, not {others}.",
        "Таблиц с таким названием несколько. Используется та, что в {used}, а не в {others}.",
    ),
}

_DRAWS = {
    "table.secret": ("GM only: {text}", "Только для ведущего: {text}"),
    "table.row_with_secret": ("{row} (GM only: {text})", "{row} (только для ведущего: {text})"),
    "against_rules.table_spent": (
        "“{table}” has too few rows left for that. Reset it to put the drawn rows back.",
        "В таблице «{table}» осталось слишком мало строк. Сбросьте её, чтобы вернуть выпавшие.",
    ),
    "limit.table_endless": (
        "“{table}” can never finish: every row leads back to it, or over {most} tables deep.",
        "Бросок по таблице «{table}» никогда не закончится: каждая строка ведёт по кругу или глубже "
        "{most} таблиц.",
    ),
    "limit.table_depth": (
        "The tables led to one another more than {most} deep. Roll again, or use fewer links.",
        "Цепочка таблиц оказалась длиннее {most}. Бросьте снова или уберите часть ссылок.",
    ),
    "limit.draws": (
        "One command may draw from tables {most} times at most.",
        "За одну команду можно сделать не больше {most} бросков по таблицам.",
    ),
    "limit.drawn_text": (
        "The rows drawn come to over {most} characters. Draw fewer at a time.",
        "В выпавших строках больше {most} знаков. Сделайте меньше бросков за раз.",
    ),
    "limit.drawn_dice": (
        "These draws need over {most} dice. Draw fewer at a time.",
        "Для этих бросков нужно больше {most} костей. Сделайте меньше бросков за раз.",
    ),
}

_FOLDER = {
    "table.loaded": (
        "“{table}” is ready: {dice:dice}, {n:row|rows} ({file}).",
        "Таблица «{table}» готова: {dice:dice}, {n:строка|строки|строк} ({file}).",
    ),
    "table.many_loaded": (
        "{n:table|tables} loaded; {warned} with warnings.",
        "Загружено таблиц: {n}, из них с предупреждениями: {warned}.",
    ),
    "table.facts": ("{dice:dice}, {n:row|rows} ({file})", "{dice:dice}, {n:строка|строки|строк} ({file})"),
    "table.summary": (
        "{n:table|tables} read, {warned} with warnings; {bad:error|errors}.",
        "Прочитано таблиц: {n}, из них с предупреждениями: {warned}; ошибок: {bad}.",
    ),
    "bad_file.empty_folder": (
        "{folder}: There are no table files here.",
        "{folder}: Здесь нет файлов таблиц.",
    ),
    "table.warning": ("“{table}” ({file}): {warning}", "«{table}» ({file}): {warning}"),
    "table.removed": (
        "{file} is gone, and its tables with it.",
        "Файла {file} больше нет, его таблицы убраны.",
    ),
    "table.old_kept": (
        "{cause} The last good version stays in use.",
        "{cause} Пока используется последняя исправная версия.",
    ),
    "conflict.table_exists": (
        "There is already a table “{table}”, in {file}. Choose to replace it, or use another name.",
        "Уже есть таблица «{table}» в файле {file}. Подтвердите замену или выберите другое название.",
    ),
    "storage.table": ("{file} could not be saved. {cause}", "Не удалось сохранить {file}. {cause}"),
    "storage.table_unread": ("{file} could not be read. {cause}", "Не удалось прочитать {file}. {cause}"),
    "table.disk.missing": ("There is no such file or folder.", "Такого файла или папки нет."),
    "table.disk.denied": (
        "Access is denied: check the permissions, and close it in other programs.",
        "Нет доступа: проверьте права и закройте файл в других программах.",
    ),
    "table.disk.full": ("The disk is full.", "На диске нет места."),
    "table.disk.other": ("The system says: {detail}.", "Ответ системы: {detail}."),
}

WORDING: dict[str, tuple[str, str]] = _FILES | _FORMATS | _CHECKS | _DRAWS | _FOLDER
