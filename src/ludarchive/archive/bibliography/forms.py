"""The patterns of the parts of a reference. A group is named for its field, or is the `rest`."""

import re

ROLE = r"(?P<role>[Ee]ds?|editors?|[Tt]rans|translators?)\b\.?"
YEARS = r"(?P<year>\d{4})[a-z]?(?:[-–/](?P<end>\d{4}|\d\d))?"
PART = r"(?:Vol(?:ume|\.)?|Tome|Tomo|Band|Bd\.|Part|Pt\.|Teil|Abt(?:h?eilung|\.)|Book|Chapter|No\.)"
# Words that name a work, a kind of document or a season, and so no person or town.
WORK = re.compile(
    r"\b(?:Account|Bible|Book|Box|Catalog(?:ue)?|Chronicle|Codex|Collection|Diary|Encyclop\w+|Field|File|"
    r"Games?|History|Interview|Inv|Inventory|Journal|Letters?|Manuscript|MS|Notes?|Notebook|Papers|"
    r"Papyrus|Personal|Photograph|Qur'?an|Records?|Register|Report|Rules|Saga|Talmud|Unpublished|"
    r"Wikipedia|Spring|Summer|Autumn|Winter)\b"
)
_RANGE = r"\d+ ?[-–] ?\d+"
_PLACE = (
    rf"(?!{PART} |[\w ]*?{WORK.pattern}[\w ]*:|(?:The|An?|Les?|La|Der|Die|Das) (?!Hague|Haye|Caire|Paz))"
    r"(?:St\. )?[^\W\da-z_][\w'’-]+"
    r"(?:(?:,| and| &| am| im| an der| upon| de|;)? [^\W\da-z_][\w'’-]+){0,3}(?:, [A-Z]\.[A-Z]\.)?"
)

# Where a sentence ends: not after an initial or a common abbreviation. I, V and X are numerals.
SENTENCE_END = re.compile(
    r"(?<=[.?!] )(?<!\b[A-HJ-UWYZÉ]\. )(?<!\b(?:St|Dr|Mr|No|no|Pt|pt|Ph|Bd)\. )"
    r"(?<!\b(?:Vol|vol|Mrs)\. )(?<!\b[Tt]rans\. )|(?<=[a-z]{3}\.)(?=[A-Z]|\d{4}\b)"
)

URL = re.compile(r"[.,]? ?(?P<url>https?://\S*[^\s.,])")
AFTERWORD = re.compile(
    r"(?P<rest>.+?)(?:(?:[.,] | \.)(?=[Aa]ccessed |Retrieved |Reprinted in )|\. (?=\([^()]+\)\.?$))"
    r"(?P<note>.+)"
)
QUOTED = re.compile(r"['‘\"“«] ?(?P<title>.+?)(?:(?<=[?!])|\.) ?['’\"”»]\.? ?(?P<rest>(?![a-z]).*)")
QUOTED_THEN_STOP = re.compile(r"['‘\"“«] ?(?P<title>.+?)(?: ?['’\"”»][.,]|,['’\"”]) (?P<rest>.+)")
IN_AT_START = re.compile(r"[Ii]n(?::? |(?=[A-Z]\.))")
IN = re.compile(r"(?:\.|(?<=[?!])|(?<=\.[”\"’'])) In:? ")
EDITED = re.compile(rf"(?P<names>.+?),? \(?{ROLE}\)?[,.]* (?P<rest>.+)")
EDITED_BY = re.compile(r"(?P<rest>.+?)[,.] [Ee]d(?:ited by|\.) (?P<names>.+)")
HELPED_BY = re.compile(
    r"(?:(?P<translators>[Tt]rans\.(?: by)?|[Tt]ranslated by)|Edited by) (?P<names>.+)"
)
THESIS = re.compile(
    r"(?:(?P<rest>.+?)(?:\. | \[))??(?P<genre>(?:Unpublished )?(?:(?:Ph\.? ?[Dd]|D\.?Phil|M\.? ?A|M\.?Sc|"
    r"[Dd]octoral|[Mm]aster['’]?s)\.? )?(?:[Tt]hesis|[Dd]issertation|diss\.))[,.] (?P<publisher>[^]]+)\]?"
)
LAST_YEAR = re.compile(rf"(?P<rest>.+?), {YEARS}")
PAGES = re.compile(rf"(?P<rest>.+?)(?:[,.:]? ?\(?\bpp?[.:] ?|[,.:] ?| )(?P<pages>{_RANGE})\)?")
YEAR_SPAN = re.compile(r"(?:1[4-9]|20)\d\d\D+(?:\d\d){1,2}")  # which pages may look like
ISSUE = re.compile(
    r"(?P<rest>.+?)[.,]? (?:[Vv]ol\. )?(?P<volume>\d+(?:[-–\\/]\d+)?)"
    r"(?: ?\((?P<issue>(?!\d{4}\))[\w/–-]+)\)|, no\. (?P<number>[\d/–-]+))?"
    rf"(?:(?: \(|[:,] )(?P<year>\d{{4}})\)?)?[:,] ?(?:pp?\. ?)?(?P<pages>{_RANGE}|\d+)"
)
ONLY_VOLUME = re.compile(r"(?P<rest>\D+) (?P<volume>\d{1,3})(?: ?\((?P<issue>\d{1,2})\))?")
IMPRINT = re.compile(
    rf"(?P<rest>.+[.?!])(?<!\bSt\.)['’]?(?: |(?<=\D\D\.))(?P<place>{_PLACE}) ?: ?(?P<publisher>[^:\d/]+)"
)
PRESS = re.compile(r"\S.* (?:Press|Books|Publish(?:ers?|ing)|Verlag|Sons|Co\.)")
EDITION = re.compile(
    r"(?P<edition>\d+|Second|Third|Fourth)(?:st|nd|rd|th)? ed(?:ition|n)?(?:, (?P<note>.+))?"
)
VOLUME = re.compile(r"(?:Vol(?:ume|\.)?|Tome|Tomo|Band) (?P<volume>\d{1,3}|[IVXL]+)")
SERIES = re.compile(rf"(?!{PART} )(?P<series>\D+) (?P<series_number>\d{{1,3}}(?:[.:]\d)?)")
