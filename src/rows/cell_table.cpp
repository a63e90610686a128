#include "rows/cell_table.h"

#include <algorithm>
#include <bitset>
#include <cstring>

#include "simd/kernels.h"
#include "support/lists.h"

namespace sweepkit {

bool CellTable::add(std::string_view written, char cell) {
    if (written.empty() || written.size() > kLongestCell) return false;
    Form form{.bytes = {}, .size = static_cast<std::uint8_t>(written.size()), .cell = cell};
    std::memcpy(form.bytes.data(), written.data(), written.size());
    std::memset(form.mask.data(), 0xFF, written.size());
    if (const auto known = lists::find_by(forms_, cell, &Form::cell); known != forms_.end())
        return known->bytes == form.bytes && known->size == form.size;

    const std::size_t shortest = forms_.empty() ? form.size : std::min(shortest_, written.size());
    for (std::size_t place = 0; place < shortest; ++place) {
        std::bitset<256> keys;
        keys.set(form.byte_at(place));
        for (const Form& other : forms_) keys.set(other.byte_at(place));
        if (keys.count() <= forms_.size()) continue;
        forms_.push_back(form);
        by_key_.fill({});
        for (const Form& some : forms_) by_key_.at(some.byte_at(place)) = some;
        key_place_ = place;
        shortest_ = shortest;
        longest_ = std::max(longest_, written.size());
        return true;
    }
    return false;
}

/// Nothing branches on a cell. Where all have one length, none need wait for the one before either.
template <bool kIsEven, bool kIsLong>
std::optional<std::size_t> CellTable::read_as(std::string_view text, std::span<char> cells) const {
    // So many cells cannot run past the slack.
    constexpr std::size_t kCellsAtOnce = kByteSlack / kLongestCell;
    const auto* const first = reinterpret_cast<const std::uint8_t*>(text.data());
    const std::uint8_t* at = first;
    const std::size_t key_place = key_place_;
    const std::size_t even_size = longest_;
    char* __restrict out = cells.data();
    for (std::size_t left = cells.size(); left > 0;) {
        const std::size_t room = (text.size() - (at - first)) / even_size;
        const std::size_t count = std::min(left, std::max(room, kCellsAtOnce));
        Word wrong = 0;
        for (const char* const end = out + count; out != end; ++out) {
            const Form& form = by_key_[at[key_place]];
            wrong |= (word_at(at) & form.mask[0]) ^ form.bytes[0];
            if (kIsLong) wrong |= (word_at(at + sizeof(Word)) & form.mask[1]) ^ form.bytes[1];
            *out = form.cell;
            at += kIsEven ? even_size : form.size;
        }
        if (wrong != 0 || at > first + text.size()) return std::nullopt;
        left -= count;
    }
    return at - first;
}

std::optional<std::size_t> CellTable::read(std::string_view text, std::span<char> cells) const {
    if (forms_.empty()) return std::nullopt;
    if (longest_ > sizeof(Word)) return read_as<false, true>(text, cells);
    return shortest_ == longest_ ? read_as<true, false>(text, cells)
                                 : read_as<false, false>(text, cells);
}

}  // namespace sweepkit
