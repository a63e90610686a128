#include "api/output_form.h"

#include "api/options.h"
#include "support/lists.h"
#include "support/unicode.h"

namespace sweepkit::api {
namespace {

const Choice* choice_for(const std::vector<Choice>& choices, std::string_view extension) {
    for (const Choice& choice : choices) {
        if (choice.offered && has_word(choice.extensions, extension)) return &choice;
    }
    return nullptr;
}

}  // namespace

Data option_for_extension(const Command& command, const Data& given, std::string_view extension) {
    // A picture is drawn whatever `format` says, as `sample` prints its figures beside one.
    if (!given["to"].is_null() || (!given["format"].is_null() && !is_picture(extension))) return {};
    for (const char* const name : {"format", "to"}) {
        const Option* const option = find_option(command, name);
        if (option == nullptr) continue;
        const std::vector<Choice> choices = option->choices();
        if (const Choice* const choice = choice_for(choices, extension))
            return Data::Object{{name, choice->name}};
    }
    return {};
}

void refuse_other_extension(const Command& command, std::string_view extension) {
    if (extension.empty() || !option_for_extension(command, {}, extension).is_null()) return;
    const bool is_of_form =
        choice_for(with_pictures(format_choices(FormatUse::kRead)), extension) != nullptr ||
        choice_for(format_option().choices(), extension) != nullptr ||
        has_word("zip jpg jpeg webp bmp gif xlsx xls ods npy pdf", extension);
    if (!is_of_form) return;
    Data::List others{".txt"};
    for (const Option& option : command.options) {
        for (const Choice& choice :
             has_word("format to", option.name) ? option.choices() : std::vector<Choice>()) {
            const Data usual =
                '.' + std::string(choice.extensions.substr(0, choice.extensions.find(' ')));
            if (choice.offered && !choice.extensions.empty() && lists::count(others, usual) == 0)
                others.push_back(usual);
        }
    }
    throw WrongCall(message(Code::kWrongExtension, command.name, extension, others));
}

void refuse_binary_form(const Command& command, const Data& given) {
    if (given["to"].is_null()) return;
    for (const Choice& choice : find_option(command, "to")->choices()) {
        if (given["to"] == choice.name && choice.offered && !choice.as_text.empty())
            throw WrongCall(message(Code::kBinaryOnTerminal, choice.name, choice.as_text));
    }
}

}  // namespace sweepkit::api
