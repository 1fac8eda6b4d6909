#include <Interface_Check.hxx>
#include <Interface_CheckIterator.hxx>
#include <Interface_Static.hxx>
#include <OSD_FileSystem.hxx>
#include <STEPCAFControl_Reader.hxx>
#include <STEPConstruct_UnitContext.hxx>
#include <StepBasic_NamedUnit.hxx>
#include <StepBasic_Product.hxx>
#include <StepData_StepModel.hxx>
#include <StepGeom_GeomRepContextAndGlobUnitAssCtxAndGlobUncertaintyAssCtx.hxx>
#include <StepRepr_GlobalUncertaintyAssignedContext.hxx>
#include <StepRepr_GlobalUnitAssignedContext.hxx>
#include <TCollection_HAsciiString.hxx>
#include <Transfer_TransientProcess.hxx>
#include <XSControl_TransferReader.hxx>
#include <XSControl_WorkSession.hxx>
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

// The reader passes over what it cannot parse, and over a face or solid that it cannot build.
std::string firstFault(const STEPControl_Reader& reader) {
  const occ::handle<StepData_StepModel> model = reader.StepModel();
  for (bool syntactic : {true, false}) {
    if (model->GlobalCheck(syntactic)->HasFailed()) return model->GlobalCheck(syntactic)->CFail(1);
  }
  const auto building = reader.WS()->TransferReader()->TransientProcess();
  if (building.IsNull()) return "";
  const Interface_CheckIterator failures = building->CheckList(true);
  for (failures.Start(); failures.More(); failures.Next()) {
    if (failures.Value()->HasFailed()) return failures.Value()->CFail(1);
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
    // Nothing here reads the marks that it would put on smooth edges.
    Interface_Static::SetRVal("read.encoderegularity.angle", 0);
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
    notes.putText(firstFault(reader.Reader()));
    notes.putInt(static_cast<jint>(noDisk.files->asked.size()));
    for (const std::string& name : noDisk.files->asked) notes.putText(name);
    return toJava(env, notes.bytes());
  });
}
