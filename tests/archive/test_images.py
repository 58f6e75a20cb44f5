"""Images as people have them."""

import pytest
from pictures import BLUE, RED, halves, opened, saved
from PIL import ExifTags, Image, ImageCms, PngImagePlugin

from ludarchive.archive.images import picture_of
from ludarchive.archive.problems import FileError

SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="40mm" height="2mm" viewBox="0 0 400 20">{}</svg>'


def colours(picture):
    """Near its first corner and its last."""
    image = opened(picture.data).convert("RGB")
    return [*image.getpixel((3, 3)), *image.getpixel((image.width - 4, image.height - 4))]


def near(*wanted):
    return pytest.approx([each for colour in wanted for each in colour], abs=12)


@pytest.mark.parametrize("format", "JPEG PNG TIFF WEBP AVIF GIF BMP JPEG2000".split())
def test_any_kind_becomes_a_picture_that_stays_as_it_is(format):
    picture = picture_of(saved(halves(), format), "x")
    assert opened(picture.data).format == {".png": "PNG", ".jpg": "JPEG"}[picture.suffix]
    assert colours(picture) == near(RED, BLUE)
    assert picture_of(picture.data, "x").data == picture.data


@pytest.mark.parametrize("format", ["JPEG", "PNG", "TIFF", "WEBP"])
def test_a_photograph_is_turned_upright_and_tells_nothing(format):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Artist] = 8, "Private Person"
    exif[ExifTags.IFD.GPSInfo] = {ExifTags.GPS.GPSAreaInformation: b"Private House"}
    data = saved(halves(), format, exif=exif.tobytes())
    picture = picture_of(data, "x")
    assert (picture.width, picture.height) == (40, 80) and colours(picture) == near(BLUE, RED)
    assert b"Private House" in data and b"Private" not in picture.data
    assert "Where the photograph was taken" in picture.remarks[0]


def test_comments_and_trailing_bytes_are_left_out():
    text = PngImagePlugin.PngInfo()
    text.add_text("Comment", "Private")
    for data in (
        saved(halves(), pnginfo=text),
        saved(halves()) + b"Private",
        saved(halves(), "JPEG", comment="Private"),
        saved(halves(), "JPEG", xmp=b"Private"),
        saved(halves(), "JPEG") + b"Private",
    ):
        assert b"Private" in data and b"Private" not in picture_of(data, "x").data


def test_the_modes_of_scanners_and_printers():
    deep = Image.new("I;16", (80, 40), 49152)
    deep.paste(Image.new("I;16", (40, 40), 16384))
    assert colours(picture_of(saved(deep, "TIFF"), "x")) == near([64] * 3, [191] * 3)
    assert colours(picture_of(saved(halves().convert("CMYK"), "JPEG"), "x")) == near(RED, BLUE)
    fax = saved(Image.new("1", (80, 40), 1), "TIFF", compression="group4")
    assert colours(picture_of(fax, "x")) == [255] * 6
    assert colours(picture_of(saved(Image.new("RGBA", (80, 40))), "x")) == [255] * 6
    for profile in (ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes(), b"bad"):
        assert colours(picture_of(saved(halves(), icc_profile=profile), "x")) == near(RED, BLUE)


def test_what_is_left_out_is_said():
    pages = saved(halves((6000, 60)), "TIFF", save_all=True, append_images=[halves()])
    picture = picture_of(pages, "x")
    assert (picture.width, picture.height) == (3000, 30)
    assert "2 pages" in picture.remarks[0] and "3,000 pixels" in picture.remarks[1]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_svg_is_drawn_with_its_letters_and_without_its_script(encoding):
    inside = '<script>alert(1)</script><text y="16" font-family="No Such Font">ABC</text>'
    picture = picture_of(SVG.format(inside).encode(encoding), "x")
    assert b"alert" not in picture.data and picture.suffix == ".png"
    assert opened(picture.data).convert("L").getextrema() == (0, 255)


def huge():
    small = saved(halves(), "BMP")
    return small[:18] + (13_000).to_bytes(4, "little") * 2 + small[26:]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "not an image"),
        (b"%PDF-1.7", "Export the page"),
        (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "HEIC"),
        (saved(halves(), "JPEG")[:-40], "cut short"),
        (saved(halves())[:-40], "cut short"),
        (huge(), "150 million pixels"),
        (SVG.format("<g>").encode(), "mismatched tag"),
        (SVG.format('<image href="other.png"/>').encode(), "in another file"),
        (SVG.format("<foreignObject>A</foreignObject>").encode(), "only some programs"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_what_cannot_be_shown_is_refused(data, cause):
    with pytest.raises(FileError, match=f"^scan: .*{cause}"):
        picture_of(data, "scan")
