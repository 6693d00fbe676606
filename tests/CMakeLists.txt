foreach(kind unit sim e2e fuzz bench)
  add_subdirectory(${kind})
endforeach()
