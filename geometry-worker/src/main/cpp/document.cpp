#include "document.h"

#include <TDF_TagSource.hxx>
#include <TDataStd_Name.hxx>
#include <TNaming_Builder.hxx>
#include <TopExp.hxx>
#include <XCAFDoc_DocumentTool.hxx>
#include <memory>

using namespace bridge;

namespace {

constexpr double kMillimetreInMetres = 0.001;

void setName(JNIEnv* env, const TDF_Label& label, jbyteArray name) {
  TDataStd_Name::Set(label, TCollection_ExtendedString(bytesOf(env, name).c_str(), true));
}

Quantity_ColorRGBA colorOf(JNIEnv* env, jdoubleArray srgba) {
  const std::vector<double> c = doublesOf(env, srgba);
  return {Quantity_Color(c[0], c[1], c[2], Quantity_TOC_sRGB), static_cast<float>(c[3])};
}

}  // namespace

NATIVE(jlong, Document, create)(JNIEnv* env, jclass) {
  return guarded(env, [&] {
    // A label then has a name only if the file gave it one, which tells products from pieces.
    XCAFDoc_ShapeTool::SetAutoNaming(false);
    auto document = std::make_unique<Document>();
    document->xcaf = new TDocStd_Document("BinXCAF");
    document->shapes = XCAFDoc_DocumentTool::ShapeTool(document->xcaf->Main());
    document->colors = XCAFDoc_DocumentTool::ColorTool(document->xcaf->Main());
    XCAFDoc_DocumentTool::SetLengthUnit(document->xcaf, kMillimetreInMetres);
    return handleOf(document.release());
  });
}

NATIVE(jint, Document, newProduct)(JNIEnv* env, jclass, jlong handle, jbyteArray name,
                                   jlong shape) {
  return guarded(env, [&] {
    auto& document = ownedAt<Document>(handle);
    const TDF_Label label = document.shapes->NewShape();
    document.shapes->SetShape(label, shapeAt(shape));
    setName(env, label, name);
    document.products.push_back(label);
    return static_cast<jint>(document.products.size() - 1);
  });
}

NATIVE(void, Document, setColor)(JNIEnv* env, jclass, jlong handle, jint part, jdoubleArray srgba) {
  guarded(env, [&] {
    auto& document = ownedAt<Document>(handle);
    document.colors->SetColor(document.products.at(part), colorOf(env, srgba), XCAFDoc_ColorSurf);
  });
}

NATIVE(void, Document, setFaceColor)
(JNIEnv* env, jclass, jlong handle, jint part, jintArray indices, jdoubleArray srgba) {
  guarded(env, [&] {
    auto& document = ownedAt<Document>(handle);
    const TDF_Label label = document.products.at(part);
    const TDF_Label color = document.colors->AddColor(colorOf(env, srgba));
    NCollection_IndexedMap<TopoDS_Shape, TopTools_ShapeMapHasher> faces;
    TopExp::MapShapes(XCAFDoc_ShapeTool::GetShape(label), TopAbs_FACE, faces);
    for (jint index : intsOf(env, indices)) {
      if (index < 0 || index >= faces.Extent()) throw std::out_of_range("no such face");
      // AddSubShape would search all the labels before this one.
      const TDF_Label face = TDF_TagSource::NewChild(label);
      TNaming_Builder(face).Generated(faces(index + 1));
      document.colors->SetColor(face, color, XCAFDoc_ColorSurf);
    }
  });
}
