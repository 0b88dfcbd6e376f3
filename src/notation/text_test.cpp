#include "notation/text.hpp"

#include <gtest/gtest.h>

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
