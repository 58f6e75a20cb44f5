"""Turning an image as people have it into one that any browser shows, and that tells nothing else."""

import io
import warnings
from dataclasses import dataclass
from typing import cast

from PIL import ExifTags, Image, ImageCms, ImageOps, UnidentifiedImageError

from .problems import FileError, fault
from .svg import drawn, is_svg

MAX_MEGAPIXELS = 150
LONGEST_SIDE = 3000  # pixels
FORMATS = ("JPEG", "PNG", "TIFF", "WEBP", "AVIF", "GIF", "BMP", "JPEG2000")
KINDS = "JPEG, PNG, TIFF, WebP, AVIF, GIF, BMP, JPEG 2000 or SVG"
JFIF = {"jfif", "jfif_version", "jfif_unit", "jfif_density", "dpi", "progressive", "progression"}
WHITES = (1, 255, 4095, 65535)  # in scans of more than eight bits
ENDS = {"JPEG": b"\xff\xd9", "PNG": b"IEND\xaeB`\x82"}


@dataclass(frozen=True)
class Picture:
    """Upright, opaque, in sRGB and without metadata. Made a picture again, it keeps its bytes."""

    data: bytes
    suffix: str
    width: int
    height: int
    remarks: tuple[str, ...] = ()  # on what was done to it


def picture_of(data: bytes, file: object) -> Picture:
    """The kind of an image is told by its content."""
    if is_svg(data):
        data = drawn(data, file, LONGEST_SIDE * 2 // 3)
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(data), formats=FORMATS)
            if image.width * image.height > MAX_MEGAPIXELS * 1e6:
                raise Image.DecompressionBombError
            if _is_plain(image, data):
                return Picture(data, ".png" if image.format == "PNG" else ".jpg", *image.size)
            return _made_plain(image)
    except UnidentifiedImageError:
        raise _unknown_kind(data, file) from None
    except Image.DecompressionBombError:
        message = f"It has more than the limit of {MAX_MEGAPIXELS} million pixels."
        raise fault(file, None, "too-large", message) from None
    except Exception as error:  # Pillow's decoders raise errors of many kinds
        message = f"The image is damaged, or has been cut short: {error}."
        raise fault(file, None, "damaged-image", message) from None


def _is_plain(image: Image.Image, data: bytes) -> bool:
    if image.format not in ENDS or max(image.size) > LONGEST_SIDE:
        return False
    image.load()
    return (
        image.mode in ("L", "RGB")
        and data.endswith(ENDS[image.format])
        and image.info.keys() <= JFIF
        and sum(len(segment) for _, segment in getattr(image, "applist", ())) <= 14  # JFIF's own
        and not getattr(image, "private_chunks", ())
    )


def _made_plain(given: Image.Image) -> Picture:
    remarks = []
    if given.getexif().get_ifd(ExifTags.IFD.GPSInfo):
        remarks.append("Where the photograph was taken is left out, with its other metadata.")
    if given.format != "MPO" and (pages := getattr(given, "n_frames", 1)) > 1:
        remarks.append(f"It has {pages} pages, and only the first is used.")
    if max(given.size) > LONGEST_SIDE:
        remarks.append(f"It is reduced to {LONGEST_SIDE:,} pixels on its longer side.")
        given.draft(None, (LONGEST_SIDE, LONGEST_SIDE))
    image = _in_srgb(_on_white(ImageOps.exif_transpose(given)), given.info.get("icc_profile"))
    is_drawing = given.format not in ("JPEG", "MPO") and _is_drawing(image)
    image.thumbnail((LONGEST_SIDE, LONGEST_SIDE), Image.Resampling.LANCZOS)
    image.info, saved = {}, io.BytesIO()
    image.save(saved, "PNG" if is_drawing else "JPEG", quality=90)
    suffix = ".png" if is_drawing else ".jpg"
    return Picture(saved.getvalue(), suffix, *image.size, tuple(remarks))


def _is_drawing(image: Image.Image) -> bool:
    """A drawing is mostly of one colour, and JPEG would smudge its lines."""
    colours = image.getcolors(1 << 16) or [(0, 0)]
    return max(count for count, _ in colours) * 3 > image.width * image.height


def _on_white(image: Image.Image) -> Image.Image:
    """In eight bits. Black lines on nothing would vanish from a dark page."""
    if image.mode.startswith(("I", "F")):  # converting these would clip them
        image = image.convert("F")
        brightest = cast(float, image.getextrema()[1])
        white = next((each for each in WHITES if brightest <= each), brightest)
        return image.point(lambda value: value * (255 / white)).convert("L")
    if image.has_transparency_data:
        paper = Image.new("RGBA", image.size, "white")
        return Image.alpha_composite(paper, image.convert("RGBA")).convert("RGB")
    if image.mode in ("L", "RGB", "CMYK"):
        return image
    return image.convert("L" if image.mode == "1" else "RGB")


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    if profile and image.mode != "L":
        try:
            srgb = ImageCms.createProfile("sRGB")
            return (
                ImageCms.profileToProfile(image, io.BytesIO(profile), srgb, outputMode="RGB")
                or image
            )
        except ImageCms.PyCMSError:
            pass  # a browser would ignore such a profile too
    return image.convert("RGB") if image.mode == "CMYK" else image


def _unknown_kind(data: bytes, file: object) -> FileError:
    if data.startswith(b"%PDF"):
        message = "This is a PDF. Export the page, or the part of it that you want, as PNG or JPEG."
    elif data[4:8] == b"ftyp" and b"hei" in data[8:32]:
        message = "This is a HEIC photograph. Export it as JPEG, as Photos and Preview can."
    else:
        message = f"This is not an image in {KINDS}, or it is damaged."
    return fault(file, None, "not-an-image", message)
