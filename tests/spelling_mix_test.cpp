// Every mix of frame, separator and alphabet, on boards and positions of up to 6x6, where a frame
// is most like cells: each is read rightly or refused, and a question names an option that works.
#include <map>

#include "speller.h"

namespace sweepkit::test {
namespace {

/// An empty `safe` has hints in its place, and then `zero` for a 0.
struct Letters {
    std::string mine;
    std::string safe{};
    std::string zero = "0";
    std::string covered{};

    [[nodiscard]] bool has_dashes() const { return safe == "-" || zero == "-" || covered == "-"; }
};

std::vector<Letters> letters_of_boards() {
    return {{"*", "."},   {"#", "."}, {"1", "0"},        {"*", "-"},     {"x", "o"},
            {"*", "#"},   {"T", "F"}, {"True", "False"}, {"💣", "⬜"},   {"■", "□"},
            {"1.", "0."}, {"*", " "}, {"1", " "},        {"*"},          {"9"},
            {"-1"},       {"#"},      {"*", "", " "},    {"*", "", "."}, {"*", "", "-"}};
}

std::vector<Letters> letters_of_positions() {
    return {{"F", "", "0", "?"}, {"F", "", "0", "#"}, {"F", "", "0", "-"},   {"F", "", "0", "."},
            {"F", "", "-", "?"}, {"F", "", ".", "#"}, {"F", "", " ", "#"},   {"F", "", " ", "?"},
            {"F", "", "0", " "}, {"F", "", "_", "■"}, {"11", "", "0", "10"}, {"🚩", "", "0", "⬜"}};
}

struct Table {
    Cells cells;
    std::string gap;

    [[nodiscard]] std::size_t cols() const { return cells[0].size(); }
    [[nodiscard]] bool is_uniform() const {
        return cells == Cells(cells.size(), Strings(cols(), cells[0][0]));
    }
    [[nodiscard]] bool has(const std::string& cell) const {
        return std::any_of(cells.begin(), cells.end(), [&](const Strings& row) {
            return std::count(row.begin(), row.end(), cell) > 0;
        });
    }
    [[nodiscard]] Strings rows(const std::string& quote = "") const {
        Strings lines;
        for (const Strings& row : cells) lines.push_back(join(row, gap, quote, quote));
        return lines;
    }
    [[nodiscard]] std::string lines(const std::string& before = "",
                                    const std::string& after = "") const {
        return join(rows(), "", before, after + '\n');
    }
    [[nodiscard]] Table with_gap(const std::string& other) const { return {cells, other}; }
    [[nodiscard]] Table transposed() const {
        Table turned{Cells(cols()), gap};
        for (const Strings& row : cells) {
            for (std::size_t col = 0; col < cols(); ++col) turned.cells[col].push_back(row[col]);
        }
        return turned;
    }
    /// As a language writes them, where any but a number or a word needs quotes.
    [[nodiscard]] Table quoted(const std::string& between) const {
        Table table{cells, between};
        for (Strings& row : table.cells) {
            for (std::string& cell : row) {
                if (cell.find_first_of("0123456789TF") == std::string::npos)
                    cell = join({cell}, "", "\"", "\"");
            }
        }
        return table;
    }
    [[nodiscard]] Table labelled(char first_row, char first_col) const {
        Table table{cells, gap};
        table.cells.insert(table.cells.begin(), labels(cols(), first_col));
        const Strings names = labels(cells.size(), first_row);
        for (std::size_t row = 0; row < table.cells.size(); ++row)
            table.cells[row].insert(table.cells[row].begin(), row > 0 ? names[row - 1] : " ");
        return table;
    }
    [[nodiscard]] std::string rule(const std::string& mark) const {
        return repeated(mark, (cols() * (1 + gap.size())) - gap.size());
    }
};

std::string pandas_json(const Table& table) {
    Strings columns;
    for (Strings column : table.quoted(",").transposed().cells) {
        for (std::size_t row = 0; row < column.size(); ++row)
            column[row] = '"' + std::to_string(row) + "\":" + column[row];
        columns.push_back('"' + std::to_string(columns.size()) + "\":{" + join(column, ",") + '}');
    }
    return '{' + join(columns, ",") + "}\n";
}

struct Framing {
    std::string name;
    Strings gaps;
    std::function<std::string(const Table&)> write;
};

std::vector<Framing> framings() {
    const Strings any_gap{"", " ", "  ", ",", ", ", ";", "\t", " | "};
    const Strings narrow_gaps{"", " "};
    const Strings own_gap{","};
    return {
        {"bare", any_gap, [](const Table& t) { return t.lines(); }},
        {"indent", narrow_gaps, [](const Table& t) { return t.lines("    "); }},
        {"quotation", any_gap, [](const Table& t) { return t.lines("> "); }},
        {"dash bullets", narrow_gaps, [](const Table& t) { return t.lines("- "); }},
        {"star bullets", narrow_gaps, [](const Table& t) { return t.lines("* "); }},
        {"strings", narrow_gaps, [](const Table& t) { return t.lines("\"", "\""); }},
        {"box", narrow_gaps,
         [](const Table& t) {
             const std::string rule = '+' + t.rule("-") + "+\n";
             return rule + t.lines("|", "|") + rule;
         }},
        {"padded box", narrow_gaps,
         [](const Table& t) {
             return "┌─" + t.rule("─") + "─┐\n" + t.lines("│ ", " │") + "└─" + t.rule("─") + "─┘\n";
         }},
        {"ruled",
         {" | "},
         [](const Table& t) {
             const std::string rule = repeated("+---", t.cols()) + "+\n";
             return rule + t.lines("| ", " |\n" + rule.substr(0, rule.size() - 1));
         }},
        {"markdown",
         {" | "},
         [](const Table& t) {
             return "| " + join(labels(t.cols(), 'A'), " | ") + " |\n" + repeated("|-", t.cols()) +
                    "|\n" + t.lines("| ", " |");
         }},
        {"border",
         {"", " ", ","},
         [](const Table& t) {
             const std::string ring = join(Strings(t.cols() + 2, "#"), t.gap) + '\n';
             return ring + t.lines('#' + t.gap, t.gap + '#') + ring;
         }},
        {"rules", narrow_gaps,
         [](const Table& t) { return t.rule("-") + "--\n" + t.lines() + t.rule("-") + "--\n"; }},
        {"even rules", narrow_gaps,
         [](const Table& t) { return t.rule("-") + '\n' + t.lines() + t.rule("-") + '\n'; }},
        {"labels from 0",
         {" ", ",", "\t", " | "},
         [](const Table& t) { return t.labelled('0', '0').lines(); }},
        {"labels from 1",
         {" ", ",", "\t"},
         [](const Table& t) { return t.labelled('1', '1').lines(); }},
        {"letters", {" ", ",", "\t"}, [](const Table& t) { return t.labelled('1', 'A').lines(); }},
        {"numbered list", narrow_gaps,
         [](const Table& t) {
             Strings rows = t.rows();
             for (std::size_t row = 0; row < rows.size(); ++row)
                 rows[row] = std::to_string(row + 1) + ") " + rows[row];
             return join(rows, "", "", "\n");
         }},
        {"semicolons", {"", " ", ","}, [](const Table& t) { return join(t.rows(), "; ") + '\n'; }},
        {"slashes", {"", " ", ","}, [](const Table& t) { return join(t.rows(), "/") + '\n'; }},
        {"spoilers", narrow_gaps, [](const Table& t) { return join(t.rows("||"), "", "", "\n"); }},
        {"brackets", {"][", "] ["}, [](const Table& t) { return t.lines("[", "]"); }},
        {"python", own_gap,
         [](const Table& t) {
             return "b = [" + join(t.quoted(", ").rows(), ",\n", "[", "]") + "]\n";
         }},
        {"numpy", own_gap,
         [](const Table& t) { return '[' + join(t.quoted(" ").rows(), "\n ", "[", "]") + "]\n"; }},
        {"list of strings", narrow_gaps,
         [](const Table& t) { return '[' + join(t.rows(), ", ", "'", "'") + "]\n"; }},
        {"object", own_gap,
         [](const Table& t) {
             return R"({"moves": [[0, 1], [1, 0]], "board": [)" +
                    join(t.quoted(",").rows(), ",", "[", "]") + "]}\n";
         }},
        {"matlab",
         {" ", ", "},
         [](const Table& t) {
             return "A = [" + join(t.quoted(t.gap).rows(), ";\n     ") + "];\n";
         }},
        {"r matrix", own_gap,
         [](const Table& t) {
             return "m <- matrix(c(" + join(t.quoted(",").transposed().rows(), ", ") +
                    "), nrow=" + std::to_string(t.cells.size()) + ")\n";
         }},
        {"r cbind", own_gap,
         [](const Table& t) {
             return "cbind(" + join(t.quoted(", ").transposed().rows(), ", ", "c(", ")") + ")\n";
         }},
        {"pandas", own_gap, pandas_json},
    };
}

bool is_one_of(const std::string& text, const Strings& some) {
    return std::count(some.begin(), some.end(), text) > 0;
}

/// What could be cells is cells.
bool has_frame_of_cells(const std::string& name, const Table& table, const Letters& letters) {
    const bool is_column = table.cols() == 1;
    if (name == "dash bullets" && letters.has_dashes() && (!table.gap.empty() || is_column))
        return true;
    if (name == "indent" && letters.covered == " ") return true;
    if (name == "labels from 1" && table.cells == Cells{{"1"}}) return true;
    if (name == "star bullets" && table.cells.size() == 1) return true;
    if (name == "border" &&
        (letters.covered == "#" || letters.safe == "#" || (table.is_uniform() && table.has("#"))))
        return true;
    return name == "even rules" && (table.gap.empty() || is_column) &&
           (letters.has_dashes() || table.has(" ") || table.is_uniform() ||
            !(table.has(letters.zero) || table.has(letters.safe)));
}

/// Whether nobody writes this mix, or its text is that of another board in a commoner spelling,
/// with nothing in it to tell. docs/inputs.md lists the second kind.
bool is_left_out(const Framing& framing, const Table& table, const Letters& letters) {
    const std::string& name = framing.name;
    const bool has_words = letters.mine.size() > 1 && letters.mine[0] > 0;
    const bool has_blanks = table.has(" ");
    const bool is_spaced = table.gap.find_first_not_of(' ') == std::string::npos;
    const bool is_column = table.cols() == 1;
    const bool has_dashes = letters.has_dashes();
    const bool is_uniform = table.is_uniform();
    if (has_words && (table.gap.empty() || name == "spoilers")) return true;
    if (has_blanks && is_uniform) return true;
    if (has_blanks && is_one_of(name, {"spoilers", "semicolons", "slashes"})) return true;
    // In a string each character is a cell, as Exercism has it, and spaced 1s are a matrix of
    // mines.
    if (name == "list of strings" && !table.gap.empty() &&
        (has_blanks || letters.safe == " " || is_uniform))
        return true;
    if (letters.safe == " " && letters.mine == "1" && is_spaced &&
        !table.gap.empty() == !has_blanks && name != "spoilers")
        return true;
    // Empty lists are boards without cells, the strings of one list are rows, and a judge has `0`
    // and `1 1 0`.
    if (name == "brackets" && is_column && table.cells[0][0] == " ") return true;
    if (name == "matlab" && table.cells.size() == 1) return true;
    if (table.cells == Cells{{"0"}} || table.cells == Cells{{"1", "1", "0"}}) return true;
    // What parts rows of one cell parts cells, and `#` alone is a mine.
    if (name == "semicolons" && (is_column || (has_dashes && table.cols() == 2))) return true;
    return (letters.safe == "#" && !table.has("*")) || has_frame_of_cells(name, table, letters);
}

struct Answer {
    ReadOptions options{};
    std::string format{};

    friend bool operator==(const Answer&, const Answer&) = default;
};

/// The options that a question names, one set for each reading.
std::vector<Answer> answers_to(const Error& question, const Answer& given) {
    std::vector<Answer> answers;
    (void)question.text([&](std::string_view name, std::string_view value) {
        if (value.empty()) return std::string();
        auto& [options, format] = answers.emplace_back(given);
        if (name == "mine_symbol") options.mine_symbol = value;
        if (name == "safe_symbol") options.safe_symbol = value;
        if (name == "covered_symbol") options.covered_symbol = value;
        if (name == "rows") options.rows = std::stoll(std::string(value));
        if (name == "cols") options.cols = std::stoll(std::string(value));
        if (name == "from") format = value;
        return std::string();
    });
    return answers;
}

enum class Result : std::uint8_t { kWrong, kRefused, kAskedInVain, kAsked, kRight };

/// `is_right` reads an input, and compares.
// NOLINTNEXTLINE(misc-no-recursion): it asks at most three times.
Result result_of(const std::string& text, const std::function<bool(const Input&)>& is_right,
                 const Answer& given = {}, int questions = 0) {
    try {
        return is_right(input_of(text, given.format).set_options(given.options)) ? Result::kRight
                                                                                 : Result::kWrong;
    } catch (const Error& error) {
        const std::vector<Answer> answers = answers_to(error, given);
        if (answers.empty() || questions == 3) return Result::kRefused;
        for (const Answer& answer : answers) {
            if (answer != given &&
                result_of(text, is_right, answer, questions + 1) >= Result::kAsked)
                return Result::kAsked;
        }
        return Result::kAskedInVain;
    }
}

Table table_of(const CellMap<std::int8_t>& values, const std::string& gap, const Letters& letters,
               bool of_positions) {
    Table table{Cells(values.rows()), gap};
    for (std::int64_t i = 0; i < values.rows() * values.cols(); ++i) {
        const std::int8_t value = values.values()[i];
        std::string cell = value == 0 ? letters.zero : std::to_string(value);
        if (!letters.safe.empty()) cell = letters.safe;
        if (value < 0)
            cell = of_positions && value != Position::kFlagged ? letters.covered : letters.mine;
        table.cells[i / values.cols()].push_back(cell);
    }
    return table;
}

/// Every framing with each of its gaps and each alphabet, `rounds` times over.
std::map<Result, int> try_every_mix(const std::vector<Letters>& alphabets, int rounds,
                                    bool of_positions) {
    Random random(of_positions ? 2 : 1);
    std::map<Result, int> results;
    const auto try_one = [&](const Framing& framing, const std::string& gap,
                             const Letters& letters) {
        const Board board = random.board(random.between(1, 6), random.between(1, 6),
                                         random.pick(std::array{100, 200, 400}));
        const Position position = played_at_random(board, random);
        const CellMap<std::int8_t> values = of_positions ? position.cells() : hints(board);
        const Table table = table_of(values, gap, letters, of_positions);
        if (is_left_out(framing, table, letters)) return;
        const std::string size =
            std::to_string(board.rows()) + ' ' + std::to_string(board.cols()) + '\n';
        const std::string above =
            random.pick(Strings{"", "", "", "Here is the board:\n",
                                is_one_of(framing.name, {"object", "pandas"}) ? "" : size});
        const std::string text =
            above + framing.write(table) +
            random.pick(Strings{"", "", "", "\nWhat is your move?\n", "Mines left: 3\n"});
        const Result result = result_of(text, [&](const Input& input) {
            if (!of_positions) return read_boards(input) == Boards{board};
            // A position that no layout fits is refused when it is solved.
            return solve(read_position(input, {position.mines()})).position == position;
        });
        EXPECT_NE(result, Result::kWrong) << framing.name << ":\n"
                                          << text << write_position(position);
        ++results[result];
    };
    for (int round = 0; round < rounds; ++round) {
        for (const Framing& framing : framings()) {
            for (const std::string& gap : framing.gaps) {
                for (const Letters& letters : alphabets) try_one(framing, gap, letters);
            }
        }
    }
    return results;
}

/// Never to be wrong must not come of refusing.
void expect_mostly_read(std::map<Result, int> results) {
    const int unread = results[Result::kRefused] + results[Result::kAskedInVain];
    EXPECT_LT(unread * 20, results[Result::kRight]);
    EXPECT_LT(results[Result::kAsked] * 8, results[Result::kRight]);
}

constexpr int kRounds = 3;

TEST(EveryMix, GivesItsBoardOrIsRefused) {
    expect_mostly_read(try_every_mix(letters_of_boards(), kRounds, false));
}

TEST(EveryMix, GivesItsPositionOrIsRefused) {
    expect_mostly_read(try_every_mix(letters_of_positions(), kRounds, true));
}

TEST(EveryMix, ASheetOfOnesIsReadWithOrWithoutItsOptions) {
    Random random(3);
    for (int i = 0; i < 1000; ++i) {
        const Board board = random.board(random.between(1, 6), random.between(1, 6), 250);
        const std::string text = rows_text(board, {"", "1", random.pick(Strings{",", "\t", ";"})});
        if (text.find_first_not_of('\n') == std::string::npos) continue;
        Board told;
        ASSERT_EQ(error_of([&] { told = read_board(input_of(text).set_options({"1", "space"})); }),
                  "no error")
            << text;
        EXPECT_EQ(told, board) << text;
        if (board.rows() > 2 && board.cols() > 2 && board.mines() > 0) {
            ASSERT_EQ(reading_error(text), "no error") << text;
            EXPECT_EQ(boards_in(text), Boards{board}) << text;
        }
    }
}

}  // namespace
}  // namespace sweepkit::test
