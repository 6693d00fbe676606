# libFuzzer targets. Every build compiles them, so that none can rot; only RACE2048_FUZZ links them.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

function(fuzz_target name)
  if(RACE2048_FUZZ)
    add_executable(fuzz_${name} fuzz_${name}.c)
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  else()
    add_library(fuzz_${name} OBJECT fuzz_${name}.c)
  endif()
  target_link_libraries(fuzz_${name} ${ARGN} test_support)
endfunction()

fuzz_target(wire)
fuzz_target(values)
fuzz_target(record)
