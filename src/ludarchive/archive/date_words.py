"""Bringing the many ways in which a date is worded to one, before it is read."""

import re
import unicodedata

ORDINALS = (
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth "
    "fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth twenty-first"
).split()
ROMAN = "i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi xvii xviii xix xx xxi".split()
NO_DATE = re.compile(
    r"[-–—? ]*|\[?(?:n\.? ?d|s\. ?d|n/a|no date|undated|not dated|(?:date )?unknown)\.?\]?"
)
_APART = r"(?<![a-z])(?:{})(?![a-z])\.?".format
_PERIOD = r"\b(?:dynast\w+|p[eé]riode?|kingdom|empire|age|era|reign|époque|règne)\b"

# A “c.” after a number is a century, and has been spelt out by the time that this is sought.
APPROXIMATE = re.compile(
    _APART(
        r"c|ca|cca|circa|approx|approximately|about|around|vers|um|prob|probably|possibly|perhaps"
    )
    + r"|[?~]"
)
REWORDINGS = tuple(
    (re.compile(pattern), words)
    for pattern, words in (
        (r"[‐‑]", "-"),
        (r"[‒—―]", "–"),
        (r"−", "-"),
        (r"\b0000-00-00(?: ?b?ce?)?", ""),
        (r"(?<=\d)[t ]\d\d?:\d\d(?::\d\d(?:\.\d+)?)?(?: ?[ap]m|z|[-+]\d\d:?\d\d)?", ""),
        # The name of a period, beside the years. The narrowest of several comes last.
        (rf"^(?:[^,]*{_PERIOD}[^,]*, )+(?=.*(?:\d{{3}}|\d(?:st|nd|rd|th)[ -]?c))", ""),
        (rf"^[^()]*{_PERIOD}[^()]*\(([^()]*\d{{3}}[^()]*)\)$", r"\1"),
        (rf"^(.*\d{{3}}.*?) ?\((?![^()]*\d{{3}})[^()]*{_PERIOD}[^()]*\)$", r"\1"),
        # What a cataloguer leaves open.
        (r"\b(1\d|20)\?\?", r"\1xx"),
        (r"\b(1\d\d|20\d)(?:-\?|-(?=\])|\?(?=\]))", r"\1x"),
        (r"^\? ?[-–] ?", "until "),
        (r" ?[-–] ?\?$", " or later"),
        # A year of the Hijra, beside ours.
        (r"\ba\.? ?h\.? \d{1,4} ?/ ?(?=.*\d{3})|\b\d{1,4} a\.? ?h\.? ?/ ?(?=.*\d{3})", ""),
        (_APART(r"b\.? ?c(?:\.? ?e)?|av\.? j\.?-?c|v\.? ?chr"), " bce "),
        (_APART(r"a\.? ?d|c\.?e|apr?\.? j\.?-?c|n\.? ?chr"), " ce "),
        (r"(?<=\d)\. ?(?:jahrhundert|jh)\b\.?|(?<=\d)(?:e|er|ème) (?:siècle|s)\b\.?", "th century"),
        (r"(?<=\d)(?:e|er|[eè]re|ème) (?=moitié|quart|tiers)", "th "),
        (r"\bmoitié\b", "half"),
        (r"\bquart\b", "quarter"),
        (r"\btiers\b", "3th"),
        (r"(?<=\d)(st|nd|rd|th)[- ]?(?:centuries|century|cent|c)(?![a-z])\.?", r"\1 century "),
        (r"(?<=\d)(st|nd|rd|th)[- ]?(?:millenn?ium|millennia|mill)\b\.?", r"\1 millennium "),
        (r"\bc(\d\d?(?:st|nd|rd|th))", r"\1 century"),
        (r"\bc(1\d|2[01])\b(?! *bce)|\b(1?\d|2[01]) ?c\b\.?", r"\1\2th century"),
        (r"(?<=0)['’]s\b", "s"),
        (r"\b(\d{1,3}),(\d{3})\b", r"\1\2"),
        (r"^(-?\d{1,5})[.,]0$", r"\1"),
        (_APART(r"dated|made|published|printed|in|the|of|du|year"), " "),
        (r"\b(?:beginning|start|début)\b", "early"),
        (r"\b(?:middle|milieu)\b", "mid"),
        (r"\b(?:end|fin)\b", "late"),
        (r"\b(early|mid|late)[-. ]*(?=\d)", r"\1 "),
        (r"\b(pre|post)-", r"\1 "),
    )
)


def plain_words(text: str) -> tuple[str, bool]:
    """The date in small letters and plain spellings, and whether it says that it is approximate."""
    text = " ".join(unicodedata.normalize("NFKC", text).lower().split())
    if NO_DATE.fullmatch(text):
        return "", False
    text = re.sub(
        rf"\b({'|'.join(reversed(ORDINALS))})\b", lambda m: f"{ORDINALS.index(m[1]) + 1}th", text
    )
    text = re.sub(
        rf"\b({'|'.join(ROMAN)})(?:e|er|ème|th)?\b(?=.*\b(?:si[eè]cle|century))",
        lambda m: f"{ROMAN.index(m[1]) + 1}th",
        text,
    )
    text = re.sub(r"(?<=th )si[eè]cles?", "century", text)
    for pattern, words in REWORDINGS:
        text = pattern.sub(words, text)
    text, doubts = APPROXIMATE.subn(" ", text)
    # “19th century (late)” is the late 19th century.
    text = re.sub(r"(\d\w*(?: +[a-z]+)*)[ ,]*\((early|mid|late)\)", r"\2 \1", text)
    text = re.sub(r"^(\w+ century)[ ,(]+(early|mid|late|\w+ (?:half|quarter))\)?$", r"\2 \1", text)
    text = " ".join(re.sub(r"[()\[\]]", " ", text).split())
    return re.sub(r"(?<!\.)\.$", "", text).strip(" ,"), bool(doubts)
