"""Light and dark: the application's palette, and the maze theme that goes with it."""

from typing import Literal

from PySide6.QtCore import QMargins, Qt
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication

from mazeapp.bundled import resource
from mazeapp.drawing.theme import DARK, LIGHT, Theme

Scheme = Literal["system", "light", "dark"]
ColourRole = QPalette.ColorRole

COLOURS = {  # light, then dark
    ColourRole.Window: ("#f5f6f8", "#1f242c"),
    ColourRole.WindowText: ("#1d2430", "#e4e8ee"),
    ColourRole.Base: ("#ffffff", "#2a313c"),
    ColourRole.AlternateBase: ("#eceff3", "#313946"),
    ColourRole.Text: ("#1d2430", "#e4e8ee"),
    ColourRole.PlaceholderText: ("#5f6b7c", "#9aa5b5"),
    ColourRole.Button: ("#f7f8fa", "#2b323d"),
    ColourRole.ButtonText: ("#1d2430", "#e4e8ee"),
    ColourRole.ToolTipBase: ("#ffffff", "#2b323d"),
    ColourRole.ToolTipText: ("#1d2430", "#e4e8ee"),
    ColourRole.Highlight: ("#1463d6", "#2f78dd"),
    ColourRole.Accent: ("#1463d6", "#6db3ff"),
    ColourRole.HighlightedText: ("#ffffff", "#ffffff"),
    ColourRole.Link: ("#1463d6", "#6db3ff"),
    ColourRole.Light: ("#ffffff", "#3a4350"),
    ColourRole.Midlight: ("#d9e6fa", "#25405f"),  # behind whatever is switched on
    ColourRole.Mid: ("#d3d8e0", "#363e4b"),  # dividing lines
    ColourRole.Dark: ("#a6aebb", "#11151a"),
}
WINDOW_FRAME = QMargins(0, 40, 0, 0)  # room for a title bar, whose size is unknown until it shows
DISABLED_TEXT = ("#a3abb8", "#636d7c")

STYLE_SHEET = """
QToolBar { border: none; background: palette(window); padding: 4px; spacing: 2px; }
QToolBar#toolbar { border-bottom: 1px solid palette(mid); spacing: 4px; }
QToolBar#palette { border-right: 1px solid palette(mid); spacing: 2px; }
QToolBar::separator { background: palette(mid); width: 1px; height: 1px; margin: 4px; }
QToolButton { border: 1px solid transparent; border-radius: 6px; padding: 3px; }
QToolButton:hover { background: palette(alternate-base); border-color: palette(mid); }
QToolButton:checked, QToolButton:pressed { background: palette(midlight); }
QToolButton:focus { border-color: palette(highlight); }
QToolBar#toolbar QToolButton { padding: 5px 8px; }
QToolBar#toolbar QToolButton#solve { padding-right: 22px; }
QToolButton#preset { border-color: palette(mid); padding: 6px 3px 1px; }
QToolButton#preset:checked { border-color: palette(accent); }
QToolButton#preset:focus { border-color: palette(window-text); }
QToolButton#group::menu-indicator { image: none; }
QToolButton::menu-button { border: none; background: transparent; width: 20px; }
QMainWindow::separator { background: palette(mid); width: 1px; height: 1px; }
QDialogButtonBox { dialogbuttonbox-buttons-have-icons: 0; }
QCheckBox::indicator { width: 12px; height: 12px; border-radius: 3px;
    border: 1px solid palette(placeholder-text); background: palette(base); }
QCheckBox::indicator:checked { border-color: palette(highlight); background: palette(highlight);
    image: url("TICK"); }
QCheckBox::indicator:focus { border-color: palette(window-text); }
QCheckBox::indicator:disabled { border-color: palette(mid); background: palette(window); }
QCheckBox::indicator:checked:disabled { background: palette(mid); }
QScrollBar { background: palette(window); }
QScrollBar:vertical { width: 12px; }
QScrollBar:horizontal { height: 12px; }
QScrollBar::handle { margin: 3px; border-radius: 3px; background: palette(placeholder-text); }
QScrollBar::handle:vertical { min-height: 28px; }
QScrollBar::handle:horizontal { min-width: 28px; }
QScrollBar::handle:hover, QScrollBar::handle:pressed { background: palette(accent); }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: none; }
QTabWidget::pane { border-top: 1px solid palette(mid); }
QTabBar { qproperty-drawBase: 0; }
QTabBar::tab { border: none; border-top: 2px solid transparent; padding: 5px 6px;
    background: palette(window); color: palette(placeholder-text); }
QTabBar::tab:selected { border-top-color: palette(accent); color: palette(window-text); }
QTabBar::tab:top { border-top: none; border-bottom: 2px solid transparent; }
QTabBar::tab:top:selected { border-bottom-color: palette(accent); }
QSlider { min-height: 18px; }
QSlider::groove:horizontal { height: 4px; border-radius: 2px; background: palette(mid); }
QSlider::sub-page:horizontal:enabled { border-radius: 2px; background: palette(accent); }
QSlider::handle:horizontal { width: 12px; margin: -6px 0; border-radius: 8px;
    border: 2px solid palette(window); background: palette(accent); }
QSlider::handle:horizontal:focus { border-color: palette(window-text); }
QSlider::handle:horizontal:disabled { background: palette(mid); }
QMenuBar { background: palette(window); }
QStatusBar { border-top: 1px solid palette(mid); }
QStatusBar::item { border: none; }
#notice { background: palette(base); border-bottom: 1px solid palette(mid); }
#picks::item { padding: 4px 8px 4px 2px; }
#alarm { color: white; background: #b3261e; border: 2px solid transparent; border-radius: 6px;
    padding: 2px 8px; }
#alarm:focus, #alarm:hover { border-color: palette(window-text); }
#warning { background: palette(base); border-left: 3px solid #f08c00; padding: 4px 6px; }
#quiet { color: palette(placeholder-text); }
""".replace("TICK", resource("tick.png").as_posix())


def running_application() -> QApplication:
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    return application


def apply_scheme(scheme: Scheme) -> None:
    application = running_application()
    hints = application.styleHints()
    wanted = {"light": Qt.ColorScheme.Light, "dark": Qt.ColorScheme.Dark}
    hints.setColorScheme(wanted.get(scheme, Qt.ColorScheme.Unknown))  # for the title bar
    dark = scheme == "dark" or (scheme == "system" and hints.colorScheme() == Qt.ColorScheme.Dark)
    palette = QPalette(
        QColor(COLOURS[ColourRole.Button][dark]), QColor(COLOURS[ColourRole.Window][dark])
    )
    for role, colours in COLOURS.items():
        palette.setColor(role, QColor(colours[dark]))
    for role in (ColourRole.WindowText, ColourRole.Text, ColourRole.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, role, QColor(DISABLED_TEXT[dark]))
    if palette != application.palette() or not application.styleSheet():
        application.setPalette(palette)
        application.setStyleSheet(STYLE_SHEET)  # again, since it reads the palette only once


def current_theme() -> Theme:
    return DARK if QApplication.palette().window().color().lightness() < 128 else LIGHT
