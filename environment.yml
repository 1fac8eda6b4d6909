channels: [conda-forge]
dependencies:
  - openjdk=25
  - maven=3.9
  - nodejs=24
  - occt=8.0.0=novtk*
  - freetype
  - font-ttf-dejavu-sans-mono
  - cxx-compiler
  - cmake
  - ninja
  - clang-format=21
  - shellcheck
