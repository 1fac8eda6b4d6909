# Configures the bridge once and then builds what has changed. Maven runs this.
get_filename_component(TOOLCHAIN "${TOOLCHAIN}" ABSOLUTE)
string(MD5 toolchainId "${TOOLCHAIN}")
set(build "${TARGET}/native-${toolchainId}")
if(NOT EXISTS "${build}/build.ninja")
  execute_process(
    COMMAND "${CMAKE_COMMAND}" -G Ninja -S "${CMAKE_CURRENT_LIST_DIR}" -B "${build}" --log-level=WARNING
      "-DTOOLCHAIN=${TOOLCHAIN}"
      "-DCMAKE_MAKE_PROGRAM=${TOOLCHAIN}/bin/ninja"
      "-DCMAKE_CXX_COMPILER=${TOOLCHAIN}/bin/c++"
      "-DCMAKE_LIBRARY_OUTPUT_DIRECTORY=${TARGET}/worker"
    OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
endif()
execute_process(COMMAND "${CMAKE_COMMAND}" --build "${build}" -- --quiet COMMAND_ERROR_IS_FATAL ANY)
file(COPY "${CMAKE_CURRENT_LIST_DIR}/../fonts/fontconfig.properties" DESTINATION "${TARGET}/worker")
