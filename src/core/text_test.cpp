#include "core/text.hpp"

#include <gtest/gtest.h>

#include "core/error.hpp"

namespace sambiki {
namespace {

constexpr Language kBrazilian{"pt-BR"};

TEST(Language, IsFoundFromATagOrALocale) {
  for (const char* name : {"pt-BR", "PT", "pt_PT.UTF-8", "pt:en"}) {
    EXPECT_EQ(find_language(name), kBrazilian) << name;
  }
  for (const char* name : {"", "C.UTF-8", "ptx", "xx-BR"})
    EXPECT_FALSE(find_language(name)) << name;
}

TEST(Text, FallsBackOnAnotherRegionThenEnglishThenAny) {
  EXPECT_EQ(Text::from({{"en", "a"}, {"pt-PT", "b"}}).in(kBrazilian), "b");
  EXPECT_EQ(Text::from({{"de", "c"}, {"en", "a"}, {"pt-BR", ""}}).in(kBrazilian), "a");
  EXPECT_EQ(Text::from({{"de", "c"}}).in(kBrazilian), "c");
  EXPECT_EQ(Text::from({{"de", "a"}, {"en", "a"}}), verbatim("a"));
}

TEST(Phrase, AgreesWithItsCountAndItsContext) {
  EXPECT_EQ(phrase("names:tricks", {{"count", 0}}).in(kBrazilian), "0 vazas");
  EXPECT_EQ(phrase("names:tricks", {{"count", 1}}).in(kBrazilian), "1 vaza");
  EXPECT_EQ(phrase("names:tricks", {{"count", 21}}).in(Language::english), "21 tricks");
  const Text bid = phrase("goals:your_bid", {{"things", "X"}, {"context", "monkeys"}});
  EXPECT_EQ(bid.in(kBrazilian), "exatamente tantos X quantos apostou");
  EXPECT_EQ(bid.in(Language::english), "exactly as many X as you bid");
}

TEST(Phrase, LeavesAValueThatLooksLikeABlank) {
  EXPECT_EQ(phrase("grammar:list.and", {{"list", "{{last}}"}, {"last", "{{"}}).in(kBrazilian),
            "{{last}} e {{");
}

TEST(Error, TakesItsCodeWordsAndDetailsFromItsKey) {
  const Error error = error_of("too_long.text", {{"key", "name"}, {"limit", 9}});
  EXPECT_EQ(error.code, "too_long");
  EXPECT_EQ(error.message, "name is too long: the limit is 9 characters");
  EXPECT_EQ(error.text.in(kBrazilian), "“name” passa do limite de 9 caracteres");
  EXPECT_EQ(error.details.at("limit"), "9");
}

}  // namespace
}  // namespace sambiki
