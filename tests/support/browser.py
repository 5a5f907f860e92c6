"""Real Chromium. A machine without one fails the browser tests; it never skips them."""

import os
import shutil
from contextlib import asynccontextmanager

from playwright.async_api import async_playwright

QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    # Chromium's own hidden pages cost more for each window than a whole tab does.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,"
    "WebUIReloadButton,PreloadTopChromeWebUI,SpareRendererForSitePerProcess",
]


@asynccontextmanager
async def chromium(*flags):
    """The system's Chromium, or else the one that Playwright has downloaded."""
    path = os.environ.get("CHROMIUM") or shutil.which("chromium")
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=path, args=[*QUIET, *flags])
        yield browser
        await browser.close()
