#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "lab/trial.hpp"
#include "solver/ceiling.hpp"
#include "solver/contradictions.hpp"

namespace sambiki {

class JsonWriter;

using BotKinds = EnumSet<BotKind, kBotKinds.size()>;

inline constexpr std::size_t kUsualReportGames = 1000;
/// Full effort would take minutes over four pools.
inline constexpr int kUsualReportEffort = 10;

/// What a report is asked to measure.
struct Study {
  /// A scenario, and perhaps a second to compare with it.
  std::vector<std::shared_ptr<const Scenario>> versions;
  /// At least one.
  BotKinds bots = BotKinds::all();
  /// For each figure.
  std::size_t games = kUsualReportGames;
  std::uint64_t seed = 1;
  /// The pool with which failures, seats and lost games are studied.
  int bananas = kMaxBananas;
  /// The percentage of its usual preparation that `team` makes.
  int effort = kUsualReportEffort;
  /// Nobody chose `games` or `effort`, so the report lowers them where they would take long, and
  /// gives its ceilings less work.
  bool may_sample_less = false;

  bool sampled_less() const { return may_sample_less && games < kUsualReportGames; }
  /// The bot whose seats and lost games are studied: `partner`, which plays most like careful
  /// people, or else the strongest.
  BotKind reference() const;
};

struct WinRate {
  BotKind bot{};
  int bananas = 0;
  Share wins;
};

/// What three of one bot lose to.
struct Losses {
  BotKind bot{};
  Share lost;
  std::vector<GoalFailures> goals;
};

/// The reference bots, with a weaker one in one place.
struct SeatSkill {
  Place place{};
  BotKind stand_in{};
  Share wins;
  /// Three reference bots are the first side.
  Pairs pairs;
};

/// What is known of one version. A figure is listed once it has a game.
struct Findings {
  std::shared_ptr<const Scenario> scenario;
  std::vector<Contradiction> contradictions;
  /// By the bananas in the pool.
  std::array<std::optional<Ceiling>, kMaxBananas + 1> ceilings;
  std::vector<WinRate> win_rates;
  std::vector<Losses> losses;
  std::vector<SeatSkill> seats;
  std::vector<LostGame> lost_games;
};

/// The two versions, played by one bot on the same deals and rolls.
struct Difference {
  BotKind bot{};
  int bananas = 0;
  Pairs pairs;
};

struct Report {
  Study study;
  bool complete = false;
  /// Roughly the share of the work that is done.
  double progress = 0;
  std::vector<Findings> versions;
  std::vector<Difference> differences;
};

/// The three forms of a report, which docs/workshop.md and api/openapi.yaml describe.
std::string report_to_json(const Report& report, Language asked = {});
std::string report_to_csv(const Report& report);
Text report_to_text(const Report& report);

// Parts of those that other figures share.

void write_bots_rate(JsonWriter& out, const WinRate& rate);
Text method_text(const Study& study, bool complete);

}  // namespace sambiki
