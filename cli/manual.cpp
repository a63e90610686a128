#include "manual.h"

#include <algorithm>
#include <set>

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

/// Those that were `seen` are left out, as several commands list the formats.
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

std::string bash_completion(const ProgramHelp& program) {
    std::vector<std::string> commands;
    std::string flags;
    std::string values;
    for (const CommandHelp& command : program.commands) {
        commands.push_back(command.name);
        std::vector<std::string> names;
        for (const FlagHelp& flag : command.flags) {
            names.push_back(joined(flag.names));
            if (flag.choices.empty()) continue;
            values += "        '" + command.name + ' ' + flag.names.back() + "') words='" +
                      joined(flag.choices) + "' ;;\n";
        }
        flags += "            " + command.name + ") words='" + joined(names) + "' ;;\n";
    }
    return "_sweepkit() {\n    local words=\n    case \"${COMP_WORDS[1]} $3\" in\n" + values +
           "    esac\n    if [[ $COMP_CWORD == 1 ]]; then\n        words='" + joined(commands) +
           " --help --version'\n    elif [[ $2 == -* ]]; then\n        case ${COMP_WORDS[1]} in\n" +
           flags +
           "        esac\n    fi\n    COMPREPLY=($(compgen -W \"$words\" -- \"$2\"))\n}\n"
           "complete -o default -F _sweepkit sweepkit\n";
}

std::string shell_word(const std::string& text) {
    return '\'' + replaced(text, "'", "'\\''") + '\'';
}

std::string zsh_completion(const ProgramHelp& program) {
    std::string commands;
    std::string cases;
    for (const CommandHelp& command : program.commands) {
        commands += "        " + shell_word(command.name + ':' + command.summary) + '\n';
        cases += "    " + command.name + ") _arguments";
        for (const FlagHelp& flag : command.flags) {
            std::string value = flag.value.empty() ? "" : ':' + replaced(flag.value, ":", "") + ':';
            if (flag.value == "FILE") value += "_files";
            if (!flag.choices.empty()) value += '(' + joined(flag.choices) + ')';
            for (const std::string& name : flag.names)
                cases += " \\\n        " + shell_word(std::string(name)
                                                          .append("[")
                                                          .append(flag.summary)
                                                          .append("]")
                                                          .append(value));
        }
        cases += command.reads_inputs ? " '*:input:_files' ;;\n" : " ;;\n";
    }
    return "#compdef sweepkit\nif (( CURRENT == 2 )); then\n    local -a commands=(\n" + commands +
           "    )\n    _describe command commands\n    return\nfi\nshift words\n(( CURRENT-- ))\n"
           "case $words[1] in\n" +
           cases + "esac\n";
}

std::string fish_completion(const ProgramHelp& program) {
    std::string script;
    for (const CommandHelp& command : program.commands) {
        script += "complete -c sweepkit -f -n __fish_use_subcommand -a " + command.name + " -d " +
                  shell_word(command.summary) + '\n';
        for (const FlagHelp& flag : command.flags) {
            script += "complete -c sweepkit -n '__fish_seen_subcommand_from " + command.name + '\'';
            for (const std::string& name : flag.names)
                script +=
                    name.starts_with("--") ? " -l " + name.substr(2) : " -s " + name.substr(1);
            if (!flag.value.empty()) script += flag.value == "FILE" ? " -r" : " -x";
            if (!flag.choices.empty()) script += " -a " + shell_word(joined(flag.choices));
            script += " -d " + shell_word(flag.summary) + '\n';
        }
    }
    return script;
}

}  // namespace

std::string man_page(const ProgramHelp& program) {
    std::string page = R"(.TH SWEEPKIT 1 "" "sweepkit )" + std::string(version()) +
                       "\"\n.SH NAME\n" + replaced(program.summary, ":", " \\-") +
                       "\n.SH SYNOPSIS\n";
    for (const CommandHelp& command : program.commands) {
        page += ".B sweepkit " + command.name +
                (command.reads_inputs ? "\n[OPTION...] [INPUT...]\n.br\n" : "\n[OPTION...]\n.br\n");
    }
    std::set<std::string> seen;
    page += ".SH DESCRIPTION\n" + roff_paragraphs(program.overview, seen) + ".SH COMMANDS\n";
    for (const CommandHelp& command : program.commands) {
        page += ".SS " + command.name + '\n' + roff(command.summary) + ".\n";
        for (const FlagHelp& flag : command.flags) {
            page += ".TP\n\\fB" + roff(joined(flag.names, ", ")) + "\\fR \\fI" + flag.value +
                    "\\fR\n" + roff(flag.summary) + '\n';
        }
        page += roff_paragraphs(command.footer, seen);
    }
    return page;
}

std::string completion_script(const ProgramHelp& program, std::string_view shell) {
    if (shell == "bash") return bash_completion(program);
    return shell == "zsh" ? zsh_completion(program) : fish_completion(program);
}

}  // namespace sweepkit::cli
