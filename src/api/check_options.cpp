// Options as any front end has them, to values of one form each.
#include <algorithm>
#include <cmath>
#include <map>
#include <mutex>

#include "api/options.h"
#include "report/data_writer.h"
#include "support/lists.h"
#include "support/unicode.h"

namespace sweepkit::api {
namespace {

/// Making a list of choices takes longer than many a command does. The lists are never destroyed,
/// as another thread may be in a command when the program exits.
const std::vector<Choice>& choices_of(const Option& option) {
    struct Lists {
        std::mutex mutex;
        std::map<decltype(Option::choices), std::vector<Choice>> by_maker;
    };
    static auto* const known = new Lists;
    const std::scoped_lock lock(known->mutex);
    std::vector<Choice>& choices = known->by_maker[option.choices];
    if (choices.empty()) choices = option.choices();
    return choices;
}

class ValueChecker {
  public:
    ValueChecker(const Option& option, const Data& given) : option_(option), given_(given) {}

    [[nodiscard]] Data checked() const {
        switch (option_.type) {
            case Type::kFlag: return as<bool>(given_);
            case Type::kWhole: return whole(given_, option_.least, option_.most);
            case Type::kSeed: return seed();
            case Type::kTimeLimit: return limit();
            case Type::kMemoryLimit:
                return static_cast<std::int64_t>(std::ceil(std::min(limit(), 0x1p62)));
            case Type::kMoment: return real(given_);
            case Type::kText: return as<std::string>(given_);
            case Type::kChoice: return choice(as<std::string>(given_), choices_of(option_));
            case Type::kChoices: return choices();
            case Type::kPath: return system_word(given_);
            case Type::kWords: return words();
            case Type::kBox: return box();
            case Type::kCell: {
                const Data::List cell = pair("row", "col");
                return Data::List{whole(cell[0]), whole(cell[1])};
            }
            default: return range();
        }
    }

  private:
    [[noreturn]] void refuse(Code code) const {
        constexpr std::size_t kLongestShown = 40;
        const auto* const real = given_.get_if<double>();
        const std::string text = json_text(given_);
        const std::string shown =
            text.size() > kLongestShown ? text.substr(0, kLongestShown) + "..." : text;
        throw WrongCall(
            message(code, option_.name, real != nullptr ? given_ : shown, expected_of(option_)));
    }

    template <class T>
    [[nodiscard]] const T& as(const Data& value) const {
        if (value.get_if<T>() == nullptr) refuse(Code::kWrongType);
        return value.get<T>();
    }

    [[nodiscard]] double real(const Data& value) const {
        if (const auto* const number = value.get_if<std::int64_t>())
            return static_cast<double>(*number);
        if (const auto* const number = value.get_if<std::uint64_t>())
            return static_cast<double>(*number);
        if (std::isnan(as<double>(value))) refuse(Code::kWrongValue);
        return value.get<double>();
    }

    /// A real number passes if it is whole, as 1e6 is.
    [[nodiscard]] std::int64_t whole(const Data& value, std::int64_t least = INT64_MIN,
                                     std::int64_t most = INT64_MAX) const {
        const auto* const exact = value.get_if<std::int64_t>();
        const double number = real(value);
        if (exact == nullptr && (std::abs(number) >= 0x1p63 || std::trunc(number) != number))
            refuse(Code::kWrongValue);
        const std::int64_t found = exact != nullptr ? *exact : static_cast<std::int64_t>(number);
        if (found < least || found > most) refuse(Code::kWrongValue);
        return found;
    }

    [[nodiscard]] Data seed() const {
        if (given_.get_if<std::uint64_t>() != nullptr) return given_;
        const auto* const large = given_.get_if<double>();
        if (large != nullptr && *large >= 0x1p63 && *large < 0x1p64)
            return Data::seed(static_cast<std::uint64_t>(*large));
        return Data::seed(whole(given_, 0));
    }

    /// Null is no limit.
    [[nodiscard]] double limit() const {
        const double most = given_.is_null() ? HUGE_VAL : real(given_);
        if (most <= 0) refuse(Code::kWrongValue);
        return most;
    }

    [[nodiscard]] std::string choice(const std::string& name,
                                     const std::vector<Choice>& all) const {
        if (lists::find_by(all, name, &Choice::name) != all.end()) return name;
        Data::List offered;
        for (const Choice& some : all) {
            if (some.offered) offered.emplace_back(some.name);
        }
        const std::string_view option = option_.name;
        Code what = Code::kValue;
        if (option == "from" || option == "to" || option == "format") what = Code::kFormat;
        if (option == "fields" || option == "sort") what = Code::kField;
        if (option == "level") what = Code::kLevel;
        if (option == "problem") what = Code::kProblem;
        throw WrongCall(message(Code::kUnknownChoice, what, name, option, offered));
    }

    /// A list of names, or text with commas between them.
    [[nodiscard]] Data choices() const {
        const std::vector<Choice>& all = choices_of(option_);
        Data::List names;
        if (const auto* const text = given_.get_if<std::string>()) {
            for (std::size_t begin = 0, end = 0; end != std::string::npos; begin = end + 1) {
                end = text->find(',', begin);
                names.emplace_back(choice(text->substr(begin, end - begin), all));
            }
        } else {
            for (const Data& name : as<Data::List>(given_))
                names.emplace_back(choice(as<std::string>(name), all));
        }
        return names;
    }

    /// The system would end it at a NUL.
    [[nodiscard]] Data system_word(const Data& value) const {
        if (as<std::string>(value).find('\0') != std::string::npos) refuse(Code::kWrongValue);
        return value;
    }

    [[nodiscard]] Data words() const {
        Data::List words;
        for (const Data& word : as<Data::List>(given_)) words.push_back(system_word(word));
        if (words.empty() || words.front() == "") refuse(Code::kWrongValue);
        return words;
    }

    [[nodiscard]] Data box() const {
        Data::List box = as<Data::List>(given_);
        if (box.size() != 4) refuse(Code::kWrongType);
        for (std::size_t i = 0; i < box.size(); ++i) box[i] = whole(box[i], i < 2 ? 0 : 1);
        return box;
    }

    /// A list of two, or an object with these members.
    [[nodiscard]] Data::List pair(std::string_view first, std::string_view second) const {
        if (given_.get_if<Data::Object>() != nullptr) return {given_[first], given_[second]};
        if (as<Data::List>(given_).size() != 2) refuse(Code::kWrongType);
        return given_.get<Data::List>();
    }

    /// One number is both ends.
    [[nodiscard]] Data range() const {
        const bool has_ends =
            given_.get_if<Data::List>() != nullptr || given_.get_if<Data::Object>() != nullptr;
        Data::List ends = has_ends ? pair("least", "most") : Data::List(2, given_);
        for (Data& end : ends) {
            if (!end.is_null())
                end = option_.type == Type::kWholeRange ? Data(whole(end)) : Data(real(end));
        }
        return ends;
    }

    const Option& option_;
    const Data& given_;
};

/// Where there is no default, null and an empty name say that nothing is given.
bool is_left_out(const Option& option, const Data& value) {
    return option.by_default.is_null() &&
           (value.is_null() || (option.type == Type::kChoice && value == ""));
}

void check_together(const Option& option, const Data& checked) {
    const Data& value = checked[option.name];
    if (value.is_null()) return;
    for (const auto& other : checked.get<Data::Object>()) {
        if (has_word(option.conflicts, other.first))
            throw WrongCall(message(Code::kConflict, option.name, other.first));
    }
    const auto check_needs = [&](std::string_view flag, std::string_view choice) {
        if (!flag.empty() && checked[flag] != true)
            throw WrongCall(message(Code::kNeedsOption, option.name, choice, flag));
    };
    check_needs(option.needs, "");
    if (option.type != Type::kChoice) return;
    for (const Choice& choice : choices_of(option)) {
        if (value == choice.name) check_needs(choice.needs, choice.name);
    }
}

}  // namespace

Data check_options(const Command& command, const Data& options) {
    Data::Object given;
    if (options.is_null()) return given;
    given.reserve(options.get<Data::Object>().size());
    for (const auto& [name, value] : options.get<Data::Object>()) {
        const Option* const option = find_option(command, name);
        if (option == nullptr) throw WrongCall(message(Code::kUnknownOption, command.name, name));
        if (!is_left_out(*option, value))
            given.emplace_back(name, ValueChecker(*option, value).checked());
    }
    Data checked = std::move(given);
    for (const Option& option : command.options) check_together(option, checked);
    return checked;
}

}  // namespace sweepkit::api
