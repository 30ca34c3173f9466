"""Grouping in words alone, against the background of the sample week."""

from datetime import timedelta

import pytest

from news import deliver, entry, group

HEADLINE = "Cargo ship runs aground near Bergen after engine failure"
ONE_EVENT = [
    (HEADLINE, "Engine failure leaves cargo ship aground near Bergen - Coast Gazette"),
    ("U.S. bakery recalls 12,000 loaves", "US bakery recalls 12000 loaves over glass"),
    ("Паром сел на мель у берегов Норвегии", "Паром сел на мель у берегов Норвегии: видео"),
    ("नॉर्वे के पास मालवाहक जहाज़ फंसा", "नॉर्वे के पास मालवाहक जहाज़ फंसा (वीडियो)"),
    ("货轮因发动机故障在挪威近海搁浅", "快讯：货轮因发动机故障在挪威近海搁浅(图)"),
    ("貨物船がノルウェー沖で座礁", "【速報】貨物船がノルウェー沖で座礁"),
    ("เรือสินค้าเกยตื้นใกล้นอร์เวย์", "ด่วน เรือสินค้าเกยตื้นใกล้นอร์เวย์"),
]
TWO_EVENTS = [
    (template.format(one), template.format(other))
    for template, one, other in [
        ("Match report: Leeds {} Derby in the league cup", "2-1", "1-2"),
        ("Wigan beat {} to reach cup final", "Hull", "Stoke"),
        ("Your {} morning briefing: what you need to know", "Monday", "Tuesday"),
        ("Kent v Essex county cricket, day {}", "two", "three highlights and reaction"),
        ("Strong earthquake shakes northern {}", "Chile", "Japan, officials say"),
        ("Shares {} sharply after central bank decision", "rise", "fall"),
        ("Former mayor found {}guilty of election fraud", "", "not "),
        ("{}发生强烈地震暂无人员伤亡报告", "云南", "四川"),
    ]
]


def stories(sieve, titles):
    by_title = {article.title: article.story for article in sieve.store.articles.all()}
    return {by_title[title] for title in titles}


def test_retold_headlines_fold_in_any_script_and_a_filled_template_does_not(week, clock):
    for feed, titles in zip("AB", zip(*ONE_EVENT, *TWO_EVENTS, strict=True), strict=True):
        deliver(week, [entry(title, clock()) for title in titles], feed)
    group(week)
    assert [pair for pair in ONE_EVENT if len(stories(week, pair)) != 1] == []
    assert [pair for pair in TWO_EVENTS if len(stories(week, pair)) != 2] == []


@pytest.mark.parametrize("at_once", [True, False], ids=["in one refresh", "one by one"])
def test_a_big_event_is_one_story(week, clock, at_once):
    titles = [
        HEADLINE,
        "Tugs sent to cargo ship aground near Bergen",
        "Crew safe as engine failure grounds cargo ship off Bergen",
        "Bergen cargo ship aground: engine failure blamed",
        "Cargo ship aground near Bergen is leaking no fuel",
    ]
    for n, title in enumerate(titles):
        deliver(week, [entry(title, clock() - timedelta(hours=6 - n))], f"Paper {n}")
        if not at_once:
            group(week)
    group(week)
    assert len(stories(week, titles)) == 1
