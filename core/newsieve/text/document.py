"""An article as the filter sees it."""

import re
from dataclasses import dataclass

_SITE = re.compile(r"(?:\w+:)?//(?:[^/?#@]*@)?(?:www\.)?([^/?#:]*)", re.I)


@dataclass(frozen=True)
class Document:
    """An article's own words and its source. Any of them may be empty.

    ``link_words`` are the words of the link, less those that its feed's links all have.
    """

    title: str = ""
    text: str = ""
    feed: str = ""
    link: str = ""
    link_words: str = ""

    @property
    def site(self) -> str:
        return found[1].lower() if (found := _SITE.match(self.link)) else ""

    @property
    def prose(self) -> str:
        return f"{self.title}\n{self.text}".strip()

    @property
    def content(self) -> str:
        """All that tells its subject. A bare headline often says less than its link does."""
        return "\n".join(filter(None, (self.title, self.link_words, self.text))).strip()
