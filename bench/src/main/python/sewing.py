"""Turns a mesh into a STEP file as FreeCAD's users do: sew the triangles and merge the flat ones."""

import cadquery as cq
from OCP.BRepBuilderAPI import BRepBuilderAPI_Sewing
from OCP.StlAPI import StlAPI_Reader
from OCP.TopoDS import TopoDS_Shape


def sew(mesh, step):
    triangles = TopoDS_Shape()
    StlAPI_Reader().Read(triangles, mesh)
    sewing = BRepBuilderAPI_Sewing(1e-4)
    sewing.Add(triangles)
    sewing.Perform()
    shell = cq.Shape.cast(sewing.SewedShape()).Shells()[0]
    cq.Solid.makeSolid(shell).clean().exportStep(step)


def measure(step):
    """The faces and the volume of the solid in a file."""
    solid = cq.importers.importStep(step).solids().val()
    return [len(solid.Faces()), solid.Volume()]
