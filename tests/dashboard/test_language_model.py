from contextlib import closing

from playwright.sync_api import expect

from browser import settle
from news import sample_week_ending_now
from newsieve.base.settings import MULTILINGUAL_MODEL
from processes import until
from sieves import Sieve
from tiny_model import write_model


def use(page, choice, name=None):
    page.get_by_role("radiogroup", name="Language model").get_by_text(choice, exact=True).click()
    if name is not None:
        page.get_by_role("textbox", name="or its folder").fill(name)
    settle(page)
    page.get_by_role("button", name="Use this choice").click()
    settle(page)


def test_each_model_is_kept_and_a_missing_one_is_named_until_it_is_mended(serve, page, tmp_path):
    with closing(Sieve()) as sieve:
        sample_week_ending_now(sieve)
        page.goto(serve().url + "/feeds")
        page.get_by_role("tab", name="Settings").click()
        use(page, "Multilingual")
        until(lambda: sieve.preferences().model == MULTILINGUAL_MODEL)
        use(page, "Words alone")
        until(lambda: sieve.preferences().model is None)
        expect(page.get_by_role("tabpanel")).to_contain_text("In use: Words alone.")
        use(page, "Another model", " ")
        expect(page.get_by_role("alert")).to_contain_text("Give the model's name")
        use(page, "Another model", " my/model ")
        until(lambda: sieve.preferences().model == "my/model")

        use(page, "Another model", str(tmp_path / "model"))
        expect(page.get_by_role("tabpanel")).to_contain_text("model is neither a folder")
        write_model(tmp_path / "model")
        page.get_by_role("button", name="Use this choice").click()
        expect(page.get_by_text("Ranking goes on with words alone")).to_have_count(0)
