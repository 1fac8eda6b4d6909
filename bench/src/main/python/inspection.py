"""Previews with off-screen VTK and clearances with CadQuery, of an assembly in a STEP file."""

import itertools

import cadquery as cq
import vtk

assemblies = []
window = vtk.vtkRenderWindow()
renderer = vtk.vtkRenderer()


def load(path):
    solids = cq.importers.importStep(path).solids().vals()
    assemblies.append([(solid, solid.BoundingBox()) for solid in solids])


def clearance(index, least):
    """How many pairs are too close, and the volume of their overlaps. Far boxes are passed over."""
    found, overlap = 0, 0.0
    for (a, box_a), (b, box_b) in itertools.combinations(assemblies[index], 2):
        if box_a.wrapped.Distance(box_b.wrapped) < least:
            distance = a.distance(b)
            found += distance < least
            if distance < 1e-6:
                overlap += a.intersect(b).Volume()
    return [found, overlap]


def stage(width, height):
    """Shows the first assembly, with its edges, at the fineness of a preview."""
    for solid, box in assemblies[0]:
        mapper = vtk.vtkPolyDataMapper()
        # A copy, since a solid that has been meshed is far slower to measure.
        triangles = solid.copy().toVtkPolyData(1e-3 * box.DiagonalLength, 0.35, True)
        mapper.SetInputData(triangles)
        actor = vtk.vtkActor()
        actor.SetMapper(mapper)
        renderer.AddActor(actor)
    renderer.SetBackground(0.97, 0.97, 0.98)
    camera = renderer.GetActiveCamera()
    camera.ParallelProjectionOn()
    camera.SetPosition(1, -1, 0.8)
    camera.SetViewUp(0, 0, 1)
    renderer.ResetCameraScreenSpace(0.85)
    window.SetOffScreenRendering(True)
    window.SetSize(width, height)
    window.AddRenderer(renderer)


def preview(path):
    renderer.GetActiveCamera().Azimuth(0.01)
    window.Render()
    capture = vtk.vtkWindowToImageFilter()
    capture.SetInput(window)
    capture.ShouldRerenderOff()
    capture.ReadFrontBufferOff()
    writer = vtk.vtkPNGWriter()
    writer.SetInputConnection(capture.GetOutputPort())
    writer.SetCompressionLevel(1)
    writer.SetFileName(path)
    writer.Write()
