add_library(
  sweepkit STATIC
  board/board.cpp
  board/levels.cpp
  clicks/chord_map.cpp
  clicks/dominance.cpp
  clicks/frontier.cpp
  clicks/improve.cpp
  clicks/needless.cpp
  clicks/plan.cpp
  clicks/sweep.cpp
  clicks/sweep_order.cpp
  clicks/zini.cpp
  formats/avf.cpp
  formats/bbbv_reader.cpp
  formats/board_file.cpp
  formats/board_reader.cpp
  formats/board_writer.cpp
  formats/byte_reader.cpp
  formats/evf.cpp
  formats/evf_writer.cpp
  formats/find_inputs.cpp
  formats/format_writer.cpp
  formats/grid.cpp
  formats/json.cpp
  formats/kickstart.cpp
  formats/link.cpp
  formats/matrix.cpp
  formats/mbf.cpp
  formats/mine.cpp
  formats/mvf.cpp
  formats/plan_link.cpp
  formats/player_names.cpp
  formats/position_reader.cpp
  formats/rawvf.cpp
  formats/rawvf_writer.cpp
  formats/replay_rewrite.cpp
  formats/rmv.cpp
  formats/table.cpp
  formats/underscore.cpp
  formats/uva.cpp
  game/game.cpp
  generate/batch_measurer.cpp
  generate/effort_tracker.cpp
  generate/feasibility.cpp
  generate/filter.cpp
  generate/generate.cpp
  generate/histogram.cpp
  generate/percentile.cpp
  generate/recipe.cpp
  generate/repair.cpp
  generate/request_text.cpp
  generate/sample.cpp
  generate/search.cpp
  io/input.cpp
  io/output.cpp
  io/source.cpp
  io/text.cpp
  io/transcoder.cpp
  measure/bbbv.cpp
  measure/cell_maps.cpp
  measure/group_counter.cpp
  measure/numbers.cpp
  measure/row_classifier.cpp
  measure/row_counter.cpp
  measure/strip.cpp
  render/bars.cpp
  render/board_image.cpp
  render/board_svg.cpp
  render/chart.cpp
  render/explanation.cpp
  render/heat_map.cpp
  render/image.cpp
  render/plan_picture.cpp
  render/png.cpp
  render/rasteriser.cpp
  render/replay_picture.cpp
  render/replay_summary.cpp
  render/sample_plot.cpp
  render/sheet.cpp
  render/svg.cpp
  render/terminal.cpp
  render/tiles.cpp
  replay/figures.cpp
  replay/modes.cpp
  replay/playback.cpp
  replay/times.cpp
  report/fields.cpp
  report/plan_text.cpp
  report/record_writer.cpp
  report/records.cpp
  report/sample_writer.cpp
  report/solution_writer.cpp
  rows/board_lists.cpp
  rows/board_sink.cpp
  rows/file_strips.cpp
  rows/lettered_rows.cpp
  rows/lines.cpp
  rows/position_rows.cpp
  rows/row_decoder.cpp
  rows/row_reader.cpp
  rows/row_scanner.cpp
  rows/size_line.cpp
  rows/titles.cpp
  simd/kernels.cpp
  solve/boxes.cpp
  solve/constraints.cpp
  solve/contradiction.cpp
  solve/deducer.cpp
  solve/guesses.cpp
  solve/knowledge.cpp
  solve/odds.cpp
  solve/position.cpp
  solve/regions.cpp
  solve/solve.cpp
  support/budget.cpp
  support/data.cpp
  support/deadline.cpp
  support/digits.cpp
  support/error.cpp
  support/format.cpp
  support/message.cpp
  support/parallel.cpp
  support/unicode.cpp
  support/version.cpp
  support/worker_pool.cpp
)
add_library(sweepkit::sweepkit ALIAS sweepkit)
set_target_properties(sweepkit PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_precompile_headers(sweepkit PRIVATE <algorithm> <array> <cmath> <functional> <map> <memory>
                          <optional> <span> <stdexcept> <string> <vector>)
target_compile_features(sweepkit PUBLIC cxx_std_20)
target_compile_options(sweepkit PRIVATE $<$<PLATFORM_ID:Linux>:-fno-semantic-interposition>
                                        -fno-math-errno)
target_compile_definitions(sweepkit PRIVATE SWEEPKIT_VERSION="${PROJECT_VERSION}"
                                            SWEEPKIT_PNG=$<BOOL:${SWEEPKIT_PNG}>)
target_include_directories(
  sweepkit
  PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
         $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
  PRIVATE .)
target_link_libraries(
  sweepkit PRIVATE Threads::Threads $<BUILD_INTERFACE:sweepkit_options>
                   $<BUILD_INTERFACE:sweepkit_highway> $<BUILD_INTERFACE:sweepkit_fmt>
                   $<BUILD_INTERFACE:sweepkit_json>)
if(NOT Iconv_IS_BUILT_IN)
  target_link_libraries(sweepkit PRIVATE Iconv::Iconv)
endif()
if(SWEEPKIT_PNG)
  target_link_libraries(sweepkit PRIVATE PNG::PNG $<BUILD_INTERFACE:sweepkit_stb>)
  set(fonts ${PROJECT_SOURCE_DIR}/third_party/liberation)
  sweepkit_embed_file(sweepkit regular_font_file ${fonts}/LiberationSans-Regular.ttf)
  sweepkit_embed_file(sweepkit bold_font_file ${fonts}/LiberationSans-Bold.ttf)
endif()

# The library's insides and the plain reference, for tests, benchmarks and fuzzers.
add_library(sweepkit_reference STATIC EXCLUDE_FROM_ALL clicks/reference.cpp game/reference.cpp
                                                       measure/reference.cpp solve/reference.cpp)
target_include_directories(sweepkit_reference PUBLIC .)
target_link_libraries(sweepkit_reference PUBLIC sweepkit sweepkit_options sweepkit_fmt)
