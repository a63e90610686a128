// The one entry of each module, and the form in which JavaScript gets the reply.
#include <algorithm>
#include <new>

#include "call.h"

extern "C" void sweepkit_reply(const char* json, std::size_t json_size, const char* data,
                               std::size_t data_size, const double* numbers, std::size_t count);

namespace sweepkit::web {
namespace {

std::string camel_case(std::string_view name) {
    std::string camel;
    for (std::size_t i = 0; i < name.size(); ++i)
        camel += name[i] == '_' && i + 1 < name.size() ? static_cast<char>(name[++i] - 'a' + 'A')
                                                       : name[i];
    return camel;
}

/// The value that a message advises for an option: a number, a box of four, or else text.
Data value_of(std::string_view text) {
    if (text.find_first_not_of("0123456789.,") != std::string_view::npos) return text;
    try {
        Data numbers = parse_json('[' + std::string(text) + ']');
        const auto& list = numbers.get<Data::List>();
        if (list.size() == 4) return numbers;
        return list.size() == 1 ? list.front() : text;
    } catch (const Error&) {
        return text;
    }
}

/// The members of a SweepkitError.
Data members_of(const Error& error) {
    Data::List suggestions;
    const auto spell = [&](std::string_view name, std::string_view value) {
        if (!value.empty())
            suggestions.emplace_back(Data::Object{{camel_case(name), value_of(value)}});
        return spell_property(name, value);
    };
    const std::string prefix = error.code() == "wrong-type" ? "a wrong argument: " : "";
    const Data& values = error.message().values;
    Data::Object members{{"message", prefix + error.text(spell)},
                         {"reason", error.text({})},
                         {"chineseReason", error.text_in(Language::kChinese)},
                         {"code", error.code()},
                         {"values", values.is_null() ? Data::Object() : values}};
    members.emplace_back("suggestions", std::move(suggestions));
    const Place& place = error.place();
    if (!place.source.empty()) members.emplace_back("source", place.source);
    if (place.line > 0)
        members.insert(members.end(), {{"line", place.line}, {"column", place.column}});
    if (place.offset) members.emplace_back("offset", place.offset);
    if (place.board > 0) members.emplace_back("board", place.board);
    return members;
}

/// What crosses to JavaScript.
struct Answer {
    std::string json{};
    std::string bytes{};            ///< The output, and then the cells of each board.
    std::vector<double> numbers{};  ///< The numbers of each matrix.
    Data::List matrices{};          ///< For each, its record's number, its name and its size.

    /// A seed becomes text, as it may be too large for a number. A matrix moves to the numbers.
    void make_ready(Data& record, std::int64_t number) {
        auto* const members = record.get_if<Data::Object>();
        for (auto& [name, value] :
             members != nullptr ? std::span(*members) : std::span<Data::Object::value_type>()) {
            if (const auto* const seed = value.get_if<std::uint64_t>()) {
                value = std::to_string(*seed);
            } else if (const auto* const matrix = value.get_if<Data::Matrix>()) {
                numbers.insert(numbers.end(), matrix->values.begin(), matrix->values.end());
                matrices.emplace_back(Data::List{number, name, matrix->rows, matrix->cols});
                value = {};
            }
        }
    }

    /// Adds the cells to the bytes, and returns the size and any start.
    Data add_board(const Board& board) {
        constexpr std::int64_t kMostCells = 1 << 24;
        if (std::max<std::int64_t>(board.rows(), 1) * std::max<std::int64_t>(board.cols(), 1) >
            kMostCells)
            throw Error(Message{"too-large-for-javascript"});
        const CellMap<std::int8_t> cells = hints(board, 1);
        const std::size_t start = bytes.size();
        bytes.resize(start + cells.values().size());
        std::transform(cells.values().begin(), cells.values().end(), &bytes[start],
                       [](std::int8_t hint) { return static_cast<char>(hint == kMineHint); });
        Data::Object about{{"rows", board.rows()}, {"cols", board.cols()}};
        if (board.start()) about.emplace_back("start", object_of(*board.start()));
        return about;
    }
};

Answer answer_to(Call& call) {
    Data value = dispatch(call);
    api::Reply& reply = call.reply;
    Answer answer{.bytes = std::move(reply.output)};
    for (std::int64_t number = 0; Data& record : reply.records) answer.make_ready(record, number++);
    Data::List boards;
    for (const Board& board : reply.boards) boards.push_back(answer.add_board(board));
    Data::List errors;
    for (const Error& error : reply.errors) errors.push_back(members_of(error));
    Data::List notes;
    for (const Message& note : reply.notes)
        notes.push_back(api::note_record(note, text_of(note, spell_property)));
    // An empty list is left out, as the JSON takes much of the time of a small call.
    Data::Object members;
    members.reserve(6);
    members.emplace_back("value", std::move(value));
    for (const auto& [name, list] : {std::pair{"records", &reply.records},
                                     {"matrices", &answer.matrices},
                                     {"boards", &boards},
                                     {"errors", &errors},
                                     {"notes", &notes}}) {
        if (!list->empty()) members.emplace_back(name, std::move(*list));
    }
    answer.json = json_text(std::move(members));
    return answer;
}

Answer failure(const Error& error) {
    return {json_text(Data::Object{{"error", members_of(error)}})};
}

Answer answer_or_failure(std::string_view request, std::string_view data) {
    try {
        Call call(parse_json(request), data);
        return answer_to(call);
    } catch (const Error& error) {
        return failure(error);
    } catch (const std::bad_alloc&) {
        return failure(Error(Message{"out-of-memory"}));
    } catch (const std::exception& error) {
        return failure(Error(Message{"wrong-argument", Data::Object{{"reason", error.what()}}}));
    }
}

}  // namespace

std::string spell_property(std::string_view name, std::string_view value) {
    if (value.empty()) return camel_case(name);
    return "{ " + camel_case(name) + ": " + json_text(value_of(value)) + " }";
}

}  // namespace sweepkit::web

extern "C" void sweepkit_call(const char* request, std::size_t request_size, const char* data,
                              std::size_t data_size) {
    const auto [json, bytes, numbers, matrices] =
        sweepkit::web::answer_or_failure({request, request_size}, {data, data_size});
    sweepkit_reply(json.data(), json.size(), bytes.data(), bytes.size(), numbers.data(),
                   numbers.size());
}
