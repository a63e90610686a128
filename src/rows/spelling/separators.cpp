#include "rows/spelling/separators.h"

#include <algorithm>

#include "support/unicode.h"

namespace sweepkit {
namespace {

class Splitter {
  public:
    Splitter(std::string_view line, const Inside& inside, const Symbols& symbols,
             std::vector<Token>& tokens)
        : line_(line.substr(0, inside.end)),
          at_(inside.begin),
          symbols_(symbols),
          tokens_(tokens) {}

    /// Leaves out these characters at both ends.
    void trim(std::string_view margin) {
        at_ = std::min(line_.find_first_not_of(margin, at_), line_.size());
        line_ = line_.substr(0, std::max(at_, line_.find_last_not_of(margin) + 1));
    }

    void by_symbol(std::string_view gaps) {
        while (skip(gaps)) add(at_, at_ + symbols_.first_size(line_.substr(at_)));
    }

    void by_spaces() {
        while (skip(" \t")) add_field(std::min(line_.find_first_of(" \t", at_), line_.size()));
    }

    /// A delimiter within double quotes is a part of its cell, as a decimal comma may be.
    void by_delimiter(char delimiter) {
        // MATLAB ends each row with a semicolon.
        if (delimiter == ',')
            line_ = line_.substr(0, std::max(at_, line_.find_last_not_of(" ;") + 1));
        for (; at_ <= line_.size(); ++at_) {
            const bool is_quoted = line_.substr(at_).starts_with('"');
            const std::size_t from = is_quoted ? line_.find('"', at_ + 1) : at_;
            add_field(std::min(line_.find(delimiter, from), line_.size()));
        }
    }

    void by_bracket() {
        while (skip(" \t")) {
            const std::size_t end = line_[at_] == '[' ? line_.find(']', at_) : npos;
            if (end == npos) {
                add_stray(line_.size());
            } else {
                ++at_;
                add_field(end);
                ++at_;
            }
        }
    }

    /// What stands between two columns is no cell.
    void by_column(std::int64_t column, std::int64_t first, std::int64_t stride) {
        for (; at_ < line_.size(); ++column) {
            const std::size_t end = at_ + symbols_.first_size(line_.substr(at_));
            if (column >= first && (column - first) % stride == 0) {
                add(at_, end);
            } else if (line_[at_] != ' ') {
                add_stray(end);
            }
            at_ = end;
        }
    }

    void fit(std::int64_t width) {
        while (std::ssize(tokens_) > width && tokens_.back().symbol == symbols_.blank())
            tokens_.pop_back();
        while (std::ssize(tokens_) < width) add(line_.size(), line_.size());
    }

  private:
    /// Returns whether anything is left.
    bool skip(std::string_view gaps) {
        while (at_ < line_.size() && gaps.find(line_[at_]) != npos) ++at_;
        return at_ < line_.size();
    }

    void add(std::size_t begin, std::size_t end) {
        tokens_.push_back({static_cast<std::uint32_t>(begin), static_cast<std::uint32_t>(end),
                           symbols_.find(line_.substr(begin, end - begin))});
        at_ = end;
    }

    void add_field(std::size_t end) {
        const auto is_padding = [&](std::size_t at) {
            return line_[at] == ' ' || line_[at] == '\t' || line_[at] == '"' || line_[at] == '\'';
        };
        std::size_t last = end;
        while (at_ < last && is_padding(at_)) ++at_;
        while (at_ < last && is_padding(last - 1)) --last;
        add(at_, last);
        at_ = end;
    }

    void add_stray(std::size_t end) {
        add(at_, end);
        tokens_.back().symbol = kNoSymbol;
    }

    std::string_view line_;
    std::size_t at_;
    const Symbols& symbols_;
    std::vector<Token>& tokens_;
};

}  // namespace

void split(std::string_view line, const Inside& inside, const Separator& separator,
           const Symbols& symbols, std::vector<Token>& tokens) {
    using Kind = Separator::Kind;
    tokens.clear();
    Splitter splitter(line, inside, symbols, tokens);
    if (separator.kind == Kind::kNone || separator.kind == Kind::kSpaces) splitter.trim(" \t,;\"'");
    switch (separator.kind) {
        case Kind::kNone: splitter.by_symbol(""); break;
        case Kind::kSpaces: splitter.by_spaces(); break;
        case Kind::kDelimiter: splitter.by_delimiter(separator.delimiter); break;
        case Kind::kSpoilers: splitter.by_symbol(" \t|`>!<"); break;
        case Kind::kBrackets: splitter.by_bracket(); break;
        case Kind::kColumns:
            splitter.by_column(separator.counts_frame ? static_cast<std::int64_t>(inside.begin) : 0,
                               separator.first, separator.stride);
            break;
    }
    if (separator.width > 0) splitter.fit(separator.width);
}

}  // namespace sweepkit
