"""Seats, requests, reveals and strikes."""

from bridge.language.wording.verbs import Verb, with_example

VERBS = {
    "ask": Verb(
        "попросить",
        ("Ask a player, or all, for a roll.", "Попросить одного игрока или всех сделать бросок."),
        ("ask Anna control 12 Greed", "попросить Анну самоконтроль 12 Жадность"),
    ),
    "answer": Verb(
        "ответить",
        ("Make a requested roll (a button).", "Сделать запрошенный бросок (кнопка)."),
        ("answer ID", "ответить ID"),
    ),
    "decline": Verb(
        "отказаться",
        ("Decline a request, or give in (a button).", "Отказаться от броска или поддаться (кнопка)."),
        ("decline ID", "отказаться ID"),
    ),
    "cancel": Verb(
        "отмена", ("Withdraw a request (a button).", "Отозвать просьбу (кнопка)."), ("cancel ID", "отмена ID")
    ),
    "reveal": Verb(
        "раскрыть",
        (
            "Show a hidden roll, or its outcome alone (a button).",
            "Показать скрытый бросок или только его итог (кнопка).",
        ),
        ("reveal ID outcome", "раскрыть ID итог"),
    ),
    "preview": Verb(
        "предпросмотр",
        (
            "See what a reveal would show (a button).",
            "Посмотреть, что увидят игроки после раскрытия (кнопка).",
        ),
        ("preview ID", "предпросмотр ID"),
    ),
    "strike": Verb(
        "вычеркнуть",
        ("Void a roll (a button).", "Вычеркнуть бросок (кнопка)."),
        ("strike ID", "вычеркнуть ID"),
    ),
    "hide": Verb(
        "скрыть",
        (
            "Withdraw a reveal; the roll stands (a button).",
            "Снова скрыть раскрытое; бросок остаётся в силе (кнопка).",
        ),
        ("hide ID", "скрыть ID"),
    ),
    "note": Verb(
        "заметка",
        ("Write in the log, or whisper.", "Записать что-нибудь в журнал или шепнуть."),
        ("note The mayor lied", "заметка Староста солгал"),
    ),
    "invite": Verb(
        "пригласить",
        ("Give a player a seat and a link.", "Дать игроку место и ссылку."),
        ("invite Anna", 'пригласить "Анна"'),
    ),
    "revoke": Verb(
        "отозвать",
        ("Take a player's seat away.", "Убрать игрока из-за стола и отозвать его ссылку."),
        ("revoke Anna", "отозвать Анну"),
    ),
    "readmit": Verb(
        "впустить",
        (
            "Take back a revoke: the old link works again (a button).",
            "Вернуть игрока за стол: прежняя ссылка снова действует (кнопка).",
        ),
        ("readmit Anna", "впустить Анну"),
    ),
    "log": Verb("журнал", ("The latest entries.", "Последние записи."), ("log", "журнал")),
    "search": Verb(
        "найти, поиск", ("Search the log.", "Поиск по журналу."), ("search Greed", "найти Жадность")
    ),
}

WORDING = {
    "kind.request": ("Request", "Просьба о броске"),
    "kind.cancel": ("Request", "Просьба о броске"),
    "kind.decline": ("Declined", "Отказ"),
    "kind.strike": ("Struck out", "Вычеркнуто"),
    "kind.invite": ("Invitation", "Приглашение"),
    "kind.revoke": ("Invitation", "Приглашение"),
    "kind.readmit": ("Invitation", "Приглашение"),
    "kind.hide": ("Hidden again", "Снова скрыто"),
    "kind.note": ("Note", "Заметка"),
    "seat.player": ("{name} (a player)", "{name} (игрок)"),
    "result.no_roll": ("By choice, without rolling", "Добровольно, без броска"),
    "result.declined": ("Not rolled ({kind:kind})", "Бросок не сделан ({kind:kind})"),
    "result.lacking": ("Doesn't have this ({kind:kind})", "У персонажа этого нет ({kind:kind})"),
    "replies.rolled": ("Answered: {names}", "Ответили: {names}"),
    "replies.gave_in": ("Gave in without rolling: {names}", "Поддались без броска: {names}"),
    "replies.declined": ("Declined: {names}", "Отказались: {names}"),
    "replies.lacking": ("Don't have this: {names}", "Этого нет у: {names}"),
    "replies.unable": ("Couldn't roll: {names}", "Не смогли бросить: {names}"),
    "replies.struck": ("Struck out: {names}", "Вычеркнуты: {names}"),
    "card.awaited": ("Waiting for {names}", "Ещё не ответили: {names}"),
    "card.struck_time": ("A move of the clock doesn't count", "Перевод часов не в счёт"),
    "card.struck_timer": ("A timer has not run out after all", "Время таймера всё-таки не вышло"),
    "card.asks": ("The GM asks for a roll", "Ведущий просит бросок"),
    "card.asked": ("Asked of {names}", "Бросают: {names}"),
    "card.asked_target": ("Target {target}", "Цель {target}"),
    "card.asked_others": ("Also against {targets}", "А также против {targets}"),
    "card.own_number": ("Against the character's own number", "Цель — значение персонажа"),
    "card.answers.public": ("Everyone will see the result", "Результат увидят все"),
    "card.answers.private": ("The GM and the player will see the result", "Результат увидят ведущий и игрок"),
    "card.answers.blind": ("Only the GM will see the result", "Результат увидит только ведущий"),
    "card.answered.public": ("Everyone saw the answers", "Ответы видели все"),
    "card.answered.private": ("Each player saw their own answer", "Каждый игрок видел свой ответ"),
    "card.answered.blind": ("The players rolled blind", "Игроки бросали вслепую"),
    "card.by_proxy": ("The GM answered for {name}", "За игрока ({name}) ответил ведущий"),
    "card.revealed": ("Revealed by the GM", "Раскрыто ведущим"),
    "card.struck": ("Struck out: this doesn't count", "Вычеркнуто: не в счёт"),
    "card.withdrawn": ("Hidden again; the roll stands", "Снова скрыто; бросок остаётся в силе"),
    "card.shown_to_all": ("{way:way} to everyone", "{way:way} всем"),
    "card.shown_to": ("{way:way} to {names}", "{way:way}: {names}"),
    "way.full": ("Shown", "Показано"),
    "way.outcome": ("Outcome shown", "Итог показан"),
    "way.own": ("Own line shown", "Своя строка показана"),
    "way.monsters": ("Monsters shown", "Чудовища показаны"),
    "seen.public": ("Everyone", "Видят все"),
    "seen.secret": ("GM only", "Только ведущий"),
    "seen.private": ("Only the GM and {names}", "Только ведущий и {names}"),
    "seen.several": ("Only the GM, {names} and {last}", "Только ведущий, {names} и {last}"),
    "seen.as_before": ("Those who saw it", "Те, кто это видел"),
    "seen.awaited": ("Those awaited", "Кого ждём"),
    "seen.with_you": ("The GM and you", "Ведущий и вы"),
    "seen.own": ("Each player", "Каждому своя"),
    "seen.blind": ("GM only; blind for {names}", "Только ведущий; {names} — вслепую"),
    "action.reveal_full": ("Reveal", "Раскрыть"),
    "action.reveal_monsters": ("Reveal monsters", "Показать чудовищ"),
    "action.reveal_outcome": ("Reveal outcome", "Раскрыть итог"),
    "action.again": ("Again", "Ещё раз"),
    "action.hide": ("Hide again", "Снова скрыть"),
    "action.readmit": ("Take back", "Вернуть"),
    "action.strike": ("Strike", "Вычеркнуть"),
    "notice.invited": ("{name} has a seat and a link", "{name}: место за столом и ссылка готовы"),
    "notice.invited_again": (
        "{name} has a new link, and the old one no longer works",
        "{name}: выдана новая ссылка, старая больше не действует",
    ),
    "notice.revoked": (
        "{name} no longer has a seat",
        "{name} больше не за столом",
    ),
    "notice.invited_anew": (
        "{name} has a new seat and a link\nA revoked seat had this name. "
        "The new one has none of its log or characters.",
        "{name}: новое место за столом и ссылка\nПод этим именем уже играли. "
        "У нового места нет ни прежнего журнала, ни персонажей.",
    ),
    "notice.invited_back": (
        "{name} has their old seat and log, and a new link",
        "{name}: прежнее место и журнал возвращены, ссылка новая",
    ),
    "notice.readmitted": (
        "{name} has their seat again, and their old link works",
        "{name} снова за столом, прежняя ссылка действует",
    ),
    "notice.replaced": (
        "The newer seat of {name} is closed, with its link",
        "{name}: новое место закрыто вместе с его ссылкой",
    ),
    "notice.hidden": ("The GM has withdrawn a card", "Ведущий убрал одну из карточек"),
    "notice.withdrawn": ("Withdrawn by the GM", "Убрано ведущим"),
    "notice.struck_checks": (
        "The checks of a move don't count\nIts time has still passed. Undo takes time back.",
        "Проверки этого хода не в счёт\nВремя при этом прошло. Вернуть время можно кнопкой отмены.",
    ),
    "note.remembered_changed": (
        "“{name}” was remembered as: {was}. This roll's dice can't give that, so it is kept instead",
        "Для «{name}» было запомнено: {was}. Кости этого броска дают другое, теперь запомнен он",
    ),
    "bad_line.note": with_example("A note needs some text.", "В заметке нужен текст."),
    "bad_line.note_audience": (
        "If “{words}” says who should see this note, put it before “note”. If not, put the text in quotes.",
        "Если «{words}» означает, кто увидит заметку, поставьте это перед словом «заметка». "
        "Если нет — возьмите текст в кавычки.",
    ),
    "bad_line.note_secret": (
        "Players would see all of this note: only a table's row can have a secret part. Write two notes.",
        "Игроки увидят эту заметку целиком: тайная часть бывает только у строк таблиц. Напишите две заметки.",
    ),
    "bad_line.asked_twice": with_example(
        "Name those who roll once, straight after “ask”, with commas between them.",
        "Тех, кто бросает, называют один раз, сразу после слова «попросить», через запятую.",
    ),
    "conflict.asked_monster": (
        "{name} is in the bestiary, and everyone would see this roll. Roll for it without “ask”.",
        "{name} — из бестиария, а этот бросок увидели бы все. Бросьте за него без слова «попросить».",
    ),
    "conflict.asked_side": (
        "It isn't clear which side is theirs. Leave that side without a number.",
        "Непонятно, какая из сторон принадлежит игроку. Оставьте его сторону без числа.",
    ),
    "conflict.remembered_differs": (
        "“{name}” is remembered with other numbers, which players would see. Use Reveal on its first card.",
        "«{name}» запомнено с другими числами, и игроки бы их увидели. Раскройте первую карточку.",
    ),
    "not_found.revoked": (
        "No such seat is revoked. It may have been given back already.",
        "Такого отозванного места нет. Возможно, его уже вернули.",
    ),
    "conflict.gm_name": (
        "A player called “{name}” would pass for the GM. Choose another name.",
        "Игрока с именем «{name}» будут путать с ведущим. Выберите другое имя.",
    ),
    "conflict.not_revealed": (
        "That entry has no reveal to withdraw.",
        "Эта запись не раскрыта, скрывать нечего.",
    ),
    "conflict.withdrawn": (
        "That copy has been hidden again. Use the roll's own card.",
        "Эта копия уже скрыта. Воспользуйтесь карточкой самого броска.",
    ),
    "notice.cancelled": ("Cancelled: {kind:kind}", "Просьба отменена: {kind:kind}"),
    "notice.struck": (
        "An earlier entry doesn't count: {kind:kind}",
        "Одна из прежних записей не в счёт: {kind:kind}",
    ),
    "bad_line.id": (
        "This needs an entry's id. Use the button on its card.",
        "Нужен идентификатор записи. Воспользуйтесь кнопкой на её карточке.",
    ),
    "bad_line.answer_number": (
        "The GM gave no number, so answer with your own skill or self-control number.",
        "Ведущий не назвал число: укажите в ответе своё умение или значение владения собой.",
    ),
    "against_rules.ask_entered": (
        "A request can't come with its dice already rolled. Enter them with the answer.",
        "Выпавшие кости вводят в ответе, а не в просьбе.",
    ),
    "not_allowed.own_number": (
        "This request needs no number from you. Answer without one.",
        "Здесь своё число называть не нужно. Ответьте без него.",
    ),
    "not_found.player": ("There is no player “{name}”. {hint}", "Игрока «{name}» нет. {hint}"),
    "hint.player": (
        "Check the name, and that they have joined.",
        "Проверьте имя и то, что игрок уже за столом.",
    ),
    "hint.seated": ("At the table: {names}.", "За столом: {names}."),
    "not_found.players": (
        "No players have joined yet. Invite one: invite Anna",
        'Игроков пока нет. Пригласите кого-нибудь: пригласить "Анна"',
    ),
    "not_found.present": (
        "Nobody is here to ask: the party is empty, or all of it is away.",
        "Просить некого: отряд пуст или все отсутствуют.",
    ),
    "not_found.nobody_has": ("None of them has “{name}”.", "Ни у кого из них нет «{name}»."),
    "conflict.asked_away": ("{name} is away, and doesn't roll.", "{name} сейчас отсутствует и не бросает."),
    "conflict.player_or_character": (
        '“{name}” is a player ("@{seat}") and another player\'s character ("@{character}"). '
        "Name one by the text in its brackets.",
        '«{name}» — и игрок ("@{seat}"), и персонаж другого игрока ("@{character}"). '
        "Вместо имени напишите то, что в скобках.",
    ),
    "conflict.no_own_lines": (
        "No line of that entry belongs to a character whom a player has.",
        "В этой записи нет строк персонажей, у которых есть игрок.",
    ),
    "not_found.entry": (
        "There is no such entry. Use the button on its card.",
        "Такой записи нет. Воспользуйтесь кнопкой на её карточке.",
    ),
    "not_found.request": (
        "No such request is waiting. It may have been answered or cancelled.",
        "Такой просьбы нет. Возможно, на неё уже ответили или её отменили.",
    ),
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
    "action.roll": ("Roll", "Бросить"),
    "action.give_in": ("Give in", "Поддаться"),
    "action.lacking": ("I don't have this", "У меня этого нет"),
    "action.reveal_own": ("Reveal own lines", "Раскрыть по строкам"),
    "action.lacks": ("Doesn't have it", "Этого нет"),
    "action.decline": ("Decline", "Отказаться"),
    "action.cancel": ("Cancel", "Отменить"),
    "action.old_seat": ("Give back the old seat and log", "Вернуть прежнее место и журнал"),
    "action.revoke": ("Revoke", "Отозвать"),
    "report.request": ("Request: {text}", "Просьба: {text}"),
    "report.waiting": ("{text}. Waiting for {names}", "{text}. Ещё не ответили: {names}"),
    "report.no_entries": ("Nothing found.", "Ничего не найдено."),
    "report.older": (
        "There are older entries, in the screen's log.",
        "Более ранние записи — в журнале на экране.",
    ),
    "report.invitation": (
        "Send this link to {name} alone: {link}",
        "Эту ссылку получает только {name}: {link}",
    ),
}
