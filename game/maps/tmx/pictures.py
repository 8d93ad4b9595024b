"""The images that a map names. Only their headers are read here."""

import base64

from game.files import limits
from game.formats.image_size import image_size
from game.maps.tiles import TilePicture
from game.maps.tmx.documents import Documents, Node


class Pictures:
    def __init__(self, documents: Documents) -> None:
        self._documents = documents
        self._sizes: dict[str, tuple[int, int]] = {}
        self._counted: set[TilePicture] = set()
        self._pixels_left = limits.MAP_IMAGE_PIXELS

    def of(self, owner: Node) -> TilePicture | None:
        """The picture in the `<image>` of a tileset, tile or image layer."""
        image = owner.child("image")
        if image is None:
            return None
        transparent = image.attributes.colour("trans") if image.element.get("trans") else None
        if written := image.element.get("source"):
            path = self._documents.resolve(written, image)
            if path not in self._sizes:
                self._sizes[path] = image_size(self._documents.vfs.read(path), path)
            return self._counting(TilePicture(path, self._sizes[path], transparent), image)
        try:
            embedded = base64.b64decode(image.element.findtext("data", ""))
        except ValueError as error:
            raise image.error("has a damaged embedded image", "Embed it again") from error
        if not embedded:
            return None
        return self._counting(
            TilePicture(image.file, image_size(embedded, image.file), transparent, embedded), image
        )

    def _counting(self, picture: TilePicture, image: Node) -> TilePicture:
        if picture not in self._counted:
            self._counted.add(picture)
            self._pixels_left -= picture.size[0] * picture.size[1]
            if self._pixels_left < 0:
                raise image.error(
                    f"takes the map's images past the limit of {limits.MAP_IMAGE_PIXELS:,} pixels"
                )
        return picture
