// Text as a profile, from the outlines of a TrueType font.
#include <ft2build.h>
#include FT_FREETYPE_H

#include <BRepBuilderAPI_MakeEdge.hxx>
#include <BRepBuilderAPI_MakeWire.hxx>
#include <Geom_BSplineCurve.hxx>
#include <algorithm>
#include <format>
#include <stdexcept>

#include "profiles.h"

using namespace bridge;

namespace {

class Font {
 public:
  explicit Font(const std::string& path) {
    if (FT_Init_FreeType(&library_) != 0) throw std::bad_alloc();
    if (FT_New_Face(library_, path.c_str(), 0, &face_) != 0) {
      FT_Done_FreeType(library_);
      throw std::runtime_error("the toolchain's font is missing");
    }
  }
  Font(const Font&) = delete;
  ~Font() { FT_Done_FreeType(library_); }

  FT_Face operator->() const { return face_; }

  // Puts a character's outline in the glyph slot, and gives its number.
  FT_UInt load(jint character) const {
    const FT_UInt glyph = FT_Get_Char_Index(face_, character);
    if (glyph == 0 || FT_Load_Glyph(face_, glyph, FT_LOAD_NO_SCALE) != 0) {
      throw std::runtime_error(std::format("the font has no character U+{:04X}", character));
    }
    return glyph;
  }

  FT_Pos kerning(FT_UInt left, FT_UInt right) const {
    FT_Vector shift{};
    FT_Get_Kerning(face_, left, right, FT_KERNING_UNSCALED, &shift);
    return shift.x;
  }

 private:
  FT_Library library_ = nullptr;
  FT_Face face_ = nullptr;
};

struct Knot {
  gp_Pnt point;
  bool onCurve;
};

// TrueType's points between two that lie on the curve are the poles of a uniform quadratic spline.
TopoDS_Edge edgeOf(const std::vector<gp_Pnt>& points) {
  if (points.size() == 2) return BRepBuilderAPI_MakeEdge(points[0], points[1]);
  const int count = static_cast<int>(points.size());
  NCollection_Array1<double> knots(1, count - 1);
  NCollection_Array1<int> multiplicities(1, count - 1);
  for (int i = 1; i < count; i++) {
    knots(i) = i;
    multiplicities(i) = i == 1 || i == count - 1 ? 3 : 1;
  }
  const NCollection_Array1<gp_Pnt> poles(points.front(), 1, count);
  return BRepBuilderAPI_MakeEdge(new Geom_BSplineCurve(poles, knots, multiplicities, 2));
}

TopoDS_Wire contourOf(std::vector<Knot> knots) {
  if (std::ranges::none_of(knots, &Knot::onCurve)) {
    knots.push_back({(knots.front().point.XYZ() + knots.back().point.XYZ()) / 2, true});
  }
  std::ranges::rotate(knots, std::ranges::find_if(knots, &Knot::onCurve));
  knots.push_back(knots.front());
  BRepBuilderAPI_MakeWire wire;
  std::vector<gp_Pnt> points;
  for (const Knot& knot : knots) {
    if (points.empty() || !points.back().IsEqual(knot.point, 0)) points.push_back(knot.point);
    if (knot.onCurve && points.size() > 1) {
      wire.Add(edgeOf(points));
      points = {knot.point};
    }
  }
  return wire;
}

std::vector<TopoDS_Shape> glyphOf(const FT_Outline& outline, const gp_XYZ& pen, double scale) {
  std::vector<TopoDS_Shape> wires;
  for (int contour = 0, at = 0; contour < outline.n_contours; contour++) {
    std::vector<Knot> knots;
    for (; at <= outline.contours[contour]; at++) {
      const gp_XYZ point(outline.points[at].x, outline.points[at].y, 0);
      knots.push_back({(pen + point) * scale, FT_CURVE_TAG(outline.tags[at]) == FT_CURVE_TAG_ON});
    }
    // A contour of a point or two is an anchor for accents.
    if (knots.size() > 2) wires.push_back(contourOf(knots));
  }
  return regionsOf(wires);
}

// Where each character of a line starts, and last where the line ends.
std::vector<double> layOut(const Font& font, const std::vector<jint>& line) {
  std::vector<double> starts{0};
  FT_UInt previous = 0;
  for (jint character : line) {
    const FT_UInt glyph = font.load(character);
    starts.back() += font.kerning(previous, glyph);
    starts.push_back(starts.back() + font->glyph->advance.x);
    previous = glyph;
  }
  return starts;
}

}  // namespace

NATIVE(jlong, Profiles, makeText)(JNIEnv* env, jclass, jbyteArray fontPath, jintArray characters,
                                  jdouble size, jdouble across, jdouble up) {
  return guarded(env, [&] {
    const Font font(bytesOf(env, fontPath));
    std::vector<std::vector<jint>> lines(1);
    for (jint character : intsOf(env, characters)) {
      if (character == '\n') {
        lines.emplace_back();
      } else {
        lines.back().push_back(character);
      }
    }
    // The block reaches from the last baseline to the top of a capital on the first.
    font.load('H');
    const double drop = double(lines.size() - 1) * font->height;
    double baseline = drop - up * (drop + font->glyph->metrics.height);
    std::vector<TopoDS_Shape> regions;
    for (const std::vector<jint>& line : lines) {
      const std::vector<double> starts = layOut(font, line);
      for (size_t i = 0; i < line.size(); i++) {
        font.load(line[i]);
        const gp_XYZ pen(starts[i] - across * starts.back(), baseline, 0);
        for (const auto& region : glyphOf(font->glyph->outline, pen, size / font->units_per_EM)) {
          regions.push_back(region);
        }
      }
      baseline -= font->height;
    }
    return hold(mergedRegions(regions));
  });
}
