"""Binary STL for 3D printing: bare triangles with z up."""

import numpy as np
import trimesh

from builder.formats.exchange import MM_PER_UNIT, Options, Written
from builder.formats.notes import mesh_losses
from builder.model.battlefield import Battlefield
from builder.shapes.placing import bodies


def write(field: Battlefield, options: Options) -> Written:
    everything = bodies(field)
    physical = [body for body in everything if body.is_physical]
    # Adding zero makes -0 plain 0, so that the facets round a corner hold it alike to the last bit.
    triangles = np.concatenate([np.empty((0, 3, 3)), *(body.triangles for body in physical)]) + 0.0
    corners = triangles.reshape(-1, 3) / MM_PER_UNIT[options.unit]
    mesh = trimesh.Trimesh(corners, np.arange(len(corners)).reshape(-1, 3), process=False)
    notes = ["STL holds no colours.", *mesh_losses(field)]
    if len(physical) < len(everything):
        notes.append("Start zones are left out, since they are only marks.")
    if not all(body.shape.closed.all() for body in physical):
        notes.append("Leaves and other sheets have no thickness. Thicken them before printing.")
    header = f"Hexsight battlefield, unit: {options.unit}".encode().ljust(80, b"\0")
    return Written(header + mesh.export(file_type="stl")[80:], notes)
