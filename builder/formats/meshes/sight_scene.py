"""Every triangle that a verdict took into account, so that another program can check it."""

from builder.formats.meshes.glb import ModelNode, dumps
from builder.model.pieces import Piece
from builder.shapes.mesh import HIT_ZONE
from builder.shapes.placing import Body
from builder.visibility.verdict import Shot

_WHOLE_MAP = 1e6  # mm


def sight_scene(shot: Shot) -> bytes:
    """A GLB in which only the defender's Hit Zone is in a node named `hit-zone`."""
    query = shot.query(margin=_WHOLE_MAP)
    target = query.target.body
    nodes = [ModelNode(HIT_ZONE, target.triangles, target.shape.colours)]
    nodes += [_blocker(body, number) for number, body in enumerate(query.bodies, 1)]
    return dumps(nodes, "line of sight")


def _blocker(body: Body, number: int) -> ModelNode:
    """Corners are written in world space, so that touching tiles still share theirs exactly."""
    name = f"{body.item.kind if isinstance(body.item, Piece) else body.item.card} {number}"
    masks = {part.name: body.shape.mask(part.name) for part in body.shape.parts}
    colours = body.shape.colours
    children = [
        ModelNode(f"{name} {part.replace(HIT_ZONE, 'body')}", body.triangles[m], colours[m])
        for part, m in masks.items()
    ]
    return ModelNode(name, children=children)
