#include <set>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "service/test_service.hpp"

namespace sambiki {
namespace {

class Languages : public testing::Test, public TestService {};

/// The texts in an answer, but for those of the documents that it holds whole.
// NOLINTNEXTLINE(misc-no-recursion)
void gather_texts(const Json& json, std::vector<Json>& texts) {
  if (json.contains("pt-BR")) return texts.push_back(json);
  if (!json.is_structured() || json.contains("format")) return;
  for (const Json& part : json) gather_texts(part, texts);
}

TEST_F(Languages, ATextHasThePromisedTwoAndTheOneAskedFor) {
  const Party party = start({{"scenario", 1}});

  for (const Language language : languages()) {
    const std::string tag(language.tag);
    for (const std::string& path : {party.path, party.path + "/hint", party.path + "/glance",
                                    std::string("/api/scenarios")}) {
      std::vector<Json> texts;
      gather_texts(call("GET", path + "?lang=" + tag, nullptr, party.tokens.at(0)).body, texts);
      EXPECT_FALSE(texts.empty()) << path;
      for (const Json& text : texts) {
        const std::set<std::string> wanted = {"en", "pt-BR", tag};
        ASSERT_TRUE(text.contains(tag) && text.size() == wanted.size()) << path << text;
      }
    }
  }
}

TEST_F(Languages, ARefusalKeepsItsEnglishMessageAndAddsEveryLanguage) {
  const Answer answer = call("GET", "/api/nowhere?lang=pt-BR");
  EXPECT_EQ(answer.status, 404);
  EXPECT_EQ(answer.body["message"], "There is no such route.");
  EXPECT_EQ(answer.body["text"]["pt-BR"], "Essa rota não existe.");
  EXPECT_EQ(answer.body["text"].size(), languages().size());
  EXPECT_EQ(refusal(error_of("never_listed")).status, 500);
}

}  // namespace
}  // namespace sambiki
