"""What is joined to what."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import TypeVar

Node = TypeVar("Node", bound=Hashable)


def reachable(starts: Iterable[Node], next_to: Callable[[Node], Iterable[Node]]) -> set[Node]:
    """With the starts themselves."""
    found = {*starts}
    pending = list(found)
    while pending:
        new = {*next_to(pending.pop())} - found
        found |= new
        pending += new
    return found


def components(
    nodes: Iterable[Node], next_to: Callable[[Node], Iterable[Node]]
) -> Iterator[set[Node]]:
    """In the order of their first nodes. A neighbour that is not among `nodes` joins nothing."""
    ordered = list(nodes)
    apart = set(ordered)
    for first in ordered:
        if first in apart:
            group = reachable([first], lambda node: apart.intersection(next_to(node)))
            apart.difference_update(group)
            yield group
