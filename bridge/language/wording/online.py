"""Play over the internet."""

_TAILSCALE = "https://tailscale.com/download"
_CLOUDFLARED = "https://github.com/cloudflare/cloudflared/releases"

WORDING = {
    "online.off": ("Online play is off.", "Игра через интернет выключена."),
    "online.starting": ("Starting {name}…", "Запускается {name}…"),
    "online.up": ("Players can join through {name}.", "Игроки могут подключаться через {name}."),
    "online.approve": (
        "Tailscale needs you to allow Funnel, once. Open this link and agree.",
        "Нужно один раз разрешить Funnel в Tailscale. Откройте ссылку и подтвердите.",
    ),
    "online.lost": (
        "{name} has lost its connection, and is trying to get it back. Play at home goes on.",
        "{name} потерял связь и пытается её восстановить. Дома можно играть как обычно.",
    ),
    "online.failed": (
        "{name} has stopped, and will be started again. Play at home goes on. Its last words: {detail}",
        "{name} остановился и будет запущен снова. Дома можно играть как обычно. Его сообщение: {detail}",
    ),
    "online.stuck": (
        "{name} can't get through, and will be started again. Check the internet connection. "
        "Play at home goes on.",
        "{name} не может установить связь и будет запущен снова. Проверьте интернет. "
        "Дома можно играть как обычно.",
    ),
    "online.neither": (
        "Online play needs one of two free programs, and neither is installed.\n{first}\n{second}",
        "Для игры через интернет нужна одна из двух бесплатных программ, но их нет.\n{first}\n{second}",
    ),
    "online.missing": ("{name} is not installed. {advice}", "{name} не установлен. {advice}"),
    "online.about.tailscale": (
        "Tailscale can't read the players' traffic, which is decrypted on this computer. "
        "The address stays the same from one game to the next.",
        "Tailscale не может читать трафик игроков: он расшифровывается на этом компьютере. "
        "Адрес не меняется от игры к игре.",
    ),
    "online.about.cloudflared": (
        "Cloudflare can read the players' traffic, though never yours. The address is new at each start: "
        "post it for the group, and each player pastes their old link there.",
        "Cloudflare может читать трафик игроков, но не ваш. Адрес при каждом запуске новый: "
        "отправьте его в общий чат, и каждый игрок вставит там свою прежнюю ссылку.",
    ),
    "online.install.tailscale.win32": (
        f"Install Tailscale from {_TAILSCALE}/windows and sign in with a free account.",
        f"Установите Tailscale с {_TAILSCALE}/windows и войдите в бесплатную учётную запись.",
    ),
    "online.install.tailscale.darwin": (
        f"Install Tailscale from {_TAILSCALE}/mac and sign in with a free account.",
        f"Установите Tailscale с {_TAILSCALE}/mac и войдите в бесплатную учётную запись.",
    ),
    "online.install.tailscale.linux": (
        f"Install Tailscale from {_TAILSCALE}/linux and sign in with a free account: "
        "sudo tailscale up --operator=$USER",
        f"Установите Tailscale с {_TAILSCALE}/linux и войдите в бесплатную учётную запись: "
        "sudo tailscale up --operator=$USER",
    ),
    "online.install.cloudflared.win32": (
        "Install cloudflared, which needs no account: winget install --id Cloudflare.cloudflared",
        "Установите cloudflared (учётная запись не нужна): winget install --id Cloudflare.cloudflared",
    ),
    "online.install.cloudflared.darwin": (
        "Install cloudflared, which needs no account: brew install cloudflared",
        "Установите cloudflared (учётная запись не нужна): brew install cloudflared",
    ),
    "online.install.cloudflared.linux": (
        f"Install cloudflared, which needs no account, from its package at {_CLOUDFLARED}",
        f"Установите cloudflared (учётная запись не нужна) из пакета с {_CLOUDFLARED}",
    ),
}
