#include "notation/text.hpp"

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "notation/json.hpp"
#include "notation/keywords.hpp"
#include "notation/test_fixtures.hpp"

namespace sambiki {
namespace {

TEST(DecodeText, ReadsWhatNotepadSaves) {
  EXPECT_EQ(decode_text("\x93p\xE9\x94 \x80\r\n"), "“pé” €\n");
  EXPECT_EQ(decode_text(std::string("\xFF\xFE\x3D\xD8\x12\xDC", 6)), "🐒");
  EXPECT_EQ(decode_text(saved_as_utf16("\uFEFFさる", true)), "さる");
  EXPECT_EQ(decode_text("a\r\r\nb\rc\x1A"), "a\nb\nc");
}

TEST(DecodeText, RefusesWhatItWouldGarble) {
  for (const std::string& bytes :
       {std::string("PK\3\4\0\0", 6), std::string("ação\npão \xE9"), std::string("\x81\x8D"),
        std::string("\xFF\xFE\x3D\xD8", 4), std::string("\xFF\xFE\x61", 3)}) {
    const Result<std::string> text = decode_text(bytes);
    ASSERT_FALSE(text) << bytes;
    EXPECT_EQ(text.error().code, "not_text");
  }
  EXPECT_EQ(decode_text("ação\npão \xE9").error().line, 2);
}

TEST(DecodeText, KnowsEveryByteOfWindows1252) {
  std::string bytes;
  for (int byte = 0x80; byte <= 0xA1; ++byte) {
    if (decode_text(std::string(1, static_cast<char>(byte)))) bytes += static_cast<char>(byte);
  }
  EXPECT_EQ(decode_text(bytes), "€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ\u00A0¡");
}

TEST(TidyName, IsEmptyWithNothingToSee) {
  for (const char* name :
       {"", " \u00A0", "\u200E", "\u200D \u00AD", "\u3164", "\u2800", "\uFE0F"}) {
    EXPECT_EQ(tidy_name(name), "") << name;
  }
  for (const std::string name :
       {"Ana  Maria", "Jose\u0301", "👩\u200D🚀", "❤\uFE0F", "さる", "-"}) {
    EXPECT_EQ(tidy_name("\u3000" + name + " "), name);
  }
}

TEST(SameName, GoesByWhatIsSeen) {
  for (const char* name : {"JOSÉ LUIS", "jose\u0301  luis", "Jo\u200Esé\u00A0Luis", "ＪoséLuis"}) {
    EXPECT_TRUE(same_name(name, "José Luis")) << name;
  }
  EXPECT_TRUE(same_name("Даша", "ДАША"));
  EXPECT_FALSE(same_name("José", "Jose"));
  EXPECT_FALSE(same_name("🐒", "🙈"));
}

TEST(ColumnsOf, CountsAsATerminalDraws) {
  EXPECT_EQ(columns_of("pe\u0301\u200E"), 2);
  EXPECT_EQ(columns_of("さる🐒⭐"), 8);
}

TEST(ParseUtf8Json, GuessesAtNoOtherEncoding) {
  const std::string body = "{\"name\": \"João\"}\r\n";
  EXPECT_EQ(write_json(parse_utf8_json("\uFEFF" + body).value()), R"({"name":"João"})");
  for (const std::string& bytes : {saved_as_windows_1252(body), saved_as_utf16("{}", false)}) {
    EXPECT_TRUE(parse_json(bytes));
    EXPECT_EQ(parse_utf8_json(bytes).error().code, "not_text");
  }
}

TEST(TerminalSafe, LeavesNothingThatSteersATerminal) {
  EXPECT_EQ(terminal_safe("a\x1b[2Jb\a\r\xC2\x9B\xE2\x80\xAE\xE2\x80\xAC\xFF"), "a�[2Jb������");
  EXPECT_EQ(terminal_safe("one\ntwo\tthree"), "one two three");
  EXPECT_EQ(terminal_safe("João さる 🐒 <b>Ana</b>"), "João さる 🐒 <b>Ana</b>");
}

TEST(Excerpt, CutsBetweenCharacters) {
  EXPECT_EQ(excerpt(respelled(std::string(41, 'x'), "x", "é")),
            respelled(std::string(40, 'x'), "x", "é") + "…");
}

TEST(Keywords, AreComparedWithoutCaseAccentsOrSeparators) {
  EXPECT_EQ(fold_keyword(" Ponta–CABEÇA\u00A0"), "ponta cabeca");
  EXPECT_EQ(fold_keyword("em  pe\u0301"), fold_keyword("EM PÉ"));
}

TEST(Keywords, TheNearestIsTheLikeliestMeant) {
  const std::vector<std::string_view> poses = {"back", "standing", "side", "upside-down"};
  EXPECT_EQ(nearest_word("sied", poses), "side");
  EXPECT_EQ(nearest_word("upside", poses), "upside-down");
  EXPECT_EQ(nearest_word("STANDNG", poses), "standing");
}

}  // namespace
}  // namespace sambiki
