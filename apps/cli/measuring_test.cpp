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

TEST_F(Measuring, SimulateSeatsAnotherProgramOnTheSameLuck) {
  std::filesystem::create_symlink(SAMBIKI_PROGRAM, folder / "old");
  const auto records = [&](const std::string& bots, const std::string& threads) {
    output_of({"simulate", "s.toml", "--games", "9", "--bots", bots, "--threads", threads,
               "--records", "a"});
    return file_text("a");
  };
  const auto last_deal = [](const std::string& lines) {
    return lines.substr(lines.rfind("\"deal"), 40);
  };
  // This one draws by the number of lines that it has read.
  const std::string outside = "beginner,exec:./old  bot --bot random,random";
  const std::string games = records(outside, "1");
  EXPECT_EQ(std::count(games.begin(), games.end(), '\n'), 9);
  EXPECT_TRUE(games == records(outside, "3"));
  EXPECT_EQ(last_deal(games), last_deal(records("random", "1")));
}

TEST_F(Measuring, SimulateGivesAProgramNoStoryAndNoTranslations) {
  put_file("bot.sh", "head -n 1 > seen");
  refusal_of({"simulate", "1", "--games", "1", "--bots", "exec:/bin/sh bot.sh,random,random"});
  const Json scenario = Json::parse(file_text("seen"))["scenario"];
  EXPECT_TRUE(scenario["name"].is_string());
  EXPECT_FALSE(scenario.contains("story"));
}

TEST_F(Measuring, SimulateNamesAProgramThatFailsWithTheGameAndTheMove) {
  using testing::HasSubstr;
  const auto refusal = [&](const std::string& script) {
    put_file("bot.sh", script);
    return refusal_of({"simulate", "s.toml", "--bots", "exec:/bin/sh bot.sh,random,random"});
  };
  EXPECT_THAT(refusal("read v; echo '{\"reroll\": true}'; read v"),
              HasSubstr("exec:/bin/sh bot.sh in seat 0 failed in game 1, at its move 2: it ended"));
  for (const char* cheat : {R"({"seat": 1, "reroll": true})", R"({"reroll": "b4 b4 b4 w4 w4 w4"})",
                            R"({"play": "b1", "banana": true})", "hello"}) {
    EXPECT_THAT(refusal(std::string("read v; echo '") + cheat + "'"),
                HasSubstr("in game 1, at its move 1: its answer"));
  }
  EXPECT_THAT(refusal_of({"simulate", "s.toml", "--bots", "exec:./absent"}),
              HasSubstr("exec:./absent could not be started"));
  EXPECT_THAT(refusal_of({"simulate", "s.toml", "--bots", "exec: "}), HasSubstr("needs a command"));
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

TEST_F(Measuring, AnalyseDrawsAFoldersCurveAndPassesOverHouseRules) {
  using testing::HasSubstr;
  put_file("box/1-top.toml", file_text("s.toml"));
  put_file("box/2-sing.toml", "format = 2\nname = '=Sing'\nhouse_rules = 'Sing.'\n");
  const Strings whole = {"analyse", "box", "--bots", "random,beginner", "--games", "50"};
  const Json curve = Json::parse(output_of(with(whole, {"--json"})))["scenarios"];
  const Json alone = Json::parse(output_of(with(analyse, {"--json"})))["versions"][0]["win_rates"];
  EXPECT_EQ(curve[0]["win_rates"], Json({alone.at(3), alone.at(7)}));
  EXPECT_EQ(curve[1]["win_rates"], Json::array());
  EXPECT_THAT(curve[1]["passed_over"].get<std::string>(), HasSubstr("house rule"));
  EXPECT_THAT(output_of(with(whole, {"--csv"})), HasSubstr("\r\n2,\"'=Sing\",passed_over,,3,"));
  EXPECT_THAT(output_of(with(whole, {"--odds", "0,0,0,1"})),
              testing::AllOf(HasSubstr(".         b\n"), HasSubstr("Scenario 2 was passed over")));
  EXPECT_THAT(refusal_of(with(whole, {"--lost", "lost"})), HasSubstr("not a folder"));
  EXPECT_THAT(refusal_of({"analyse", "box/2-sing.toml"}), HasSubstr("house rule"));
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
