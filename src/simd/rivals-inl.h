// One state of a sweep against its rivals.

inline std::size_t match_rivals(std::size_t first, RivalMatch& match) {
    const hn::CappedTag<std::uint8_t, kRivalsAGroup> d;
    const std::span<const Branch> branches = match.branches;
    const std::uint8_t* HWY_RESTRICT const own = match.lanes;
    RivalRow* HWY_RESTRICT const before = match.scratch;
    while (first < match.rivals) {
        const std::size_t i = first % kRivalsAGroup;
        const RivalRow* HWY_RESTRICT const row =
            match.rows + first / kRivalsAGroup * (kHeadRows + branches.size());
        const auto load = [&](const RivalRow& from) HWY_ATTR { return hn::LoadU(d, &from[i]); };
        first += hn::Lanes(d);

        // A gain takes the sum back no further than to where it was before the branches below.
        const hn::RebindToSigned<decltype(d)> with_sign;
        auto losses = hn::Zero(with_sign);
        for (std::size_t at = 0; at < branches.size(); ++at) {
            const Branch branch = branches[at];
            const auto loss = hn::BitCast(
                with_sign, hn::Sub(load(row[kHeadRows + at]), hn::Set(d, own[branch.lane])));
            hn::StoreU(hn::BitCast(d, losses), d, &before[at + 1][i]);
            losses = hn::Max(Add(losses, hn::Max(loss, hn::Set(with_sign, branch.least_loss))),
                             hn::BitCast(with_sign, load(before[branch.first_below])));
        }
        const auto costs = Add(hn::BitCast(d, losses), load(row[0]));

        // A rival loses a click for each chain that it does not wholly reach, or has none left for.
        auto unmatched = hn::Zero(d);
        for (const std::uint32_t& ends : match.chain_ends) {
            const auto* const parts = reinterpret_cast<const std::uint8_t*>(&ends);
            auto unreached = hn::Zero(d);
            for (std::size_t part = 0; part < kReachRows; ++part)
                unreached = Or(unreached, AndNot(load(row[1 + part]), hn::Set(d, parts[part])));
            unmatched = Add(unmatched, hn::Min(unreached, hn::Set(d, 1)));
        }
        const auto too_few = hn::SaturatedSub(hn::Set(d, match.chains), load(row[1 + kReachRows]));
        const auto least = hn::SaturatedAdd(costs, hn::Max(unmatched, too_few));
        const Word close =
            mask_to_bits(d, hn::Eq(hn::SaturatedSub(least, hn::Set(d, match.cost)), hn::Zero(d)));
        if (close == 0) continue;
        match.close = close << i;
        hn::StoreU(costs, d, &match.costs[i]);
        break;
    }
    return first;
}
