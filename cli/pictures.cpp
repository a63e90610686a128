#include "pictures.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "commands.h"
#include "messages.h"

namespace sweepkit::cli {

bool wants_picture(const Arguments& arguments) {
    return has_extension(arguments.output, ".svg") || has_extension(arguments.output, ".png");
}

TerminalOptions terminal_options(int file) {
    constexpr int kColumnsOfAFile = 300;
    const int columns = terminal_columns(file);
    const auto variable = [](const char* name) {
        const char* const value = std::getenv(name);
        return std::string_view(value != nullptr ? value : "");
    };
    return {.colour = columns > 0 && variable("NO_COLOR").empty() && variable("TERM") != "dumb",
            .columns = columns > 0 ? columns : kColumnsOfAFile};
}

std::optional<Chosen> choose_board(Job& job, const Arguments& arguments) {
    const std::int64_t wanted = std::max<std::int64_t>(arguments.board, 1);
    Chosen chosen;
    job.for_each_input([&](const Input& input) {
        for_each_replay(
            input,
            [&](Replay game) {
                if (++chosen.boards == wanted)
                    chosen.board = chosen.replay.emplace(std::move(game)).board;
            },
            [&](Board board, std::string_view /*format*/) {
                if (++chosen.boards == wanted) chosen.board = std::move(board);
            });
    });
    if (chosen.boards >= wanted) return chosen;
    if (job.finish(false) != kSuccess) return std::nullopt;
    throw Error("there is no board " + std::to_string(wanted) + " to show: the input has " +
                std::to_string(chosen.boards));
}

void note_other_boards(const Chosen& chosen, const Arguments& arguments) {
    if (chosen.boards == 1 || arguments.board != 0) return;
    print_message("This is board 1 of " + std::to_string(chosen.boards) +
                  ". --board N shows another.\n");
}

ExitStatus run_show(const Arguments& arguments) {
    const bool as_picture = wants_picture(arguments);
    if (!as_picture && !arguments.output.empty() && arguments.output != "-" &&
        !has_extension(arguments.output, ".txt")) {
        throw WrongCall("the name after -o must end in .svg, .png or .txt");
    }
    Job job(arguments);
    const std::optional<Chosen> chosen = choose_board(job, arguments);
    if (!chosen) return kFailure;
    const auto& [board, replay, boards] = *chosen;

    const PictureOptions picture{arguments.fields.empty() ? OtherSizes::kUndefined
                                                          : OtherSizes::kSample};
    if (replay && as_picture) {
        job.destination().write(picture_for(arguments, *replay));
        if (!is_playable(*replay))
            print_message("Only the board is drawn: the engine does not cover its mode.\n");
    } else if (as_picture) {
        job.destination().write(picture_for(arguments, board, picture));
    } else {
        TerminalOptions options = terminal_options(job.destination().file());
        options.percentile = picture.percentile;
        job.destination().write(replay ? to_terminal(*replay, options)
                                       : to_terminal(board, options));
        if (!fits_terminal(board, options)) {
            job.destination().write("Too large to draw here. Add -o board.png for a picture.\n");
        }
    }
    note_other_boards(*chosen, arguments);
    return job.finish();
}

}  // namespace sweepkit::cli
