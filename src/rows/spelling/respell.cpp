// Rewrites rows in the plain spelling as they are read. Titles and headers pass as they are, so
// the plain readers remain the only judges of those, and of the lengths and hints of the rows.
#include <algorithm>
#include <memory>
#include <tuple>

#include "rows/spelling/like_rows.h"
#include "rows/spelling/row_finder.h"
#include "simd/kernels.h"
#include "support/message.h"

namespace sweepkit {
namespace {

class Respeller final : public TextFilter {
  public:
    /// With no `next_line`, it reads the source.
    Respeller(std::unique_ptr<Text> source, Spelling spelling, NextLine next_line)
        : source_(std::move(source)),
          spelling_(std::move(spelling)),
          reader_(*source_, spelling_.syntax, spelling_.symbols),
          next_line_(std::move(next_line)),
          finder_(spelling_, source_->input().name()) {
        learns_ = !next_line_ && LikeRows::suits(spelling_);
        if (!next_line_) next_line_ = [this](FoldedLine& line) { return reader_.next(line); };
        places_.add_stretch(0, source_->position(), 0);
        look_ahead();
    }

    std::size_t read(std::span<char> buffer, std::int64_t needed_from) override {
        places_.forget_before(needed_from);
        while (out_.size() - given_ < buffer.size() && !ended_) {
            out_begins_ += static_cast<std::int64_t>(given_);
            out_.erase(0, std::exchange(given_, 0));
            respell_line();
        }
        const std::size_t count = out_.copy(buffer.data(), buffer.size(), given_);
        given_ += count;
        return count;
    }

    [[nodiscard]] TextPlace place_of(std::int64_t offset) const override {
        return places_.at(offset);
    }

    [[nodiscard]] std::string source_of(char byte) const override {
        const std::string& written = written_[static_cast<unsigned char>(byte)];
        return written.empty() ? std::string(1, byte) : written;
    }

    void check_up_to(TextPlace where) const override {
        if (ended_ && fault_ &&
            std::tie(where.line, where.column) >= std::tie(fault_from_.line, fault_from_.column))
            throw Error(*fault_);
    }

  private:
    /// Keeps a fault in the text. One of another kind, such as a failed read, is thrown.
    template <class Step>
    bool attempt(Step step) {
        try {
            step();
            return true;
        } catch (const Error& error) {
            if (error.place().line == 0) throw;
            fault_ = error;
            return false;
        }
    }

    void look_ahead() {
        has_next_ = false;
        attempt([&] {
            if (learns_) keep_next_as_written();
            has_next_ = next_line_(next_);
        });
    }

    /// A short text does not pay for the learning, and a line that is too long goes without.
    void keep_next_as_written() {
        constexpr std::int64_t kBytesBeforeLearning = 1 << 10;
        constexpr std::size_t kLongestKept = 1 << 24;
        std::swap(line_written_, next_written_);
        next_written_.clear();
        if (offset() < kBytesBeforeLearning || source_->position().column != 1) return;
        for (std::size_t wanted = 256; wanted < kLongestKept && next_written_.empty();
             wanted *= 4) {
            const std::string_view ahead = source_->peek(wanted).substr(0, wanted);
            next_written_ = ahead.substr(0, ahead.find('\n') + 1);
            if (ahead.size() < wanted) break;
        }
        // A CR alone ends a line too.
        if (next_written_.find('\r') < next_written_.size() - 2) next_written_.clear();
    }

    /// Learns from the row that has just been written, and goes on to the next if that is like it.
    void begin_like_rows(std::string_view cells) {
        std::vector<std::int64_t> columns;
        std::size_t cursor = 0;
        for (const Token& token : finder_.tokens())
            columns.push_back(line_.places.at(token.begin, cursor).column);
        columns.push_back(
            line_.places.at(static_cast<std::int64_t>(finder_.inside().end), cursor).column);
        if (!like_rows_) like_rows_ = std::make_unique<LikeRows>();
        like_rows_->learn(line_written_, columns, cells);
        const std::size_t size = next_written_.size();
        next_written_.append(kByteSlack, '\0');
        if (has_next_ && cells.size() == like_rows_->cells().size() && finder_.has_room_for_row() &&
            like_rows_->read(std::string_view(next_written_).substr(0, size)) > 0)
            like_line_ = next_.places.at(0).line;
        next_written_.resize(size);
    }

    void write_like_row() {
        finder_.pass_row();
        like_rows_->add_places(*std::exchange(like_line_, std::nullopt), offset(), places_);
        out_.append(like_rows_->cells()).push_back('\n');
        std::size_t size = 0;
        has_next_ = attempt([&] {
            if (finder_.has_room_for_row())
                size = like_rows_->read(source_->peek(like_rows_->longest_line()));
        });
        if (!has_next_) return;
        if (size == 0) {
            look_ahead();
            return;
        }
        like_line_ = source_->position().line;
        source_->skip(static_cast<std::int64_t>(size), 1);
    }

    /// A fault waits until the readers come to it, as the boards before it are whole. They stop at
    /// the control character that stands for it.
    void respell_line() {
        if (like_line_) {
            write_like_row();
            return;
        }
        if (has_next_) {
            std::swap(line_, next_);
            look_ahead();
            if (attempt([&] { write_line(); })) return;
        }
        ended_ = true;
        const TextPlace where =
            fault_ ? TextPlace{fault_->place().line, fault_->place().column} : next_.places.at(0);
        // With no row to go by, the readers may find fault with the header.
        fault_from_ = had_row_ ? where : TextPlace();
        places_.add_stretch(offset(), where, 0);
        if (fault_) out_ += '\1';
    }

    [[nodiscard]] std::int64_t offset() const { return out_begins_ + std::ssize(out_); }

    void put(char byte, TextPlace where) {
        places_.add(offset(), where);
        out_ += byte;
    }

    void write_as_it_is(const FoldedLine& line) {
        std::size_t cursor = 0;
        for (std::int64_t at = 0; at <= std::ssize(line.text); ++at)
            put(at < std::ssize(line.text) ? line.text[at] : '\n', line.places.at(at, cursor));
    }

    void write_line() {
        // Before a fault in the next line, this one stands in for it, so as not to seem the last.
        const FoldedLine* const stand_in = fault_ ? &line_ : nullptr;
        switch (finder_.take(line_, has_next_ ? &next_ : stand_in)) {
            case RowFinder::Role::kRow: write_row(); break;
            case RowFinder::Role::kAsItIs: write_as_it_is(line_); break;
            case RowFinder::Role::kFrame: break;
            case RowFinder::Role::kEndOfBoard:
                // A comment ends a board, whatever the readers make of empty lines.
                for (const char byte : std::string_view("# end\n"))
                    put(byte, line_.places.at(std::ssize(line_.text)));
        }
    }

    void write_row() {
        const std::vector<Token>& tokens = finder_.tokens();
        for (const Token& token : tokens) {
            if (spelling_.alphabet[token.symbol] != 0) continue;
            // Where the spelling was chosen within a board, this is the next one's size.
            if (!spelling_.frame.is_of_later_rows || !is_like_header(line_.text)) fail_on(token);
            write_as_it_is(line_);
            return;
        }
        if (const std::optional<FoldedLine> size = finder_.take_size()) write_as_it_is(*size);
        had_row_ = true;
        std::size_t cursor = 0;
        const TextPlace first = line_.places.at(tokens[0].begin);
        const bool are_adjacent =
            spelling_.separator.kind == Separator::Kind::kNone && !line_.in_list() &&
            line_.places.at(tokens.back().begin).column - first.column + 1 == std::ssize(tokens);
        if (are_adjacent) places_.add_stretch(offset(), first, 1);
        for (const Token& token : tokens) {
            const char cell = spelling_.alphabet[token.symbol];
            if (!are_adjacent) places_.add(offset(), line_.places.at(token.begin, cursor));
            out_ += cell;
            if (std::string& written = written_[cell]; written.empty())
                written = line_.text_of(token);
        }
        if (!line_written_.empty())
            begin_like_rows(std::string_view(out_).substr(out_.size() - tokens.size()));
        put('\n', line_.places.at(static_cast<std::int64_t>(finder_.inside().end), cursor));
    }

    [[noreturn]] void fail_on(const Token& token) const {
        const TextPlace where = line_.places.at(token.begin);
        const std::string_view text = line_.text_of(token);
        const Code expected = spelling_.syntax.rows_of == RowsOf::kPosition
                                  ? Code::kPositionGridCell
                                  : Code::kAnyCell;
        if (trimmed(text).empty()) source_->fail(where, message(Code::kEmptyCell, expected));
        source_->fail(where, message(Code::kUnexpected, describe_text(text),
                                     text == "..." ? Code::kNoEllipsis : expected));
    }

    std::unique_ptr<Text> source_;
    Spelling spelling_;
    LineReader reader_;
    NextLine next_line_;
    RowFinder finder_;
    FoldedLine line_;
    FoldedLine next_;
    bool has_next_ = false;
    bool had_row_ = false;

    bool learns_ = false;
    std::unique_ptr<LikeRows> like_rows_;
    std::string line_written_;  // Each is empty where there is nothing to learn from it.
    std::string next_written_;
    std::optional<std::int64_t> like_line_;  // That of the like row that is next, if one is.

    std::array<std::string, 256> written_;  // The first symbol that each plain cell stood for.
    std::string out_;
    std::size_t given_ = 0;
    std::int64_t out_begins_ = 0;
    PlaceMap places_;
    bool ended_ = false;
    std::optional<Error> fault_;
    TextPlace fault_from_;
};

}  // namespace

void respell(Text& text, const Spelling& spelling, const NextLine& next_line) {
    text.filter([&](std::unique_ptr<Text> source) {
        return std::make_unique<Respeller>(std::move(source), spelling, next_line);
    });
}

}  // namespace sweepkit
