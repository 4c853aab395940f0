"""The brushes: what they do, their size and their terrain."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QToolButton

from builder.building.inventory import stock_used
from builder.building.stock import hexes_by_terrain, land_in
from builder.editor.editor import Editor
from builder.editor.key_names import key_for
from builder.model.catalogue import kinds, terrains
from builder.model.spaces import all_spaces
from builder.support.wording import counted, series
from builder.terrain.brushes import SIZES, BrushKind
from builder.terrain.surface import is_thin
from builder.window.panels.base import Panel
from builder.window.preferences import Preferences
from builder.window.signals import Changed, Signals
from builder.window.theme import icon, swatch
from builder.window.toolbox import PEN_SIZES, Toolbox
from builder.window.widgets import Choice, TextLabel, button, configured, fill, row

_HELP = {
    BrushKind.RAISE: "Start on the bare table to make land. Start on land to raise it by a level.",
    BrushKind.LOWER: "Lowers the ground by a level. On level 1 it takes the ground away.",
    BrushKind.FLATTEN: "Brings everything to the height of the hex where you start.",
    BrushKind.SMOOTH: "Wears down peaks and fills pits, a level at a time.",
    BrushKind.PAINT: "Changes land to the kind chosen below. Start on water to fill it in.",
    BrushKind.DIG: "Digs a river or a pool, level and just below its lowest bank.",
}


class SculptPanel(Panel):
    title = "Sculpt"
    side = "left"
    watches = (
        Changed.PEN
        | Changed.ACTION
        | Changed.PIECES
        | Changed.BOXES
        | Changed.AIDS
        | Changed.PREFERENCES
    )

    def __init__(
        self,
        editor: Editor,
        signals: Signals,
        tools: Toolbox,
        preferences: Preferences,
        fit: Callable[[], object],
    ) -> None:
        super().__init__(editor, signals)
        self._tools, self._preferences = tools, preferences
        self.effects = {
            effect: _toggle(effect, partial(tools.take_brush, effect=effect)) for effect in _HELP
        }
        self.sizes = [
            _toggle(str(size), partial(tools.take_brush, radius=radius))
            for radius, size in enumerate(SIZES)
        ]
        for effect, made in self.effects.items():
            tools.keys.keep_tip(made, f"{effect} ({key_for(f'brush.{effect.name.lower()}')})")
        for hexes, made in zip(PEN_SIZES, self.sizes, strict=False):
            tools.keys.keep_tip(made, f"Brush size ({key_for(f'pen.{hexes}')})")
        self.land = self._terrain_choice(thin=False)
        self.water = self._terrain_choice(thin=True)
        self.help = TextLabel(role="faint")
        self.help.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.help.setMinimumHeight(3 * self.fontMetrics().lineSpacing())
        self.advice = TextLabel(role="faint")
        self.supply_heading = TextLabel(role="heading")
        self.supply = TextLabel()
        self.shortage = TextLabel(role="caution")
        self.spare, self.fit = TextLabel(), button("Fit to my boxes", fit)
        effects = QGridLayout()
        for place, made in enumerate(self.effects.values()):
            made.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
            effects.addWidget(made, *divmod(place, 3))
            effects.setColumnStretch(place % 3, 1)
        fill(
            self.column,
            effects,
            self.help,
            TextLabel("Brush size, in hexes", "heading"),
            row(*self.sizes),
            TextLabel("Land to make or paint", "heading"),
            self.land,
            TextLabel("Water to dig", "heading"),
            self.water,
            self.supply_heading,
            self.supply,
            self.spare,
            self.shortage,
            self.fit,
            self.advice,
            None,
        )

    def chosen(self) -> None:
        self._tools.take_brush()

    def refresh(self) -> None:
        tool = self._tools.sculpt_tool
        brush, is_held = tool.brush, self._tools.tool is tool
        for effect, made in self.effects.items():
            made.setChecked(is_held and effect is brush.effect)
            made.setIcon(icon(f"brush-{effect.name.lower()}", self._preferences.theme))
        for radius, made in enumerate(self.sizes):
            made.setChecked(radius == brush.radius)
        self.help.say(_HELP[brush.effect] if is_held else "Choose a brush, then drag on the map.")
        for choice, terrain in ((self.land, brush.land), (self.water, brush.water)):
            choice.setCurrentIndex(choice.findData(terrain))
        is_new = not (self.field.hexes or self.editor.symmetry)
        self.advice.say("For a fair map, first choose Symmetry above the map." * is_new)
        self._show_supply()

    def _show_supply(self) -> None:
        """No fitting can make up for too little of a terrain on top, so it is told at once."""
        stock = self.editor.owned.at_hand(self.field)
        owned = hexes_by_terrain(stock)
        used = Counter(
            space.terrain for space in all_spaces(self.field) if stock and space.tile.spec.is_tile
        )
        names = {key: each.name for key, each in terrains().items() if used[key] or owned[key]}
        counts = (f"{name}\u00a0{used[key]}/{owned[key]}" for key, name in names.items())
        self.supply_heading.say("Spaces on top / hexes you own" * bool(stock))
        self.supply.say(", ".join(counts))
        over = series(name.lower() for key, name in names.items() if used[key] > owned[key])
        laid = stock_used(self.field) if stock else Counter()
        short = (laid - stock).total()
        lack = f"It takes {counted(short, 'piece')} more than you own." * bool(short)
        self.shortage.say(f"More {over} than you own. Paint some over." if over else lack)
        self.fit.setVisible(bool(short and not over))
        self.spare.say(_land_left(stock - laid) * bool(stock and not short))

    def _terrain_choice(self, thin: bool) -> Choice:
        offered = {
            key: terrain
            for key, terrain in terrains().items()
            if is_thin(key) == thin and f"{key}-1" in kinds() and not kinds()[f"{key}-1"].stacks_on
        }
        options = ((key, terrain.name) for key, terrain in offered.items())
        choice = Choice(options, self._tools.take_brush_terrain)
        for place, terrain in enumerate(offered.values()):
            choice.setItemIcon(place, swatch(terrain.top))
        return choice


def _land_left(spare: Counter[str]) -> str:
    """The largest tiles are told apart, since few hills have room for one."""
    large = Counter({kind: n for kind, n in spare.items() if len(kinds()[kind].cells) == 24})
    besides = f", and {counted(large.total(), 'tile')} of 24" * bool(large)
    return f"Land left for hills: {counted(land_in(spare - large), 'hex', 'hexes')}{besides}"


def _toggle(title: str, clicked: Callable[[], object]) -> QToolButton:
    made = configured(QToolButton(), text=title, checkable=True)
    made.setProperty("role", "brush")
    made.setIconSize(QSize(26, 26))
    made.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
    made.clicked.connect(lambda: clicked())
    return made
