"""Export and Print: their options, beside a live preview of every page."""

from dataclasses import replace

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QHBoxLayout, QWidget

from mazeapp.controller.exporting import Exporting, Request, RouteKind
from mazeapp.controller.previewing import Draft
from mazeapp.controller.studio import Studio
from mazeapp.exports.decor import Decor
from mazeapp.exports.options import Audience, Options, is_dungeon
from mazeapp.exports.table import EXPORTS, ON_ORIGINAL, STEP_EXPORTS
from mazeapp.widgets.controls import Choice, check_box, plain_label, shortened
from mazeapp.widgets.dialogs.decor import DecorFields
from mazeapp.widgets.dialogs.kept import KeptChoice, kept_check_box
from mazeapp.widgets.dialogs.looks import Looks
from mazeapp.widgets.dialogs.previewed import PreviewedDialog
from mazeapp.widgets.dialogs.step_range import StepRange

OF_STEPS = "step"  # before a suffix, in the list of formats
FORMATS = EXPORTS | {OF_STEPS + suffix: row for suffix, row in STEP_EXPORTS.items()}
ORIGINAL = "original"
FORMATS[ORIGINAL] = ON_ORIGINAL
AUDIENCES: dict[Audience, str] = {"master": "The game master", "players": "The players: no secrets"}


class MazeDialog(PreviewedDialog):
    """What Export and Print share."""

    def __init__(self, parent: QWidget, studio: Studio, title: str) -> None:
        super().__init__(parent, title, f"{title}…")
        self.exporting, self._settings = Exporting(studio), studio.settings
        self.looks = Looks(
            studio.settings, is_dungeon(self.exporting.dungeon), studio.display.map_style
        )
        self.decor = DecorFields(studio)
        self.solution = kept_check_box("&Solution", studio.settings, "solution")
        if not self.exporting.can_solve:
            self.solution.setChecked(False)
            self.solution.setEnabled(False)
            self.solution.setToolTip("The maze needs a start and a goal")
        self.solution.toggled.connect(self._show_route)
        self.rulers = check_box("R&ulers", False)
        # By the name of their setting. Those of steps begin as the canvas has them.
        self._rulers = {
            "rulers": studio.settings.flag("export/rulers", False),
            "map-rulers": studio.settings.flag("export/map-rulers", True),
            OF_STEPS: self.exporting.ruled or not self.exporting.length,
        }
        for style in self.looks.paper_style, self.looks.screen_style:
            style.currentIndexChanged.connect(self._show_rulers)
        self.rulers.clicked.connect(self._note_rulers)
        self.extras, self.steps = QWidget(), StepRange()
        extras = QHBoxLayout(self.extras)
        extras.setContentsMargins(0, 0, 0, 0)
        extras.addWidget(self.solution)
        extras.addWidget(self.rulers, 1)
        routes: dict[RouteKind, str] = {
            "shortest": "A shortest route",
            "solver": f"{self.exporting.solver_title}’s route",
        }
        self.route = KeptChoice[RouteKind](routes, studio.settings, "route", "shortest")
        self.audience = KeptChoice[Audience](AUDIENCES, studio.settings, "audience", "master")
        self.part = Choice(self.exporting.parts)
        self.audience.setToolTip("The players get no keys or notes, nor what lies beyond a secret")
        self.audience.set_refusal("players", self.exporting.players_refusal)
        self.audience.currentIndexChanged.connect(self._show_route)

    def format_name(self) -> str:
        return ".pdf"

    def request(self) -> Request:
        name = self.format_name()
        if name == ORIGINAL:
            suffix = self.exporting.original_suffix
            return Request(suffix, self.route.value(), Options(), on_original=True)
        audience = self.audience.value() if self._has_audience() else "master"
        solved = self.solution.isChecked() and not FORMATS[name].replays and audience == "master"
        options = replace(
            self.looks.options(), rulers=self.rulers.isChecked(), steps=self.steps.steps()
        )
        decor = self.decor.decor(solved) if self._has_decor() else Decor()
        options = replace(
            options, decor=decor, inch_squares=options.inch_squares and not decor.is_sized
        )
        route = self.route.value() if solved else None
        suffix, of_steps = name.removeprefix(OF_STEPS), name.startswith(OF_STEPS)
        part = self.part.value() if "area" in FORMATS[name].options else "all"
        return Request(suffix, route, options, of_steps, audience, part)

    def _has_decor(self) -> bool:
        return "background" in FORMATS[self.format_name()].options

    def _has_audience(self) -> bool:
        dungeon = self.exporting.dungeon
        has_secrets = bool(dungeon.furnishings or dungeon.secret_links)
        row = FORMATS[self.format_name()]
        return has_secrets and not row.replays and row is not ON_ORIGINAL

    def arrange(self) -> None:
        self.form.addRow("&Map for", self.audience)
        self.form.addRow("Pr&int", self.part)
        self.form.addRow("S&tep", self.steps)
        self.looks.add_to(self.form)
        self.form.addRow("Show", self.extras)
        self.form.addRow("&Route", self.route)
        self.decor.add_to(self.form, self._show_route)
        self.show_options()
        super().arrange()

    def show_options(self) -> None:
        row = FORMATS[self.format_name()]
        self.page_noun = row.page
        self.looks.show_only(self.form, row.options, self.exporting.dungeon.grid)
        self.steps.restart(self.exporting.usual_steps(row), row.one_step)
        self.form.setRowVisible(self.steps, row.shows_steps)
        self.form.setRowVisible(self.part, "area" in row.options and self.part.count() > 1)
        self.form.setRowVisible(self.audience, self._has_audience())
        self.rulers.setVisible("rulers" in row.options)
        self._show_rulers()
        self._show_route()

    def _kind_of_rulers(self) -> str:
        if FORMATS[self.format_name()].shows_steps:
            return OF_STEPS
        return "map-rulers" if self.looks.options().style == "map" else "rulers"

    def _show_rulers(self) -> None:
        with QSignalBlocker(self.rulers):
            self.rulers.setChecked(self._rulers[self._kind_of_rulers()])

    def _note_rulers(self) -> None:
        kind = self._kind_of_rulers()
        self._rulers[kind] = self.rulers.isChecked()
        if kind != OF_STEPS:
            self._settings.put(f"export/{kind}", self._rulers[kind])

    def _show_route(self) -> None:
        request = self.request()
        solvable = not (request.row.replays or request.on_original) and request.audience == "master"
        self.form.setRowVisible(self.extras, solvable or "rulers" in request.row.options)
        self.solution.setVisible(solvable)
        self.form.setRowVisible(self.route, request.route is not None)
        self.decor.show_only(self.form, self._has_decor(), request.route is not None)
        for other_size in self.looks.cell_size, self.looks.scale:
            other_size.setDisabled(request.options.decor.is_sized)

    def draft(self) -> Draft:
        return self.exporting.draft(self.request())


class ExportDialog(MazeDialog):
    def __init__(self, parent: QWidget, studio: Studio) -> None:
        super().__init__(parent, studio, "Export")
        titles = {suffix: f"{row.name} ({suffix})" for suffix, row in EXPORTS.items()}
        titles |= {name: row.name for name, row in FORMATS.items() if name not in titles}
        original = {ORIGINAL: titles.pop(ORIGINAL)}
        if self.exporting.underlay:  # second, where it is seen
            titles = {".png": titles[".png"]} | original | titles
        self.format = KeptChoice(titles, studio.settings, "format", ".png")
        for suffix, row in EXPORTS.items():
            self.format.set_refusal(suffix, row.refusal(self.exporting.dungeon.grid))
        self.purpose = plain_label(quiet=True, wrap=True)
        self.purpose.setFixedHeight(3 * self.fontMetrics().lineSpacing())
        self.purpose.setAlignment(Qt.AlignmentFlag.AlignTop)
        label = plain_label("&Format")
        label.setBuddy(self.format)
        label.setMinimumWidth(self.fontMetrics().horizontalAdvance("Wall thickness") + 4)
        self.form.addRow(label, self.format)
        self.form.addRow("", self.purpose)
        self.format.currentIndexChanged.connect(self.show_options)  # before the preview is renewed
        for signal in self.previewer.made, self.previewer.refused:
            signal.connect(self._offer_steps)
        self.arrange()
        self.format.setFocus()

    def format_name(self) -> str:
        return self.format.value()

    def show_options(self) -> None:
        super().show_options()
        row, exporting = FORMATS[self.format_name()], self.exporting
        title = exporting.replay_title if row.shows_steps else exporting.solver_title
        self.purpose.setText(row.purpose + f"\n{shortened(title)}" * row.replays)
        self.pager.restart(at_end=row is EXPORTS[".gif"])
        self._offer_steps()

    def _offer_steps(self) -> None:
        if (length := self.exporting.length) is not None:
            self.steps.set_length(length)

    def begin(self) -> bool:
        return self.exporting.export(self.request())


class PrintDialog(MazeDialog):
    def __init__(self, parent: QWidget, studio: Studio) -> None:
        super().__init__(parent, studio, "Print")
        self.arrange()
        self.looks.paper.setFocus()

    def begin(self) -> bool:
        return self.exporting.print(self.request())
