"""Reads and writes files with trimesh and CadQuery."""

import math

import cadquery
import trimesh
from OCP.BRepTools import BRepTools

ANGLE = math.radians(20)
solids = {}


def load_mesh(path):
    return len(trimesh.load(path).faces)


def import_step(path):
    """Gives the count of valid solids, since Scenelog's import checks them too."""
    solids[path] = cadquery.importers.importStep(path).solids().vals()
    return sum(solid.isValid() for solid in solids[path])


def tessellate(path, tolerance):
    return sum(len(solid.tessellate(tolerance, ANGLE)[1]) for solid in unmeshed(path))


def export(path, target, tolerance):
    assembly = cadquery.Assembly()
    for number, solid in enumerate(unmeshed(path)):
        assembly.add(solid, name=f"part {number}", color=cadquery.Color(0.8, 0.4, 0.1))
    assembly.export(target, tolerance=tolerance, angularTolerance=ANGLE)


def unmeshed(path):
    for solid in solids[path]:
        BRepTools.Clean_s(solid.wrapped)
    return solids[path]
