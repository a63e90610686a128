add_library(fuzz_checks STATIC check_game.cpp check_input.cpp check_position.cpp)
target_link_libraries(fuzz_checks PUBLIC sweepkit_reference)

foreach(reader IN ITEMS detect matrix underscore grid uva kickstart json mbf link mine board tatham avf rmv
                        evf evfs mvf rawvf)
  string(REPLACE detect "" format ${reader})
  add_executable(fuzz_${reader} target.cpp)
  target_compile_definitions(fuzz_${reader} PRIVATE SWEEPKIT_FUZZ_FORMAT="${format}")
  target_link_options(fuzz_${reader} PRIVATE -fsanitize=fuzzer)
  target_link_libraries(fuzz_${reader} PRIVATE fuzz_checks)
endforeach()

foreach(part IN ITEMS engine position zip)
  add_executable(fuzz_${part} ${part}.cpp)
  target_link_options(fuzz_${part} PRIVATE -fsanitize=fuzzer)
  target_link_libraries(fuzz_${part} PRIVATE fuzz_checks)
endforeach()

add_executable(replay_seeds replay_seeds.cpp)
target_link_libraries(replay_seeds PRIVATE sweepkit_replay_files)
