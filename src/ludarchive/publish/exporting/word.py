"""A Word document, written from top to bottom. Its looks lie in named styles, which a journal may change."""

import io
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

import docx
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.oxml.shape import CT_Inline
from docx.shared import Mm, Pt, RGBColor

from .remarks import for_xml

FONT = "Times New Roman"
WIDTH, TALLEST = 160, 150  # millimetres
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
}


@dataclass(frozen=True)
class Run:
    text: str
    style: str = ""  # Emphasis, Strong or NoteMark
    language: str = ""


Text = Run | str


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
        about = self.document.core_properties
        about.title, about.author = (for_xml(each)[:255] for each in (title, author))
        about.comments = about.last_modified_by = ""
        about.created = about.modified = datetime.now(UTC)
        self._set_page()
        self._set_styles()

    def paragraph(self, *texts: Text, style: str = "Normal", keep: bool = False) -> None:
        """Nothing, if it would be empty. With `keep`, it stays on the page of what follows."""
        if any(each.text if isinstance(each, Run) else each for each in texts):
            self._end.addprevious(_paragraph(texts, style, keep))

    def heading(self, text: str, level: int) -> None:
        self.paragraph(text, style=f"Heading {level}")

    def numbered(self, items: Iterable[Sequence[Text]]) -> None:
        numbering = self.document.part.numbering_part.element
        usual = self.document.styles["List Number"].element.pPr.numPr.numId.val
        own = numbering.add_num(numbering.num_having_numId(usual).abstractNumId.val)
        own.add_lvlOverride(ilvl=0).add_startOverride(1)
        for item in items:
            paragraph = _paragraph(item, "List Number")
            paragraph.pPr.get_or_add_numPr().get_or_add_numId().val = own.numId
            self._end.addprevious(paragraph)

    def caption(self, kind: str, text: str) -> int:
        """Its number is a field, so Word renumbers it inside an article."""
        self._counts[kind] += 1
        paragraph = _paragraph([f"{kind} "], "Caption", keep=kind == "Table")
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
        paragraph = _paragraph([], "Figure", keep=True)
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
                    _paragraph(cell, "Table Text", not number),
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
                styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH).base_style = styles["Normal"]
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
        for name in ("Figure", "Footer"):
            styles[name].paragraph_format.alignment = WD_ALIGN_PARAGRAPH.CENTER
        styles.add_style("Note Mark", WD_STYLE_TYPE.CHARACTER).font.superscript = True


def _paragraph(texts: Sequence[Text], style: str, keep: bool = False) -> Any:
    whole = "".join(each.text if isinstance(each, Run) else each for each in texts)
    looks = w(
        "pPr",
        w("pStyle", val=style.replace(" ", "")),
        w("keepNext") if keep else None,
        w("bidi") if _is_right_to_left(whole) else None,
    )
    return w("p", looks, *(_run(each) for each in texts if each))


def _run(text: Text) -> Any:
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
