#include "speller.h"

#include <algorithm>

namespace sweepkit::test {
namespace {

bool any_cell(const Cells& cells, const std::function<bool(const std::string&)>& test) {
    return std::any_of(cells.begin(), cells.end(), [&](const Strings& row) {
        return std::any_of(row.begin(), row.end(), test);
    });
}

Strings lines_of(const Cells& cells, const std::string& between, const std::string& quote = "") {
    Strings lines;
    for (const Strings& row : cells) lines.push_back(join(row, between, quote, quote));
    return lines;
}

std::string digit_in(int style, int digit) {
    const Strings names{"zero", "one", "two", "three", "four", "five", "six", "seven", "eight"};
    if (style == 0) return std::to_string(digit);
    if (style == 1) return std::to_string(digit) + "\uFE0F\u20E3";
    if (style == 2) return std::string("\xEF\xBC") + static_cast<char>(0x90 + digit);
    return ':' + names[digit] + ':';
}

struct Framer {
    Cells cells;
    Random& random;
    std::size_t cols = cells[0].size();
    bool has_blanks = any_cell(cells, [](const std::string& cell) { return cell == " "; });
    bool has_words = any_cell(cells, [](const std::string& cell) {
        return cell.size() > 1 && cell[0] != ':' && cell[1] > 0;
    });

    std::string gap(const Strings& apart) {
        return !has_words && random.between(0, 1) == 0 ? "" : random.pick(apart);
    }

    std::string bare() {
        const std::string between =
            has_blanks ? gap({" ", ","}) : gap({" ", ",", ";", "\t", ", ", "  "});
        return join(lines_of(cells, between), "", "", random.pick(Strings{"\n", "\r\n"}));
    }

    std::string boxed() {
        const std::string between = has_blanks ? "" : gap({" "});
        const bool drawn = random.between(0, 1) == 0;
        const std::string rule = repeated(drawn ? "─" : "-", cols * (1 + between.size()));
        const std::string bar = drawn ? "│" : "|";
        return (drawn ? "┌" + rule + "┐\n" : '+' + rule + "+\n") +
               join(lines_of(cells, between), "", bar, bar + '\n') +
               (drawn ? "└" + rule + "┘\n" : '+' + rule + "+\n");
    }

    std::string
    ruled() {  // NOLINT(readability-make-member-function-const): all frames have one type.
        const std::string rule = repeated("+---", cols) + "+\n";
        return rule + join(lines_of(cells, " | "), "", "| ", " |\n" + rule);
    }

    std::string markdown() {
        cells.insert(cells.begin(), Strings(cols, random.pick(Strings{"---", ":-:"})));
        cells.insert(cells.begin(), labels(cols, 'A'));
        return join(lines_of(cells, " | "), "", "| ", " |\n");
    }

    std::string labelled() {
        const std::string between = has_blanks ? "," : random.pick(Strings{" ", ",", "\t", " | "});
        const std::string corner = between == "," ? "" : " ";
        const Strings names = labels(cells.size(), random.pick(std::string("01A")));
        cells.insert(cells.begin(), labels(cols, random.pick(std::string("01A"))));
        for (std::size_t row = 0; row < cells.size(); ++row)
            cells[row].insert(cells[row].begin(), row > 0 ? names[row - 1] : corner);
        return join(lines_of(cells, between), "", "", "\n");
    }

    std::string lists() {
        const bool bare = !any_cell(cells, [](const std::string& cell) {
            return cell[0] != '-' && std::isalnum(static_cast<unsigned char>(cell[0])) == 0;
        });
        const std::string quote = bare && has_words ? "" : random.pick(Strings{"'", "\""});
        const Strings rows = lines_of(cells, ", ", quote);
        switch (random.between(0, 4)) {
            case 0: return '[' + join(rows, ", ", "[", "]") + "]\n";
            case 1: return "board = (\n" + join(rows, "", "    (", ",),\n") + ")\n";
            case 2: return "array([" + join(rows, ",\n       ", "[", "]") + "], dtype=object)\n";
            case 3: return "int a[][9] = {\n" + join(rows, ",\n", "  {", "}") + "\n};\n";
            default: return '[' + join(lines_of(cells, " ", quote), "\n ", "[", "]") + "]\n";
        }
    }

    std::string object() {  // NOLINT(readability-make-member-function-const): as above.
        const std::string board = has_words ? join(lines_of(cells, ",", "\""), ",", "[", "]")
                                            : join(lines_of(cells, ""), ",\n", "\"", "\"");
        return R"({"name": "try [1]", "board": [)" + board + R"(], "cols": )" +
               std::to_string(cols) + R"(, "rows": )" + std::to_string(cells.size()) + "}\n";
    }

    std::string spoilers() {
        if (has_words || has_blanks) return bare();
        return join(lines_of(cells, random.pick(Strings{"", " "}), "||"), "", "", "\n");
    }
};

}  // namespace

std::string join(const Strings& parts, const std::string& between, const std::string& before,
                 const std::string& after) {
    std::string text;
    for (const std::string& part : parts) {
        if (&part != parts.data()) text += between;
        text.append(before).append(part).append(after);
    }
    return text;
}

std::string repeated(const std::string& part, std::size_t count) {
    return join(Strings(count, part), "");
}

Strings labels(std::size_t count, char first) {
    Strings list;
    for (int i = 0; std::cmp_less(i, count); ++i) {
        list.push_back(first == 'A' && count <= 26 ? std::string(1, static_cast<char>('A' + i))
                                                   : std::to_string(i + (first == '0' ? 0 : 1)));
    }
    return list;
}

Position played_at_random(const Board& board, Random& random) {
    Game game(board);
    for (std::int64_t i = 0; i < std::min<std::int64_t>(6, board.rows() * board.cols() / 3); ++i) {
        const Cell cell{random.between(0, static_cast<int>(board.rows()) - 1),
                        random.between(0, static_cast<int>(board.cols()) - 1)};
        game.play({board.is_mine(cell) ? Action::kFlag : Action::kLeft, cell});
    }
    return Position(game);
}

Cells spell_cells(const Board& board, Random& random, bool blanks) {
    using Pair = std::pair<std::string, std::string>;
    const std::vector<Pair> layouts{{"*", "."},
                                    {"#", "."},
                                    {"M", "E"},
                                    {"F", "_"},
                                    {"x", "o"},
                                    {"*", "-"},
                                    {"＊", "＿"},
                                    {"■", "□"},
                                    {"●", "·"},
                                    {"💣", "⬜"},
                                    {":bomb:", ":blue_square:"},
                                    {"1", "0"},
                                    {"１", "０"},
                                    {"1.", "0."},
                                    {"1.0", "0.0"},
                                    {"True", "False"},
                                    {"TRUE", "FALSE"},
                                    {"true", "false"}};
    const std::vector<std::pair<std::string, int>> hinted{
        {"*", 0}, {"#", 0}, {"M", 0}, {"F", 0}, {"-1", 0}, {"💣", 1}, {"＊", 2}, {":bomb:", 3}};
    const bool as_hints = random.between(0, 1) == 0;
    auto [mine, safe] = random.pick(layouts);
    int digits = 0;
    if (as_hints) std::tie(mine, digits) = random.pick(hinted);
    if (blanks) mine = random.pick(Strings{"*", "#", "M"});

    const CellMap<std::int8_t> numbers = hints(board);
    Cells cells(board.rows());
    for (Cell cell; cell.row < board.rows(); ++cell.row) {
        for (cell.col = 0; cell.col < board.cols(); ++cell.col) {
            std::string text = mine;
            if (!board.is_mine(cell))
                text = as_hints ? digit_in(blanks ? 0 : digits, numbers[cell]) : safe;
            if (blanks && !board.is_mine(cell) && (!as_hints || numbers[cell] == 0)) text = " ";
            cells[cell.row].push_back(text);
        }
    }
    return cells;
}

Cells spell_cells(const Position& position, Random& random) {
    const std::string covered = random.pick(Strings{"?", "#", "-", "■", "H", "U", "⬜", "10"});
    const std::string flag = covered == "10" ? "11" : random.pick(Strings{"F", "🚩", "⚑"});
    const int style = covered == "⬜" ? 1 : 0;
    Cells cells(position.rows());
    for (Cell cell; cell.row < position.rows(); ++cell.row) {
        for (cell.col = 0; cell.col < position.cols(); ++cell.col) {
            const std::int8_t value = position.cells()[cell];
            const std::string closed = value == Position::kFlagged ? flag : covered;
            cells[cell.row].push_back(value >= 0 ? digit_in(style, value) : closed);
        }
    }
    return cells;
}

std::string frame_cells(const Cells& cells, std::int64_t mines, Random& random) {
    const std::string size = std::to_string(cells.size()) + ' ' + std::to_string(cells[0].size());
    const std::string header =
        random.pick(Strings{"", "", "", size + '\n', size + ' ' + std::to_string(mines) + '\n',
                            "1\n" + size + '\n', "My first board\n"});
    const auto frame = random.pick(std::vector{&Framer::bare, &Framer::bare, &Framer::boxed,
                                               &Framer::ruled, &Framer::markdown, &Framer::labelled,
                                               &Framer::lists, &Framer::object, &Framer::spoilers});
    Framer framer{cells, random};
    return (frame == &Framer::object ? "" : header) + (framer.*frame)();
}

std::string spoil(std::string text, const std::string& stray, Random& random) {
    const auto goes_on = [&](std::size_t at) { return (text[at] & 0xC0) == 0x80; };
    while (true) {
        const std::size_t at = random.between(0, static_cast<int>(text.size()) - 1);
        if (goes_on(at) || text[at] == '\n' || text[at] == '\r') continue;
        std::size_t end = at + 1;
        while (goes_on(end)) ++end;
        return text.replace(at, end - at, stray);
    }
}

}  // namespace sweepkit::test
