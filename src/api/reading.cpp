#include "api/reading.h"

#include "api/call.h"
#include "formats/format.h"
#include "support/lists.h"
#include "sweepkit/internal/api/reply.h"

namespace sweepkit::api {

std::vector<Option> reading_options() {
    const auto symbol = [](std::string_view name, std::string_view help) {
        return Option{.name = name, .type = Type::kText, .help = help, .placeholder = "TEXT"};
    };
    const auto side = [](std::string_view name, std::string_view help) {
        return Option{
            .name = name, .type = Type::kWhole, .help = help, .placeholder = "N", .least = 1};
    };
    return {
        {.name = "from",
         .type = Type::kChoice,
         .help = "Read this format instead of recognising it",
         .placeholder = "FORMAT",
         .choices = [] { return format_choices(FormatUse::kRead); },
         .python_name = "format"},
        symbol("mine_symbol", "The symbol for a mine: a character or a word"),
        symbol("safe_symbol", "The symbol for a safe cell or an open zero; 'space' is a blank"),
        symbol("covered_symbol", "The symbol for a covered cell"),
        {.name = "origin",
         .type = Type::kWhole,
         .help = "Whether a list of mines counts rows and columns from 0 or from 1",
         .placeholder = "0|1",
         .most = 1},
        {.name = "name_encoding",
         .type = Type::kText,
         .help = "The encoding of names, such as big5, where a replay or a zip does not state it",
         .placeholder = "NAME"},
        {"crop", Type::kBox, "Look for a screenshot's board in these pixels only",
         "X,Y,WIDTH,HEIGHT"},
        side("rows", "How many rows the board has, where a screenshot or a text leaves that open"),
        side("cols",
             "How many columns the board has, where a screenshot or a text leaves that open")};
}

/// The list is never destroyed, as another thread may be in a command when the program exits.
bool is_reading_option(std::string_view name) {
    static const auto* const options = new std::vector(reading_options());
    return lists::any_of(*options, [&](const Option& option) { return option.name == name; });
}

std::vector<Option> with_reading_options(std::vector<Option> own) {
    for (Option& option : reading_options()) own.push_back(std::move(option));
    return own;
}

Reading::Reading(const Data& checked) {
    const auto text = [&](std::string_view name) {
        return checked[name].is_null() ? "" : checked[name].get<std::string>();
    };
    const auto whole = [&](std::string_view name) {
        return checked[name].is_null() ? std::nullopt
                                       : std::optional(checked[name].get<std::int64_t>());
    };
    if (!checked["from"].is_null()) format_ = find_format(text("from")).name;
    options_ = {.mine_symbol = text("mine_symbol"),
                .safe_symbol = text("safe_symbol"),
                .covered_symbol = text("covered_symbol"),
                .origin = whole("origin"),
                .name_encoding = text("name_encoding"),
                .rows = whole("rows"),
                .cols = whole("cols")};
    if (const auto* const crop = checked["crop"].get_if<Data::List>()) {
        const auto at = [&](int i) { return static_cast<double>((*crop)[i].get<std::int64_t>()); };
        options_.crop = PixelBox{at(0), at(1), at(2), at(3)};
    }
}

void Reading::apply_to(Input& input) const {
    if (options_ != ReadOptions()) from_options([&] { input.set_options(options_); });
    if (input.format().empty()) input.set_format(format_);
}

Input with_reading(Input input, const Data& options) {
    const Command read{"read", "",     Takes::kBoards, Gives::kBoards, nullptr, reading_options(),
                       "",     nullptr};
    Reading(check_options(read, options)).apply_to(input);
    return input;
}

}  // namespace sweepkit::api
