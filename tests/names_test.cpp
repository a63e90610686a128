// Players' names: their encodings, and their bytes through conversions.
#include "helpers.h"
#include "replay_files.h"

namespace sweepkit::test {
namespace {

Replay game_by(const std::string& name) {
    Replay replay = simulated_game(generate_board({{8, 8, 10}, 5}), 1, 100);
    replay.player = {name, name};
    return replay;
}

struct NameAsRead {
    Name name;
    std::vector<std::string> notes;
};

NameAsRead name_in_file(const std::string& file, const std::string& encoding = {}) {
    NameAsRead found;
    const auto hear = std::make_shared<const HearNote>(
        [&](const Message& note) { found.notes.push_back(note.code); });
    found.name =
        read_replay(input_of(file).set_options({.name_encoding = encoding}).set_hear_note(hear))
            .player;
    return found;
}

constexpr const char* kUnstated = "name-encoding-unstated";

TEST(Names, EachFormatHasOneEncodingThatIsAssumed) {
    // These bytes are UTF-8 too, of two letters that are nobody's name.
    const std::string xie_wei = "\xD0\xBB\xCE\xB0";
    for (const auto& [file, text] : std::vector<std::pair<std::string, std::string>>{
             {avf_file(game_by(xie_wei)), "谢伟"},
             {rmv_file(game_by(xie_wei), 1, false), "谢伟"},
             {mvf_file(game_by("Concei\xE7\xE3o"), Clone::k097), "Conceição"},
             {evf_file(game_by("山田太郎"), 3), "山田太郎"},
             {avf_file(game_by("Ren\xE9 \x80")), R"(Ren\xe9 \x80)"}}) {
        EXPECT_EQ(name_in_file(file).name.text, text);
        EXPECT_THAT(name_in_file(file).notes, testing::ElementsAre(kUnstated)) << text;
    }
    EXPECT_THAT(name_in_file(avf_file(game_by("Ann Lee"))).notes, testing::IsEmpty());
}

TEST(Names, AnEncodingThatTheFileStatesHoldsAgainstTheOption) {
    for (const std::string& file :
         {rmv_file(game_by("Conceição"), 1, true), rmv_file(game_by("Conceição"), 2),
          evf_file(game_by("Conceição"), 4), write_replay(game_by("Conceição"), "rawvf")}) {
        for (const std::string encoding : {"", "GB18030"}) {
            EXPECT_EQ(name_in_file(file, encoding).name.text, "Conceição");
            EXPECT_THAT(name_in_file(file, encoding).notes, testing::IsEmpty());
        }
    }
    EXPECT_THAT(reading_error(rmv_file(game_by("\xFF"), 2)), HasSubstr("not UTF-8"));
}

TEST(Names, NoChainOfConversionsLosesTheirBytes) {
    for (const auto& [raw, encoding, text] : std::vector<std::array<std::string, 3>>{
             {"Concei\xE7\xE3o", "windows-1252", "Conceição"},
             {"\x8E\x52\x93\x63\x91\xBE\x98\x59", "shift_jis", "山田太郎"},
             {"Ren\xE9", "windows-1252", "René"},
             {"扫雷", "utf-8", "扫雷"}}) {
        std::string file = avf_file(game_by(raw));
        for (const char* const format : {"rawvf", "evf", "evfs", "rawvf", "rawvf"}) {
            file = rewritten(input_of(file), format, Content::kMines);
            EXPECT_EQ(name_in_file(file).name.raw, raw) << format;
            EXPECT_THAT(name_in_file(file).notes, testing::ElementsAre(kUnstated)) << format;
            EXPECT_EQ(name_in_file(file, encoding).name.text, text) << format;
        }
        // Once the encoding has been given, the text is sure.
        const Input told = input_of(file).set_options({.name_encoding = encoding});
        const NameAsRead settled = name_in_file(rewritten(told, "evf", Content::kMines));
        EXPECT_EQ(settled.name.text, text);
        EXPECT_THAT(settled.notes, testing::IsEmpty());
    }
}

TEST(Names, OneThatWasMendedByHandStaysMended) {
    const std::string file =
        rewritten(input_of(avf_file(game_by("Concei\xE7\xE3o"))), "rawvf", Content::kMines);
    const NameAsRead mended = name_in_file(replaced(file, "Concei玢o", "Conceição"));
    EXPECT_EQ(mended.name.text, "Conceição");
    EXPECT_THAT(mended.notes, testing::IsEmpty());
}

}  // namespace
}  // namespace sweepkit::test
