// Fills a list of events in place. push_back() would take longer than all the rest of a reader.
#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "formats/byte_reader.h"
#include "simd/event_records.h"
#include "simd/kernels.h"

namespace sweepkit {

class EventWriter {
  public:
    /// Makes room for `likely` more, and later for as many as come.
    EventWriter(std::vector<Event>& events, std::size_t likely) : events_(events) {
        events.reserve(events.size() + likely + kBlock);
        next_ = end_ = events.data() + events.size();
    }
    EventWriter(const EventWriter&) = delete;
    EventWriter& operator=(const EventWriter&) = delete;
    ~EventWriter() {
        events_.erase(events_.begin() + static_cast<std::ptrdiff_t>(size()), events_.end());
    }

    [[gnu::always_inline]] void add(std::int32_t time_ms, EventKind kind, std::int32_t x,
                                    std::int32_t y) {
        add_if(true, time_ms, kind, x, y);
    }
    /// Has no branch on `happened`.
    [[gnu::always_inline]] void add_if(bool happened, std::int32_t time_ms, EventKind kind,
                                       std::int32_t x, std::int32_t y) {
        if (next_ == end_) [[unlikely]] {
            grow();
        }
        *next_ = {time_ms, kind, x, y};
        next_ += static_cast<int>(happened);
    }

    /// Takes records up to the first that is not whole or that unpack_record() refuses. Relative
    /// ones need an event before them.
    void add_records(ByteReader& bytes, const RecordLayout& layout) {
        std::string_view rest = bytes.rest();
        for (std::size_t done = 0, most = 0; done == most && rest.size() >= layout.size;) {
            if (next_ == end_) grow();
            most = end_ - next_;
            if (most * layout.size > rest.size()) most = rest.size() / layout.size;
            done = kernels_.unpack_events(rest.data(), most, layout, next_);
            next_ += done;
            rest.remove_prefix(done * layout.size);
        }
        bytes.move_to(bytes.all().size() - rest.size());
    }

    [[nodiscard]] std::size_t size() const { return next_ - events_.data(); }
    [[nodiscard]] Event& last() const { return next_[-1]; }

  private:
    /// Few enough to be in the cache still when they are overwritten.
    static constexpr std::size_t kBlock = 512;

    [[gnu::noinline]] static Event* add_block(std::vector<Event>& events) {
        static constexpr std::array<Event, kBlock> kBlanks{};
        return &*events.insert(events.end(), kBlanks.begin(), kBlanks.end());
    }
    [[gnu::always_inline]] void grow() {
        next_ = add_block(events_);
        end_ = next_ + kBlock;
    }

    const Kernels& kernels_ = kernels();
    std::vector<Event>& events_;
    Event* next_;
    Event* end_;
};

}  // namespace sweepkit
