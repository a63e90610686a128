// Inputs to records, in parallel and in order.
//
// Files of up to a few MiB go to the workers whole, the small ones some at a time. Any other input
// is read here, and its boards go to the workers in batches. Only a few jobs are out at once, so
// memory stays level. Where a field searches, each board is a job of its own.
#include <atomic>
#include <deque>
#include <future>
#include <memory>
#include <new>
#include <utility>

#include "formats/documents.h"
#include "io/source.h"
#include "replay/modes.h"
#include "report/records.h"
#include "support/budget.h"
#include "support/message.h"
#include "support/parallel.h"
#include "support/worker_pool.h"
#include "sweepkit/formats/boards.h"
#include "sweepkit/formats/replays.h"

namespace sweepkit {
namespace {

constexpr std::int64_t kJobBytes = 1 << 16;
constexpr std::size_t kJobFiles = 64;
constexpr std::size_t kJobBoards = 512;
constexpr std::int64_t kJobCells = 1 << 20;

constexpr std::int64_t kLargestFileInAJob = 1 << 22;
constexpr std::size_t kMostRecordsOfALargeFile = 1 << 12;

/// Stands for the records of a file that proved to have too many for a job.
struct Deferred {
    const Input* input;
};

using Outcomes = std::vector<std::variant<Data, Error, Deferred>>;

/// Carries an exception that is no fault of the input through the reading of that input.
struct Interruption {
    std::exception_ptr cause;
};

/// Hands over each board of an input, and returns the input's fault if it has one.
template <class Take>
std::optional<Error> for_each_subject(const Input& input, std::string_view source, Take take) {
    std::int64_t number = 0;
    try {
        for_each_replay(
            input, [&](Replay replay) { take(subject_of(std::move(replay), source, ++number)); },
            [&](Board board, std::string_view format) {
                take(Subject{std::move(board), source, format, ++number});
            });
    } catch (const Cancelled&) {
        throw;
    } catch (const Error& error) {
        return error;
    } catch (const std::bad_alloc&) {
        return Error(message("board-out-of-memory"), {.source = input.name()});
    }
    return std::nullopt;
}

// NOLINTBEGIN(misc-no-recursion): a deferred file is read from within a delivery, but its own
// jobs defer nothing.
class RecordRun {
  public:
    RecordRun(FieldRules rules, const StatsOptions& options, const TakeData& take)
        : options_(options),
          take_(take),
          rules_(std::move(rules)),
          searches_(rules_.searches()),
          threads_(thread_count(options.threads)),
          percentiles_(options.fields.empty() ? OtherSizes::kUndefined : OtherSizes::kSample,
                       threads_),
          limits_(options.limits),
          pool_(threads_ > 1 ? threads_ : 0) {
        (void)Budget(limits_);  // Refuses bad limits.
        limits_.progress = [this, caller = std::this_thread::get_id()](std::int64_t, std::int64_t) {
            if (std::this_thread::get_id() == caller) advance(reported_);
            return !ended_;
        };
    }
    RecordRun(const RecordRun&) = delete;
    RecordRun& operator=(const RecordRun&) = delete;
    ~RecordRun() { ended_ = true; }

    void run(std::span<const Input> inputs) {
        std::vector<std::optional<std::int64_t>> sizes;
        sizes.reserve(inputs.size());
        for (const Input& input : inputs) {
            total_ += sizes.emplace_back(Source::size_of(input)).value_or(0);
        }
        for (std::size_t first = 0; first < inputs.size();) {
            std::size_t count = 0;
            std::int64_t bytes = 0;
            for (; !searches_ && count < kJobFiles && first + count < inputs.size(); ++count) {
                const std::int64_t size = sizes[first + count].value_or(kLargestFileInAJob + 1);
                if (bytes + size > (count > 0 ? kJobBytes : kLargestFileInAJob)) break;
                bytes += size;
            }
            if (count > 0) {
                submit_files(inputs.subspan(first, count), bytes);
            } else {
                read_here(inputs[first], sizes[first]);
            }
            first += std::max<std::size_t>(count, 1);
        }
        deliver_down_to(0);
    }

    template <class SubjectAt>
    void run(std::int64_t count, SubjectAt subject_at) {
        total_ = count;
        for (std::int64_t i = 0; i < count; ++i) {
            add_subject(subject_at(i));
            if (batch_.empty()) advance(i + 1);
        }
        submit_batch();
        deliver_down_to(0);
    }

  private:
    /// Hands over the subject's record. If it has none, it hands over the error and returns false.
    template <class Take>
    bool take_record(Subject& subject, Take take) {
        Data record;
        try {
            record = make_record(rules_, subject);
        } catch (const Cancelled&) {
            throw;
        } catch (const Error& error) {
            take(with_source(error, subject.source));
            return false;
        }
        take(std::move(record));
        return true;
    }

    template <class Take>
    void for_each_outcome(Subject& subject, Take take) {
        subject.percentiles = &percentiles_;
        subject.limits = &limits_;
        subject.options = &options_;
        const bool plays = options_.events || options_.report == Report::kReview;
        if (plays && (!subject.game || !is_playable(subject.game->replay))) {
            const Message why =
                subject.game ? unplayable_cause(subject.game->replay) : message("board-not-replay");
            return take(
                Error(options_.events ? message("no-clicks", why) : message("no-review", why),
                      {.source = std::string(subject.source)}));
        }
        if (!options_.events) {
            take_record(subject, take);
            return;
        }
        Playback playback(subject.game->replay);
        subject.game->game_then = &playback.game();
        while ((subject.game->click = playback.next_click())) {
            subject.game->figures_then = playback.figures();
            if (!take_record(subject, take)) return;
            ++subject.game->clicks_before;
        }
    }

    void deliver(Data& record) const { take_(std::move(record)); }

    void deliver(const Error& error) const {
        if (options_.on_error) {
            options_.on_error(error);
            return;
        }
        if (!is_passed_over(error)) throw Error(error);
    }

    /// Reads a deferred file now. The jobs that are out come after it in the output, so they wait.
    void deliver(const Deferred& file) {
        auto later = std::exchange(out_, {});
        const std::int64_t done = done_;
        const std::optional<std::int64_t> size = Source::size_of(*file.input);
        done_ -= size.value_or(0);
        read_here(*file.input, size);
        deliver_down_to(0);
        out_ = std::move(later);
        done_ = done;
    }

    template <class Job>
    void submit(Job job) {
        const auto task = std::make_shared<std::packaged_task<Outcomes()>>(std::move(job));
        out_.push_back(task->get_future());
        pool_.submit([task] { (*task)(); });
        deliver_down_to(4 * static_cast<std::size_t>(threads_));
    }

    void deliver_down_to(std::size_t jobs) {
        while (out_.size() > jobs) {
            while (out_.front().wait_for(std::chrono::milliseconds(50)) !=
                   std::future_status::ready)
                advance(reported_);
            Outcomes outcomes = out_.front().get();
            out_.pop_front();
            for (auto& outcome : outcomes) std::visit([&](auto& some) { deliver(some); }, outcome);
        }
    }

    void advance(std::int64_t done) {
        reported_ = done;
        if (options_.progress && !options_.progress(done, total_)) throw Cancelled();
    }

    void submit_files(std::span<const Input> inputs, std::int64_t bytes) {
        done_ += bytes;
        submit([this, inputs, large = bytes > kJobBytes] {
            struct TooMany {};
            Outcomes outcomes;
            const auto keep = [&](auto outcome) {
                if (large && outcomes.size() == kMostRecordsOfALargeFile) throw TooMany{};
                outcomes.emplace_back(std::move(outcome));
            };
            try {
                for (const Input& input : inputs) {
                    const auto fault =
                        for_each_subject(Input(input).set_progress({}), input.name(),
                                         [&](Subject subject) { for_each_outcome(subject, keep); });
                    if (fault) keep(*fault);
                }
            } catch (const TooMany&) {
                return Outcomes{Deferred{&inputs.front()}};
            }
            return outcomes;
        });
        advance(done_);
    }

    void submit_batch() {
        batch_cells_ = 0;
        if (batch_.empty()) return;
        submit([this, batch = std::exchange(batch_, {})]() mutable {
            Outcomes outcomes;
            outcomes.reserve(batch.size());
            for (Subject& subject : batch) {
                for_each_outcome(subject,
                                 [&](auto outcome) { outcomes.emplace_back(std::move(outcome)); });
            }
            batch.clear();
            return outcomes;
        });
    }

    void add_subject(Subject subject) {
        // An event takes the memory of 128 cells, and with `events` a record's as well.
        const std::int64_t events = subject.game ? std::ssize(subject.game->replay.events) : 0;
        const std::int64_t cells =
            subject.board.rows() * subject.board.cols() + events * (options_.events ? 4096 : 128);
        if (cells > 16 * kJobCells) {  // Worth all the threads, and too large to hold several of.
            submit_batch();
            deliver_down_to(0);
            subject.threads = threads_;
            for_each_outcome(subject, [&](auto&& outcome) { deliver(outcome); });
            return;
        }
        batch_.push_back(std::move(subject));
        batch_cells_ += cells;
        if (searches_ || batch_.size() == kJobBoards || batch_cells_ >= kJobCells) submit_batch();
    }

    void read_here(const Input& input, std::optional<std::int64_t> size) {
        const auto shielded = [](auto step) {
            try {
                step();
            } catch (...) {
                throw Interruption{std::current_exception()};
            }
        };
        std::int64_t read = 0;
        Input watched = input;
        watched.set_progress([&](std::int64_t bytes, std::int64_t /*total*/) {
            if (!size) total_ = 0;  // A pipe has no length to add.
            read = bytes;
            shielded([&] { advance(done_ + bytes); });
            return true;
        });
        std::optional<Error> fault;
        try {
            fault = for_each_subject(watched, input.name(), [&](Subject subject) {
                shielded([&] { add_subject(std::move(subject)); });
            });
        } catch (const Interruption& interruption) {
            std::rethrow_exception(interruption.cause);
        }
        submit_batch();
        if (fault) submit([error = *fault] { return Outcomes{error}; });
        done_ += size.value_or(read);
    }

    const StatsOptions& options_;
    const TakeData& take_;
    FieldRules rules_;
    bool searches_;
    int threads_;
    Percentiles percentiles_;
    Limits limits_;
    std::atomic<bool> ended_ = false;  // Stops the searches that are under way.
    std::int64_t reported_ = 0;
    std::int64_t done_ = 0;
    std::int64_t total_ = 0;
    std::vector<Subject> batch_;
    std::int64_t batch_cells_ = 0;
    std::deque<std::future<Outcomes>> out_;
    WorkerPool pool_;  // Last, so that its jobs end before what they use does.
};
// NOLINTEND(misc-no-recursion)

}  // namespace

void for_each_data_record(std::span<const Input> inputs, const FieldRules& rules,
                          const StatsOptions& options, const TakeData& take) {
    RecordRun(rules, options, take).run(inputs);
}

void for_each_data_record(std::span<const Board> boards, const FieldRules& rules,
                          const StatsOptions& options, const TakeData& take) {
    RecordRun(rules, options, take).run(std::ssize(boards), [&](std::int64_t i) {
        return Subject{boards[i], {}, {}, i + 1};
    });
}

void for_each_data_record(std::span<const Replay> replays, const FieldRules& rules,
                          const StatsOptions& options, const TakeData& take) {
    RecordRun(rules, options, take).run(std::ssize(replays), [&](std::int64_t i) {
        return subject_of(replays[i], {}, i + 1);
    });
}

}  // namespace sweepkit
