// From an input to its format.
//
// The first format that fits is taken. It takes damaged input too, so that the message is its own.
// The tests on text look at the first 16 KiB.
//
// - `screenshot`: it begins as a PNG, JPEG, WebP, GIF or BMP does
// - `mbf`: the bytes are a whole, valid MBF
// - `rmv`, `mvf`, `avf`, `evfs`, `evf`: it begins as that replay format does. Other binary data is
//   an error.
// - `rawvf`: `RawVF_Version`, or `Width:` and then `Board:`, comes before any row
// - `tatham`: the first line is a game ID or its link, or begins a save file
// - `puzzlink`: the first line has `?mines/`
// - `board`: its signature, `[real]` or `[view]` comes before any row
// - `json`: the rows are in lists
// - `link`: the line has `b=` or `analysis=`, or is a web address
// - `mine`: the line is `WIDTHxHEIGHTxMINES`
// - `mbf-hex`: the line is pairs of hex digits
// - `uva`: the title is `Field #n:`; or a grid under a size line has another size straight after
//   it, or the input ends in `0 0`. In a pipe or with other symbols, that ending must come within 4
//   MiB.
// - `kickstart`: two lines of one number each stand over a row of symbols
// - `underscore`: a count stands over rows of `_` and `*`, or the input is whole 9x9 boards of them
// - `abc075b`: `#` is the mine
// - `grid`: the first row that is not all zeros, or the next, has symbols; or the mines are listed
// - `matrix`: nothing else is
#include <algorithm>
#include <string>
#include <utility>

#include "formats/documents.h"
#include "formats/format.h"
#include "rows/lines.h"
#include "rows/spelling/spelling.h"
#include "rows/titles.h"
#include "support/message.h"

namespace sweepkit {
namespace {

const Format* forced_format(const Input& input) {
    if (input.format().empty()) return nullptr;
    const Format& named = find_format(input.format());
    return named.dialect_of.empty() ? &named : &find_format(named.dialect_of);
}

/// Respelled text is plain rows, though it may look like more.
bool can_read_respelled(const Format& format, const Preamble& preamble) {
    return format.stage == Stage::kRespelled || (format.name == "json" && preamble.in_lists);
}

Preamble preamble_of(const Spelling& spelling) {
    return {.in_lists = spelling.syntax.lists != Lists::kNone,
            .has_hash_mines = spelling.alphabet[kHash] == '*' && spelling.alphabet[kStar] == 0};
}

/// Takes the titles. Returns the format that is forced, or else the first that knows the rest.
const Format& format_past_titles(Text& text, Preamble preamble) {
    preamble.title = skip_titles(text);
    if (text.at_end()) text.fail(message(Code::kEmptyInput, Code::kABoard));
    if (const Format* const forced = forced_format(text.input())) return *forced;
    const std::span<const Format* const> formats = all_formats();
    // The last format recognises anything.
    return **std::find_if(formats.begin(), formats.end(), [&](const Format* format) {
        return format->stage >= Stage::kPastTitles && format->recognises != nullptr &&
               (!text.is_filtered() || can_read_respelled(*format, preamble)) &&
               format->recognises(text, preamble);
    });
}

/// Keeps the first board, as far as it is read.
class FirstBoard final : public BoardSink {
  public:
    explicit FirstBoard(Reading& reading) : reading_(reading) {}

    void begin(const Shape& shape) override {
        if (!has_ended_) reading_.cols = shape.cols;
    }
    void add_rows(const Word* mines, std::int64_t rows) override {
        if (has_ended_) return;
        reading_.rows += rows;
        reading_.content.append(reinterpret_cast<const char*>(mines),
                                rows * words_for(reading_.cols) * sizeof(Word));
    }
    void end() override { has_ended_ = true; }

  private:
    Reading& reading_;
    bool has_ended_ = false;
};

void try_reading_boards(Text& text, const Spelling& spelling, Reading& reading) {
    FirstBoard sink(reading);
    format_past_titles(text, preamble_of(spelling)).read(text, sink);
}

/// What the plain readers make of the start of a text as it stands.
class PlainTrial {
  public:
    explicit PlainTrial(Text& text)
        : is_whole_(text.peek(kSize + 1).size() <= kSize),
          head_(Input::bytes(std::string(text.peek(kSize).substr(0, kSize)))
                    .set_options(text.input().options())
                    .set_format(text.input().format())),
          text_(head_) {
        try {
            format_ = &format_past_titles(text_, {});
            is_hex_ = format_->name == "mbf-hex";
        } catch (const Error&) {
            format_ = nullptr;
        }
    }

    /// Whether it is in a format that has no spellings. A damaged link or `.mine` file still is.
    bool is_not_of_rows() {
        return format_ != nullptr && format_->stage != Stage::kRespelled &&
               (!format_->resembles_rows || reads());
    }

    /// Whether it is hex text, whose reader has the better words for a fault.
    [[nodiscard]] bool is_hex() const { return is_hex_; }

    /// Whether it reads as far as it goes.
    bool reads() {
        if (format_ == nullptr) return false;
        try {
            NoSink nowhere;
            std::exchange(format_, nullptr)->read(text_, nowhere);
            return true;
        } catch (const Error& error) {
            return !is_whole_ && text_.at_end() && error.code() != "title-alone";
        }
    }

  private:
    /// Enough that the readers do not see the end from the start.
    static constexpr std::size_t kSize = 3 * Lines::kLookahead;

    bool is_whole_;
    Input head_;
    Text text_;
    const Format* format_ = nullptr;
    bool is_hex_ = false;
};

/// Makes the rows plain, if they are in another spelling.
Preamble respell_boards(Text& text) {
    if (is_surely_plain(text)) return {};
    PlainTrial trial(text);
    if (trial.is_not_of_rows()) return {};
    const auto [spelling, is_plain, fails, may_be_plain] =
        choose_spelling(text, RowsOf::kBoards, try_reading_boards);
    if (is_plain || (fails && trial.is_hex()) ||
        (may_be_plain && !text.input().options().has_symbols() && trial.reads()))
        return {};
    const Preamble preamble = preamble_of(spelling);
    const Format* const forced = forced_format(text.input());
    if (forced == nullptr || can_read_respelled(*forced, preamble)) respell(text, spelling);
    return preamble;
}

/// AVF and EVF have no signature, so the header of an MBF can pass for theirs. Its length tells
/// more, unless the replay reads to its end. Only EVFS takes what it reads, and it never has that
/// length.
bool is_damaged_mbf(const Format& claimant, Text& text) {
    if (claimant.stage != Stage::kBytes || claimant.read_replays == nullptr ||
        !has_mbf_length(text))
        return false;
    try {
        claimant.read_replays(text, [](const Replay&) {});
        return false;
    } catch (const Cancelled&) {
        throw;
    } catch (const Error&) {
        return true;
    }
}

}  // namespace

const Format* open_early_format(Text& text) {
    if (const Format* const forced = forced_format(text.input())) {
        if (forced->stage >= Stage::kText) text.decode();
        if (!forced->mine_symbol.empty() && text.input().options().mine_symbol.empty()) {
            ReadOptions options = text.input().options();
            options.mine_symbol = forced->mine_symbol;
            text.set_options(std::move(options));
        }
        return forced;
    }
    refuse_other_kind_of_file(text);
    for (const Stage stage : {Stage::kBytes, Stage::kText}) {
        if (stage == Stage::kText) {
            refuse_binary(text);
            text.decode();
        }
        for (const Format* format : all_formats()) {
            if (format->stage == stage && format->recognises != nullptr &&
                format->recognises(text, {}) && !is_damaged_mbf(*format, text))
                return format;
        }
    }
    return nullptr;
}

const Format& open_format_of_any_file(Text& text) {
    const Format* const early = open_early_format(text);
    if (early != nullptr && early->stage < Stage::kPastTitles) return *early;
    return format_past_titles(text, respell_boards(text));
}

const Format& open_format(Text& text) {
    pass_over_if_no_board(text);
    return open_format_of_any_file(text);
}

}  // namespace sweepkit
