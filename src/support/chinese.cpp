#include "support/chinese.h"

namespace sweepkit {
namespace {

// clang-format off
constexpr Translation kChinese[] = {
    // Reasons.
    {"hint-in", "{cell}的{hint}"},
    {"the-hint", "{hint}"},
    {"list-and", "{items}和{last}"},
    {"list-and-more", "{items}以及另外{count}个"},
    {"is-safe", "{cells}安全"},
    {"are-safe", "{cells}都安全"},
    {"is-a-mine", "{cells}是雷"},
    {"are-mines", "{cells}都是雷"},
    {"mines-and-safe", "{mines}，{safe}"},
    {"with-wrong-flag", "{safe}：{cells}的旗标错了"},
    {"with-wrong-flags", "{safe}：{cells}的旗都标错了"},
    {"by-pattern", "（{name}定式）"},
    {"by-reduced-pattern", "（减去已知的雷后是{name}定式）"},
    {"hint-is-zero", "{hint}周围没有雷，所以{result}。"},
    {"hint-is-full", "{hint}周围已有{count}颗雷，在{mines}，所以{result}。"},
    {"hint-needs-all", "{hint}周围只有{count}格可能是雷，所以{result}。"},
    {"pair-fills", "{hint}还缺{mines}颗雷，而且只能在{other}周围。这样{other}就满了，所以{result}{pattern}。"},
    {"pair-forces", "{hint}还缺{mines}颗雷，而它与{other}共有的格子里只有{shared}颗。所以{result}{pattern}。"},
    {"pair-forces-and-fills", "{hint}还缺{mines}颗雷，而它与{other}共有的格子里最多有{shared}颗。所以{forced}，{filled}{pattern}。"},
    {"fills-hint", "其余{shared}颗正好填满{hint}，因此{safe}"},
    {"group-decides", "把{hints}合起来看。无论怎样同时满足它们，{result}。"},
    {"no-mine-left", "所有的雷都已找到，所以{result}。"},
    {"only-mines-left", "未确定的格子正好容纳剩下的{mines}颗雷，所以{result}。"},
    {"hints-take-count", "全盘还剩{mines}颗雷，而满足{hints}就需要这么多。所以{result}。"},
    {"count-just-fits", "全盘还剩{mines}颗雷，这已是{hints}所允许的最大数目。所以{result}。"},
    {"count-decides", "全盘还剩{mines}颗雷。无论怎样恰好用这么多雷满足{hints}，{result}。"},

    // Reviews.
    {"game-won", "用时{seconds}秒获胜。"},
    {"game-unfinished", "进行到{seconds}秒，没有结束。"},
    {"lost-on-known-mine", "{seconds}秒时失败：踩中的格子本可以推出是雷。"},
    {"lost-on-needless-guess", "{seconds}秒时失败：还有可以推出的安全格，却去猜了。"},
    {"lost-on-poor-guess", "{seconds}秒时失败：必须猜，但有风险更低的格子。"},
    {"lost-by-bad-luck", "{seconds}秒时失败：必须猜，选的已是风险最低的格子。"},
    {"left-click-on", "左键点击{cell}"},
    {"chord-on", "双击{cell}"},
    {"fatal-click", "{click}的风险是{risk}%。"},
    {"fatal-chord", "{flags}标了旗却不是雷，于是打开了{mines}。"},
    {"was-a-mine", "{cell}可以推出是雷："},
    {"was-safe", "{cell}可以推出是安全的："},
    {"least-risk-was", "没有可以推出的安全格。风险最低的是{cell}，为{risk}%。"},
    {"earlier-steps", "（此前还有{count}步。）"},
    {"no-guesses", "第一次点击之后没有猜过。"},
    {"guesses-made", "第一次点击之后猜了{count}次，其中{needless}次本可以不猜："},
    {"guess-was-needless", "{seconds}秒，{click}，风险{risk}%，而{cell}是安全的。"},
    {"guess-was-poor", "{seconds}秒，{click}，风险{risk}%，而{cell}只有{least}%。"},
    {"guess-was-safest", "{seconds}秒，{click}，风险{risk}%，已是最低。"},
    {"lost-on-best-move", "{seconds}秒时失败：必须猜，选的已是最佳的一步。"},
    {"guess-was-best", "{seconds}秒，{click}，风险{risk}%：不是最低，却是最佳的一步。"},
    {"guess-threw-away", "胜率因此少了{points}个百分点。"},
    {"best-is-none", "没有可以翻开的格子了：已经获胜。"},
    {"best-is-safe", "{cell}可以推出是安全的。"},
    {"best-is-safest", "{cell}的风险最低，为{risk}%。"},
    {"best-is-due-anyway", "{cell}的风险为{risk}%，外面的数字永远无法确定这些格子。迟早要猜，不如先猜。"},
    {"best-is-not-safest", "{cell}的风险为{risk}%，而{safest}只有{least}%。但是{advantage}。"},
    {"safest-is-dead", "后者是死格：只可能显示一个数字，不提供任何信息"},
    {"best-ends-fifty-fifty", "那里可能形成二选一，一部分风险迟早要承担"},
    {"best-makes-progress", "它更常带来安全格：概率为{chance}%，而后者为{other}%"},
    {"best-tells-more", "它显示的数字对之后的猜测更有帮助"},
    {"longest-pauses", "最长的停顿："},
    {"pause-with-step", "从{seconds}秒起停顿{length}秒，此时{cell}可以推出是安全的："},
    {"pause-before-guess", "从{seconds}秒起停顿{length}秒，此时没有可以推出的安全格。"},
    {"clicks-wasted", "{clicks}次点击中有{wasted}次无效：左键{left}次，右键{right}次，双击{chords}次。"},
    {"fewest-clicks-are", "完成本局最少需要{fewest}次点击{proved}。本局用了{clicks}次。"},
    {"fewest-not-proved", "（搜索因限制而中止，可能更少）"},
};
// clang-format on

}  // namespace

std::span<const Translation> chinese_catalogue() {
    return kChinese;
}

}  // namespace sweepkit
