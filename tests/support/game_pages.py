"""Using a game's page as a reader would."""

import re

BOARD = "#board-pane"


def click_move(page, move, within=BOARD, press="click"):
    """Click the move's points or hole, and then its own button if the page asks for that."""
    sites = re.findall(r"[A-Za-z]\d+", move) or re.findall(r"^[A-Za-z](?![a-z])", move)
    offered = page.locator(f'{within} .offers [value="{move}"]')
    for site in sites:
        getattr(page.locator(f'{within} [data-site="{site}"]'), press)()
    if not sites or offered.count():
        getattr(offered, press)()


def status(page):
    return page.locator(f"{BOARD} .status")
