"""Games and their records as one document of TEI P5."""

from lxml import etree

from ...archive.sources import Source
from ...games.witnesses import Witness
from ..game_page import GamePage
from ..holdings import Holdings
from .excerpt import cited_by, games_in, title_of
from .tei_games import Apparatus
from .tei_parts import TEI, Element, Ids, optional, tei
from .tei_texts import Transcripts

PRINCIPLES = (
    "Each text is given as its record has it, but that a character which XML forbids is a space or U+FFFD.",
    "A witness is one text of one record: its quotation, its summary, or the catalogue's description "
    "of its game, which attests nothing.",
    "The apparatus compares rules, not wordings. Each app is a question, and each rdg an answer in the "
    "interpreter's words, with the witnesses that state or imply it. Their n is the id in the "
    "questionnaire, if they have one. No answer is preferred, so there is no lem.",
    "Each span is an anchor: the words, or the zone of a figure, on which something rests. Zones are "
    "measured in per cent. A span whose words are sealed or withheld points to its record.",
    "Verdicts and the results of claims are computed. That a reading can be played is no proof that "
    "anyone played it.",
)
WITNESSES = {
    "quotation": "The text of {}",
    "summary": "The summary in {}",
    "catalogue": "The catalogue's description of the game of {}",
}
# White space between the children of these means nothing, so they may be indented.
LAID_OUT = (
    "TEI teiHeader fileDesc titleStmt editionStmt publicationStmt sourceDesc listWit listBibl "
    "encodingDesc editorialDecl facsimile surface text body div figure list listApp app rdg "
    "standOff spanGrp"
).split()


def as_tei(holdings: Holdings) -> str:
    ids, games = Ids(), games_in(holdings)
    transcripts = Transcripts(holdings, ids)
    edited = [Apparatus(GamePage(game, holdings.bibliography), transcripts) for game in games]
    cited = [id for game in games for id in cited_by(game)]
    cited += [each.record for each in transcripts.witnesses]
    records = [transcripts.division(id) for id in dict.fromkeys([*holdings.records, *cited])]
    divisions = [*records, *(each.division for each in edited)] or [tei("p")]
    root = tei(
        "TEI",
        _header(holdings, transcripts),
        optional("facsimile", *transcripts.surfaces()),
        tei("text", tei("body", *divisions)),
        optional("standOff", *(each.spans for each in edited)),
    )
    _indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{etree.tostring(root, encoding="unicode")}\n'


def _header(holdings: Holdings, transcripts: Transcripts) -> Element:
    about, ids = holdings.store.about, transcripts.ids
    witnesses = (_witness(each, id, ids) for each, id in transcripts.witnesses.items())
    sources = (_bibl(each, ids) for each in holdings.sources.values())
    lists = optional("listWit", *witnesses), optional("listBibl", *sources)
    described = optional("sourceDesc", *lists)
    return tei(
        "teiHeader",
        tei(
            "fileDesc",
            tei(
                "titleStmt",
                tei("title", f"{title_of(holdings)}: evidence, rules and readings"),
                *(tei("editor", each) for each in about.editors),
            ),
            optional("editionStmt", optional("edition", about.edition)),
            tei(
                "publicationStmt",
                tei("authority", about.title),
                optional("date", str(about.year or "")),
                optional("idno", about.address, type="URI"),
                optional("availability", optional("p", about.rights)),
            ),
            tei("sourceDesc", tei("p", "It cites no source.")) if described is None else described,
        ),
        tei(
            "encodingDesc",
            tei("editorialDecl", *(tei("p", each) for each in PRINCIPLES)),
            tei("variantEncoding", method="location-referenced", location="external"),
        ),
    )


def _witness(witness: Witness, id: str, ids: Ids) -> Element:
    said = WITNESSES[witness.text].format(witness.record)
    return tei("witness", said, id=id, n=str(witness), corresp=ids.to(witness.record))


def _bibl(source: Source, ids: Ids) -> Element:
    roles = {"author": source.authors, "editor": source.editors}
    fields = [
        *(tei(role, str(name)) for role, names in roles.items() for name in names),
        *(tei("editor", str(name), role="translator") for name in source.translators),
        optional("title", source.title, type="main"),
        optional("title", source.container, type="container"),
        *(
            optional("biblScope", value, unit=unit)
            for unit, value in (
                ("volume", source.volume),
                ("issue", source.issue),
                ("page", source.pages),
            )
        ),
        optional("pubPlace", source.place),
        optional("publisher", source.publisher),
        optional("date", "–".join(str(each) for each in (source.year, source.end_year) if each)),
        optional("idno", source.url, type="URI"),
        tei("note", source.text, type="as-given"),
    ]
    spaced = (part for each in fields if each is not None for part in (" ", each))
    return tei("bibl", *spaced, id=ids("source", source.id), type=source.type)


def _indent(element: Element, depth: int = 1) -> None:
    if len(element) and str(element.tag).removeprefix(f"{{{TEI}}}") in LAID_OUT:
        element.text = "\n" + "  " * depth
        for child in element:
            child.tail = element.text
            _indent(child, depth + 1)
        element[-1].tail = element.text[:-2]
