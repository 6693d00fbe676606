# Unit tests, on cmocka, and the support that the simulator shares with them.
pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET GLOBAL cmocka)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

add_library(test_support STATIC support/check.c support/memory.c support/model.c support/scribe.c)
target_link_libraries(test_support PUBLIC proto PkgConfig::CMOCKA)
target_link_options(test_support INTERFACE
  LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc,--undefined=__wrap_malloc)
target_compile_definitions(test_support PUBLIC TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data/")
# The linker cannot redirect calls that link-time optimisation has yet to make.
set_target_properties(test_support PROPERTIES INTERPROCEDURAL_OPTIMIZATION OFF)

# cmocka_tests(KIND LIBRARY NAME...): test_NAME.c becomes the test KIND/NAME.
function(cmocka_tests kind library)
  foreach(name ${ARGN})
    add_executable(${kind}_${name} test_${name}.c)
    target_link_libraries(${kind}_${name} ${library} test_support)
    add_test(NAME ${kind}/${name} COMMAND ${kind}_${name})
  endforeach()
endfunction()

cmocka_tests(unit core board spawn race places tree)
cmocka_tests(unit proto text message frame name option discovery record sentences)
target_link_options(unit_record PRIVATE LINKER:--wrap=describe_row)
cmocka_tests(unit client_logic keys address)
