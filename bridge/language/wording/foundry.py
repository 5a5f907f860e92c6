"""What is said about Foundry: installing the module, and reading its actors."""

WORDING = {
    "notice.actor_gone": (
        "No player in Foundry owns {who} any more, so the numbers from that actor are gone.",
        "{who}: в Foundry этот актёр больше не принадлежит игроку, и его значения убраны.",
    ),
    "notice.actors_unread": (
        "Some of Foundry's actors can't be taken",
        "Некоторых актёров из Foundry не удалось принять",
    ),
    "note.actor_unread": ("{who}: {why}", "{who}: {why}"),
    "not_found.foundry": (
        "Foundry's data folder was not found. Looked for: {paths}.",
        "Папка данных Foundry не найдена. Её искали здесь: {paths}.",
    ),
    "not_found.foundry_by_hand": (
        "{cause} Press Download the module, and unpack the zip into Foundry's Data/modules folder.",
        "{cause} Нажмите «Скачать модуль» и распакуйте архив в папку Data/modules в данных Foundry.",
    ),
    "not_found.data_folder": (
        "There is no folder {path}. Copy the User Data Path from Foundry's Configuration.",
        "Папки {path} нет. Скопируйте путь к данным пользователя из настроек Foundry.",
    ),
    "conflict.module_link": (
        "{path} is a link to another folder. Remove the link, and try again.",
        "{path} — это ссылка на другую папку. Удалите её и повторите.",
    ),
    "conflict.module_folder": (
        "{path} holds something else. Move it away, and try again.",
        "В папке {path} лежит что-то другое. Переместите её и повторите.",
    ),
    "storage.module": (
        "The module can't be written: {detail}. Check the path and its permissions, or close Foundry.",
        "Не удаётся записать модуль: {detail}. Проверьте путь и права доступа или закройте Foundry.",
    ),
}
