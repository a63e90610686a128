// Rewrites rows in the plain spelling as they are read. Titles and headers pass as they are, so
// the plain readers remain the only judges of those, and of the lengths and hints of the rows.
#include <algorithm>
#include <memory>
#include <tuple>

#include "rows/spelling/sample.h"
#include "rows/spelling/spoilt_rows.h"
#include "support/lists.h"
#include "support/message.h"
#include "support/unicode.h"

namespace sweepkit {
namespace {

using Kind = FoldedLine::Kind;

class Respeller final : public TextFilter {
  public:
    Respeller(std::unique_ptr<Text> source, Spelling spelling)
        : source_(std::move(source)),
          spelling_(std::move(spelling)),
          frame_(spelling_.frame),
          lines_(*source_, frame_.lists) {
        places_.add_stretch(0, source_->position(), 0);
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
        if (fault_ &&
            std::tie(where.line, where.column) >= std::tie(fault_from_.line, fault_from_.column))
            throw Error(*fault_);
    }

  private:
    /// A fault waits until the readers come to it, as the boards before it are whole. They stop at
    /// the control character that stands for it.
    void respell_line() {
        try {
            cursor_ = 0;
            ended_ = !lines_.next(line_);
            ended_ ? places_.add_stretch(offset(), source_->position(), 0) : write_line();
        } catch (const Cancelled&) {
            throw;
        } catch (const Error& error) {
            if (error.place().line == 0) throw;
            fault_ = error;
            const TextPlace where{error.place().line, error.place().column};
            // With no row to go by, the readers may find fault with the header.
            fault_from_ = had_any_row_ ? where : TextPlace();
            places_.add_stretch(offset(), where, 0);
            out_ += '\1';
            ended_ = true;
        }
    }

    [[nodiscard]] std::int64_t offset() const { return out_begins_ + std::ssize(out_); }

    void put(char byte, std::size_t from) {
        places_.add(offset(), line_.places.at(static_cast<std::int64_t>(from), cursor_));
        out_ += byte;
    }

    void write_as_it_is() {
        for (std::size_t at = 0; at < line_.text.size(); ++at) put(line_.text[at], at);
        put('\n', line_.text.size());
    }

    /// A comment ends a board, whatever the readers make of empty lines.
    void end_board() {
        for (const char byte : std::string_view("# end\n")) put(byte, line_.text.size());
        forget_board();
    }

    void forget_board() {
        rows_ = named_cols_ = rules_ = 0;
        had_heading_ = false;
    }

    void write_line() {
        const std::string_view text = line_.text;
        const bool is_prompt =
            frame_.lists != Lists::kNone && !line_.in_list() && text.starts_with(">>>");
        if (line_.kind == Kind::kEndOfList || is_prompt) {
            end_board();
            return;
        }
        if (line_.kind == Kind::kHeader || (spelling_.lists_mines && line_.in_list())) {
            write_as_it_is();
            return;
        }
        if (skip_gap_in_labels() || skip_heading()) return;
        const Inside inside = spelling_.split(text, tokens_);
        const bool in_alphabet =
            lists::all_of(tokens_, [&](const Token& token) { return cell_of(token) != 0; });
        if (skip_rule(in_alphabet)) return;

        const bool outside_lists = frame_.lists != Lists::kNone && !line_.in_list();
        const bool is_marked = line_.in_list() || inside.label || inside.after_bar;
        const bool is_empty = text.find_first_not_of(kGaps) == npos && !is_blank_row(is_marked);
        if (is_empty || is_header(inside, in_alphabet)) {
            if (rows_ > 0) forget_board();
            if (!is_empty)
                passes_for_row_ = spelling_.marks_rows() &&
                                  std::ssize(trimmed(text)) == spelling_.width &&
                                  fields_of(text).size() == 1;
            write_as_it_is();
            return;
        }
        if (!outside_lists && in_alphabet && !tokens_.empty()) {
            write_row(inside);
            return;
        }
        if (!outside_lists && (line_.in_list() || inside.after_bar ||
                               is_spoilt_row(line_, tokens_, spelling_, rows_ > 0)))
            fail_on_symbol(*source_, line_, tokens_, spelling_);
        if (outside_lists && is_mostly_cells(text, spelling_.symbols))
            source_->fail(line_.places.at(0), message("row-outside-list"));
        forget_board();
        write_as_it_is();
    }

    [[nodiscard]] char cell_of(const Token& token) const {
        return spelling_.alphabet.cells[token.symbol];
    }

    /// An empty line ends a board with labels only if they do not count on after it.
    bool skip_gap_in_labels() {
        if (!frame_.first_label || rows_ == 0) return false;
        const bool after_gap =
            std::exchange(after_gap_, line_.text.find_first_not_of(kGaps) == npos);
        if (after_gap_ || !after_gap) return after_gap_;
        const std::optional<AxisLabel> label = inside_of(line_.text, frame_).label;
        if (!label || label->value != frame_.first_label->value + frame_.label_step * rows_) {
            put('\n', 0);
            forget_board();
        }
        return false;
    }

    bool skip_heading() {
        if (is_footer(line_.text) || lists::count(frame_.captions, line_.text) > 0) return true;
        if (!frame_.heading) return false;
        // Rows with labels have more fields than the heading, which may then be under them too.
        const bool is_due = rows_ == 0 && !had_heading_;
        if (!is_due && !frame_.first_label) return false;
        const bool found = line_.text == *frame_.heading ||
                           (is_due && had_any_heading_ && column_labels_in(line_.text).size() > 2);
        if (found && is_due) named_cols_ = std::ssize(column_labels_in(line_.text));
        had_heading_ |= found;
        had_any_heading_ |= found;
        return found;
    }

    bool skip_rule(bool in_alphabet) {
        if (!looks_like_rule(line_.text, frame_) || spelling_.symbols.has_own(line_.text))
            return false;
        if (spelling_.alphabet.has_dashes) {
            const auto dashes =
                std::count_if(tokens_.begin(), tokens_.end(),
                              [](const Token& token) { return token.symbol == kDash; });
            const bool has_bars = line_.text.find('|') != npos;
            const bool as_wide =
                std::ssize(tokens_) == spelling_.width && 2 * dashes > spelling_.width;
            if ((as_wide && has_bars == frame_.bars) ||
                (!frame_.rules && (rows_ > 0 || in_alphabet)))
                return false;
        }
        if (rows_ > 0 && ++rules_ == 2) end_board();  // One box has ended and the next begun.
        return true;
    }

    [[nodiscard]] bool is_blank_row(bool is_marked) const {
        if (!spelling_.has_blank_cells()) return false;
        if (frame_.marks_rows()) return is_marked;
        std::vector<Token> written;
        BlankCells blanks = spelling_.blanks;
        blanks.count = 0;
        split(line_.text, {0, line_.text.size()}, spelling_.separator, spelling_.symbols, blanks,
              written);
        return !line_.text.empty() && std::ssize(written) == spelling_.width;
    }

    [[nodiscard]] bool has_due_label(const Inside& inside) const {
        return inside.label && inside.label->is(*frame_.first_label, frame_.label_step * rows_);
    }

    [[nodiscard]] bool is_header(const Inside& inside, bool in_alphabet) const {
        if (line_.in_list() || !is_like_header(line_.text)) return false;
        if (line_.places.at(0).line <= spelling_.header_ends) return true;
        if (spelling_.separator.decimal_commas && line_.text.find(',') != npos) return false;
        if (frame_.first_label)
            return rows_ == 0 && (!has_due_label(inside) || std::ssize(tokens_) != spelling_.width);
        if (frame_.marks_rows() || !in_alphabet) return true;
        // A later board's size, whose digits must not be taken for symbols.
        return spelling_.header_ends > 0 && !spelling_.has_blank_cells() &&
               std::ssize(tokens_) != spelling_.width &&
               lists::all_of(tokens_, [](const Token& token) { return token.symbol <= kNine; });
    }

    void write_row(const Inside& inside) {
        const std::string_view text = line_.text;
        if (frame_.first_label && !has_due_label(inside))
            source_->fail(line_.places.at(0), message("wrong-label", rows_));
        if (named_cols_ > std::ssize(tokens_) && frame_.first_label)
            source_->fail(line_.places.at(std::ssize(text)),
                          message("row-length", tokens_.size(), named_cols_));
        if (rules_ > 0 && !frame_.bars) source_->fail(line_.places.at(0), message("rule-in-board"));
        if (passes_for_row_) source_->fail(line_.places.at(0), message("number-above-frame"));
        rules_ = 0;
        ++rows_;
        had_any_row_ = true;

        // Where a row could be a header or come from a spreadsheet, its gaps tell the readers so.
        const bool as_written = !spelling_.marks_rows() && !spelling_.has_blank_cells();
        const bool keeps_gaps = as_written || spelling_.separator == kJoined;
        std::size_t at = as_written ? 0 : tokens_.front().begin;
        const auto put_gaps = [&](std::size_t end) {
            for (; keeps_gaps && at < end; ++at)
                put(text[at] == '\'' || text[at] == '|' ? ' ' : text[at], at);
        };
        for (const Token& token : tokens_) {
            put_gaps(token.begin);
            put(cell_of(token), token.begin);
            at = token.end;
            if (std::string& written = written_[cell_of(token)]; written.empty())
                written = line_.text_of(token);
        }
        if (as_written) put_gaps(text.size());
        put('\n', as_written ? text.size() : inside.end);
    }

    std::unique_ptr<Text> source_;
    Spelling spelling_;
    const Frame& frame_;
    LineReader lines_;
    FoldedLine line_;
    std::size_t cursor_ = 0;  // In its places.
    std::vector<Token> tokens_;

    // Of the board at hand.
    std::int64_t rows_ = 0;
    int rules_ = 0;  // Since its last row.
    bool had_heading_ = false;
    bool after_gap_ = false;
    std::int64_t named_cols_ = 0;  // By its heading.
    bool passes_for_row_ = false;  // The last number outside the frame.

    bool had_any_heading_ = false;
    bool had_any_row_ = false;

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

void respell(Text& text, const Spelling& spelling) {
    if (spelling.question) throw Error(*spelling.question);
    text.filter([&](std::unique_ptr<Text> source) {
        return std::make_unique<Respeller>(std::move(source), spelling);
    });
}

}  // namespace sweepkit
