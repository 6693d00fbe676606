foreach(kind unit sim study e2e fuzz bench)
  add_subdirectory(${kind})
endforeach()
