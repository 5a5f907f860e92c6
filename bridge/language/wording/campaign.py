"""Looking after a campaign from the screen: backups, downloads, sharing and the launcher."""

WORDING = {
    "campaign.damaged": (
        "Damaged entries in the journal: {count}. They are skipped, and the rest is whole. "
        "An earlier backup may still have them.",
        "Повреждённых записей в журнале: {count}. Они пропущены, остальное цело. "
        "Возможно, они сохранились в одной из прежних резервных копий.",
    ),
    "campaign.no_backup": ("No backup could be made. {cause}", "Не удалось сделать резервную копию. {cause}"),
    "campaign.folder_back": (
        "The campaign's folder is back, and play can go on.",
        "Папка кампании снова на месте, можно продолжать игру.",
    ),
    "campaign.begun_anew": (
        "This is a new, empty campaign, but there was another in {path} before. If you moved that one, "
        "stop Rollbridge and put it back in place of this. {restore}",
        "Это новая, пустая кампания, но раньше в {path} была другая. Если вы её переместили, "
        "остановите Rollbridge и верните её на место этой. {restore}",
    ),
    "campaign.restore": (
        'To go on from the last backup, stop Rollbridge and type: rollbridge restore "{backup}" "{path}"',
        "Чтобы продолжить с последней резервной копии, остановите Rollbridge и наберите: "
        'rollbridge restore "{backup}" "{path}"',
    ),
    "campaign.in_store": (
        "This campaign is inside the Microsoft Store's Python, and uninstalling that would delete it. "
        "Stop Rollbridge, and move the campaign's folder to {path}",
        "Кампания лежит внутри Python из Microsoft Store и пропадёт при его удалении. "
        "Остановите Rollbridge и перенесите папку кампании в {path}",
    ),
    "campaign.with_secrets": ("with secrets", "с секретами"),
    "campaign.module_installed": (
        "The module is in {path}. Restart Foundry, then turn on Rollbridge in your world's Manage Modules.",
        "Модуль установлен в {path}. Перезапустите Foundry и включите Rollbridge в списке модулей мира.",
    ),
    "campaign.launcher_made": (
        "Made {path}. Next time, double-click it to start Rollbridge.",
        "Создан ярлык {path}. В следующий раз запускайте Rollbridge двойным щелчком по нему.",
    ),
    "storage.launcher_path": (
        "A launcher can't hold the path {path}. Rename the folder.",
        "Путь {path} нельзя записать в ярлык. Переименуйте папку.",
    ),
    "storage.launcher_folder": (
        "There is no folder {path}. Name one for the launcher: rollbridge shortcut --to FOLDER",
        "Папки {path} нет. Укажите другую: rollbridge shortcut --to ПАПКА",
    ),
    "storage.launcher_taken": (
        "{path} is not a launcher of ours. Move it away, and try again.",
        "{path} — не ярлык Rollbridge. Уберите этот файл и повторите.",
    ),
    "conflict.sharing_fixed": (
        "Rollbridge was started with --host, which decides who can connect. Start it without that flag.",
        "Rollbridge запущен с флагом --host, который задаёт адрес. Запустите его без этого флага.",
    ),
    "conflict.port": (
        "Port {port} can't be opened: {detail}. Close the program that has it, or choose another port.",
        "Не удаётся открыть порт {port}: {detail}. Закройте занявшую его программу или выберите другой.",
    ),
    "not_found.download": (
        "That download was interrupted. Start it again.",
        "Скачивание прервалось. Начните его заново.",
    ),
    "not_found.seat": ("No player has that seat.", "Игрока с таким местом нет."),
    "bad_frame.download_player": (
        "Only the log can be limited to what one player saw.",
        "Ограничить тем, что видел игрок, можно только журнал.",
    ),
    "bad_frame.setting": (
        "There is no setting “{name}”. The settings are: {names}.",
        "Настройки «{name}» нет. Настройки такие: {names}.",
    ),
    "bad_frame.setting_value": (
        "“{label}” can't have that value, and nothing was saved. {about}",
        "Для настройки «{label}» такое значение не подходит, ничего не сохранено. {about}",
    ),
}
