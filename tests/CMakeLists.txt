foreach(kind unit sim tools e2e fuzz bench)
  add_subdirectory(${kind})
endforeach()
