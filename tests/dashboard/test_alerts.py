from playwright.sync_api import expect

from browser import settle
from processes import until
from receivers import SECRET


def test_a_destination_is_added_tested_and_removed(sieve, serve, page, webhook):
    def click(name):
        page.get_by_role("button", name=name).click()
        settle(page)

    sieve.prefer(left_demo=True, use_embeddings=False)
    page.goto(serve().url + "/feeds")
    page.get_by_role("tab", name="Alerts").click()
    panel = page.get_by_role("tabpanel", name="Alerts")
    settle(page)
    panel.get_by_label("Address to send to").fill(webhook.address.replace("json", "http"))
    click("Add address")
    expect(panel.get_by_role("alert")).to_contain_text("write json://")
    panel.get_by_label("Address to send to").fill(webhook.address)
    click("Add address")
    webhook.status = 404
    click("Send a test")
    expect(panel.get_by_role("alert")).to_contain_text("HTTP 404")
    assert SECRET not in page.content()
    webhook.status = 200
    click("Send a test")
    expect(panel.get_by_role("status")).to_contain_text("Sent just now")
    assert len(webhook.messages) == 1

    panel.get_by_text("The edition", exact=True).click()
    until(lambda: not sieve.sender.destinations()[0].edition)
    panel.get_by_text("Quiet hours").click()
    panel.get_by_role("combobox", name="Until").click()
    page.get_by_role("option", name="09:00").click()
    until(lambda: sieve.preferences().quiet_hours == (22, 9))
    expect(panel).to_contain_text("Alerts wait until 09:00, and so does the edition.")
    click("Remove")
    click("Remove it")
    until(lambda: not sieve.sender.destinations())
