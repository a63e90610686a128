// From an input to its format. docs/detection.md has the rules.
#include <algorithm>
#include <string>
#include <utility>

#include "formats/documents.h"
#include "formats/format.h"
#include "rows/lines.h"
#include "rows/size_line.h"
#include "rows/spelling/spelling.h"
#include "rows/titles.h"
#include "support/message.h"

namespace sweepkit {
namespace {

bool at_header(Text& text) {
    return at_count_over_size(text) || at_size_line(text);
}

/// The start of a text as an input of its own, to try readers on.
class Trial {
  public:
    explicit Trial(Text& text)
        : whole_(text.peek(kSize + 1).size() <= kSize),
          head_(Input::bytes(std::string(text.peek(kSize).substr(0, kSize)))
                    .set_options(text.input().options())) {}

    /// Whether it reads as it stands, as far as it goes, or is a damaged link or `.mine` file. So
    /// a title or a comment that looks like a row cannot change how a plain input is read.
    bool needs_no_respelling(const Spelling& spelling, const Format* forced) {
        head_.set_format(forced != nullptr ? forced->name : "");
        Text text(head_);
        const Format* format = forced;
        try {
            const Preamble preamble{skip_titles(text)};
            if (text.at_end()) return false;
            for (const Format* some : all_formats()) {
                const bool is_tried = format == nullptr && some->stage >= Stage::kPastTitles &&
                                      some->recognises != nullptr;
                if (is_tried && some->recognises(text, preamble)) format = some;
            }
            if (format == nullptr) return false;
            const bool of_rows = format->stage == Stage::kRespelled;
            if (!of_rows && !format->resembles_rows) return true;
            if (of_rows && spelling.passes_for_plain) return false;
            // Only a header that the rows bear out can show that blanks are spacing.
            if (of_rows && spelling.may_have_blanks() && !at_header(text)) return false;
            NoSink nowhere;
            format->read(text, nowhere);
            return true;
        } catch (const Error& error) {
            return format != nullptr && !whole_ && text.at_end() && error.code() != "title-alone";
        }
    }

  private:
    /// Enough that the readers do not see the end from the start.
    static constexpr std::size_t kSize = 3 * Lines::kLookahead;

    bool whole_;
    Input head_;
};

/// Takes an input through the stages, each once.
class Preparation {
  public:
    explicit Preparation(Text& text) : text_(text) {}

    /// `forced` is the input's format, if it has been given one.
    void reach(Stage stage, const Format* forced = nullptr) {
        if (stage >= Stage::kText) text_.decode();
        if (stage < Stage::kPastTitles || std::exchange(past_titles_, true)) return;
        const std::optional<Spelling> spelling =
            recognise_spelling(text_, RowsOf::kBoards, Lines::kLookahead);
        if (spelling && !Trial(text_).needs_no_respelling(*spelling, forced)) {
            preamble_.in_lists = spelling->frame.lists != Lists::kNone;
            preamble_.has_hash_mines = spelling->alphabet.has_hash_mines;
            if (forced == nullptr || can_read_respelled(*forced)) respell(text_, *spelling);
        }
        preamble_.title = skip_titles(text_);
        if (text_.at_end()) text_.fail(message("empty-input", Phrase("a-board")));
    }

    [[nodiscard]] const Preamble& preamble() const { return preamble_; }

    [[nodiscard]] bool rules_out(const Format& format) const {
        return text_.is_filtered() && !can_read_respelled(format);
    }

  private:
    /// Respelled text is plain rows, though it may look like more.
    [[nodiscard]] bool can_read_respelled(const Format& format) const {
        return format.stage == Stage::kRespelled || (format.name == "json" && preamble_.in_lists);
    }

    Text& text_;
    bool past_titles_ = false;
    Preamble preamble_;
};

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

const Format* open_format_by(Stage last, Text& text) {
    Preparation preparation(text);
    if (const std::string& forced = text.input().format(); !forced.empty()) {
        const Format& named = find_format(forced);
        const Format& format = named.dialect_of.empty() ? named : find_format(named.dialect_of);
        preparation.reach(std::min(format.stage, last), &format);
        return &format;
    }
    bool past_binary = false;
    for (const Format* format : all_formats()) {
        if (format->recognises == nullptr || format->stage > last) continue;
        if (format->stage > Stage::kBytes && !std::exchange(past_binary, true)) refuse_binary(text);
        preparation.reach(format->stage);
        if (!preparation.rules_out(*format) && format->recognises(text, preparation.preamble()) &&
            !is_damaged_mbf(*format, text))
            return format;
    }
    return nullptr;
}

}  // namespace

const Format& open_format_of_any_file(Text& text) {
    return *open_format_by(Stage::kRespelled, text);  // The last format recognises anything.
}

const Format& open_format(Text& text) {
    pass_over_if_no_board(text);
    return open_format_of_any_file(text);
}

const Format* open_early_format(Text& text) {
    return open_format_by(Stage::kText, text);
}

}  // namespace sweepkit
