#include <BRepTools.hxx>
#include <BRep_Builder.hxx>
#include <BinTools.hxx>
#include <sstream>

#include "bridge.h"

using namespace bridge;

NATIVE(jlong, BrepBytes, read)(JNIEnv* env, jclass, jbyteArray bytes) {
  return guarded(env, [&] {
    std::istringstream in(bytesOf(env, bytes));
    TopoDS_Shape shape;
    BinTools::Read(shape, in);
    return hold(shape);
  });
}

NATIVE(jbyteArray, BrepBytes, writeBinary)(JNIEnv* env, jclass, jlong shape) {
  return guarded(env, [&] {
    std::ostringstream out;
    BinTools::Write(shapeAt(shape), out, false, false, BinTools_FormatVersion_VERSION_4);
    return toJava(env, out.view());
  });
}

NATIVE(jbyteArray, BrepBytes, writeText)(JNIEnv* env, jclass, jlong shape) {
  return guarded(env, [&] {
    std::ostringstream out;
    // Programs tell a BREP file by this line, and every one of them reads version 1.
    out << "DBRep_DrawableShape\n";
    BRepTools::Write(shapeAt(shape), out, false, false, TopTools_FormatVersion_VERSION_1);
    return toJava(env, out.view());
  });
}

NATIVE(jlong, BrepBytes, readFile)(JNIEnv* env, jclass, jbyteArray bytes, jboolean binary) {
  return guarded(env, [&] {
    std::istringstream in(bytesOf(env, bytes));
    // OCCT would read on past a fault, with counts that it never got.
    in.exceptions(std::ios::failbit);
    TopoDS_Shape shape;
    try {
      if (binary) {
        BinTools::Read(shape, in);
      } else {
        BRepTools::Read(shape, in, BRep_Builder());
      }
    } catch (const std::ios::failure&) {
      throw std::runtime_error("it is cut short or damaged");
    }
    return hold(shape);
  });
}
