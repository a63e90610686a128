// CLI11 splits the words, and the table of commands says what they mean.
#include "arguments.h"

#include <algorithm>
#include <array>
#include <deque>
#include <memory>
#include <optional>
#include <sstream>

#include <CLI/CLI.hpp>

#include "destination.h"
#include "help.h"
#include "manual.h"
#include "messages.h"
#include "sweepkit/internal/io/console.h"

namespace sweepkit::cli {
namespace {

constexpr std::size_t kFlagsWidth = 30;

/// CLI11's own usage line would show operands as optional, and no `--`.
class CommandHelp final : public CLI::Formatter {
  public:
    explicit CommandHelp(const api::Command& command) : command_(command) {
        column_width(kFlagsWidth);
    }

    std::string make_usage(const CLI::App* /*app*/, std::string /*name*/) const override {
        return "Usage: sweepkit " + synopsis_of(command_) + '\n';
    }

  private:
    const api::Command& command_;
};

class Parser {
  public:
    /// With a command, only that is set up: all of them take a tenth as long as a 1000x1000 board.
    explicit Parser(const api::Command* only) : only_(only) {
        app_.require_subcommand(0, 1);
        app_.allow_windows_style_options(false);  // A word with a slash first is a path.
        app_.set_version_flag("--version", version_text, "Print the version and the SIMD target");
        app_.add_flag("--man", wants_man_page_, "Print the man page");
        app_.add_option("--completion", shell_, "Print the completion script for bash, zsh or fish")
            ->type_name("SHELL")
            ->check(CLI::IsMember({"bash", "zsh", "fish"}).description(""));
        app_.add_flag("--describe", wants_description_,
                      "Print the commands and fields as JSON, for bindings");
        app_.get_formatter()->column_width(kFlagsWidth);
        app_.get_formatter()->label("SUBCOMMAND", "COMMAND");
        for (const api::Command& command :
             only != nullptr ? std::span(only, 1) : std::span(api::commands()))
            add_command(command);
        app_.footer(kOverview);  // Last, or the commands would inherit it.
    }

    std::variant<Arguments, ExitStatus> parse(std::vector<std::string> words) {
        take_program(words);
        try {
            app_.parse(std::vector(words.rbegin(), words.rend()));
        } catch (const CLI::Success& request) {
            std::ostringstream text;
            app_.exit(request, text, text);
            return print(text.str());
        } catch (const CLI::ParseError& error) {
            const std::string help =
                "sweepkit help" + (only_ != nullptr ? ' ' + std::string(only_->name) : "");
            throw api::WrongCall(
                Message{"wrong-arguments", Data::Object{{"reason", error.what()}, {"help", help}}});
        }
        if (chosen_ != nullptr) {
            for (const std::string flag : {"man", "completion", "describe"}) {
                if (app_.count("--" + flag) > 0)
                    print_note({"no-effect", Data::Object{{"option", flag}}});
            }
            for (const std::optional<std::string>& file : judged_) {
                if (file) inputs_.push_back(*file);
            }
            return Arguments{chosen_, inputs_, api::check_options(*chosen_, typed_options())};
        }
        if (wants_man_page_) return print(man_page());
        if (wants_description_) return print(api::describe());
        if (!shell_.empty()) return print(completion_script(shell_));
        write_standard_error(app_.help());
        return kWrongCall;
    }

  private:
    /// Where CLI11 leaves what was typed for one option.
    struct Typed {
        const api::Option* option;
        CLI::Option* flag = nullptr;
        bool on = false;
        std::string text{};
        std::vector<std::string> list{};
    };

    static ExitStatus print(const std::string& text) {
        Destination("").write(text);
        return kSuccess;
    }

    void add_command(const api::Command& command) {
        CLI::App& app =
            *app_.add_subcommand(std::string(command.name), std::string(command.summary));
        app.group("Commands")->callback([this, &command] { chosen_ = &command; });
        app.footer([&command] { return footer_of(command); });
        for (const api::Option& option : command.options) {
            if (option.operand) add_operand(app, option);
        }
        if (command.takes == api::Takes::kAnswer) {
            app.add_option("INPUT", judged_[0], "The problem's input, or - for standard input")
                ->type_name("");
            app.add_option("OUTPUT", judged_[1], "A program's output, or - for standard input")
                ->type_name("");
        } else if (has_inputs(command)) {
            app.add_option("INPUT", inputs_,
                           command.takes == api::Takes::kPosition
                               ? "A file, or - for standard input"
                               : "Files, folders, zips, links, or - for standard input")
                ->type_name("");
        }
        for (const api::Option& option : command.options) {
            if (!option.operand) add_option(app, option);
        }
        app.formatter(std::make_shared<CommandHelp>(command));
    }

    void add_operand(CLI::App& app, const api::Option& option) {
        Typed& typed = typed_.emplace_back(Typed{&option});
        const std::string name = flag_spelling(option);
        typed.flag = option.type == api::Type::kWords
                         ? app.add_option(name, typed.list, help_of(option))
                         : app.add_option(name, typed.text, help_of(option));
        typed.flag->type_name("");
    }

    /// All that follows `--` is the program's own, and CLI11 would read brackets in it as lists.
    void take_program(std::vector<std::string>& words) {
        const auto dashes = std::find(words.begin(), words.end(), "--");
        const auto is_program = [](const Typed& typed) {
            return typed.option->type == api::Type::kWords;
        };
        if (only_ == nullptr || dashes == words.end() ||
            std::none_of(typed_.begin(), typed_.end(), is_program))
            return;
        program_.assign(dashes + 1, words.end());
        words.erase(dashes, words.end());
    }

    void add_option(CLI::App& app, const api::Option& option) {
        Typed& typed = typed_.emplace_back(Typed{&option});
        if (option.type == api::Type::kFlag) {
            typed.flag = app.add_flag(flag_spelling(option), typed.on, help_of(option));
            return;
        }
        typed.flag = option.type == api::Type::kChoices
                         ? app.add_option(flag_spelling(option), typed.list, help_of(option))
                               ->delimiter(',')
                               ->allow_extra_args(false)
                         : app.add_option(flag_spelling(option), typed.text, help_of(option));
        typed.flag->type_name(std::string(option.placeholder));
    }

    [[nodiscard]] Data typed_options() const {
        Data::Object options;
        for (const auto& [option, flag, on, text, list] : typed_) {
            if (option->type == api::Type::kWords) {
                Data::List words(list.begin(), list.end());
                // The dashes tell the library that what follows is no source file to build.
                if (words.empty() && !program_.empty()) words.emplace_back("--");
                words.insert(words.end(), program_.begin(), program_.end());
                if (!words.empty()) options.emplace_back(option->name, std::move(words));
                continue;
            }
            if (flag->count() == 0) continue;
            Data value = on;
            if (option->type == api::Type::kChoices) {
                value = Data::List(list.begin(), list.end());
            } else if (option->type != api::Type::kFlag) {
                value = api::parse_option(*option, text);
            }
            options.emplace_back(option->name, std::move(value));
        }
        return options;
    }

    CLI::App app_{kSummary, "sweepkit"};
    const api::Command* only_;
    const api::Command* chosen_ = nullptr;
    std::deque<Typed> typed_;
    std::vector<std::string> inputs_;
    std::array<std::optional<std::string>, 2> judged_;
    std::vector<std::string> program_;
    bool wants_man_page_ = false;
    bool wants_description_ = false;
    std::string shell_;
};

}  // namespace

std::variant<Arguments, ExitStatus> parse_arguments(std::vector<std::string> words) {
    if (!words.empty() && words.front() == "help") {
        std::erase(words, "help");
        words.emplace_back("--help");
    }
    const auto is_flag = [](const std::string& word) { return word.size() > 1 && word[0] == '-'; };
    if (words.empty() || is_flag(words.front())) return Parser(nullptr).parse(words);
    const api::Command& command = api::find_command(words.front());
    // Setting up CLI11 takes twice as long as a small board does, and inputs alone do not need it.
    if (has_inputs(command) && !has_operands(command) &&
        std::none_of(words.begin(), words.end(), is_flag))
        return Arguments{&command, {words.begin() + 1, words.end()}, {}};
    std::variant<Arguments, ExitStatus> parsed = Parser(&command).parse(words);
    auto* const arguments = std::get_if<Arguments>(&parsed);
    for (std::size_t i = 0; arguments != nullptr && i + 2 < words.size(); ++i) {
        if ((words[i] == "-o" || words[i] == "--output") && !is_flag(words[i + 2]))
            arguments->input_after_output = words[i + 2];
    }
    return parsed;
}

}  // namespace sweepkit::cli
