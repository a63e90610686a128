#include "arguments.h"

#include <algorithm>
#include <sstream>

#include <CLI/CLI.hpp>

#include "commands.h"
#include "destination.h"
#include "messages.h"
#include "sweepkit/sweepkit.h"

namespace sweepkit::cli {
namespace {

constexpr const char* kOverview =
    R"(An INPUT is a file, a folder, a board link or -; with none, standard input is read.
Its format is recognised from its content.

Examples:
  sweepkit 3bv board.txt
  printf '2 3\n1 0 0\n0 0 1\n' | sweepkit hints
  sweepkit show 'https://llamasweeper.com/#/game/board-editor?b=75&m=08080q0'
  sweepkit stats boards/ --format csv -o boards.csv
  sweepkit convert board.mbf --to link

'sweepkit COMMAND --help' has each command's options, and the formats.
Exit status: 0 for success, 1 for bad input, 2 for a wrong call.
SWEEPKIT_TARGET forces one of the instruction sets that --version lists.)";

std::string version_text() {
    std::string targets;
    for (const std::string_view target : simd_targets()) targets.append(" ").append(target);
    return "sweepkit " + std::string(version()) + "\nSIMD target: " + std::string(simd_target()) +
           " (available:" + targets + ")";
}

std::string list_entry(char mark, std::string_view name, std::string_view summary) {
    std::string entry{mark, ' '};
    entry += name;
    entry.resize(std::max<std::size_t>(entry.size() + 1, 16), ' ');
    return entry.append(summary) + '\n';
}

std::string format_list() {
    std::string text = "Formats:\n";
    for (const FormatInfo& format : formats()) {
        text += list_entry(' ', format.name, format.summary);
    }
    return text;
}

std::string field_list() {
    std::string text = "Fields (+ only when named in --fields):\n";
    for (const FieldInfo& field : fields()) {
        text += list_entry(field.by_default ? ' ' : '+', field.name, field.summary);
    }
    return text + '\n';
}

class Parser {
  public:
    Parser() {
        app_.require_subcommand(0, 1);
        app_.set_version_flag("--version", version_text, "Print the version and the SIMD target");
        app_.get_formatter()->column_width(28);
        app_.get_formatter()->label("SUBCOMMAND", "COMMAND");
        add_3bv();
        add_hints();
        add_stats();
        add_show();
        add_convert();
        app_.footer(kOverview);  // Last, or the commands would inherit it.
    }

    std::variant<Arguments, ExitStatus> parse(int argc, char** argv) {
        try {
            app_.parse(argc, argv);
            if (arguments_.command != nullptr) return arguments_;
            print_message(app_.help());
        } catch (const CLI::Success& request) {
            std::ostringstream text;
            app_.exit(request, text, text);
            Destination("").write(text.str());
            return kSuccess;
        } catch (const CLI::ParseError& error) {
            complain(Error(std::string(error.what()) + "; see 'sweepkit --help'"));
        }
        return kWrongCall;
    }

  private:
    CLI::App& add_command(const char* name, const char* summary,
                          ExitStatus (*run)(const Arguments&), const char* examples,
                          std::string (*more_help)() = nullptr) {
        CLI::App& command = *app_.add_subcommand(name, summary)->group("Commands");
        command.callback([this, run] { arguments_.command = run; });
        command.footer([=] {
            return (more_help != nullptr ? more_help() : "") + format_list() + "\nExamples:\n" +
                   examples;
        });
        command
            .add_option("INPUT", arguments_.inputs,
                        "Files, folders, links, or - for standard input")
            ->type_name("");
        command.add_option("--from", arguments_.from, "Read this format instead of recognising it")
            ->type_name("FORMAT");
        command
            .add_option("-o,--output", arguments_.output,
                        "Replace this file once the output is whole")
            ->type_name("FILE");
        command
            .add_option("--threads", arguments_.threads,
                        "Use at most N threads (default: all cores)")
            ->type_name("N")
            ->check(CLI::Range(0, 4096).description(""));
        return command;
    }

    void add_3bv() {
        add_command("3bv", "Print each board's 3BV: the fewest left clicks that clear it", run_3bv,
                    "  sweepkit 3bv board.txt\n"
                    "  sweepkit 3bv --to kickstart < tests.in")
            .add_option("--to", arguments_.to, "Label the answers as kickstart or swea does")
            ->type_name("JUDGE")
            ->check(CLI::IsMember({"kickstart", "swea"}).description(""));
    }

    void add_hints() {
        add_command("hints", "Print each board's hint numbers, as its judge wants them", run_hints,
                    "  sweepkit hints board.txt\n"
                    "  sweepkit hints board.mbf --to json")
            .add_option("--to", arguments_.to, "Write this format instead of the input's own")
            ->type_name("FORMAT");
    }

    void add_stats() {
        CLI::App& command =
            add_command("stats", "Print a record of figures for each board", run_stats,
                        "  sweepkit stats boards/\n"
                        "  sweepkit stats boards/ --format csv --fields source,bbbv -o boards.csv",
                        field_list);
        command.add_option("--format", arguments_.format, "table (default), csv or jsonl")
            ->type_name("NAME");
        command.add_option("--fields", arguments_.fields, "The fields to print, in this order")
            ->type_name("A,B")
            ->delimiter(',')
            ->allow_extra_args(false);
    }

    void add_show() {
        CLI::App& command =
            add_command("show", "Draw a board, and why its 3BV is what it is", run_show,
                        "  sweepkit show board.txt\n"
                        "  sweepkit show boards.txt --board 3 -o third.png");
        command.get_option("--output")->description("Write a picture to this .svg or .png file");
        command.add_option("--board", arguments_.board, "Draw the Nth of several boards, from 1")
            ->type_name("N")
            ->check(CLI::Range(std::int64_t{1}, INT64_MAX).description(""));
    }

    void add_convert() {
        add_command("convert", "Write the same boards in another format", run_convert,
                    "  sweepkit convert board.csv --to link\n"
                    "  sweepkit convert board.txt --to mbf -o board.mbf")
            .add_option("--to", arguments_.to, "The format to write")
            ->type_name("FORMAT")
            ->required();
    }

    CLI::App app_{"sweepkit: exact hint numbers and 3BV of Minesweeper boards, at any size",
                  "sweepkit"};
    Arguments arguments_;
};

}  // namespace

std::variant<Arguments, ExitStatus> parse_arguments(int argc, char** argv) {
    return Parser().parse(argc, argv);
}

}  // namespace sweepkit::cli
