"""Images, drawn for the tests."""

import io

from PIL import Image

SAID = ("--caption", "The board", "--credit", "A. Tester", "--rights", "CC0", "--alt", "Two halves")
RED, BLUE = (200, 0, 0), (0, 0, 200)


def halves(size=(80, 40)):
    """Red on the left, and blue on the right."""
    image = Image.new("RGB", size, BLUE)
    image.paste(RED, (0, 0, size[0] // 2, size[1]))
    return image


def saved(image, format="PNG", **options):
    file = io.BytesIO()
    image.save(file, format, **options)
    return file.getvalue()


def opened(data):
    return Image.open(io.BytesIO(data))


def attach(cli, archive, record, name="board", *options, data=None, status=0):
    path = archive.path.parent / f"{name}.png"
    path.write_bytes(data or saved(halves()))
    return cli("attach", record, path, *SAID, *options, "--archive", archive.path, status=status)
