# Compiles a file into a target, as `std::span<const unsigned char> sweepkit::<name>()`.
function(sweepkit_embed_file target name file)
  set(source ${CMAKE_CURRENT_BINARY_DIR}/embedded/${name}.cpp)
  if(${file} IS_NEWER_THAN ${source})
    file(READ ${file} hex HEX)
    string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
    file(WRITE ${source}
         "#include <span>\nnamespace sweepkit {\nstd::span<const unsigned char> ${name}() {\n"
         "static const unsigned char bytes[] = {${bytes}};\nreturn bytes;\n}\n}\n")
  endif()
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  target_sources(${target} PRIVATE ${source})
endfunction()
