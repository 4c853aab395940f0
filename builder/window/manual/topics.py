"""The page of the manual for what the user is doing."""

from builder.window.mode_switch import ModeName

FIRST_PAGE = "getting-started.md"
OF_MODE = {
    ModeName.DESIGN: "building.md",
    ModeName.REFEREE: "settling-a-shot.md",
    ModeName.PLAY: "playing.md",
}
# By the panel's title. Any other panel has its mode's page.
OF_PANEL = {
    "Sculpt": "sculpting.md",
    "Scenarios": "scenarios.md",
    "Critique": "judging.md",
    "Playtest": "judging.md",
    "Fit": "fitting.md",
}
# By the dialog's title. Any other dialog has the page of what is behind it.
OF_DIALOG = {
    "Generate a battlefield": "generating.md",
    "Export": "publishing.md",
    "New game": "playing.md",
    "Keys and mouse": "keyboard.md",
}
