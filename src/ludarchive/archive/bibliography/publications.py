"""The rest of a reference: the title, and where it appeared.

Known parts are taken off the end one by one. What is left unread goes into `note`, so no word is lost.
"""

import re

from . import forms
from .cities import are_cities
from .heads import Fields, years_in
from .names import read_names

ORDINALS = {"Second": "2", "Third": "3", "Fourth": "4"}


def read_publication(text: str, head: Fields) -> Fields:
    """The fields of a whole reference, given those of its head."""
    reading = _Reading("year" in head)
    reading.read(text)
    notes = filter(None, [head.get("note"), *reading.notes])
    fields = reading.fields | head | {"note": ". ".join(notes)}
    return {key: value for key, value in fields.items() if value}


class _Reading:
    def __init__(self, has_year: bool) -> None:
        self.has_year = has_year
        self.fields: Fields = {}
        self.notes: list[str] = []

    def read(self, text: str) -> None:
        text, afterwords = self._without_afterwords(text)
        quoted = forms.QUOTED.fullmatch(text) or forms.QUOTED_THEN_STOP.fullmatch(text)
        if quoted:
            self.fields["title"] = quoted["title"]
            self._container(trimmed(quoted["rest"]))
        else:
            never_closed = _has_lone_quotation_mark(text)
            self._unquoted(trimmed(text[never_closed:]), is_part=never_closed)
        self.notes += filter(None, map(trimmed, afterwords))

    def _without_afterwords(self, text: str) -> tuple[str, list[str]]:
        """An address, a date of access, a reprint, a remark in brackets."""
        afterwords = []
        if (url := forms.URL.search(text)) and url.start():
            self.fields |= {"url": url["url"], "type": "webpage"}
            text, afterwords = f"{text[: url.start()]}.", [text[url.end() :]]
        if match := forms.AFTERWORD.fullmatch(text):
            text, afterwords = f"{match['rest']}.", [match["note"], *afterwords]
        return text, afterwords

    def _unquoted(self, text: str, is_part: bool) -> None:
        if (found := forms.IN.search(text)) and found.start():
            self.fields["title"] = text[: found.start()]
            self._chapter(text[found.end() :])
            return
        text = self._without_year(text)
        if (thesis := forms.THESIS.fullmatch(text)) and thesis["rest"]:
            self.fields |= {"title": self._take(forms.THESIS, text), "type": "thesis"}
        elif _ends_as_article(text) or (is_part and "url" in self.fields and sentences(text)[1:]):
            *title, container = sentences(self._without_numbers(text))
            self.fields |= {"title": trimmed("".join(title)), "container": container}
            self.fields["type"] = "article-journal" if "pages" in self.fields else "webpage"
        else:
            paged = forms.PAGES.fullmatch(text)
            cut = (
                paged.end("rest") if paged and forms.IMPRINT.fullmatch(paged["rest"]) else len(text)
            )
            self.fields["title"] = self._book(text[:cut])
            self.notes += filter(None, [trimmed(text[cut:])])
            if self._has_imprint:
                self.fields["type"] = "book"

    def _container(self, text: str) -> None:
        """What follows a title in quotation marks."""
        if found := forms.IN_AT_START.match(text):
            self._chapter(text[found.end() :])
            return
        text = self._without_year(text)
        if (thesis := forms.THESIS.fullmatch(text)) and not thesis["rest"]:
            self._take(forms.THESIS, text)
            self.fields["type"] = "thesis"
        elif forms.IMPRINT.fullmatch(text):
            self._chapter(text)
        else:
            self.fields["container"] = self._without_numbers(text)
            if self.fields.keys() & {"volume", "pages"}:
                self.fields["type"] = "article-journal"

    def _chapter(self, text: str) -> None:
        text = self._take(forms.PAGES, re.sub(r"\. pp?$", "", self._without_year(trimmed(text))))
        text = self._without_editors(forms.EDITED, text)
        text = self._take(forms.PAGES, self._book(text, whole=True), but=forms.YEAR_SPAN)
        self.fields |= {
            "type": "chapter",
            "container": self._without_editors(forms.EDITED_BY, text),
        }

    def _book(self, text: str, whole: bool = False) -> str:
        """The title. Where no imprint shows its end, it is taken to be one sentence, with its parts."""
        first, *others = sentences(self._without_imprint(text))
        title, ended = first, False
        for index, each in enumerate(others, 1):
            sentence = trimmed(each)
            if self._take_sentence(sentence) or (
                index == len(others) and self._take_numbering(sentence)
            ):
                ended = True
            elif not ended and (
                whole or self._has_imprint or re.match(rf"{forms.PART} ", sentence)
            ):
                title += each
            else:
                ended = True
                self.notes.append(sentence)
        return trimmed(title)

    @property
    def _has_imprint(self) -> bool:
        return bool(self.fields.keys() & {"place", "publisher"})

    @property
    def _lacks_year(self) -> bool:
        return not self.has_year and "year" not in self.fields

    def _take(self, form: re.Pattern[str], text: str, but: re.Pattern[str] | None = None) -> str:
        """What is left of a text once a form's groups have become fields."""
        match = form.fullmatch(text)
        found = {k: v for k, v in match.groupdict().items() if v and k != "rest"} if match else {}
        if not match or (but and any(map(but.fullmatch, found.values()))):
            return text
        self.fields |= found
        return trimmed(match["rest"] or "")

    def _without_year(self, text: str) -> str:
        """The year that closes a reference which does not give it after the names."""
        match = forms.LAST_YEAR.fullmatch(text)
        if not (self._lacks_year and match and len(sentences(text)) + len(self.fields) > 1):
            return text
        self.fields |= years_in(match)
        return match["rest"]

    def _without_numbers(self, text: str) -> str:
        """An article's volume, issue and pages."""
        if not (match := forms.ISSUE.fullmatch(text)):
            return self._take(
                forms.PAGES if forms.PAGES.fullmatch(text) else forms.ONLY_VOLUME, text
            )
        self.fields |= {"volume": match["volume"], "pages": match["pages"]}
        self.fields["issue"] = match["issue"] or match["number"]
        if match["year"] and self._lacks_year:
            self.fields["year"] = int(match["year"])
        return trimmed(match["rest"])

    def _without_editors(self, form: re.Pattern[str], text: str) -> str:
        if not (
            (match := form.fullmatch(text)) and (names := read_names(match["names"], natural=True))
        ):
            return text
        self.fields[
            "translators" if match.groupdict().get("role", "e")[0] in "Tt" else "editors"
        ] = names
        return match["rest"]

    def _without_imprint(self, text: str) -> str:
        if (rest := self._take(forms.IMPRINT, text)) != text:
            place, publisher = self.fields["place"], self.fields["publisher"]
            if are_cities(publisher) and not are_cities(place):
                self.fields |= {"place": publisher, "publisher": place}
            return rest
        rest, _, last = text.rpartition(". ")
        if rest and (are_cities(last) or forms.PRESS.fullmatch(last)):
            self.fields["place" if are_cities(last) else "publisher"] = last
            return rest
        return text

    def _take_sentence(self, sentence: str) -> bool:
        """A year, a translator, an editor or an edition."""
        if self._lacks_year and (match := re.fullmatch(forms.YEARS, sentence)):
            self.fields |= years_in(match)
        elif (match := forms.HELPED_BY.fullmatch(sentence)) and (
            names := read_names(match["names"], natural=True)
        ):
            self.fields["translators" if match["translators"] else "editors"] = names
        elif match := forms.EDITION.fullmatch(sentence):
            self.fields["edition"] = ORDINALS.get(match["edition"], match["edition"])
            self.notes += filter(None, [match["note"]])
        else:
            return False
        return True

    def _take_numbering(self, sentence: str) -> bool:
        """A bare volume, or a series with the book's number in it."""
        if match := forms.VOLUME.fullmatch(sentence) or forms.SERIES.fullmatch(sentence):
            self.fields |= match.groupdict()
        return bool(match)


def _has_lone_quotation_mark(text: str) -> bool:
    closing = {"'": r"'(?!\w)", "‘": r"’(?!\w)", '"': '"', "“": "”"}.get(text[:1])
    return bool(closing and not re.search(closing, text[1:]))


def _ends_as_article(text: str) -> bool:
    match = forms.ISSUE.fullmatch(text) or forms.PAGES.fullmatch(text)
    if not match or (match.re is forms.PAGES and forms.YEAR_SPAN.fullmatch(match["pages"])):
        return False
    rest = trimmed(match["rest"])
    return len(sentences(rest)) > 1 and (
        match.re is forms.ISSUE or not forms.IMPRINT.fullmatch(rest)
    )


def sentences(text: str) -> list[str]:
    """Each with its own stop and space."""
    return forms.SENTENCE_END.split(text)


def trimmed(text: str) -> str:
    """Without stops and strays at its ends. An abbreviation keeps its own stop."""
    text = text.strip().lstrip(" .,")
    if re.search(r"(?:\.[A-Z]|\b(?:Co|Ltd|etc|Inc))\.$", text):
        return text
    text = text.removesuffix(")") if text.count(")") > text.count("(") else text
    return text.rstrip(" .,/")
