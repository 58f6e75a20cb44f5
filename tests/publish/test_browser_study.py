"""A study on a game's page, as a historian reads it."""

import re

import pytest
from playwright.sync_api import expect

READ_OFF = """(plot) => {
  const top = Number(plot.querySelector(".axis span:last-child").textContent.replace(",", ""));
  return [...plot.querySelectorAll(".scale span")].map((dot) => [
    (top * parseFloat(getComputedStyle(dot, "::after").left)) / dot.parentElement.clientWidth,
    parseFloat(dot.closest("tr").lastElementChild.textContent),
  ]);
}"""


def test_the_study_says_who_played_and_where_each_change_starts(visit, site):
    page = visit(site / "games/fettas.html", java_script_enabled=False)
    text = " ".join(page.locator("section[aria-labelledby=study]").text_content().split())
    for words in (
        "Each side chooses each move at random.",
        "Random play is not how people play.",
        "so it starts from DLP summary",
        "None of 10,400 games used this rule: “A player who",
    ):
        assert words in text
    assert re.search(r"Next to no difference\. [^%]*?branching goes from 1\d\.\d\d", text)
    assert not re.search(r"from (\S+) to \1\.( |$)|mcts", text)


@pytest.mark.parametrize(
    "address", ["andada.html#reading=source&holes=24", "three-mens-morris.html"]
)
def test_every_dot_stands_at_its_figure_on_the_axis(visit, site, address):
    page = visit(f"{site.as_uri()}/games/{address}")
    plot = page.locator(".plot[data-measure=length]")
    top = float(plot.get_attribute("data-top"))
    page.get_by_role("button", name="Simulate the rules").click()
    expect(plot.locator(".live .scale span")).to_be_attached()
    expect(plot.locator(".live")).to_be_visible(timeout=20_000)
    dots = plot.evaluate(READ_OFF)
    assert dots[-1][1] > top
    for place, figure in dots:
        assert place == pytest.approx(figure, abs=0.02 * dots[-1][1])
