# Makes LIBRARY look for what it needs in the folder RELATIVE to its own, and nowhere else.
cmake_minimum_required(VERSION 3.25)
file(RPATH_SET FILE "${LIBRARY}" NEW_RPATH "$ORIGIN/${RELATIVE}")
