# Builds the page in FOLDER with ESBUILD, and writes it into the C file OUTPUT as the `assets` of
# http.h. Each file that index.html names is served under /v/VERSION, where VERSION is a hash of
# them all, so a browser may keep them and never has a stale one. The sources, which are listed in
# FILES, are served too, at their paths from FOLDER.
cmake_minimum_required(VERSION 3.18)

set(built ${OUTPUT}.page)
file(REMOVE_RECURSE ${built})
file(MAKE_DIRECTORY ${built})

# run(COMMAND... [OPTIONS OF execute_process...])
function(run)
  execute_process(COMMAND ${ARGN} RESULT_VARIABLE status)
  if(NOT status EQUAL 0)
    message(FATAL_ERROR "${ARGV0} failed: ${status}")
  endif()
endfunction()

set(minify ${ESBUILD} --minify --charset=utf8 --log-level=warning)
set(bundle ${minify} --bundle --target=safari15,chrome100,firefox100)
file(READ ${FOLDER}/index.html page)

# The style sheets become one, in their order.
set(sheet "<link rel=\"stylesheet\" href=\"([^\"]+)\" />")
string(REGEX MATCHALL ${sheet} links "${page}")
list(TRANSFORM links REPLACE ${sheet} "@import \"./\\1\"")
file(WRITE ${OUTPUT}.css "${links};")
run(${bundle} --loader=css --outfile=${built}/style.css INPUT_FILE ${OUTPUT}.css
    WORKING_DIRECTORY ${FOLDER})
string(REGEX REPLACE "(${sheet}[ \n]*)+" "<link rel=\"stylesheet\" href=\"style.css\" />" page
       "${page}")

string(REGEX MATCHALL "<[^<>]* (href|src)=\"[^\"#:]+\"[^<>]*>" tags "${page}")
set(names "")
set(hashes "")
foreach(tag ${tags})
  string(REGEX REPLACE ".* (href|src)=\"([^\"]+)\".*" "\\2" name "${tag}")
  if(tag MATCHES "type=\"module\"")
    run(${bundle} --format=esm ${FOLDER}/${name} --outfile=${built}/${name})
  elseif(tag MATCHES "^<script")
    # A script that is no module is there for browsers that are too old for those.
    run(${minify} --target=es5 ${FOLDER}/${name} --outfile=${built}/${name})
  elseif(NOT name STREQUAL "style.css")
    configure_file(${FOLDER}/${name} ${built}/${name} COPYONLY)
  endif()
  file(SHA256 ${built}/${name} hash)
  string(APPEND hashes ${hash})
  list(APPEND names ${name})
endforeach()
string(SHA256 version ${hashes})
string(SUBSTRING ${version} 0 12 version)

string(REGEX REPLACE " (href|src)=\"([^\"#:]+)\"" " \\1=\"v/${version}/\\2\"" page "${page}")
file(WRITE ${built}/index.html "${page}")

# span_of(VARIABLE FILE): its bytes, as the initializer of a struct span.
function(span_of variable file)
  file(READ ${file} hex HEX)
  string(LENGTH "${hex}" digits)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${hex}")
  set(${variable} "{ \"${bytes}\", ${digits} / 2 }" PARENT_SCOPE)
endfunction()

# embed(PATH FILE): adds a row to the table.
function(embed path file)
  run(gzip -9 -n INPUT_FILE ${file} OUTPUT_FILE ${OUTPUT}.gz)
  span_of(plain ${file})
  span_of(gzipped ${OUTPUT}.gz)
  file(SHA256 ${file} hash)
  string(SUBSTRING ${hash} 0 12 hash)
  file(APPEND ${built}/table "    { \"${path}\", \"\\\"${hash}\\\"\", ${plain}, ${gzipped} },\n")
endfunction()

embed(/index.html ${built}/index.html)
foreach(name ${names})
  embed(/v/${version}/${name} ${built}/${name})
endforeach()
list(REMOVE_ITEM FILES ${FOLDER}/index.html)
foreach(file ${FILES})
  file(RELATIVE_PATH name ${FOLDER} ${file})
  embed(/${name} ${file})
endforeach()

file(READ ${built}/table table)
file(WRITE ${OUTPUT}
     "#include \"server/web/http.h\"\n\nconst struct asset assets[] = {\n${table}    { 0 },\n};\n")
