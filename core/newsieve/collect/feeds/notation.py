"""Formulas, raised and lowered text, footnote marks and furigana.

Without their tags these say something else: 10³ becomes 103. So plain text gets a linear form of
each, and HTML gets the MathML that browsers draw.
"""

import re
from html import escape
from itertools import chain, zip_longest

from lxml import etree

from newsieve.collect.feeds.characters import unescape

MATHML = {
    *("math", "mi", "mn", "mo", "ms", "mtext", "mspace", "mrow", "mstyle", "mpadded", "mphantom"),
    *("mfrac", "msqrt", "mroot", "msub", "msup", "msubsup", "munder", "mover", "munderover"),
    *("mmultiscripts", "mprescripts", "none", "mtable", "mtr", "mtd", "menclose"),
}
MATHML_ATTRIBUTES = {
    "math": {"display"},
    "mi": {"mathvariant"},
    "mo": {"stretchy"},
    "mfrac": {"linethickness"},
    "mover": {"accent"},
}

_MATH = re.compile(r"<((?:\w+:)?math)\b[^<>]*>(?:(?!<(?:\w++:)?math\b).)*?</\1>", re.I | re.S)
_PREFIX = re.compile(r"(</?)\w+:")
# KaTeX follows its MathML with a copy of styled letters, which it hides from screen readers.
_DRAWN_COPY = re.compile(
    r"(</math>(?:\s*+</span>)*+\s*+<span)(?=[^<>]*(?:aria-hidden|katex-html))", re.I
)
_MATHJAX = re.compile(
    r"<script[^<>]{0,99}math/tex[^<>]*+>((?:(?!</?script).)*+)</script>", re.I | re.S
)
# A note's number that only a style sheet raises.
_BARE_MARK = re.compile(r"""(<sup\b[^<>]*>)?(?<!\s)<a\s[^<>#]*+#[^<>]*+>\d{1,3}</a>""", re.I)
_SCRIPT_TAG = r"(?:\w+:)?(?:su[bp](?:er)?(?:script)?|inf)"
_SCRIPT = re.compile(
    rf"<({_SCRIPT_TAG})(?:\s[^<>]*)?>((?:(?!<{_SCRIPT_TAG}\b).){{0,1000}}?)</\1>", re.I | re.S
)
_FRACTION = re.compile(r"<sup>(\d+)</sup>\s*(?:[/⁄]|&frasl;|&#8260;)\s*<sub>(\d+)</sub>", re.I)
_FURIGANA = re.compile(r"<r[tp]\b[^<>]*>.{0,200}?(?:</r[tp]>|(?=</?r(?:uby|[btp])\b))", re.I | re.S)
_NOTATION_TAG = re.compile(r"<(?:\w++:)?(?:su[bp]|inf|math|script|rt)", re.I)
_LINKED_NUMBER = re.compile(r">\d{1,3}</a>")
_TAG = re.compile(r"<[^<>]*>")
_ONE_TERM = re.compile(r"[-−+]?(?:\d+(?:[.,]\d+)?|[^\W\d_]+|.)?|\d[-−+]|\([^()]*\)")
# A last character, and the raised letters that only finish its word: 21st, 2e, No, Mme.
_WORD_ENDING = re.compile(r"[\dIVXN] [eoaºª]s?|.? (?i:st|nd|rd|th|[eè]re?s?|[eè]?mes?|lle|tm|sm)")
_CHEMICAL = re.compile(r"(?:[A-Z][a-z]?|[A-Z\d]\))$")
_INVISIBLE_OPERATORS = str.maketrans("\u2061\u2064", "  ", "\u2062\u2063")
_MOST_NESTED = 3


def drawable(html: str) -> str:
    """Return the HTML with each formula once, as browsers draw it, and each note's mark raised."""
    return _MATH.sub(_as_mathml, _regular(html)) if _may_have_notation(html) else html


def linear(html: str) -> str:
    """Return the HTML with its notation written on the line, as in 1/2, 10^3 and 1963[1]."""
    if not _may_have_notation(html):
        return html
    html = _MATH.sub(_as_text, _FURIGANA.sub("", _regular(html)))
    html = _FRACTION.sub(r" \1/\2", html)
    for _ in range(_MOST_NESTED):
        html = _SCRIPT.sub(_script, html)
    return html


def _may_have_notation(html: str) -> bool:
    return bool(_NOTATION_TAG.search(html) or ("#" in html and _LINKED_NUMBER.search(html)))


def _regular(html: str) -> str:
    """Return the HTML as it would be without the scripts and styles that its site adds."""
    html = _DRAWN_COPY.sub(r"\1 hidden", html)
    html = _MATHJAX.sub(lambda tex: rf"\({escape(tex[1].strip())}\)", html)
    return _BARE_MARK.sub(lambda mark: mark[0] if mark[1] else f"<sup>{mark[0]}</sup>", html)


def _script(found: re.Match[str]) -> str:
    script = unescape(_TAG.sub("", found[2])).strip()
    before = _TAG.sub("", found.string[max(found.start() - 50, 0) : found.start()])
    if "sup" not in found[1].lower():
        text = _lowered(before, script)
    elif script and ("<a " in found[2].lower() or script[0] == "["):
        text = f"[{script.strip('[]')}]"
    else:
        text = script if _WORD_ENDING.fullmatch(f"{before[-1:]} {script}") else _raised(script)
    return escape(text, quote=False)


def _raised(script: str) -> str:
    return f"^{_term(script)}" if any(map(str.isalnum, script)) else script


def _lowered(base: str, script: str) -> str:
    """Return a subscript. One in a chemical formula is joined on, as people type CO2."""
    plain = not any(map(str.isalnum, script)) or (script[0].isdigit() and _CHEMICAL.search(base))
    return script if plain else f"_{_term(script)}"


def _term(text: str) -> str:
    return text if _ONE_TERM.fullmatch(text) else f"({text})"


def _parse(found: re.Match[str]) -> etree._Element:
    """Return a formula's tree, without the annotations that repeat it."""
    source = _PREFIX.sub(r"\1", found[0]).encode(errors="replace")
    page = etree.fromstring(source, etree.HTMLParser(encoding="utf-8", remove_comments=True))
    etree.strip_elements(page, "annotation", "annotation-xml", with_tail=False)
    for fenced in list(page.iter("mfenced")):
        _spell_out_fences(fenced)
    return page.find("body")


def _spell_out_fences(fenced: etree._Element) -> None:
    """Give a group its brackets and commas as operators, since browsers no longer add them."""
    fenced.tag = "mrow"
    marks = [fenced.get("open", "("), fenced.get("close", ")")]
    marks[1:1] = [fenced.get("separators", ",").strip()[:1]] * (len(fenced) - 1)
    for mark, following in zip_longest(marks, list(fenced)):
        operator = etree.SubElement(fenced, "mo")
        operator.text = mark
        if following is not None:
            following.addprevious(operator)


def _as_mathml(found: re.Match[str]) -> str:
    parts = _parse(found)
    return "".join(etree.tostring(part, method="html", encoding="unicode") for part in parts)


def _as_text(found: re.Match[str]) -> str:
    text = escape(" ".join(_read(_parse(found)).split()), quote=False)
    return f" {text} " if "block" in found[0].partition(">")[0] else text


def _read(node: etree._Element) -> str:
    parts = [_read(child) for child in node]
    match node.tag, parts:
        case "mphantom", _:
            return ""
        case "mspace", []:
            return " "
        case "mtext", _:
            return "".join(node.itertext())
        case _, []:
            return str(node.text or "").strip().translate(_INVISIBLE_OPERATORS)
        case "mfrac", [above, below] if node.get("linethickness") in ("0", "0px", "0pt", "0em"):
            return f"{above}; {below}"
        case "mfrac", [above, below]:
            return f"{_term(above)}/{_term(below)}"
        case "msqrt", _:
            return f"√{_term(_row(parts))}"
        case "mroot", [base, index]:
            return f"{_term(base)}^(1/{_term(index)})"
        case "msup" | "mover", [base, above]:
            return (_term(base) if "/" in base else base) + _raised(above)
        case "msub" | "munder", [base, below]:
            return base + _lowered(base, below)
        case "msubsup" | "munderover", [base, below, above]:
            return base + _lowered(base, below) + _raised(above)
        case "mmultiscripts", [base, *_]:
            split = next((at for at, c in enumerate(node) if c.tag == "mprescripts"), len(node))
            return _row([_pairs("", parts[split + 1 :]), base + _pairs(base, parts[1:split])])
        case "mtable", _:
            return "; ".join(parts)
        case "mtr", _:
            return " ".join(parts)
    # Careless formulas have text between their elements.
    tails = [(child.tail or "").strip() for child in node]
    return _row([(node.text or "").strip(), *chain(*zip(parts, tails, strict=True))])


def _pairs(base: str, scripts: list[str]) -> str:
    pairs = zip(scripts[::2], scripts[1::2], strict=False)
    return "".join(_lowered(base, below) + _raised(above) for below, above in pairs)


def _row(parts: list[str]) -> str:
    """Join the parts of a formula, with a space wherever two would be read as one."""
    row = [""]
    for part in filter(None, parts):
        compound = any(sign in row[-1] for sign in "/^_√") and len(row[-1]) > 1
        apart = (compound and part[0].isalnum()) or (row[-1][-1:].isdigit() and part[0].isdigit())
        row += [" ", part] if apart else [part]
    return "".join(row)
