#include <string>

#include <gtest/gtest.h>

#include "notation/scenario.hpp"

namespace sambiki {
namespace {

Result<Scenario> scenario_named(const std::string& name) {
  return read_scenario("format = 1\ngoal = [{who='each', count='tricks', exactly=2}]\nname = " +
                       name);
}

TEST(Translations, TakeAnyTagHoweverItIsTypedAndKeepIt) {
  const Scenario read =
      scenario_named("{FR = 'a', es_419 = 'b', zh-hant = 'c', pt_pt = 'd'}").value();
  EXPECT_EQ(read.name,
            Text::from({{"fr", "a"}, {"es-419", "b"}, {"zh-Hant", "c"}, {"pt-PT", "d"}}));
  EXPECT_EQ(read_scenario(scenario_to_toml(read)).value(), read);
}

TEST(Translations, RefuseASlipATagGivenTwiceAndTooMany) {
  EXPECT_EQ(scenario_named("{eng = 'a'}").error().details.at("nearest"), "en");
  EXPECT_EQ(scenario_named("{fr-CA = 'a', fr_ca = 'b'}").error().code, "duplicate_key");
  std::string many = "{en = 'a'";
  for (char letter = 'a'; letter <= 'l'; ++letter) many += std::string(", x") + letter + " = 'b'";
  EXPECT_EQ(scenario_named(many + "}").error().code, "too_long");
}

}  // namespace
}  // namespace sambiki
