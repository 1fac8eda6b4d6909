"""The calls of parts.js, in CadQuery."""

import math

import cadquery as cq

ORIGIN, X, Y, Z = (0, 0, 0), (1, 0, 0), (0, 1, 0), (0, 0, 1)


def build(part, k, last, font):
    """Makes a part and checks it as execute_script does. Returns its volume."""
    shape = getattr(Parts(k, last, font), part)().val()
    assert shape.isValid()
    shape.BoundingBox()
    return shape.Volume()


class Parts:
    def __init__(self, k, last, font):
        self.k, self.last, self.font = k, last, font

    def at(self, *point):
        return tuple(each * self.k for each in point)

    def block(self, *size):
        return cq.Workplane().box(*self.at(*size), centered=False)

    def rod(self, radius, height):
        return cq.Workplane(obj=cq.Solid.makeCylinder(*self.at(radius, height)))

    def plate(self):
        plate = self.block(80, 60, 8).edges("|Z").fillet(5 * self.k)
        for i in range(4):
            plate = plate.cut(self.rod(3, 8).translate(self.at(16 + 16 * i, 30, 0)))
        return plate

    def flange(self):
        flange = self.rod(50, 10).union(self.rod(25, 30)).cut(self.rod(15, 30))
        for i in range(8):
            flange = flange.cut(
                self.rod(4, 10).translate(self.at(38, 0, 0)).rotate(ORIGIN, Z, 45 * i)
            )
        return flange.edges(">Z").chamfer(self.k)

    def bracket(self):
        bracket = (
            self.block(60, 40, 5)
            .union(self.block(5, 40, 50))
            .edges("|Y and >Z")
            .fillet(2 * self.k)
        )
        for y in (10, 30):
            bracket = bracket.cut(self.rod(3, 5).translate(self.at(45, y, 0)))
            bracket = bracket.cut(
                self.rod(3, 5).rotate(ORIGIN, Y, 90).translate(self.at(0, y, 35))
            )
        return bracket

    def enclosure(self):
        corners = [self.at(x, y, 2) for y in (10, 50) for x in (10, 90)]
        shell = (
            self.block(100, 60, 30)
            .edges("|Z")
            .fillet(6 * self.k)
            .faces(">Z")
            .shell(-2 * self.k)
        )
        for corner in corners:
            shell = shell.union(self.rod(4, 20).translate(corner))
        for corner in corners:
            shell = shell.cut(self.rod(1.5, 20).translate(corner))
        return shell.cut(self.block(14, 4, 8).translate(self.at(43, -1, 10)))

    def shaft(self):
        shaft = self.rod(8, 30)
        for radius, start in ((10, 30), (14, 60), (10, 90)):
            shaft = shaft.union(self.rod(radius, 30).translate(self.at(0, 0, start)))
        shaft = shaft.cut(self.block(4, 6, 16).translate(self.at(5, -3, 6)))
        return shaft.edges(">Z or <Z").chamfer(self.k)

    def heat_sink(self):
        sink = self.block(62, 50, 4)
        for i in range(12):
            sink = sink.union(
                self.block(2, 50, 20).translate(self.at(2.5 + 5 * i, 0, 4))
            )
        return sink

    def sprocket(self):
        polar = [(30 if i % 4 < 2 else 26, i * math.pi / 48) for i in range(96)]
        points = [
            self.at(r * math.cos(angle), r * math.sin(angle)) for r, angle in polar
        ]
        wheel = (
            cq.Workplane()
            .polyline(points)
            .close()
            .extrude(6 * self.k)
            .cut(self.rod(5, 6))
        )
        for i in range(5):
            wheel = wheel.cut(
                self.rod(4, 6).translate(self.at(16, 0, 0)).rotate(ORIGIN, Z, 72 * i)
            )
        return wheel

    def name_plate(self):
        letters = cq.Workplane().text(
            "Pump 42", 12 * self.k, self.k, fontPath=self.font
        )
        plate = self.block(80, 24, 3).edges("|Z").fillet(3 * self.k)
        return plate.cut(letters.translate(self.at(40, 12, 2)))

    def knob(self):
        knob = self.rod(20, 15).edges(">Z").fillet(2 * self.k)
        for i in range(12):
            knob = knob.cut(
                self.rod(3, 15)
                .translate(self.at(21.5, 0, 0))
                .rotate(ORIGIN, Z, 30 * i + 15)
            )
        return knob.cut(self.rod(3, 10))

    def spring(self):
        path = cq.Wire.makeHelix(*self.at(5, 30, 10))
        start = cq.Plane(path.positionAt(0), X, path.tangentAt(0))
        return (
            cq.Workplane(start)
            .circle(self.k)
            .sweep(cq.Workplane(obj=path), isFrenet=True)
        )

    def pulley(self):
        section = [(5, 0), (30, 0), (30, 2), (24, 6), (30, 10), (30, 12), (5, 12)]
        pulley = (
            cq.Workplane()
            .polyline([self.at(*point) for point in section])
            .close()
            .revolve(360, ORIGIN, Y)
        )
        for i in range(6):
            hole = self.rod(4, 12).rotate(ORIGIN, X, -90).translate(self.at(15, 0, 0))
            pulley = pulley.cut(hole.rotate(ORIGIN, Y, 60 * i))
        return pulley

    def duct(self):
        def between(wall):
            base = cq.Workplane().rect(*self.at(60 - 2 * wall, 40 - 2 * wall))
            return (
                base.workplane(offset=50 * self.k)
                .circle((18 - wall) * self.k)
                .loft(ruled=True)
            )

        return between(0).cut(between(2))

    def holes(self):
        plate = self.block(210, 210, 5)
        for i in range(400):
            plate = plate.cut(
                self.rod(3, 5).translate(
                    self.at(10 + 10 * (i % 20), 10 + 10 * (i // 20), 0)
                )
            )
        return plate

    def long(self):
        base = self.block(200, 100, 12).edges("|Z").fillet(8 * self.k)
        for i in range(10):
            base = base.union(self.rod(6, 10).translate(self.at(19 + 18 * i, 25, 12)))
            base = base.cut(self.rod(3, 22).translate(self.at(19 + 18 * i, 25, 0)))
            base = base.cut(
                self.block(12, 30, 6).translate(self.at(13 + 18 * i, 55, 6))
            )
        return base.edges("<Z").chamfer(self.last)
