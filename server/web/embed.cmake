# Writes the files named in FILES into the C file OUTPUT, as the `assets` of http.h.
# Each is served at its path from FOLDER.
set(source "#include \"server/web/http.h\"\n\n")
set(table "")
foreach(file ${FILES})
  file(RELATIVE_PATH name ${FOLDER} ${file})
  string(MAKE_C_IDENTIFIER "file_${name}" array)
  file(READ ${file} hex HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
  string(APPEND source "static const unsigned char ${array}[] = { ${bytes} };\n")
  string(APPEND table "    { \"/${name}\", ${array}, sizeof ${array} },\n")
endforeach()
file(WRITE ${OUTPUT} "${source}\nconst struct asset assets[] = {\n${table}    { 0 },\n};\n")
