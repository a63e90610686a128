# A new file needs no line here. The plain references are no part of the library.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
file(GLOB references CONFIGURE_DEPENDS */reference.cpp)
list(REMOVE_ITEM sources ${references})
if(WIN32)
  list(FILTER sources EXCLUDE REGEX "/src/io/posix/[^/]+$")
else()
  list(FILTER sources EXCLUDE REGEX "/src/io/(hosted|windows)/[^/]+$")
endif()
add_library(sweepkit STATIC ${sources})
add_library(sweepkit::sweepkit ALIAS sweepkit)
set_target_properties(sweepkit PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_precompile_headers(sweepkit PRIVATE <algorithm> <array> <cmath> <functional> <map> <memory>
                          <optional> <span> <stdexcept> <string> <vector>)
target_compile_features(sweepkit PUBLIC cxx_std_20)
target_compile_options(sweepkit PRIVATE $<$<PLATFORM_ID:Linux>:-fno-semantic-interposition>
                                        -fno-math-errno)
# A fused multiply and add rounds differently, and the best move must be the same on every machine.
target_compile_options(sweepkit PRIVATE -ffp-contract=off)
target_compile_definitions(
  sweepkit PRIVATE SWEEPKIT_VERSION="${PROJECT_VERSION}" SWEEPKIT_PNG=$<BOOL:${SWEEPKIT_PNG}>
                   SWEEPKIT_RUN=$<BOOL:${SWEEPKIT_RUN}> SWEEPKIT_ZIP=$<BOOL:${SWEEPKIT_ZIP}>
                   SWEEPKIT_JPEG=$<BOOL:${SWEEPKIT_JPEG}> SWEEPKIT_WEBP=$<BOOL:${SWEEPKIT_WEBP}>)
target_include_directories(
  sweepkit
  PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
         $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
  PRIVATE .)
target_link_libraries(
  sweepkit PRIVATE Threads::Threads $<BUILD_INTERFACE:sweepkit_options>
                   $<BUILD_INTERFACE:sweepkit_highway> $<BUILD_INTERFACE:sweepkit_fmt>
                   $<BUILD_INTERFACE:sweepkit_json>)
if(WIN32)
  target_include_directories(sweepkit PRIVATE io/hosted)
  target_link_libraries(sweepkit PRIVATE shlwapi)
elseif(NOT Iconv_IS_BUILT_IN)
  target_link_libraries(sweepkit PRIVATE Iconv::Iconv)
endif()
# The installed package looks for these itself.
target_link_libraries(sweepkit PRIVATE $<BUILD_INTERFACE:$<TARGET_NAME_IF_EXISTS:sweepkit_libuv>>)
if(SWEEPKIT_LIBZIP_SONAME)
  target_compile_definitions(sweepkit PRIVATE SWEEPKIT_LIBZIP_SONAME="${SWEEPKIT_LIBZIP_SONAME}")
  target_include_directories(sweepkit SYSTEM PRIVATE ${SWEEPKIT_libzip_DIR})
  target_link_libraries(sweepkit PRIVATE $<BUILD_INTERFACE:ZLIB::ZLIB> ${CMAKE_DL_LIBS})
elseif(SWEEPKIT_ZIP)
  target_link_libraries(sweepkit PRIVATE $<BUILD_INTERFACE:sweepkit_libzip>)
endif()
target_link_libraries(sweepkit PRIVATE $<BUILD_INTERFACE:$<TARGET_NAME_IF_EXISTS:sweepkit_turbojpeg>>
                                       $<BUILD_INTERFACE:$<TARGET_NAME_IF_EXISTS:sweepkit_libwebp>>)
sweepkit_embed_file(sweepkit grid_network_file ${CMAKE_CURRENT_SOURCE_DIR}/screenshot/grid.weights)
sweepkit_embed_file(sweepkit frame_network_file ${CMAKE_CURRENT_SOURCE_DIR}/screenshot/frame.weights)
sweepkit_embed_file(sweepkit symbol_network_file ${CMAKE_CURRENT_SOURCE_DIR}/screenshot/symbols.weights)
sweepkit_embed_file(sweepkit player_network_file ${CMAKE_CURRENT_SOURCE_DIR}/solve/best/player.weights)
sweepkit_embed_file(sweepkit click_network_file ${CMAKE_CURRENT_SOURCE_DIR}/solve/efficiency/clicks.weights)
if(SWEEPKIT_PNG)
  target_link_libraries(sweepkit PRIVATE PNG::PNG $<BUILD_INTERFACE:sweepkit_stb>)
  set(fonts ${PROJECT_SOURCE_DIR}/third_party/liberation)
  sweepkit_embed_file(sweepkit regular_font_file ${fonts}/LiberationSans-Regular.ttf)
  sweepkit_embed_file(sweepkit bold_font_file ${fonts}/LiberationSans-Bold.ttf)
endif()

# The page is optimised for size, which does not vectorise. Its hot files are for speed.
# The preset turns inlining back on, which Emscripten 3.1 turns off. The SLP vectoriser is always
# off, at the link too, as Clang 14's makes wrong code of solve/knowledge.cpp. port_check shows that.
if(EMSCRIPTEN)
  set_source_files_properties(
    clicks/zini.cpp clicks/sweep.cpp clicks/frontier.cpp clicks/dominance.cpp clicks/needless.cpp
    clicks/sweep_order.cpp measure/cell_maps.cpp measure/group_counter.cpp measure/numbers.cpp
    report/json_text.cpp support/data.cpp simd/kernels.cpp solve/knowledge.cpp
    PROPERTIES COMPILE_OPTIONS "-O2;-fno-slp-vectorize;-fno-lto" SKIP_PRECOMPILE_HEADERS ON)
  # The linker can then take the stand-ins of web/engine/start.cpp in their place.
  set_source_files_properties(clicks/plan.cpp clicks/prices.cpp review/dear_clicks.cpp review/reasons.cpp
                              review/review.cpp review/suspicion.cpp review/validity.cpp solve/best/best_move.cpp
                              PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()

# GCC would move a Cell through the stack into a vector, which stalls the processor at each click.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  set_source_files_properties(game/game.cpp replay/playback.cpp PROPERTIES COMPILE_OPTIONS -fno-tree-slp-vectorize)
endif()

# GCC's bug 110702, in releases of 12 and 13: its loop optimiser makes addresses with a base of zero.
# These two analyses take those for null, find that a function such as the ZiNi kernel's has no
# effect, and have its calls dropped. A precompiled header would bring back its own options.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 14)
  set_source_files_properties(simd/kernels.cpp PROPERTIES COMPILE_OPTIONS "-fno-ipa-modref;-fno-ipa-pure-const"
                                                          SKIP_PRECOMPILE_HEADERS ON)
endif()

# A folder compiled as one file takes a third less time.
# The kernels stay apart, as Highway includes their file anew for each instruction set.
if(SWEEPKIT_UNITY)
  set_target_properties(sweepkit PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  target_compile_options(sweepkit PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
  foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME name)
    if(NOT name STREQUAL simd)
      set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${name})
    endif()
  endforeach()
endif()

# The library's insides and the plain reference, for tests, benchmarks and fuzzers.
add_library(sweepkit_reference STATIC EXCLUDE_FROM_ALL ${references})
target_include_directories(sweepkit_reference PUBLIC .)
target_compile_options(sweepkit_reference PRIVATE -ffp-contract=off)
target_link_libraries(sweepkit_reference PUBLIC sweepkit sweepkit_options sweepkit_fmt)
