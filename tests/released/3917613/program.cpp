// A user's program. It runs in its own folder, and program.cpp.out is what the release printed.
#include <array>
#include <iomanip>
#include <iostream>

#include <sweepkit/sweepkit.h>

using namespace sweepkit;

namespace {

template <class... T>
void say(const T&... values) {
    ((std::cout << values << ' '), ...);
    std::cout << "|\n";
}

void print(std::string_view text) {
    std::cout << text;
}

void measure() {
    Board board(3, 7, {{0, 0}, {2, 0}});
    board.set_mine({2, 4});
    const BbbvParts parts = bbbv_parts(board, 1);
    say(board.rows(), board.cols(), board.mines(), board.is_mine({2, 4}), board.row_bits(2)[0]);
    say(parts.openings, parts.lone_numbers, bbbv(board), islands(board), int{hints(board)[{1, 0}]});
    say(cell_classes(board)[{1, 0}] == CellClass::kLone, opening_labels(board)[{0, 3}]);
    say(bbbv_batch(std::array{board, Board(2, 2)})[1]);
    RowCounter counter(3);
    counter.add_row(std::array<std::uint8_t, 3>{0, 1, 0});
    say(counter.finish().bbbv(), bbbv(board_of_numbers(1, 2, std::array<std::int8_t, 2>{-1, 1})));
    const FillNumbers fill = [](std::int64_t i, std::span<std::int8_t> numbers) {
        numbers[0] = numbers[2] = 0;
        numbers[1] = static_cast<std::int8_t>(i);
    };
    say(bbbv_of_numbers(2, 1, 3, fill)[1]);
    print(to_terminal(board, {false, 80}));
    say(fits_terminal(board), to_svg(board).starts_with("<svg"));
}

void read_and_write() {
    const Board board = read_board(Input::bytes("2 2\n1 0\n0 0\n", "name").set_format("matrix"));
    for (const char* format : {"board", "exercism", "grid", "json", "kickstart", "link", "link-js",
                               "link-ptta", "matrix", "mbf-hex", "mine", "uva"}) {
        print(write_board(board, format));
    }
    BoardWriter writer(print, "uva", Content::kHints);
    writer.write({2, 1});
    writer.copy(Input::bytes("*..\n\n.*\n"));
    writer.finish();
    say(writer.torn(), read_boards(find_inputs("b=75&m=08080q0").front()).size());
    for_each_bbbv(Input::bytes("*..\n\n.*.\n"), [](std::int64_t value) { say(value); });
    for_each_board(Input::bytes("[[0,1]]"),
                   [](const Board& some, std::string_view format) { say(some.cols(), format); });
    try {
        (void)read_board(Input::bytes("2 3\n1 0 0\n0 ! 1\n", "bad.txt"));
    } catch (const Error& error) {
        const Place& place = error.place();
        say(place.source, place.line, place.column, place.offset.has_value());
    }
    const Error own("my cause", {"file", 1, 2});
    say(own.what(), own.cause(), TooHard("hard").what(), TimeLimit("late").what());
}

void make_boards() {
    Request request{level_size("expert"), 7};
    print(write_board(generate_board(request, 3), "link"));
    request.bbbv = {120, 130};
    request.no_guess = true;
    set_start(request, Cell{0, 0}, "");
    generate(request, {1, 2, 1, 600.0, [](const Effort& effort) { return effort.tried >= 0; }},
             [](const Board& board) { print(write_board(board, "link")); });
    const Request dense{
        .size = {16, 30, 170}, .seed = 1, .no_guess = true, .method = method_named("repair")};
    say(is_no_guess(generate_board(dense), start_of(dense)->cell), centre(dense.size).col);
    print(write_board(generate_board(dense), "link"));

    const Sample some = sample({levels().front().size, 3}, {.first = 5, .count = 1000});
    say(*some.bbbv.mean(), *some.bbbv.sd(), some.bbbv.quantile(50)->value, *some.openings.max());
    print(write_sample(some, "csv").substr(0, 100) + '\n');
    say(*bbbv_percentile({16, 30, 99}, 150), to_svg(some).starts_with("<svg"));
    try {
        generate({.size = {16, 30, 99}, .bbbv = {20, 20}},
                 {.progress = [](const Effort&) { return false; }}, {});
    } catch (const Cancelled&) {
        say("cancelled");
    }
}

void search() {
    const Board board = generate_board({{9, 9, 10}, 1});
    const Plan plan = fewest_clicks(board, Limits{600, 1 << 28});
    say(zini(board), human_zini(board), zini_8way(board), *efficiency(board), plan.clicks(),
        plan.proved, read_board(Input::bytes(to_link(plan))) == board);
    Game game(board);
    for (const Move& move : plan.moves) game.play(move);
    say(game.status() == GameStatus::kWon, game.score().cl(), name_of(action_named("chord")));

    Position position = read_position(Input::bytes("F1?1????\n"), {2});
    const Solution solution = solve(position);
    say(*solution.probabilities[{0, 2}], to_json(solution).starts_with(R"({"rows":1,)"));
    position.set({0, 7}, Position::kFlagged);
    position.set_mines(3);
    say(solve(position, {true}).safe.size(), fits_terminal(solution));
}

void open_stored_replays() {
    for (const char* name : {"stored/game.rawvf", "stored/scaled.rawvf", "stored/game.evf"}) {
        const Replay replay = read_replay(Input::file(name));
        const Figures figures = *analyse(replay).figures;
        say(replay.format, replay.player.text, replay.cell_size, replay.events.size(), figures.won,
            figures.time_s, figures.path, figures.score.ce, *figures.ioe);
        Playback playback(replay);
        say(name_of(playback.next_click()->outcome.effect), is_playable(replay));
        playback.seek(2000);
        say(playback.game().score().solved_bbbv,
            position_at(replay, 2) == Position(playback.game()),
            guesses_by_click(replay).back().count, *fewest_clicks(replay).clicks_used);
        say(analyse(read_replay(Input::bytes(write_replay(replay, "evf")))).figures == figures);
    }
    for_each_replay(Input::file("stored/games.evfs"),
                    [](const Replay& replay) { say(replay.format, replay.cell_size); });
}

void report() {
    const StatsOptions options{{"source", "bbbv", "won", "time_s", "plan"}, 1};
    const std::array inputs{Input::bytes("*..\n", "=text")};
    for (const char* format : {"table", "csv", "jsonl"}) {
        RecordWriter writer(print, format, options.fields);
        for_each_record(inputs, options, [&](const Record& record) { writer.write(record); });
        writer.write({{"bbbv", std::int64_t{5}}, {"time_s", 1.5}});
        writer.finish();
    }
    for_each_board_record(std::array{Board(1, 1)}, options, [](const Record& record) {
        const auto& [name, value] = record.back();
        say(name, std::get<std::string>(value));
    });
    for_each_replay_record(std::array{read_replay(Input::file("stored/game.evf"))}, options,
                           [](const Record& record) { say(std::get<double>(record[3].value)); });
    say(fields().front().name, event_fields().front(), !version().empty(), !simd_target().empty());
}

}  // namespace

int main() {
    try {
        std::cout << std::setprecision(8);
        measure();
        read_and_write();
        make_boards();
        search();
        open_stored_replays();
        report();
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
