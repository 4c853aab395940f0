"""How a tool's ghosts look: tinted by whether they are legal, a plant with its six faces."""

from builder.building.footing import jungle_faces
from builder.editor.proposals import pieces_among
from builder.editor.tools.base import Feedback, Legality
from builder.model.battlefield import Battlefield
from builder.model.catalogue import Role
from builder.model.pieces import Piece
from builder.model.stacking import foot_z
from builder.scene import marks
from builder.scene.map_nodes import MapNodes
from builder.scene.still import Cutout
from builder.shapes.placing import body_of
from builder.shapes.teams import dressed_for_team

_TINTS = {
    Legality.FINE: ("#ffffff", 0.07),
    Legality.FLAGGED: (marks.CAUTION, 0.3),
    Legality.REFUSED: (marks.BAD, 0.5),
}


def ghost_cutout(nodes: MapNodes, feedback: Feedback) -> Cutout:
    field = nodes.field
    bodies = [dressed_for_team(field, body_of(field, ghost)) for ghost in feedback.ghosts]
    colour, opacity = _TINTS[feedback.legality]
    tints = [marks.tint(body, colour, opacity, through=True) for body in bodies]
    pieces = pieces_among(feedback.ghosts)
    # In a group, a plant's faces may attach to tiles that are not on the map yet.
    if all(piece.spec.role is Role.JUNGLE and piece not in field for piece in pieces):
        tints += [face for piece in pieces for face in face_marks(field, piece)]
    return Cutout(bodies, tints, behind=nodes.ground)


def face_marks(field: Battlefield, plant: Piece) -> list[marks.Mark]:
    return list(marks.connecting_faces(plant.at, foot_z(field, plant), jungle_faces(field, plant)))
