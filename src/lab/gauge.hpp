#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include "lab/cast.hpp"
#include "lab/report.hpp"

namespace sambiki {

/// What a gauge is asked to measure. The defaults are a report's, so the two give the same figures.
struct GaugeOrder {
  std::shared_ptr<const Scenario> scenario;
  /// The quickest should come first.
  std::vector<Lineup> tables = {three(BotKind::beginner), three(BotKind::partner)};
  /// For each table.
  std::size_t games = kUsualReportGames;
  std::uint64_t seed = 1;
  int bananas = kMaxBananas;
  /// The percentage of its usual preparation that `team` makes.
  int effort = kUsualReportEffort;
};

struct GaugeReading {
  GaugeOrder order;
  /// For each table, as far as it has played.
  std::vector<Share> wins;
};

/// The figures that have a game, each under the bot in its table's first seat.
std::vector<WinRate> win_rates_of(const GaugeReading& reading);

/// How often some tables win a scenario, and nothing else. It works in short steps that go round
/// the tables, so that every figure is soon rough and then gets finer.
class Gauge {
 public:
  explicit Gauge(GaugeOrder order);

  bool complete() const;
  /// `parallel` may throw to abandon the step.
  void step(const Parallel& parallel = in_turn);

  double progress() const;
  GaugeReading report() const;

 private:
  GaugeOrder order_;
  std::vector<Trial> trials_;
  std::size_t turn_ = 0;
  Cast cast_;
};

}  // namespace sambiki
