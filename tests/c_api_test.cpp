// The shared library of the C API, held equal to the C++ that it wraps.
#include <cmath>
#include <memory>

#include <nlohmann/json.hpp>

#include "helpers.h"
#include "sweepkit.h"
#include "sweepkit/internal/api/views.h"

namespace sweepkit::test {
namespace {

template <class Handle, void (*kFree)(Handle*)>
struct Owned {
    Owned() = default;
    Owned(const Owned&) = delete;
    Owned& operator=(const Owned&) = delete;
    ~Owned() { kFree(handle); }

    Handle** out() {
        kFree(std::exchange(handle, nullptr));
        return &handle;
    }
    operator Handle*() const { return handle; }

    Handle* handle = nullptr;
};

class CApi : public testing::Test {
  protected:
    using Buffer = Owned<sweepkit_buffer, sweepkit_buffer_free>;

    void ok(sweepkit_status status) const {
        EXPECT_EQ(status, SWEEPKIT_OK) << sweepkit_error_message(error, SWEEPKIT_ENGLISH);
        EXPECT_EQ(error.handle, nullptr);
    }

    void fails(sweepkit_status status, sweepkit_status due, const std::string& words) const {
        EXPECT_EQ(status, due) << words;
        EXPECT_THAT(sweepkit_error_message(error, SWEEPKIT_ENGLISH), HasSubstr(words));
    }

    static std::string bytes_of(const Buffer& buffer) {
        return {sweepkit_buffer_data(buffer), sweepkit_buffer_size(buffer)};
    }

    void set_board(const Board& given) {
        const CellMap numbers = hints(given);
        ok(sweepkit_board_new(given.rows(), given.cols(), numbers.values().data(),
                              numbers.values().size(), board.out(), error.out()));
    }

    Board board_made() {
        ok(sweepkit_board_write(board, "grid", file.out(), error.out()));
        return boards_in(bytes_of(file)).at(0);
    }

    sweepkit_status call(const std::string& request, std::string_view bytes = {},
                         sweepkit_progress progress = nullptr) {
        return sweepkit_call(request.c_str(), bytes.data(), bytes.size(), progress, this,
                             reply.out(), file.out(), error.out());
    }

    nlohmann::json replied(const std::string& request, std::string_view bytes = {}) {
        ok(call(request, bytes));
        return nlohmann::json::parse(bytes_of(reply));
    }

    Owned<sweepkit_error, sweepkit_error_free> error;
    Owned<sweepkit_board, sweepkit_board_free> board;
    Owned<sweepkit_game, sweepkit_game_free> game;
    Owned<sweepkit_position, sweepkit_position_free> position;
    Owned<sweepkit_hint, sweepkit_hint_free> hint;
    Owned<sweepkit_recorder, sweepkit_recorder_free> recorder;
    Buffer file, reply;
};

TEST_F(CApi, MeasuresBoards) {
    EXPECT_EQ(sweepkit_version(), version());
    Random random(1);
    for (const auto& [rows, cols] : {std::pair{0, 0}, {1, 1}, {9, 9}, {16, 30}, {3, 200}}) {
        std::vector<std::int8_t> all;
        std::vector<std::int64_t> due;
        for (int i = 0; i < 20; ++i) {
            const Board given = random.board(rows, cols, 200);
            set_board(given);
            std::vector<std::int8_t> numbers(std::size_t{1} * rows * cols);
            ok(sweepkit_board_hints(board, numbers.data(), numbers.size(), error.out()));
            EXPECT_THAT(numbers, testing::ElementsAreArray(hints(given).values()));
            std::array<std::int64_t, 4> got{};
            ok(sweepkit_board_size(board, got.data(), &got[1], &got[2], error.out()));
            ok(sweepkit_board_bbbv(board, &got[3], error.out()));
            EXPECT_THAT(got, testing::ElementsAre(rows, cols, given.mines(), bbbv(given)));
            all.insert(all.end(), numbers.begin(), numbers.end());
            due.push_back(bbbv(given));
        }
        std::vector<std::int64_t> batch(due.size());
        ok(sweepkit_bbbv_batch(rows, cols, all.data(), all.size(), batch.data(), batch.size(),
                               error.out()));
        EXPECT_EQ(batch, due);
    }
    ok(sweepkit_board_read("*.\n..", 5, board.out(), error.out()));
    EXPECT_EQ(board_made(), board_of("*./.."));
}

TEST_F(CApi, GeneratesTheSameBoards) {
    sweepkit_request asked{};
    asked.rows = asked.cols = 16;
    asked.mines = 40;
    asked.seed = UINT64_MAX;
    asked.index = 3;
    Request request{.size = {16, 16, 40}, .seed = UINT64_MAX};
    const auto generated = [&] {
        return sweepkit_generate(&asked, sizeof asked, board.out(), error.out());
    };
    const auto expect_same = [&] {
        ok(generated());
        EXPECT_EQ(board_made(), generate_board(request, 3));
    };
    expect_same();
    asked.start = {2, 5};
    fails(generated(), SWEEPKIT_WRONG_CALL, "needs a start_rule");
    asked.start_rule = SWEEPKIT_START_SAFE;
    request.start = {{2, 5}, StartRule::kSafe};
    expect_same();
    asked.least_bbbv = request.bbbv.least = 70;
    asked.most_bbbv = request.bbbv.most = 72;
    asked.method = SWEEPKIT_WALK;
    request.method = Method::kWalk;
    expect_same();
    asked.start_rule = SWEEPKIT_START_OPENING;
    asked.no_guess = 1;
    asked.difficulty = SWEEPKIT_MEDIUM;
    asked.method = SWEEPKIT_REJECT;
    request.start->rule = StartRule::kOpening;
    request.no_guess = true;
    request.difficulty = Difficulty::kMedium;
    request.method = Method::kReject;
    expect_same();

    asked.least_bbbv = asked.most_bbbv = 3;
    asked.time_limit = 0.01;
    fails(generated(), SWEEPKIT_PAST_LIMIT, "time limit");
    asked.time_limit = NAN;
    EXPECT_NE(generated(), SWEEPKIT_OK);
    EXPECT_EQ(board.handle, nullptr);
}

TEST_F(CApi, AGuessRuleMovesTheMines) {
    set_board(board_of("*..."));
    ok(sweepkit_game_new(board, 0, game.out(), error.out()));
    fails(sweepkit_game_set_guess_rule(game, "fair", 1, error.out()), SWEEPKIT_WRONG_CALL,
          "unknown guess rule");
    ok(sweepkit_game_set_guess_rule(game, "kaboom", 1, error.out()));
    ok(sweepkit_game_play(game, SWEEPKIT_LEFT, 0, 0, error.out()));
    const char* ruling = nullptr;
    ok(sweepkit_game_ruling(game, &ruling, error.out()));
    EXPECT_STREQ(ruling, "forgiven");
    ok(sweepkit_game_board(game, board.out(), error.out()));
    std::array<std::int8_t, 4> numbers{};
    ok(sweepkit_board_hints(board, numbers.data(), numbers.size(), error.out()));
    EXPECT_GE(numbers[0], 0);
    EXPECT_EQ(std::ranges::count(numbers, -1), 1);
}

TEST_F(CApi, HintsClearANoGuessBoard) {
    const Board given = generate_board({.size = {9, 9, 14}, .seed = 5, .no_guess = true});
    set_board(given);
    ok(sweepkit_game_new(board, 0, game.out(), error.out()));
    Game same(given);
    sweepkit_score score{};
    for (Cell next{4, 4};;) {
        same.play({Action::kLeft, next});
        ok(sweepkit_game_play(game, SWEEPKIT_LEFT, next.row, next.col, error.out()));
        ok(sweepkit_game_score(game, &score, error.out()));
        EXPECT_EQ(score.solved_bbbv, same.score().solved_bbbv);
        if (score.status != SWEEPKIT_PLAYING) break;

        const Solution due =
            solve(Position(same), {.explain = Explain::kNext, .language = Language::kChinese});
        std::array<double, 81> chances{};
        ok(sweepkit_game_position(game, position.out(), error.out()));
        ok(sweepkit_probabilities(position, chances.data(), chances.size(), error.out()));
        const CellMap exact = solve(Position(same)).probabilities;
        for (std::size_t i = 0; i < chances.size(); ++i)
            EXPECT_THAT(chances[i], testing::NanSensitiveDoubleEq(exact.values()[i].value_or(NAN)));

        const sweepkit_step* steps = nullptr;
        std::size_t count = 0;
        ok(sweepkit_next_hint(position, SWEEPKIT_CHINESE, hint.out(), error.out()));
        ok(sweepkit_hint_steps(hint, &steps, &count, error.out()));
        ASSERT_EQ(count, due.steps.size());
        const auto cells = [](const sweepkit_cell* first, std::size_t size) {
            std::vector<Cell> list;
            for (const auto [row, col] : std::span(first, size)) list.push_back({row, col});
            return list;
        };
        for (std::size_t i = 0; i < count; ++i) {
            EXPECT_EQ(steps[i].rule, name_of(due.steps[i].rule));
            EXPECT_EQ(steps[i].text, due.steps[i].text);
            EXPECT_EQ(cells(steps[i].hints, steps[i].hint_count), due.steps[i].hints);
            EXPECT_EQ(cells(steps[i].mines, steps[i].mine_count), due.steps[i].mines);
        }
        next = cells(steps[count - 1].safe, steps[count - 1].safe_count).at(0);
    }
    EXPECT_EQ(score.status, SWEEPKIT_WON);
    EXPECT_EQ(score.solved_bbbv, bbbv(given));
}

TEST_F(CApi, APositionMayNeedAGuessOrBeImpossible) {
    std::array<std::int8_t, 3> cells{SWEEPKIT_FLAGGED, 1, SWEEPKIT_COVERED};
    std::array<double, 3> chances{};
    const auto solved = [&](std::int64_t mines) {
        ok(sweepkit_position_new(1, 3, mines, cells.data(), 3, position.out(), error.out()));
        return sweepkit_probabilities(position, chances.data(), 3, error.out());
    };
    ok(solved(1));
    EXPECT_THAT(chances, testing::ElementsAre(0.5, testing::IsNan(), 0.5));
    const sweepkit_step* steps = nullptr;
    std::size_t count = 9;
    ok(sweepkit_next_hint(position, SWEEPKIT_ENGLISH, hint.out(), error.out()));
    ok(sweepkit_hint_steps(hint, &steps, &count, error.out()));
    EXPECT_EQ(count, 0U);
    ok(solved(SWEEPKIT_UNKNOWN_COUNT));
    EXPECT_THAT(chances, testing::Each(testing::IsNan()));
    cells[1] = 3;
    fails(solved(1), SWEEPKIT_FAILED, "the position is impossible");
    EXPECT_THAT(sweepkit_error_message(error, SWEEPKIT_CHINESE), HasSubstr("不可能"));
}

TEST_F(CApi, RecordsAGame) {
    set_board(Board(1, 4));
    ok(sweepkit_recorder_new(board, 10, 0, recorder.out(), error.out()));
    ok(sweepkit_recorder_set_facts(recorder, R"({"player": "扫雷", "fair": true})", error.out()));
    const auto step = [&](std::int32_t event, std::int32_t x, std::int64_t time_ms) {
        return sweepkit_recorder_step(recorder, event, x, 5, time_ms, error.out());
    };
    ok(step(SWEEPKIT_LEFT_PRESS, 5, 100));
    std::array<sweepkit_cell, 8> cells{};
    std::size_t count = 0;
    ok(sweepkit_recorder_would_open(recorder, SWEEPKIT_LEFT_RELEASE, 5, 5, cells.data(), 8, &count,
                                    error.out()));
    EXPECT_EQ(count, 1U);
    set_board(board_of("..*."));
    ok(sweepkit_recorder_set_board(recorder, board, error.out()));
    ok(step(SWEEPKIT_LEFT_RELEASE, 5, 200));
    ok(step(SWEEPKIT_RIGHT_PRESS, 25, 300));
    ok(step(SWEEPKIT_RIGHT_RELEASE, 25, 400));
    fails(step(SWEEPKIT_MOVE, 25, 399), SWEEPKIT_FAILED, "before the last step");

    const sweepkit_game* lent = nullptr;
    std::string seen(4, ' ');
    ok(sweepkit_recorder_game(recorder, &lent, error.out()));
    ok(sweepkit_game_cells(lent, seen.data(), seen.size(), error.out()));
    EXPECT_EQ(seen, "01F.");
    ok(sweepkit_recorder_abandon(recorder, 1700, error.out()));
    ok(sweepkit_recorder_write(recorder, "evf", file.out(), error.out()));
    const std::string evf = bytes_of(file);
    const std::string request = R"({"command": "stats", "options": {"fields": ["player", "time_s"]},
        "inputs": [{"size": )" + std::to_string(evf.size()) +
                                "}]}";
    EXPECT_EQ(replied(request, evf)["records"].dump(), R"([{"player":"扫雷","time_s":1.5}])");

    ok(sweepkit_recorder_reset(recorder, error.out()));
    ok(sweepkit_recorder_view(recorder, 1, reply.out(), error.out()));
    EXPECT_THAT(bytes_of(reply), StartsWith(R"({"status":"ready","cells":"....")"));
}

TEST_F(CApi, StepsTheSameEnvironment) {
    sweepkit_request request{};
    std::tie(request.rows, request.cols, request.mines) = std::tuple(4, 5, 3);
    request.seed = 8;
    request.index = 2;
    const sweepkit_environment_options options{2, 0, SWEEPKIT_REWARD_SAFETY, 0, 0, 0};
    Owned<sweepkit_environment, sweepkit_environment_free> games;
    ok(sweepkit_environment_new(&request, sizeof request, &options, games.out(), error.out()));
    ok(sweepkit_environment_seed(games, 1, 77, error.out()));
    Environment due({{4, 5, 3}, 8}, {.games = 2, .reward = Reward::kSafety});
    due.set_next_board(0, 2);
    due.set_seed(1, 77);

    std::array<std::array<std::int8_t, 40>, 2> views{};
    std::array<std::array<double, 2>, 2> rewards{};
    sweepkit_step_arrays arrays{};
    arrays.observations = views[0].data();
    arrays.observations_size = 40;
    arrays.rewards = rewards[0].data();
    std::array<std::int64_t, 2> actions{};
    const auto step = [&](std::size_t count) {
        return sweepkit_environment_step(games, actions.data(), count, &arrays, error.out());
    };
    fails(step(2), SWEEPKIT_WRONG_CALL, "must be reset first");
    ok(sweepkit_environment_reset(games, nullptr, 0, &arrays, error.out()));
    due.reset({});
    for (Random random(1); random.between(0, 60) > 0;) {
        actions = {random.between(0, 19), 20};
        fails(step(2), SWEEPKIT_WRONG_CALL, "the action of game 1 is 20");
        actions[1] = random.between(0, 19);
        fails(step(1), SWEEPKIT_WRONG_CALL, "actions has 1 values");
        ok(step(2));
        due.step(actions, {.observations = views[1], .rewards = rewards[1]});
        ASSERT_EQ(views[0], views[1]);
        ASSERT_EQ(rewards[0], rewards[1]);
    }
    EXPECT_GT(due.state(0).board, 2);
    arrays.observations_size = 39;
    fails(step(2), SWEEPKIT_WRONG_CALL, "observations has 39 values, expected 40");
    fails(sweepkit_environment_step(games, actions.data(), 2, nullptr, error.out()),
          SWEEPKIT_WRONG_CALL, "arrays is a null pointer");
}

TEST_F(CApi, RunsTheTableOfCommands) {
    const TempFolder folder;
    const nlohmann::json request{
        {"command", "stats"},
        {"options", {{"fields", {"source", "bbbv"}}}},
        {"keep_going", true},
        {"inputs",
         {{{"path", folder.add("a", "*.\n")}}, {{"text", "*!"}, {"name", "b"}}, {{"size", 3}}}}};
    const nlohmann::json answer = replied(request.dump(), ".*.");
    ASSERT_EQ(answer["records"].size(), 2U);
    EXPECT_EQ(answer["records"][0]["source"], folder.path("a"));
    EXPECT_EQ(answer["records"][1]["bbbv"], 2);
    EXPECT_THAT(answer["errors"][0]["text"].get<std::string>(), StartsWith("b:1:2: "));

    EXPECT_EQ(replied(R"({"command": "generate", "options": {"level": "beginner",
                          "seed": 18446744073709551615}})")["boards"][0],
              write_board(generate_board({{9, 9, 10}, UINT64_MAX}), "grid"));
    ok(call(R"({"command": "hints", "inputs": [{"text": "*.."}]})"));
    EXPECT_EQ(bytes_of(file), "*10\n");
    ok(call(R"({"command": "show", "options": {"to": "svg"}, "inputs": [{"text": "*.."}]})"));
    EXPECT_THAT(bytes_of(file), StartsWith("<svg"));

    const auto stop = [](void* context, std::int64_t, std::int64_t) -> std::int32_t {
        EXPECT_NE(context, nullptr);
        return 0;
    };
    EXPECT_EQ(call(R"({"command": "generate", "options": {"level": "expert", "bbbv": [3, 3]}})", {},
                   stop),
              SWEEPKIT_CANCELLED);
}

TEST_F(CApi, RefusesWrongRequests) {
    for (const auto& [request, words] : std::vector<std::pair<std::string, std::string>>{
             {"", "not JSON"},
             {"[]", "'request' does not fit"},
             {std::string(100'000, '[') + std::string(100'000, ']'), "nests more than 32 deep"},
             {"{}", "'command' does not fit"},
             {R"({"command": 3})", "'command' does not fit"},
             {R"({"command": "slove"})", "did you mean 'solve'?"},
             {R"({"command": "stats", "input": []})", "'input' does not fit"},
             {R"({"command": "stats", "inputs": ["a.txt"]})", "'inputs' does not fit"},
             {R"({"command": "stats", "inputs": [{"text": "*", "from": "grid"}]})", "does not fit"},
             {R"({"command": "stats", "inputs": [{"path": "a\u0000b"}]})", "'path' does not fit"},
             {R"({"command": "stats", "inputs": [{"size": 1}]})", "do not add up"},
             {R"({"command": "stats", "options": {"output": "x"}})", "only for the command line"},
             {R"({"command": "stats", "options": {"threads": "two"}})", R"("threads" is)"}}) {
        fails(call(request), SWEEPKIT_WRONG_CALL, words);
        EXPECT_EQ(reply.handle, nullptr);
    }
    fails(call(R"({"command": "stats"})", "*"), SWEEPKIT_WRONG_CALL, "do not add up");
    fails(call(R"({"command": "stats", "inputs": [{"text": "*!"}]})"), SWEEPKIT_FAILED, ":1:2: ");
}

/// Calls the function with each pointer null in turn, and then with none.
template <class... Parameters, class... Arguments>
void expect_nulls_refused(sweepkit_status (*function)(Parameters...), Arguments... arguments) {
    for (std::size_t nulled = 0; nulled < sizeof...(Arguments); ++nulled) {
        std::size_t place = 0;
        bool has_null = false;
        const auto spoilt = [&]<class T>(T argument) {
            if constexpr (std::is_pointer_v<T>) {
                has_null |= place == nulled;
                if (place == nulled) argument = nullptr;
            }
            ++place;
            return argument;
        };
        const std::tuple list{spoilt(arguments)...};
        if (!has_null) continue;
        Owned<sweepkit_error, sweepkit_error_free> error;
        const auto status =
            std::apply([&](auto... each) { return function(each..., error.out()); }, list);
        EXPECT_EQ(status, SWEEPKIT_WRONG_CALL) << nulled;
        EXPECT_STREQ(sweepkit_error_code(error), "null-pointer") << nulled;
    }
    EXPECT_EQ(function(arguments..., nullptr), SWEEPKIT_OK);
}

TEST_F(CApi, RefusesEveryNullPointer) {
    std::array<std::int8_t, 2> cells{0, 1};
    std::array<std::int64_t, 1> whole{};
    std::array<double, 2> chances{};
    std::array<char, 2> symbols{};
    std::array<sweepkit_cell, 8> opened{};
    sweepkit_request request{};
    request.rows = request.cols = 2;
    sweepkit_score score{};
    const sweepkit_step* steps = nullptr;
    const sweepkit_game* lent = nullptr;
    std::size_t count = 0;

    expect_nulls_refused(sweepkit_generate, &request, sizeof request, board.out());
    expect_nulls_refused(sweepkit_board_read, "*.", 2, board.out());
    expect_nulls_refused(sweepkit_board_new, 1, 2, cells.data(), 2, board.out());
    expect_nulls_refused(sweepkit_board_write, board.handle, "grid", file.out());
    expect_nulls_refused(sweepkit_board_size, board.handle, whole.data(), whole.data(),
                         whole.data());
    expect_nulls_refused(sweepkit_board_bbbv, board.handle, whole.data());
    expect_nulls_refused(sweepkit_bbbv_batch, 1, 2, cells.data(), 2, whole.data(), 1);
    expect_nulls_refused(sweepkit_board_hints, board.handle, cells.data(), 2);
    expect_nulls_refused(sweepkit_game_new, board.handle, 0, game.out());
    expect_nulls_refused(sweepkit_game_play, game.handle, SWEEPKIT_FLAG, 0, 0);
    const char* ruling = nullptr;
    expect_nulls_refused(sweepkit_game_set_guess_rule, game.handle, "chance", 0);
    expect_nulls_refused(sweepkit_game_ruling, game.handle, &ruling);
    expect_nulls_refused(sweepkit_game_board, game.handle, board.out());
    expect_nulls_refused(sweepkit_game_score, game.handle, &score);
    expect_nulls_refused(sweepkit_game_cells, game.handle, symbols.data(), 2);
    expect_nulls_refused(sweepkit_game_position, game.handle, position.out());
    expect_nulls_refused(sweepkit_position_new, 1, 2, 1, cells.data(), 2, position.out());
    expect_nulls_refused(sweepkit_probabilities, position.handle, chances.data(), 2);
    expect_nulls_refused(sweepkit_next_hint, position.handle, SWEEPKIT_ENGLISH, hint.out());
    expect_nulls_refused(sweepkit_hint_steps, hint.handle, &steps, &count);
    expect_nulls_refused(sweepkit_recorder_new, board.handle, 16, 0, recorder.out());
    expect_nulls_refused(sweepkit_recorder_set_board, recorder.handle, board.handle);
    expect_nulls_refused(sweepkit_recorder_set_guess_rule, recorder.handle, "forgive", 0);
    expect_nulls_refused(sweepkit_recorder_set_facts, recorder.handle, "{}");
    expect_nulls_refused(sweepkit_recorder_step, recorder.handle, SWEEPKIT_LEFT_PRESS, 1, 1, 0);
    expect_nulls_refused(sweepkit_recorder_would_open, recorder.handle, SWEEPKIT_LEFT_RELEASE, 1, 1,
                         opened.data(), 8, &count);
    expect_nulls_refused(sweepkit_recorder_game, recorder.handle, &lent);
    expect_nulls_refused(sweepkit_recorder_view, recorder.handle, 0, reply.out());
    expect_nulls_refused(sweepkit_recorder_abandon, recorder.handle, 5);
    expect_nulls_refused(sweepkit_recorder_write, recorder.handle, "rawvf", file.out());
    expect_nulls_refused(sweepkit_recorder_reset, recorder.handle);

    fails(sweepkit_call(nullptr, nullptr, 0, nullptr, nullptr, reply.out(), nullptr, error.out()),
          SWEEPKIT_WRONG_CALL, "request is a null pointer");
    fails(sweepkit_call("{}", nullptr, 1, nullptr, nullptr, reply.out(), nullptr, error.out()),
          SWEEPKIT_WRONG_CALL, "bytes is a null pointer");
    fails(sweepkit_call("{}", nullptr, 0, nullptr, nullptr, nullptr, nullptr, error.out()),
          SWEEPKIT_WRONG_CALL, "reply is a null pointer");
    EXPECT_STREQ(sweepkit_error_message(error, 2), "");
    EXPECT_STREQ(sweepkit_error_code(nullptr), "");
    EXPECT_STREQ(sweepkit_buffer_data(nullptr), "");
}

TEST_F(CApi, RefusesWrongSizesAndConstants) {
    std::array<std::int8_t, 6> cells{};
    const auto wrong = [&](sweepkit_status status, const std::string& words) {
        fails(status, SWEEPKIT_WRONG_CALL, words);
    };
    const auto made = [&](std::int64_t rows, std::int64_t cols, std::size_t size) {
        return sweepkit_board_new(rows, cols, cells.data(), size, board.out(), error.out());
    };
    wrong(made(2, 3, 5), "cells has 5 values, expected 1 x 2 x 3");
    wrong(made(-2, -3, 6), "cells has 6 values");
    wrong(made(std::int64_t{1} << 32, std::int64_t{1} << 32, 0), "cells has 0 values");
    ok(made(2, 3, 6));
    wrong(sweepkit_board_hints(board, cells.data(), 7, error.out()), "hints has 7 values");
    std::int64_t one = 0;
    wrong(sweepkit_bbbv_batch(1, 3, cells.data(), 6, &one, 1, error.out()), "cells has 6 values");
    const sweepkit_request request{};
    wrong(sweepkit_generate(&request, 8, board.out(), error.out()), "request_size is 8");

    ok(made(2, 3, 6));
    ok(sweepkit_game_new(board, 0, game.out(), error.out()));
    wrong(sweepkit_game_play(game, 3, 0, 0, error.out()), "action is 3");
    ok(sweepkit_game_play(game, SWEEPKIT_CHORD, INT64_MIN, INT64_MAX, error.out()));
    char symbol = 0;
    wrong(sweepkit_game_cells(game, &symbol, 1, error.out()), "cells has 1 values");
    ok(sweepkit_game_position(game, position.out(), error.out()));
    double chance = 0;
    wrong(sweepkit_probabilities(position, &chance, 1, error.out()), "probabilities has 1 values");
    wrong(sweepkit_next_hint(position, -1, hint.out(), error.out()), "language is -1");
    ok(sweepkit_recorder_new(board, 16, 0, recorder.out(), error.out()));
    wrong(sweepkit_recorder_step(recorder, 7, 0, 0, 0, error.out()), "event is 7");
    sweepkit_cell cell{};
    std::size_t count = 0;
    wrong(sweepkit_recorder_would_open(recorder, 0, 0, 0, &cell, 1, &count, error.out()), "room");

    cells[4] = 9;
    fails(made(2, 3, 6), SWEEPKIT_FAILED, "1,1");
}

}  // namespace
}  // namespace sweepkit::test
