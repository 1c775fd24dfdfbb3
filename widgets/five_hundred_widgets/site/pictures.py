"""The site's icons, and the picture in a link's preview."""

import io

from PIL import Image, ImageDraw, ImageFont

from five_hundred.art.faces import FELT, INK, RED

ICON_SIZES = (180, 192, 512)
PREVIEW_SIZE = (1200, 630)
# Shapes are drawn this large and then shrunk, which smooths their edges.
CANVAS = 1024


def pictures() -> dict[str, bytes]:
    """PNG files, by name."""
    icon = _icon()
    images = {f"icon-{size}.png": icon.resize((size, size)) for size in ICON_SIZES}
    images["preview.png"] = _preview(icon)
    return {name: _png(image) for name, image in images.items()}


def _icon() -> Image.Image:
    """Two cards on the felt, within the circle that a phone may cut an icon to."""
    icon = Image.new("RGB", (CANVAS, CANVAS), FELT)
    for degrees, shift, words in ((12, -50, ""), (-7, 35, "500")):
        layer = Image.new("RGBA", icon.size)
        pen = ImageDraw.Draw(layer)
        pen.rounded_rectangle((302, 222, 722, 802), 44, fill="#fffefb", outline=FELT, width=10)
        if words:
            font = ImageFont.load_default(190)
            pen.text((512, 370), words, INK, font, "mm", stroke_width=5)
            pen.polygon([(512, 490), (612, 620), (512, 750), (412, 620)], fill=RED)
        layer = layer.rotate(degrees, Image.Resampling.BICUBIC, translate=(shift, 0))
        icon.paste(layer, mask=layer)
    return icon


def _preview(icon: Image.Image) -> Image.Image:
    preview = Image.new("RGB", PREVIEW_SIZE, FELT)
    preview.paste(icon.resize((630, 630)))
    font = ImageFont.load_default(112)
    pen = ImageDraw.Draw(preview)
    pen.multiline_text((620, 315), "Learn to\nplay 500", "#ffd34d", font, "lm", stroke_width=2)
    return preview


def _png(image: Image.Image) -> bytes:
    file = io.BytesIO()
    image.quantize(64).save(file, "PNG")
    return file.getvalue()
