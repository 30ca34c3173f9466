"""What the tests of the Read page do there, and look for."""

import re

from browser import settle
from news import topic_of
from newsieve.store.labels import Kind


def heading(page, text):
    page.locator(".heading", has_text=re.compile(re.escape(text))).wait_for()
    settle(page)


def headlines(page):
    return page.locator(".card:not(.exploring) .title").all_inner_texts()


def leading_topics(page, count=3):
    return {topic_of(title) for title in headlines(page)[:count]}


def choose(page, label, option):
    box = page.get_by_role("combobox", name=label)
    # An open list closes when the page scrolls, so the scrolling is done first.
    box.hover()
    settle(page)
    box.click()
    page.get_by_role("option", name=option).click()


def view(page, name, text):
    page.get_by_role("navigation", name="Views").get_by_role("link", name=name).click()
    heading(page, text)


def move_to(page, address):
    """Go to an address as the page's own links do, which is far quicker than loading it."""
    page.evaluate(
        "(to) => { history.pushState(null, '', to); dispatchEvent(new PopStateEvent('popstate')) }",
        address,
    )
    settle(page)


def search(page, words):
    page.keyboard.press("/")
    page.keyboard.type(words)
    page.keyboard.press("Enter")
    heading(page, "found")


def labels(sieve, kind=Kind.TICK, interest=None):
    return [x for x in sieve.store.labels.of(sieve.interest(interest).id) if x.kind is kind]
