"""Pictures, sound and video: where they really are, and the HTML that stands for them."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from html import escape
from itertools import chain
from mimetypes import types_map

PLAYERS = {"audio", "embed", "iframe", "object", "video"}
MOST_ATTACHMENTS = 20

# A page that loads its pictures by script keeps their addresses here.
_LAZY = ("data-src", "data-lazy-src", "data-original", "data-lazy", "data-orig-src", "data-url")
_SETS = ("data-srcset", "data-lazy-srcset", "srcset")
_INLINE = ("data:", "about:")
_PLACEHOLDER = re.compile(r"blank|spacer|load(?:ing|er)|placeholder|lazy|transparent|1x1", re.I)
_CANDIDATE = re.compile(r"(?<![^\s,])(?![\s,])(\S*[^\s,])(?:\s+(\d+(?:\.\d+)?)[wx]|,|\s*$)")
_EMOJI_CLASS = re.compile("emoji|smil|emoticon", re.I)
_EMOJI_CATEGORIES = {"So", "Sk", "Mn", "Me", "Cf", "Cn"}
_WIDEST_EMOJI = 128
_FORMULA_CLASS = re.compile(r"\b(?:latex|tex|math|equation)\b", re.I)
_SIZE_QUERY = re.compile(r"\?[^?]*?\b(?:w|width|resize)=.*")
# YouTube's player refuses to play outside a frame.
_YOUTUBE_PLAYER = re.compile(r"//(?:www\.)?youtube(?:-nocookie)?\.com/embed/([\w-]{11})(?:\?.*)?$")


@dataclass(frozen=True)
class Attachment:
    """A file that an item names beside its text. ``kind`` is a media type, or its first part."""

    url: str
    kind: str = ""
    caption: str = ""

    @property
    def medium(self) -> str:
        ending = "." + self.url.partition("?")[0].rpartition(".")[2].lower()
        kind = self.kind.lower().removeprefix("application/octet-stream")
        return (kind or types_map.get(ending, "")).partition("/")[0]


def address_of(attributes: Mapping[str, str]) -> str:
    """Return the address, as written, of what a picture or a player shows. It may be empty."""
    source = (attributes.get("src") or attributes.get("data", "")).strip()
    addresses = [attributes[name].strip() for name in _LAZY if name in attributes]
    if not _PLACEHOLDER.search(source):
        addresses.append(source)
    largest = (_largest(attributes[name]) for name in _SETS if name in attributes)
    real = (each for each in chain(addresses, largest, [source]) if not each.startswith(_INLINE))
    return next(filter(None, real), "")


def _largest(srcset: str) -> str:
    candidates = _CANDIDATE.findall(srcset[:10_000])
    return str(max(candidates, key=lambda each: float(each[1] or 1), default=[""])[0])


def emoji_of(image: Mapping[str, str]) -> str:
    """Return the emoji that a picture draws, or nothing if it is a real picture."""
    alt, width = image.get("alt", "").strip(), image.get("width", "")[:9]
    if _EMOJI_CLASS.search(image.get("class", "")):
        return alt
    if alt.isascii() or (width.isdecimal() and int(width) > _WIDEST_EMOJI):
        return ""
    categories = set(map(unicodedata.category, alt.lstrip("#*0123456789")))
    return alt if categories <= _EMOJI_CATEGORIES else ""


def words_of(image: Mapping[str, str]) -> str:
    """Return what a picture adds to the sentence around it: an emoji, or a formula's source."""
    is_formula = _FORMULA_CLASS.search(image.get("class", ""))
    return image.get("alt", "") if is_formula else emoji_of(image)


def player_html(tag: str, address: str, title: str) -> str:
    """Return a link in place of a player. Sound gets a player too, which waits to be started."""
    address, videos = _YOUTUBE_PLAYER.subn(r"//www.youtube.com/watch?v=\1", address)
    noun = "Audio" if tag == "audio" else "Video" if videos or tag == "video" else "Embedded page"
    label = f"[{noun}: {title}]" if (title := " ".join(title.split())) else f"[{noun}]"
    player = f'<audio src="{escape(address)}"></audio>' if tag == "audio" else ""
    return f'{player}<a href="{escape(address)}" target="_blank">{escape(label, quote=False)}</a>'


def attachments_html(attachments: Iterable[Attachment], body: str) -> str:
    """Return HTML, still to be sanitised, for the files that the ``body`` does not show.

    Beside a body with pictures, an attached one is nearly always a copy in another size.
    """
    # Sizes of one picture differ in their query, and the largest is listed last.
    distinct = {_SIZE_QUERY.sub("", each.url): each for each in attachments if each.url}
    parts = []
    for each in list(distinct.values())[:MOST_ATTACHMENTS]:
        tag, url, caption = each.medium, escape(each.url), escape(each.caption)
        if tag == "image" and "<img" not in body:
            parts.append(f'<p><img src="{url}" alt="{caption}"></p>')
        elif tag in ("audio", "video") and f'src="{url}"' not in body:
            parts.append(f'<p><{tag} src="{url}" title="{caption}"></{tag}></p>')
    return "".join(parts)
