"""Entries that tell of something done rather than rolled."""

WORDING = {
    "notice.invited": ("{name} has a seat and a link", "{name}: место за столом и ссылка готовы"),
    "notice.invited_again": (
        "{name} has a new link, and the old one no longer works",
        "{name}: выдана новая ссылка, старая больше не действует",
    ),
    "notice.revoked": (
        '{name} no longer has a seat. To give this one back: invite "@{seat}"',
        '{name} больше не за столом. Чтобы вернуть это место: пригласить "@{seat}"',
    ),
    "notice.cancelled": ("Cancelled: {kind:kind}", "Просьба отменена: {kind:kind}"),
    "notice.struck": (
        "An earlier entry doesn't count: {kind:kind}",
        "Одна из прежних записей не в счёт: {kind:kind}",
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
    "notice.table_open": ("Players may roll “{table}”", "Игроки могут бросать по таблице «{table}»"),
    "notice.table_waits": (
        "“{table}” will be open once these are too: {names}",
        "Таблица «{table}» станет доступна, когда вы откроете и эти: {names}",
    ),
    "notice.table_closed": ("“{table}” is hidden from players", "Таблица «{table}» скрыта от игроков"),
    "notice.table_reset": ("Every row of “{table}” is back", "Все строки таблицы «{table}» возвращены"),
    "notice.better_high": (
        "On “{table}”, higher is better for the party",
        "В таблице «{table}» чем больше, тем лучше для отряда",
    ),
    "notice.better_low": (
        "On “{table}”, lower is better for the party",
        "В таблице «{table}» чем меньше, тем лучше для отряда",
    ),
    "notice.better_none": ("“{table}” has no order", "Таблица «{table}» не упорядочена"),
    "notice.files": ("A file needs your attention", "Файл требует внимания"),
    "notice.old_settings": ("{cause} The old settings stay in use.", "{cause} Действуют прежние настройки."),
}
