"""A guess at a passage's language, from its script and its commonest words."""

import re

UNDETERMINED = "und"

NAMES = {
    "de": "German",
    "en": "English",
    "es": "Spanish",
    "fr": "French",
    "grc": "Greek",
    "it": "Italian",
    "la": "Latin",
    "nl": "Dutch",
    "pt": "Portuguese",
    UNDETERMINED: "Undetermined",
}

_COMMON = {
    "en": "the of and to is in with that his it on are by at which was for be as he they this from or",
    "fr": "le la les de des du et un une est qui que dans sur au pour il en se par ou sont à ses avec",
    "de": "der die das und ist in den von mit zu dem ein eine auf nicht sich wird des im so man wenn",
    "es": "el la los las de del y que en un una es con por se para al su como o lo si",
    "pt": "o a os as de do da dos das e que em um uma é com por se para no na não ao",
    "it": "il la le di del della e che in un una è con per si gli non al nel sono",
    "nl": "de het een en van in is met op dat te zijn die wordt niet aan voor men",
    "la": "et in est ad cum non ut qui quae quod si sed ab ex per sunt vel aut hoc atque nec sic enim",
}
COMMON = {code: frozenset(words.split()) for code, words in _COMMON.items()}


def guess_language(text: str) -> str:
    """A BCP 47 tag, or `und` when no language is clearly ahead."""
    if len(re.findall(r"[\u0370-\u03ff\u1f00-\u1fff]", text)) > len(text) / 3:
        return "grc"
    words = re.findall(r"[^\W\d_]+", text.lower())
    distinct = set(words)
    scores = sorted(
        (sum(word in common for word in words) + len(distinct & common), code)
        for code, common in COMMON.items()
    )
    (second, _), (best, code) = scores[-2:]
    return code if best >= max(4, 1.2 * second, len(words) / 12) else UNDETERMINED


def language_name(code: str) -> str:
    return NAMES.get(code, code)
