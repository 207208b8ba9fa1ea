"""What the browser tests share."""

from urllib.parse import urlencode

from playwright.sync_api import expect

PHONE = {"viewport": {"width": 375, "height": 667}, "has_touch": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}


def address(tab, **fields):
    return f"#{tab}?{urlencode(fields)}"


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def follow(page, name):
    page.get_by_role("link", name=name, exact=True).first.click()


def shows(page, cube):
    """Both the net and the 3D cube come to show this cube."""
    expect(page.locator("#net .sticker")).to_have_text(list(cube.colors))
    sides = page.locator("#scene [data-place]").evaluate_all(
        "sides => sides.map(side => [Number(side.dataset.place), side.textContent])"
    )
    assert "".join(letter for _, letter in sorted(sides)) == cube.colors


def scramble_of(page, name):
    """The scramble in an element, once it is there."""
    expect(page.locator(name)).to_contain_text("2")
    return page.locator(name).inner_text()


def time_a_solve(page, millis=100):
    """With the space bar. Returns the scramble."""
    scramble = scramble_of(page, "#timer-scramble")
    page.keyboard.down(" ")
    expect(page.locator("#stopwatch")).to_have_attribute("data-state", "ready")
    page.keyboard.up(" ")
    page.wait_for_timeout(millis)
    page.keyboard.press("k")
    return scramble


def has_solves(page, count):
    expect(page.locator("#timer-figures dd").last).to_have_text(str(count))
