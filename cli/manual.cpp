#include "manual.h"

#include <algorithm>
#include <set>

#include "help.h"
#include "sweepkit/version.h"

namespace sweepkit::cli {
namespace {

std::string joined(const std::vector<std::string>& words, std::string_view between = " ") {
    std::string text;
    for (const std::string& word : words) text.append(text.empty() ? "" : between).append(word);
    return text;
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    for (std::size_t at = 0; at = text.find(from, at), at != std::string::npos; at += to.size())
        text.replace(at, from.size(), to);
    return text;
}

std::string roff(const std::string& text) {
    return replaced(replaced(replaced(text, "\\", "\\e"), "-", "\\-"), "'", "\\(aq");
}

/// A paragraph that begins with a heading or has indented lines keeps its lines.
std::string roff_paragraph(const std::string& text) {
    const bool laid_out = text.find("\n ") != std::string::npos;
    return laid_out ? ".PP\n.nf\n" + roff(text) + "\n.fi\n" : ".PP\n" + roff(text) + '\n';
}

/// Paragraphs that were `seen` are left out, as several commands list the formats.
std::string roff_paragraphs(const std::string& text, std::set<std::string>& seen) {
    std::string page;
    for (std::size_t begin = 0; begin < text.size();) {
        const std::size_t end = std::min(text.find("\n\n", begin), text.size());
        const std::string paragraph = text.substr(begin, end - begin);
        if (seen.insert(paragraph).second) page += roff_paragraph(paragraph);
        begin = end + 2;
    }
    return page;
}

std::vector<api::Option> options_of(const api::Command& command) {
    std::vector<api::Option> options = command.options;
    std::erase_if(options, [](const api::Option& option) { return option.operand; });
    options.push_back({.name = "help",
                       .type = api::Type::kFlag,
                       .help = "Print the command's help",
                       .flags = "-h,--help"});
    return options;
}

/// The choices of the word after the command's name.
std::string first_operand(const api::Command& command) {
    return has_operands(command) ? joined(choices_of(command.options.front())) : "";
}

bool names_file(const api::Option& option) {
    return option.placeholder == "FILE" || option.type == api::Type::kPath;
}

std::string bash_completion() {
    std::vector<std::string> commands;
    std::string flags;
    std::string values;
    for (const api::Command& command : api::commands()) {
        const std::string command_name(command.name);
        commands.push_back(command_name);
        const auto offer_after = [&](const std::string& word, const std::string& choices) {
            values.append("        '" + command_name + ' ').append(word);
            values.append("') words='").append(choices).append("' ;;\n");
        };
        if (has_operands(command)) offer_after(command_name, first_operand(command));
        std::vector<std::string> names;
        for (const api::Option& option : options_of(command)) {
            names.push_back(joined(flags_of(option)));
            if (!choices_of(option).empty())
                offer_after(flags_of(option).back(), joined(choices_of(option)));
        }
        flags += "            " + command_name + ") words='" + joined(names) + "' ;;\n";
    }
    return "_sweepkit() {\n    local words=\n    case \"${COMP_WORDS[1]} $3\" in\n" + values +
           "        'help help') words='" + joined(commands) +
           "' ;;\n    esac\n    if [[ $COMP_CWORD == 1 ]]; then\n        words='" +
           joined(commands) +
           " help --help --version'\n    elif [[ $2 == -* ]]; then\n        case ${COMP_WORDS[1]} "
           "in\n" +
           flags +
           "        esac\n    fi\n    COMPREPLY=($(compgen -W \"$words\" -- \"$2\"))\n}\n"
           "complete -o default -F _sweepkit sweepkit\n";
}

std::string shell_word(const std::string& text) {
    return '\'' + replaced(text, "'", "'\\''") + '\'';
}

std::string zsh_completion() {
    std::string commands;
    std::string cases;
    for (const api::Command& command : api::commands()) {
        const std::string command_name(command.name);
        commands +=
            "        " + shell_word(command_name + ':' + std::string(command.summary)) + '\n';
        cases += "    " + command_name + ") _arguments";
        for (const api::Option& option : options_of(command)) {
            std::string value =
                option.placeholder.empty()
                    ? ""
                    : ':' + replaced(std::string(option.placeholder), ":", "") + ':';
            if (names_file(option)) value += "_files";
            if (!choices_of(option).empty()) value += '(' + joined(choices_of(option)) + ')';
            for (const std::string& name : flags_of(option))
                cases += " \\\n        " + shell_word(std::string(name)
                                                          .append("[")
                                                          .append(help_of(option))
                                                          .append("]")
                                                          .append(value));
        }
        if (has_operands(command)) cases += " '1:operand:(" + first_operand(command) + ")'";
        const bool takes_files = has_inputs(command) || has_operands(command);
        cases += takes_files ? " '*:input:_files' ;;\n" : " ;;\n";
    }
    return "#compdef sweepkit\nif (( CURRENT == 2 )); then\n    local -a commands=(\n" + commands +
           "    )\n    _describe command commands\n    return\nfi\nshift words\n(( CURRENT-- ))\n"
           "case $words[1] in\n" +
           cases + "esac\n";
}

std::string fish_completion() {
    std::string script;
    for (const api::Command& command : api::commands()) {
        const std::string command_name(command.name);
        script += "complete -c sweepkit -f -n __fish_use_subcommand -a " + command_name + " -d " +
                  shell_word(std::string(command.summary)) + '\n';
        const std::string within =
            "complete -c sweepkit -n '__fish_seen_subcommand_from " + command_name + '\'';
        if (has_operands(command))
            script += within + " -a " + shell_word(first_operand(command)) + '\n';
        for (const api::Option& option : options_of(command)) {
            script += within;
            for (const std::string& name : flags_of(option))
                script +=
                    name.starts_with("--") ? " -l " + name.substr(2) : " -s " + name.substr(1);
            if (!option.placeholder.empty()) script += names_file(option) ? " -r" : " -x";
            if (!choices_of(option).empty())
                script += " -a " + shell_word(joined(choices_of(option)));
            script += " -d " + shell_word(help_of(option)) + '\n';
        }
    }
    return script;
}

}  // namespace

std::string man_page() {
    std::string page = R"(.TH SWEEPKIT 1 "" "sweepkit )" + std::string(version()) +
                       "\"\n.SH NAME\n" + replaced(kSummary, ":", " \\-") + "\n.SH SYNOPSIS\n";
    for (const api::Command& command : api::commands()) {
        const std::string synopsis = roff(synopsis_of(command));
        const std::size_t name_end = synopsis.find(' ');
        page += ".B sweepkit " + synopsis.substr(0, name_end) + '\n' +
                synopsis.substr(name_end + 1) + "\n.br\n";
    }
    std::set<std::string> seen;
    page += ".SH DESCRIPTION\n" + roff_paragraphs(kOverview, seen) + ".SH COMMANDS\n";
    for (const api::Command& command : api::commands()) {
        const std::string command_name(command.name);
        page += ".SS " + command_name + '\n' + roff(std::string(command.summary)) + ".\n";
        for (const api::Option& option : options_of(command)) {
            page += ".TP\n\\fB" + roff(joined(flags_of(option), ", ")) + "\\fR \\fI" +
                    std::string(option.placeholder) + "\\fR\n" + roff(help_of(option)) + '\n';
        }
        page += roff_paragraphs(footer_of(command), seen);
    }
    return page;
}

std::string completion_script(std::string_view shell) {
    if (shell == "bash") return bash_completion();
    return shell == "zsh" ? zsh_completion() : fish_completion();
}

}  // namespace sweepkit::cli
