// The environment and the labelled positions, which write into arrays that Python owns.
#include <atomic>
#include <deque>

#include "module.h"

namespace sweepkit::python {
namespace {

/// Holds the memory of some arrays, which cannot be resized or freed meanwhile.
class HeldArrays {
  public:
    HeldArrays() = default;
    HeldArrays(const HeldArrays&) = delete;
    HeldArrays& operator=(const HeldArrays&) = delete;
    ~HeldArrays() {
        for (Py_buffer& view : views_) PyBuffer_Release(&view);
    }

    /// None gives an empty span. The package has seen to it that the array's type is T.
    template <class T>
    std::span<T> hold(nb::handle array) {
        if (array.is_none()) return {};
        Py_buffer& view = views_.emplace_back();
        if (PyObject_GetBuffer(array.ptr(), &view, std::is_const_v<T> ? 0 : PyBUF_WRITABLE) != 0)
            throw nb::python_error();
        return {static_cast<T*>(view.buf), static_cast<std::size_t>(view.len) / sizeof(T)};
    }

  private:
    std::deque<Py_buffer> views_;
};

/// Takes the arrays in the order of EnvironmentArrays.
struct StepArrays {
    explicit StepArrays(const nb::tuple& given)
        : arrays{held.hold<std::int8_t>(given[0]), held.hold<std::int8_t>(given[1]),
                 held.hold<double>(given[2]),      held.hold<std::int8_t>(given[3]),
                 held.hold<std::int8_t>(given[4]), held.hold<std::int8_t>(given[5])} {}

    HeldArrays held;
    EnvironmentArrays arrays;
};

/// The GIL does not keep a second thread out while the games are stepped, so this refuses it.
class SharedEnvironment {
  public:
    SharedEnvironment(const Request& request, std::int64_t games, std::string_view reward,
                      bool one_hot, bool autoreset, std::int64_t max_steps, int threads)
        : games_(request, {games, reward_named(reward), one_hot, autoreset, max_steps, threads}) {}

    template <class Use>
    auto use(Use with_games) {
        if (is_in_use_.exchange(true)) throw Error(Message{"environment-in-use"});
        const auto let_go = [](std::atomic<bool>* is_in_use) { *is_in_use = false; };
        const std::unique_ptr<std::atomic<bool>, decltype(let_go)> guard(&is_in_use_);
        return with_games(games_);
    }

    template <class Change>
    void change(Change with_games) {
        use([&](Environment& games) {
            InterruptibleWork work;
            work.run([&] { with_games(games, work.progress()); });
        });
    }

  private:
    Environment games_;
    std::atomic<bool> is_in_use_ = false;
};

/// One game's step is over before another thread could wake, so it keeps the GIL.
std::tuple<double, bool, bool, bool> step_one(SharedEnvironment& shared, std::int64_t action,
                                              const StepArrays& to) {
    double reward = 0;
    std::array<std::int8_t, 3> ends{};
    const EnvironmentArrays arrays{to.arrays.observations, to.arrays.masks, {&reward, 1},
                                   {ends.data(), 1},       {&ends[1], 1},   {&ends[2], 1}};
    shared.use([&](Environment& games) { games.step({&action, 1}, arrays); });
    return {reward, ends[0] != 0, ends[1] != 0, ends[2] != 0};
}

using SavedEpisode =
    std::tuple<std::uint64_t, std::int64_t, std::int64_t, std::vector<std::int64_t>>;

void label(const Request& request, std::int64_t first, std::int64_t count, int threads,
           std::string_view effort, const nb::tuple& given, nb::handle progress) {
    HeldArrays held;
    const DatasetArrays arrays{held.hold<std::int8_t>(given[0]),  held.hold<std::int8_t>(given[1]),
                               held.hold<double>(given[2]),       held.hold<std::int64_t>(given[3]),
                               held.hold<std::int64_t>(given[4]), held.hold<double>(given[5]),
                               held.hold<std::int8_t>(given[6])};
    const std::optional best = effort.empty() ? std::nullopt : std::optional(effort_named(effort));
    InterruptibleWork work(progress);
    work.run([&] {
        label_positions(request, {first, count, threads, {}, work.progress()}, best, arrays);
    });
}

}  // namespace

void add_learning(nb::module_& module) {
    using Shared = SharedEnvironment;
    nb::class_<StepArrays>(module, "StepArrays").def(nb::init<const nb::tuple&>());
    nb::class_<Shared>(module, "Environment")
        .def(nb::init<const Request&, std::int64_t, std::string_view, bool, bool, std::int64_t,
                      int>())
        .def("set_seed",
             [](Shared& shared, std::int64_t game, std::uint64_t seed) {
                 shared.use([&](Environment& games) { games.set_seed(game, seed); });
             })
        .def("set_next_board",
             [](Shared& shared, std::int64_t game, std::int64_t board) {
                 shared.use([&](Environment& games) { games.set_next_board(game, board); });
             })
        .def("reset",
             [](Shared& shared, const StepArrays& to, const nb::bytes& which) {
                 const std::span some(static_cast<const std::int8_t*>(which.data()), which.size());
                 shared.change([&](Environment& games, const HearProgress& progress) {
                     games.reset(to.arrays, some, progress);
                 });
             })
        .def("step",
             [](Shared& shared, nb::handle actions, const StepArrays& to) {
                 // Another thread could change the caller's array after it has been checked.
                 HeldArrays held;
                 const std::span given = held.hold<const std::int64_t>(actions);
                 const std::vector own(given.begin(), given.end());
                 shared.change([&](Environment& games, const HearProgress& progress) {
                     games.step(own, to.arrays, progress);
                 });
             })
        .def("step_one", step_one)
        .def("observe",
             [](Shared& shared, const StepArrays& to) {
                 shared.use([&](Environment& games) { games.observe(to.arrays); });
             })
        .def("position",
             [](Shared& shared, std::int64_t game) {
                 return shared.use([&](Environment& games) { return games.position(game); });
             })
        .def("state",
             [](Shared& shared, std::int64_t game) {
                 EpisodeState state =
                     shared.use([&](Environment& games) { return games.state(game); });
                 return SavedEpisode(state.seed, state.board, state.steps, std::move(state.opened));
             })
        .def("set_state", [](Shared& shared, std::int64_t game, const SavedEpisode& saved) {
            const auto& [seed, board, steps, opened] = saved;
            shared.change([&](Environment& games, const HearProgress& /*progress*/) {
                games.set_state(game, {seed, board, steps, opened});
            });
        });
    module.def("label_positions", label, nb::arg(), nb::arg(), nb::arg(), nb::arg(), nb::arg(),
               nb::arg(), nb::arg().none());
}

}  // namespace sweepkit::python
