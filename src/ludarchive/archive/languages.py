"""A guess at a passage's language. A wrong one is worse than none."""

from functools import cache
from typing import Any

UNDETERMINED = "und"

# The model knows many more, but takes Old Norse for Icelandic and Azerbaijani for Turkish.
GUESSED = {
    "af": "Afrikaans",
    "ar": "Arabic",
    "da": "Danish",
    "de": "German",
    "el": "Modern Greek",
    "en": "English",
    "es": "Spanish",
    "fr": "French",
    "ga": "Irish",
    "grc": "Greek",
    "it": "Italian",
    "ja": "Japanese",
    "ko": "Korean",
    "la": "Latin",
    "nl": "Dutch",
    "pl": "Polish",
    "pt": "Portuguese",
    "ru": "Russian",
    "sv": "Swedish",
    "zh": "Chinese",
}
NAMES = GUESSED | {
    "az": "Azerbaijani",
    "is": "Icelandic",
    "non": "Old Norse",
    "tr": "Turkish",
    UNDETERMINED: "Undetermined",
}
SURE = 0.75
SURE_OF_ENGLISH = 0.35  # most evidence is in English, which the model does not know beforehand


def guess_language(text: str) -> str:
    """A BCP 47 tag, or `und` when no language is clearly ahead."""
    code, chance = _model().classify(" ".join(text[:5000].split()))
    if code == "el" and chance < SURE:
        return "grc"  # old Greek that was typed without its accents
    sure = SURE_OF_ENGLISH if code == "en" else SURE
    return str(code) if code in GUESSED and chance >= sure else UNDETERMINED


def language_name(code: str) -> str:
    return NAMES.get(code, code)


@cache
def _model() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    return LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)
