"""Attack dice that a player may add or roll again."""

from dataclasses import replace
from functools import cache

from builder.game.choices import agrees
from builder.game.dice import roll_dice
from builder.game.events import PowerUsed
from builder.game.hooks import AttackInPlay
from builder.game.questions import Play
from builder.game.state import Counters
from builder.game.table import TableHooks
from builder.rules.contest import AttackOptions
from builder.rules.powers import facts
from builder.support.wording import dice


class Rerolls(TableHooks):
    """A re-roll that serves once a turn counts in the odds until it is used."""

    def attack_options(self, attacker: int, target: int, usual: AttackOptions) -> AttackOptions:
        turn = self.table.state.turn
        if usual.special_attack:
            return usual
        used = turn.counters if turn else {}
        left = ((key, 1) for key in _once_a_turn() if key not in used)
        return replace(usual, facts=(*usual.facts, *left))

    def attack_declared(self, attack: AttackInPlay) -> Play[None]:
        table, turns = self.table, self.table.state.turns
        if attack.special or not (turns and turns[0].marker):
            return
        for found in attack.contest.attack_effects:
            power, key = found.power, found.power.when.fact if found.power.when else ""
            if key and facts()[key].once_a == "marker" and key not in turns[0].counters:
                text = f"Add {dice(power.attack)} to this attack? It serves once an order marker."
                name = power.name.removeprefix("the ")
                if (yield from agrees(table, turns[-1].player, name, text, attack.attacker)):
                    turns[0].counters[key] = 1
                    attack.attack_dice += power.attack
                    text = f"{{figure}} adds {dice(power.attack)} from {power.name}."
                    table.log(PowerUsed(name, text, attack.attacker))

    def attack_rolled(self, attack: AttackInPlay) -> Play[None]:
        """A re-roll that costs nothing is not asked about."""
        table, turn, attacker = self.table, self.table.state.turn, attack.attacker
        player = turn.player if turn else table.state.player_of(attacker)
        used: Counters = turn.counters if turn else {}
        misses = attack.attack_dice - attack.skulls
        for power in (found.power for found in attack.contest.working[0]):
            if (count := min(misses, power.rerolls)) <= 0:
                continue
            if key := power.when.fact if power.when else "":
                text = f"Roll again the {dice(count)} with no skull? It serves once a turn."
                if key in used or not (
                    yield from agrees(table, player, power.name, text, attacker)
                ):
                    continue
                used[key] = 1
            misses -= count
            attack.skulls += yield from roll_dice(
                table, player, "skull", count, power.name, attacker
            )


@cache
def _once_a_turn() -> tuple[str, ...]:
    return tuple(key for key, fact in facts().items() if fact.once_a == "turn")
