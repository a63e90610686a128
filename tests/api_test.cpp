// The table of commands, and errors as data.
#include "sweepkit/api.h"

#include <set>

#include "api/single_input.h"
#include "helpers.h"
#include "support/catalogue.h"

namespace sweepkit::test {
namespace {

using Object = Data::Object;
using List = Data::List;

struct Listener final : api::FrontEnd {
    explicit Listener(bool text) : as_text(text) {}

    [[nodiscard]] api::Display display() const override {
        return {.as_text = as_text, .is_terminal = on_terminal};
    }
    void write(std::string_view bytes) override { output += bytes; }
    void take_record(Data&& record) override { output += json_text(record); }
    void note(const Message& message) override { said.push_back(text_of(message)); }
    void report(const Error& error) override { said.emplace_back(error.what()); }

    bool as_text;
    bool on_terminal = false;
    std::string output;
    std::vector<std::string> said;
};

api::Inputs texts(const std::vector<std::string>& contents) {
    api::Inputs inputs;
    for (const std::string& content : contents) api::add_input(inputs, input_of(content));
    return inputs;
}

Error thrown_by(const std::function<void()>& work) {
    try {
        work();
    } catch (const Error& error) {
        return error;
    }
    return Error("no error");
}

TEST(Commands, EveryRowIsSound) {
    for (const api::Command& command : api::commands()) {
        std::set<std::string_view> names;
        for (const api::Option& option : command.options) {
            SCOPED_TRACE(std::string(command.name) + ' ' + std::string(option.name));
            EXPECT_TRUE(names.insert(option.name).second);
            EXPECT_EQ(option.placeholder.empty(), option.type == api::Type::kFlag);
            EXPECT_EQ(option.choices != nullptr,
                      option.type == api::Type::kChoice || option.type == api::Type::kChoices);
            EXPECT_TRUE(option.needs.empty() || api::find_option(command, option.needs) != nullptr);
            std::istringstream conflicts{std::string(option.conflicts)};
            for (std::string other; conflicts >> other;)
                EXPECT_NE(api::find_option(command, other), nullptr);
            const Data given = Object{{std::string(option.name), option.by_default}};
            EXPECT_TRUE(api::check_options(command, given)[option.name] == option.by_default);
        }
        EXPECT_THAT(std::string(command.examples),
                    HasSubstr("sweepkit " + std::string(command.name)));
    }
}

TEST(Commands, EverySpellingOfAValueComesToOne) {
    const api::Command& generate = api::find_command("generate");
    const auto checked = [&](const std::string& name, const Data& value) {
        return json_text(api::check_options(generate, Object{{name, value}})[name]);
    };
    const auto typed = [&](const std::string& name, std::string_view text) {
        return checked(name, api::parse_option(*api::find_option(generate, name), text));
    };
    EXPECT_EQ(checked("count", 1e3), "1000");
    EXPECT_EQ(typed("count", "01e3"), "1000");
    EXPECT_EQ(typed("seed", "18446744073709551615"), "18446744073709551615");
    for (const std::string& range :
         {checked("bbbv", List{5, {}}), checked("bbbv", Object{{"least", 5.0}}),
          typed("bbbv", "05..")})
        EXPECT_EQ(range, "[5,null]");
    EXPECT_EQ(checked("efficiency", 150.5), "[150.5,150.5]");
    for (const std::string& cell :
         {checked("start", Object{{"col", 2}, {"row", 1}}), typed("start", "1, 2")})
        EXPECT_EQ(cell, "[1,2]");
    for (const char* wrong : {"0x10", "-1", "1.5", "", "1e19", "ten"})
        EXPECT_EQ(thrown_by([&] { typed("count", wrong); }).code(), "wrong-value") << wrong;
    for (const char* wrong : {"0x10", "0", "nan", "-inf", "5s"})
        EXPECT_EQ(thrown_by([&] { typed("time_limit", wrong); }).code(), "wrong-value") << wrong;
    EXPECT_EQ(thrown_by([&] { checked("threads", 4097); }).code(), "wrong-value");
    EXPECT_EQ(thrown_by([&] { checked("rows", "9"); }).code(), "wrong-type");
    EXPECT_EQ(thrown_by([&] { checked("start", List{1}); }).code(), "wrong-type");
    EXPECT_EQ(thrown_by([&] { checked("colour", true); }).code(), "unknown-option");
    EXPECT_EQ(thrown_by([&] { checked("method", "repair"); }).code(), "needs-option");
    EXPECT_EQ(thrown_by([&] {
                  (void)api::check_options(generate, Object{{"level", "expert"}, {"rows", 3}});
              }).code(),
              "conflict");
}

/// A command that the library has never heard of.
api::Command density_command() {
    return {
        .name = "density",
        .summary = "Give the share of each board's cells that are mines",
        .takes = api::Takes::kBoards,
        .gives = api::Gives::kRecords,
        .options = api::with_reading_options(
            {api::format_option(), api::output_option(), api::time_limit_option()}),
        .examples = "sweepkit density board.txt",
        .run =
            [](api::Call& call) {
                call.for_each_item([&](const api::Item& item) {
                    const Board& board = item.board;
                    if (board.mines() == 0) throw Error("no mines");
                    const double share = static_cast<double>(board.mines()) /
                                         static_cast<double>(board.rows() * board.cols());
                    call.give(Object{{"source", item.source},
                                     {"density", share},
                                     {"size", List{board.rows(), board.cols()}}});
                });
            },
    };
}

TEST(Commands, ANewRowGetsEveryFormAndHabit) {
    const auto output = [](const Data& options, bool as_text = true) {
        Listener front_end(as_text);
        api::run(density_command(), texts({"*...\n"}), options, front_end);
        return front_end.output;
    };
    const std::string record = R"({"source":"in","density":0.25,"size":[1,4]})";
    EXPECT_EQ(output({}, false), record);
    EXPECT_EQ(output({}), "source  density   size\nin        0.250  [1,4]\n");
    EXPECT_EQ(output(Object{{"output", "a.b/S.CSV"}}), "source,density,size\nin,0.25,\"[1,4]\"\n");
    EXPECT_EQ(output(Object{{"output", "s.csv"}, {"format", "jsonl"}}), record + '\n');
    EXPECT_EQ(output(Object{{"format", "json"}}), "[\n" + record + "\n]\n");

    Listener faults(false);
    api::run(density_command(), texts({"..\n\n*...\n", "!"}), {}, faults);
    EXPECT_EQ(faults.output, record);
    EXPECT_THAT(faults.said,
                testing::ElementsAre("in: no mines (board 1)", StartsWith("in:1:1: ")));

    Listener warnings(true);
    api::run(density_command(), texts({"*.\n"}), Object{{"time_limit", 5}}, warnings);
    EXPECT_THAT(warnings.said, testing::ElementsAre("warning: time_limit has no effect here"));
}

TEST(Commands, ATerminalNamesSeveralSourcesAndTakesNoBinary) {
    const auto output = [](const char* command, const std::vector<std::string>& contents,
                           const Data& options) {
        Listener terminal(true);
        terminal.on_terminal = true;
        api::run(api::find_command(command), texts(contents), options, terminal);
        return terminal.output;
    };
    EXPECT_EQ(output("3bv", {"*.\n\n.*.\n"}, {}), "1\n2\n");
    EXPECT_EQ(output("3bv", {"*.\n", ".*.\n"}, {}), "in: 1\nin: 2\n");
    EXPECT_EQ(output("3bv", {"*.\n", ".*.\n"}, Object{{"no_source", true}}), "1\n2\n");
    EXPECT_THAT(output("clicks", {"*.\n", ".*.\n"}, Object{{"to", "link"}}),
                StartsWith("in: https:"));
    for (const char* binary : {"mbf", "evf", "evfs", "png"})
        EXPECT_EQ(thrown_by([&] { output("convert", {"*.\n"}, Object{{"to", binary}}); }).code(),
                  "binary-on-terminal");
}

TEST(Errors, HaveACodeValuesAndAPlace) {
    const Error error = thrown_by([] { boards_in("2 3\n1 0 0\n0 1\n"); });
    EXPECT_EQ(error.code(), "row-length");
    EXPECT_EQ(json_text(error.message().values), R"({"cells":2,"expected":3})");
    EXPECT_EQ(error.place().line, 3);
    EXPECT_EQ(
        json_text(thrown_by([] { boards_in("2 2\n1 0\n0 !\n"); }).message().values),
        R"({"found":{"code":"quoted","values":{"text":"!"}},"expected":{"code":"matrix-cell","values":{}}})");
    EXPECT_EQ(Error({"my", 2}).cause(), "my");
    EXPECT_EQ(Error("mine").code(), "other");
}

TEST(Errors, EachFrontEndWordsTheWayOn) {
    const Error error = thrown_by([] { boards_in("10\n"); });
    const std::string cause =
        "in:1:1: '10' is either a count with no boards under it, or a board of one row";
    EXPECT_EQ(error.text({}), cause);
    EXPECT_EQ(error.what(), cause + R"(; pass Input::set_format("matrix") for the board)");
    const auto spell = [](std::string_view name, std::string_view value) {
        return std::string(name).append("/").append(value);
    };
    EXPECT_EQ(error.text(spell), cause + "; pass from/matrix for the board");
    // A user's text is never taken for a pattern.
    EXPECT_EQ(Error("{text} <from=x>").text(spell), "{text} <from=x>");
}

TEST(Errors, TheCatalogueIsSound) {
    std::set<std::string_view> codes;
    for (const CatalogueRow& row : catalogue()) {
        SCOPED_TRACE(row.code);
        EXPECT_TRUE(codes.insert(row.code).second);
        EXPECT_THAT(std::string(row.code), testing::MatchesRegex("[a-z0-9-]+"));
        Object values;
        for (const std::string_view name : value_names(row.text))
            values.emplace_back(name, "value");
        const std::string text =
            text_of({std::string(row.code), values}, [](std::string_view name, std::string_view) {
                const auto has_it = [&](const api::Command& command) {
                    return api::find_option(command, name) != nullptr;
                };
                EXPECT_TRUE(name == "value" ||
                            std::any_of(api::commands().begin(), api::commands().end(), has_it));
                return "option";
            });
        EXPECT_EQ(text.find_first_of("{}<>"), std::string::npos);
        EXPECT_EQ(text.find("--"), std::string::npos);
    }
}

}  // namespace
}  // namespace sweepkit::test
