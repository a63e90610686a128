#include "report/fields.h"

#include <algorithm>
#include <array>
#include <functional>
#include <type_traits>

#include "formats/format.h"
#include "replay/facts.h"
#include "replay/figures.h"
#include "report/results.h"
#include "report/reviews.h"
#include "support/deadline.h"
#include "support/lists.h"
#include "support/message.h"
#include "sweepkit/render/show.h"
#include "sweepkit/replay/fingerprints.h"

namespace sweepkit {
namespace {

template <class T>
constexpr std::string_view kTypeName = "text";
template <>
constexpr std::string_view kTypeName<bool> = "flag";
template <std::integral T>
constexpr std::string_view kTypeName<T> = "whole";
template <>
constexpr std::string_view kTypeName<double> = "real";
template <class T>
constexpr std::string_view kTypeName<std::optional<T>> = kTypeName<T>;
template <>
constexpr std::string_view kTypeName<std::vector<Move>> = "moves";
template <>
constexpr std::string_view kTypeName<Data> = "list";

constexpr FieldSearch kSearches = FieldSearch::kWhole;
constexpr FieldSearch kSearchesLast = FieldSearch::kAsTimeAllows;

/// The type that `Get` returns becomes the field's, in Python too.
template <class Get>
constexpr FieldRule field(FieldInfo info, Get /*get*/, FieldSearch search = FieldSearch::kNone) {
    using T = std::invoke_result_t<Get, FieldContext&>;
    const auto get = [](FieldContext& of) -> Data {
        if constexpr (std::is_same_v<T, std::vector<Move>>) {
            return data_of(Get{}(of));
        } else {
            return Get{}(of);
        }
    };
    return {info, get, kTypeName<T>,
            std::is_same_v<T, Data> || std::is_assignable_v<T&, std::nullopt_t>, search};
}

std::optional<double> in_seconds(std::optional<std::int64_t> time_ms) {
    return time_ms ? std::optional(static_cast<double>(*time_ms) / 1000) : std::nullopt;
}

std::optional<std::string_view> unless_null(std::string_view text) {
    return text.data() != nullptr ? std::optional(text) : std::nullopt;
}

std::optional<std::string> joined(const std::vector<Message>& notes) {
    std::string text;
    for (const Message& note : notes) text.append(text.empty() ? "" : "; ").append(text_of(note));
    return text.empty() ? std::nullopt : std::optional(text);
}

std::optional<std::int64_t> on_board(const FieldContext& of, std::int64_t Cell::* part) {
    const Cell cell = of.game->click->move.cell;
    return of.board.contains(cell) ? std::optional(cell.*part) : std::nullopt;
}

/// A figure of the ZiNi family, which larger boards do not have.
template <class Figure>
auto if_zini_fits(const FieldContext& of, Figure figure) {
    return of.fits_clicks() ? std::optional(figure()) : std::nullopt;
}

template <unsigned kPlayers, auto kFigure>
constexpr FieldRule zini_field(std::string_view name, std::string_view summary) {
    FieldRule rule = field({name, summary, true}, [](FieldContext& of) {
        return if_zini_fits(of, [&] { return of.zinis(kPlayers).*kFigure; });
    });
    rule.zini_players = kPlayers;
    return rule;
}

template <auto kFigure>
constexpr FieldRule online_zini_field(std::string_view name, std::string_view summary) {
    return field({name, summary, false}, [](FieldContext& of) {
        const bool fits = of.board.rows() * of.board.cols() <= kMaxOnlineZiniCells;
        return fits ? std::optional(kFigure(of.board)) : std::nullopt;
    });
}

std::optional<std::int64_t> guesses_of(FieldContext& of, std::int64_t Guesses::* part) {
    const std::optional<Guesses> guesses = of.game->guesses(*of.limits);
    return guesses ? std::optional(*guesses.*part) : std::nullopt;
}

/// A count that is not proved the fewest is only a bound, so it stands only beside `proved`.
template <bool kBesideProved>
std::optional<std::int64_t> clicks_of(FieldContext& of) {
    if (kBesideProved || of.plan().proved) return of.plan().clicks();
    if (of.options->hear_note) of.options->hear_note(message(Code::kClicksLeftUndefined));
    return std::nullopt;
}

template <bool kBesideProved>
std::optional<std::int64_t> extra_clicks_of(FieldContext& of) {
    const std::optional<Figures>& end = of.game->analysis().figures;
    const bool is_whole = !of.options->find_plan || of.plan().clicks_used.has_value();
    const std::optional fewest =
        end && end->won && is_whole ? clicks_of<kBesideProved>(of) : std::nullopt;
    return fewest ? std::optional(end->score.cl() - *fewest) : std::nullopt;
}

template <bool kBesideProved>
constexpr FieldRule kClicksField = field(
    {"clicks", "the fewest clicks with flags and chords", false},
    [](FieldContext& of) { return clicks_of<kBesideProved>(of); }, kSearchesLast);

template <bool kBesideProved>
constexpr FieldRule kExtraClicksField = field(
    {"extra_clicks", "cl - clicks, for a game that was won", false, FieldOf::kReplay},
    [](FieldContext& of) { return extra_clicks_of<kBesideProved>(of); }, kSearchesLast);

/// The one that was given, or else the board's or the game's own.
std::optional<Cell> start_of(const FieldContext& of) {
    if (of.options->start) return of.options->start;
    if (!of.game || !is_playable(of.game->replay)) {
        if (!of.board.start() && of.options->hear_note)
            of.options->hear_note(message(Code::kGradeNeedsStart));
        return of.board.start();
    }
    Playback playback(of.game->replay);
    while (const std::optional<Click> click = playback.next_click()) {
        if (playback.game().status() != GameStatus::kReady) return click->move.cell;
    }
    return std::nullopt;
}

std::optional<std::string_view> grade_of(const FieldContext& of) {
    std::optional<Difficulty> grade;
    if (of.position) {
        if (of.options->mines) of.position->set_mines(of.options->mines);
        grade = difficulty_of(*of.position, *of.limits);
    } else if (const std::optional<Cell> start = start_of(of)) {
        grade = difficulty_of(of.board, *start, *of.limits);
    }
    return grade ? std::optional(name_of(*grade)) : std::nullopt;
}

/// A T, or for Data a list, that is undefined where `from` is null.
template <class From, class Get>
auto if_there(const From* from, Get get) {
    using T = std::invoke_result_t<Get, const From&>;
    using Maybe = std::conditional_t<std::is_same_v<T, Data>, Data, std::optional<T>>;
    return from != nullptr ? Maybe(get(*from)) : Maybe();
}

template <class Get>
constexpr FieldRule of_review(std::string_view name, std::string_view summary, Get /*get*/) {
    return field(
        {name, summary, false, FieldOf::kReplay},
        [](FieldContext& of) { return if_there(of.review(), Get{}); }, kSearches);
}

template <class Get>
constexpr FieldRule of_loss(std::string_view name, std::string_view summary, Get /*get*/) {
    return field(
        {name, summary, false, FieldOf::kReplay},
        [](FieldContext& of) {
            const Review* const game = of.review();
            return if_there(game != nullptr && game->loss ? &*game->loss : nullptr, Get{});
        },
        kSearches);
}

template <class Get>
constexpr FieldRule of_reason(std::string_view name, std::string_view summary, Get /*get*/) {
    return field(
        {name, summary, false, FieldOf::kClick},
        [](FieldContext& of) {
            const ClickReason* const reason = of.game->reason(*of.limits, of.options->hear_note);
            return reason != nullptr ? Get{}(*reason)
                                     : std::invoke_result_t<Get, const ClickReason&>();
        },
        kSearches);
}

template <class Get>
constexpr FieldRule of_price(std::string_view name, std::string_view summary, Get /*get*/) {
    return field(
        {name, summary, false, FieldOf::kClick},
        [](FieldContext& of) {
            const auto* const prices = of.game->prices(of.click_limits(), of.options->hear_note);
            using Value = std::invoke_result_t<Get, const ClickPrice&, FieldContext&>;
            return prices != nullptr ? Get{}(prices->at(of.game->clicks_before), of) : Value();
        },
        kSearchesLast);
}

template <class Get>
constexpr FieldRule of_priced_review(std::string_view name, std::string_view summary, Get /*get*/) {
    FieldRule rule = field(
        {name, summary, false, FieldOf::kReplay},
        [](FieldContext& of) {
            return if_there(of.priced_review(),
                            [&](const Review& game) { return Get{}(game, of); });
        },
        kSearchesLast);
    rule.needs_review = true;
    return rule;
}

const ValidityCheck& validity_of(FieldContext& of) {
    return of.game->validity(*of.limits, of.options->language);
}

/// An empty list would vouch for a game that could not be looked at to its end.
Data suspicion_list(FieldContext& of) {
    if (!is_playable(of.game->replay)) return {};
    const Suspicions& found = of.game->suspicions(*of.limits, of.options->language);
    if (!found.is_complete && of.options->hear_note)
        of.options->hear_note(message(Code::kTooHardToCheck));
    return found.is_complete || !found.entries.empty() ? data_of(found.entries) : Data();
}

/// A member of Figures or of its Score.
template <auto kMember>
auto member_of(FieldContext& of) {
    const std::optional<Figures>& figures = of.game->figures();
    if constexpr (std::is_invocable_v<decltype(kMember), Score>) {
        return figures ? std::optional(std::invoke(kMember, figures->score)) : std::nullopt;
    } else {
        return figures ? std::optional(std::invoke(kMember, *figures)) : std::nullopt;
    }
}

template <auto kMember>
constexpr FieldRule figure(std::string_view name, std::string_view summary,
                           bool by_default = true) {
    return field({name, summary, by_default, FieldOf::kReplay},
                 [](FieldContext& of) { return member_of<kMember>(of); });
}

template <auto kClicks, auto kEffective>
constexpr FieldRule wasted(std::string_view name, std::string_view summary) {
    return field({name, summary, false, FieldOf::kReplay}, [](FieldContext& of) {
        const std::optional<std::int64_t> clicks = member_of<kClicks>(of);
        return clicks ? std::optional(*clicks - *member_of<kEffective>(of)) : std::nullopt;
    });
}

template <auto kCount>
constexpr FieldRule rate(std::string_view name, std::string_view summary) {
    return field({name, summary, false, FieldOf::kReplay}, [](FieldContext& of) {
        const double time_s = member_of<&Figures::time_s>(of).value_or(0);
        const auto count = static_cast<double>(member_of<kCount>(of).value_or(0));
        return time_s > 0 ? std::optional(count / time_s) : std::nullopt;
    });
}

template <int kHint>
constexpr FieldRule cell_count(std::string_view name, std::string_view summary) {
    return field({name, summary, false}, [](FieldContext& of) { return of.cells_with(kHint); });
}

template <auto kMember>
constexpr FieldRule fact(std::string_view name, std::string_view summary) {
    return field({name, summary, false, FieldOf::kReplay},
                 [](FieldContext& of) { return value_of(of.game->replay.facts.*kMember); });
}

constexpr std::array kRules{
    field({"source", "the file or link that the board came from", true},
          [](FieldContext& of) { return unless_null(of.source); }),
    field({"format", "the format that the input was read as", true},
          [](FieldContext& of) { return unless_null(of.format); }),
    field({"rows", "the height of the board", true},
          [](FieldContext& of) { return of.board.rows(); }),
    field({"cols", "the width of the board", true},
          [](FieldContext& of) { return of.board.cols(); }),
    field({"mines", "how many mines the board has", true},
          [](FieldContext& of) { return of.board.mines(); }),
    field({"bbbv", "3BV: the fewest left clicks that clear the board", true},
          [](FieldContext& of) { return of.parts().bbbv(); }),
    field({"openings", "groups of zeros, joined by side or corner", true},
          [](FieldContext& of) { return of.parts().openings; }),
    field({"islands", "groups of lone numbers, joined by side or corner", true},
          [](FieldContext& of) { return of.islands(); }),
    field({"bbbv_percentile",
           "percent of boards with this 3BV or less; off the levels, only when named", true},
          [](FieldContext& of) {
              const BoardSize size{of.board.rows(), of.board.cols(), of.board.mines()};
              return of.percentiles->of(size, of.parts().bbbv());
          }),
    field({"rarity", "N, where one board in N has a 3BV this extreme", false},
          [](FieldContext& of) {
              const BoardSize size{of.board.rows(), of.board.cols(), of.board.mines()};
              return of.percentiles->rarity(size, of.parts().bbbv());
          }),
    zini_field<Zinis::kPlain, &Zinis::plain>("zini",
                                             "the clicks of a greedy player who flags and chords"),
    zini_field<Zinis::kHuman, &Zinis::human>("human_zini", "zini, chording only on open numbers"),
    zini_field<Zinis::kEightWay, &Zinis::eight_way>(
        "zini_8way", "the best zini of eight rotations and reflections"),
    field({"efficiency",
           "what the board allows: 3BV / zini_8way, in percent; a player's own is ioe", false},
          [](FieldContext& of) { return if_zini_fits(of, [&] { return efficiency(of.board); }); }),
    kClicksField<false>,
    field(
        {"proved", "false if a limit ended the search for fewer", false},
        [](FieldContext& of) { return of.plan().proved; }, kSearchesLast),
    field(
        {"plan", "the fewest clicks themselves, in order", false},
        [](FieldContext& of) { return of.plan().moves; }, kSearchesLast),
    field({"lone_numbers", "numbers that touch no zero", false},
          [](FieldContext& of) { return of.parts().lone_numbers; }),
    cell_count<0>("cell0", "safe cells whose hint is 0"),
    cell_count<1>("cell1", "safe cells whose hint is 1"),
    cell_count<2>("cell2", "safe cells whose hint is 2"),
    cell_count<3>("cell3", "safe cells whose hint is 3"),
    cell_count<4>("cell4", "safe cells whose hint is 4"),
    cell_count<5>("cell5", "safe cells whose hint is 5"),
    cell_count<6>("cell6", "safe cells whose hint is 6"),
    cell_count<7>("cell7", "safe cells whose hint is 7"),
    cell_count<8>("cell8", "safe cells whose hint is 8"),
    field(
        {"random_zini", "the best of 100 runs of zini with seeded random ties", false},
        [](FieldContext& of) {
            return if_zini_fits(
                of, [&] { return random_zini(of.board, of.options->seed, 100, *of.limits); });
        },
        kSearches),
    online_zini_field<online_zini>("online_zini",
                                   "ZiNi as minesweeper.online counts it, up to 100x100"),
    online_zini_field<online_human_zini>("online_human_zini", "that site's H.ZiNi, likewise"),
    field(
        {"no_guess", "whether deduction alone clears it from the start", false},
        [](FieldContext& of) {
            const std::optional<Cell> start = start_of(of);
            return start ? std::optional(is_no_guess(of.board, *start, *of.limits)) : std::nullopt;
        },
        kSearches),
    field(
        {"difficulty", "easy, medium, hard or evil, if a board or a pencil puzzle needs no guess",
         false},
        [](FieldContext& of) { return grade_of(of); }, kSearches),
    field({"board_id", "the same for one layout, however it is turned or mirrored", false},
          [](FieldContext& of) { return board_id(of.board); }),
    field({"board_number", "which board of its source it is, from 1", false},
          [](FieldContext& of) { return of.number; }),

    field({"player", "the player's name", true, FieldOf::kReplay},
          [](FieldContext& of) { return of.game->replay.player.text; }),
    figure<&Figures::won>("won", "whether the events win the game, whatever the file says"),
    figure<&Figures::time_s>("time_s", "the game's time in seconds"),
    figure<&Score::solved_bbbv>("solved_bbbv",
                                "open lone numbers, and openings that are open with all their rim"),
    figure<&Figures::bbbv_per_s>("bbbv_per_s", "solved 3BV a second"),
    figure<&Score::left>("left", "left clicks"),
    figure<&Score::right>("right", "right clicks"),
    figure<&Score::chord>("chord", "chords"),
    figure<&Score::cl>("cl", "left + right + chord, whether or not they did anything"),
    figure<&Score::ce>("ce", "effective clicks: lce + rce + dce"),
    figure<&Figures::ioe>("ioe", "solved 3BV / cl"),
    figure<&Figures::correctness>("correctness", "ce / cl"),
    figure<&Figures::throughput>("throughput", "solved 3BV / ce"),
    figure<&Figures::est_time_s>(
        "est_time_s", "the time for the whole board at that pace: time_s * 3BV / solved 3BV"),
    figure<&Figures::rqp>("rqp", "est_time_s * (est_time_s + 1) / 3BV"),
    figure<&Figures::qg>("qg", "time_s^1.7 / solved 3BV"),
    figure<&Figures::stnb>("stnb", "a score that compares the three standard levels"),
    figure<&Figures::path>("path", "how far the mouse went, at 16 pixels a cell"),
    field({"complete", "false if the file or the game stops early", true, FieldOf::kReplay},
          [](FieldContext& of) { return of.game->analysis().complete; }),
    field({"note", "what is incomplete or not covered, and stored figures that differ", true,
           FieldOf::kReplay},
          [](FieldContext& of) { return joined(of.game->analysis().messages); }),
    field({"note_messages", "the code and the values of each part of the note", false,
           FieldOf::kReplay},
          [](FieldContext& of) {
              Data::List list;
              for (const Message& note : of.game->analysis().messages)
                  list.push_back(message_value(note));
              return Data(std::move(list));
          }),
    kExtraClicksField<false>,
    field(
        {"guesses", "clicks, after the first, that were not provably safe", false,
         FieldOf::kReplay},
        [](FieldContext& of) { return guesses_of(of, &Guesses::count); }, kSearches),
    field(
        {"needless_guesses", "guesses while a cell was provably safe, but for 50/50s that were due",
         false, FieldOf::kReplay},
        [](FieldContext& of) { return guesses_of(of, &Guesses::needless); }, kSearches),
    field({"stored_bbbv", "the 3BV that the game wrote down", false, FieldOf::kReplay},
          [](FieldContext& of) { return of.game->replay.stored.bbbv; }),
    field({"stored_time_s", "the time that the game wrote down", false, FieldOf::kReplay},
          [](FieldContext& of) { return in_seconds(of.game->replay.stored.time_ms); }),
    field({"program", "the program that recorded the game", false, FieldOf::kReplay},
          [](FieldContext& of) { return of.game->replay.program.text; }),
    field({"dialect", "the file's format and version, such as rmv-v2", false, FieldOf::kReplay},
          [](FieldContext& of) { return of.game->replay.dialect; }),
    field({"mode", "the kind of game, by EVF's numbers; 0 is the standard game", false,
           FieldOf::kReplay},
          [](FieldContext& of) { return of.game->replay.rules.mode; }),
    field({"level", "3 for 8x8/10, 4 for intermediate, 5 for expert and 6 for custom", false,
           FieldOf::kReplay},
          [](FieldContext& of) { return level_number(of.game->replay); }),
    fact<&Facts::start_time>(
        "start_time", "when the game began, in ISO 8601, with a zone only if the file has one"),
    fact<&Facts::end_time>("end_time", "when the game ended, written as start_time is"),
    fact<&Facts::country>("country", "the player's country, as the file has it"),
    fact<&Facts::race_id>("race_id", "the token of a contest"),
    fact<&Facts::unique_id>("unique_id", "a label that tells namesakes apart"),
    fact<&Facts::device_id>("device_id", "the id of the player's computer"),
    field({"checksum", "the file's checksum in hex; it is never verified", false, FieldOf::kReplay},
          [](FieldContext& of) { return checksum_text(of.game->replay); }),
    fact<&Facts::fair>("fair", "whether the file says that it had no aid"),
    fact<&Facts::official>("official", "whether the file says that it is fair, won and standard"),
    field(
        {"validity", "valid, invalid or undecided, for a ranking site", false, FieldOf::kReplay},
        [](FieldContext& of) { return name_of(validity_of(of).validity); }, kSearches),
    field(
        {"validity_reason", "the reason for the validity, in words", false, FieldOf::kReplay},
        [](FieldContext& of) { return text_of(validity_of(of).reason); }, kSearches),
    field(
        {"suspicion", "what the game has that honest play does not reach; mostly an empty list",
         false, FieldOf::kReplay},
        [](FieldContext& of) { return suspicion_list(of); }, kSearches),
    field({"game_id", "the same for one game in any format, under any name or date, at any speed",
           false, FieldOf::kReplay},
          [](FieldContext& of) { return game_id(of.game->replay); }),
    figure<&Score::lce>("lce", "left clicks that opened a safe cell", false),
    figure<&Score::rce>("rce", "first flags on mines", false),
    figure<&Score::dce>("dce", "chords that opened anything", false),
    figure<&Score::flags>("flags", "flags that stand, wrong ones too", false),
    field({"no_flag", "whether rce is 0", false, FieldOf::kReplay},
          [](FieldContext& of) {
              const std::optional<std::int64_t> rce = member_of<&Score::rce>(of);
              return rce ? std::optional(*rce == 0) : std::nullopt;
          }),
    rate<&Score::left>("left_per_s", "left clicks a second"),
    rate<&Score::right>("right_per_s", "right clicks a second"),
    rate<&Score::chord>("chord_per_s", "chords a second"),
    rate<&Score::cl>("cl_per_s", "clicks a second"),
    rate<&Score::ce>("ce_per_s", "effective clicks a second"),
    rate<&Score::flags>("flags_per_s", "flags a second"),
    field({"solved_openings", "openings that are open with all their rim", false, FieldOf::kReplay},
          [](FieldContext& of) { return of.game->of_game(&Game::solved_openings); }),
    field({"solved_islands", "islands that are all open", false, FieldOf::kReplay},
          [](FieldContext& of) { return of.game->of_game(&Game::solved_islands); }),
    field(
        {"pluck", "luck: the sum of -log10 of each click's chance to be safe", false,
         FieldOf::kReplay},
        [](FieldContext& of) { return of.game->pluck(*of.limits); }, kSearches),
    field({"toollib_rqp", "ms-toollib's RQP: time_s^2 / solved 3BV", false, FieldOf::kReplay},
          [](FieldContext& of) {
              const std::optional<Figures>& figures = of.game->figures();
              return figures ? toollib_rqp(*figures) : std::nullopt;
          }),
    field({"toollib_stnb", "stnb with ms-toollib's constants", false, FieldOf::kReplay},
          [](FieldContext& of) {
              const std::optional<Figures>& figures = of.game->figures();
              return figures ? toollib_stnb(*figures, of.board) : std::nullopt;
          }),
    wasted<&Score::cl, &Score::ce>("wasted", "clicks that were not effective"),
    wasted<&Score::left, &Score::lce>("wasted_left", "left clicks that opened no safe cell"),
    wasted<&Score::right, &Score::rce>("wasted_right",
                                       "right clicks that put no first flag on a mine"),
    wasted<&Score::chord, &Score::dce>("wasted_chord", "chords that opened nothing"),
    of_review("verdict", "won, unfinished, known-mine, needless-guess, poor-guess or unlucky",
              [](const Review& game) { return name_of(game.verdict); }),
    of_loss("fatal_action", "the kind of click that lost the game: left or chord",
            [](const Loss& loss) { return name_of(loss.click.move.action); }),
    of_loss("fatal_cell", "the cell of the click that lost the game",
            [](const Loss& loss) { return data_of(loss.click.move.cell); }),
    field(
        {"risk", "the fatal click's chance of opening a mine; with events, each click's", false,
         FieldOf::kReplay},
        [](FieldContext& of) -> std::optional<double> {
            if (of.game->click) {
                const ClickReason* const reason =
                    of.game->reason(*of.limits, of.options->hear_note);
                return reason != nullptr ? reason->risk : std::nullopt;
            }
            const Review* const game = of.review();
            return game != nullptr && game->loss ? std::optional(game->loss->click.risk)
                                                 : std::nullopt;
        },
        kSearches),
    of_loss("least_risk", "the risk of the safest cell before the fatal click",
            [](const Loss& loss) { return loss.click.least_risk; }),
    of_loss("safest_cell", "the safest cell before the fatal click",
            [](const Loss& loss) { return data_of(loss.click.safest); }),
    of_loss("win_probability_lost",
            "the chance of a win that the fatal click threw away, where that is exact",
            [](const Loss& loss) { return loss.click.win_probability_lost; }),
    of_loss("wrong_flags", "the wrong flags round a fatal chord",
            [](const Loss& loss) { return data_of(loss.wrong_flags); }),
    of_loss("why_safe", "the steps to the safest cell, if it was provably safe",
            [](const Loss& loss) { return data_of(loss.why_safe); }),
    of_loss("why_mine", "the steps to the fatal mine, if it was provably one",
            [](const Loss& loss) { return data_of(loss.why_mine); }),
    of_review("guess_list", "each guess, with its risk",
              [](const Review& game) { return data_of(game.guesses); }),
    of_review("pauses", "the three longest pauses, each with the steps that were to be had",
              [](const Review& game) { return data_of(game.pauses); }),
    of_priced_review(
        "story", "the review in words",
        [](const Review& game, FieldContext& of) { return story_of(game, &of.plan()); }),
    of_priced_review(
        "dear_clicks",
        "up to three clicks that cost most, of those that sweepkit's efficient player "
        "would have saved",
        [](const Review& game, FieldContext& /*of*/) { return data_of(game.dear_clicks); }),
    of_priced_review("review_svg", "a picture of the decisive moment",
                     [](const Review& game, FieldContext& /*of*/) { return to_svg(game); }),
    field({"action", "left, flag or chord", false, FieldOf::kClick},
          [](FieldContext& of) { return name_of(of.game->click->move.action); }),
    field({"row", "the click's row, from 0; undefined off the board", false, FieldOf::kClick},
          [](FieldContext& of) { return on_board(of, &Cell::row); }),
    field({"col", "the click's column, from 0; undefined off the board", false, FieldOf::kClick},
          [](FieldContext& of) { return on_board(of, &Cell::col); }),
    field({"effect", "nothing, opened, exploded, flagged, questioned or unmarked", false,
           FieldOf::kClick},
          [](FieldContext& of) { return name_of(of.game->click->outcome.effect); }),
    field({"effective", "whether the click counts in ce", false, FieldOf::kClick},
          [](FieldContext& of) { return of.game->click->outcome.effective; }),
    of_reason("pattern", "the hardest step that the click needed and no earlier one had, or guess",
              [](const ClickReason& reason) -> std::optional<std::string_view> {
                  if (reason.is_guess) return "guess";
                  return reason.pattern ? std::optional(name_of(*reason.pattern)) : std::nullopt;
              }),
    of_reason("reduced", "whether that pattern shows only once known mines are taken off",
              [](const ClickReason& reason) {
                  return reason.pattern ? std::optional(reason.reduced) : std::nullopt;
              }),
    of_reason("pattern_hints", "the hints of that pattern, unless it is single",
              [](const ClickReason& reason) { return data_of(reason.hints); }),
    of_reason("think_s", "the time since the last effective click, less the pointer's way",
              [](const ClickReason& reason) { return reason.think_s; }),
    of_price("cost", "one, plus the fewest clicks after the click, less the fewest before",
             [](const ClickPrice& price, FieldContext& /*of*/) { return price.cost; }),
    of_price("waste",
             "why it cost something: idle-click, unused-flag, rim-cell, missed-chord or poor-chord",
             [](const ClickPrice& price, FieldContext& /*of*/) {
                 return price.waste ? std::optional(name_of(*price.waste)) : std::nullopt;
             }),
    of_price("clicks_left", "the fewest clicks that finish the game after the click",
             [](const ClickPrice& price, FieldContext& /*of*/) {
                 return std::optional(price.clicks_left);
             }),
    of_price("ioe_in_reach", "the ioe that the game would end with after those",
             [](const ClickPrice& price, FieldContext& of) {
                 const auto clicks = static_cast<double>(of.game->clicks_before + 1) +
                                     static_cast<double>(price.clicks_left);
                 return price.cost
                            ? std::optional(static_cast<double>(of.game->figures()->score.bbbv) /
                                            clicks)
                            : std::nullopt;
             }),
};

constexpr std::array kClicksReport{"source", "rows",   "cols", "mines",        "bbbv", "zini_8way",
                                   "clicks", "proved", "cl",   "extra_clicks", "plan"};

constexpr std::array kReviewReport{"source",
                                   "player",
                                   "verdict",
                                   "time_s",
                                   "fatal_action",
                                   "fatal_cell",
                                   "risk",
                                   "least_risk",
                                   "safest_cell",
                                   "win_probability_lost",
                                   "wrong_flags",
                                   "guesses",
                                   "needless_guesses",
                                   "wasted",
                                   "wasted_left",
                                   "wasted_right",
                                   "wasted_chord",
                                   "cl",
                                   "clicks",
                                   "proved",
                                   "why_safe",
                                   "why_mine",
                                   "guess_list",
                                   "pauses",
                                   "dear_clicks",
                                   "story"};

const FieldRule& find_rule(std::string_view name) {
    return find_named(
        kRules, [](const FieldRule& rule) { return rule.info.name; }, name, Code::kField);
}

bool applies(const FieldRule& rule, const FieldContext& context) {
    if (context.position)
        return has_word("source rows cols difficulty board_number", rule.info.name);
    const FieldOf of = rule.info.of;
    return of == FieldOf::kBoard ||
           (context.game && (of == FieldOf::kReplay || context.game->click));
}

}  // namespace

const ClickReason* Recording::reason(const Limits& limits, const HearNote& hear_note) {
    if (!known_reasons) {
        known_reasons.emplace();
        try {
            if (replay.board.rows() * replay.board.cols() <= kMaxSolveCells)
                known_reasons = reasons_by_click(replay, limits);
        } catch (const TooHard&) {  // NOLINT(bugprone-empty-catch): the other fields stand.
        }
        if (known_reasons->empty() && hear_note) hear_note(message(Code::kReasonsLeftUndefined));
    }
    return known_reasons->empty() ? nullptr : &known_reasons->at(clicks_before);
}

const std::vector<ClickPrice>* Recording::prices(const Limits& limits, const HearNote& hear_note) {
    if (!is_playable(replay)) return nullptr;
    if (!known_prices) {
        known_prices = prices_by_click(replay, limits);
        if (!*known_prices && hear_note) hear_note(message(Code::kPricesLeftUndefined));
    }
    return *known_prices ? &**known_prices : nullptr;
}

/// A review has said the most before it comes to the clicks, and so does not wait long for them on
/// a board that is seldom proved.
const Limits& FieldContext::click_limits() {
    constexpr std::int64_t kMostCellsWaitedFor = 1200;
    constexpr double kShortWait = 0.4;
    if (options->report != Report::kReview || board.rows() * board.cols() <= kMostCellsWaitedFor)
        return *limits;
    if (!short_limits) {
        short_limits = std::make_unique<Limits>(limits->running());
        const double spent = Deadline(limits->time_limit, *short_limits->began).elapsed_s();
        short_limits->time_limit = std::min(limits->time_limit, spent + kShortWait);
    }
    return *short_limits;
}

const Review* FieldContext::priced_review() {
    if (review() == nullptr) return nullptr;
    if (std::exchange(game->has_dear_clicks, true) || !fits_clicks() || !plan().proved)
        return review();
    try {
        if (const std::vector<ClickPrice>* const prices = game->prices(click_limits(), {}))
            game->known_review->dear_clicks = dear_clicks(game->replay, *prices, click_limits());
    } catch (const TooHard&) {  // NOLINT(bugprone-empty-catch): the rest of the review stands.
    }
    return review();
}

std::vector<FieldInfo> fields() {
    std::vector<FieldInfo> list(kRules.size());
    std::transform(kRules.begin(), kRules.end(), list.begin(), std::mem_fn(&FieldRule::info));
    return list;
}

std::vector<std::string> event_fields() {
    return {"source",      "time_s",  "action",  "row",     "col",  "effect", "effective",
            "solved_bbbv", "pattern", "reduced", "think_s", "risk", "cost"};
}

FieldContext context_of(Replay replay, std::string_view source, std::int64_t number) {
    const std::string_view format =
        replay.format.empty() ? std::string_view() : find_format(replay.format).name;
    Board board = replay.board;
    return {std::move(board), source, format, number,
            std::make_unique<Recording>(std::move(replay))};
}

FieldContext context_of(Position position, std::string_view source) {
    FieldContext context{Board(position.rows(), position.cols()), source, {}, 1};
    context.position = std::make_unique<Position>(std::move(position));
    return context;
}

std::span<const FieldRule> field_rules() {
    return kRules;
}

bool needs_start(std::string_view field) {
    return field == "no_guess" || field == "difficulty";
}

bool FieldRules::searches() const {
    return lists::any_of(list,
                         [](const FieldRule* rule) { return rule->search != FieldSearch::kNone; });
}

bool FieldRules::takes_positions() const {
    return lists::any_of(list,
                         [](const FieldRule* rule) { return rule->info.name == "difficulty"; });
}

unsigned FieldRules::zini_players() const {
    unsigned players = 0;
    for (const FieldRule* rule : list) players |= rule->zini_players;
    return players;
}

namespace {

FieldRules named_or_default_fields(const StatsOptions& options) {
    const std::vector<std::string> names =
        options.events && options.fields.empty() ? event_fields() : options.fields;
    FieldRules rules{{}, !names.empty()};
    for (const std::string& name : names) {
        const FieldRule* const rule = &find_rule(name);
        if (lists::count(rules.list, rule) > 0) {
            throw Error(message(Code::kFieldTwice, name));
        }
        rules.list.push_back(rule);
    }
    if (rules.named) return rules;
    if (options.report != Report::kStats) {
        using Names = std::span<const char* const>;
        for (const char* const name :
             options.report == Report::kClicks ? Names(kClicksReport) : Names(kReviewReport))
            rules.list.push_back(&find_rule(name));
        return rules;
    }
    for (const FieldRule& rule : kRules) {
        if (rule.info.by_default || (options.start && needs_start(rule.info.name)))
            rules.list.push_back(&rule);
    }
    return rules;
}

}  // namespace

FieldRules select_fields(const StatsOptions& options) {
    FieldRules rules = named_or_default_fields(options);
    if (lists::count(rules.list, &find_rule("proved")) > 0) {
        std::replace(rules.list.begin(), rules.list.end(), &find_rule("clicks"),
                     &kClicksField<true>);
        std::replace(rules.list.begin(), rules.list.end(), &find_rule("extra_clicks"),
                     &kExtraClicksField<true>);
    }
    return rules;
}

Columns columns_of(const StatsOptions& options) {
    const FieldRules rules = select_fields(options);
    // A replay has too many fields for a line.
    Columns columns{{}, !rules.named, !rules.named && options.report == Report::kStats};
    for (const FieldRule* rule : rules.list) {
        columns.list.push_back({std::string(rule->info.name),
                                rules.named || rule->info.of == FieldOf::kBoard,
                                rule->type == "moves" ? plan_lines : nullptr});
    }
    return columns;
}

Data make_record(const FieldRules& rules, FieldContext& context) {
    Data::Object record;
    record.reserve(lists::count_if(rules.list,
                                   [&](const FieldRule* rule) { return applies(*rule, context); }));
    std::vector<std::pair<const FieldRule*, std::size_t>> last;
    for (const FieldRule* rule : rules.list) {
        if (!applies(*rule, context)) {
            if (rules.named) record.emplace_back(rule->info.name, Data());
        } else if (rule->search == kSearchesLast) {
            last.emplace_back(rule, record.size());
            record.emplace_back(rule->info.name, Data());
        } else {
            record.emplace_back(rule->info.name, rule->of(context));
        }
    }
    // Some of these fields tell of the review too, which must have its time before any of them.
    if (lists::any_of(last, [](const auto& some) { return some.first->needs_review; }))
        (void)context.review();
    for (const auto& [rule, place] : last) record[place].second = rule->of(context);
    return record;
}

void make_row(const FieldRules& rules, FieldContext& context, DataRow& row) {
    row.resize(rules.list.size());
    auto value = row.begin();
    for (const FieldRule* rule : rules.list) {
        if (applies(*rule, context)) {
            *value++ = rule->of(context);
        } else {
            *value++ = rules.named ? std::optional(Data()) : std::nullopt;
        }
    }
}

}  // namespace sweepkit
