// What every feature of the bridge shares: handles, arrays, and the way out for exceptions.
#pragma once

#include <jni.h>

#include <TopoDS_Shape.hxx>
#include <gp_Trsf.hxx>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// Opens the definition of a native method of a class in io.scenelog.geometry.kernel.
#define NATIVE(result, type, method) \
  extern "C" JNIEXPORT result JNICALL Java_io_scenelog_geometry_kernel_##type##_##method

namespace bridge {

// Whatever Java holds a handle to. A Scope deletes it.
struct Owned {
  virtual ~Owned() = default;
};

// Throws the C++ exception that is being handled into Java.
void rethrowInJava(JNIEnv* env) noexcept;

// Runs the body of a native method. An exception that crossed into the JVM would abort it.
template <class Body>
auto guarded(JNIEnv* env, Body body) noexcept -> decltype(body()) {
  try {
    return body();
  } catch (...) {
    rethrowInJava(env);
    return decltype(body())();
  }
}

inline jlong handleOf(Owned* owned) { return reinterpret_cast<jlong>(owned); }

template <class Type>
Type& ownedAt(jlong handle) {
  return dynamic_cast<Type&>(*reinterpret_cast<Owned*>(handle));
}

// A new handle, which the caller in Java must give to a Scope.
jlong hold(const TopoDS_Shape& shape);
const TopoDS_Shape& shapeAt(jlong handle);

std::vector<double> doublesOf(JNIEnv* env, jdoubleArray array);
std::vector<jint> intsOf(JNIEnv* env, jintArray array);
std::string bytesOf(JNIEnv* env, jbyteArray array);
std::vector<TopoDS_Shape> shapesOf(JNIEnv* env, jlongArray handles);

// The rows of a 3 by 4 matrix that moves, and may mirror or scale evenly.
gp_Trsf transformOf(JNIEnv* env, jdoubleArray rows);

jdoubleArray toJava(JNIEnv* env, std::span<const double> values);
jintArray toJava(JNIEnv* env, std::span<const jint> values);
jbyteArray toJava(JNIEnv* env, std::string_view bytes);

// A result with structure, in one array. Java's Packet reads it in the order that it was written.
class Packet {
 public:
  void putInt(jint value) { put(value); }
  void putHandle(jlong value) { put(value); }
  void putDouble(double value) { put(value); }
  void putText(std::string_view utf8) {
    putInt(static_cast<jint>(utf8.size()));
    bytes_ += utf8;
  }
  template <class Value>
  void putArray(const std::vector<Value>& values) {
    putInt(static_cast<jint>(values.size()));
    bytes_.append(reinterpret_cast<const char*>(values.data()), values.size() * sizeof(Value));
  }
  std::string_view bytes() const { return bytes_; }

 private:
  template <class Value>
  void put(Value value) {
    bytes_.append(reinterpret_cast<const char*>(&value), sizeof value);
  }

  std::string bytes_;
};

}  // namespace bridge
