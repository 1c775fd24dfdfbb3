"""Works the static site in a browser."""

from playwright.sync_api import expect

PUBLISHED_AT = "https://example.org/500/"


def alive(page):
    """Waits until Python has drawn the page."""
    expect(page.locator("[data-opened=true]")).to_be_attached(timeout=90_000)
    return page


def turn(page, link, title):
    """Follows a link, which leaves the last page's panels up for a moment."""
    page.get_by_role("link", name=link, exact=True).first.click()
    expect(page).to_have_title(f"{title} · 500")
    return alive(page)


def saved_for_offline(page):
    expect(page.locator("html")).to_have_attribute("data-offline", "ready", timeout=90_000)
