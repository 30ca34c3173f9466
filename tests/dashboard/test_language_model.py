from contextlib import closing

from playwright.sync_api import expect

from browser import go_to, settle
from news import sample_week_ending_now
from newsieve.settings import MULTILINGUAL_MODEL
from newsieve.sieve import Sieve
from processes import until


def use(page, choice, name=None):
    page.get_by_role("radiogroup", name="Language model").get_by_text(choice, exact=True).click()
    if name is not None:
        page.get_by_role("textbox", name="or its folder").fill(name)
    settle(page)
    page.get_by_role("button", name="Use this choice").click()
    settle(page)


def test_each_choice_of_model_is_kept(serve, page):
    with closing(Sieve()) as sieve:
        sample_week_ending_now(sieve)
        page.goto(serve().url)
        go_to(page, "Feeds")
        page.get_by_role("tab", name="Settings").click()
        use(page, "Multilingual")
        until(lambda: sieve.preferences().model == MULTILINGUAL_MODEL)
        use(page, "Words alone")
        until(lambda: sieve.preferences().model is None)
        use(page, "Another model", " ")
        expect(page.get_by_role("alert")).to_contain_text("Give the model's name")
        use(page, "Another model", " my/model ")
        until(lambda: sieve.preferences().model == "my/model")
