#include "sweepkit/internal/api/views.h"

#include <algorithm>

#include "formats/tatham.h"
#include "judge/problems.h"
#include "render/explanation.h"
#include "render/replay_summary.h"
#include "report/fields.h"
#include "rows/position_rows.h"
#include "support/format.h"
#include "support/message.h"
#include "support/unicode.h"
#include "sweepkit/board/levels.h"

namespace sweepkit::api {
namespace {

std::string symbols_of(const Game& game, bool is_abandoned = false) {
    std::string symbols;
    const std::int64_t cols = game.board().cols();
    for (std::int64_t i = 0; i < game.board().rows() * cols; ++i)
        symbols += symbol_in(game, {i / cols, i % cols}, is_abandoned);
    return symbols;
}

}  // namespace

std::vector<std::uint16_t> cell_styles(const Board& board) {
    constexpr unsigned kMarked = 15;
    const Explanation explanation(board);
    std::vector<std::uint16_t> styles;
    styles.reserve(board.rows() * board.cols());
    for (Cell cell; cell.row < board.rows() && board.cols() > 0; ++cell.row) {
        for (cell.col = 0; cell.col < board.cols(); ++cell.col) {
            const CellStyle style = explanation.style(cell);
            const unsigned hint = style.marked ? kMarked : std::max<int>(style.hint, 0);
            styles.push_back(static_cast<unsigned>(style.kind) | hint << 2 | style.tints[0] << 6 |
                             style.tints[1] << 9 | style.borders << 12);
        }
    }
    return styles;
}

Position position_of_symbols(std::int64_t rows, std::int64_t cols, std::string_view symbols) {
    Position position(rows, cols, std::nullopt);
    if (std::ssize(symbols) != rows * cols)
        throw Error(message(Code::kCountOfNumbers, rows, cols, rows * cols, symbols.size()));
    constexpr std::int8_t kNoCell = INT8_MAX;
    std::array<std::int8_t, 256> cell_of{};
    cell_of.fill(kNoCell);
    for (std::int8_t cell = Position::kSafe; const char symbol : kPositionCells)
        cell_of[static_cast<std::uint8_t>(symbol)] = cell++;
    std::vector<std::int8_t> cells(symbols.size());
    for (std::int64_t i = 0; i < rows * cols; ++i) {
        cells[i] = cell_of[static_cast<std::uint8_t>(symbols[i])];
        if (cells[i] == kNoCell)
            throw Error(
                message(Code::kPositionCell, i / cols, i % cols, printable(symbols.substr(i, 1))));
    }
    position.set_cells(cells);
    return position;
}

bool is_tatham_game(const Input& input) {
    Text text(input);
    text.decode();
    return at_tatham_game(text);
}

Data game_view(const Game& game) {
    constexpr std::array kStatuses{"ready", "playing", "won", "lost"};
    return Data::Object{{"cells", symbols_of(game)},
                        {"status", kStatuses.at(static_cast<std::size_t>(game.status()))},
                        {"solved_bbbv", game.score().solved_bbbv},
                        {"ruling", name_of(game.ruling())}};
}

Data replay_course(const Replay& replay) {
    const ReplaySummary summary(replay);
    const auto in_cells = [&](std::int32_t pixels) { return (pixels + 0.5) / replay.cell_size; };
    Data::List pace;
    for (const auto [time_s, solved] : summary.pace) pace.emplace_back(Data::List{time_s, solved});
    Data::List path;
    for (const Event& event : summary.path)
        path.emplace_back(Data::List{event.time_ms / 1000.0, in_cells(event.x), in_cells(event.y)});
    return Data::Object{{"pace", std::move(pace)}, {"path", std::move(path)}};
}

Data replay_moment(const Replay& replay, std::int64_t time_ms) {
    Playback playback(replay);
    playback.seek(time_ms);
    FieldContext context = context_of(replay, {}, 1);
    context.game->figures_then = playback.figures();
    Percentiles percentiles(OtherSizes::kUndefined, 1);
    context.percentiles = &percentiles;
    return Data::Object{{"cells", symbols_of(playback.game())},
                        {"figures", make_record(select_fields({}), context)}};
}

Data rare_bbbvs(std::string_view level, double one_in, bool high) {
    const BoardSize size = level_size(level);
    Percentiles percentiles(OtherSizes::kUndefined, 1);
    const std::int64_t step = high ? 1 : -1;
    const auto share_from = [&](std::int64_t end) {
        return percentiles.share(size, high ? Range{.least = end} : Range{.most = end});
    };
    std::int64_t end = high ? 1 : size.rows * size.cols;
    while (share_from(end).value_or(0) * one_in > 1 && share_from(end + step)) end += step;
    if (const double share = share_from(end).value_or(0); share * one_in > 1)
        throw Error(message(Code::kNotSoRare, level, rough_text(1 / share)));
    return Data::Object{{high ? "least" : "most", end}};
}

Data problem_input(std::string_view name, const Board& board) {
    const Problem& problem = find_problem(name);
    const auto fits = [&](std::int64_t side) {
        return side >= problem.side.least && side <= problem.side.most;
    };
    const bool has_shape = problem.input.size != SizeLine::kSide || board.rows() == board.cols();
    if (!has_shape || !fits(board.rows()) || !fits(board.cols())) return {};
    return input_text(problem, {board});
}

Data recorder_view(const Recorder& recorder, bool withhold) {
    constexpr std::array kStatuses{"ready", "flagging", "playing", "won", "lost"};
    const RecorderStatus status = recorder.status();
    const bool is_over = status >= RecorderStatus::kWon;
    const Game& game = recorder.game();
    std::string cells = symbols_of(game, is_over);
    if (status == RecorderStatus::kWon) std::replace(cells.begin(), cells.end(), '*', 'F');

    StatsOptions options{.fields = {"time_s", "left", "right", "chord", "cl", "flags", "path",
                                    "left_per_s", "right_per_s", "chord_per_s", "cl_per_s",
                                    "flags_per_s"}};
    const std::size_t harmless = options.fields.size();
    options.fields.insert(options.fields.end(), {"bbbv", "solved_bbbv", "bbbv_per_s", "ce", "lce",
                                                 "rce", "dce", "ce_per_s", "ioe", "correctness",
                                                 "throughput", "est_time_s", "rqp", "qg", "stnb"});
    FieldContext context = context_of({.board = game.board()}, {}, 1);
    context.game->figures_then = recorder.figures();
    Data::Object figures = make_record(select_fields(options), context).get<Data::Object>();
    for (std::size_t i = harmless; withhold && !is_over && i < figures.size(); ++i)
        figures[i].second = {};

    const Buttons down = recorder.buttons();
    return Data::Object{
        {"status", kStatuses.at(static_cast<std::size_t>(status))},
        {"cells", std::move(cells)},
        {"buttons",
         Data::Object{{"left", down.left}, {"right", down.right}, {"middle", down.middle}}},
        {"figures", std::move(figures)},
        {"ruling", name_of(recorder.ruling())}};
}

}  // namespace sweepkit::api
