"""Reads and writes files with trimesh and CadQuery."""

import math

import cadquery
import trimesh
from OCP.BRepTools import BRepTools
from OCP.TopLoc import TopLoc_Location

ANGLE = math.radians(20)
NOWHERE = cadquery.Location(TopLoc_Location())
solids = []


def load_mesh(path):
    return len(trimesh.load(path).faces)


def write_plates(path, count, grown):
    """Drilled and filleted plates, no two alike in this file or in one with another `grown`."""
    plate = cadquery.Workplane().box(100, 60, 8, centered=False).edges("|Z").fillet(5)
    for row, y in enumerate((15, 30, 45)):
        plate = plate.faces(">Z").workplane(origin=(0, 0, 0))
        plate = plate.pushPoints([(12 + 11 * i, y) for i in range(8)]).hole(4 + 2 * row)
    assembly = cadquery.Assembly(name="stack")
    for i in range(count):
        assembly.add(
            plate.val().scale(1 + (i + grown) / 1000),
            name=f"plate {i}",
            loc=cadquery.Location((0, 0, 12 * i)),
            color=cadquery.Color(0.8, 0.4, 0.1),
        )
    assembly.export(path)


def import_step(path):
    """Gives the count of solids and whether all are valid, which Scenelog's import checks too."""
    solids[:] = cadquery.importers.importStep(path).solids().vals()
    faulty = sum(not part.isValid() for part in distinct())
    return [len(solids), faulty == 0]


def tessellate(tolerance):
    return sum(
        len(solid.tessellate(tolerance, ANGLE)[1]) for solid in unmeshed().values()
    )


def export(target, tolerance):
    parts = unmeshed()
    assembly = cadquery.Assembly()
    for number, solid in enumerate(solids):
        assembly.add(
            parts[solid.located(NOWHERE)],
            name=f"part {number}",
            loc=solid.location(),
            color=cadquery.Color(0.8, 0.4, 0.1),
        )
    assembly.export(target, tolerance=tolerance, angularTolerance=ANGLE)


def distinct():
    """A repeated solid is checked, meshed and written once, as Scenelog's is."""
    return {part: part for part in (solid.located(NOWHERE) for solid in solids)}


def unmeshed():
    parts = distinct()
    for part in parts:
        BRepTools.Clean_s(part.wrapped)
    return parts
