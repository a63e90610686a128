// A replay that grows, with a playback that keeps up with it.
#include "sweepkit/replay/recorder.h"

#include <array>
#include <chrono>
#include <cmath>

#include "replay/dates.h"
#include "replay/facts.h"
#include "replay/figures.h"
#include "replay/modes.h"
#include "replay/mouse.h"
#include "simd/event_records.h"
#include "support/lists.h"
#include "support/message.h"
#include "sweepkit/measure/measure.h"

namespace sweepkit {
namespace {

constexpr std::array<std::string_view, kEventWords.size()> kEventNames{
    "move",          "left_press",   "left_release",         "right_press",
    "right_release", "middle_press", "middle_release",       "shift_left_press",
    "both_pressed",  "early_flag",   "toggle_question_marks"};

template <class Unit, class Clock>
std::int64_t now_in() {
    return std::chrono::duration_cast<Unit>(Clock::now().time_since_epoch()).count();
}

bool is_press(EventKind kind) {
    Mouse mouse;
    mouse.track(kind);
    return mouse.any_down() || kind == EventKind::kEarlyFlag;
}

}  // namespace

class Recorder::State {
  public:
    explicit State(Replay empty)
        : replay(std::move(empty)), playback(replay), given_board(replay.board) {}

    [[nodiscard]] const Game& game() const { return playback.game(); }
    [[nodiscard]] bool is_over() const { return game().is_over() || replay.time_ms.has_value(); }

    [[nodiscard]] bool has_marks() const {
        return lists::any_of(game().cells().values(),
                             [](CellState cell) { return cell != CellState::kCovered; });
    }

    /// The click that the mouse makes of an event, as the playback's own mouse will.
    [[nodiscard]] std::optional<Move> move_of(Mouse& some, const Event& event) const {
        const Cell cell = cell_at(replay, event);
        const auto state =
            replay.board.contains(cell) ? std::optional(game().cells()[cell]) : std::nullopt;
        return some.take(event.kind, cell, state, replay.rules);
    }

    std::optional<Click> step(Event event, std::optional<std::int64_t> time_ms) {
        if (is_over()) {
            mouse.track(event.kind);
            return std::nullopt;
        }
        if (std::max(std::abs(std::int64_t{event.x}), std::abs(std::int64_t{event.y})) >
            kFarthestPixel)
            throw Error(message(Code::kPixelTooFar));
        event.time_ms = game_time(time_ms);
        if (replay.events.empty() && (!is_press(event.kind) || !is_on_board(replay, event))) {
            if (!has_pointer(event)) replay.rules.question_marks = !replay.rules.question_marks;
            if (!has_pointer(event)) play_again();
            return std::nullopt;
        }
        const bool was_ready = game().status() == GameStatus::kReady;
        Mouse moved = mouse;
        if (const std::optional<Move> move = move_of(moved, event)) apply_guess_rule(*move);
        mouse = moved;
        replay.events.push_back(event);
        std::optional<Click> click = playback.next_click();
        if (!was_ready) return click;
        if (game().status() != GameStatus::kReady) {
            start_clock(event.time_ms);
            if (click) click->event.time_ms = 0;
        } else if (event.kind != EventKind::kMove && !mouse.any_down() && !has_marks()) {
            replay.rules.question_marks = game().question_marks();
            forget_events();
        }
        return click;
    }

    /// From the first opening, or until then from the first press.
    std::int32_t game_time(std::optional<std::int64_t> given) {
        const std::int64_t now =
            given ? *given : now_in<std::chrono::milliseconds, std::chrono::steady_clock>();
        if (replay.events.empty()) first_ms_ = zero_ms_ = last_ms_ = now;
        if (now < last_ms_) throw Error(message(Code::kStepTooEarly, now, last_ms_));
        if (static_cast<std::uint64_t>(now) - first_ms_ > kLatestTime)
            throw Error(message(Code::kTimeTooLate));
        last_ms_ = now;
        return static_cast<std::int32_t>(now - zero_ms_);
    }

    void play_again() {
        playback = Playback(replay);
        playback.finish();
    }

    void forget_events() {
        replay.events.clear();
        replay.time_ms.reset();
        started.reset();
        mouse = {};
        play_again();
    }

    Replay replay;
    Playback playback;
    Mouse mouse;
    std::optional<DateTime> started;
    Board given_board;  ///< The mines before the rule moved any.
    GuessRule guess_rule;
    Ruling ruling = Ruling::kNone;

  private:
    void apply_guess_rule(const Move& move) {
        ruling = Ruling::kNone;
        const std::vector<Cell> cells =
            guess_rule.decide ? game().would_open(move) : std::vector<Cell>();
        if (cells.empty()) return;
        GuessRule::Decision decision = guess_rule.decide(game(), cells);
        ruling = decision.ruling;
        if (!decision.board) return;
        replay.board = std::move(*decision.board);
        play_again();
    }

    void start_clock(std::int32_t opening_ms) {
        for (Event& event : replay.events) event.time_ms -= opening_ms;
        zero_ms_ += opening_ms;
        started = unix_time(now_in<std::chrono::microseconds, std::chrono::system_clock>());
        play_again();
    }

    // On the caller's clock.
    std::int64_t first_ms_ = 0;
    std::int64_t zero_ms_ = 0;
    std::int64_t last_ms_ = 0;
};

Recorder::Recorder(Board board, int cell_size, const Rules& rules) {
    if (board.rows() == 0 || board.cols() == 0) throw Error(message(Code::kNoCells));
    if (cell_size < 1 || cell_size > UINT8_MAX) throw Error(message(Code::kBadCellSize, cell_size));
    state_ = std::make_unique<State>(
        Replay{.board = std::move(board), .cell_size = cell_size, .rules = rules});
}

Recorder::Recorder(Recorder&&) noexcept = default;
Recorder& Recorder::operator=(Recorder&&) noexcept = default;
Recorder::~Recorder() = default;

std::optional<Click> Recorder::step(EventKind kind, std::int32_t x, std::int32_t y,
                                    std::optional<std::int64_t> time_ms) {
    return state_->step({0, kind, x, y}, time_ms);
}

std::vector<Cell> Recorder::would_open(EventKind kind, std::int32_t x, std::int32_t y) const {
    Mouse mouse = state_->mouse;
    const std::optional<Move> move = state_->move_of(mouse, {0, kind, x, y});
    if (!move || state_->is_over()) return {};
    return game().would_open(*move);
}

void Recorder::set_board(Board board) {
    Replay& replay = state_->replay;
    if (board.rows() != replay.board.rows() || board.cols() != replay.board.cols())
        throw Error(message(Code::kOtherBoardSize, replay.board.rows(), replay.board.cols()));
    const CellMap<CellState> cells = game().cells();
    const GameStatus status = game().status();
    // The end of a game shows every mine.
    if (state_->is_over() && board != replay.board) throw Error(message(Code::kBoardChangesGame));
    const CellMap<std::int8_t> shown = hints(replay.board, 1);
    const CellMap<std::int8_t> now = hints(board, 1);
    for (std::size_t i = 0; i < cells.values().size(); ++i) {
        if (cells.values()[i] == CellState::kOpen && shown.values()[i] != now.values()[i])
            throw Error(message(Code::kBoardChangesGame));
    }
    std::swap(replay.board, board);
    state_->play_again();
    // Fewer safe cells may turn a game in play into a win.
    if (lists::equal(cells.values(), game().cells().values()) &&
        (game().status() == status || game().status() == GameStatus::kWon)) {
        state_->given_board = replay.board;
        return;
    }
    replay.board = std::move(board);
    state_->play_again();
    throw Error(message(Code::kBoardChangesGame));
}

void Recorder::set_guess_rule(GuessRule rule) {
    state_->guess_rule = std::move(rule);
}

Ruling Recorder::ruling() const noexcept {
    return state_->ruling;
}

void Recorder::set_fact(std::string_view name, const Data& value) {
    std::vector<FactRule> rules(fact_rules().begin(), fact_rules().end());
    std::erase_if(rules, [](const FactRule& rule) { return rule.set == nullptr; });
    Replay& replay = state_->replay;
    const int mode = replay.rules.mode;
    if (!find_named(rules, &FactRule::name, name, Code::kFact).set(replay, value))
        throw Error(message(Code::kWrongFact, name));
    if (is_playable(replay)) return;
    const Message cause = unplayable_cause(replay);
    replay.rules.mode = mode;
    throw Error(cause);
}

void Recorder::abandon(std::optional<std::int64_t> time_ms) {
    if (state_->is_over()) return;
    const std::int32_t now = state_->game_time(time_ms);
    state_->replay.time_ms = game().status() == GameStatus::kReady ? 0 : now;
}

void Recorder::reset() {
    state_->replay.facts.start_time.reset();
    state_->replay.facts.end_time.reset();
    state_->replay.board = state_->given_board;
    state_->ruling = Ruling::kNone;
    state_->forget_events();
}

RecorderStatus Recorder::status() const noexcept {
    if (game().status() == GameStatus::kWon) return RecorderStatus::kWon;
    if (state_->is_over()) return RecorderStatus::kLost;
    if (game().status() == GameStatus::kPlaying) return RecorderStatus::kPlaying;
    return state_->has_marks() ? RecorderStatus::kFlagging : RecorderStatus::kReady;
}

Buttons Recorder::buttons() const noexcept {
    const Mouse& mouse = state_->mouse;
    return {mouse.left_down(), mouse.right_down(), mouse.middle_down()};
}

const Game& Recorder::game() const noexcept {
    return state_->game();
}

Figures Recorder::figures() const {
    return game().status() == GameStatus::kReady ? figures_of(game(), 0, 0)
                                                 : state_->playback.figures();
}

Replay Recorder::replay() const {
    Replay replay = state_->replay;
    const Figures figures = this->figures();
    const auto time_ms = static_cast<std::int32_t>(std::llround(figures.time_s * 1000));
    replay.time_ms = time_ms;
    replay.stored = {.bbbv = figures.score.bbbv, .time_ms = time_ms, .won = figures.won};
    int& mode = replay.rules.mode;
    const GuessRule& rule = state_->guess_rule;
    if (rule.decide && (mode == 0 || mode == kOpeningMode || mode == kNoGuessMode))
        mode = mode == kNoGuessMode || state_->given_board.start() ? rule.no_guess_mode : rule.mode;
    Facts& facts = replay.facts;
    if (!facts.start_time)
        facts.start_time = facts.end_time ? later_by(facts.end_time, -time_ms) : state_->started;
    if (!facts.end_time) facts.end_time = later_by(facts.start_time, time_ms);
    return replay;
}

std::string_view name_of(EventKind kind) noexcept {
    return kEventNames[static_cast<std::size_t>(kind)];
}

EventKind event_kind_named(std::string_view name) {
    const auto* const word = std::find(kEventWords.begin(), kEventWords.end(), name);
    if (word != kEventWords.end()) return static_cast<EventKind>(word - kEventWords.begin());
    const auto itself = [](std::string_view some) { return some; };
    return static_cast<EventKind>(&find_named(kEventNames, itself, name, Code::kKindOfEvent) -
                                  kEventNames.data());
}

}  // namespace sweepkit
