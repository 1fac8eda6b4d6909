cmake_minimum_required(VERSION 3.25)
project(scenelog_occt CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(scenelog_occt SHARED ${sources})

file(GLOB jniPlatform "${TOOLCHAIN}/lib/jvm/include/*/jni_md.h")
get_filename_component(jniPlatform "${jniPlatform}" DIRECTORY)
target_include_directories(scenelog_occt SYSTEM PRIVATE
  "${TOOLCHAIN}/include/opencascade" "${TOOLCHAIN}/include/freetype2"
  "${TOOLCHAIN}/lib/jvm/include" "${jniPlatform}")

# The time goes in OCCT, so optimising the bridge any further only slows the build.
target_compile_options(scenelog_occt PRIVATE -O1 -Wall -Wextra -Werror)

# Most files need these, and reading them takes longer than compiling the file.
target_precompile_headers(scenelog_occt PRIVATE
  <BRepAdaptor_Curve.hxx> <BRepAdaptor_Surface.hxx> <BRepBndLib.hxx> <BRepBuilderAPI_Transform.hxx>
  <BRepCheck_Analyzer.hxx> <BRepTools.hxx> <BRep_Builder.hxx> <BRep_Tool.hxx> <TopExp.hxx>
  <TopExp_Explorer.hxx> <TopoDS.hxx> <algorithm> <map> <optional> <set> <sstream> <vector> <jni.h>)

target_link_directories(scenelog_occt PRIVATE "${TOOLCHAIN}/lib")
target_link_libraries(scenelog_occt PRIVATE
  TKernel TKMath TKG2d TKG3d TKGeomBase TKGeomAlgo TKBRep TKTopAlgo TKPrim TKBO TKBool TKShHealing
  freetype TKFillet TKOffset TKMesh TKCDF TKLCAF TKCAF TKXCAF TKXSBase TKDE TKDESTEP TKDEIGES)
set_target_properties(scenelog_occt PROPERTIES BUILD_RPATH "${TOOLCHAIN}/lib")
if(LINUX)
  target_link_options(scenelog_occt PRIVATE -Wl,--no-undefined -Wl,--as-needed)
endif()
