#include "rows/spelling/separators.h"

#include <algorithm>
#include <array>

#include "support/digits.h"
#include "support/lists.h"
#include "support/unicode.h"

namespace sweepkit {
namespace {

constexpr std::size_t kLongestCell = 64;

class Splitter {
  public:
    Splitter(std::string_view line, const Inside& inside, const Separator& separator,
             const Symbols& symbols, std::vector<Token>& tokens)
        : line_(line.substr(0, inside.end)),
          begin_(inside.begin),
          decimal_commas_(separator.decimal_commas),
          symbols_(symbols),
          tokens_(tokens) {
        for (const unsigned char gap : separator.gaps) gaps_[gap] = true;
    }

    void by_symbol() {
        for (std::size_t at = begin_; at < line_.size();)
            at = is_gap(at) ? at + 1 : add(at, at + symbols_.first_size(line_.substr(at)));
    }

    void by_gaps() {
        for (std::size_t at = begin_; at < line_.size();)
            at = is_gap(at) ? at + 1 : add(at, next_gap(at));
    }

    void by_delimiter() {
        for (std::size_t at = begin_; at <= line_.size();) {
            const std::size_t end = next_gap(at);
            add_trimmed(at, end);
            at = end + 1;
        }
    }

    void by_bracket() {
        for (std::size_t at = begin_; at < line_.size();) {
            const std::size_t end =
                line_[at] == '[' ? line_.substr(0, at + kLongestCell).find(']', at) : npos;
            if (end != npos) add_trimmed(at + 1, end);
            if (end == npos && !is_gap(at)) add_stray(at, at + first_char(line_.substr(at)).size);
            at = end != npos ? end + 1 : at + first_char(line_.substr(at)).size;
        }
    }

    /// Columns count from the bar before them, or else from the start of the line. What stands
    /// between two of them is no symbol.
    void by_column(bool after_bar, const BlankCells& blanks) {
        auto column = static_cast<std::int64_t>(after_bar ? 0 : begin_);
        for (std::size_t at = begin_; at < line_.size(); ++column) {
            const std::size_t end = at + symbols_.first_size(line_.substr(at));
            const bool is_cell =
                column >= blanks.first && (column - blanks.first) % blanks.stride == 0;
            if (is_cell) add(at, end);
            if (!is_cell && !is_gap(at)) add_stray(at, end);
            at = end;
        }
    }

    void fit(std::int64_t margin, std::int64_t count) {
        const auto is_blank = [&](const Token& token) {
            return token.symbol == symbols_.find(" ");
        };
        const auto cells = std::find_if_not(tokens_.begin(), tokens_.end(), is_blank);
        tokens_.erase(tokens_.begin(),
                      tokens_.begin() + std::min<std::int64_t>(margin, cells - tokens_.begin()));
        if (count == 0) return;
        while (std::ssize(tokens_) > count && is_blank(tokens_.back())) tokens_.pop_back();
        while (std::ssize(tokens_) < count) add(line_.size(), line_.size());
    }

  private:
    [[nodiscard]] bool is_gap(std::size_t at) const {
        return gaps_[static_cast<unsigned char>(line_[at])] &&
               !(decimal_commas_ && is_decimal_comma(line_, at));
    }

    [[nodiscard]] std::size_t next_gap(std::size_t at) const {
        while (at < line_.size() && !is_gap(at)) ++at;
        return at;
    }

    std::size_t add(std::size_t begin, std::size_t end) {
        tokens_.push_back({static_cast<std::uint32_t>(begin), static_cast<std::uint32_t>(end),
                           symbols_.find(line_.substr(begin, end - begin))});
        return end;
    }

    void add_trimmed(std::size_t begin, std::size_t end) {
        const std::string_view field = line_.substr(begin, end - begin);
        const std::size_t first = field.find_first_not_of(" \"'");
        first == npos ? add(end, end)
                      : add(begin + first, begin + field.find_last_not_of(" \"'") + 1);
    }

    void add_stray(std::size_t begin, std::size_t end) {
        add(begin, end);
        tokens_.back().symbol = kNoSymbol;
    }

    std::string_view line_;
    std::size_t begin_;
    bool decimal_commas_;
    std::array<bool, 256> gaps_{};
    const Symbols& symbols_;
    std::vector<Token>& tokens_;
};

}  // namespace

void split(std::string_view line, const Inside& inside, const Separator& separator,
           const Symbols& symbols, const BlankCells& blanks, std::vector<Token>& tokens) {
    tokens.clear();
    Splitter splitter(line, inside, separator, symbols, tokens);
    switch (separator.split) {
        case Separator::Split::kBySymbol: splitter.by_symbol(); break;
        case Separator::Split::kByGaps: splitter.by_gaps(); break;
        case Separator::Split::kByBracket: splitter.by_bracket(); break;
        case Separator::Split::kByDelimiter:
            splitter.by_delimiter();
            splitter.fit(blanks.first, blanks.count);
            break;
        case Separator::Split::kByColumn:
            splitter.by_column(inside.after_bar, blanks);
            splitter.fit(0, blanks.count);
            break;
    }
}

bool has_decimal_commas(std::string_view line) {
    bool in_number = false;
    bool other_gap = false;
    const std::size_t last = line.find_last_not_of(kGaps);
    for (std::size_t at = line.find_first_not_of(kGaps); last != npos && at < last;) {
        const std::size_t gap = std::min(line.find_first_of(kGaps, at), last);
        at = line.find_first_not_of(kGaps, gap);
        const std::string_view run = line.substr(gap, at - gap);
        if (run.empty()) break;
        in_number |= is_decimal_comma(line, gap);
        other_gap |= run.find(',') == npos || run.find("\",\"") != npos;
    }
    return in_number && other_gap;
}

bool has_spoilers(std::string_view line) {
    if (line.find(">!") != npos && line.find("!<") != npos) return true;
    int bars = 0;
    for (std::size_t at = line.find('|'); at != npos; at = line.find('|', at + 2), bars += 2) {
        if (line.substr(at, 2) != "||") return false;
    }
    return bars >= 4;
}

bool has_bracketed_cells(std::string_view line) {
    const bool has_two = line.find("][") != npos || line.find("] [") != npos;
    return has_two && line.ends_with(']') && line.find_first_of(",=") == npos &&
           line.find("[[") == npos;
}

}  // namespace sweepkit
