// Inputs to records, in parallel and in order.
//
// Files of up to a few MiB go to the workers whole, the small ones some at a time. Any other input
// is read here, and its boards go to the workers in batches. Only a few jobs are out at once, so
// memory stays level. Where a field searches, each board is a job of its own.
#include <atomic>
#include <memory>
#include <new>
#include <utility>

#include "formats/board_or_position.h"
#include "formats/documents.h"
#include "io/source.h"
#include "report/record_maker.h"
#include "report/records.h"
#include "report/search_progress.h"
#include "support/budget.h"
#include "support/lists.h"
#include "support/message.h"
#include "support/scheduler.h"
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

using TakeBatch =
    std::function<void(const BoardBatch&, std::string_view format, std::int64_t earlier)>;

/// Hands over each board of an input, with where it ends or else 0, and returns the input's fault
/// if it has one. What is thrown while `is_in_callback` is set is the caller's own, and no such
/// fault.
template <class Take>
std::optional<Error> for_each_context(const Input& input, std::string_view source, Take take,
                                      bool takes_positions = false,
                                      const TakeBatch& take_batch = {},
                                      const bool& is_in_callback = false) {
    std::int64_t number = 0;
    const std::function number_batch = [&](const BoardBatch& boards, std::string_view format) {
        take_batch(boards, format, std::exchange(number, number + boards.count()));
    };
    std::optional<Text> text;
    const auto read = [&] { return text ? text->offset() : 0; };
    const auto take_replay = [&](Replay replay) {
        take(context_of(std::move(replay), source, ++number), read());
    };
    const auto take_board = [&](Board board, std::string_view format) {
        take(FieldContext{std::move(board), source, format, ++number}, read());
    };
    try {
        if (!takes_positions) {
            read_items(text.emplace(input), take_replay, take_board,
                       take_batch ? number_batch : nullptr);
        } else if (std::optional position =
                       read_items_or_position(input, take_replay, take_board)) {
            take(context_of(std::move(*position), source), 0);
        }
    } catch (const Cancelled&) {
        throw;
    } catch (const Error& error) {
        if (is_in_callback) throw;
        return error;
    } catch (const std::bad_alloc&) {
        if (is_in_callback) throw;
        return Error(message(Code::kBoardOutOfMemory), {.source = input.name()});
    }
    return std::nullopt;
}

std::vector<std::optional<std::int64_t>> sizes_of(std::span<const Input> inputs, int threads) {
    const std::int64_t count = std::ssize(inputs);
    std::vector<std::optional<std::int64_t>> sizes(count);
    const int parts = part_count(count, kFilesWorthAThread, threads);
    parallel_for(parts, [&](int part) {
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
          threads_(thread_count(options.threads)),
          limits_(options.limits),
          searched_(limits_.time_limit),
          maker_(std::move(rules), options, limits_, threads_, sink.writer),
          scheduler_(threads_, [this] { advance(reported_); }) {
        (void)Budget(limits_);  // Refuses bad limits.
        limits_.progress = [this,
                            caller = std::this_thread::get_id()](const Progress& /*of_search*/) {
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
            for (; !maker_.searches() && count < kJobFiles && first + count < inputs.size();
                 ++count) {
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
        scheduler_.deliver_down_to(0);
    }

    template <class ContextAt>
    void run(std::int64_t count, ContextAt context_at) {
        total_ = count;
        for (std::int64_t i = 0; i < count; ++i) {
            end_of_board_ = i + 1;
            add_context(context_at(i));
            if (batch_.empty()) advance(i + 1);
        }
        submit_batch();
        scheduler_.deliver_down_to(0);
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

    /// Reads a deferred file now. The jobs that are under way come after it in the output, so it
    /// has a run of its own.
    void deliver(const Deferred& file) {
        StatsOptions options = options_;
        options.progress = [this](const Progress& /*in_file*/) {
            advance(reported_);
            return true;
        };
        RecordRun own(maker_.rules(), options, sink_);
        own.read_here(*file.input, Source::size_of(*file.input));
        own.scheduler_.deliver_down_to(0);
    }

    void deliver(Outcomes& outcomes) {
        const bool is_light =
            outcomes.size() < kJobBoards &&
            lists::all_of(
                outcomes,
                [](const auto& outcome) { return !std::holds_alternative<Deferred>(outcome); });
        job_bytes_ = is_light ? std::min(2 * job_bytes_, kMostJobBytes) : kJobBytes;
        for (auto& outcome : outcomes)
            std::visit([&](auto& some) { this->deliver(some); }, outcome);
    }

    /// The job may own what cannot be copied, so std::function gets a pointer to it.
    template <class Job>
    void submit(Job job) {
        const auto outcomes = std::make_shared<Outcomes>();
        if (maker_.searches()) searched_.add(end_of_board_);
        scheduler_.submit([outcomes, owned = std::make_shared<Job>(std::move(job))](
                              int /*thread*/) { *outcomes = (*owned)(); },
                          [this, outcomes] {
                              deliver(*outcomes);
                              if (!maker_.searches()) return;
                              searched_.finish_first();
                              advance(reported_);
                          },
                          Scheduler::Start::kOnceTwoWait);
        scheduler_.deliver_down_to(scheduler_.enough_jobs());
    }

    void advance(std::int64_t done) {
        reported_ = maker_.searches() ? searched_.done() : done;
        if (options_.progress && !options_.progress({Work::kMeasuring, reported_, total_}))
            throw Cancelled();
    }

    /// A small file's records always fit in a job. Those of a large job may prove to be too many,
    /// and then the file that has them is deferred, with the files after it.
    Outcomes outcomes_of_files(std::span<const Input> inputs, bool is_large) {
        Outcomes outcomes;
        const auto is_full = [&] { return is_large && outcomes.size() > kMostRecordsOfALargeJob; };
        const TakeOutcome keep = [&](RecordOutcome&& outcome) {
            if (!is_full()) outcomes.emplace_back(std::move(outcome));
        };
        for (auto input = inputs.begin(); input != inputs.end(); ++input) {
            const std::ptrdiff_t earlier = std::ssize(outcomes);
            const auto fault = for_each_context(Input(*input).set_progress({}), input->name(),
                                                [&](FieldContext context, std::int64_t /*end*/) {
                                                    if (!is_full()) maker_.make(context, keep);
                                                });
            if (fault) keep(*fault);
            if (!is_full()) continue;
            outcomes.erase(outcomes.begin() + earlier, outcomes.end());
            for (; input != inputs.end(); ++input) outcomes.emplace_back(Deferred{&*input});
            break;
        }
        return outcomes;
    }

    void submit_files(std::span<const Input> inputs, std::int64_t bytes) {
        done_ += bytes;
        submit([this, inputs, bytes] { return outcomes_of_files(inputs, bytes > kJobBytes); });
        advance(done_);
    }

    void submit_batch() {
        batch_cells_ = 0;
        if (!same_size_.boards.mines.empty()) {
            submit([this, batch = std::exchange(same_size_, {})] {
                Outcomes outcomes;
                maker_.make(batch, adding_to(outcomes));
                return outcomes;
            });
        }
        if (batch_.empty()) return;
        submit([this, batch = std::exchange(batch_, {})]() mutable {
            Outcomes outcomes;
            outcomes.reserve(batch.size());
            for (FieldContext& context : batch) maker_.make(context, adding_to(outcomes));
            batch.clear();
            return outcomes;
        });
    }

    /// Gathers same-size boards into jobs. A board that is read singly comes between any two sizes.
    void add_same_size_boards(const BoardBatch& boards, std::string_view source,
                              std::string_view format, std::int64_t earlier) {
        // Text takes far less room than records do.
        const std::int64_t job_size = maker_.writes_batches() ? 4 * kJobBoards : kJobBoards;
        if (!batch_.empty()) submit_batch();
        for (std::int64_t done = 0, count = boards.count(); done < count;) {
            if (same_size_.boards.mines.empty()) {
                same_size_ = {{boards.rows, boards.cols}, source, format, earlier + done};
                same_size_.boards.mines.reserve(job_size * boards.rows);
            }
            const std::int64_t some = std::min(count - done, job_size - same_size_.boards.count());
            const Word* const first = boards.board(done).data();
            same_size_.boards.mines.insert(same_size_.boards.mines.end(), first,
                                           first + some * boards.rows);
            done += some;
            if (same_size_.boards.count() == job_size) submit_batch();
        }
    }

    void add_context(FieldContext context) {
        if (!same_size_.boards.mines.empty()) submit_batch();
        // An event takes the memory of 128 cells, and with `events` a record's as well.
        const std::int64_t events = context.game ? std::ssize(context.game->replay.events) : 0;
        const std::int64_t cells =
            context.board.rows() * context.board.cols() + events * (options_.events ? 4096 : 128);
        if (cells > 16 * kJobCells) {  // Worth all the threads, and too large to hold several of.
            submit_batch();
            scheduler_.deliver_down_to(0);
            context.threads = threads_;
            maker_.make(context, [&](RecordOutcome&& outcome) { deliver(outcome); });
            return;
        }
        batch_.push_back(std::move(context));
        batch_cells_ += cells;
        if (maker_.searches() || batch_.size() == kJobBoards || batch_cells_ >= kJobCells)
            submit_batch();
    }

    void read_here(const Input& input, std::optional<std::int64_t> size) {
        bool is_in_callback = false;
        const auto as_callback = [&](auto step) {
            is_in_callback = true;
            step();
            is_in_callback = false;
        };
        std::int64_t read = 0;
        Input watched = input;
        watched.set_progress([&](const Progress& in_file) {
            if (!size) total_ = 0;  // A pipe has no length to add.
            read = in_file.done;
            as_callback([&] { advance(done_ + read); });
            return true;
        });
        const TakeBatch take_batch = [&](const BoardBatch& boards, std::string_view format,
                                         std::int64_t earlier) {
            as_callback([&] { add_same_size_boards(boards, input.name(), format, earlier); });
        };
        const std::optional<Error> fault = for_each_context(
            watched, input.name(),
            [&](FieldContext context, std::int64_t end) {
                end_of_board_ =
                    done_ + (end > 0 ? std::min(end, size.value_or(end)) : size.value_or(read));
                as_callback([&] { add_context(std::move(context)); });
            },
            maker_.rules().takes_positions(), maker_.takes_batches() ? take_batch : nullptr,
            is_in_callback);
        submit_batch();
        if (fault) submit([error = *fault] { return Outcomes{RecordOutcome(error)}; });
        done_ += size.value_or(read);
    }

    const StatsOptions& options_;
    const RecordSink& sink_;
    int threads_;
    Limits limits_;
    SearchProgress searched_;
    RecordMaker maker_;
    std::atomic<bool> ended_ = false;     // Stops the searches that are under way.
    std::int64_t job_bytes_ = kJobBytes;  // The size grows while jobs give few records.
    std::int64_t reported_ = 0;
    std::int64_t done_ = 0;
    std::int64_t total_ = 0;
    std::int64_t end_of_board_ = 0;  // The work that is done once the last board that was read is.
    std::vector<FieldContext> batch_;
    std::int64_t batch_cells_ = 0;
    SourcedBatch same_size_;  // Only one of the two batches has boards at a time.
    // The scheduler is last, so that its jobs end before what they use does.
    Scheduler scheduler_;
};
// NOLINTEND(misc-no-recursion)

}  // namespace

void make_records(std::span<const Input> inputs, const FieldRules& rules,
                  const StatsOptions& options, const RecordSink& sink) {
    RecordRun(rules, options, sink).run(inputs);
}

void make_records(std::span<const Board> boards, const FieldRules& rules,
                  const StatsOptions& options, const RecordSink& sink) {
    RecordRun(rules, options, sink).run(std::ssize(boards), [&](std::int64_t i) {
        return FieldContext{boards[i], {}, {}, i + 1};
    });
}

void make_records(std::span<const Position> positions, const FieldRules& rules,
                  const StatsOptions& options, const RecordSink& sink) {
    if (!rules.takes_positions()) throw Error(message(Code::kPositionNotBoard));
    RecordRun(rules, options, sink).run(std::ssize(positions), [&](std::int64_t i) {
        return context_of(positions[i], {});
    });
}

void make_records(std::span<const Replay> replays, const FieldRules& rules,
                  const StatsOptions& options, const RecordSink& sink) {
    RecordRun(rules, options, sink).run(std::ssize(replays), [&](std::int64_t i) {
        return context_of(replays[i], {}, i + 1);
    });
}

}  // namespace sweepkit
