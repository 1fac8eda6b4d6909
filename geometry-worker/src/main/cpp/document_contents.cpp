// Lists a document's products for Java, each with the pieces that a reader split off put back.
#include <BRep_Builder.hxx>
#include <BRep_Tool.hxx>
#include <Poly_Triangulation.hxx>
#include <TDataStd_Name.hxx>
#include <TopExp.hxx>
#include <TopExp_Explorer.hxx>
#include <TopoDS.hxx>
#include <TopoDS_Compound.hxx>
#include <TopoDS_Face.hxx>
#include <XCAFDoc_VisMaterial.hxx>
#include <XCAFDoc_VisMaterialTool.hxx>
#include <algorithm>
#include <functional>
#include <map>
#include <optional>

#include "document.h"
#include "healing.h"

using namespace bridge;

namespace {

using Labels = NCollection_Sequence<TDF_Label>;
using ShapeSet = NCollection_IndexedMap<TopoDS_Shape, TopTools_ShapeMapHasher>;
using Color = std::optional<Quantity_ColorRGBA>;
using Shapes = XCAFDoc_ShapeTool;

struct Component {
  int product;
  TopLoc_Location location;
  Color color;
};

// A product's own shape and its components. A later coat covers an earlier one.
struct Content {
  ShapeSet bodies;
  ShapeSet tessellated;
  std::vector<std::pair<TopoDS_Shape, Quantity_ColorRGBA>> coats;
  std::vector<Component> components;
  std::string name;
  Color color;
  // Whether a check has passed all of its bodies.
  bool valid = false;
};

Color colorOf(const TDF_Label& label) {
  Quantity_ColorRGBA color;
  if (XCAFDoc_ColorTool::GetColor(label, XCAFDoc_ColorSurf, color) ||
      XCAFDoc_ColorTool::GetColor(label, XCAFDoc_ColorGen, color)) {
    return color;
  }
  const auto material = XCAFDoc_VisMaterialTool::GetShapeMaterial(label);
  return material.IsNull() || material->IsEmpty() ? Color() : material->BaseColor();
}

TDF_Label referredBy(const TDF_Label& label) {
  TDF_Label referred;
  return Shapes::GetReferredShape(label, referred) ? referred : label;
}

bool hasSurfaces(const TopoDS_Shape& shape) {
  TopExp_Explorer faces(shape, TopAbs_FACE);
  return faces.More() && BRep_Tool::IsGeometric(TopoDS::Face(faces.Current()));
}

void gatherBodies(const TopoDS_Shape& shape, Content& content) {
  if (shape.ShapeType() <= TopAbs_COMPSOLID) {
    for (TopoDS_Iterator it(shape); it.More(); it.Next()) gatherBodies(it.Value(), content);
  } else if (hasSurfaces(shape)) {
    content.bodies.Add(shape);
  } else {
    TopExp::MapShapes(shape, TopAbs_FACE, content.tessellated);
  }
}

void gatherCoats(const TDF_Label& label, const TopLoc_Location& location, Content& content) {
  Labels subShapes;
  Shapes::GetSubShapes(label, subShapes);
  const size_t first = content.coats.size();
  for (const TDF_Label& subShape : subShapes) {
    if (const Color color = colorOf(subShape)) {
      content.coats.emplace_back(Shapes::GetShape(subShape).Moved(location, false), *color);
    }
  }
  // A face's colour covers its solid's.
  std::stable_sort(content.coats.begin() + first, content.coats.end(),
                   [](auto& a, auto& b) { return a.first.ShapeType() < b.first.ShapeType(); });
}

std::vector<Color> colorsOf(const ShapeSet& faces, const Content& content) {
  std::vector<Color> colors(faces.Extent());
  for (const auto& [coated, color] : content.coats) {
    for (TopExp_Explorer it(coated, TopAbs_FACE); it.More(); it.Next()) {
      if (const int index = faces.FindIndex(it.Current())) colors[index - 1] = color;
    }
  }
  return colors;
}

TopoDS_Shape together(const ShapeSet& bodies) {
  if (bodies.Extent() == 1 && bodies(1).Location().IsIdentity()) return bodies(1);
  BRep_Builder builder;
  TopoDS_Compound compound;
  builder.MakeCompound(compound);
  // This is the order in which they are written, so a face keeps its index there and back.
  for (TopAbs_ShapeEnum type : {TopAbs_SOLID, TopAbs_SHELL, TopAbs_FACE}) {
    for (int i = 1; i <= bodies.Extent(); i++) {
      if (bodies(i).ShapeType() == type) builder.Add(compound, bodies(i));
    }
  }
  return compound;
}

// Puts healed bodies in the place of a product's own. Their faces keep their colours.
void replaceBodies(Content& content,
                   const std::function<const Patient&(const TopoDS_Shape&)>& healed) {
  const ShapeSet bodies = std::exchange(content.bodies, {});
  ShapeSet faces;
  for (int i = 1; i <= bodies.Extent(); i++) TopExp::MapShapes(bodies(i), TopAbs_FACE, faces);
  const std::vector<Color> colors = colorsOf(faces, content);
  content.valid = true;
  for (int i = 1; i <= bodies.Extent(); i++) {
    const Patient& patient = healed(bodies(i));
    const TopLoc_Location& location = bodies(i).Location();
    content.valid &= patient.valid;
    if (patient.shape.IsNull()) continue;
    gatherBodies(patient.shape.Moved(location, false).Composed(bodies(i).Orientation()), content);
    for (const auto& [before, now] : patient.faces) {
      const int index = faces.FindIndex(before.Moved(location, false));
      if (index > 0 && colors[index - 1] && !now.IsNull()) {
        content.coats.emplace_back(now.Moved(location, false), *colors[index - 1]);
      }
    }
  }
}

// A body that is placed many times is healed once.
void healAll(std::vector<Content>& contents, double precision) {
  std::map<const TopoDS_TShape*, size_t> numbers;
  std::vector<Patient> patients;
  for (const Content& content : contents) {
    for (int i = 1; i <= content.bodies.Extent(); i++) {
      const TopoDS_Shape& body = content.bodies(i);
      if (numbers.try_emplace(body.TShape().get(), patients.size()).second) {
        patients.emplace_back().shape = body.Located({}).Oriented(TopAbs_FORWARD);
      }
    }
  }
  heal(patients, precision);
  for (Content& content : contents) {
    replaceBodies(content, [&](const TopoDS_Shape& body) -> const Patient& {
      return patients[numbers.at(body.TShape().get())];
    });
  }
}

// Writes what DocumentContents reads. A product comes after all those that it places.
class Listing {
 public:
  explicit Listing(const Document& document) {
    Labels roots;
    document.shapes->GetFreeShapes(roots);
    std::vector<Component> placed;
    for (const TDF_Label& root : roots) {
      const bool located = Shapes::IsReference(root);
      placed.push_back({numberOf(referredBy(root), root),
                        located ? Shapes::GetLocation(root) : TopLoc_Location(),
                        located ? colorOf(root) : Color()});
    }
    if (document.unhealedWithin) healAll(contents_, *document.unhealedWithin);
    for (const Content& content : contents_) put(content);
    packet_.putInt(false);
    putComponents(placed);
  }

  std::string_view bytes() const { return packet_.bytes(); }

 private:
  int numberOf(const TDF_Label& product, const TDF_Label& placedBy) {
    if (const int known = listed_.FindIndex(product)) return known - 1;
    Content content;
    gather(product, TopLoc_Location(), Color(), content);
    occ::handle<TDataStd_Name> name;
    const bool named = product.FindAttribute(TDataStd_Name::GetID(), name) ||
                       placedBy.FindAttribute(TDataStd_Name::GetID(), name);
    if (named) content.name = TCollection_AsciiString(name->Get()).ToCString();
    content.color = colorOf(product);
    contents_.push_back(std::move(content));
    return listed_.Add(product) - 1;
  }

  void put(const Content& content) {
    packet_.putInt(true);
    packet_.putText(content.name);
    putColor(content.color);
    packet_.putInt(content.valid);
    putShape(content);
    putTessellated(content);
    putComponents(content.components);
  }

  void gather(const TDF_Label& label, const TopLoc_Location& location, const Color& color,
              Content& content) {
    if (!Shapes::IsAssembly(label)) {
      const TopoDS_Shape shape = Shapes::GetShape(label).Moved(location, false);
      if (shape.IsNull()) return;
      gatherBodies(shape, content);
      if (color) content.coats.emplace_back(shape, *color);
      gatherCoats(label, location, content);
      return;
    }
    Labels components;
    Shapes::GetComponents(label, components);
    for (const TDF_Label& component : components) {
      const TDF_Label target = referredBy(component);
      const TopLoc_Location placed = location * Shapes::GetLocation(component);
      const Color instance = colorOf(component);
      if (target.IsAttribute(TDataStd_Name::GetID())) {
        content.components.push_back({numberOf(target, component), placed, instance});
      } else {
        const Color own = instance ? instance : colorOf(target);
        gather(target, placed, own ? own : color, content);
      }
    }
    gatherCoats(label, location, content);
  }

  void putShape(const Content& content) {
    if (content.bodies.IsEmpty()) return packet_.putHandle(0);
    const TopoDS_Shape shape = together(content.bodies);
    ShapeSet faces;
    TopExp::MapShapes(shape, TopAbs_FACE, faces);
    packet_.putHandle(hold(shape));
    packet_.putInt(faces.Extent());
    for (const Color& color : colorsOf(faces, content)) putColor(color);
  }

  void putTessellated(const Content& content) {
    const std::vector<Color> colors = colorsOf(content.tessellated, content);
    packet_.putInt(content.tessellated.Extent());
    for (int i = 1; i <= content.tessellated.Extent(); i++) {
      putTriangles(TopoDS::Face(content.tessellated(i)));
      putColor(colors[i - 1]);
    }
  }

  void putTriangles(const TopoDS_Face& face) {
    TopLoc_Location location;
    const occ::handle<Poly_Triangulation>& mesh = BRep_Tool::Triangulation(face, location);
    std::vector<double> positions;
    std::vector<jint> corners;
    for (int node = 1; !mesh.IsNull() && node <= mesh->NbNodes(); node++) {
      const gp_Pnt point = mesh->Node(node).Transformed(location);
      positions.insert(positions.end(), {point.X(), point.Y(), point.Z()});
    }
    for (int triangle = 1; !mesh.IsNull() && triangle <= mesh->NbTriangles(); triangle++) {
      int a, b, c;
      mesh->Triangle(triangle).Get(a, b, c);
      if (std::min({a, b, c}) < 1 || std::max({a, b, c}) > mesh->NbNodes()) {
        throw std::out_of_range("a triangle uses a point that it lacks");
      }
      if (face.Orientation() == TopAbs_REVERSED) std::swap(b, c);
      corners.insert(corners.end(), {a - 1, b - 1, c - 1});
    }
    packet_.putArray(positions);
    packet_.putArray(corners);
  }

  void putComponents(const std::vector<Component>& components) {
    packet_.putInt(static_cast<jint>(components.size()));
    for (const Component& component : components) {
      packet_.putInt(component.product);
      const gp_Trsf matrix = component.location.Transformation();
      for (int row = 1; row <= 3; row++) {
        for (int column = 1; column <= 4; column++) packet_.putDouble(matrix.Value(row, column));
      }
      putColor(component.color);
    }
  }

  void putColor(const Color& color) {
    packet_.putInt(color.has_value());
    if (!color) return;
    double red, green, blue;
    color->GetRGB().Values(red, green, blue, Quantity_TOC_sRGB);
    for (double channel : {red, green, blue, double{color->Alpha()}}) packet_.putDouble(channel);
  }

  NCollection_IndexedMap<TDF_Label> listed_;
  std::vector<Content> contents_;
  Packet packet_;
};

}  // namespace

NATIVE(jbyteArray, Document, list)(JNIEnv* env, jclass, jlong document) {
  return guarded(env, [&] { return toJava(env, Listing(ownedAt<Document>(document)).bytes()); });
}
