// One state of a sweep against its rivals.

inline std::size_t match_rivals(const RivalRow* rows, std::size_t group, std::size_t groups,
                                RivalMatch& match) {
    const hn::CappedTag<std::uint8_t, kRivalsAGroup> d;
    const std::size_t branches = match.branches;
    const std::uint8_t* HWY_RESTRICT const parents = match.parents;
    const std::uint8_t* HWY_RESTRICT const own = match.own;
    RivalRow* HWY_RESTRICT const losses = match.scratch;
    for (; group < groups; ++group) {
        const RivalRow* HWY_RESTRICT const row = rows + group * (kHeadRows + branches);
        std::uint32_t close = 0;
        for (std::size_t i = 0; i < kRivalsAGroup; i += hn::Lanes(d)) {
            const auto load = [&](const RivalRow& from) HWY_ATTR { return hn::LoadU(d, &from[i]); };
            auto costs = load(row[0]);
            for (std::size_t branch = 0; branch < branches; ++branch) {
                const auto theirs = Add(load(row[kHeadRows + branch]), load(losses[branch]));
                const auto loss = hn::SaturatedSub(theirs, hn::Set(d, own[kHeadRows + branch]));
                hn::StoreU(hn::Zero(d), d, &losses[branch][i]);
                if (parents[branch] == branches) {
                    costs = Add(costs, loss);
                } else {
                    RivalRow& parent = losses[parents[branch]];
                    hn::StoreU(Add(load(parent), loss), d, &parent[i]);
                }
            }
            auto unreached = hn::Zero(d);
            for (std::size_t part = 1; part < kHeadRows; ++part)
                unreached = hn::Or(unreached, hn::AndNot(load(row[part]), hn::Set(d, own[part])));
            const auto least = Add(costs, hn::Min(unreached, hn::Set(d, 1)));
            const auto beaten = hn::Eq(hn::SaturatedSub(least, hn::Set(d, own[0])), hn::Zero(d));
            std::uint64_t bits = 0;
            hn::StoreMaskBits(d, beaten, reinterpret_cast<std::uint8_t*>(&bits));
            close |= static_cast<std::uint32_t>(bits << i);
            hn::StoreU(costs, d, &match.costs[i]);
        }
        match.close = close;
        if (close != 0) break;
    }
    return group;
}
