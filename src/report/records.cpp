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
#include "formats/format.h"
#include "io/source.h"
#include "report/record_maker.h"
#include "report/records.h"
#include "support/budget.h"
#include "support/lists.h"
#include "support/message.h"
#include "support/parallel.h"
#include "support/worker_pool.h"
#include "sweepkit/formats/boards.h"
#include "sweepkit/formats/replays.h"

namespace sweepkit {
namespace {

constexpr std::int64_t kJobBytes = 1 << 16;
// A replay is many bytes to a record, and too little work to be handed over alone.
constexpr std::int64_t kMostJobBytes = 1 << 20;
constexpr std::int64_t kFilesWorthAThread = 256;
constexpr std::size_t kJobFiles = 64;
constexpr std::size_t kJobBoards = 512;
constexpr std::int64_t kJobCells = 1 << 20;

constexpr std::int64_t kLargestFileInAJob = 1 << 22;
constexpr std::size_t kMostRecordsOfALargeJob = 1 << 12;

/// Stands for the records of a file that proved to be too many for its job.
struct Deferred {
    const Input* input;
};

using Outcomes = std::vector<std::variant<RecordOutcome, Deferred>>;

TakeOutcome adding_to(Outcomes& outcomes) {
    return [&](RecordOutcome&& outcome) { outcomes.emplace_back(std::move(outcome)); };
}

/// Carries an exception that is no fault of the input through the reading of that input.
struct Interruption {
    std::exception_ptr cause;
};

using TakeSubjects =
    std::function<void(const BoardBatch&, std::string_view format, std::int64_t earlier)>;

/// Hands over each board of an input, and returns the input's fault if it has one.
template <class Take>
std::optional<Error> for_each_subject(const Input& input, std::string_view source, Take take,
                                      const TakeSubjects& take_batch = {}) {
    std::int64_t number = 0;
    const std::function number_batch = [&](const BoardBatch& boards, std::string_view format) {
        take_batch(boards, format, std::exchange(number, number + boards.count()));
    };
    try {
        read_items(
            input, [&](Replay replay) { take(subject_of(std::move(replay), source, ++number)); },
            [&](Board board, std::string_view format) {
                take(Subject{std::move(board), source, format, ++number});
            },
            take_batch ? number_batch : nullptr);
    } catch (const Cancelled&) {
        throw;
    } catch (const Error& error) {
        return error;
    } catch (const std::bad_alloc&) {
        return Error(message("board-out-of-memory"), {.source = input.name()});
    }
    return std::nullopt;
}

std::vector<std::optional<std::int64_t>> sizes_of(std::span<const Input> inputs, int threads) {
    const std::int64_t count = std::ssize(inputs);
    std::vector<std::optional<std::int64_t>> sizes(count);
    const int parts = part_count(count, kFilesWorthAThread, threads);
    run_parts(parts, [&](int part) {
        for (std::int64_t i = part_begin(count, part, parts);
             i < part_begin(count, part + 1, parts); ++i)
            sizes[i] = Source::size_of(inputs[i]);
    });
    return sizes;
}

// NOLINTBEGIN(misc-no-recursion): a deferred file is read from within a delivery, but its own
// jobs defer nothing.
class RecordRun {
  public:
    RecordRun(FieldRules rules, const StatsOptions& options, const RecordSink& sink)
        : options_(options),
          sink_(sink),
          searches_(rules.searches()),
          threads_(thread_count(options.threads)),
          limits_(options.limits),
          maker_(std::move(rules), options, limits_, threads_, sink.writer),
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
        const std::vector<std::optional<std::int64_t>> sizes = sizes_of(inputs, threads_);
        for (const std::optional<std::int64_t> size : sizes) total_ += size.value_or(0);
        for (std::size_t first = 0; first < inputs.size();) {
            std::size_t count = 0;
            std::int64_t bytes = 0;
            for (; !searches_ && count < kJobFiles && first + count < inputs.size(); ++count) {
                const std::int64_t size = sizes[first + count].value_or(kLargestFileInAJob + 1);
                if (bytes + size > (count > 0 ? job_bytes_ : kLargestFileInAJob)) break;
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
    void deliver(RecordOutcome& outcome) const {
        std::visit([&](auto& some) { this->deliver(some); }, outcome);
    }

    void deliver(Data& record) const { sink_.take(std::move(record)); }

    void deliver(const WrittenRecords& records) const {
        sink_.writer->write(records);
        sink_.hear_written(records.count);
    }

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
            const bool is_light =
                outcomes.size() < kJobBoards &&
                lists::all_of(
                    outcomes,
                    [](const auto& outcome) { return !std::holds_alternative<Deferred>(outcome); });
            job_bytes_ = is_light ? std::min(2 * job_bytes_, kMostJobBytes) : kJobBytes;
            for (auto& outcome : outcomes) std::visit([&](auto& some) { deliver(some); }, outcome);
        }
    }

    void advance(std::int64_t done) {
        reported_ = done;
        if (options_.progress && !options_.progress(done, total_)) throw Cancelled();
    }

    void read_in_job(const Input& input, const TakeOutcome& keep) {
        const auto fault = for_each_subject(Input(input).set_progress({}), input.name(),
                                            [&](Subject subject) { maker_.make(subject, keep); });
        if (fault) keep(*fault);
    }

    void submit_files(std::span<const Input> inputs, std::int64_t bytes) {
        done_ += bytes;
        submit([this, inputs, large = bytes > kJobBytes] {
            struct TooMany {};
            Outcomes outcomes;
            const TakeOutcome keep = [&](RecordOutcome&& outcome) {
                if (large && outcomes.size() == kMostRecordsOfALargeJob) throw TooMany{};
                outcomes.emplace_back(std::move(outcome));
            };
            bool is_full = false;
            for (const Input& input : inputs) {
                const std::ptrdiff_t earlier = std::ssize(outcomes);
                try {
                    if (!is_full) read_in_job(input, keep);
                } catch (const TooMany&) {
                    outcomes.erase(outcomes.begin() + earlier, outcomes.end());
                    is_full = true;
                }
                if (is_full) outcomes.emplace_back(Deferred{&input});
            }
            return outcomes;
        });
        advance(done_);
    }

    void submit_batch() {
        batch_cells_ = 0;
        if (!like_.boards.mines.empty()) {
            submit([this, like = std::exchange(like_, {})] {
                Outcomes outcomes;
                maker_.make(like, adding_to(outcomes));
                return outcomes;
            });
        }
        if (batch_.empty()) return;
        submit([this, batch = std::exchange(batch_, {})]() mutable {
            Outcomes outcomes;
            outcomes.reserve(batch.size());
            for (Subject& subject : batch) maker_.make(subject, adding_to(outcomes));
            batch.clear();
            return outcomes;
        });
    }

    /// Gathers like boards into jobs. A board that is read singly comes between any two sizes.
    void add_like_boards(const BoardBatch& boards, std::string_view source, std::string_view format,
                         std::int64_t earlier) {
        // Text takes far less room than records do.
        const std::int64_t job_size = maker_.writes_batches() ? 4 * kJobBoards : kJobBoards;
        if (!batch_.empty()) submit_batch();
        for (std::int64_t done = 0, count = boards.count(); done < count;) {
            if (like_.boards.mines.empty()) {
                like_ = {{boards.rows, boards.cols}, source, format, earlier + done};
                like_.boards.mines.reserve(job_size * boards.rows);
            }
            const std::int64_t some = std::min(count - done, job_size - like_.boards.count());
            const Word* const first = boards.board(done).data();
            like_.boards.mines.insert(like_.boards.mines.end(), first, first + some * boards.rows);
            done += some;
            if (like_.boards.count() == job_size) submit_batch();
        }
    }

    void add_subject(Subject subject) {
        if (!like_.boards.mines.empty()) submit_batch();
        // An event takes the memory of 128 cells, and with `events` a record's as well.
        const std::int64_t events = subject.game ? std::ssize(subject.game->replay.events) : 0;
        const std::int64_t cells =
            subject.board.rows() * subject.board.cols() + events * (options_.events ? 4096 : 128);
        if (cells > 16 * kJobCells) {  // Worth all the threads, and too large to hold several of.
            submit_batch();
            deliver_down_to(0);
            subject.threads = threads_;
            maker_.make(subject, [&](RecordOutcome&& outcome) { deliver(outcome); });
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
        const TakeSubjects take_batch = [&](const BoardBatch& boards, std::string_view format,
                                            std::int64_t earlier) {
            shielded([&] { add_like_boards(boards, input.name(), format, earlier); });
        };
        std::optional<Error> fault;
        try {
            fault = for_each_subject(
                watched, input.name(),
                [&](Subject subject) { shielded([&] { add_subject(std::move(subject)); }); },
                maker_.takes_batches() ? take_batch : nullptr);
        } catch (const Interruption& interruption) {
            std::rethrow_exception(interruption.cause);
        }
        submit_batch();
        if (fault) submit([error = *fault] { return Outcomes{RecordOutcome(error)}; });
        done_ += size.value_or(read);
    }

    const StatsOptions& options_;
    const RecordSink& sink_;
    bool searches_;
    int threads_;
    Limits limits_;
    RecordMaker maker_;
    std::atomic<bool> ended_ = false;     // Stops the searches that are under way.
    std::int64_t job_bytes_ = kJobBytes;  // It grows while jobs give few records.
    std::int64_t reported_ = 0;
    std::int64_t done_ = 0;
    std::int64_t total_ = 0;
    std::vector<Subject> batch_;
    std::int64_t batch_cells_ = 0;
    SubjectBatch like_;  // Only one of the two batches has boards at a time.
    std::deque<std::future<Outcomes>> out_;
    WorkerPool pool_;  // Last, so that its jobs end before what they use does.
};
// NOLINTEND(misc-no-recursion)

}  // namespace

void for_each_data_record(std::span<const Input> inputs, const FieldRules& rules,
                          const StatsOptions& options, const RecordSink& sink) {
    RecordRun(rules, options, sink).run(inputs);
}

void for_each_data_record(std::span<const Board> boards, const FieldRules& rules,
                          const StatsOptions& options, const RecordSink& sink) {
    RecordRun(rules, options, sink).run(std::ssize(boards), [&](std::int64_t i) {
        return Subject{boards[i], {}, {}, i + 1};
    });
}

void for_each_data_record(std::span<const Replay> replays, const FieldRules& rules,
                          const StatsOptions& options, const RecordSink& sink) {
    RecordRun(rules, options, sink).run(std::ssize(replays), [&](std::int64_t i) {
        return subject_of(replays[i], {}, i + 1);
    });
}

}  // namespace sweepkit
