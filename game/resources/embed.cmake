# Writes each of FILES to OUTPUT as the initialiser of a Resource, under its name from NAMES.
cmake_minimum_required(VERSION 3.22)

set(text "")
foreach(name file IN ZIP_LISTS NAMES FILES)
  file(READ ${file} bytes HEX)
  file(SIZE ${file} size)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
  string(APPEND text "{\"${name}\", {\"${bytes}\", ${size}}},\n")
endforeach()
file(WRITE ${OUTPUT} "${text}")
