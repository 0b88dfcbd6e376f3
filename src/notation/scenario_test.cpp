#include "notation/scenario.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "notation/test_fixtures.hpp"
#include "testing/random_games.hpp"

namespace sambiki {
namespace {

/// Its goal's own keys start on line 5.
std::string with_goal(const std::string& keys) {
  return "format = 1\nname = \"Test\"\n[[goal]]\nwho = \"first\"\n" + keys + "\n";
}

std::string embedded_form(const Scenario& scenario) {
  JsonWriter out;
  write_scenario(out, scenario);
  return out.take();
}

/// The scenario as a record embeds it, or why it is refused.
std::string reading_of(const std::string& file) {
  const Result<Scenario> scenario = read_scenario(file);
  return scenario ? embedded_form(*scenario) : scenario.error().message;
}

TEST(ScenarioFile, FormatOneMeansWhatItAlwaysHas) {
  Scenario expected;
  expected.name = Text::from({{"en", "A bit of everything"}, {"pt-BR", "Um pouco de tudo"}});
  expected.story = verbatim("Três macacos sábios.");
  expected.bananas = {BananaUses::all() - BananaUses{BananaUse::turn}, 2};
  expected.table = {.open = {Place::third},
                    .open_colours = {Place::first},
                    .blind = {Place::third},
                    .deaf = {Place::second},
                    .mute = {Place::third},
                    .box = {Place::second},
                    .signals = RoundSet::all(),
                    .inverted = RoundSet::all()};
  expected.odds = Odds{{{41, 17.5, 30, 11.5}}};
  std::vector<Goal>& goals = expected.goals;
  goals = {Goal{{}, Who::first},
           Goal{{.count = Count::monkeys,
                 .rounds = {0, 5},
                 .colours = {Colour::grey},
                 .poses = {Pose::standing, Pose::upside_down},
                 .trump = false},
                Who::team},
           Goal{{Count::streak}, Who::second}, Goal{{Count::colours}, Who::any, {2}}};
  goals[0].exactly_bid = true;
  goals[1].at_least = 1;
  goals[1].at_most = 4;
  goals[2].more_than.places = {Place::first};
  goals[2].fewer_than.places = {Place::third};
  EXPECT_EQ(read_scenario(notation_fixture("scenario-1.toml")), expected);
}

TEST(ScenarioFile, IsEmbeddedInCanonicalWords) {
  EXPECT_EQ(reading_of(with_goal("pose = ['De Lado', 'back']\ncolour = 'gray'\nat_most = 1")),
            R"({"format":1,"name":"Test","goal":[{"who":"first","count":"tricks",)"
            R"("colour":["grey"],"pose":["back","side"],"at_most":1}]})");
}

TEST(ScenarioFile, AnyScenarioComesBackFromTomlAndFromJson) {
  for (int seed = 0; seed < 200; ++seed) {
    Rng rng(seed);
    const Scenario scenario = random_scenario(rng);
    ASSERT_EQ(read_scenario(scenario_to_toml(scenario)), scenario) << "seed " << seed;
    ASSERT_EQ(read_scenario(embedded_form(scenario)), scenario) << "seed " << seed;
  }
}

TEST(ScenarioFile, AnyNameComesBackAsTyped) {
  Scenario scenario = read_scenario(with_goal("exactly = 2")).value();
  for (const char* name : {"João さる 🐒", "“Curly” it’s", R"(a "b" \n 'c' # [d] = {e})",
                           "two\nlines\r\t\x1b[0m\x7f", "=1+1", "true"}) {
    scenario.name = verbatim(name);
    EXPECT_EQ(read_scenario(scenario_to_toml(scenario)), scenario) << name;
    EXPECT_EQ(read_scenario(embedded_form(scenario)), scenario) << name;
  }
}

TEST(ScenarioFile, MeansTheSameHoweverItWasSaved) {
  const std::string file = notation_fixture("scenario-1.toml");
  for (const std::string& saved : as_editors_save(file)) {
    EXPECT_EQ(reading_of(saved), reading_of(file));
  }
}

TEST(ScenarioFile, MeansTheSameHoweverItWasTyped) {
  const std::string file = notation_fixture("scenario-1.toml");
  const std::vector<std::pair<std::string, std::string>> habits = {
      {"\"first\"", "\" First \""},
      {"\"first\"", "\"ｆｉｒｓｔ\""},
      {"\"bid\"", "\"BID\""},
      {"[[goal]]", "[[ Goal ]]"},
      {"at_least", "At Least"},
      {"pt-BR", "pt_br"},
      {"true", "True"},
      {" = ", "\u00A0=\t"},
      {"\"grey\"", "'gray'"},
      {"\"grey\"", "[\"Cinza\"]"},
      {"\"standing\"", "\"em pé\""},
      {"upside-down", "upside down"},
      {"upside-down", "ponta-cabeça"},
      {"back =", "de costas ="},
      {"side =", "\"de lado\" ="},
      {"[\"third\"]", "\"third\""},
      {"[1, 6]", "[6, 1, 6]"},
      {"limit = 2", "limit = \"2\""},
      {"limit = 2", "limit = 2.0 # “two”"}};
  for (const auto& [from, to] : habits) {
    ASSERT_THAT(file, testing::HasSubstr(from));
    EXPECT_EQ(reading_of(respelled(file, from, to)), reading_of(file)) << to;
  }
}

TEST(ScenarioFile, AMistakeNamesTheFileTheLineAndTheNearestWord) {
  const Result<Scenario> read = read_scenario(with_goal("exactly = 1\ncolour = 'bronw'"), "a.toml");
  EXPECT_EQ(read.error().message,
            R"(a.toml, line 6: unknown word "bronw" in colour; did you mean "brown"? )"
            "(Valid here: brown, white, grey.)");
}

struct WrongScenario {
  std::string file;
  std::string code;
  int line;
  std::string says;
};

void expect_refusals(const std::vector<WrongScenario>& cases) {
  for (const WrongScenario& wrong : cases) {
    SCOPED_TRACE(wrong.file.substr(0, 200));
    const Result<Scenario> read = read_scenario(wrong.file);
    ASSERT_FALSE(read);
    EXPECT_EQ(read.error().code, wrong.code);
    EXPECT_EQ(read.error().line, wrong.line);
    EXPECT_THAT(read.error().message, testing::HasSubstr(wrong.says));
  }
}

TEST(ScenarioFile, RefusesBadSyntaxWithItsCause) {
  expect_refusals({
      {"", "empty", 0, "empty"},
      {"{\\rtf1 format = 1}", "not_text", 0, "word processor"},
      {with_goal("colour = “brown”"), "curly_quotes", 5, "curly quotes"},
      {with_goal("colour = \"brown”"), "curly_quotes", 5, "curly quotes"},
      {with_goal("colour = \x93grey\x94"), "curly_quotes", 5, "curly quotes"},
      {"{\n“format”: 1}", "curly_quotes", 2, "curly quotes"},
      {with_goal("colour = brown"), "missing_quotes", 5, "write \"brown\""},
      {with_goal("colour = \"brown"), "open_quote", 5, "never closed"},
      {"```toml\n" + with_goal("exactly = 2\n```"), "bad_toml", 1, "remove the ```"},
      {with_goal("exactly 2"), "bad_toml", 5, "key = value, not exactly 2"},
      {"[[goal]] who = 'any'", "bad_toml", 1, "saw 'w'"},
      {with_goal("exactly = 0,5"), "bad_toml", 5, "a decimal takes a point"},
      {"name = \"C:\\été\"", "bad_toml", 1, "a backslash"},
      {"name = \"Say \"oi\" now\"", "bad_toml", 1, "unexpected oi after the closing quote"},
      {"name = { en = \"a”, pt-BR = \"b\" }", "curly_quotes", 1, "curly quotes"},
  });
}

TEST(ScenarioFile, NamesAKeyGivenTwiceAsItWasTyped) {
  const std::string good = with_goal("exactly = 2");
  expect_refusals({
      {with_goal("who = 'any'"), "bad_toml", 5, "the key \"who\" is given twice"},
      {with_goal("\"who\" = 'any'"), "bad_toml", 5, "the key \"who\" is given twice"},
      {with_goal("exactly = 1\nExactly = 2"), "bad_toml", 6, "the key \"Exactly\" is"},
      {good + "[odds]\nem pé = 1\nem pé = 2", "bad_toml", 8, "the key \"em pé\" is"},
      {"name = { en = 'ééééééééééé', en = 'b', pt-BR = 'c' }", "bad_toml", 1, "the key \"en\" is"},
      {good + "[table]\n[table] # again\nmute = []", "bad_toml", 7, "the key [table] is"},
      {good + "[goal]", "bad_toml", 6, "the key [goal] is"},
      {good + "[name.en]\n[[goal]]", "bad_toml", 6, "the key [name.en] is"},
      {with_goal("at_most = 1\n'at most' = 2"), "duplicate_key", 5, "\"at_most\" is given twice"},
  });
}

TEST(ScenarioFile, AsksForQuotesOnlyWhereTextIsWanted) {
  const std::string good = with_goal("exactly = 2");
  expect_refusals({
      {with_goal("at_most = inf"), "needs_integer", 5, "a whole number, not inf"},
      {with_goal("at_most = -nan"), "needs_integer", 5, "nan"},
      {with_goal("exactly = two"), "needs_integer", 5, "a whole number, not two"},
      {with_goal("at_most = [two]"), "needs_integer", 5, "a whole number, not a list"},
      {good + "[odds]\nback = +inf", "needs_number", 7, "not inf"},
      {good + "[table]\nsignals = yes # please", "needs_boolean", 7, "true or false, not yes"},
      {with_goal("exactly = bid"), "missing_quotes", 5, "write \"bid\""},
      {good + "colour = [\n'grey',\nbrown]", "missing_quotes", 8, "write \"brown\""},
      {good + "colour = brown\"", "missing_quotes", 6, "write \"brown\""},
      {"story = É noite, it's late\n" + good, "missing_quotes", 1, "\"É noite, it's late\""},
  });
}

TEST(ScenarioFile, RefusesWhatFormatOneDoesNotSay) {
  const std::string good = with_goal("exactly = 2");
  expect_refusals({
      {with_goal("exacty = 2"), "unknown_key", 5, "did you mean \"exactly\""},
      {good + "[tabel]\nsignals = true", "unknown_key", 6, "did you mean \"table\""},
      {good + "[table]\nblind = [\n'first',\n'thrid']", "unknown_word", 9, "mean \"third\""},
      {good + "[table]\nsignals = 1", "needs_boolean", 7, "true or false"},
      {good + "[bananas]\nuses = 'trunp'", "unknown_word", 7, "did you mean \"trump\""},
      {good + "[odds]\nback = 1", "missing_key", 6, "standing"},
      {good + "[odds]\nback = -1\nstanding = 1\nside = 1\nupside-down = 1", "bad_odds", 7, "neg"},
      {good + "[odds]\nback = 0\nstanding = 0\nside = 0\nupside-down = 0", "bad_odds", 6, "zero"},
      {good + "[odds]\nback = '0,5'", "needs_number", 7, "0.22"},
      {with_goal(""), "no_bound", 3, "needs a bound"},
      {with_goal("exactly = 1.5"), "needs_integer", 5, "whole number"},
      {with_goal("exactly = 'bdi'"), "unknown_word", 5, "did you mean \"bid\""},
      {with_goal("exactly = 1\nrounds = 7"), "out_of_range", 6, "from 1 to 6"},
      {with_goal("exactly = 1\npose = []"), "empty_list", 6, "lists nothing"},
      {with_goal("more_than = 'first'"), "compares_with_itself", 5, "other places"},
      {respelled(with_goal("exactly = 'bid'"), "first", "team"), "bid_needs_player", 5, "team"},
      {respelled(with_goal("more_than = 'third'"), "first", "any"), "comparison_needs_place", 5,
       "any"},
      {"format = 1\nname = 'Test'", "no_goals", 0, "[[goal]]"},
      {respelled(good, "format = 1", ""), "missing_key", 0, "format"},
      {"format = 3\nweather = 'rain'", "unknown_format", 1, "format 3"},
  });
}

TEST(ScenarioFile, RefusesPastEachLimitAndNotAtIt) {
  const std::string good = with_goal("exactly = 2");
  std::string most_goals = good;
  for (std::size_t goals = 1; goals < kMaxGoals; ++goals) {
    most_goals += "[[goal]]\nwho = 'any'\nat_least = 1\n";
  }
  const std::string largest = good + std::string(kMaxScenarioBytes - good.size(), '#');
  EXPECT_TRUE(read_scenario(most_goals));
  EXPECT_TRUE(read_scenario(largest));
  EXPECT_TRUE(read_scenario(respelled(good, "Test", std::string(kMaxNameLength, 'x'))));
  expect_refusals({
      {largest + "#", "too_large", 0, "64 KiB"},
      {most_goals + "[[goal]]", "too_many_goals", 195, "64"},
      {respelled(good, "Test", std::string(kMaxNameLength + 1, 'x')), "too_long", 2, "200"},
      {"a = " + std::string(50'000, '['), "too_deep", 1, "32"},
      {"{\"a\":" + std::string(50'000, '['), "too_deep", 1, "32"},
      {respelled(std::string(20'000, '.'), ".", "a.") + "a = 1", "too_deep", 1, "32"},
  });
}

}  // namespace
}  // namespace sambiki
