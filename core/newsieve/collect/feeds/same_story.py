"""Whether a page tells the story that its feed announced, or asks for consent or money."""

import re

# A term is a long word's first five letters or, in a script with no spaces, any two characters.
_TERM = re.compile(r"(?=([\u0e00-\u0eff\u3040-\ud7ff]{2}))|\b([^\W\d_]{5})")
_SENTENCE = re.compile(r"[^.!?…。\n]+")
# What consent notices, paywalls and checks for robots speak of, in some common languages.
_WALL = re.compile(
    r"cookie|consent|privacy|\bpartners|javascript|browser|subscri|\b(?:sign|log)[ -]?(?:in|up)\b"
    r"|personali[sz]|(?:accept|reject) all|your settings"
    r"|account\b|cancel|unlimited|\baccess\b|robot|captcha|abonn|\babo\b|einwillig|zustimm|anmeld"
    r"|datenschutz|connectez|suscri|privacida|abbona|assina|inloggen|prenumer|zgod[ayę]|подпис"
    r"|订阅|登录|会员|会員|ログイン|有料|구독|로그인"
)
_OPENING_CHARACTERS = 400
_SHORT_CHARACTERS = 1_000
# A headline of a word or two is often a pun or a name that its article does not repeat.
_FEWEST_TERMS = 3
_WALL_WORDS_PER_CHARACTER = 1 / 200
# The shares of the feed's terms that a page must have: any page, and one that reads like a wall.
_LEAST_SHARED, _LEAST_SHARED_BY_WALL = 0.1, 0.35


def tells_story(page: str, title: str, known: str, *, own_title: bool = False) -> bool:
    """Return whether a page's text is on the story of a headline and its ``known`` text.

    A paywall often repeats both, so only the sentences that the page adds are checked.
    An article need not repeat the words of its ``own_title``, so it is only checked for a wall.
    """
    page, title, known = page.casefold(), title.casefold(), known.casefold()
    given = " ".join(f"{title} {known}".split())
    added = " ".join(s for s in _SENTENCE.findall(page) if " ".join(s.split()) not in given)
    story = _terms(f"{title} {known[:_OPENING_CHARACTERS]}")
    if len(_WALL.findall(added)) > max(len(added) * _WALL_WORDS_PER_CHARACTER, 1):
        return len(story & _terms(added)) > _LEAST_SHARED_BY_WALL * len(story)
    if own_title or len(story) < _FEWEST_TERMS:
        return True
    told = _terms(added if len(added) < _SHORT_CHARACTERS else page)
    # The feed's text may be about something else, as a link site's count of comments is.
    shares = (len(terms & told) / len(terms) for terms in (story, _terms(title)) if terms)
    return max(shares) >= _LEAST_SHARED


def _terms(text: str) -> set[str]:
    return {pair or start for pair, start in _TERM.findall(text)}
