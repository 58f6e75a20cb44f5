"""A Word document, written from top to bottom. Its looks lie in named styles, which a journal may change."""

import io
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

import docx
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_ALIGN_PARAGRAPH, WD_TAB_ALIGNMENT
from docx.opc.constants import CONTENT_TYPE, RELATIONSHIP_TYPE
from docx.opc.packuri import PackURI
from docx.opc.part import XmlPart
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.oxml.shape import CT_Inline
from docx.shared import Mm, Pt, RGBColor, Twips

from .remarks import for_xml

FONT = "Times New Roman"
WIDTH, TALLEST = 160, 150  # millimetres
MARK = "FootnoteReference"
SEPARATORS = {-1: "separator", 0: "continuationSeparator"}  # Word keeps them as notes
# Size, and the space before and after, in points.
STYLES = {
    "Normal": (11, 0, 6),
    "Title": (18, 0, 10),
    "Heading 1": (14, 18, 6),
    "Heading 2": (12, 12, 4),
    "Heading 3": (11, 10, 3),
    "Quote": (10, 0, 6),
    "Caption": (9.5, 4, 8),
    "List Number": (10.5, 0, 2),
    "List Bullet": (10.5, 0, 2),
    "Remark": (9.5, 0, 4),
    "Table Text": (9, 2, 2),
    "Figure": (11, 6, 0),
    "Bibliography": (10.5, 0, 4),
    "Footer": (9.5, 0, 0),
    "Footnote Text": (9, 0, 2),
}


@dataclass(frozen=True)
class Run:
    text: str
    style: str = ""  # Emphasis or Strong
    language: str = ""


@dataclass(frozen=True, eq=False)
class Footnote:
    """It stands where it is first mentioned. Each later mention is a cross-reference."""

    texts: Sequence[Run | str]


Text = Run | Footnote | str


def w(tag: str, *children: Any, **attributes: object) -> Any:
    element = OxmlElement(f"w:{tag}", {qn(f"w:{k}"): str(v) for k, v in attributes.items()})
    element.extend(each for each in children if each is not None)
    return element


class Word:
    """It adds elements itself, since python-docx searches the whole document for each that it adds."""

    def __init__(self, title: str, author: str) -> None:
        self.document = docx.Document()
        self._end = self.document.element.body.sectPr
        self._counts = {"Figure": 0, "Table": 0, "picture": 0}
        self.footnotes: dict[Footnote, int] = {}  # those written so far, with their numbers
        self._foot = self._add_foot()
        about = self.document.core_properties
        about.title, about.author = (for_xml(each)[:255] for each in (title, author))
        about.comments = about.last_modified_by = ""
        about.created = about.modified = datetime.now(UTC)
        self._set_page()
        self._set_styles()

    def paragraph(self, *texts: Text, style: str = "Normal", keep: bool = False) -> None:
        """Nothing, if it would be empty. With `keep`, it stays on the page of what follows."""
        if _words(texts):
            self._end.addprevious(self._paragraph(texts, style, keep))

    def heading(self, text: str, level: int) -> None:
        self.paragraph(text, style=f"Heading {level}")

    def numbered(self, items: Iterable[Sequence[Text]]) -> None:
        numbering = self.document.part.numbering_part.element
        usual = self.document.styles["List Number"].element.pPr.numPr.numId.val
        own = numbering.add_num(numbering.num_having_numId(usual).abstractNumId.val)
        own.add_lvlOverride(ilvl=0).add_startOverride(1)
        for item in items:
            paragraph = self._paragraph(item, "List Number")
            paragraph.pPr.get_or_add_numPr().get_or_add_numId().val = own.numId
            self._end.addprevious(paragraph)

    def caption(self, kind: str, text: str) -> int:
        """Its number is a field, so Word renumbers it inside an article."""
        self._counts[kind] += 1
        paragraph = self._paragraph([f"{kind} "], "Caption", keep=kind == "Table")
        number = w("fldSimple", _run(str(self._counts[kind])), instr=f"SEQ {kind} \\* ARABIC")
        paragraph.extend([number, _run(f". {text}")])
        self._end.addprevious(paragraph)
        return self._counts[kind]

    def picture(self, data: bytes, alt: str, width: float, height: float) -> None:
        """Its size is in millimetres, and is reduced to fit the page."""
        scale = min(1, WIDTH / width, TALLEST / height)
        size = (Mm(max(1, each * scale)) for each in (width, height))
        relation, image = self.document.part.get_or_add_image(io.BytesIO(data))
        self._counts["picture"] += 1
        inline = CT_Inline.new_pic_inline(self._counts["picture"], relation, image.filename, *size)
        inline.docPr.set("descr", for_xml(alt))
        paragraph = self._paragraph([], "Figure", keep=True)
        paragraph.append(w("r", w("drawing", inline)))
        self._end.addprevious(paragraph)

    def table(self, shares: Sequence[float], rows: Sequence[Sequence[Sequence[Text]]]) -> None:
        """The first row is the head, which is repeated on each page."""
        widths = [Mm(WIDTH * each / sum(shares)).twips for each in shares]
        rules = (("top", 8), ("bottom", 8), ("insideH", 2))
        table = w(
            "tbl",
            w(
                "tblPr",
                w("tblW", w=sum(widths), type="dxa"),
                w("tblBorders", *(w(side, val="single", sz=size) for side, size in rules)),
                w("tblLayout", type="fixed"),
            ),
            w("tblGrid", *(w("gridCol", w=each) for each in widths)),
        )
        for number, row in enumerate(rows):
            cells = (
                w(
                    "tc",
                    w("tcPr", w("tcW", w=width, type="dxa")),
                    self._paragraph(cell, "Table Text", not number),
                )
                for width, cell in zip(widths, row, strict=True)
            )
            table.append(
                w("tr", w("trPr", w("cantSplit"), None if number else w("tblHeader")), *cells)
            )
        self._end.addprevious(table)

    def as_bytes(self) -> bytes:
        self.document.save(file := io.BytesIO())
        return file.getvalue()

    def _paragraph(self, texts: Sequence[Text], style: str, keep: bool = False) -> Any:
        looks = w(
            "pPr",
            w("pStyle", val=style.replace(" ", "")),
            w("keepNext") if keep else None,
            w("bidi") if _is_right_to_left(_words(texts)) else None,
        )
        paragraph = w("p", looks)
        for each in filter(None, texts):
            paragraph.extend(self._mention(each) if isinstance(each, Footnote) else [_run(each)])
        return paragraph

    def _mention(self, note: Footnote) -> list[Any]:
        if number := self.footnotes.get(note):
            field = f"NOTEREF _RefNote{number} \\f \\h"
            return [w("fldSimple", _run(Run(str(number), MARK)), instr=field)]
        number = self.footnotes[note] = len(self.footnotes) + 1
        paragraph = self._paragraph([" ", *note.texts], "Footnote Text")
        paragraph.insert(1, _marked(w("footnoteRef")))
        self._foot.append(w("footnote", paragraph, id=number))
        return [
            w("bookmarkStart", id=number, name=f"_RefNote{number}"),
            _marked(w("footnoteReference", id=number)),
            w("bookmarkEnd", id=number),
        ]

    def _add_foot(self) -> Any:
        """The part of the file that holds footnotes, of which python-docx knows nothing."""
        lines = (
            w("footnote", w("p", w("r", w(kind))), type=kind, id=id)
            for id, kind in SEPARATORS.items()
        )
        foot, main = w("footnotes", *lines), self.document.part
        part = XmlPart(
            PackURI("/word/footnotes.xml"), CONTENT_TYPE.WML_FOOTNOTES, foot, main.package
        )
        main.relate_to(part, RELATIONSHIP_TYPE.FOOTNOTES)
        settings = w("footnotePr", *(w("footnote", id=id) for id in SEPARATORS))
        self.document.settings.element.find(qn("w:compat")).addprevious(settings)
        return foot

    def _set_page(self) -> None:
        page = self.document.sections[0]
        page.page_width, page.page_height = Mm(210), Mm(297)
        page.left_margin = page.right_margin = page.top_margin = page.bottom_margin = Mm(25)
        page.footer.is_linked_to_previous = False
        footer = page.footer.part.element
        footer[0].append(w("fldSimple", _run("1"), instr="PAGE"))
        for setting in self.document.settings.element.iter(qn("w:compatSetting")):
            if setting.get(qn("w:name")) == "compatibilityMode":
                setting.set(qn("w:val"), "15")

    def _set_styles(self) -> None:
        styles: Any = self.document.styles
        for name, (size, before, after) in STYLES.items():
            if name not in styles:
                style = styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH, name == "Footnote Text")
                style.base_style = styles["Normal"]
            font, spacing = styles[name].font, styles[name].paragraph_format
            for each in styles[name].element.xpath(
                ".//w:rFonts|.//w:pBdr|.//w:contextualSpacing|.//w:tabs"
            ):
                each.getparent().remove(each)
            font.name, font.size, font.color.rgb = FONT, Pt(size), RGBColor(0, 0, 0)
            font.bold, font.italic = name in ("Heading 1", "Heading 2"), name == "Heading 3"
            spacing.space_before, spacing.space_after = Pt(before), Pt(after)
            spacing.line_spacing, spacing.widow_control = 1, True
        quote, entry = (styles[name].paragraph_format for name in ("Quote", "Bibliography"))
        quote.left_indent = quote.right_indent = entry.left_indent = Mm(8)
        entry.first_line_indent = Mm(-8)
        for name in ("List Number", "List Bullet"):
            hanging = styles[name].paragraph_format
            hanging.left_indent, hanging.first_line_indent = Mm(8), Mm(-8)
            hanging.tab_stops.add_tab_stop(Twips(360), WD_TAB_ALIGNMENT.CLEAR)
        for name in ("Figure", "Footer"):
            styles[name].paragraph_format.alignment = WD_ALIGN_PARAGRAPH.CENTER
        mark = styles.add_style("Footnote Reference", WD_STYLE_TYPE.CHARACTER, builtin=True)
        mark.font.superscript = True


def _words(texts: Sequence[Text]) -> str:
    runs = (each for each in texts if not isinstance(each, Footnote))
    return "".join(each.text if isinstance(each, Run) else each for each in runs)


def _marked(element: Any) -> Any:
    return w("r", w("rPr", w("rStyle", val=MARK)), element)


def _run(text: Run | str) -> Any:
    run = text if isinstance(text, Run) else Run(text)
    looks = [
        w("rStyle", val=run.style) if run.style else None,
        w("rtl") if _is_right_to_left(run.text) else None,
        w("lang", val=for_xml(run.language)) if run.language else None,
    ]
    element, words = w("r", w("rPr", *looks)), for_xml(run.text)
    if words.isprintable():
        element.add_t(words)
    else:
        element.text = words  # which is slow, but makes line breaks and tabs
    return element


def _is_right_to_left(text: str) -> bool:
    """Whether most of its letters are."""
    kinds = [] if max(text, default="") < "\u0590" else [*map(unicodedata.bidirectional, text)]
    return kinds.count("R") + kinds.count("AL") > kinds.count("L")
