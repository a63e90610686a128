// Each public header, alone, offers its own names and those of the headers that it included.
// It is compiled once for each, with HEADER as the file and a macro such as BOARD_H defined.
#include HEADER

// NOLINTBEGIN(misc-unused-using-decls)
#ifdef SWEEPKIT_H
#define BOARD_H
#define ERROR_H
#define IO_H
#define VERSION_H
#define LIMITS_H
#define MEASURE_H
#define NUMBERS_H
#define FORMATS_H
#define GAME_H
#define GENERATE_H
#define REPLAY_H
#define SAMPLE_H
#define CLICKS_H
#define SOLVE_H
#define STATS_H
#define SHOW_H
#endif

#ifdef SHOW_H
#define BOARD_H
#define CLICKS_H
#define REPLAY_H
#define SAMPLE_H
#define SOLVE_H
using sweepkit::fits_terminal;
using sweepkit::PictureOptions;
using sweepkit::TerminalOptions;
using sweepkit::to_png;
using sweepkit::to_svg;
using sweepkit::to_terminal;
#endif

#ifdef STATS_H
#define ERROR_H
#define IO_H
#define LIMITS_H
#define REPLAY_H
using sweepkit::event_fields;
using sweepkit::Field;
using sweepkit::FieldInfo;
using sweepkit::FieldOf;
using sweepkit::fields;
using sweepkit::for_each_board_record;
using sweepkit::for_each_record;
using sweepkit::for_each_replay_record;
using sweepkit::Record;
using sweepkit::RecordWriter;
using sweepkit::Report;
using sweepkit::StatsOptions;
using sweepkit::Value;
#endif

#ifdef SOLVE_H
#define BOARD_H
#define ERROR_H
#define GAME_H
#define LIMITS_H
#define REPLAY_H
using sweepkit::Guesses;
using sweepkit::guesses_by_click;
using sweepkit::is_no_guess;
using sweepkit::kMaxSolveCells;
using sweepkit::Position;
using sweepkit::position_at;
using sweepkit::PositionOptions;
using sweepkit::read_position;
using sweepkit::Solution;
using sweepkit::solve;
using sweepkit::SolveOptions;
using sweepkit::to_json;
using sweepkit::TooHard;
#endif

#ifdef CLICKS_H
#define BOARD_H
#define GAME_H
#define LIMITS_H
#define REPLAY_H
using sweepkit::efficiency;
using sweepkit::fewest_clicks;
using sweepkit::human_zini;
using sweepkit::kMaxClickCells;
using sweepkit::Plan;
using sweepkit::to_link;
using sweepkit::zini;
using sweepkit::zini_8way;
#endif

#ifdef SAMPLE_H
#define GENERATE_H
using sweepkit::bbbv_percentile;
using sweepkit::Histogram;
using sweepkit::OtherSizes;
using sweepkit::Quantile;
using sweepkit::Sample;
using sweepkit::sample;
using sweepkit::write_sample;
#endif

#ifdef REPLAY_H
#define FORMATS_H
#define GAME_H
using sweepkit::analyse;
using sweepkit::Analysis;
using sweepkit::Click;
using sweepkit::Event;
using sweepkit::EventKind;
using sweepkit::Figures;
using sweepkit::for_each_replay;
using sweepkit::is_playable;
using sweepkit::Name;
using sweepkit::Playback;
using sweepkit::read_replay;
using sweepkit::Replay;
using sweepkit::replay_formats;
using sweepkit::Rules;
using sweepkit::StoredFigures;
using sweepkit::write_replay;
#endif

#ifdef GENERATE_H
#define BOARD_H
#define ERROR_H
using sweepkit::BoardSize;
using sweepkit::centre;
using sweepkit::Effort;
using sweepkit::generate;
using sweepkit::generate_board;
using sweepkit::kDefaultTimeLimit;
using sweepkit::Level;
using sweepkit::level_size;
using sweepkit::levels;
using sweepkit::Method;
using sweepkit::method_named;
using sweepkit::Percentages;
using sweepkit::random_seed;
using sweepkit::Range;
using sweepkit::Request;
using sweepkit::RunOptions;
using sweepkit::set_start;
using sweepkit::Start;
using sweepkit::start_of;
using sweepkit::StartRule;
using sweepkit::TimeLimit;
#endif

#ifdef GAME_H
#define BOARD_H
#define MEASURE_H
using sweepkit::Action;
using sweepkit::action_named;
using sweepkit::CellState;
using sweepkit::Effect;
using sweepkit::Game;
using sweepkit::GameStatus;
using sweepkit::Move;
using sweepkit::name_of;
using sweepkit::Outcome;
using sweepkit::Score;
#endif

#ifdef FORMATS_H
#define BOARD_H
#define IO_H
using sweepkit::BoardWriter;
using sweepkit::Content;
using sweepkit::for_each_bbbv;
using sweepkit::for_each_board;
using sweepkit::FormatInfo;
using sweepkit::formats;
using sweepkit::read_board;
using sweepkit::read_boards;
using sweepkit::write_board;
#endif

#ifdef NUMBERS_H
#define BOARD_H
using sweepkit::bbbv_of_numbers;
using sweepkit::board_of_numbers;
using sweepkit::FillNumbers;
#endif

#ifdef MEASURE_H
#define BOARD_H
using sweepkit::bbbv;
using sweepkit::bbbv_batch;
using sweepkit::bbbv_parts;
using sweepkit::BbbvParts;
using sweepkit::cell_classes;
using sweepkit::CellClass;
using sweepkit::hints;
using sweepkit::islands;
using sweepkit::kMineHint;
using sweepkit::opening_labels;
using sweepkit::RowCounter;
#endif

#ifdef LIMITS_H
#define IO_H
using sweepkit::Limits;
#endif

#ifdef VERSION_H
using sweepkit::simd_target;
using sweepkit::simd_targets;
using sweepkit::version;
#endif

#ifdef IO_H
using sweepkit::find_inputs;
using sweepkit::Input;
using sweepkit::Progress;
using sweepkit::Write;
#endif

#ifdef ERROR_H
using sweepkit::Cancelled;
using sweepkit::Error;
using sweepkit::Place;
#endif

#ifdef BOARD_H
using sweepkit::Board;
using sweepkit::Cell;
using sweepkit::CellMap;
using sweepkit::kMaxBoardCells;
using sweepkit::kMaxStreamCols;
#endif

// NOLINTEND(misc-unused-using-decls)
