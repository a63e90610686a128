// One state of a sweep against its rivals.

/// Takes `kVectors` of rivals at a time, which share the spreading of each value over a vector.
template <std::size_t kVectors>
HWY_INLINE std::size_t match_rivals_by(std::size_t first, RivalMatch& match) {
    const hn::CappedTag<std::uint8_t, kRivalsAGroup> d;
    const hn::RebindToSigned<decltype(d)> with_sign;
    const std::size_t lanes = hn::Lanes(d);
    const std::span<const Branch> branches = match.branches;
    const std::uint8_t* HWY_RESTRICT const own = match.lanes;
    RivalRow* HWY_RESTRICT const before = match.scratch;
    while (first < match.rivals) {
        const std::size_t begin = first % kRivalsAGroup;
        const RivalRow* HWY_RESTRICT const row =
            match.rows + first / kRivalsAGroup * (kHeadRows + branches.size());
        first += kVectors * lanes;

        // A gain takes the sum back no further than to where it was before the branches below.
        hn::Vec<decltype(with_sign)> losses[kVectors];
        for (auto& some : losses) some = hn::Zero(with_sign);
        for (std::size_t at = 0; at < branches.size(); ++at) {
            const Branch branch = branches[at];
            const auto ours = hn::Set(d, own[branch.lane]);
            const auto least_loss = hn::Set(with_sign, branch.least_loss);
            for (std::size_t v = 0, i = begin; v < kVectors; ++v, i += lanes) {
                const auto loss =
                    hn::BitCast(with_sign, hn::Sub(hn::LoadU(d, &row[kHeadRows + at][i]), ours));
                hn::StoreU(hn::BitCast(d, losses[v]), d, &before[at + 1][i]);
                losses[v] =
                    hn::Max(Add(losses[v], hn::Max(loss, least_loss)),
                            hn::BitCast(with_sign, hn::LoadU(d, &before[branch.first_below][i])));
            }
        }

        Word close = 0;
        for (std::size_t v = 0, i = begin; v < kVectors; ++v, i += lanes) {
            const auto load = [&](const RivalRow& from) HWY_ATTR { return hn::LoadU(d, &from[i]); };
            const auto costs = Add(hn::BitCast(d, losses[v]), load(row[0]));
            // A rival loses a click for each chain that it does not wholly reach, or has none left
            // for.
            auto unmatched = hn::Zero(d);
            for (const std::uint32_t& ends : match.chain_ends) {
                const auto* const parts = reinterpret_cast<const std::uint8_t*>(&ends);
                auto unreached = hn::Zero(d);
                for (std::size_t part = 0; part < kReachRows; ++part)
                    unreached = Or(unreached, AndNot(load(row[1 + part]), hn::Set(d, parts[part])));
                unmatched = Add(unmatched, hn::Min(unreached, hn::Set(d, 1)));
            }
            const auto too_few =
                hn::SaturatedSub(hn::Set(d, match.chains), load(row[1 + kReachRows]));
            const auto least = hn::SaturatedAdd(costs, hn::Max(unmatched, too_few));
            close |= mask_to_bits(
                         d, hn::Eq(hn::SaturatedSub(least, hn::Set(d, match.cost)), hn::Zero(d)))
                     << i;
            hn::StoreU(costs, d, &match.costs[i]);
        }
        match.close = close;
        if (close != 0) break;
    }
    return first;
}

inline std::size_t match_rivals(std::size_t first, RivalMatch& match) {
    constexpr std::size_t kLanes = hn::MaxLanes(hn::CappedTag<std::uint8_t, kRivalsAGroup>());
    if constexpr (2 * kLanes <= kRivalsAGroup) {
        if (match.rivals > kLanes) return match_rivals_by<2>(first, match);
    }
    return match_rivals_by<1>(first, match);
}
