# Writes to OUTPUT the path of every shared library that LIBRARIES need, at any remove. The C library
# is the system's, and the JVM is loaded before anything that needs it.
cmake_minimum_required(VERSION 3.25)
file(GLOB CMAKE_OBJDUMP "${TOOLCHAIN}/bin/*objdump")
file(GET_RUNTIME_DEPENDENCIES
  LIBRARIES ${LIBRARIES}
  RESOLVED_DEPENDENCIES_VAR needed
  PRE_EXCLUDE_REGEXES "^lib(c|m|dl|rt|pthread|util|resolv|jvm)\\.so" "^ld-linux")
list(JOIN needed "\n" lines)
file(WRITE "${OUTPUT}" "${lines}\n")
