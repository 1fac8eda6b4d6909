#include <IGESCAFControl_Reader.hxx>
#include <IGESCAFControl_Writer.hxx>
#include <IGESControl_Controller.hxx>
#include <IGESData_IGESModel.hxx>
#include <Interface_Static.hxx>
#include <TCollection_HAsciiString.hxx>
#include <TDataStd_Name.hxx>
#include <sstream>

#include "document.h"

using namespace bridge;

namespace {

// Many programs label every face. A face is no part for that, so it loses its name.
void unnameFaces(const Document& document) {
  NCollection_Sequence<TDF_Label> labels;
  document.shapes->GetShapes(labels);
  for (const TDF_Label& label : labels) {
    const TopoDS_Shape shape = XCAFDoc_ShapeTool::GetShape(label);
    if (!shape.IsNull() && shape.ShapeType() >= TopAbs_FACE) {
      label.ForgetAttribute(TDataStd_Name::GetID());
    }
  }
}

}  // namespace

NATIVE(void, IgesFiles, readInto)(JNIEnv* env, jclass, jlong handle, jbyteArray path) {
  guarded(env, [&] {
    const auto& document = ownedAt<Document>(handle);
    IGESCAFControl_Reader reader;
    reader.SetLayerMode(false);
    // What is blanked is the scaffolding that the author's surfaces were built from.
    reader.SetReadVisible(true);
    if (reader.ReadFile(bytesOf(env, path).c_str()) != IFSelect_RetDone) {
      throw std::runtime_error("its text breaks IGES's syntax");
    }
    reader.Transfer(document.xcaf);
    unnameFaces(document);
  });
}

NATIVE(jbyteArray, IgesFiles, writeFrom)(JNIEnv* env, jclass, jlong handle) {
  return guarded(env, [&] {
    IGESControl_Controller::Init();
    // Solids stay solids, where the default would write loose faces.
    Interface_Static::SetIVal("write.iges.brep.mode", 1);
    IGESCAFControl_Writer writer;
    writer.SetLayerMode(false);
    if (!writer.Transfer(ownedAt<Document>(handle).xcaf)) {
      throw std::runtime_error("a shape has no form in IGES");
    }
    // By default the header names the account that the server runs under.
    IGESData_GlobalSection header = writer.Model()->GlobalSection();
    header.SetAuthorName(new TCollection_HAsciiString(""));
    header.SetSystemId(new TCollection_HAsciiString("Scenelog"));
    writer.Model()->SetGlobalSection(header);
    std::ostringstream out;
    writer.ComputeModel();
    if (!writer.Write(out)) throw std::runtime_error("writing failed");
    return toJava(env, out.view());
  });
}
