// Boards, or any input, to any format.
#include <algorithm>
#include <memory>
#include <optional>
#include <utility>

#include "formats/documents.h"
#include "formats/evf.h"
#include "formats/format.h"
#include "support/message.h"
#include "support/scheduler.h"

namespace sweepkit {
namespace {

using OnRefusal = std::function<void(const Error&)>;

constexpr std::int64_t kMostLost = std::int64_t{1} << 62;  // Inputs may declare any count.

/// Whether every later board of the input would be refused in the same words.
bool refuses_the_rest(const Error& refusal) {
    const Data& reason = refusal.message().values["reason"]["code"];
    return reason == "second-board" || reason == "second-game" || reason == "only-a-board";
}

void check_writes_replays(const Format& format) {
    if (format.write_replay != nullptr) return;
    throw Error(message(Code::kFormatNotWritten, format.name));
}

}  // namespace

/// Streams each board that it is sent to the writer, or gathers it first if the writer needs that.
class BoardWriter::State final : public BoardSink {
  public:
    State(Write write, std::string_view format, Content content)
        : out_(std::move(write)), context_{out_, content} {
        if (format.empty()) return;
        asked_ = &find_format(format);
        if (asked_->name == "screenshot") throw Error(message(Code::kScreenshotNotWritten));
        if (content == Content::kHints && !asked_->holds_hints) {
            throw Error(message(Code::kNoPlaceForHints, format));
        }
        if (asked_->make_writer == nullptr) check_writes_replays(*asked_);
        context_.format = asked_->name;
    }

    void write(const Board& board) {
        guarded({}, [&] {
            use(asked_ != nullptr ? *asked_ : find_format("grid"), board.start());
            writer_->write(board);
            end_board();
        });
    }

    void write_game(const Replay& replay) {
        asks_for_replays() ? guarded({}, [&] { add_replay(replay); }) : write(replay.board);
    }

    void copy(const Input& input, const OnRefusal& on_refusal) {
        on_refusal_ = &on_refusal;
        guarded(input.name(), [&] {
            Text text(input);
            incoming_ = &open_format(text);
            if (asks_for_replays() && incoming_->read_replays != nullptr) {
                incoming_->read_replays(text, [&](const Replay& replay) {
                    attempt([&] { add_replay(replay); });
                    settle_board();
                });
                return;
            }
            incoming_->read(text, *this);
            if (!writer_ && seen_ == 0)
                use(format_for({}));  // No boards, which some formats can say.
        });
    }

    void finish() {
        if (std::exchange(finished_, true)) return;
        // After nothing but failures, a count of 0 would pass for an answer.
        if (!writer_ && asked_ != nullptr && !failed_ && !asks_for_replays()) use(*asked_);
        if (writer_ && (context_.boards > 0 || !failed_)) writer_->finish();
        out_.append(run_.finish());
        out_.flush();
    }

    void set_hear_lost_facts(HearLostFacts hear) { context_.hear_lost = std::move(hear); }

    void set_hear_lost_start(std::function<void(Cell)> hear) { hear_lost_start_ = std::move(hear); }

    void set_threads(int threads) { threads_ = threads; }

    void flush() { out_.flush_boards(); }

    [[nodiscard]] bool torn() const { return out_.torn(); }

  private:
    template <class Work>
    void guarded(std::string_view source, Work work) {
        if (finished_) throw Error(message(Code::kWriterFinished));
        context_.source = source;
        declared_ = seen_ = 0;
        refusal_.reset();
        try {
            work();
        } catch (const Error& error) {
            if (!is_passed_over(error)) lose_rest();
            throw;
        } catch (...) {
            lose_rest();
            throw;
        }
    }

    void lose_rest() { lose_boards(std::max<std::int64_t>(declared_ - seen_, 1)); }

    void lose_boards(std::int64_t count) {
        failed_ = true;
        context_.lost += std::min(count, kMostLost - context_.lost);
        out_.drop_board();
    }

    /// Runs a step of writing the board at hand, unless an earlier step has refused that board.
    template <class Step>
    void attempt(Step step) {
        try {
            if (!refusal_) step();
        } catch (const Error& error) {
            if (!*on_refusal_ || error.code() != "cannot-write") throw;
            refusal_ = with_source(error, context_.source, seen_ + 1);
            if (refuses_the_rest(error)) throw Error(*refusal_);
        }
    }

    /// A refusal waits for this, as a fault in the rest of the board says more.
    void settle_board() {
        ++seen_;
        wrote_last_ = !refusal_;
        if (!refusal_) return;
        lose_boards(1);
        (*on_refusal_)(*std::exchange(refusal_, std::nullopt));
    }

    void add_replay(const Replay& replay) {
        if (asked_->name == "evfs") {
            run_.add(replay, seen_ > 0 && wrote_last_, context_);
        } else {
            out_.append(asked_->write_replay(replay, context_));
        }
        end_board();
    }

    [[nodiscard]] bool asks_for_replays() const {
        return asked_ != nullptr && asked_->make_writer == nullptr;
    }

    [[nodiscard]] const Format& format_for(const Shape& shape) const {
        if (asked_ != nullptr) return *asked_;
        if (!shape.dialect.empty()) return find_format(shape.dialect);
        const bool in_kind = context_.content == Content::kMines || incoming_->answers_in_kind;
        return in_kind && incoming_->make_writer != nullptr ? *incoming_ : find_format("grid");
    }

    void use(const Format& format, std::optional<Cell> start = {}) {
        if (start && !format.holds_start && hear_lost_start_) hear_lost_start_(*start);
        if (asks_for_replays()) context_.refuse(message(Code::kOnlyABoard));
        if (writer_ && context_.format == format.name) return;
        if (writer_ && context_.boards > 0) {
            writer_->finish();
            out_.part();
            context_.lost = 0;
        }
        out_.prepend({});  // The last writer may have held the output and then written nothing.
        context_.format = format.name;
        context_.boards = 0;
        writer_ = format.make_writer(context_);
    }

    void end_board() {
        ++context_.boards;
        out_.end_board();
    }

    void expect_boards(std::int64_t count) override { declared_ = count; }

    void begin(const Shape& shape) override {
        attempt([&] {
            use(format_for(shape), shape.start);
            BoardSink* const streaming = writer_->stream(shape);
            target_ = streaming != nullptr ? streaming : &collector_;
            target_->begin(shape);
        });
    }

    void add_rows(const Word* mines, std::int64_t rows) override {
        if (!refusal_) target_->add_rows(mines, rows);
    }

    void end() override {
        attempt([&] {
            target_->end();
            end_board();
        });
        settle_board();
    }

    std::optional<int> expect_same_size_boards(const Shape& shape) override {
        in_batches_ = wrote_last_ && writer_->spells_batches(shape);
        before_batches_ = context_.boards;
        return in_batches_ ? threads_ : 1;
    }

    void prepare(SameSizeBoards& boards) const override {
        if (in_batches_) writer_->spell_batch(boards, before_batches_ + boards.earlier);
    }

    void add_same_size_boards(const SameSizeBoards& boards) override {
        if (!in_batches_) {
            BoardSink::add_same_size_boards(boards);
            return;
        }
        out_.add_boards(boards.text);
        context_.boards += boards.count();
        seen_ += boards.count();
    }

    Output out_;
    WriteContext context_;
    const Format* asked_ = nullptr;
    const Format* incoming_ = nullptr;
    std::unique_ptr<FormatWriter> writer_;
    BoardCollector collector_{[this](const Board& board) { writer_->write(board); }};
    BoardSink* target_ = nullptr;
    evf::RunWriter run_;
    std::function<void(Cell)> hear_lost_start_;
    int threads_ = 0;
    bool failed_ = false;
    bool finished_ = false;

    // The callback of the input at hand.
    const OnRefusal* on_refusal_ = nullptr;
    std::optional<Error> refusal_;
    std::int64_t declared_ = 0;
    std::int64_t seen_ = 0;
    bool wrote_last_ = false;
    bool in_batches_ = false;
    std::int64_t before_batches_ = 0;
};

BoardWriter::BoardWriter(Write write, std::string_view format, Content content)
    : state_(std::make_unique<State>(std::move(write), format, content)) {}

BoardWriter::BoardWriter(BoardWriter&&) noexcept = default;
BoardWriter& BoardWriter::operator=(BoardWriter&&) noexcept = default;
BoardWriter::~BoardWriter() = default;

void BoardWriter::set_hear_lost_facts(HearLostFacts hear) {
    state_->set_hear_lost_facts(std::move(hear));
}

void BoardWriter::set_hear_lost_start(std::function<void(Cell start)> hear) {
    state_->set_hear_lost_start(std::move(hear));
}

void BoardWriter::set_threads(int threads) {
    state_->set_threads(thread_count(threads));
}

void BoardWriter::write(const Board& board) {
    state_->write(board);
}

void BoardWriter::copy(const Input& input) {
    state_->copy(input, {});
}

void BoardWriter::copy(const Input& input, const OnRefusal& on_refusal) {
    state_->copy(input, on_refusal);
}

void BoardWriter::write_game(const Replay& replay) {
    state_->write_game(replay);
}

void BoardWriter::flush() {
    state_->flush();
}

void BoardWriter::finish() {
    state_->finish();
}

bool BoardWriter::torn() const noexcept {
    return state_->torn();
}

std::string write_replay(const Replay& replay, std::string_view format) {
    const Format& found = find_format(format);
    check_writes_replays(found);
    Output unused({});
    return found.write_replay(replay, {unused, Content::kMines, found.name});
}

std::vector<std::string> lost_facts(const Replay& replay, std::string_view format) {
    check_writes_replays(find_format(format));
    std::vector<std::string> lost;
    BoardWriter writer([](std::string_view) {}, format);
    writer.set_hear_lost_facts([&](const std::vector<std::string>& names) { lost = names; });
    writer.write_game(replay);
    return lost;
}

std::string write_board(const Board& board, std::string_view format, Content content) {
    std::string bytes;
    BoardWriter writer([&](std::string_view part) { bytes += part; }, format, content);
    writer.write(board);
    writer.finish();
    return bytes;
}

}  // namespace sweepkit
