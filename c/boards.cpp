// Boards, their hints and 3BV, and boards to order.
#include <algorithm>
#include <optional>

#include "boundary.h"

using namespace sweepkit;
using namespace sweepkit::c;

Request c::request_of(const sweepkit_request* given, std::size_t size) {
    const sweepkit_request& asked = required(given, "request");
    if (size != sizeof asked)
        refuse("wrong-request-size", {{"size", size}, {"expected", sizeof asked}});
    Request request{.size = {asked.rows, asked.cols, asked.mines},
                    .seed = asked.seed,
                    .bbbv = {.least = asked.least_bbbv},
                    .no_guess = asked.no_guess != 0,
                    .method = constant(asked.method, "method", Method::kWalk)};
    if (asked.most_bbbv != 0) request.bbbv.most = asked.most_bbbv;
    check_constant("difficulty", asked.difficulty, SWEEPKIT_EVIL);
    if (asked.difficulty != SWEEPKIT_ANY_DIFFICULTY)
        request.difficulty = kDifficulties.at(asked.difficulty - SWEEPKIT_EASY);
    check_constant("start_rule", asked.start_rule, SWEEPKIT_START_OPENING);
    const Cell start{asked.start.row, asked.start.col};
    if (asked.start_rule != SWEEPKIT_NO_START) {
        const bool is_safe = asked.start_rule == SWEEPKIT_START_SAFE;
        request.start = {start, is_safe ? StartRule::kSafe : StartRule::kOpening};
    } else if (start != Cell()) {
        refuse("start-without-rule", {});
    }
    return request;
}

sweepkit_status sweepkit_board_new(std::int64_t rows, std::int64_t cols, const std::int8_t* cells,
                                   std::size_t size, sweepkit_board** board,
                                   sweepkit_error** error) {
    return making(board, "board", error, [&] {
        return board_of_numbers(rows, cols, cells_array(cells, size, "cells", rows, cols));
    });
}

sweepkit_status sweepkit_board_read(const void* bytes, std::size_t size, sweepkit_board** board,
                                    sweepkit_error** error) {
    return making(board, "board", error, [&] {
        const std::span content = array(static_cast<const char*>(bytes), size, "bytes");
        return read_board(Input::bytes({content.begin(), content.end()}));
    });
}

sweepkit_status sweepkit_board_write(const sweepkit_board* board, const char* format,
                                     sweepkit_buffer** file, sweepkit_error** error) {
    return making(file, "file", error,
                  [&] { return write_board(required(board, "board"), text(format, "format")); });
}

void sweepkit_board_free(sweepkit_board* board) {
    delete board;
}

sweepkit_status sweepkit_board_size(const sweepkit_board* board, std::int64_t* rows,
                                    std::int64_t* cols, std::int64_t* mines,
                                    sweepkit_error** error) {
    return guarded(error, [&] {
        const Board& given = required(board, "board");
        required(rows, "rows") = given.rows();
        required(cols, "cols") = given.cols();
        required(mines, "mines") = given.mines();
    });
}

sweepkit_status sweepkit_board_hints(const sweepkit_board* board, std::int8_t* hints,
                                     std::size_t size, sweepkit_error** error) {
    return guarded(error, [&] {
        const Board& given = required(board, "board");
        const std::span room = cells_array(hints, size, "hints", given.rows(), given.cols());
        std::copy_n(sweepkit::hints(given).values().begin(), size, room.begin());
    });
}

sweepkit_status sweepkit_board_bbbv(const sweepkit_board* board, std::int64_t* bbbv,
                                    sweepkit_error** error) {
    return guarded(error,
                   [&] { required(bbbv, "bbbv") = sweepkit::bbbv(required(board, "board")); });
}

sweepkit_status sweepkit_bbbv_batch(std::int64_t rows, std::int64_t cols, const std::int8_t* cells,
                                    std::size_t size, std::int64_t* bbbvs, std::size_t count,
                                    sweepkit_error** error) {
    return guarded(error, [&] {
        check_size("cells", size, rows, cols, count);
        const std::span all = array(cells, size, "cells");
        const std::span room = array(bbbvs, count, "bbbvs");
        const auto fill = [&](std::int64_t board, std::span<std::int8_t> numbers) {
            std::copy_n(all.subspan(board * numbers.size()).begin(), numbers.size(),
                        numbers.begin());
        };
        std::copy_n(bbbv_of_numbers(std::ssize(room), rows, cols, fill).begin(), count,
                    room.begin());
    });
}

sweepkit_status sweepkit_generate(const sweepkit_request* request, std::size_t request_size,
                                  sweepkit_board** board, sweepkit_error** error) {
    return making(board, "board", error, [&] {
        const Request asked = request_of(request, request_size);
        RunOptions options{.first = request->index};
        if (request->time_limit != 0) options.time_limit = request->time_limit;
        Board found;
        generate(asked, options, [&](Board made) { found = std::move(made); });
        return found;
    });
}
