"""The View menu."""

from builder.window.actions.action import Action, Menu, has_selection, option, switch
from builder.window.actions.keyboard_menus import CAMERA, CURSOR, FOCUS
from builder.window.view.frame_scheduler import QUALITIES

# fmt: off
VIEW: Menu = ("&View", [
    Action("top", "Top view", lambda w: w.viewport.set_top_view(not w.viewport.is_top_view),
           "T", checked=lambda w: w.viewport.is_top_view, icon="top-view"),
    Action("frame", "Frame the map", lambda w: w.viewport.frame_map(), "Home",
           icon="frame"),
    Action("frame-selection", "Frame the selection", lambda w: w.viewport.frame_selection(),
           "F", has_selection),
    CAMERA,
    CURSOR,
    Action("level-up", "Show one more level", lambda w: w.level_slider.step(1), "PgUp"),
    Action("level-down", "Cut away a level", lambda w: w.level_slider.step(-1), "PgDown"),
    None,
    Action("canopies", "Lift all canopies",
           lambda w: w.display.show(canopies=not w.display.showing.canopies,
                                    lifted=frozenset()),
           "C", checked=lambda w: not w.display.showing.canopies, icon="canopy"),
    switch("level_numbers", "Level numbers", False, "N", "numbers"),
    switch("top_view_heights", "Heights in the top view", True),
    switch("coordinates", "Coordinates", False, "Shift+N"),
    switch("start_zones", "Start zones", True, "Z"),
    switch("table_grid", "Grid on the table", True),
    Action("play", "Play the build sequence", lambda w: w.build_sequence.toggle(), "Ctrl+B",
           checked=lambda w: w.build_sequence.is_playing, icon="play"),
    None,
    ("Theme", [option("theme", key, title, "") for key, title in
               (("", "As the system"), ("light", "Light"), ("dark", "Dark"))]),
    ("Quality", [option("quality", key, key.title(), "best") for key in QUALITIES]),
    switch("left_panel", "Left panel", True, "Ctrl+1"),
    switch("right_panel", "Right panel", True, "Ctrl+2"),
    *FOCUS,
])
# fmt: on
