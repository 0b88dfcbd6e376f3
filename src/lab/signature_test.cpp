// Pins how every bot plays, so that a change to the engine can show that it changed nothing.

#include <filesystem>
#include <map>
#include <string>

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "campaign/campaign.hpp"
#include "lab/simulation.hpp"
#include "notation/record.hpp"
#include "testing/golden.hpp"
#include "testing/scenarios.hpp"

namespace sambiki {
namespace {

std::map<std::string, Scenario> signed_scenarios() {
  std::map<std::string, Scenario> all;
  const Campaign campaign = builtin_campaign().value();
  // The benchmarks cover the second journey's rules, in less time.
  constexpr int kFirstJourney = 25;
  for (const CampaignScenario& each : campaign.scenarios) {
    if (each.number <= kFirstJourney) all[each.file] = each.scenario;
  }
  for (const auto& file :
       std::filesystem::directory_iterator(SAMBIKI_SOURCE_DIR "/bench/scenarios")) {
    const std::string name = file.path().stem().string();
    all[name] = bench_scenario(name);
  }
  return all;
}

/// The wins, and an FNV-1a hash of the events. Once a game is hopeless, a bot that plans leaves it
/// to the beginner's judgement, so only the games that it wins are its own.
std::string signature_of(BotKind kind, const Scenario& scenario) {
  const bool plans = kind >= BotKind::partner;
  // The least that gives `team` a book, which is slow to write.
  const int bananas = kind == BotKind::team ? 1 : kMaxBananas;
  const auto bot = make_bot(kind, scenario, bananas, {.effort = 0.01});
  const Simulation simulation({std::make_shared<Scenario>(scenario), Seat::zero, bananas},
                              three(kind), 1, {{bot, bot, bot}});
  std::uint32_t hash = 2'166'136'261;
  int wins = 0;
  for (int game = 0; game < (plans ? 6 : 20); ++game) {
    const Record record = simulation.record(game);
    const bool won = replay(record)->outcome() == Outcome::won;
    wins += won ? 1 : 0;
    if (plans && !won) continue;
    JsonWriter out;
    for (const Event& event : record.events) write_event(out, event);
    for (const char byte : out.take()) hash = (hash ^ static_cast<std::uint8_t>(byte)) * 16'777'619;
  }
  return fmt::format("{:2} {:08x}", wins, hash);
}

/// Of every `stride`-th scenario.
void expect_signatures(BotKind kind, const std::string& file, int stride = 1) {
  expect_golden("src/lab/signatures/" + file + ".txt", [&](const std::string& /*heading*/) {
    std::string lines;
    int number = 0;
    for (const auto& [name, scenario] : signed_scenarios()) {
      if (number++ % stride == 0) lines += signature_of(kind, scenario) + " " + name + "\n";
    }
    return lines;
  });
}

TEST(Signature, OfRandom) { expect_signatures(BotKind::random, "random"); }
TEST(Signature, OfBeginner) { expect_signatures(BotKind::beginner, "beginner"); }
TEST(Signature, OfPartner) { expect_signatures(BotKind::partner, "partner"); }
TEST(Signature, OfTeam) { expect_signatures(BotKind::team, "team", 10); }

// A book takes a second to write, so this runs only when asked for.
TEST(Signature, DISABLED_OfTeamEverywhere) { expect_signatures(BotKind::team, "team-everywhere"); }

}  // namespace
}  // namespace sambiki
