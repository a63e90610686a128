// Many small boards at a time, against the same boards one by one.
#include "formats/format.h"
#include "helpers.h"
#include "measure/reference.h"
#include "sweepkit/api.h"

namespace sweepkit::test {
namespace {

/// Writes down what it is handed, and so holds both ways of reading to one account.
class Transcript final : public BoardSink {
  public:
    Transcript(const Input& input, std::optional<int> threads) : threads_(threads) {
        try {
            Text reading(input);
            open_format(reading).read(reading, *this);
        } catch (const Error& error) {
            fault = error.what();
        }
    }

    void begin(const Shape& shape) override { board_.assign(1, shape.cols); }
    void add_rows(const Word* mines, std::int64_t rows) override {
        board_.insert(board_.end(), mines,
                      mines + rows * words_for(static_cast<std::int64_t>(board_[0])));
    }
    void end() override { boards.push_back(board_); }
    std::optional<int> expect_same_size_boards(const Shape& /*shape*/) override { return threads_; }
    void add_same_size_boards(const SameSizeBoards& some) override {
        same_size_boards += some.count();
        batch_starts.push_back(boards.size());
        BoardSink::add_same_size_boards(some);
    }

    std::vector<std::vector<Word>> boards;
    std::string fault;
    std::int64_t same_size_boards = 0;
    std::vector<std::size_t> batch_starts;

  private:
    std::optional<int> threads_;
    std::vector<Word> board_;
};

/// Returns how many were read as same-size boards.
std::int64_t expect_as_one_by_one(const Input& input, const Input& again, int threads = 1) {
    const Transcript plain(input, std::nullopt);
    const Transcript fast(again, threads);
    EXPECT_EQ(plain.same_size_boards, 0);
    EXPECT_EQ(fast.fault, plain.fault);
    EXPECT_TRUE(fast.boards == plain.boards)
        << fast.boards.size() << " boards of " << plain.boards.size();
    return fast.same_size_boards;
}

Boards same_size_boards(int count, int rows, int cols, Random& random) {
    Boards boards{board_where(rows, cols, [](Cell cell) { return cell.col % 3 == 0; })};
    while (std::ssize(boards) < count) boards.push_back(random.board(rows, cols));
    return boards;
}

/// `SIZE` and `SIDE` above a board, and `COUNT` at the start, stand for those numbers.
struct BoardList {
    Style style;
    std::string start;
    std::string above;
    std::string end{};

    [[nodiscard]] std::string text_of(const Boards& boards) const {
        std::string text = replaced(start, "COUNT", std::to_string(boards.size()));
        for (const Board& board : boards) {
            const std::string side = std::to_string(board.cols());
            const std::string size = std::to_string(board.rows()) + ' ' + side;
            text += replaced(replaced(above, "SIZE", size), "SIDE", side) + rows_text(board, style);
        }
        return text + end;
    }
};

std::vector<BoardList> board_lists() {
    const Style grid{".", "*", ""};
    return {{{"_", "*"}, "COUNT\n", ""},
            {{"_", "*", ""}, "", "\n"},
            {grid, "COUNT\n", "SIDE\n"},
            {grid, "", "\n"},
            {grid, "", "SIZE\n", "0 0\n"},
            {grid, "COUNT\n", "\nSIZE\n"},
            {{"?", "x", " ", " \r\n"}, "", "\r\n\r\n"},
            {{".", "#", ""}, "", "\nSIZE\n"},
            {{}, "", "\n"},
            {{"0", "1", ""}, "", "SIZE\n"},
            {{"0", "1", ",", "\r\n"}, "", "\r\nSIZE\r\n"}};
}

std::string one_by_one(const Boards& boards, std::string_view format, Content content) {
    std::string text;
    BoardWriter writer([&](std::string_view bytes) { text += bytes; }, format, content);
    for (const Board& board : boards) writer.write(board);
    writer.finish();
    return text;
}

/// Way 0 leaves the text whole.
std::string damaged(std::string text, int way, Random& random) {
    const auto at = static_cast<std::size_t>(random.between(0, static_cast<int>(text.size()) - 1));
    const std::size_t line = text.rfind('\n', at) + 1;
    const std::string whole_line = text.substr(line, text.find('\n', line) + 1 - line);
    if (way == 1) text[at] = random.pick(std::string("0129 ,.*_a#\r\n"));
    if (way == 2) text.erase(line, whole_line.size());
    if (way == 3) text.insert(line, whole_line);
    if (way == 4) text.resize(at + 1);
    if (way == 5) text += text.substr(line);
    return text;
}

Boards mixed_size_boards(int count, bool are_square, Random& random) {
    Boards boards = same_size_boards(1, 4, 4, random);
    while (std::ssize(boards) < count) {
        const int cols = random.pick(std::vector{2, 3, 9, 10, 31, 63}) + random.between(-1, 2);
        const int rows = are_square ? cols : random.between(1, 11);
        const int repeats = random.between(0, 30) == 0 ? 12 : 1;
        for (int i = 0; i < repeats; ++i) boards.push_back(random.board(rows, cols));
    }
    return boards;
}

TEST(SameSizeBoards, OfMixedSizesAreReadAsOneByOneWhateverIsWrongWithThem) {
    Random random(6);
    const Style grid{".", "*", ""};
    for (const BoardList& list : std::vector<BoardList>{{grid, "COUNT\n", "SIDE\n"},
                                                        {grid, "", "SIZE\n", "0 0\n"},
                                                        {grid, "COUNT\n", "\nSIZE\n"},
                                                        {{".", "*", "", "\r\n"}, "", "SIZE\r\n"}}) {
        std::int64_t quickly = 0;
        for (int i = 0; i < 90; ++i) {
            const Boards boards =
                mixed_size_boards(i < 3 ? 900 : 20, list.above == "SIDE\n", random);
            const std::string text = damaged(list.text_of(boards), i % 6, random);
            SCOPED_TRACE(text);
            quickly += expect_as_one_by_one(
                input_of(text), i % 4 == 3 ? trickle(text, 200, i) : input_of(text), 1 + i % 3);
            ASSERT_FALSE(HasFailure());
        }
        EXPECT_GT(quickly, 1000) << list.above;
    }
}

TEST(SameSizeBoards, OfMixedSizesAreMeasuredAndWrittenAsOneByOne) {
    Random random(7);
    const Boards boards = mixed_size_boards(700, true, random);
    std::vector<std::int64_t> bbbvs;
    for (const Board& board : boards) bbbvs.push_back(reference::bbbv_parts(board).bbbv());
    for (const std::string format : {"uva", "kickstart"}) {
        const Input input = input_of(one_by_one(boards, format, Content::kMines));
        EXPECT_TRUE(bbbvs_in(input, 3) == bbbvs);
        for (const Content content : {Content::kMines, Content::kHints})
            EXPECT_TRUE(rewritten(input, format, content) == one_by_one(boards, format, content));
    }
}

TEST(SameSizeBoards, AreReadAsOneByOneWhateverIsWrongWithThem) {
    Random random(1);
    for (const BoardList& list : board_lists()) {
        std::int64_t quickly = 0;
        for (int i = 0; i < 60; ++i) {
            const bool nines = list.style.safe == "_";
            const int cols =
                nines ? 9 : random.pick(std::vector{2, 5, 16, 31, 32, 63}) + random.between(-1, 2);
            const int rows = nines || list.above == "SIDE\n" ? cols : random.between(1, 4);
            const std::string text =
                damaged(list.text_of(same_size_boards(random.between(8, 20), rows, cols, random)),
                        i % 6, random);
            SCOPED_TRACE(text);
            quickly += expect_as_one_by_one(input_of(text),
                                            i % 4 == 0 ? trickle(text, 200, i) : input_of(text));
            ASSERT_FALSE(HasFailure());
        }
        EXPECT_GT(quickly, 100) << list.text_of(Boards(2, Board(2, 2)));
    }
}

TEST(SameSizeBoards, ABoardInAnotherFormBetweenTwoIsNoGap) {
    std::string text;
    for (int i = 0; i < 20; ++i) text += "1 4\n0100\n1 4 1\n1000\n";
    EXPECT_EQ(expect_as_one_by_one(input_of(text), input_of(text)), 0);
    EXPECT_EQ(boards_in(text).size(), 40U);
}

TEST(SameSizeBoards, AreWrittenAsOneByOne) {
    Random random(2);
    for (const int side : {1, 2, 8, 9, 15, 16, 17, 31, 32, 33, 48, 63, 64}) {
        const Boards boards = same_size_boards(12, side, side, random);
        const Input input = input_of(one_by_one(boards, "uva", Content::kMines));
        for (const std::string format :
             {"grid", "matrix", "uva", "kickstart", "abc075b", "json", "underscore"}) {
            if (format == "underscore" && side != 9) continue;
            for (const Content content : {Content::kMines, Content::kHints})
                EXPECT_EQ(rewritten(input, format, content), one_by_one(boards, format, content));
        }
    }
}

TEST(SameSizeBoards, EachThatAFormatCannotHoldIsRefused) {
    Random random(3);
    std::vector<std::string> refusals;
    BoardWriter writer([](std::string_view) {}, "underscore");
    writer.copy(input_of(one_by_one(same_size_boards(20, 4, 5, random), "grid", Content::kMines)),
                [&](const Error& error) { refusals.emplace_back(error.what()); });
    ASSERT_EQ(refusals.size(), 20U);
    EXPECT_THAT(refusals[11], HasSubstr("board 12"));
}

/// A text long enough for threads, of a few boards over and over.
struct LongList {
    static constexpr int kRepeats = 150;

    explicit LongList(std::string_view format) {
        Random random(4);
        boards = same_size_boards(41, 16, 30, random);
        for (const Board& board : boards) bbbvs.push_back(reference::bbbv_parts(board).bbbv());
        const std::string part = one_by_one(boards, format, Content::kMines) + '\n';
        for (int i = 0; i < kRepeats; ++i) text += part;
    }

    Boards boards;
    std::vector<std::int64_t> bbbvs;
    std::string text;
};

TEST(SameSizeBoardsInThreads, GiveTheSameAnswersInOrder) {
    const LongList list("grid");
    std::vector<std::int64_t> bbbvs;
    Boards boards;
    for (int i = 0; i < LongList::kRepeats; ++i) {
        bbbvs.insert(bbbvs.end(), list.bbbvs.begin(), list.bbbvs.end());
        boards.insert(boards.end(), list.boards.begin(), list.boards.end());
    }
    const TempFolder folder;
    const Input file = Input::file(folder.add("boards", list.text));
    const std::string numbered = one_by_one(boards, "uva", Content::kHints);
    for (const int threads : {1, 2, 5}) {
        EXPECT_TRUE(bbbvs_in(file, threads) == bbbvs);
        std::string text;
        BoardWriter writer([&](std::string_view bytes) { text += bytes; }, "uva", Content::kHints);
        writer.set_threads(threads);
        writer.copy(file);
        writer.finish();
        EXPECT_TRUE(text == numbered);
    }
}

TEST(SameSizeBoardsInThreads, StopAtTheFirstThatDiffers) {
    const LongList list("matrix");
    const std::size_t bytes = list.text.size() / LongList::kRepeats / list.boards.size();
    const std::size_t start = Transcript(input_of(list.text), 3).batch_starts.at(8);
    for (const std::size_t board : {start - 1, start, start + 1, start + 99}) {
        for (const char* const change : {"\n", "?"}) {
            const Input input = input_of(std::string(list.text).insert(board * bytes + 6, change));
            EXPECT_GT(expect_as_one_by_one(input, input, 3), board - 9);
        }
    }
}

TEST(SameSizeBoardsInThreads, CanBeCancelledAndNoticeAFileThatShrinks) {
    const LongList list("matrix");
    const TempFolder folder;
    const std::string path = folder.add("boards", list.text);
    Input input = Input::file(path);
    input.set_progress([](const Progress& so_far) { return so_far.done < so_far.total / 2; });
    EXPECT_THROW(bbbvs_in(input, 3), Cancelled);
    input.set_progress([&](const Progress& so_far) {
        if (so_far.done > so_far.total / 8) std::filesystem::resize_file(path, so_far.total - 5000);
        return true;
    });
    EXPECT_THAT(error_of([&] { bbbvs_in(input, 3); }), HasSubstr("the file shrank"));
}

struct TextOutput final : api::FrontEnd {
    [[nodiscard]] api::Display display() const override { return {.as_text = true}; }
    void write(std::string_view bytes) override { text += bytes; }

    std::string text;
};

TEST(SameSizeBoardsInThreads, GiveTheRecordsOfSingleBoards) {
    Random random(5);
    Boards boards = same_size_boards(2500, 5, 6, random);
    for (Board& board : same_size_boards(30, 9, 9, random)) boards.push_back(std::move(board));
    const std::string text = one_by_one(boards, "grid", Content::kMines);
    const auto stats = [](auto inputs, const char* format, const Data::List& fields) {
        TextOutput output;
        api::run(api::find_command("stats"), {std::move(inputs)},
                 Data::Object{{"format", format}, {"fields", fields}, {"threads", 3}}, output);
        return output.text;
    };
    const Data::List fields{"board_number", "bbbv", "islands", "won", "openings", "human_zini"};
    for (const char* const format : {"csv", "json", "jsonl", "table"}) {
        EXPECT_TRUE(stats(std::vector{trickle(text, 9000, 1)}, format, fields) ==
                    stats(boards, format, fields))
            << format;
    }
}

}  // namespace
}  // namespace sweepkit::test
