cmake_minimum_required(VERSION 3.18)
project(race2048 VERSION 1.0.0 LANGUAGES C DESCRIPTION "Race friends at 2048 on a LAN")

include(GNUInstallDirs)
find_package(PkgConfig REQUIRED)

option(BUILD_TESTING "Build the tests" ON)
option(RACE2048_CLIENT "Build race2048 as well as the server, if ncursesw is found" ON)
option(RACE2048_STATIC "Build race2048 as one static file too, if its libraries are found" ON)
option(RACE2048_SANITIZE "Build with AddressSanitizer and UBSan" OFF)
option(RACE2048_FUZZ "Build the fuzz targets; needs clang" OFF)
option(RACE2048_WERROR "Treat warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Kind of build" FORCE)
endif()
# Assertions guard against our own bugs and cost next to nothing, so they stay in.
set(CMAKE_C_FLAGS_RELEASE "-O2")
set(CMAKE_C_STANDARD 11)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

include_directories(${PROJECT_SOURCE_DIR})
add_compile_definitions(_GNU_SOURCE RACE2048_VERSION="${PROJECT_VERSION}")
# Tables leave their trailing fields to be zero.
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers)

include(CheckCCompilerFlag)
include(CheckIPOSupported)
include(CheckLinkerFlag)
include(CheckPIESupported)
check_pie_supported()
foreach(flag -fstack-protector-strong -fstack-clash-protection -fcf-protection -Wformat-security)
  string(MAKE_C_IDENTIFIER "HAVE${flag}" have)
  check_c_compiler_flag("-Werror ${flag}" ${have})
  if(${have})
    add_compile_options(${flag})
  endif()
endforeach()
check_linker_flag(C "-Wl,-z,relro,-z,now,-z,noexecstack" HAVE_RELRO)
if(HAVE_RELRO)
  add_link_options("-Wl,-z,relro,-z,now,-z,noexecstack")
endif()

if(RACE2048_SANITIZE)
  add_compile_options(-O1 -g -fno-omit-frame-pointer -fsanitize=address,undefined
                      -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
elseif(CMAKE_BUILD_TYPE MATCHES "Rel")
  add_compile_options(-U_FORTIFY_SOURCE -D_FORTIFY_SOURCE=2)
  check_ipo_supported(RESULT CMAKE_INTERPROCEDURAL_OPTIMIZATION)
endif()

if(RACE2048_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

# The product is held to stricter warnings than its tests.
function(strict)
  foreach(target ${ARGN})
    target_compile_options(${target} PRIVATE -Wconversion -Wshadow -Wstrict-prototypes
                           -Wmissing-prototypes $<$<BOOL:${RACE2048_WERROR}>:-Werror>)
  endforeach()
endfunction()

# sources_in(VARIABLE FOLDER...): a folder is a layer, and all of it is built.
function(sources_in variable)
  list(TRANSFORM ARGN APPEND /*.c)
  file(GLOB files CONFIGURE_DEPENDS ${ARGN})
  set(${variable} ${files} PARENT_SCOPE)
endfunction()

# The ncurses that macOS has is too old, and Homebrew keeps its own out of the way.
if(APPLE)
  list(APPEND CMAKE_PREFIX_PATH /opt/homebrew/opt/ncurses /usr/local/opt/ncurses)
endif()

pkg_check_modules(SODIUM REQUIRED IMPORTED_TARGET libsodium)
pkg_check_modules(UTF8PROC REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(UV REQUIRED IMPORTED_TARGET libuv>=1.43)
pkg_check_modules(NCURSES IMPORTED_TARGET ncursesw>=6.1)

add_subdirectory(core)
add_subdirectory(proto)
add_subdirectory(server)
if(RACE2048_CLIENT AND NCURSES_FOUND)
  add_subdirectory(client)
elseif(RACE2048_CLIENT)
  message(WARNING "Building the server alone: race2048 needs ncursesw (libncurses-dev)")
endif()

if(BUILD_TESTING AND TARGET race2048)
  enable_testing()
  add_subdirectory(tests)
endif()

install(FILES README.md TYPE DOC)
install(DIRECTORY docs TYPE DOC PATTERN man EXCLUDE)

set(CPACK_PACKAGE_CONTACT "The race2048 project")
set(CPACK_PACKAGE_DESCRIPTION "Everyone gets the same tiles, and the first to make 2048 wins.
One person hosts; the others join from a terminal, netcat or a phone.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_SET_DESTDIR ON)
set(CPACK_INSTALL_PREFIX /usr)
set(CPACK_STRIP_FILES ON)
include(CPack)
