"""A scan of a part whose faces are known, CGAL's search on it, and a score for either side."""

import functools
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import numpy as np
import trimesh
from scipy.spatial.transform import Rotation
from vtkmodules.util.numpy_support import numpy_to_vtk, vtk_to_numpy
from vtkmodules.vtkCommonDataModel import vtkImageData
from vtkmodules.vtkFiltersCore import vtkFlyingEdges3D

BENCH = Path(__file__).parents[3]
SOURCE, PROGRAM = BENCH / "src/main/cpp/ransac.cpp", BENCH / "target/ransac"
CELL = 0.2515
NOISE = CELL / 20
TOLERANCE = 4 * NOISE
X, Y, Z = np.eye(3)


class Surface(NamedTuple):
    kind: str
    origin: tuple
    axis: tuple
    size: float = 0
    minor: float = 0

    def __call__(self, points):
        """The signed distances."""
        axis = np.divide(self.axis, np.linalg.norm(self.axis))
        away = points - self.origin
        height = away @ axis
        if self.kind == "plane":
            return height
        reach = np.sqrt(np.maximum(np.einsum("ij,ij->i", away, away) - height**2, 0))
        return {
            "cylinder": lambda: reach - self.size,
            "cone": lambda: reach * np.cos(self.size) - height * np.sin(self.size),
            "sphere": lambda: np.hypot(reach, height) - self.size,
            "torus": lambda: np.hypot(reach - self.size, height) - self.minor,
        }[self.kind]()


# A plate with a dome, four countersunk holes, and a bored boss with a fillet at its foot.
WALLS = [
    Surface("plane", side * half * axis, side * axis)
    for axis, half in ((X, 60), (Y, 40), (Z, 6))
    for side in (1, -1)
]
PLACES = [(x, y) for x in (-48, 48) for y in (-28, 28)]
HOLES = [Surface("cylinder", (*place, 0), Z, 3) for place in PLACES]
SINKS = [Surface("cone", (*place, 0), Z, np.pi / 4) for place in PLACES]
BOSS = Surface("cylinder", (-18, 0, 0), Z, 16)
BORE = Surface("cylinder", (-18, 0, 0), Z, 9)
CAP = Surface("plane", (0, 0, 22), Z)
FILLET = Surface("torus", (-18, 0, 10), Z, 20, 4)
DOME = Surface("sphere", (28, 0, 0), Z, 16)
FACES = [*WALLS, *HOLES, *SINKS, BOSS, BORE, CAP, FILLET, DOME]


def part(points):
    """Negative inside."""
    up, boss = points[:, 2], BOSS(points)
    plate = np.max([wall(points) for wall in WALLS], axis=0)
    added = np.minimum(np.maximum(boss, CAP(points)), DOME(points))
    solid = np.minimum(plate, np.maximum(added, -up))
    blend = (boss < 4) & (up > 0) & (up < 10)
    solid[blend] = -FILLET(points[blend])
    return np.maximum(
        solid, -np.min([cut(points) for cut in (BORE, *HOLES, *SINKS)], axis=0)
    )


@functools.cache
def clean():
    """The part's mesh without noise, from a grid that is askew to it."""
    askew = Rotation.from_rotvec((0.05, 0.04, 0.07)).as_matrix()
    low = np.array((-66, -47, -13))
    size = np.ceil((np.array((66, 47, 27)) - low) / CELL).astype(int)
    layer = np.mgrid[:1, : size[1], : size[0]].reshape(3, -1).T[:, ::-1]
    field = [
        part(((layer + z * Z) * CELL + low) @ askew).astype(np.float32)
        for z in range(size[2])
    ]
    grid = vtkImageData()
    grid.SetDimensions(*size)
    grid.GetPointData().SetScalars(numpy_to_vtk(np.concatenate(field), deep=True))
    contour = vtkFlyingEdges3D()
    contour.SetInputData(grid)
    contour.SetValue(0, 0)
    contour.Update()
    points = vtk_to_numpy(contour.GetOutput().GetPoints().GetData())
    corners = vtk_to_numpy(contour.GetOutput().GetPolys().GetConnectivityArray())
    mesh = trimesh.Trimesh(
        (points * CELL + low) @ askew, corners.reshape(-1, 3), process=False
    )
    if mesh.volume < 0:
        mesh.invert()
    return mesh


@functools.cache
def probes():
    """For each face, points that lie on it and near no other."""
    points = np.array(clean().vertices[::20])
    distances = np.abs([face(points) for face in FACES])
    clear = np.sort(distances, axis=0)[1] > CELL
    return [points[clear & (distances.argmin(axis=0) == i)] for i in range(len(FACES))]


latest = None


def scan(path, seed):
    """Writes a scan, and beside it its bare positions and triangles."""
    global latest
    mesh = clean()
    noise = np.random.default_rng(seed).normal(0, NOISE, (len(mesh.vertices), 1))
    latest = trimesh.Trimesh(
        mesh.vertices + noise * mesh.vertex_normals, mesh.faces, process=False
    )
    latest.export(path)
    latest.vertices.astype(">f8").tofile(f"{path}.positions")
    latest.faces.astype(">i4").tofile(f"{path}.triangles")


def score(surfaces):
    """The percentage of faces with a surface of their type within the tolerance, and the median error in µm."""
    errors = []
    for face, points in zip(FACES, probes()):
        # A surface's normal may point either way.
        offsets = [
            sign * surface(points) - face(points)
            for surface in surfaces
            if surface.kind == face.kind
            for sign in (1, -1)
        ]
        # A face that is missed counts as one cell off.
        errors.append(min([CELL, *(np.sqrt(np.mean(each**2)) for each in offsets)]))
    return [100 * np.mean(np.less(errors, TOLERANCE)), 1000 * np.median(errors)]


def score_graph(graph):
    if not graph["annotatedNodes"]:
        raise ValueError("The graph has no fits")
    surfaces = []
    for node in graph["annotatedNodes"]:
        fit = node["attributes"].get("reconstruct.parameters")
        if fit:
            origin = fit.get("origin") or fit.get("center") or fit["apex"]
            axis = fit.get("axis") or fit.get("normal", Z)
            size = (
                fit.get("radius")
                or fit.get("majorRadius")
                or np.radians(fit.get("halfAngle", 0))
            )
            kind = node["attributes"]["reconstruct.surfaceType"]
            surfaces.append(
                Surface(kind, origin, axis, size, fit.get("minorRadius", 0))
            )
    return score(surfaces)


def compile_ransac():
    if not PROGRAM.exists() or PROGRAM.stat().st_mtime < SOURCE.stat().st_mtime:
        options = [
            "-std=c++20",
            "-O3",
            "-march=native",
            "-DNDEBUG",
            "-DCGAL_DISABLE_GMP",
        ]
        subprocess.run(
            [
                "c++",
                *options,
                "-isystem",
                f"{sys.prefix}/include",
                SOURCE,
                "-o",
                PROGRAM,
            ],
            check=True,
        )


def ransac():
    """The milliseconds and the score on the latest scan. It is told the noise, and the smallest face."""
    samples = np.hstack([latest.vertices, latest.vertex_normals]).tobytes()
    command = [PROGRAM, str(TOLERANCE), str(4 * CELL), "1000"]
    took, *lines = (
        subprocess.run(command, input=samples, stdout=subprocess.PIPE, check=True)
        .stdout.decode()
        .splitlines()
    )
    surfaces = []
    for kind, *words in map(str.split, lines):
        numbers = [float(word) for word in words]
        surfaces.append(Surface(kind, numbers[:3], numbers[3:6], *numbers[6:]))
    return [float(took), score(surfaces)]
