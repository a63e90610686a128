// Times one case of interfaces.py in C++ and in C, and prints the seconds and the answer of each.
#include <algorithm>
#include <chrono>
#include <fstream>
#include <functional>
#include <iostream>
#include <iterator>
#include <memory>

#include "sweepkit.h"
#include "sweepkit/api.h"
#include "sweepkit/internal/api/reply.h"
#include "sweepkit/report/json.h"
#include "sweepkit/sweepkit.h"

namespace sweepkit::bench {
namespace {

/// One call, which returns a number that every interface must agree on.
using Call = std::function<double()>;

struct Sides {
    Call cpp;
    Call c;
};

template <class Count>
double number(Count count) {
    return static_cast<double>(count);
}

void expect_ok(sweepkit_status status) {
    if (status != SWEEPKIT_OK) throw std::runtime_error("a call of the C API failed");
}

double answer_in(const Data::List& records, std::size_t bytes, const std::string& name) {
    if (name == "bytes") return number(bytes);
    if (name == "count") return number(records.size());
    const Data& value = records.at(0)[name];
    if (const auto* const list = value.get_if<Data::List>()) return number(list->size());
    if (const auto* const text = value.get_if<std::string>()) return number(text->size());
    const auto* const real = value.get_if<double>();
    return real != nullptr ? *real : number(value.get<std::int64_t>());
}

/// A command on the bytes of files. A reply is parsed for the first call alone.
Sides command_calls(const Data& task, const std::vector<std::string>& files) {
    std::vector<Input> inputs;
    Data::List sizes;
    std::string bytes;
    for (const std::string& file : files) {
        inputs.push_back(Input::bytes(file));
        sizes.emplace_back(Data::Object{{"size", file.size()}});
        bytes += file;
    }
    const std::string answer = task["answer"].get<std::string>();
    const Data& options = task["options"];
    const api::Command* const command = &api::find_command(task["command"].get<std::string>());
    const std::string request = json_text(
        Data::Object{{"command", command->name}, {"inputs", sizes}, {"options", options}});
    const Call cpp = [=] {
        api::Reply reply;
        api::run(*command, inputs.empty() ? api::Inputs() : api::Inputs{inputs}, options, reply);
        return answer_in(reply.records, reply.output.size(), answer);
    };
    const Call c = [=, known = std::optional<double>()]() mutable {
        sweepkit_buffer* reply = nullptr;
        sweepkit_buffer* output = nullptr;
        expect_ok(sweepkit_call(request.c_str(), bytes.data(), bytes.size(), nullptr, nullptr,
                                &reply, &output, nullptr));
        if (!known)
            known = answer_in(parse_json(sweepkit_buffer_data(reply))["records"].get<Data::List>(),
                              sweepkit_buffer_size(output), answer);
        sweepkit_buffer_free(reply);
        sweepkit_buffer_free(output);
        return *known;
    };
    return {cpp, c};
}

/// A measure of a board that is a byte a cell.
Sides cell_calls(const std::string& work, const Board& board) {
    const std::int64_t rows = board.rows();
    const std::int64_t cols = board.cols();
    const CellMap<std::int8_t> numbers = hints(board);
    std::vector<std::int8_t> cells;
    for (const std::int8_t hint : numbers.values()) cells.push_back(hint == kMineHint ? 1 : 0);
    if (work == "zini")
        return {[=] { return number(zini(board_of_numbers(rows, cols, cells))); }, {}};
    const bool is_bbbv = work == "3bv";
    const Call cpp = [=] {
        const Board made = board_of_numbers(rows, cols, cells);
        return is_bbbv ? number(bbbv(made, 1)) : number(hints(made, 1).values().back());
    };
    const Call c = [=, out = cells]() mutable {
        sweepkit_board* made = nullptr;
        std::int64_t clicks = 0;
        expect_ok(sweepkit_board_new(rows, cols, cells.data(), cells.size(), &made, nullptr));
        expect_ok(is_bbbv ? sweepkit_board_bbbv(made, &clicks, nullptr)
                          : sweepkit_board_hints(made, out.data(), out.size(), nullptr));
        sweepkit_board_free(made);
        return is_bbbv ? number(clicks) : number(out.back());
    };
    return {cpp, c};
}

Sides solve_calls(const Position& position) {
    const auto cells = position.cells().values();
    sweepkit_position* made = nullptr;
    expect_ok(sweepkit_position_new(position.rows(), position.cols(), position.mines(),
                                    cells.data(), cells.size(), &made, nullptr));
    const std::shared_ptr<sweepkit_position> twin(made, sweepkit_position_free);
    return {
        [=] { return number(solve(position).safe.size()); },
        [=, chances = std::vector<double>(cells.size())]() mutable {
            expect_ok(sweepkit_probabilities(twin.get(), chances.data(), chances.size(), nullptr));
            return number(std::count(chances.begin(), chances.end(), 0.0));
        }};
}

Sides generate_calls(const Data& options) {
    const Request request{level_size("expert"),
                          static_cast<std::uint64_t>(options["seed"].get<std::int64_t>())};
    const std::int64_t count = options["count"].get<std::int64_t>();
    const Call cpp = [=] {
        std::vector<Board> boards;
        generate(request, {.count = count, .threads = 1},
                 [&](Board board) { boards.push_back(std::move(board)); });
        return number(bbbv(boards.back(), 1));
    };
    const Call c = [=] {
        sweepkit_request wish{};
        wish.rows = request.size.rows;
        wish.cols = request.size.cols;
        wish.mines = request.size.mines;
        wish.seed = request.seed;
        std::vector<sweepkit_board*> boards(count);
        for (; wish.index < count; ++wish.index)
            expect_ok(sweepkit_generate(&wish, sizeof wish, &boards[wish.index], nullptr));
        std::int64_t clicks = 0;
        expect_ok(sweepkit_board_bbbv(boards.back(), &clicks, nullptr));
        for (sweepkit_board* const board : boards) sweepkit_board_free(board);
        return number(clicks);
    };
    return {cpp, c};
}

Sides sides_of(const Data& task, const Data& paths) {
    std::vector<std::string> files;
    for (const Data& path : paths.get<Data::List>()) {
        std::ifstream file(path.get<std::string>(), std::ios::binary);
        files.emplace_back(std::istreambuf_iterator<char>(file), std::istreambuf_iterator<char>());
    }
    const auto& work = task["work"].get<std::string>();
    if (work == "generate") return generate_calls(task["options"]);
    if (work == "3bv" || work == "hints" || work == "zini")
        return cell_calls(work, read_board(Input::bytes(files.at(0))));
    if (work == "solve") {
        Position position = read_position(Input::bytes(files.at(0)));
        position.set_mines(task["options"]["mines"].get<std::int64_t>());
        return solve_calls(position);
    }
    Sides sides = command_calls(task, files);
    if (work == "clicks")
        sides.cpp = [input = Input::bytes(files.at(0))] {
            return number(fewest_clicks(read_board(input)).clicks());
        };
    return sides;
}

/// Returns the seconds of a call and the sum of the answers, as timing.py does.
Data measured(const std::vector<Call>& calls) {
    using Clock = std::chrono::steady_clock;
    if (!calls.front()) return {};
    double sum = 0;
    for (const Call& call : calls) sum += call();
    std::array<double, 5> times{};
    for (double& time : times) {
        const Clock::time_point start = Clock::now();
        double made = 0;
        while (Clock::now() - start < std::chrono::milliseconds(40)) {
            for (const Call& call : calls) call();
            made += number(calls.size());
        }
        time = std::chrono::duration<double>(Clock::now() - start).count() / made;
    }
    std::sort(times.begin(), times.end());
    return Data::List{times[times.size() / 2], sum};
}

Data measure_case(const Data& task) {
    std::vector<Call> cpp;
    std::vector<Call> c;
    for (const Data& paths : task["calls"].get<Data::List>()) {
        Sides sides = sides_of(task, paths);
        cpp.push_back(std::move(sides.cpp));
        c.push_back(std::move(sides.c));
    }
    return Data::Object{{"C++", measured(cpp)}, {"C", measured(c)}};
}

}  // namespace
}  // namespace sweepkit::bench

int main() {
    try {
        const std::string task(std::istreambuf_iterator<char>(std::cin), {});
        std::cout << sweepkit::json_text(sweepkit::bench::measure_case(sweepkit::parse_json(task)));
        return 0;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
