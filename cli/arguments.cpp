#include "arguments.h"

#include <algorithm>
#include <array>
#include <sstream>
#include <utility>

#include <CLI/CLI.hpp>

#include "commands.h"
#include "destination.h"
#include "manual.h"
#include "messages.h"
#include "sweepkit/sweepkit.h"

namespace sweepkit::cli {
namespace {

constexpr const char* kOverview =
    R"(An INPUT is a board or replay file, a folder, a board link or -; with none, standard input is read.
Its format is recognised from its content.

Examples:
  sweepkit 3bv board.txt
  printf '2 3\n1 0 0\n0 0 1\n' | sweepkit hints
  sweepkit show 'https://llamasweeper.com/#/game/board-editor?b=75&m=08080q0'
  sweepkit stats boards/ --format csv -o boards.csv
  sweepkit convert board.mbf --to link
  sweepkit generate --level expert --3bv 120..130 --to link
  sweepkit sample --level intermediate
  sweepkit clicks board.txt -o plan.svg
  sweepkit solve game.avf --at 20

'sweepkit COMMAND --help' has each command's options, and the formats.

Exit status: 0 for success, 1 for bad input or a request that cannot be met, 2 for a wrong call.

SWEEPKIT_TARGET forces one of the instruction sets that --version lists.)";

constexpr const char* kPositions = R"(Positions:
  grid              rows of hints, with ? or H for covered and F for flagged; needs --mines
  mine              JSMinesweeper's .mine
  board             Metasweeper's .board, from its [view] section
  any replay        needs --at
)";

std::string version_text() {
    std::string targets;
    for (const std::string_view target : simd_targets()) targets.append(" ").append(target);
    return "sweepkit " + std::string(version()) + "\nSIMD target: " + std::string(simd_target()) +
           " (available:" + targets + ")";
}

std::string list_entry(char mark, std::string_view name, std::string_view summary) {
    std::string entry{mark, ' '};
    entry += name;
    entry.resize(std::max<std::size_t>(entry.size() + 1, 20), ' ');
    return entry.append(summary) + '\n';
}

std::string format_list() {
    std::string text = "Formats:\n";
    for (const FormatInfo& format : formats()) {
        text += list_entry(' ', format.name, format.summary);
    }
    text += "\nFormats of replays (rawvf, evf and evfs are written too):\n";
    for (const FormatInfo& format : replay_formats())
        text += list_entry(' ', format.name, format.summary);
    return text;
}

std::string field_list() {
    std::string text = "Fields (+ only when named in --fields):\n";
    FieldOf group = FieldOf::kBoard;
    for (const FieldInfo& field : fields()) {
        if (std::exchange(group, field.of) != field.of) {
            text += group == FieldOf::kReplay ? " Of a replay:\n" : " Of a click, with --events:\n";
        }
        text += list_entry(field.by_default ? ' ' : '+', field.name, field.summary);
    }
    return text + '\n';
}

std::string level_list() {
    std::string text = "Levels:\n";
    for (const auto& [name, size] : levels()) {
        text += list_entry(' ', name,
                           std::to_string(size.rows) + 'x' + std::to_string(size.cols) + ", " +
                               std::to_string(size.mines) + " mines");
    }
    return text;
}

/// The values that a shell offers.
std::vector<std::string> choices_for(std::string_view command, std::string_view flag) {
    std::vector<std::string> names;
    const auto add = [&](const auto& list) {
        for (const auto& item : list) names.emplace_back(item.name);
    };
    if (flag == "--to" && command == "3bv") return {"kickstart", "swea"};
    if (flag == "--to" && command == "clicks") return {"link"};
    if (flag == "--format" && command == "solve") return {"table", "json"};
    if (flag == "--format") return {"table", "csv", command == "sample" ? "json" : "jsonl"};
    if (flag == "--start-rule") return {"safe", "opening"};
    if (flag == "--method") return {"reject", "repair"};
    if (flag == "--level") add(levels());
    if (flag == "--fields" && command != "show") add(fields());
    if (flag == "--to" || flag == "--from") add(formats());
    if (flag == "--from" || (flag == "--to" && command == "convert")) add(replay_formats());
    return names;
}

class Parser {
  public:
    explicit Parser(std::string_view first_argument) {
        app_.require_subcommand(0, 1);
        app_.set_version_flag("--version", version_text, "Print the version and the SIMD target");
        app_.add_flag("--man", wants_man_page_, "Print the man page");
        app_.add_option("--completion", shell_, "Print the completion script for bash, zsh or fish")
            ->type_name("SHELL")
            ->check(CLI::IsMember({"bash", "zsh", "fish"}).description(""));
        app_.get_formatter()->column_width(28);
        app_.get_formatter()->label("SUBCOMMAND", "COMMAND");
        // Setting up every command takes a tenth as long as a 1000x1000 board does.
        using Command = std::pair<std::string_view, void (Parser::*)()>;
        const std::array<Command, 9> commands{{{"3bv", &Parser::add_3bv},
                                               {"hints", &Parser::add_hints},
                                               {"stats", &Parser::add_stats},
                                               {"show", &Parser::add_show},
                                               {"convert", &Parser::add_convert},
                                               {"generate", &Parser::add_generate},
                                               {"sample", &Parser::add_sample},
                                               {"clicks", &Parser::add_clicks},
                                               {"solve", &Parser::add_solve}}};
        const auto is_named = [&](const Command& command) {
            return command.first == first_argument;
        };
        const bool any_named = std::any_of(commands.begin(), commands.end(), is_named);
        for (const Command& command : commands) {
            if (!any_named || is_named(command)) (this->*command.second)();
        }
        app_.footer(kOverview);  // Last, or the commands would inherit it.
    }

    std::variant<Arguments, ExitStatus> parse(int argc, char** argv) {
        try {
            app_.parse(argc, argv);
            if (arguments_.command != nullptr) return arguments_;
            if (wants_man_page_ || !shell_.empty()) {
                Destination("").write(wants_man_page_ ? man_page(help())
                                                      : completion_script(help(), shell_));
                return kSuccess;
            }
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
    [[nodiscard]] ProgramHelp help() const {
        ProgramHelp program{app_.get_description(), kOverview, {}};
        for (const CLI::App* command : app_.get_subcommands({})) {
            CommandHelp& entry = program.commands.emplace_back(CommandHelp{
                command->get_name(), command->get_description(), false, {}, command->get_footer()});
            for (const CLI::Option* option : command->get_options()) {
                entry.reads_inputs |= option->get_positional();
                if (option->get_positional()) continue;
                FlagHelp& flag = entry.flags.emplace_back(
                    FlagHelp{{},
                             option->get_expected() > 0 ? option->get_type_name() : "",
                             option->get_description(),
                             choices_for(entry.name, option->get_name())});
                for (const std::string& name : option->get_snames())
                    flag.names.push_back('-' + name);
                for (const std::string& name : option->get_lnames())
                    flag.names.push_back("--" + name);
            }
        }
        return program;
    }

    CLI::App& add_command(const char* name, const char* summary,
                          ExitStatus (*run)(const Arguments&), const char* examples,
                          std::string (*more_help)()) {
        CLI::App& command = *app_.add_subcommand(name, summary)->group("Commands");
        command.callback([this, run] { arguments_.command = run; });
        command.footer([=] { return more_help() + "\nExamples:\n" + examples; });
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

    CLI::App& add_reader(const char* name, const char* summary, ExitStatus (*run)(const Arguments&),
                         const char* examples, std::string (*more_help)() = format_list) {
        CLI::App& command = add_command(name, summary, run, examples, more_help);
        command
            .add_option("INPUT", arguments_.inputs,
                        "Files, folders, links, or - for standard input")
            ->type_name("");
        command.add_option("--from", arguments_.from, "Read this format instead of recognising it")
            ->type_name("FORMAT");
        return command;
    }

    /// Keeps the flag's text as it was typed.
    static void add_text(CLI::App& command, const char* name, std::optional<std::string>& text,
                         const char* type, const char* help) {
        command
            .add_option_function<std::string>(
                name, [&text](const std::string& typed) { text = typed; }, help)
            ->type_name(type);
    }

    void add_limits(CLI::App& command) {
        add_text(command, "--time-limit", arguments_.time_limit, "SECONDS",
                 "For the search on one board; inf for none (default: 10)");
        add_text(command, "--memory-limit", arguments_.memory_limit, "MIB",
                 "Likewise (default: 1024)");
    }

    void add_record_flags(CLI::App& command) {
        command.add_option("--format", arguments_.format, "table (default), csv or jsonl")
            ->type_name("NAME");
        command.add_option("--fields", arguments_.fields, "The fields to print, in this order")
            ->type_name("A,B")
            ->delimiter(',')
            ->allow_extra_args(false);
        add_limits(command);
    }

    void add_board_number(CLI::App& command) {
        command.add_option("--board", arguments_.board, "Draw the Nth of several boards, from 1")
            ->type_name("N")
            ->check(CLI::Range(std::int64_t{1}, INT64_MAX).description(""));
    }

    void add_order(CLI::App& command, const char* count_help) {
        const auto add = [&](const char* name, std::optional<std::string>& text, const char* type,
                             const char* help) { add_text(command, name, text, type, help); };
        Arguments::Order& order = arguments_.order;
        add("--level", order.level, "NAME", "One of the levels below, or else:");
        add("--rows", order.rows, "N", "The height");
        add("--cols", order.cols, "N", "The width");
        add("--mines", order.mines, "N", "The number of mines");
        add("--count", order.count, "N", count_help);
        add("--seed", order.seed, "N", "From 0 to 2^64 - 1 (default: a random one, reported)");
        add("--first", order.first, "I", "Begin at the seed's board number I (default: 0)");
        add("--3bv", order.bbbv, "A..B", "Only boards with this 3BV; also A.., ..B or A");
        add("--efficiency", order.efficiency, "A..B",
            "Only boards with this 3BV / 8-way ZiNi, in percent");
        add("--start", order.start, "ROW,COL", "Keep this cell clear, counted from 0,0");
        add("--start-rule", order.start_rule, "RULE",
            "safe (default) or opening; without --start, at the centre");
        command.add_flag("--no-guess", order.no_guess,
                         "Only boards that deduction clears; the start is then an opening");
        add("--method", order.method, "NAME",
            "reject (default, uniform), or repair for dense no-guess boards");
        add("--time-limit", arguments_.time_limit, "SECONDS",
            "Stop then; inf for never (default: 60 with a filter, else never)");
    }

    void add_generate() {
        CLI::App& command = add_command(
            "generate", "Make random boards to order", run_generate,
            "  sweepkit generate --level expert --3bv 120..130 --to link\n"
            "  sweepkit generate --level expert --no-guess\n"
            "  sweepkit generate --rows 20 --cols 30 --mines 130 --start 0,0 --count 100 --seed 7",
            [] { return level_list() + '\n' + format_list(); });
        add_order(command, "How many boards (default: 1)");
        command.add_option("--to", arguments_.to, "The format to write (default: grid)")
            ->type_name("FORMAT");
    }

    void add_sample() {
        CLI::App& command = add_command(
            "sample", "Print the distribution of 3BV and openings over random boards", run_sample,
            "  sweepkit sample --level expert --count 1e8 -o expert.svg\n"
            "  sweepkit sample --rows 24 --cols 30 --mines 180 --seed 1 --format json",
            level_list);
        add_order(command, "How many boards, such as 1e9 (default: a million)");
        command.get_option("--output")
            ->description("Write here instead; a .svg or .png gets a plot as well");
        command.add_option("--format", arguments_.format, "table (default), csv or json")
            ->type_name("NAME");
    }

    void add_3bv() {
        add_reader("3bv", "Print each board's 3BV: the fewest left clicks that clear it", run_3bv,
                   "  sweepkit 3bv board.txt\n"
                   "  sweepkit 3bv --to kickstart < tests.in")
            .add_option("--to", arguments_.to, "Label the answers as kickstart or swea does")
            ->type_name("JUDGE")
            ->check(CLI::IsMember({"kickstart", "swea"}).description(""));
    }

    void add_hints() {
        add_reader("hints", "Print each board's hint numbers, as its judge wants them", run_hints,
                   "  sweepkit hints board.txt\n"
                   "  sweepkit hints board.mbf --to json")
            .add_option("--to", arguments_.to, "Write this format instead of the input's own")
            ->type_name("FORMAT");
    }

    void add_stats() {
        CLI::App& command =
            add_reader("stats", "Print a record of figures for each board or replay", run_stats,
                       "  sweepkit stats boards/\n"
                       "  sweepkit stats game.avf --events\n"
                       "  sweepkit stats boards/ --format csv --fields source,bbbv -o boards.csv",
                       [] { return field_list() + format_list(); });
        add_record_flags(command);
        command.add_flag("--events", arguments_.events, "A record for each click of a replay");
    }

    void add_show() {
        CLI::App& command = add_reader(
            "show", "Draw why a board's 3BV is what it is, or how a replay went", run_show,
            "  sweepkit show board.txt\n"
            "  sweepkit show game.rmv -o game.svg\n"
            "  sweepkit show boards.txt --board 3 -o third.png");
        command.get_option("--output")->description("Write a picture to this .svg or .png file");
        command
            .add_option("--fields", arguments_.fields,
                        "bbbv_percentile: sample it for a size that is no level")
            ->type_name("NAME")
            ->allow_extra_args(false)
            ->check(CLI::IsMember({"bbbv_percentile"}).description(""));
        add_board_number(command);
    }

    void add_clicks() {
        CLI::App& command = add_reader(
            "clicks", "Print the fewest clicks with flags and chords, and the plan", run_clicks,
            "  sweepkit clicks board.txt\n"
            "  sweepkit clicks game.avf -o plan.svg\n"
            "  sweepkit clicks boards/ --format csv --fields source,bbbv,clicks,proved");
        command.get_option("--output")
            ->description("Write here instead; a .svg or .png gets a picture");
        add_record_flags(command);
        command
            .add_option("--to", arguments_.to, "link: a LlamaSweeper link that carries the plan")
            ->type_name("FORMAT")
            ->check(CLI::IsMember({"link"}).description(""))
            ->excludes("--format", "--fields");
        add_board_number(command);
    }

    void add_solve() {
        CLI::App& command = add_reader(
            "solve", "Print a position's safe cells, sure mines and exact probabilities", run_solve,
            "  echo '?1?1????' | sweepkit solve --mines 2\n"
            "  sweepkit solve position.mine --format json\n"
            "  sweepkit solve game.avf --at 20 -o map.svg",
            [] { return std::string(kPositions); });
        command.get_option("INPUT")->description("A file, or - for standard input");
        command.get_option("--output")
            ->description("Write here instead; a .svg or .png gets a picture");
        add_text(command, "--mines", arguments_.mines, "N", "How many there are, flagged or not");
        add_text(command, "--at", arguments_.at, "SECONDS", "The moment of a replay");
        command.add_flag("--trust-flags", arguments_.trust_flags,
                         "Take flags as mines, not as covered cells");
        command.add_option("--format", arguments_.format, "table (default) or json")
            ->type_name("NAME")
            ->check(CLI::IsMember({"table", "json"}).description(""));
        add_limits(command);
    }

    void add_convert() {
        add_reader("convert", "Write the same boards or replay in another format", run_convert,
                   "  sweepkit convert board.csv --to link\n"
                   "  sweepkit convert game.mvf --to evf -o game.evf\n"
                   "  sweepkit convert board.txt --to mbf -o board.mbf")
            .add_option("--to", arguments_.to, "The format to write")
            ->type_name("FORMAT")
            ->required();
    }

    CLI::App app_{"sweepkit: exact hint numbers and 3BV of Minesweeper boards, at any size",
                  "sweepkit"};
    Arguments arguments_;
    bool wants_man_page_ = false;
    std::string shell_;
};

}  // namespace

std::variant<Arguments, ExitStatus> parse_arguments(int argc, char** argv) {
    return Parser(argc > 1 ? argv[1] : "").parse(argc, argv);
}

}  // namespace sweepkit::cli
