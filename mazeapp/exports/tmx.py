"""Tiled's map format. The levels are layers of one map, so that links can refer to each other."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QImage

from mazeapp.drawing.terrain import terrain_colour
from mazeapp.engine.arrays.chunks import chunks_with_progress
from mazeapp.engine.formats.codes import Codes, byte_table, translate
from mazeapp.engine.formats.file_sets import FileSet
from mazeapp.engine.formats.own.tile_rows import draw_with_costs
from mazeapp.engine.graph.route import Route
from mazeapp.engine.grids.outside import outside_tiles
from mazeapp.engine.limits import refuse_past
from mazeapp.engine.model.costs import COSTS, PLAIN
from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.progress import Progress
from mazeapp.exports.exporter import LevelByLevel
from mazeapp.exports.painting.raster import png_bytes
from mazeapp.exports.text import one_line, xml_text
from mazeapp.exports.tmx_objects import entrance_objects, furnishing_objects


class Tile(NamedTuple):
    kind: str  # a colour of the theme, too
    cost: int = PLAIN


# The tileset, from left to right. A maze with no terrain has only the first three.
PLAIN_TILES = (Tile("floor"), Tile("wall"), Tile("route"))
TILES = (*PLAIN_TILES, *(Tile(kind, cost) for kind in ("terrain", "route") for cost in COSTS[1:]))
TILE_OF_SYMBOL = byte_table(
    {ord("*"): TILES.index(Tile("wall")), ord("."): TILES.index(Tile("route"))}
    | {ord(str(cost)): TILES.index(Tile("terrain", cost)) for cost in COSTS[1:]},
    TILES.index(Tile("floor")),
)
ROUTE_OF_COST = byte_table({cost: TILES.index(Tile("route", cost)) for cost in COSTS}, 0)
TMX_TILE, MOST_TMX_TILES = 32, 26_000_000


class Tmx(LevelByLevel):
    def check(self) -> str:
        rows, cols = map_shape(self.dungeon)
        refuse_past(rows * cols * self.page_count, MOST_TMX_TILES, "This map would have {} tiles")
        return f"{cols:,} × {rows:,} tiles, and a tileset"

    def paths(self, path: Path) -> list[Path]:
        # Tiled would read what comes before a colon as the scheme of a URL.
        return [path, path.with_name(f"{one_line(path.stem).replace(':', '-')}-tiles.png")]

    def files(self, path: Path, progress: Progress) -> FileSet:
        side, (_, tileset) = self.options.cell_size or TMX_TILE, self.paths(path)
        yield path, write_tmx(self.dungeon, self.subject.route, side, tileset.name, progress)
        colours = np.array([[colour.getRgb() for colour in self._colours()]], np.uint8)
        pixels = colours[..., :3].repeat(side, axis=0).repeat(side, axis=1)
        yield tileset, [png_bytes(pixels, progress)]

    def preview(self, size: QSize, page: int, progress: Progress) -> QImage:
        tiles = _tile_ids(self.dungeon, page, self.subject.route, progress)
        colours = [colour.rgb() for colour in self._colours()]
        tiles[outside_tiles(self.dungeon.grid_of(page))] = len(colours)
        rows, cols = tiles.shape
        image = QImage(tiles.data, cols, rows, cols, QImage.Format.Format_Indexed8)
        image.setColorTable([*colours, 0])  # the last is clear
        room = size.boundedTo(image.size() * (self.options.cell_size or TMX_TILE))
        shown = image.size().scaled(room, Qt.AspectRatioMode.KeepAspectRatio)
        modes = Qt.TransformationMode
        mode = modes.SmoothTransformation if shown.width() < cols else modes.FastTransformation
        return image.scaled(shown.expandedTo(QSize(1, 1)), mode=mode).copy()

    def _colours(self) -> list[QColor]:
        theme = self.options.theme()
        return [
            QColor(terrain_colour(theme, cost) if kind == "terrain" else getattr(theme, kind))
            for kind, cost in tiles_used(self.dungeon)
        ]


def tiles_used(dungeon: Dungeon) -> tuple[Tile, ...]:
    return TILES if dungeon.levels_with_terrain() else PLAIN_TILES


def map_shape(dungeon: Dungeon) -> tuple[int, int]:
    rows, cols = np.max([level.tiles.shape for level in dungeon.levels], axis=0).tolist()
    return rows, cols


def write_tmx(
    dungeon: Dungeon, route: Route | None, tile: int, tileset: str, progress: Progress
) -> Iterator[bytes]:
    """`tile` is the side of a tile in pixels, and `tileset` the name of their picture."""
    rows, cols = map_shape(dungeon)
    ways, things = entrance_objects(dungeon, tile), furnishing_objects(dungeon, tile)
    layers = 3 if dungeon.furnishings else 2  # for each level
    extent, tile_size = f'width="{cols}" height="{rows}"', f'tilewidth="{tile}" tileheight="{tile}"'
    used = tiles_used(dungeon)
    kinds = "".join(_tile_xml(index, entry, used is TILES) for index, entry in enumerate(used))
    yield (
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        f'<map version="1.8" orientation="orthogonal" renderorder="right-down" {extent} '
        f'{tile_size} infinite="0" nextlayerid="{layers * len(dungeon.levels) + 1}" '
        f'nextobjectid="{len(dungeon.landmarks) + 1}">\n'
        f' <tileset firstgid="1" name="maze" {tile_size} tilecount="{len(used)}" '
        f'columns="{len(used)}">\n'
        f'  <image source="{xml_text(tileset)}" width="{len(used) * tile}" height="{tile}"/>\n'
        f"{kinds} </tileset>\n"
    ).encode()
    for index, level in enumerate(dungeon.levels):
        name, shown = xml_text(level.name), f'visible="{int(index == 0)}"'
        yield f' <layer id="{layers * index + 1}" name="{name}" {extent} {shown}>\n'.encode()
        yield b'  <data encoding="csv">'
        yield from _csv(dungeon, index, route, progress)
        yield b"\n</data>\n </layer>\n"
        groups = ("ends and links", ways), ("doors, keys and notes", things)
        for number, (what, objects) in enumerate(groups[: layers - 1], layers * index + 2):
            yield (
                f' <objectgroup id="{number}" name="{name}: {what}" {shown}>\n'
                f"{''.join(objects[index])} </objectgroup>\n"
            ).encode()
    yield b"</map>\n"


def _tile_xml(index: int, tile: Tile, with_cost: bool) -> str:
    opening = f'  <tile id="{index}" type="{tile.kind}"'
    if not with_cost or tile.kind == "wall":
        return f"{opening}/>\n"
    cost = f'<property name="cost" type="int" value="{tile.cost}"/>'
    return f"{opening}><properties>{cost}</properties></tile>\n"


def _tile_ids(dungeon: Dungeon, level: int, route: Route | None, progress: Progress) -> Codes:
    ids = translate(draw_with_costs(dungeon, level, route, progress), TILE_OF_SYMBOL, progress)
    if (costs := dungeon.levels[level].costs) is not None:
        cells = dungeon.grid.cells_of(ids)
        on_route = cells == TILES.index(Tile("route"))
        cells[on_route] = translate(costs, ROUTE_OF_COST, progress)[on_route]
        for end in dungeon.ends:  # whose letters hide their digits
            if end.level == level and (cost := dungeon.cost_of(end)) > PLAIN:
                cells[end.row, end.col] = TILES.index(Tile("terrain", cost))
    return ids


def _csv(dungeon: Dungeon, level: int, route: Route | None, progress: Progress) -> Iterator[bytes]:
    rows, cols = map_shape(dungeon)
    gids = _tile_ids(dungeon, level, route, progress) + 1
    gids[outside_tiles(dungeon.grid_of(level))] = 0  # no tile
    gids = np.pad(gids, ((0, rows - len(gids)), (0, cols - gids.shape[1])))
    for chunk in chunks_with_progress(rows, cols, progress):
        tens, units = np.divmod(gids[chunk], 10)
        text = np.full((len(units), 3 * cols + 1), ord(","), np.uint8)
        text[:, 0], text[:, 2::3] = ord("\n"), units + ord("0")
        text[:, 1::3] = (tens + ord("0")) * (tens > 0)
        yield text.tobytes().translate(None, b"\0")[: -1 if chunk.stop == rows else None]
