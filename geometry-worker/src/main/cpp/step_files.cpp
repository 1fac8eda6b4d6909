#include <APIHeaderSection_MakeHeader.hxx>
#include <BRepAdaptor_Curve.hxx>
#include <BRepAdaptor_Surface.hxx>
#include <BRep_Tool.hxx>
#include <Interface_Check.hxx>
#include <OSD_FileSystem.hxx>
#include <STEPCAFControl_Reader.hxx>
#include <STEPCAFControl_Writer.hxx>
#include <STEPConstruct_UnitContext.hxx>
#include <StepBasic_NamedUnit.hxx>
#include <StepBasic_Product.hxx>
#include <StepData_StepModel.hxx>
#include <StepGeom_GeomRepContextAndGlobUnitAssCtxAndGlobUncertaintyAssCtx.hxx>
#include <StepRepr_GlobalUncertaintyAssignedContext.hxx>
#include <StepRepr_GlobalUnitAssignedContext.hxx>
#include <TCollection_HAsciiString.hxx>
#include <TopExp_Explorer.hxx>
#include <TopoDS.hxx>
#include <TopoDS_Edge.hxx>
#include <TopoDS_Face.hxx>
#include <algorithm>
#include <fstream>
#include <sstream>
#include <stdexcept>

#include "document.h"

using namespace bridge;

namespace {

// Answers for every path with an empty file, and notes what was asked for.
class EmptyFileSystem : public OSD_FileSystem {
 public:
  bool IsSupportedPath(const TCollection_AsciiString&) const override { return true; }
  bool IsOpenIStream(const std::shared_ptr<std::istream>&) const override { return false; }
  bool IsOpenOStream(const std::shared_ptr<std::ostream>&) const override { return false; }

  std::shared_ptr<std::istream> OpenIStream(const TCollection_AsciiString& path,
                                            const std::ios_base::openmode, const int64_t,
                                            const std::shared_ptr<std::istream>&) override {
    asked.emplace_back(path.ToCString());
    return std::make_shared<std::istringstream>();
  }

  std::shared_ptr<std::streambuf> OpenStreamBuffer(const TCollection_AsciiString&,
                                                   const std::ios_base::openmode, const int64_t,
                                                   int64_t*) override {
    return std::make_shared<std::stringbuf>();
  }

  std::vector<std::string> asked;
};

// While it lives OCCT sees no disk, for the reader would open any path that a file names.
struct NoDisk {
  NoDisk() { OSD_FileSystem::AddDefaultProtocol(files, true); }
  ~NoDisk() { OSD_FileSystem::RemoveDefaultProtocol(files); }
  occ::handle<EmptyFileSystem> files = new EmptyFileSystem;
};

std::string firstFault(const occ::handle<StepData_StepModel>& model) {
  for (bool syntactic : {true, false}) {
    if (model->GlobalCheck(syntactic)->HasFailed()) return model->GlobalCheck(syntactic)->CFail(1);
  }
  return "";
}

std::string loneProductId(const occ::handle<StepData_StepModel>& model) {
  std::vector<std::string> ids;
  for (int i = 1; i <= model->NbEntities(); i++) {
    const auto product = occ::down_cast<StepBasic_Product>(model->Value(i));
    if (!product.IsNull())
      ids.emplace_back(product->Id().IsNull() ? "" : product->Id()->ToCString());
  }
  return ids.size() == 1 ? ids.front() : "";
}

// In millimetres. Each part states its own, and they seldom differ.
double precisionOf(const occ::handle<StepData_StepModel>& model) {
  std::vector<double> stated;
  for (int i = 1; i <= model->NbEntities(); i++) {
    const auto context =
        occ::down_cast<StepGeom_GeomRepContextAndGlobUnitAssCtxAndGlobUncertaintyAssCtx>(
            model->Value(i));
    if (context.IsNull()) continue;
    STEPConstruct_UnitContext units;
    units.ComputeFactors(context->GlobalUnitAssignedContext());
    units.ComputeTolerance(context->GlobalUncertaintyAssignedContext());
    if (units.HasUncertainty()) stated.push_back(units.Uncertainty() * units.LengthFactor());
  }
  std::ranges::sort(stated);
  return stated.empty() ? DESTEP_Parameters().ReadPrecisionVal
                        : std::max(stated[stated.size() / 2], Precision::Confusion());
}

// Whether a reader finds exactly where the face's edges run on its surface, without being told.
bool isPlain(const TopoDS_Face& face) {
  if (!BRep_Tool::IsGeometric(face)) return true;
  const GeomAbs_SurfaceType surface = BRepAdaptor_Surface(face, false).GetType();
  if (surface == GeomAbs_Plane) return true;
  if (surface != GeomAbs_Cylinder && surface != GeomAbs_Cone && surface != GeomAbs_Torus)
    return false;
  for (TopExp_Explorer it(face, TopAbs_EDGE); it.More(); it.Next()) {
    const TopoDS_Edge& edge = TopoDS::Edge(it.Current());
    if (BRep_Tool::Degenerated(edge) || BRepAdaptor_Curve(edge).GetType() > GeomAbs_Circle)
      return false;
  }
  return true;
}

// Curves on surfaces are over half of a file. OCCT writes them for all faces or for none.
bool needsCurvesOnSurfaces(const Document& document) {
  for (const TDF_Label& product : document.products) {
    if (XCAFDoc_ShapeTool::IsAssembly(product)) continue;
    for (TopExp_Explorer it(XCAFDoc_ShapeTool::GetShape(product), TopAbs_FACE); it.More();
         it.Next()) {
      if (!isPlain(TopoDS::Face(it.Current()))) return true;
    }
  }
  return false;
}

// Only AP242 holds these.
bool hasBareTriangles(const Document& document) {
  return std::ranges::any_of(document.products, [](const TDF_Label& product) {
    const TopoDS_Shape shape = XCAFDoc_ShapeTool::GetShape(product);
    return shape.ShapeType() == TopAbs_FACE && !BRep_Tool::IsGeometric(TopoDS::Face(shape));
  });
}

}  // namespace

NATIVE(jbyteArray, StepFiles, readInto)
(JNIEnv* env, jclass, jlong document, jbyteArray path, jint offset) {
  return guarded(env, [&] {
    std::ifstream in(bytesOf(env, path), std::ios::binary);
    in.seekg(offset);
    const NoDisk noDisk;
    STEPCAFControl_Reader reader;
    reader.SetLayerMode(false);
    reader.SetPropsMode(false);
    reader.SetMetaMode(false);
    reader.SetGDTMode(false);
    reader.SetMatMode(false);
    reader.SetViewMode(false);
    if (reader.ReadStream("file", in) != IFSelect_RetDone) {
      throw std::runtime_error("its text breaks STEP's syntax");
    }
    // Healing is most of the work, and the listing of the document does it on all cores.
    reader.SetShapeProcessFlags({});
    ownedAt<Document>(document).unhealedWithin = precisionOf(reader.Reader().StepModel());
    // A file with nothing to transfer leaves the document empty, which Java reports.
    reader.Transfer(ownedAt<Document>(document).xcaf);
    Packet notes;
    notes.putText(loneProductId(reader.Reader().StepModel()));
    notes.putText(firstFault(reader.Reader().StepModel()));
    notes.putInt(static_cast<jint>(noDisk.files->asked.size()));
    for (const std::string& name : noDisk.files->asked) notes.putText(name);
    return toJava(env, notes.bytes());
  });
}

NATIVE(jbyteArray, StepFiles, writeFrom)(JNIEnv* env, jclass, jlong handle) {
  return guarded(env, [&] {
    const auto& document = ownedAt<Document>(handle);
    document.shapes->UpdateAssemblies();
    STEPCAFControl_Writer writer;
    writer.SetLayerMode(false);
    writer.SetPropsMode(false);
    writer.SetSHUOMode(false);
    writer.SetDimTolMode(false);
    writer.SetMaterialMode(false);
    // STEP has no cone that narrows along its axis, as a chamfer's does. Unless such faces are
    // turned round first, the writer silently leaves them out.
    writer.SetShapeProcessFlags(ShapeProcess::OperationsFlags()
                                    .set(ShapeProcess::DirectFaces)
                                    .set(ShapeProcess::SplitCommonVertex));
    DESTEP_Parameters parameters;
    parameters.WriteSurfaceCurMode = needsCurvesOnSurfaces(document);
    if (hasBareTriangles(document))
      parameters.WriteSchema = DESTEP_Parameters::WriteMode_StepSchema_AP242DIS;
    if (!writer.Transfer(document.xcaf, parameters))
      throw std::runtime_error("a shape has no form in STEP");
    APIHeaderSection_MakeHeader header(writer.ChangeWriter().Model());
    header.SetOriginatingSystem(new TCollection_HAsciiString("Scenelog"));
    std::ostringstream out;
    if (writer.WriteStream(out) != IFSelect_RetDone) throw std::runtime_error("writing failed");
    return toJava(env, out.view());
  });
}
