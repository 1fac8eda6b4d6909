#include "bridge.h"

#include <Message.hxx>
#include <Message_Messenger.hxx>
#include <Quantity_Color.hxx>
#include <Standard_Failure.hxx>
#include <Standard_OutOfMemory.hxx>
#include <cmath>
#include <iostream>
#include <limits>
#include <stdexcept>

namespace bridge {
namespace {

// A scale this close to 1 is the rounding error of a rigid motion.
constexpr double kRigidScaleError = 1e-9;

// The squared distance below which two colours are one. OCCT's default merges dark shades.
constexpr double kSameColor = 1e-14;

struct OwnedShape : Owned {
  TopoDS_Shape shape;
};

void throwInJava(JNIEnv* env, const char* type, std::string message) {
  // JNI takes modified UTF-8 only, and a message may quote any bytes of a file.
  for (char& c : message) c = (c & 0x80) ? '?' : c;
  if (!env->ExceptionCheck()) env->ThrowNew(env->FindClass(type), message.c_str());
}

jsize lengthOf(size_t size) {
  if (size > static_cast<size_t>(std::numeric_limits<jsize>::max())) throw std::bad_alloc();
  return static_cast<jsize>(size);
}

template <class Array>
Array allocated(Array array) {
  if (array == nullptr) throw std::bad_alloc();
  return array;
}

}  // namespace

void rethrowInJava(JNIEnv* env) noexcept {
  const char* kernel = "io/scenelog/geometry/kernel/KernelException";
  const char* memory = "java/lang/OutOfMemoryError";
  try {
    throw;
  } catch (const std::bad_alloc&) {
    throwInJava(env, memory, "native memory");
  } catch (const Standard_OutOfMemory&) {
    throwInJava(env, memory, "native memory");
  } catch (const Standard_Failure& failure) {
    throwInJava(env, kernel, *failure.what() ? failure.what() : failure.ExceptionType());
  } catch (const std::exception& failure) {
    throwInJava(env, kernel, failure.what());
  } catch (...) {
    throwInJava(env, kernel, "an unknown fault");
  }
}

jlong hold(const TopoDS_Shape& shape) {
  if (shape.IsNull()) throw std::runtime_error("the result is no shape");
  auto* owned = new OwnedShape;
  owned->shape = shape;
  return handleOf(owned);
}

const TopoDS_Shape& shapeAt(jlong handle) { return ownedAt<OwnedShape>(handle).shape; }

std::vector<double> doublesOf(JNIEnv* env, jdoubleArray array) {
  std::vector<double> values(env->GetArrayLength(array));
  env->GetDoubleArrayRegion(array, 0, lengthOf(values.size()), values.data());
  return values;
}

std::vector<jint> intsOf(JNIEnv* env, jintArray array) {
  std::vector<jint> values(env->GetArrayLength(array));
  env->GetIntArrayRegion(array, 0, lengthOf(values.size()), values.data());
  return values;
}

std::string bytesOf(JNIEnv* env, jbyteArray array) {
  std::string bytes(env->GetArrayLength(array), '\0');
  env->GetByteArrayRegion(array, 0, lengthOf(bytes.size()), reinterpret_cast<jbyte*>(bytes.data()));
  return bytes;
}

std::vector<TopoDS_Shape> shapesOf(JNIEnv* env, jlongArray handles) {
  std::vector<jlong> values(env->GetArrayLength(handles));
  env->GetLongArrayRegion(handles, 0, lengthOf(values.size()), values.data());
  std::vector<TopoDS_Shape> shapes;
  for (jlong handle : values) shapes.push_back(shapeAt(handle));
  return shapes;
}

gp_Trsf transformOf(JNIEnv* env, jdoubleArray rows) {
  const std::vector<double> m = doublesOf(env, rows);
  gp_Trsf transform;
  if (m == std::vector<double>{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0}) return transform;
  transform.SetValues(m[0], m[1], m[2], m[3], m[4], m[5], m[6], m[7], m[8], m[9], m[10], m[11]);
  if (std::abs(transform.ScaleFactor() - 1) < kRigidScaleError) transform.SetScaleFactor(1);
  return transform;
}

jdoubleArray toJava(JNIEnv* env, std::span<const double> values) {
  jdoubleArray array = allocated(env->NewDoubleArray(lengthOf(values.size())));
  env->SetDoubleArrayRegion(array, 0, lengthOf(values.size()), values.data());
  return array;
}

jintArray toJava(JNIEnv* env, std::span<const jint> values) {
  jintArray array = allocated(env->NewIntArray(lengthOf(values.size())));
  env->SetIntArrayRegion(array, 0, lengthOf(values.size()), values.data());
  return array;
}

jbyteArray toJava(JNIEnv* env, std::string_view bytes) {
  jbyteArray array = allocated(env->NewByteArray(lengthOf(bytes.size())));
  env->SetByteArrayRegion(array, 0, lengthOf(bytes.size()),
                          reinterpret_cast<const jbyte*>(bytes.data()));
  return array;
}

// OSD::SetSignal is never called, because the JVM owns the signals.
NATIVE(void, Scope, configure)(JNIEnv* env, jclass) {
  guarded(env, [] {
    Message::DefaultMessenger()->ChangePrinters().Clear();
    // Some of OCCT's readers print their complaints past its messenger.
    std::cout.rdbuf(nullptr);
    Quantity_Color::SetEpsilon(kSameColor);
  });
}

NATIVE(void, Scope, release)(JNIEnv*, jclass, jlong handle) {
  delete reinterpret_cast<Owned*>(handle);
}

}  // namespace bridge
