"""Taking a removal back."""

WORDING = {
    "notice.taken_back": ("Taken back\n{what}", "Отменено\n{what}"),
    "action.take_back": ("Take back", "Вернуть"),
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
}
