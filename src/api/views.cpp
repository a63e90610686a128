#include "sweepkit/api/views.h"

#include "render/explanation.h"
#include "render/replay_summary.h"
#include "report/fields.h"

namespace sweepkit::api {
namespace {

std::string symbols_of(const Game& game) {
    std::string symbols;
    const std::int64_t cols = game.board().cols();
    for (std::int64_t i = 0; i < game.board().rows() * cols; ++i)
        symbols += symbol_in(game, {i / cols, i % cols});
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

Data game_view(const Game& game) {
    constexpr std::array kStatuses{"ready", "playing", "won", "lost"};
    return Data::Object{{"cells", symbols_of(game)},
                        {"status", kStatuses.at(static_cast<std::size_t>(game.status()))},
                        {"solved_bbbv", game.score().solved_bbbv}};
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
    Subject subject = subject_of(replay, {}, 1);
    subject.game->figures_then = playback.figures();
    Percentiles percentiles(OtherSizes::kUndefined, 1);
    subject.percentiles = &percentiles;
    return Data::Object{{"cells", symbols_of(playback.game())},
                        {"figures", make_record(select_fields({}), subject)}};
}

}  // namespace sweepkit::api
