#include <algorithm>

#include <nlohmann/json.hpp>

#include "cli/test_program.hpp"
#include "notation/record.hpp"

namespace sambiki {
namespace {

/// `simulate` and `analyse`, on a scenario that is quick to solve.
class Measuring : public ProgramTest {
 protected:
  void SetUp() override {
    ProgramTest::SetUp();
    put_file("s.toml",
             "format = 1\nname = 'Top'\nbananas = {uses = 'reroll', limit = 1}\n"
             "goal = [{who = 'team', rounds = 1, pose = 'upside-down', exactly = 1}]\n");
  }

  static Strings with(Strings arguments, const Strings& more) {
    arguments.insert(arguments.end(), more.begin(), more.end());
    return arguments;
  }

  Json simulated(const Strings& more) const {
    return Json::parse(output_of(with({"simulate", "s.toml", "--games", "300", "--json"}, more)));
  }

  const Strings analyse{"analyse", "s.toml", "--bots", "random,beginner", "--games", "50"};
};

TEST_F(Measuring, SimulateGivesTheSameGamesOnAnyNumberOfThreads) {
  const Json one =
      simulated({"--bots", "random,beginner,random", "--threads", "1", "--records", "a"});
  const Json three =
      simulated({"--bots", "random,beginner,random", "--threads", "3", "--records", "b"});
  EXPECT_EQ(one["games"], 300);
  EXPECT_EQ(one["wins"], three["wins"]);
  EXPECT_EQ(one["win_rate"], one["wins"].get<double>() / 300);
  EXPECT_LT(one["ci95"][0], one["win_rate"]);
  EXPECT_GT(one["ci95"][1], one["win_rate"]);
  EXPECT_TRUE(one["prepare_seconds"].is_number() && one["play_seconds"].is_number());
  const std::string records = file_text("a");
  EXPECT_EQ(std::count(records.begin(), records.end(), '\n'), 300);
  EXPECT_TRUE(records == file_text("b"));
}

TEST_F(Measuring, SimulateTakesOtherOddsAndAnotherPool) {
  EXPECT_EQ(simulated({"--bots", "random", "--odds", "0,0,0,1"})["wins"], 300);
  EXPECT_EQ(simulated({"--bots", "random", "--odds", "1, 2.5, 1, 0", "--bananas", "0", "--records",
                       "a"})["wins"],
            0);
  const std::string records = file_text("a");
  const Json first = Json::parse(records.substr(0, records.find('\n')));
  EXPECT_EQ(first["scenario"]["odds"]["standing"], 2.5);
  EXPECT_EQ(first["bananas"], 0);
  EXPECT_EQ(first["first"], 0);
}

TEST_F(Measuring, BothNameWhatTheyRefuse) {
  using testing::HasSubstr;
  for (const std::string command : {"simulate", "analyse"}) {
    EXPECT_THAT(refusal_of({command, "s.toml", "--odds", "1,2,3"}), HasSubstr("four numbers"));
    EXPECT_THAT(refusal_of({command, "s.toml", "--odds", "0,0,0,0"}), HasSubstr("odds"));
    EXPECT_THAT(refusal_of({command, "s.toml", "--bots", "clever"}), HasSubstr("clever"));
  }
  EXPECT_THAT(refusal_of({"simulate", "s.toml", "--records", "./s.toml"}), HasSubstr("overwrite"));
  EXPECT_THAT(refusal_of({"analyse", "s.toml", "--json", "--csv"}), HasSubstr("not both"));
}

TEST_F(Measuring, AnalyseWritesTextJsonCsvAndLostGamesThatReplay) {
  EXPECT_THAT(output_of(with(analyse, {"--lost", "lost"})),
              testing::HasSubstr("Which goal failed first"));
  const Json report = Json::parse(output_of(with(analyse, {"--json"})));
  const int game = report["versions"][0]["lost_games"][0]["game"];
  const std::string saved = "lost/game-" + std::to_string(game + 1) + ".json";
  EXPECT_EQ(Json::parse(output_of({"replay", saved, "--json"}))["result"], "lost");
  EXPECT_THAT(output_of(with(analyse, {"--csv", "--against-odds", "0,0,0,1"})),
              testing::HasSubstr("\r\n2,\"Top\",win_rate,random,0,,,,,,50,50,1.000000,"));
}

TEST_F(Measuring, ALongRunShowsProgressAndAnInterruptedReportKeepsItsFigures) {
  OnTerminal simulating(*this, {"simulate", "s.toml", "--bots", "random", "--games", "1000000000"});
  EXPECT_TRUE(simulating.await("Playing"));
  simulating.type("\x03");
  EXPECT_NE(simulating.finish(), 0);

  OnTerminal analysing(*this, {"analyse", "s.toml", "--games", "10000000", "--threads", "1"});
  EXPECT_TRUE(analysing.await("Analysing"));
  analysing.type("\x03");
  EXPECT_EQ(analysing.finish(), 1);
  EXPECT_THAT(analysing.screen(), testing::HasSubstr("Stopped early"));
}

}  // namespace
}  // namespace sambiki
