// Boards and replays: reading, writing, measuring and playing them.
#include <cstring>

#include <nanobind/stl/variant.h>

#include "module.h"

namespace sweepkit::python {
namespace {

template <class T>
nb::bytes bytes_of(std::span<const T> values) {
    return nb::bytes(values.data(), values.size_bytes());
}

Board board_of_bits(std::int64_t rows, std::int64_t cols, const nb::bytes& bits,
                    std::optional<Pair> start) {
    Board board(rows, cols);
    if (start) board.set_start(Cell{start->first, start->second});
    if (bits.size() != board.bits().size_bytes()) refuse_size_of("bits");
    std::vector<std::uint64_t> row((cols + 63) / 64);
    for (std::size_t done = 0; done < board.bits().size(); done += row.size()) {
        std::memcpy(row.data(), bits.c_str() + 8 * done, 8 * row.size());
        board.set_row_bits(static_cast<std::int64_t>(done / row.size()), row);
    }
    return board;
}

std::int64_t measure(const Board& board, int threads) {
    constexpr std::size_t kWordsWorthUnlocking = 256;
    if (board.bits().size() < kWordsWorthUnlocking) return bbbv(board, threads);
    const GilRelease unlocked;
    return bbbv(board, threads);
}

nb::bytes hint_bytes(const Board& board) {
    CellMap<std::int8_t> map;
    InterruptibleWork().run([&] { map = hints(board); });
    return bytes_of(map.values());
}

/// Returns the boards and replays, and the first remark on them.
nb::tuple read(Input input, nb::handle progress) {
    std::vector<std::variant<Board, Replay>> found;
    std::vector<Message> notes;
    input.set_hear_note(std::make_shared<const HearNote>([&](const Message& note) {
        if (notes.empty()) notes.push_back(note);
    }));
    InterruptibleWork work(progress);
    work.run([&] {
        for_each_replay(
            input.set_progress(work.progress()),
            [&](Replay replay) { found.emplace_back(std::move(replay)); },
            [&](Board board, std::string_view) { found.emplace_back(std::move(board)); });
    });
    return nb::make_tuple(std::move(found), notes_of(notes));
}

nb::dict summaries_of(const std::vector<FormatInfo>& some) {
    nb::dict summaries;
    for (const FormatInfo& format : some) summaries[nb::cast(format.name)] = format.summary;
    return summaries;
}

void add_replays(nb::module_& module) {
    nb::class_<Replay>(module, "Replay")
        .def_prop_ro("board", [](const Replay& replay) { return replay.board; })
        .def_ro("cell_size", &Replay::cell_size)
        .def("events",
             [](const Replay& replay) {
                 nb::list list;
                 for (const Event& event : replay.events)
                     list.append(
                         nb::make_tuple(event.time_ms, name_of(event.kind), event.x, event.y));
                 return list;
             })
        .def("write",
             [](const Replay& replay, std::string_view format) {
                 return bytes_from([&] { return write_replay(replay, format); });
             })
        .def("lost_facts", lost_facts)
        .def("picture", picture_of<Replay>)
        .def("__eq__", [](const Replay& a, const Replay& b) { return a == b; }, nb::is_operator());

    nb::class_<Game>(module, "Game")
        .def(nb::init<Board, bool>())
        .def("play",
             [](Game& game, std::string_view action, std::int64_t row, std::int64_t col) {
                 const Outcome outcome = game.play({action_named(action), {row, col}});
                 return std::pair(name_of(outcome.effect), outcome.effective);
             })
        .def("set_guess_rule",
             [](Game& game, std::string_view name, std::uint64_t seed) {
                 game.set_guess_rule(guess_rule(name, seed));
             })
        .def("ruling", [](const Game& game) { return name_of(game.ruling()); })
        .def("board", [](const Game& game) { return game.board(); })
        .def("last_opened",
             [](const Game& game) {
                 return pairs_of({game.last_opened().begin(), game.last_opened().end()});
             })
        .def("status", [](const Game& game) { return static_cast<int>(game.status()); })
        .def("cells", [](const Game& game) { return bytes_of(game.cells().values()); })
        .def("score", [](const Game& game) {
            const Score& score = game.score();
            return std::tuple(score.bbbv, score.solved_bbbv, score.left, score.right, score.chord,
                              score.cl(), score.ce);
        });
}

void add_inputs(nb::module_& module) {
    nb::class_<Input>(module, "Input")
        .def("with_reading", [](const Input& input, const nb::dict& options) {
            return api::with_reading(input, data_of(options));
        });
    module.def("input_of_bytes", [](const nb::bytes& content, const nb::bytes& name) {
        return Input::bytes(string_of(content), string_of(name));
    });
    module.def("find_inputs", [](const nb::bytes& argument, const std::string& name_encoding) {
        const std::string text = string_of(argument);
        const GilRelease unlocked;
        return find_inputs(text, name_encoding);
    });
    module.def("is_tatham_game", api::is_tatham_game);
    module.def("read", read, nb::arg(), nb::arg().none());
    module.def("fields", [] {
        nb::dict summaries;
        for (const FieldInfo& field : fields()) summaries[nb::cast(field.name)] = field.summary;
        return summaries;
    });
    module.def("board_formats", [] { return summaries_of(formats()); });
    module.def("replay_formats", [] { return summaries_of(replay_formats()); });
}

}  // namespace

void add_boards(nb::module_& module) {
    nb::class_<Limits>(module, "Limits").def(nb::init<double, std::int64_t>());
    nb::class_<Board>(module, "Board")
        .def_prop_ro("rows", &Board::rows)
        .def_prop_ro("cols", &Board::cols)
        .def_prop_ro("mines", &Board::mines)
        .def_prop_ro("start",
                     [](const Board& board) {
                         const std::optional<Cell> start = board.start();
                         return start ? std::optional(Pair(start->row, start->col)) : std::nullopt;
                     })
        .def("is_mine", [](const Board& board, std::int64_t row,
                           std::int64_t col) { return board.is_mine({row, col}); })
        .def("bits", [](const Board& board) { return bytes_of(board.bits()); })
        .def("bbbv", measure)
        .def("hints", hint_bytes)
        .def("write",
             [](const Board& board, std::string_view format, bool as_hints) {
                 return bytes_from([&] {
                     return write_board(board, format,
                                        as_hints ? Content::kHints : Content::kMines);
                 });
             })
        .def("picture", picture_of<Board>)
        .def("__eq__", [](const Board& a, const Board& b) { return a == b; }, nb::is_operator());
    module.def("board_of_mines",
               [](std::int64_t rows, std::int64_t cols, const std::vector<Pair>& mines) {
                   return Board(rows, cols, cells_of(mines));
               });
    module.def("board_of_bits", board_of_bits, nb::arg(), nb::arg(), nb::arg(),
               nb::arg() = nb::none());
    add_replays(module);
    add_recorder(module);
    add_inputs(module);
}

}  // namespace sweepkit::python
